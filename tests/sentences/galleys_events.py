"""What the sentence of each galley event must say, from the dice and the states before and after."""

import re
from math import dist, radians

from searoom.games.galleys.discipline import in_command
from tests.sentences.reading import AtLeast

MARKS = {"A": 3, "B": 4, "C": 5}
TERMS = {
    "vbu": ("VBU", "VBU"),
    "marines": ("marines?", "soldats?"),
    "impetus": ("impetus", "d’impetus"),
    "periplous": ("impetus again", "d’impetus encore"),
    "column": ("impetus from", "d’impetus venant"),
    "corvus": ("again for the corvus", "encore pour le corvus"),
    "support": ("for supporting", "pour le soutien"),
    "disordered": ("for disorder", "pour la désorganisation"),
    "at_least_one": ("to keep it", "pour rester"),
}


def faces(event):
    return [face for roll in event.rolls for face in roll.faces]


def hits_in(event):
    """G5.1."""
    return faces(event).count(6) + faces(event).count(5) // 2


def earlier(step, kind):
    return [event for event in step.events[: step.at] if event.kind == kind]


def disordered(step, ship):
    """At this point of the order."""
    rallied = any(event.ship == ship and event.passed for event in earlier(step, "rally"))
    struck = any(event.target == ship and event.rule == "G6.8" for event in earlier(step, "ram"))
    return struck or (step.before.ship(ship).disordered and not rallied)


def moved(step, ship):
    return dist(step.before.ship(ship).pose.at, step.after.ship(ship).pose.at)


def gone_ahead(step, ship):
    return step.before.ship(ship).pose.local(step.after.ship(ship).pose.at)[1]


def adds_up(said, total):
    """The sum in brackets, read with its signs."""
    terms = re.findall(r"(\(|[+−] )(\d+) ", said.text[said.text.index("(") :].partition(")")[0])
    said.true(sum(-int(n) if "−" in sign else int(n) for sign, n in terms) == total, "the sum is wrong")


def vd(ship):
    return max(ship.numbers.vd, 4 * ship.flagship)


def losses(state, fleet):
    """G8.1, G8.2, S5.2: starting VD, and what is lost in ships, captures and the enemy's objectives."""
    ships = state.ships_of(fleet)
    return (
        sum(map(vd, ships)),
        sum(vd(ship) for ship in ships if ship.status in ("sunk", "captured")),
        sum(ship.status == "captured" for ship in ships),
        sum(each.points for each in state.objectives if each.fleet != fleet and each.status == "met"),
    )


def loss_figures(state, fleet):
    whole, ships, *extras = losses(state, fleet)
    return [ships, whole, *([ships, *filter(None, extras), ships + sum(extras)] if any(extras) else [])]


