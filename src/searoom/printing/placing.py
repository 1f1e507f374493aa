"""The set-up sheet's tables: each ship's numbers, its boxes to tick, and its place on the table."""

from collections.abc import Mapping
from math import ceil

from reportlab.platypus import CondPageBreak, Flowable

from searoom.core.game import AnyGame, Ship, State
from searoom.core.language import capital, tr
from searoom.core.measures import unit_name
from searoom.core.registry import about
from searoom.core.scenario.parts import scenario_parts
from searoom.drawing import marks
from searoom.printing.pen import GREY, Pen
from searoom.printing.printouts import printouts_of
from searoom.printing.tape import from_edges, taped
from searoom.printing.typeset import Illustration, grid, heading, shortened, words

_BOX = 10.5
_BOXES_IN_A_ROW = 10
_COLUMN = 100
_KEY = 34
_LONGEST_KEY = 3
_PAD = 2


def ship_keys(game: AnyGame, state: State) -> dict[str, str]:
    """What marks each ship still in the game, on the map: its own mark if ids are short, or else a number."""
    ids = [ship.id for ship in state.ships if ship.status in ("afloat", "waiting")]
    if any(len(id) > _LONGEST_KEY for id in ids):
        return {id: str(n) for n, id in enumerate(ids, 1)}
    return {id: _mark(game, state, id) for id in ids}


def _mark(game: AnyGame, state: State, ship: str) -> str:
    own = printouts_of(game)
    return own.ship_mark(state, ship) if own else ship


def rosters(game: AnyGame, state: State, keys: Mapping[str, str], width: float) -> list[Flowable]:
    if not keys:
        return []
    own, unit = printouts_of(game), unit_name(game.unit)
    header = ["", tr("Ship"), tr("{strength}: tick each loss", strength=tr(about(game.key).strength))]
    advice = tr("The players place their own ships.")
    if any(ship.pose for ship in state.ships):
        header += [tr("Bow ({unit})", unit=unit), tr("Stern ({unit})", unit=unit)]
        advice = tr(
            "Measure from the two edges named. Put the middle of the bow (the front) and of the stern there."
        )
    most = min(_BOXES_IN_A_ROW, max(7, *(ship.strength for ship in state.ships)))
    widths = [_BOX * (most + 1), *[_COLUMN] * (len(header) - 3)]
    widths[:0] = _KEY, width - _KEY - sum(widths)
    parts: list[Flowable] = [
        CondPageBreak(160),
        heading(tr("The fleets"), 16, lead=False),
        words((advice, "italic")),
    ]
    for i, fleet in enumerate(state.fleets):
        rows = [
            (
                words((keys[ship.id], "bold"), size=10),
                _ship(game, state, ship, keys[ship.id]),
                _boxes(ship.strength),
                *_ends(game, state, ship),
            )[: len(header)]
            for ship in state.ships
            if ship.fleet == i and ship.id in keys
        ]
        parts += [
            CondPageBreak(110),
            _fleet(i, fleet.name, width),
            words(own.fleet_facts(state, i) if own else "", " ", _zone(state, i), size=9.5),
            grid(header, rows, widths, pad=_PAD),
        ]
    return parts


def tokens(game: AnyGame, state: State, width: float) -> list[Flowable]:
    own, unit = printouts_of(game), unit_name(game.unit)
    found = own.tokens(state) if own else []
    rows = [(name, taped(x, game.unit), taped(y, game.unit)) for name, (x, y) in found]
    header = "", tr("From the west edge ({unit})", unit=unit), tr("From the south edge ({unit})", unit=unit)
    table = grid(header, rows, [width / 3] * 3, pad=_PAD)
    return [CondPageBreak(75), heading(tr("On the table"), 16, lead=False), table] if rows else []


def _zone(state: State, fleet: int) -> str:
    extras = scenario_parts(state)
    area = extras and extras.fleets[fleet].deploy_in
    return tr("Its ships start inside {area}.", area=area) if area else ""


def _fleet(index: int, name: str, width: float) -> Flowable:
    def paint(pen: Pen) -> None:
        pen.paint([marks.pennant(index, (0, 8), 15)], 1, 0.7)
        pen.write(20, 4, shortened(name, 60), 13, "bold", room=width - 20)

    return Illustration(width, 25, paint)


def _ship(game: AnyGame, state: State, ship: Ship, key: str) -> list[Flowable]:
    own, extras = printouts_of(game), scenario_parts(state)
    mark = _mark(game, state, ship.id)
    name, kind = "" if key == mark else mark, own.type_name(ship.type) if own else ship.type
    facts = own.ship_facts(state, ship.id) if own else []
    if extras:
        more = extras.ship(ship.id)
        name = more.name or name
        if more.own and own:
            kind = tr("{type} (like a {printed})", type=str(kind), printed=own.type_name(more.like))
        if ship.status == "waiting":
            facts.append(tr("arrives in turn {turn}", turn=max(more.arrives or 0, state.turn + 1)))
    return [
        words((f"{shortened(name, 60)} ", "bold"), shortened(kind if name else capital(kind), 80), size=9.5),
        words(" · ".join(fact.replace(" ", "\u00a0") for fact in facts), size=8.5),
    ]


def _boxes(count: int) -> Flowable:
    """Numbered downward, so that the first box not ticked is what the ship has left."""
    rows = ceil(count / _BOXES_IN_A_ROW)

    def paint(pen: Pen) -> None:
        for i in range(count):
            x, y = i % _BOXES_IN_A_ROW * _BOX, (rows - 1 - i // _BOXES_IN_A_ROW) * _BOX
            pen.box(x, y, _BOX, _BOX)
            pen.write(x + _BOX / 2, y + 3.2, str(count - i), 6, align="center", colour=GREY)

    return Illustration(_BOX * min(count, _BOXES_IN_A_ROW), _BOX * rows, paint)


def _ends(game: AnyGame, state: State, ship: Ship) -> tuple[str, str]:
    if ship.pose is None:
        return tr("Placed by its player"), ""
    along = [ship.pose.local(point)[1] for point in game.hull(state, ship.id).points]
    bow, stern = (
        from_edges(ship.pose.point(0, end), ship.pose.at, state.table, game.unit)
        for end in (max(along), min(along))
    )
    return bow, stern
