"""The checker of Amiraux. Its prompts, buttons, hints and results are here."""

from dataclasses import replace
from math import dist

from searoom.core.geometry import bearing, swing
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.orders import Fire, Give, Move, Pass, Play
from searoom.widgets.amiraux.orders import ORDER_CONTROLS
from tests.sentences import scenario_rules
from tests.sentences.amiraux import terms
from tests.sentences.amiraux.events import Events
from tests.sentences.amiraux.refusals import Refusals
from tests.sentences.checker import Checker
from tests.sentences.reading import AnyOrder, AtLeast, AtMost, Maybe

_PHASES = {
    "discussion": ("powers", "pouvoirs"),
    "pacts movement": ("moving", "déplacement"),
    "aiming shooting evasion": ("firing", "tir"),
    "boarding": ("boarding", "abordage"),
}


def _terms(state, fleet):
    """A fleet's structure, trophies and points from objectives (A10.2, S5.2)."""
    ships = [s for s in state.ships if s.fleet == fleet and s.status in ("afloat", "escaped")]
    aims = sum(each.points for each in state.objectives if each.fleet == fleet and each.status == "met")
    return sum(ship.structure for ship in ships), state.fleets[fleet].trophies, aims


def _contest(state):
    """The fleets that can win, and which of the terms make their score."""
    alive = sorted({ship.fleet for ship in state.ships if ship.status != "sunk"})
    counted = (1,) if not alive else (0,) if state.rules.scoring == "ranked" else (0, 1)
    return alive or list(range(len(state.fleets))), counted


def _score(state, fleet):
    parts = _terms(state, fleet)
    return sum(parts[i] for i in _contest(state)[1]) + parts[2]


def _shots(state, ship):
    """Whether the referee would let this ship fire at anyone from where it is."""
    state = replace(state.with_ship(ship, fired=()), last_step=None, holed=())
    orders = (
        Fire(ship, side, foe.id) for side in ("port", "starboard", "bow", "stern") for foe in state.afloat()
    )
    return any(not GAME.faults(state, order, free=True) for order in orders)


