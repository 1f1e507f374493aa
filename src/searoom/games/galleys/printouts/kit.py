"""The kit for Galleys: which pieces it has, its score sheet, and its part of the set-up sheet."""

from searoom.core.language import tr
from searoom.core.palette import fleet_colours
from searoom.files.in_use import edition_for
from searoom.games.galleys.columns import COLUMN_GAP
from searoom.games.galleys.deployment import DEPLOYMENT_DEPTH
from searoom.games.galleys.discipline import command_radius
from searoom.games.galleys.fleets import fleet_cost
from searoom.games.galleys.game import GAME
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.lists import CORVUS_RATE
from searoom.games.galleys.names import shown_id, type_name
from searoom.games.galleys.printouts import pieces, reference
from searoom.games.galleys.printouts.names import command_name, mission_name
from searoom.games.galleys.printouts.reference import centimetres, rate
from searoom.games.galleys.state import State
from searoom.games.galleys.types import TYPES
from searoom.games.galleys.victory import ship_vd, standing
from searoom.printing.cutouts import Piece, Section
from searoom.printing.gauges import stick
from searoom.printing.printouts import Printouts, RuleLink
from searoom.printing.scores import Row, score_sheet
from searoom.printing.typeset import shortened

_BLANKS = 24


def sections(rules: Rules, state: State | None, link: RuleLink | None) -> list[Section]:
    """A state's ships get counters with their numbers on. Without one, the counters are blanks to fill in."""
    state = state or State()
    names = [fleet.name for fleet in state.fleets]
    names += [tr(fleet_colours(i).name) for i in range(len(names), 2)]
    gauges = [pieces.wheel_gauge(rules, -1), pieces.wheel_gauge(rules, 1), pieces.zone_marker(rules)]
    parts = [
        Section(
            tr("Gauges and sticks"),
            tr("Lay a gauge ahead of the ship, and wheel the ship's front up to the line of what it costs."),
            [*gauges, *_sticks(state), *[pieces.disorder_marker()] * 11],
        )
    ]
    for i, name in enumerate(names):
        if state.ships:
            ships = [ship for ship in state.ships_of(i) if ship.status in ("afloat", "waiting")]
            advice = tr("Cross off VBU as it is lost.")
            counters = [pieces.counter(rules, i, state, ship) for ship in ships]
        else:
            advice = tr("Write in the ship's numbers, and black out the VBU that the ship does not have.")
            counters = [pieces.counter(rules, i)] * _BLANKS
        title = tr("Fleet: {name}", name=shortened(name, 30))
        parts.append(Section(title, f"{reference.base(rules)} {advice}", counters))
    notes = reference.winning(rules)
    return [*parts, score_sheet(rules.turns, names, _score_rows(state), notes, edition_for(GAME.key))]


def _sticks(state: State) -> list[Piece]:
    rates = {kind.rate for kind in TYPES.values()} | {CORVUS_RATE}
    rates |= {state.profile(ship).rate for ship in state.ships}
    moves = [
        stick(m, "cm", f"M {rate(m)}", {m / 2: tr("damaged"), m: centimetres(m)}, shaded=m / 2)
        for m in sorted(filter(None, rates), reverse=True)
    ]
    gap = tr("gap of {length}", length=centimetres(COLUMN_GAP))
    zone = tr("{length} from your own edge", length=centimetres(DEPLOYMENT_DEPTH))
    return [
        *moves,
        stick(COLUMN_GAP, "cm", tr("Column"), {COLUMN_GAP: gap}),
        stick(DEPLOYMENT_DEPTH, "cm", tr("Setting up"), {DEPLOYMENT_DEPTH: zone}),
    ]


def _score_rows(state: State) -> list[Row]:
    known = [standing(state, i) for i in range(len(state.fleets))]
    rows = [tr("VD of its ships sunk"), tr("VD of its ships captured")]
    rows += [tr("Points from the enemy's objectives")] * bool(state.objectives)
    return [
        (tr("VD at the start"), [str(each.vd or "") for each in known]),
        (tr("It breaks on losing"), [str(each.break_point or "") for each in known]),
        *((row, ()) for row in (*rows, tr("VD lost in all"), tr("Result"))),
    ]


class GalleysPrintouts(Printouts[Rules, State]):
    topics = staticmethod(reference.topics)
    sections = staticmethod(sections)
    type_name = staticmethod(type_name)

    def ship_mark(self, state: State, ship: str) -> str:
        return shown_id(state, ship) or ship

    def fleet_facts(self, state: State, fleet: int) -> str:
        side, worth = state.fleets[fleet], standing(state, fleet)
        edge = tr("Its edge is the south.") if side.edge == "south" else tr("Its edge is the north.")
        facts = (
            side.fleet_list and tr("List: {list}.", list=tr(side.fleet_list.title)),
            not (side.deploy_in or state.free_setup) and edge,
            tr(
                "Leader {bonus}. Command: {command}, {radius}. Points: {points}.",
                bonus=f"{side.leader:+}",
                command=command_name(side.structure).lower(),
                radius=centimetres(command_radius(state, fleet)),
                points=fleet_cost(state, fleet).total,
            ),
            tr("VD {vd}: it breaks on losing {half}.", vd=worth.vd, half=worth.break_point),
            any(each.points and each.fleet != fleet for each in state.objectives)
            and tr("The enemy's points from objectives count as VD that it has lost."),
            side.mission and tr("Mission: {mission}.", mission=mission_name(side.mission).lower()),
            state.roll_terrain and tr("If this fleet defends, it rolls for terrain."),
        )
        return " ".join(fact for fact in facts if fact)

    def ship_facts(self, state: State, ship: str) -> list[str]:
        galley = state.ship(ship)
        kind = state.profile(galley)
        facts = (
            f"M {rate(kind.rate)}",
            f"VBU {kind.vbu}",
            f"I {kind.impetus}",
            f"S {galley.marines}",
            tr("grade {grade}", grade=state.grade(galley)),
            f"VD {ship_vd(galley)}",
            galley.flagship and tr("flagship"),
            kind.corvus and tr("corvus"),
            galley.damage and tr("damaged"),
            galley.disordered and tr("disordered"),
        )
        return [fact for fact in facts if fact]


PRINTOUTS = GalleysPrintouts()
