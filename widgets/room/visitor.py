"""What every page of a room has, whatever the activity: its model, and a panel that follows the room."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self, TypeVar

from markupsafe import Markup

from searoom.core.language import speaking, tr
from searoom.files.in_use import Editions, following
from searoom.markup.tags import tag
from searoom.rooms import room as rooms
from searoom.rooms.room import Room
from searoom.widgets.toolkit.board import Board
from searoom.widgets.toolkit.enlarging import enlarged
from searoom.widgets.toolkit.panel import Answer, Message

_BIG_BOARD_PIXELS = 490
"""Just over `SMALL_BOARD`, below which ships lose their bars and tokens."""


class Addresses(NamedTuple):
    join: str
    others: tuple[str, ...] = ()
    """The same on this computer's other networks."""
    remedy: str = ""
    """If no phone can reach it: the command with which to start the server instead."""


class Connection(NamedTuple):
    """A page's way to its room."""

    room: Callable[[], Room]
    post: Callable[[rooms.Message], Room]
    clock: Callable[[], float]
    addresses: Addresses
    open: Callable[[rooms.Message], Room]
    """Opens another room on the same server."""


@dataclass(frozen=True, kw_only=True)
class Visitor:
    room: Room
    me: str
    """The member's id. A big screen's is one that nobody has, so it knows no secret."""
    big: bool
    connection: Connection

    @property
    def is_host(self) -> bool:
        return self.me in self.room.hosts

    @property
    def question(self) -> object:
        """What this page is being asked, if anything. A press made for an earlier question is not obeyed."""
        return None

    @property
    def editions(self) -> Editions:
        return {}

    def heard(self, room: Room) -> Self:
        """With the room as it is now."""
        return replace(self, room=room)

    def send(self, message: rooms.Message) -> Self:
        """It is stored by the time that this returns, or else raises a Refusal."""
        room = self.connection.post(message)
        return self.heard(room) if type(room.activity) is type(self.room.activity) else self


V = TypeVar("V", bound=Visitor)


def send(visitor: V, message: rooms.Message) -> V:
    """The action of a button that only sends a message."""
    return visitor.send(message)


class RoomPanel(Board[V]):
    """An activity's subclass writes `page` and `picture`. A tick brings it up to date with the room."""

    def page(self, model: V) -> Markup:
        raise NotImplementedError

    def html(self, model: V) -> Markup:
        if model.room.closed:
            return tag("p", tr("This room is closed."), class_="room-notice")
        if model.me in model.room.removed:
            again = tag("a", tr("Come in as a new player"), href=model.room.code, class_="button")
            return tag(
                "p", tr("The host has taken this device out of the room."), again, class_="room-notice"
            )
        return self.page(model)

    def first(self) -> Answer:
        return super().first() | {"remembers": (), "key": "room"}

    def take_over(self, render: int) -> None:
        """From a panel that is gone, with its draft. So what was pressed in its renders is not obeyed."""
        self._render = self._pressed_in = render
        self._since = render + 1

    @contextmanager
    def as_reader(self) -> Iterator[None]:
        with speaking(self.language), following(self.model.editions):
            yield

    def _handle(self, message: Message, buffers: Sequence[bytes]) -> Answer:
        if self.model.big:
            message = enlarged(message, _BIG_BOARD_PIXELS)
        question, offered, render = self.model.question, self.offered, self._render
        answer = super()._handle(message, buffers)
        if question is not None and message.get("kind") == "tick":
            if self.model.question == question:
                # Others act all the time. A tap that crossed their news on the way still counts.
                self.offered = offered | self.offered
            else:
                self._pressed_in = render
        return answer

    def _next(self, model: V, message: Message, buffers: Sequence[Any]) -> V:
        if message.get("kind") == "tick":
            return model.heard(model.connection.room())
        return super()._next(model, message, buffers)