class AmirauxChecker(Events, Refusals, Checker):
    game = GAME

    def lexicon(self, state, language):
        yield from super().lexicon(state, language)
        yield from terms.lexicon(state, language)

    def prompt(self, said, state):
        if state.ships_due:
            ship = state.ship(state.ships_due[0])
            most = terms.speed(state, ship.id)
            lengths = (
                [AtMost(most / 2)] if said.has("trapped", "coincé") else [AtLeast(most / 2), AtMost(most)]
            )
            free = state.phase == "movement" and not state.held(ship)
            said.holds(ships=[ship.id], lengths=lengths if free else [])
        elif state.fights_due:
            choosing = [s.id for s in map(state.ship, state.fights_due[0]) if s.power and not s.choice]
            said.holds(ships=choosing[:1] or state.fights_due[0])
        else:
            said.holds(fleets=state.fleets_due[:1])
        if said.language == "en" and state.turn:
            self.read(state, ORDER_CONTROLS.heading, self._heading, state)

    def _heading(self, said, state):
        for phases, words in _PHASES.items():
            said.says(*words, state.phase in phases.split())
        said.holds(numbers=[state.turn, state.rules.turns] if state.phase != "setup" else [])

    def button(self, said, state, order):
        own = getattr(order, "ship", None) and state.ship(order.ship)
        cards = [state.ship(ship).power for ship in getattr(order, "play", ())]
        match order:
            case Give() | Fire():
                # "The frigate" is enough for one's own ship.
                said.true(own.id in said.found["ships"] or said.has(own.type, terms.TYPES.get(own.type, "")))
                if isinstance(order, Give):
                    said.holds(cards=[order.power], ships=[Maybe(own.id)])
                else:
                    said.holds(ships=AnyOrder([Maybe(own.id), order.target]), sides=[order.side], cards=cards)
            case Play():
                named = {
                    "ships": [order.target] * bool(order.target),
                    "fleets": [order.fleet] * (order.fleet is not None),
                }
                said.holds(cards=[own.power], **named)
            case Move():
                angles = [angle for angle in (order.start, order.middle, order.end, order.reorient) if angle]
                said.says("back off", "reculer", order.distance < 0)
                said.says("halfway", "mi-chemin", order.middle)
                said.says("anchor", "ancre", order.anchor or "anchor" in cards)
                said.holds(
                    lengths=[abs(order.distance)] * bool(order.distance),
                    angles=list(map(abs, angles)),
                    sides=list(map(terms.side_to, angles)),
                    ships=[order.board] * bool(order.board),
                    cards=[] if order.anchor else cards,
                )
            case _:
                said.says("hold fire", "ne pas tirer", order == Pass() and state.phase == "shooting")
                said.holds(cards=cards)

    def hint(self, said, step):
        order, before = step.order, step.before
        if isinstance(order, Move):
            return self._course(said, step)
        ship = before.ship(getattr(order, "ship", None) or (*before.ships_due, before.ships[0].id)[0])
        claims = {
            ("locked in a boarding", "pris dans un abordage"): lambda: before.locked_with(ship.id),
            ("damaged enough|repair now", "assez endommagé|réparez"): lambda: (
                ship.structure < before.kind(ship).structure
            ),
            ("double its dice", "doublez"): lambda: isinstance(order, Play) and ship.power == "salvo",
            ("chained ship", "enchaîné"): lambda: isinstance(order, Play) and ship.power == "chain-shot",
            ("hold your fire|save the evasion|keep the", "ne tirez pas|gardez"): lambda: order == Pass(),
            ("nothing to decide", "rien à décider"): lambda: len(GAME.options(before)) == 1,
        }
        for words, holds in claims.items():
            said.true(not said.has(*words) or holds())
        return said.holds(
            ships=[order.target] if isinstance(order, Fire) else [],
            fleets=[order.fleet] if isinstance(order, Play) and order.fleet is not None else [],
            numbers=[Maybe(ship.shot)] if before.phase == "evasion" else [],
        )

    def _course(self, said, step):
        order, before = step.order, step.before
        start, end = before.ship(order.ship).pose, step.after.ship(order.ship).pose
        ram = next((event for event in step.events if event.kind == "ram"), None)
        said.says(r"\bram \w", "éperonnez", ram)
        said.says(r"\bboard ", "abordez", order.board)
        if order.board:
            crews = [before.ship(ship).structure for ship in (order.ship, order.board)]
            return said.holds(ships=[order.board], numbers=crews)
        if ram:
            return said.holds(ships=[ram.target], numbers=[ram.points])
        named = [before.ship(ship).pose.at for ship in said.found["ships"]]
        areas = [before.area(name) for name in said.found["areas"]]
        foes = [s.pose.at for s in before.afloat() if s.fleet != before.ship(order.ship).fleet]

        def closes(points):
            return any(dist(end.at, point) < dist(start.at, point) for point in points)

        def off(pose):
            return abs(swing(pose.heading, bearing(pose.at, named[0])))

        claims = {
            ("under your guns", "devant vos canons"): lambda: _shots(
                before.with_ship(order.ship, pose=end), order.ship
            ),
            ("no (good )?shot", "aucun (bon )?tir"): lambda: (
                not _shots(before.with_ship(order.ship, pose=end), order.ship)
            ),
            ("turn away", "éloignez-vous"): lambda: order.turns,
            ("close on", "approchez-vous"): lambda: closes(named or foes),
            ("come round", "virez vers"): lambda: order.turns and off(end) < off(start),
            ("keep your distance", "vos distances"): lambda: any(not closes([foe]) for foe in foes),
            ("for the treasure", "le trésor"): lambda: closes(before.treasure),
            ("^make for (?!the treasure)", "faites route"): lambda: (
                areas[0].covers(end.at) or closes([areas[0].box.centre])
            ),
            ("back off", "reculez"): lambda: order.distance < 0,
            ("anchor first", "d’abord demi-tour"): lambda: order.anchor == "before",
            ("no harm", "ne l’abîme pas"): lambda: all(event.kind != "collision" for event in step.events),
        }
        for words, holds in claims.items():
            said.true(not said.has(*words) or holds(), f"/{words[0]}/ is not so of {order}")
        sail = ["full-sail"] * (bool(order.play) and not order.anchor)
        fleets = [Maybe(before.ship(ship).fleet) for ship in said.found["ships"]]
        return said.holds(ships=..., areas=..., fleets=fleets, cards=sail)

    def result(self, said, state, outcome):
        if outcome.rule == "S5.1":
            return scenario_rules.outright(said, state, outcome)
        running, everyone = _contest(state)[0], range(len(state.fleets))
        if len(running) == 1:
            said.says("last fleet", "dernière flotte")
            return said.holds(fleets=running)
        best = max(_score(state, fleet) for fleet in running)
        said.true(all(_score(state, fleet) == best and fleet in running for fleet in outcome.winners))
        aims = {fleet: points for fleet in everyone if (points := _terms(state, fleet)[2])}
        return said.holds(
            fleets=[*outcome.winners, *everyone, *aims],
            numbers=[*(_score(state, fleet) for fleet in everyone), *aims.values()],
        )

    def reckoning(self, said, state, outcome):
        """The last line of the log, which works the result out."""
        running, counted = _contest(state)
        if outcome.rule == "S5.1" or len(running) == 1:
            return self.result(said, state, outcome)
        aims = any(_terms(state, fleet)[2] for fleet in running)
        said.says("objectives", "objectifs", aims)
        fleets, numbers = [i for i in range(len(state.fleets)) if i not in running], []
        measures = [lambda fleet: _score(state, fleet)]
        if counted != (1,):
            measures += [lambda fleet: state.fleets[fleet].trophies] * (counted == (0,))
            measures.append(lambda fleet: len(state.fleets[fleet].hand))
        for measure in measures:
            if len(running) == 1:
                break
            running = sorted(running, key=measure, reverse=True)
            for fleet in running:
                parts = [_terms(state, fleet)[i] for i in (*counted, *[2] * aims)]
                numbers += [*(parts if parts[1:] and measure is measures[0] else ()), measure(fleet)]
            fleets += running
            running = sorted(fleet for fleet in running if measure(fleet) == measure(running[0]))
        said.true(tuple(running) == outcome.winners)
        said.says("share", "partage", running[1:])
        return said.holds(fleets=fleets + running, numbers=numbers)
