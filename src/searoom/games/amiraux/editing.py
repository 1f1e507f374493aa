"""Setting up Le Choc des Amiraux: layouts, treasure and overlays."""

from collections.abc import Collection, Iterator
from math import dist

from searoom.core.geometry import Box, Point, bearing
from searoom.core.language import template, tr
from searoom.core.measures import length
from searoom.core.scene import Shape
from searoom.core.table import Table
from searoom.editing.setup import Remark, Setup, TokenKind
from searoom.games.amiraux import layouts, overlays
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.sailing import trapped, waters_of
from searoom.games.amiraux.ships import SIDES
from searoom.games.amiraux.state import Fleet, Ship, State

FAIR_MARGIN = 1
"""Seats whose distances from the treasure differ by no more than this are as good as level."""


_CHEST = "M4 19v-8c0-3 2-5 4-5h8c2 0 4 2 4 5v8ZM4 12h16M12 10v5"


def with_layout(state: State, count: int) -> State:
    """Standard fleets in their seats, under the names that the fleets had if a player gave them."""
    standard = layouts.layout(count, state.table, state.rules)
    fleets = [Fleet(old.name) for old in state.fleets[:count]] + list(standard.fleets[len(state.fleets) :])
    return standard.but(fleets=tuple(fleets), terrain=state.terrain, treasure=state.treasure)


def standard_count(state: State) -> int | None:
    """The standard layout that the ships stand in, whatever their fleets are called."""
    count = len(state.fleets)
    return count if count in layouts.SEATS and with_layout(state, count) == state else None


class AmirauxSetup(Setup[State]):
    standard_board = "amiraux/four-fleets"
    stuck_rule = "A4.6"
    arcs_label, moves_label = template("Firing arcs"), template("First moves")
    token = TokenKind(
        template("Treasure"),
        template("Treasures: {count}"),
        template("Add a treasure"),
        template("Move treasure {number}"),
        _CHEST,
    )

    def resized(self, state: State, table: Table) -> State:
        """A standard layout follows the table (A2.4). Ships placed by hand stay."""
        count, resized = standard_count(state), super().resized(state, table)
        return with_layout(resized, count) if count else resized

    def tokens(self, state: State) -> tuple[Point, ...]:
        return state.treasure

    def with_tokens(self, state: State, tokens: tuple[Point, ...]) -> State:
        return state.but(treasure=tokens)

    def seats(self, state: State) -> list[tuple[int, float]]:
        """Evenly spaced, from the standard seat that is nearest to the first fleet."""
        if len(state.fleets) not in layouts.SEATS:
            return list(enumerate(layouts.SEATS[4]))
        order = layouts.clockwise(state)
        places = [ship.pose.at for ship in state.afloat(0) if ship.pose]
        first = bearing(state.table.centre, Box.around(places).centre) if places else 315
        first = round(first / 15) * 15 if len(order) == 3 else first // 90 * 90 + 45
        return [(fleet, (first + i * 360 / len(order)) % 360) for i, fleet in enumerate(order)]

    def afresh(self, state: State) -> State:
        ships = tuple(
            Ship(s.id, s.fleet, s.type, s.pose, state.kind(s).structure, s.treasure) for s in state.afloat()
        )
        fleets = tuple(Fleet(fleet.name) for fleet in state.fleets)
        return State(fleets, ships, state.rules, state.table, state.terrain, state.treasure)

    def lifted(self, state: State, ships: Collection[str]) -> State:
        return state.but(
            ships=tuple(ship for ship in state.ships if ship.id not in ships),
            locked=tuple(pair for pair in state.locked if not set(pair) & set(ships)),
            fights_due=tuple(pair for pair in state.fights_due if not set(pair) & set(ships)),
            ships_due=tuple(ship for ship in state.ships_due if ship not in ships),
        )

    def stuck(self, state: State, ship: str) -> bool:
        alone = State(state.fleets, (state.ship(ship),), state.rules, state.table, state.terrain)
        return trapped(waters_of(alone, alone.ships[0]))

    def advice(self, state: State) -> Iterator[Remark]:
        """Compares each fleet's nearest treasure, then each one's second nearest, and so on."""
        treasure, unit = state.treasure, GAME.unit
        runs = []
        for index, fleet in enumerate(state.fleets):
            if places := [ship.pose.at for ship in state.afloat(index) if ship.pose]:
                seat = sum(x for x, _ in places) / len(places), sum(y for _, y in places) / len(places)
                runs.append(sorted((dist(seat, at), fleet.name, seat, i) for i, at in enumerate(treasure)))
        for rank, level in enumerate(zip(*runs, strict=True)):
            (near, first, _, _), (far, last, seat, chest) = min(level), max(level)
            if far - near > FAIR_MARGIN:
                words = (
                    template("{fleet} is {near} from its next treasure, but {other} is {far} from its own.")
                    if rank
                    else template(
                        "{fleet} is {near} from its nearest treasure, but {other} is {far} from its own."
                    )
                )
                text = tr(words, fleet=first, near=length(near, unit), other=last, far=length(far, unit))
                yield Remark(text, None, (f"token:{chest}",), (seat, treasure[chest]))
                return

    def arcs(self, state: State, ship: str) -> tuple[Shape, ...]:
        return tuple(mark for side in SIDES for mark in overlays.arc_marks(state, state.ship(ship), side))

    def first_moves(self, state: State, ship: str) -> tuple[Shape, ...]:
        return overlays.reach_marks(state, state.ship(ship))


SETUP = AmirauxSetup(State())
