"""The host's controls for a game."""

import secrets
from functools import partial
from typing import get_args

from markupsafe import Markup

from searoom.core.game import Skill
from searoom.core.language import listed, tr, trn
from searoom.markup.tags import join, tag
from searoom.rooms.orders import TakeBack
from searoom.rooms.seating import Begin, HandOn, Pause, Reseat, Settings, StandIn
from searoom.rooms.table import COMPUTER, Clock
from searoom.widgets.play.players import PLAYERS
from searoom.widgets.room.members import called, lock_toggle, member_list, room_fold, screen_link
from searoom.widgets.room.player import Player
from searoom.widgets.room.visitor import send
from searoom.widgets.toolkit.controls import aside, button, fold, menu, row, toggle


def host_controls(player: Player) -> Markup:
    table = player.table
    clocks: dict[Clock, str] = {
        seconds: trn("{count} second", "{count} seconds", seconds) if seconds else tr("No clock")
        for seconds in get_args(Clock)
    }
    skills: dict[Skill, str] = {"easy": tr(PLAYERS["easy"]), "good": tr(PLAYERS["good"])}
    return tag(
        "div",
        row(table.begun and not table.over and _interruptions(player), screen_link(player)),
        lock_toggle(player),
        tag(
            "div",
            menu(tr("Empty seats"), set_skill, skills, table.skill),
            menu(tr("Time for each order"), set_clock, clocks, table.clock),
            class_="room-fields",
        ),
        bool(table.clock)
        and aside(tr("When a player's time is up, the computer stands in until they are back.")),
        toggle(tr("The computer plays without pausing"), set_quick, table.quick),
        member_list(player, partial(_seats_of, player), partial(_about_member, player)),
        _reseating(player),
        room_fold(player),
        class_="room-host",
    )


def begin(player: Player) -> Player:
    return player.send(Begin(seed=secrets.token_hex(16)))


def take_back(player: Player, marks: int) -> Player:
    return player.send(TakeBack(seed=secrets.token_hex(16), marks=marks))


def stand_in(player: Player, seats: tuple[str, ...]) -> Player:
    for seat in seats:
        player = player.send(StandIn(seat=seat))
    return player


def reseat(player: Player, number: int, seat: str) -> Player:
    members = (id for id, member in player.room.members.items() if member.number == number)
    return player.send(Reseat(seat=seat, member=next(members, COMPUTER)))


def set_skill(player: Player, skill: Skill) -> Player:
    return player.send(Settings(skill=skill, quick=player.table.quick, clock=player.table.clock))


def set_clock(player: Player, clock: Clock) -> Player:
    return player.send(Settings(skill=player.table.skill, quick=player.table.quick, clock=clock))


def set_quick(player: Player, on: bool) -> Player:
    return player.send(Settings(skill=player.table.skill, quick=on, clock=player.table.clock))


def _interruptions(player: Player) -> Markup:
    table = player.table
    pause = partial(send, message=Pause(on=not table.paused))
    back = bool(table.marks) and button(
        tag("span", tr("Take back the last order of {name}", name=called(player, table.marks[-1].by))),
        partial(take_back, marks=len(table.marks)),
        data_key="take-back",
    )
    label = tr("Play on") if table.paused else tr("Pause")
    return join(button(label, pause, primary=bool(table.paused), data_key="pause"), back)


def _seats_of(player: Player, member: str) -> Markup:
    seats = player.table.held_by(member)
    return join(tr("{ship}", ship=listed(map(player.seat_name, seats))) if seats else tr("No seat"))


def _about_member(player: Player, member: str) -> Markup:
    table = player.table
    seats = table.held_by(member)
    own = tuple(seat for seat in seats if seat not in table.stand_ins)
    return join(
        table.begun and bool(own) and button(tr("Let the computer stand in"), partial(stand_in, seats=own)),
        bool(seats)
        and button(tr("Hand the seat on to another phone"), partial(send, message=HandOn(member=member))),
    )


def _reseating(player: Player) -> Markup:
    members, table = player.room.members, player.table
    choices = {0: tr("The computer")} | {member.number: member.called for member in members.values()}
    menus = (
        menu(
            tr("{ship}", ship=player.seat_name(seat)),
            partial(reseat, seat=seat),
            choices | ({-1: tr("Waiting for a new player")} if seat in table.offered else {}),
            members[table.holders[seat]].number if seat in table.holders else -(seat in table.offered),
        )
        for seat in table.fleets
    )
    return fold(tr("Change who sits where"), tag("div", *menus, class_="room-fields"), key="reseat")
