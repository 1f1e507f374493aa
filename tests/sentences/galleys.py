"""The checker of the galleys' sentences: names, prompts, buttons, hints, forecasts and results."""

import re
from fractions import Fraction
from html import unescape
from math import dist, nan

from searoom.core.dice import odds
from searoom.core.geometry import Pose, edges, nearest_on
from searoom.core.language import id_label, speaking
from searoom.games.galleys.discipline import discipline
from searoom.games.galleys.game import GAME
from searoom.games.galleys.moves import plan
from searoom.games.galleys.orders import (
    Deploy,
    DeployRest,
    EndTurn,
    Evade,
    Fight,
    Hold,
    Move,
    Rally,
    RollOff,
    Wheel,
)
from searoom.widgets.galleys.orders import ORDER_CONTROLS
from tests.sentences import scenario_rules
from tests.sentences.checker import Checker, name_pattern
from tests.sentences.galleys_events import (
    Events,
    break_point,
    broken,
    faces,
    loss_figures,
    losses,
    names_extras,
)
from tests.sentences.galleys_faults import rate, read_fault
from tests.sentences.reading import AtMost

_TYPES = {"moneris": "monère", "biremis": "birème", "triremis": "trirème", "quadriremis": "quadrirème"}
_TYPES |= {"quinqueremis": "quinquérème", "hexeris": "hexère", "hepteris": "heptère", "deceris": "décère"}
_COLOURS = {"Red": "rouge", "Blue": "bleue?", "Rouge": "rouge", "Bleu": "bleue?"}
_LANDS = {"island": "island|île", "coast": "coast|côte", "shoal": "shoal|haut-fond"}


