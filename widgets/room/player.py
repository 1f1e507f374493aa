"""A room's game as one page has it. It is the client behind the same screens as Play's."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from markupsafe import Markup

from searoom.core.game import State
from searoom.core.refusal import Refusal
from searoom.files.in_use import Editions
from searoom.rooms.orders import Give, Ready, Sketch, question_for, table_in
from searoom.rooms.room import Room
from searoom.rooms.table import Table
from searoom.widgets.play.order_controls import Draft, OrderControls, order_controls_for
from searoom.widgets.play.screen import GLIDE_SECONDS, Animation, MatchClient, Screen, ScreenState
from searoom.widgets.room.visitor import Visitor

_RECENT_STEPS = 8


@dataclass(frozen=True, kw_only=True)
class Player(Visitor, MatchClient):
    """A move that is prepared while waiting has the stage "talking", but is shown to nobody."""

    prepared: Draft[object] | None = None
    preparing: bool = False
    drafted_for: object = None
    lands: float = 0
    """When the glide is over."""
    shows_seats: bool = False
    worded: dict[int, list[Markup]] = field(default_factory=dict, repr=False)
    """The lines of the log, by step. Every page is drawn again for every order, so each is worded once."""

    @property
    def table(self) -> Table:
        return table_in(self.room)

    @property
    def editions(self) -> Editions:
        return self.table.board.editions

    @cached_property
    def controls(self) -> OrderControls[State, object]:
        return order_controls_for(self.table.match.game)

    @cached_property
    def fleet(self) -> int | None:
        return self.table.fleet_of(self.me)

    @cached_property
    def seats(self) -> tuple[str, ...]:
        return self.table.played_by(self.me)

    @property
    def asked(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.seats if seat in self.table.deciding)

    @property
    def question(self) -> object:
        return question_for(self.table, self.asked or self.seats) or None

    @property
    def to_prepare(self) -> str | None:
        """The next of these seats to move, once the talk is over."""
        table = self.table
        if table.crews.in_talk(table.match):
            return None
        due = table.match.seating.still_to_move(table.match.state)
        return next((seat for group in due for seat in group if seat in self.seats), None)

    @cached_property
    def screen(self) -> Screen:
        table = self.table
        told = table.match_for(self.fleet, table.board.retold(table.match))
        view, crews = told.seen_by(self.fleet), table.crews
        return Screen(
            view,
            self.ui,
            self.controls,
            () if self.fleet is None else (self.fleet,),
            seats=self.asked if self.stage == "ordering" else self.seats,
            plans=crews.plans(table.match, self.fleet),
            silent=crews.is_silent(table.match),
        )

    def seat_name(self, seat: str) -> str:
        """A ship's, or a whole fleet's."""
        state, table = self.screen.state, self.table
        if any(ship.id == seat for ship in state.ships):
            return table.match.game.ship_name(state, seat)
        return state.fleets[table.fleets[seat]].name

    def give(self, *orders: object) -> Self:
        screen, room = self.screen, self.room
        if faults := screen.game.faults(screen.acting, orders[0]):
            raise Refusal(screen.game.say(screen.state, faults[0]))
        for order in orders:
            table = table_in(room)
            room = self.connection.post(
                Give(
                    seats=self.asked,
                    question=question_for(table, self.asked),
                    order=table.match.written(order),
                )
            )
        ui = replace(self.ui, told_from=self.table.match.at, animation=Animation())
        moved = self.prepared and self.controls.mover(orders[0]) == self.prepared.ship
        return replace(self, ui=ui, prepared=None if moved else self.prepared).heard(room)

    def sketch(self, seat: str, order: object) -> Self:
        if self.preparing:
            return replace(self, prepared=self.ui.draft)
        return self.send(Sketch(seats=(seat,), order=self.table.match.written(order)))

    def ready(self) -> Self:
        return self.send(Ready(seats=self.seats))

    def prepare(self, on: bool) -> Self:
        return replace(self, preparing=on, lands=0).heard(self.room)

    def ticked(self) -> Self:
        return self.heard(self.connection.room())

    def arrived(self) -> Self:
        """With nothing carried over from an earlier moment."""
        since = max(self.table.match.at - _RECENT_STEPS, 0)
        close_up = False if self.big else self.ui.close_up
        ui = ScreenState(whole_log=self.ui.whole_log, close_up=close_up, told_from=since)
        return replace(self, ui=ui, prepared=None, preparing=False, drafted_for=None, worded={})._settled()

    def heard(self, room: Room) -> Self:
        old, new = self.table.match, replace(self, room=room)
        match = new.table.match
        went_on = old.at <= match.at and match.moments[old.at] is old.moments[old.at]
        if not went_on or new.fleet != self.fleet:
            return new.arrived()
        if match.at > old.at:
            new = new._animated(old.at)
        return new._settled()

    def _animated(self, since: int) -> Self:
        match, animation = self.table.board.retold(self.table.match), Animation()
        for at in range(max(since, match.at - _RECENT_STEPS), match.at):
            animation = animation.after(
                match.moments[at].state, match.moments[at + 1], self.controls, self.fleet
            )
        lands = self.connection.clock() + GLIDE_SECONDS
        return replace(self, ui=replace(self.ui, animation=animation), lands=lands)

    def _settled(self) -> Self:
        """With the stage and the draft that the room now asks of this page."""
        table, ui, seat = self.table, self.ui, self.to_prepare
        preparing = self.preparing and bool(seat) and not self.asked and not table.paused
        if ui.animation.courses and self.connection.clock() < self.lands and not preparing:
            return self.with_ui(replace(ui, stage="gliding"))
        prepared = self.prepared if self.prepared and self.prepared.ship == seat else None
        ui = replace(ui, animation=ui.animation.landed(), stage="running")
        if table.over or table.paused:
            ui = replace(ui, stage="over" if table.over else "paused")
        elif self.asked:
            ui = replace(ui, stage="ordering")
        elif preparing or self.question:
            ui = replace(ui, stage="talking")
        player = replace(self, ui=ui, prepared=prepared, preparing=preparing)
        if ui.stage not in ("ordering", "talking"):
            return player
        key = ui.stage, self.question, preparing and seat
        if key == self.drafted_for and not player._is_overtaken():
            return player
        blank = player.with_ui(replace(ui, draft=None))
        return replace(player, drafted_for=key, ui=replace(ui, draft=blank._proposed(ui.draft), hint=""))

    def _is_overtaken(self) -> bool:
        """A crewmate's shot may have left nothing for the one in hand."""
        screen, draft = self.screen, self.ui.draft
        if self.stage != "ordering" or not draft or self.controls.mover(draft.order):
            return False
        return bool(screen.game.faults(screen.acting, draft.order))

    def _proposed(self, last: Draft[object] | None) -> Draft[object] | None:
        screen, prepared = self.screen, self.prepared
        if self.stage == "ordering":
            draft = self.controls.propose_soundly(screen.acting, last)
            return prepared if prepared and self.controls.mover(draft.order) == prepared.ship else draft
        if self.preparing and (seat := self.to_prepare):
            return prepared or screen.sketch_of(seat)
        return screen.sketch_of(screen.sketchers[0]) if screen.sketchers else None