def break_point(state, fleet):
    return -(-losses(state, fleet)[0] // 2)


def broken(state, fleet):
    return sum(losses(state, fleet)[1:]) >= break_point(state, fleet) > 0


def names_extras(said, state, fleets):
    said.says("for captures", "pour les captures", any(losses(state, i)[2] for i in fleets))
    said.says("enemy objectives", "objectifs ennemis", any(losses(state, i)[3] for i in fleets))


class Events:
    def on_tie(self, said, event, step):
        state, numbers, totals = step.before, [], []
        for i, roll in enumerate(event.rolls):
            lost = any(s.flagship and s.status in ("sunk", "captured") for s in state.ships_of(i))
            bonus = 0 if lost else state.fleets[i].leader
            totals.append(sum(roll.faces) + bonus)
            numbers += [*roll.faces, bonus, totals[-1]]
        tie = totals.count(max(totals)) > 1
        turn = [max(1, state.turn)] * (event.kind == "initiative")
        winner = [] if tie else [totals.index(max(totals))]
        said.holds(fleets=[*winner, *range(len(totals))], numbers=[*turn, *numbers])
        said.says("a tie", "égalité", tie)
        said.says("defends", "défend", not tie and not turn)

    on_defender = on_initiative = on_tie

    def on_terrain(self, said, event, step):
        kind = event.land_kind
        laid = sum(each.laid and each.land_kind == kind for each in earlier(step, "terrain"))
        there = sum(land.kind == kind for land in step.before.terrain) + laid
        needs, [die] = 6 if there else 5, faces(event)
        said.holds(numbers=[there + 1, needs, die])
        said.says("coast", "côte", kind == "coast")
        said.says("fails", "raté", die < needs)
        said.says("lays it", "on la place", sum(land.kind == kind for land in step.after.terrain) > there)

    def on_deployed(self, said, event, step):
        x, y, heading = step.after.ship(event.ship).pose
        said.holds(ships=[step.order.ship], lengths=[x, y], angles=[heading])

    def on_set_out(self, said, event, step):
        placed = [s for s in step.after.ships if s.pose and not step.before.ship(s.id).pose]
        said.holds(fleets=[placed[0].fleet], numbers=[len(placed)])

    def on_no_room(self, said, event, step):
        left = [s.id for s in step.after.ships_of(step.before.side) if not s.pose]
        said.holds(ships=[id for id in left if id not in step.order.hold])

    def on_held_back(self, said, event, step):
        said.holds(fleets=[step.before.side], ships=step.order.hold)

    def on_rally(self, said, event, step):
        state, [die] = step.before, faces(event)
        move = state.activation.moves + 1 if event.kind == "further_move" else 0
        ships = [state.ship(id) for id in (state.activation.ships if move else [event.ship])]
        leads, far = any(s.flagship for s in ships), not any(in_command(state, s) for s in ships)
        terms = [term for term in (int(leads), -far, -max(0, move - 2)) if term]
        grade, total = max(map(state.grade, ships)), die + sum(terms)
        natural = die == 1 and total >= MARKS[grade]
        working = [*map(abs, terms), abs(total)] if terms else []
        said.true(("= −" in said.text) == (total < 0), "the total has the wrong sign")
        said.holds(
            ships=[ships[0].id], numbers=[*[move] * bool(move), die, *working, MARKS[grade], *[1] * natural]
        )
        signs = re.findall(r"([+−]) \d", said.text)
        said.true(signs == ["+" if term > 0 else "−" for term in terms], "a sign is wrong")
        said.says(f"grade {grade}", f"classe {grade}")
        said.says("flagship", "navire amiral", leads)
        said.says("out of command", "hors du rayon", far)
        said.says("fails (to|its)", "rate son|ne se rallie pas", natural or total < MARKS[grade])

    on_further_move = on_rally

    def on_strained(self, said, event, step):
        said.holds(ships=[event.ship])
        said.true(step.after.ship(event.ship).disordered and not disordered(step, event.ship))

    def on_held(self, said, event, step):
        said.holds(ships=[event.ship])
        said.true(moved(step, event.ship) == 0)

    def on_sailed(self, said, event, step):
        ship = event.ship
        far = event.distance if earlier(step, "wheeled") else moved(step, ship)
        said.holds(ships=[ship, *event.column], lengths=[far])
        said.true(all(abs(gone_ahead(step, id) - far) < 0.01 for id in event.column))
        said.says("in column", "en colonne", event.column)

    def on_wheeled(self, said, event, step):
        before, after = (state.ship(event.ship).pose.heading for state in (step.before, step.after))
        angle = abs((after - before + 180) % 360 - 180)
        said.holds(
            ships=[event.ship], angles=[angle], lengths=[step.before.rules.base_width * radians(angle)]
        )
        order = step.order if hasattr(step.order, "angle") else step.before.activation.pending
        said.says("right", "droite", order.angle > 0)
        said.says("left", "gauche", order.angle < 0)

    def on_backed(self, said, event, step):
        ship = step.order.ship
        said.holds(ships=[ship, *step.before.locked_with(ship)], lengths=[-gone_ahead(step, ship)])
        said.true(step.after.ship(ship).disordered and not step.after.locked_with(ship))
        said.true(not (disordered(step, ship) and said.has("becomes", "devient")), "it was so already")

    def on_aground(self, said, event, step):
        ship = step.after.ship(event.ship)
        said.holds(ships=[ship.id], lands=...)
        [name] = said.found["lands"]
        hull = self.game.hull(step.after, ship.id)
        touched = [land.name or land.kind for land in step.after.terrain if land.within(hull, 0.05)]
        said.true(name in touched and ship.status == "sunk")
        said.true(said.language == "en" or not re.search("island|coast|shoal", said.text), "it is in English")

    def on_stopped_at_edge(self, said, event, step):
        said.holds(ships=[event.ship])
        (width, height), corners = step.after.table, self.game.hull(step.after, event.ship).points
        said.true(min(min(x, y, width - x, height - y) for x, y in corners) < 0.01)

    def on_stopped_at_ship(self, said, event, step):
        said.holds(ships=[event.ship, event.other])
        said.true((event.ship, event.other) not in step.after.locks)

    def on_column_closed(self, said, event, step):
        said.holds(ships=[earlier(step, "sailed")[0].ship])
        said.true(earlier(step, "sailed")[0].column)

    def on_may_evade(self, said, event, step):
        said.holds(ships=[step.after.activation.ships[0], event.target])
        said.true(self.game.to_act(step.after) == step.after.ship(event.target).fleet)

    def on_evaded(self, said, event, step):
        ahead = gone_ahead(step, event.ship)
        said.holds(ships=[event.ship], lengths=[abs(ahead)])
        way = step.order.way if hasattr(step.order, "way") else step.order.evade
        said.says("forwards", "l’avant", way == "ahead")
        said.true(abs(ahead) < 0.01 or (ahead > 0) == (way == "ahead"))

    def on_stood(self, said, event, step):
        said.holds(ships=[event.ship])
        said.true(moved(step, event.ship) == 0)

    def on_ram(self, said, event, step):
        ship, target = step.after.ship(event.ship), step.after.ship(event.target)
        run = sum(each.distance for each in earlier(step, "sailed"))
        said.holds(ships=[ship.id, target.id], lengths=[run, AtLeast(1)] if run < 0.999 else [])
        said.says("friend", "allié", ship.fleet == target.fleet)
        said.says("a periplous!", "un périplous!", event.rule == "G6.8")
        if said.has("on the front", "de face"):
            said.true(target.pose.local(ship.pose.at)[1] > 0)

    def on_hits(self, said, event, step):
        ship, rolled, numbers = step.before.ship(event.ship), faces(event), []
        shaken, impetus = disordered(step, ship.id), step.before.profile(ship).impetus * (not ship.damage)
        known = {"vbu": ship.vbu, "marines": ship.marines, "disordered": -shaken}
        known |= {"impetus": impetus, "periplous": impetus}
        for kind, value, *_ in event.pool.terms:
            said.true(value == known.get(kind, value), f"{kind} is not {value}")
            said.says(*(f"{abs(value)} {words}" for words in TERMS[kind]))
            numbers += [abs(value), *[1] * (kind == "at_least_one")]
        scoring = filter(None, (hits_in(event), rolled.count(6), rolled.count(5) // 2))
        column = [term.ship for term in event.pool.terms if term.ship]
        said.holds(ships=[ship.id, *column], numbers=[*scoring, len(rolled), *numbers, *rolled])
        said.says("for disorder", "pour la désorganisation", shaken)
        adds_up(said, len(rolled))

    def _hits_on(self, step, ship):
        fleet = step.before.ship(ship).fleet
        rolls = [e for e in earlier(step, "hits") if not e.clash or step.before.ship(e.ship).fleet != fleet]
        return sum(map(hits_in, rolls))

    def _ends_at(self, said, step, ship, vbu):
        reprieved = any(each.kind == "both_fall" and each.ship == ship for each in step.events)
        said.true(reprieved or step.after.ship(ship).vbu == vbu)

    def on_cohesion(self, said, event, step):
        ship, [die] = step.before.ship(event.ship), faces(event)
        hits, shaken = self._hits_on(step, ship.id), disordered(step, ship.id)
        number = ship.vbu - hits - shaken + ship.flagship
        critical = max(1, number)
        terms = [ship.vbu, hits, *[1] * (shaken + ship.flagship), *([1 - number, 1] if number < 1 else [])]
        passed = die <= critical and die != 6
        loss = int(shaken) if passed else max(1, die - critical)
        flanked = any(each.rule == "G6.8" for each in earlier(step, "ram"))
        outright = flanked and not passed and step.before.rules.periplous_sinks
        left = 0 if outright else max(0, ship.vbu - loss)
        why = [] if passed else [6] * (die <= critical) + [loss] * (not outright)
        falls = [ship.vbu, left] * bool(loss and not outright)
        said.holds(ships=[ship.id], numbers=[*falls, die, critical, *terms, *why])
        said.says("passes", "réussit", passed)
        said.true(not (shaken and said.has("becomes", "devient")), "it was disordered already")
        adds_up(said, critical)
        self._ends_at(said, step, ship.id, left)

    def on_struck(self, said, event, step):
        vbu, hits = step.before.ship(event.ship).vbu, self._hits_on(step, event.ship)
        said.holds(ships=[event.ship], numbers=[hits, vbu, max(0, vbu - hits)])
        self._ends_at(said, step, event.ship, max(0, vbu - hits))

    def on_locked(self, said, event, step):
        ship, target = map(step.after.ship, (event.ship, event.target))
        said.holds(ships=[ship.id, target.id])
        said.says("turn ends", "fin du tour", ship.fleet == target.fleet)
        said.says("is lost", "soit perdu", ship.fleet != target.fleet)

    def on_friends_freed(self, said, event, step):
        said.holds(ships=[event.ship, event.other])
        said.true(event.other not in step.after.locked_with(event.ship))

    def on_boarded(self, said, event, step):
        said.holds(ships=[step.order.ship, step.order.target])
        said.true(step.before.ship(event.ship).marines)

    def on_joined(self, said, event, step):
        said.holds(ships=[step.order.ship])
        said.true(not any(each.kind == "hits" for each in step.events))

    def on_pooled(self, said, event, step):
        fleet = step.before.ship(event.ship).fleet
        own = [each for each in earlier(step, "hits") if step.before.ship(each.ship).fleet == fleet]
        said.holds(ships=[event.ship], numbers=[sum(map(hits_in, own))])
        said.true(len(own) > 1)

    def on_both_fall(self, said, event, step):
        said.holds(ships=[event.ship], numbers=[0])
        said.true(step.after.ship(event.ship).vbu == step.before.ship(event.ship).vbu)
        said.true(step.after.ship(event.other).status == "captured")

    def on_sunk(self, said, event, step):
        tested = earlier(step, "cohesion")
        dragged = tested and event.ship != tested[0].ship and event.rule != "G4.5"
        said.holds(ships=[event.ship], numbers=faces(tested[0]) if dragged else [])
        said.true(step.after.ship(event.ship).status == "sunk")
        said.says("wrecked", "s’échoue", any(each.ship == event.ship for each in earlier(step, "aground")))

    def on_captured(self, said, event, step):
        ship = step.after.ship(event.ship)
        said.holds(ships=[ship.id, event.other], numbers=[vd(ship), 1])
        said.true(ship.status == "captured" and step.after.ship(event.other).fleet != ship.fleet)

    def on_marines_lost(self, said, event, step):
        said.holds(ships=[event.ship, event.other])
        said.true(step.before.ship(event.ship).marines > 0 == step.after.ship(event.ship).marines)
        said.true(step.after.ship(event.other).status == "sunk")

    def on_next_side(self, said, event, step):
        won = earlier(step, "initiative")
        said.holds(fleets=[1 - (won[0].fleet if won else step.before.first)])

    def on_turn_ended(self, said, event, step):
        state, fleets = step.after, range(len(step.after.fleets))
        figures = [n for i in fleets for n in (*loss_figures(state, i), break_point(state, i))]
        said.holds(fleets=fleets, numbers=[max(1, step.before.turn), *figures])
        said.says("has reached", "est atteint", any(broken(state, i) for i in fleets))
        names_extras(said, state, fleets)

    def on_game_over(self, said, event, step):
        self.result(said, step.after, self.game.outcome(step.after))
