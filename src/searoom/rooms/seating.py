"""The messages that set a room's game up, and say who plays each seat."""

from dataclasses import replace

from pydantic import Field

from searoom.core.game import Skill
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.rooms.board import RoomBoard
from searoom.rooms.orders import TableMessage, table_in
from searoom.rooms.room import Message, Room
from searoom.rooms.table import COMPUTER, Clock, Table


class SetTable(Message):
    """A game becomes the room's activity, with any members already in their seats."""

    kind = "set-table"
    board: str
    edition: str = ""
    shipped: bool = False
    holders: dict[str, str] = Field(default_factory=dict)

    def applied(self, room: Room, by: str, now: float) -> Room:
        board = RoomBoard(self.board, self.edition, self.shipped)
        _ = board.editions
        return replace(room, activity=Table(board=board, match=board.match(""), holders=self.holders))


class Begin(TableMessage):
    """After a game has ended, the same crews play again."""

    kind = "begin"
    seed: str

    def check(self, room: Room, by: str) -> None:
        table = table_in(room)
        if not may_begin(room, by):
            super().check(room, by)
        if table.begun and not table.over:
            raise Refusal(tr("The game has already begun."))

    def changed(self, table: Table, by: str, now: float) -> Table:
        return Table(
            board=table.board,
            match=table.board.match(self.seed),
            begun=True,
            holders=table.holders,
            asked=table.asked,
            stepped=now,
            skill=table.skill,
            quick=table.quick,
            clock=table.clock,
            previous=table.match if table.begun else None,
        ).settled(now)


def may_begin(room: Room, member: str) -> bool:
    """In a room that a command opened, the host's address may never be used."""
    return member in room.hosts or (not room.hosts and bool(table_in(room).held_by(member)))


class Settings(TableMessage):
    kind = "settings"
    skill: Skill
    quick: bool
    clock: Clock

    def changed(self, table: Table, by: str, now: float) -> Table:
        questions = table.questions
        if self.clock != table.clock:
            questions = {seat: each._replace(since=table.paused or now) for seat, each in questions.items()}
        return replace(table, skill=self.skill, quick=self.quick, clock=self.clock, questions=questions)


class Pause(TableMessage):
    kind = "pause"
    on: bool

    def changed(self, table: Table, by: str, now: float) -> Table:
        if self.on:
            return replace(table, paused=table.paused or now)
        return replace(table.delayed(now - (table.paused or now)), paused=None)


class _AboutSeat(TableMessage):
    seat: str

    def table_with_seat(self, room: Room) -> Table:
        table = table_in(room)
        if self.seat not in table.fleets:
            raise Refusal(tr("There is no seat “{seat}” in this game.", seat=self.seat[:60]))
        return table


class Sit(_AboutSeat):
    """Before the game, a seat in another fleet takes the place of those that the player had."""

    kind = "sit"

    def check(self, room: Room, by: str) -> None:
        table = self.table_with_seat(room)
        offered, fleet = self.seat in table.offered, table.fleets[self.seat]
        room.check_entry(by, invited=offered)
        if table.holders.get(self.seat, by) != by:
            raise Refusal(tr("Somebody has just taken that seat. Choose another."))
        if table.begun and not table.over:
            if table.sworn.get(by, fleet) != fleet:
                raise Refusal(tr("You have been in another fleet in this game. Only the host can move you."))
            if room.locked and not offered and by not in room.hosts and by not in table.sworn:
                raise Refusal(tr("The host has locked this room. Ask them to let you in."))

    def applied(self, room: Room, by: str, now: float) -> Room:
        return super().applied(room.admitting(by), by, now)

    def changed(self, table: Table, by: str, now: float) -> Table:
        return _moved(table, self.seat, by, now)


class Leave(_AboutSeat):
    kind = "leave"

    def check(self, room: Room, by: str) -> None:
        if self.table_with_seat(room).holders.get(self.seat) != by:
            raise Refusal(tr("That seat is not yours."))

    def changed(self, table: Table, by: str, now: float) -> Table:
        return table.seating([self.seat], COMPUTER, now)


class Reseat(_AboutSeat):
    kind = "reseat"
    member: str

    def check(self, room: Room, by: str) -> None:
        super().check(room, by)
        self.table_with_seat(room)
        if self.member != COMPUTER and self.member not in room.members:
            raise Refusal(tr("That player has left the room."))

    def changed(self, table: Table, by: str, now: float) -> Table:
        return _moved(table, self.seat, self.member, now)


class HandOn(Message):
    """A member's token is void, and their seats wait for the next device that taps them."""

    kind = "hand-on"
    member: str

    def applied(self, room: Room, by: str, now: float) -> Room:
        table = table_in(room)
        seats = table.held_by(self.member)
        table = table.without(self.member, now).noting("handed-on", seats)
        return replace(
            room.dismissing(self.member), activity=replace(table, offered=table.offered.union(seats))
        )


class StandIn(_AboutSeat):
    """The host or the holder may ask for it. So may a crewmate, while the holder has no page open."""

    kind = "stand-in"
    member: str = COMPUTER

    def check(self, room: Room, by: str) -> None:
        table = self.table_with_seat(room)
        fleet, holder = table.fleets[self.seat], table.holders.get(self.seat)
        if by != holder and not (table.fleet_of(by) == fleet and holder and holder not in room.present):
            super().check(room, by)
        if self.member != COMPUTER and table.fleet_of(self.member) != fleet:
            raise Refusal(tr("Only a crewmate or the computer can stand in."))

    def changed(self, table: Table, by: str, now: float) -> Table:
        table = replace(table, stand_ins={**table.stand_ins, self.seat: self.member})
        return table.noting("stand-in", [self.seat], self.member).settled(now, [self.seat])


class Back(TableMessage):
    kind = "back"

    def check(self, room: Room, by: str) -> None:
        table_in(room)

    def changed(self, table: Table, by: str, now: float) -> Table:
        seats = [seat for seat in table.held_by(by) if seat in table.stand_ins]
        stand_ins = {seat: each for seat, each in table.stand_ins.items() if seat not in seats}
        return (
            replace(table, stand_ins=stand_ins).noting("back", seats).settled(now, seats) if seats else table
        )


def _moved(table: Table, seat: str, member: str, now: float) -> Table:
    """A player has seats in one fleet only."""
    if member != COMPUTER and table.fleet_of(member) not in (None, table.fleets[seat]):
        table = table.without(member, now)
    return table.seating([seat], member, now)
