"""The messages by which a room's game is played."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.rooms.room import SERVER, Message, Room
from searoom.rooms.table import COMPUTER, Table


def table_in(room: Room) -> Table:
    if not isinstance(room.activity, Table):
        raise Refusal(tr("There is no game in this room now."))
    return room.activity


class TableMessage(Message):
    def applied(self, room: Room, by: str, now: float) -> Room:
        return replace(room, activity=self.changed(table_in(room), by, now))

    def changed(self, table: Table, by: str, now: float) -> Table:
        raise NotImplementedError


class _ForSeats(TableMessage):
    """From whoever plays these seats."""

    seats: tuple[str, ...]

    def check(self, room: Room, by: str) -> None:
        table = table_in(room)
        _check_running(table)
        if not _one_fleets(table, self.seats) or not (
            by == SERVER or {*self.seats} <= {*table.played_by(by)}
        ):
            raise Refusal(tr("That seat is not yours."))


class _WithinCrew(_ForSeats):
    def concerns(self, room: Room, by: str, member: str) -> bool:
        table = table_in(room)
        return table.fleet_of(member) == table.fleets[self.seats[0]]


class Give(_ForSeats):
    kind = "give"
    question: int
    """The highest number among these seats' questions."""
    order: dict[str, Any]

    def check(self, room: Room, by: str) -> None:
        super().check(room, by)
        table = table_in(room)
        if not table.deciding.issuperset(self.seats) or question_for(table, self.seats) != self.question:
            raise Refusal(tr("That was not done, because the page had just changed. Try it again."))

    def changed(self, table: Table, by: str, now: float) -> Table:
        return table.given(self.seats, table.match.read(self.order).order, by, now)


class Proceed(TableMessage):
    """A step that is nobody's."""

    kind = "proceed"
    order: dict[str, Any]

    def check(self, room: Room, by: str) -> None:
        table = table_in(room)
        _check_running(table)
        if by != SERVER or table.deciding or table.crews.waits_for_talk(table.match):
            raise Refusal(tr("That seat is not yours."))

    def changed(self, table: Table, by: str, now: float) -> Table:
        return table.proceeded(table.match.read(self.order).order, now)


class Sketch(_WithinCrew):
    kind = "sketch"
    order: dict[str, Any] | None

    def changed(self, table: Table, by: str, now: float) -> Table:
        order = table.match.read(self.order).order if self.order else None
        return replace(table, crews=table.crews.sketched(table.match, self.seats[0], order))


class Ready(_ForSeats):
    kind = "ready"
    on: bool = True

    def changed(self, table: Table, by: str, now: float) -> Table:
        crews = table.crews.readied(table.match, self.seats, ready=self.on)
        return replace(table, crews=crews, stepped=now).settled(now)


class KeepDown(_WithinCrew):
    """Until they say otherwise, the server declines for them whenever only the card is asked about."""

    kind = "keep-down"
    on: bool

    def changed(self, table: Table, by: str, now: float) -> Table:
        kept = table.kept_down.union(self.seats) if self.on else table.kept_down.difference(self.seats)
        return replace(table, kept_down=kept)


class Undo(TableMessage):
    kind = "undo"

    def check(self, room: Room, by: str) -> None:
        _check_running(table_in(room))
        if not table_in(room).may_undo(by):
            raise Refusal(
                tr("After a roll, a card or another player's order, only the host can take it back.")
            )

    def changed(self, table: Table, by: str, now: float) -> Table:
        fleet = table.fleet_of(by)
        if fleet is None or not table.queued.get(fleet):
            return table.taken_back(now)
        queued = {**table.queued, fleet: table.queued[fleet][:-1]}
        return replace(table, queued=queued).settled(now, table.played_by(by))


class TakeBack(TableMessage):
    kind = "take-back"
    seed: str
    marks: int
    """How many the host saw, so that a newer order is not taken back in place of the one meant."""

    def check(self, room: Room, by: str) -> None:
        super().check(room, by)
        # At the end anybody may have read every card, in the record.
        if not table_in(room).marks or table_in(room).over:
            raise Refusal(tr("There is no order to take back."))
        if len(table_in(room).marks) != self.marks:
            raise Refusal(tr("That was not done, because the page had just changed. Try it again."))

    def changed(self, table: Table, by: str, now: float) -> Table:
        return table.taken_back(now, self.seed).noting("taken-back")


class TimeUp(TableMessage):
    kind = "time-up"
    seats: tuple[str, ...]

    def changed(self, table: Table, by: str, now: float) -> Table:
        stand_ins = {**table.stand_ins, **dict.fromkeys(self.seats, COMPUTER)}
        return replace(table, stand_ins=stand_ins).noting("timeout", self.seats).settled(now, self.seats)


def question_for(table: Table, seats: Iterable[str]) -> int:
    return max((table.questions[seat].number for seat in seats if seat in table.questions), default=0)


def _one_fleets(table: Table, seats: tuple[str, ...]) -> bool:
    return {*seats} <= {*table.fleets} and len({table.fleets[seat] for seat in seats}) == 1


def _check_running(table: Table) -> None:
    if not table.begun:
        raise Refusal(tr("The game has not begun."))
    if table.paused:
        raise Refusal(tr("The host has paused the game."))
