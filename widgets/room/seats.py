"""Who sits where: the seats to tap, and what a crew can do about a player who has gone."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.markup.readouts import flag
from searoom.markup.tags import join, tag
from searoom.rooms.seating import Leave, Sit, StandIn
from searoom.rooms.table import COMPUTER
from searoom.widgets.room.members import called
from searoom.widgets.room.player import Player
from searoom.widgets.room.visitor import send
from searoom.widgets.toolkit.controls import button, row


def seat_list(player: Player, *, marked: bool = True) -> Markup:
    """`marked` is whether this is where the page says which seats are its own."""
    table, fleets = player.table, player.screen.state.fleets
    crews = (
        tag(
            "li",
            len(table.fleets) > len(fleets) and tag("b", flag(i), fleet.name),
            tag("div", *(_seat(player, seat, marked) for seat, its in table.fleets.items() if its == i)),
        )
        for i, fleet in enumerate(fleets)
    )
    return tag("ul", *crews, class_="room-seats", aria_label=tr("The seats"))


def may_sit(player: Player, seat: str) -> bool:
    if player.big or seat in player.table.holders:
        return False
    try:
        Sit(seat=seat).check(player.room, player.me)
    except Refusal:
        return False
    return True


def who_plays(player: Player, seat: str) -> Markup:
    table = player.table
    if seat in table.offered and seat not in table.stand_ins:
        return join(tr("Waiting for a new player"))
    return join(tr("The computer")) if table.player(seat) == COMPUTER else called(player, table.player(seat))


def absent_crewmates(player: Player) -> Markup:
    """Offered only while the game waits for them."""
    table, present = player.table, player.room.present
    seats = (seat for seat in table.questions if table.fleets[seat] == player.fleet)
    gone = [
        s
        for s in seats
        if s in table.holders and s not in table.stand_ins and table.holders[s] not in present
    ]
    return join(*(_absence(player, seat) for seat in gone))


def _absence(player: Player, seat: str) -> Markup:
    name = called(player, player.table.holders[seat])
    return tag(
        "div",
        tag(
            "p",
            tr("{name} is not connected, and {ship} is waited for.", name=name, ship=player.seat_name(seat)),
        ),
        row(
            button(tr("I will stand in"), partial(send, message=StandIn(seat=seat, member=player.me))),
            button(tr("Let the computer stand in"), partial(send, message=StandIn(seat=seat))),
        ),
        class_="room-absence",
        data_key=f"absent-{seat}",
    )


def _seat(player: Player, seat: str, marked: bool) -> Markup:
    table = player.table
    whole_fleet = len(table.fleets) == len(table.match.state.fleets)
    name = tag("b", whole_fleet and flag(table.fleets[seat]), tr("{ship}", ship=player.seat_name(seat)))
    if table.holders.get(seat) == player.me:
        label, leave = join(name, tag("small", tr("Yours. Tap to leave it."))), Leave(seat=seat)
        own = {"data_seat": seat, "data_mine": True} if marked else {}
        return button(label, partial(send, message=leave), aria_pressed=True, data_key=seat, **own)  # type: ignore[arg-type]
    if may_sit(player, seat):
        label = join(name, tag("small", who_plays(player, seat) if table.begun else tr("Free")))
        return button(label, partial(send, message=Sit(seat=seat)), data_seat=seat, data_key=seat)
    free = seat not in table.holders and not table.begun and not player.room.locked
    who = tr("Free") if free else who_plays(player, seat)
    return tag(
        "p", name, tag("small", who), class_=seat in table.holders and "taken", data_key=f"{seat}-held"
    )
