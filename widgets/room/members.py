"""The controls that any activity has: a player's name, and the host's list of players, lock and links."""

from collections.abc import Callable
from functools import partial
from math import ceil

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.markup.tags import join, tag
from searoom.rooms import limits
from searoom.rooms.room import Close, Join, Lock, Remove
from searoom.widgets.room.visitor import V, Visitor, send
from searoom.widgets.toolkit.controls import aside, button, fold, link_box, row, text_field, toggle


def name_field(visitor: Visitor) -> Markup:
    member = visitor.room.members.get(visitor.me)
    name = member.name if member else ""
    return text_field(tr("Your name, if you wish"), rename, name, maxlength=limits.LONGEST_NAME)


def called(visitor: Visitor, member: str) -> Markup:
    """A name in a script that runs right to left leaves the words round it as they are."""
    known = visitor.room.members.get(member)
    return tag("bdi", known.called if known else tr("A player who has left"))


def member_list(visitor: Visitor, about: Callable[[str], Markup], more: Callable[[str], Markup]) -> Markup:
    """For the host. The activity says what each member is doing, and adds its own buttons."""
    room = visitor.room
    lines = (
        tag(
            "li",
            fold(
                join(
                    tag("b", called(visitor, id)),
                    id not in room.present and tag("em", tr("not connected"), class_="away"),
                    tag("small", about(id)),
                ),
                row(
                    more(id),
                    id not in room.hosts
                    and button(tr("Remove from the room"), partial(send, message=Remove(member=id))),
                ),
                key=f"member-{member.number}",
            ),
            data_key=member.number,
        )
        for id, member in room.members.items()
    )
    count = trn("{count} player", "{count} players", len(room.members))
    return join(tag("p", count, class_="kicker"), tag("ul", *lines, class_="room-members"))


def lock_toggle(visitor: Visitor) -> Markup:
    return toggle(tr("Lock the room: nobody new may take a seat"), set_lock, visitor.room.locked)


def screen_link(visitor: Visitor) -> Markup:
    return tag(
        "a", tr("Open the big screen"), href=f"{visitor.room.code}/screen", target="_blank", class_="button"
    )


def room_fold(visitor: Visitor) -> Markup:
    address = f"{visitor.connection.addresses.join}?key={visitor.room.host_key}"
    return fold(
        tr("Host from another device, or close the room"),
        aside(tr("Whoever opens this address becomes a host, so keep it to yourself.")),
        link_box(tr("The host's address"), address),
        aside(tr("Closing the room ends it for everybody, and deletes its game.")),
        row(button(tr("Close the room"), partial(send, message=Close()))),
        key="room",
    )


def expiry(visitor: Visitor) -> Markup:
    when = tag("time", data_when=ceil(visitor.room.expires / 3600) * 3_600_000)
    return aside(tr("If nobody uses this room again, it is deleted on {date}.", date=when))


def rename(visitor: V, name: str) -> V:
    return visitor.send(Join(name=name.encode(errors="replace").decode()))


def set_lock(visitor: V, on: bool) -> V:
    return visitor.send(Lock(on=on))
