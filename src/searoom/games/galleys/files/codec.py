"""How galley files are read and written."""

from collections.abc import Iterator

from searoom.core.language import template, tr
from searoom.core.measures import length
from searoom.files.codec import Codec, Nesting, Plain
from searoom.files.document import Kind
from searoom.files.scenario_rules import objective_keys, setting_keys, usual_status
from searoom.games.galleys.files.keys import GalleysDocument
from searoom.games.galleys.files.own_lists import write_list
from searoom.games.galleys.files.states import read_state, usual_phase, usual_turn
from searoom.games.galleys.files.steps import STEPS, write_order
from searoom.games.galleys.fleets import fleet_cost
from searoom.games.galleys.game import GAME
from searoom.games.galleys.orders import Move, Order, Wheel
from searoom.games.galleys.state import POINTS, Activation, Ship, State, table_for
from searoom.games.galleys.types import TYPES
from searoom.games.galleys.victory import standing

_NESTING: Nesting = {"base": ("base_width", "base_depth")}
_FIGURES = {"points": template("points"), "vd": template("VD")}
_WORDS = {
    **{name: name for name in TYPES},
    "vbu": template("VBU"),
    "disordered": template("disordered"),
    "marines": template("marines"),
    "flagship": template("flagship"),
    "grade": template("grade"),
}


class GalleysCodec(Codec[GalleysDocument, State, Order]):
    game = GAME
    document = GalleysDocument
    nesting = _NESTING
    fleet_figures = _FIGURES
    report_words = _WORDS
    edition_keys = ("fleet_lists",)
    steps = STEPS
    read_state = staticmethod(read_state)

    def write_order(self, order: Order, state: State) -> Plain:
        return write_order(order)

    def write_state(self, state: State, kind: Kind) -> Plain:
        boardings = [{**boarding._asdict(), "fresh": boarding.fresh or None} for boarding in state.boardings]
        return {
            **({"table": None} if state.table == table_for(state.points) else {}),
            "points": None if kind == "position" and state.points == POINTS else state.points,
            "roll_terrain": state.roll_terrain or None,
            **setting_keys(state),
            "fleet_lists": {key: write_list(own) for key, own in state.fleet_lists} or None,
            "fleets": [_fleet(state, index) for index in range(len(state.fleets))] or None,
            "objectives": [objective_keys(state, objective) for objective in state.objectives] or None,
            "locked": state.locks or None,
            "boardings": boardings or None,
            "turn": None if state.turn == usual_turn(state, kind) else state.turn,
            "progress": _progress(state) or None,
        }

    def contradictions(self, state: State) -> Iterator[tuple[tuple[str, ...], str]]:
        rules, across = state.rules, min(state.table)
        width, depth, table = (
            length(size, GAME.unit, exact=True) for size in (rules.base_width, rules.base_depth, across)
        )
        if rules.base_width > rules.base_depth:
            yield (
                ("base_width",),
                tr(
                    "A base's width, {width}, cannot be more than its depth, {depth}.",
                    width=width,
                    depth=depth,
                ),
            )
        if rules.base_depth > across:
            yield (
                ("base_depth",),
                tr("A ship {length} long does not fit a table {width} across.", length=depth, width=table),
            )

    def ship_report(self, state: State, ship: str) -> Plain:
        galley = state.ship(ship)
        keys = ("type", "vbu", "disordered", "marines", "flagship")
        return {**{key: getattr(galley, key) for key in keys}, "grade": state.grade(galley)}

    def fleet_reports(self, state: State) -> list[Plain]:
        return [
            {
                "name": fleet.name,
                "points": fleet_cost(state, index).total,
                "vd": standing(state, index).vd,
                "break_point": standing(state, index).break_point,
            }
            for index, fleet in enumerate(state.fleets)
        ]


def _fleet(state: State, index: int) -> Plain:
    fleet = state.fleets[index]
    return {
        "name": fleet.name,
        "notes": fleet.notes or None,
        "list": fleet.list,
        "edge": fleet.edge,
        "leader": fleet.leader,
        "command": fleet.command,
        "mission": fleet.mission,
        "deploy_in": fleet.deploy_in,
        "ships": [_ship(ship) for ship in state.ships_of(index)] or None,
    }


def _ship(ship: Ship) -> Plain:
    return {
        "id": ship.id,
        "name": ship.name or None,
        "type": ship.type,
        "grade": ship.grade,
        "marines": ship.marines or None,
        "flagship": ship.flagship or None,
        "at": ship.pose and ship.pose.at,
        "heading": ship.pose and ship.pose.heading,
        "vbu": ship.vbu if ship.damage else None,
        "disordered": ship.disordered or None,
        "arrives": ship.arrives,
        "status": None if ship.status == usual_status(ship.arrives) else ship.status,
    }


def _progress(state: State) -> Plain:
    keys = {
        "phase": None if state.phase == usual_phase(state.turn) else state.phase,
        "defender": None if state.defender is None else state.defender + 1,
        "first": None if state.first == state.side else state.first + 1,
        "side": state.side + 1 if state.side else None,
        "activated": [ship.id for ship in state.ships if ship.id in state.activated] or None,
        "activation": state.activation and _activation(state.activation),
    }
    return {key: value for key, value in keys.items() if value is not None}


def _activation(begun: Activation) -> Plain:
    return {
        "ships": begun.ships,
        "moves": begun.moves or None,
        "failed": begun.failed or None,
        "rammed": begun.rammed,
        "evaded": begun.evaded or None,
        "moving": write_order(begun.pending) if isinstance(begun.pending, Move) else None,
        "wheeling": write_order(begun.pending) if isinstance(begun.pending, Wheel) else None,
    }


CODEC = GalleysCodec()