def plain(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", str(html))).split())


def in_sight(html):
    return re.sub(r"<details.*?</details>", "", str(html), flags=re.DOTALL)


def cited(html):
    return re.findall(r'class="cite"[^>]*>([^<]*)<', str(html))


def _tag(state, ship, language):
    """What the board shows to tell a ship from the rest of its fleet."""
    own = [other for other in state.ships_of(ship.fleet) if other is not ship]
    if re.fullmatch(r"\w\d+", ship.id) and all(other.id[1:] != ship.id[1:] for other in own):
        return f" {'#' if language == 'en' else 'n° '}{ship.id[1:]}"
    with speaking(language):
        alone = len(ship.id) == 1 and all(other.type != ship.type for other in own)
        return "" if alone else f" {id_label(ship.id)}"


class Galleys(Events, Checker):
    game = GAME

    def __getattr__(self, name):
        if name.startswith("no_"):
            return read_fault
        raise AttributeError(name)

    def lexicon(self, state, language):
        """A ship's name without its fleet's is of the kind `own`."""
        yield from super().lexicon(state, language)
        for ship in state.ships:
            if ship.name:
                yield re.escape(ship.name), "ships", ship.id
                continue
            type = name_pattern(_TYPES.get(ship.type, ship.type) if language == "fr" else ship.type)
            tag, name = re.escape(_tag(state, ship, language)), state.fleets[ship.fleet].name
            fleet = name_pattern(name.partition(",")[0])
            if language == "en":
                yield f"{fleet}'s? {type}{tag}", "ships", ship.id
            else:
                yield f"{type}{tag} d(?:e |’|u )(?:la |The )?{fleet}", "ships", ship.id
                if name in _COLOURS:
                    yield f"{type} {_COLOURS[name]}{tag}", "ships", ship.id
            yield type + tag, "own", (ship.type, _tag(state, ship, "en"))
        for land in state.terrain:
            if land.name:
                yield name_pattern(land.name), "lands", land.name
            else:
                yield rf"(?<=the |..l’|.la |.le )(?:{_LANDS[land.kind]})(?: \d)?(?=\.)", "lands", land.kind
                yield rf"(?<!^Pour l’)(?<!^Pour la )(?:{_LANDS[land.kind]}) \d", "lands", land.kind

    def naming(self, state, *ids, others=()):
        """The keys for `holds` of ships that may go without their fleet's name, and then of `others`."""
        ships = [state.ship(id) for id in ids]
        return {
            "own": [(ship.type, _tag(state, ship, "en")) for ship in ships if not ship.name],
            "ships": [*(ship.id for ship in ships if ship.name), *others],
        }

    def prompt(self, said, state):
        fleet, begun = GAME.to_act(state), state.activation
        if state.phase in ("opening", "initiative"):
            said.holds()
            defends = state.roll_terrain or any(s.status == "afloat" and not s.pose for s in state.ships)
            said.says("defends", "défend", state.phase == "opening" and defends)
        elif state.phase != "orders":
            self._to_deploy(said, state, fleet)
        elif not begun:
            left = sum(s.fleet == fleet and s.id not in state.activated for s in state.afloat)
            said.holds(fleets=[fleet], numbers=[left] * (left > 1))
        elif begun.pending:
            named = self.naming(state, plan(state, begun.pending).met)
            said.holds(fleets=[fleet], own=named["own"], ships=[begun.ships[0], *named["ships"]])
        else:
            needs = begun.moves and not begun.rammed and discipline(state, begun.ships, begun.moves + 1).needs
            named = self.naming(state, begun.ships[0], others=filter(None, [begun.rammed]))
            said.holds(fleets=[fleet], numbers=[needs] * (0 < needs <= 6), **named)
            said.says("sure to", "à coup sûr", needs > 6)
            said.says("may board", "peut aborder", begun.rammed)

    def _to_deploy(self, said, state, fleet):
        waiting = [sum(s.status == "afloat" and not s.pose for s in state.ships_of(i)) for i in (0, 1)]
        holds = fleet == state.defender and state.phase == "deployment" and waiting[1 - fleet]
        held, side = holds and min(waiting[fleet], state.fleets[fleet].leader), state.fleets[fleet]
        where = {"areas": [side.deploy_in]} if side.deploy_in else {"lengths": [AtMost(25)]}
        said.holds(fleets=[fleet], numbers=[waiting[fleet], *[held] * bool(held)], **where)
        said.says("south", "sud", not side.deploy_in and side.edge == "south")

    def button(self, said, state, order):
        match order:
            case Move(ship, far, column):
                said.holds(lengths=[abs(far)], **self.naming(state, ship, others=column))
                said.says("back off", "reculer", far < 0)
            case Wheel(ship, angle, far):
                said.holds(angles=[abs(angle)], lengths=[far] * bool(far), **self.naming(state, ship))
                said.says("right", "droite", angle > 0)
            case Deploy(ship, (x, y, heading)):
                said.holds(lengths=[x, y], angles=[heading % 360], **self.naming(state, ship))
            case DeployRest(hold):
                said.holds(**self.naming(state, *hold))
            case Fight(ship, target):
                said.holds(**self.naming(state, ship, others=[target]))
                said.says("fight on", "poursuivre", target in state.fighting(ship))
            case Rally(ship) | Hold(ship):
                said.holds(**self.naming(state, ship))
                said.says("rally", "rallier", isinstance(order, Rally))
            case Evade(way):
                said.holds()
                said.says("forwards", "avant", way == "ahead")
                said.says("backwards", "arrière", way == "astern")
            case RollOff() | EndTurn():
                said.holds()
                said.says("roll", "lancer", isinstance(order, RollOff))
        if isinstance(order, Move | Wheel):
            said.says("evades", "esquive", order.evade)

    def hint(self, said, step):
        before, order, after = step.before, step.order, step.after
        kinds = {event.kind: event for event in step.events}
        ship, begun = getattr(order, "ship", None), before.activation
        ram = kinds.get("ram") or kinds.get("may_evade")
        rolled = [event for event in step.events if event.kind == "hits"]
        said.holds(ships=..., numbers=..., percents=..., areas=...)
        if ship:
            said.true(said.found["ships"][0] == ship)
        if said.has(r"\brams\b", r"éperonne (?!que)"):
            said.true(ram and said.found["ships"] == [ship, ram.target], "it rams no such ship")
            said.says("unless it evades", "en cas d’esquive", "may_evade" in kinds)
        if said.found["percents"] and "may_evade" not in kinds:
            said.true(rolled and said.found["numbers"] == [len(faces(rolled[0]))], "it rolls other dice")
            said.says("it is a periplous", "c’est un périplous", kinds["ram"].rule == "G6.8")
        said.says(r"\bwheels\b", r"\bpivote\b", isinstance(order, Wheel) and not ram and not _cramped(said))
        if said.has("fights", r"\bcombat\b") and "rally" not in kinds:
            own = sum(len(faces(e)) for e in rolled if before.ship(e.ship).fleet == before.side)
            said.true(said.found["numbers"][:2] == [own, sum(len(faces(e)) for e in rolled) - own])
        if said.has("closes with|come within reach", "s’approche|venir à portée"):
            gaps = [
                min(dist(s.ship(ship).pose.at, e.pose.at) for e in before.afloat if e.fleet != before.side)
                for s in (before, after)
            ]
            said.true(gaps[1] < gaps[0], "it ends no nearer")
        for area in map(before.area, said.found["areas"]):
            was, now = (_from(area, state.ship(ship).pose.at) for state in (before, after))
            said.true(now == 0 if said.has("keeps inside", "reste") else now < was, "it ends no nearer")
        claims = {
            ("less than its full|little way", "pas tout son|très peu"): lambda: (
                order.distance < rate(before, before.ship(ship))
            ),
            ("must move", "doit se déplacer"): lambda: before.rules.must_move and not (begun and begun.moves),
            ("failed test|going further", "test raté"): lambda: begun and begun.moves,
            ("backs off|back away", "recule"): lambda: "backed" in kinds,
            ("makes the enemy", "l’ennemi devient"): lambda: any(
                before.ship(id).fleet != before.side for id in before.locked_with(ship)
            ),
            ("joins", "se joint"): lambda: "joined" in kinds,
            ("is disordered", "est désorganis"): lambda: before.ship(ship).disordered,
        }
        for words, fact in claims.items():
            said.true(not said.has(*words) or fact())

    def result(self, said, state, outcome):
        if outcome.rule.startswith("S"):
            return scenario_rules.outright(said, state, outcome)
        fleets = range(len(state.fleets))
        if len(fleets) == 1:
            said.says("both|wins", "deux|gagne", False)
            return said.holds(fleets=[0], numbers=loss_figures(state, 0))
        down = [i for i in fleets if broken(state, i)]
        shares = [Fraction(sum(losses(state, i)[1:]), losses(state, i)[0]) for i in fleets]
        named = [*outcome.winners, *(down if len(down) == 1 else []), *fleets]
        said.holds(fleets=named, numbers=[figure for i in fleets for figure in loss_figures(state, i)])
        said.says("draw", "nulle", not outcome.winners)
        said.says("both fleets (break|broke)", "deux flottes (sont|ont été mises) en déroute", len(down) > 1)
        said.true(not said.has("time is up", "temps est écoulé") or state.turn >= state.rules.turns)
        said.true(not said.has("same share", "même part") or shares[0] == shares[1])
        said.true(not said.has("smaller", "plus petite") or shares[outcome.winners[0]] < max(shares))
        return names_extras(said, state, fleets)

    def take(self, state, order, dice=(), *, free=True):
        step = super().take(state, order, dice, free=free)
        if not free and step.after is not state:
            self.read(state, lambda state: self._outlook(state, order), self.forecast, step)
            if step.after.turn != state.turn or step.after.phase == "over":
                self.sidebar(step.after)
        return step

    def _outlook(self, state, order):
        html = ORDER_CONTROLS.outlook(state, order)
        return f"{plain(in_sight(html))} {' '.join(cited(html))}".strip() or "…"

    def forecast(self, said, step):
        """What is shown with an order, against what the order then did."""
        said.holds(**dict.fromkeys(said.found, ...))
        kinds = {event.kind: event for event in step.events}
        if "may_evade" in kinds or "rally" in kinds:
            said.says("may evade", "peut d’abord esquiver", "may_evade" in kinds)
            rolls = "rally" in kinds and ("hits" in kinds or "may_evade" in kinds)
            said.says("first try to rally", "d’abord de se rallier", rolls)
            return
        said.true(set(said.found["rules"]) <= {event.rule for event in step.events}, "it cites another rule")
        rolled = [len(faces(event)) for event in step.events if event.kind == "hits"]
        if said.has("to sink it", "de (la |le )?couler"):
            target = kinds["ram"].target
            sinks = odds(lambda dice: GAME.apply(step.before, step.order, dice).state.ship(target).status)
            said.true(abs(said.found["percents"][-1] - 100 * sinks.get("sunk", 0)) <= 1, "the odds differ")
            said.true(said.found["numbers"][-1:] == rolled, "it rolls other dice")
        elif isinstance(step.order, Fight):
            said.true(sum(said.found["numbers"]) == sum(rolled), "they roll other dice")
        else:
            said.says("is rammed", "est éperonné", "ram" in kinds and "evaded" in kinds)
        wrecked = "aground" in kinds and (
            not isinstance(step.order, Evade) or step.events[1].kind == "aground"
        )
        said.says("touch land", "toucherait la terre", wrecked)

    def sidebar(self, state):
        def heading(said):
            said.holds(numbers=[state.turn, *[state.rules.turns] * (state.phase != "over")])

        def standing(said, fleet):
            figures, own = loss_figures(state, fleet), state.ships_of(fleet)
            left = sum(ship.status not in ("sunk", "captured") for ship in own)
            lost = figures[2:] or figures[:1]
            said.holds(numbers=[*lost, break_point(state, fleet), left, len(own)], ships=...)
            names_extras(said, state, [fleet])

        self.read(state, ORDER_CONTROLS.heading, heading)
        for i in range(len(state.fleets)):
            self.read(state, lambda state, i=i: plain(ORDER_CONTROLS.standing(state, i)), standing, i)

    def wrong_orders(self, state, random):
        begun = state.activation
        near = [state.ship(id) for id in (*(begun.ships if begun else ()), *sorted(state.held))]
        for ship in (*near[:4], *random.sample(state.ships, 2)):
            id, other = ship.id, random.choice([*near, *state.ships]).id
            far = random.choice([rate(state, ship) + 0.02, 0.98, 30, -0.5, -9, 2])
            yield from (Move(id, far), Move(id, far, (other,)), Move(id, 2, evade="ahead"), Move(id, nan))
            yield from (Wheel(id, random.choice([-91, 90, 46, 3]), far), Wheel(id, -40), Rally(id), Hold(id))
            yield from (Fight(id, foe) for foe in (other, *state.locked_with(id)) if foe != id)
            yield Deploy(id, Pose(random.uniform(0, 80), random.uniform(0, 80), random.uniform(0, 360)))
        waiting = tuple(ship.id for ship in state.ships_of(state.side) if not ship.pose)
        yield from (Hold("nobody"), EndTurn(), RollOff(), Evade(None), DeployRest(waiting))


def _cramped(said):
    return said.has("little room", "manque de place")


def _from(area, at):
    return 0 if area.covers(at) else min(dist(at, nearest_on(at, a, b)) for a, b in edges(area.outline))
