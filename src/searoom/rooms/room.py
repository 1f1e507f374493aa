"""A room as a pure state machine: a message, its sender and the time go in, and the next room comes out.

The room knows who is in it and who hosts. What they do there is its `Activity`, with messages of its own.
"""

import unicodedata
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import singledispatch
from hashlib import sha256
from typing import ClassVar, NamedTuple, Self

from pydantic import BaseModel, ConfigDict

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.rooms import limits

SERVER = ""
"""The sender of what no person sent."""
BIG_SCREEN = "screen"
"""Its member's id, which no token gives."""


def member_id(token: str) -> str:
    """A device is known by this, so that the log holds no token."""
    return sha256(token.encode(errors="replace")).hexdigest()[:24]


class Member(NamedTuple):
    number: int
    name: str = ""
    receipt: str = ""
    """The id of their last input that was stored, so that it is known if it comes again."""

    @property
    def called(self) -> str:
        return self.name or tr("Player {number}", number=self.number)


class Job(NamedTuple):
    """A message of the server's own. `make` may be slow, and is not called again while `key` is the same."""

    key: Hashable
    due: float
    make: Callable[[], "Message"]


@dataclass(frozen=True)
class Activity:
    def without(self, member: str, now: float) -> Self:
        return self

    def delayed(self, seconds: float) -> Self:
        """With its clocks put back, after a time in which nobody could play."""
        return self


@dataclass(frozen=True)
class Room:
    code: str
    host_key: str = field(default="", repr=False)
    """Whoever shows it becomes a host."""
    hosts: frozenset[str] = frozenset()
    members: Mapping[str, Member] = field(default_factory=dict)
    removed: frozenset[str] = frozenset()
    locked: bool = False
    closed: bool = False
    activity: Activity = field(default_factory=Activity, repr=False)
    entries: int = 0
    """How many messages have made it."""
    used: float = 0
    """The time of the last."""
    present: frozenset[str] = frozenset()
    """Who has a page open. It is not in the log, so only a `check` may depend on it."""

    @property
    def expires(self) -> float:
        return self.used + limits.IDLE_DAYS * 86_400

    def after(self, message: "Message", by: str, now: float, receipt: str = "") -> "Room":
        """Raises a Refusal, in the reader's language, if the sender may not do that."""
        if self.closed:
            raise Refusal(tr("This room is closed."))
        if by in self.removed:
            raise Refusal(tr("The host has taken this device out of the room."))
        if self.entries >= limits.MOST_ENTRIES and not isinstance(message, Close):
            raise Refusal(tr("This room has had all the orders that it can keep. Open a new one."))
        message.check(self, by)
        return self.replaying(message, by, now, receipt)

    def replaying(self, message: "Message", by: str, now: float, receipt: str = "") -> "Room":
        """A stored message was allowed when it came, and is not asked again."""
        room = message.applied(self, by, now)
        members = room.members
        if receipt and by in members:
            members = {**members, by: members[by]._replace(receipt=receipt)}
        return replace(room, members=members, entries=self.entries + 1, used=now)

    def check_entry(self, by: str, *, invited: bool = False) -> None:
        if by in self.members or by in self.hosts:
            return
        if self.locked and not invited:
            raise Refusal(tr("The host has locked this room. Ask them to let you in."))
        if len(self.members) >= limits.MOST_MEMBERS:
            raise Refusal(tr("This room is full: it holds {most} players.", most=limits.MOST_MEMBERS))

    def admitting(self, by: str) -> Self:
        if by in self.members:
            return self
        return replace(self, members={**self.members, by: Member(len(self.members) + len(self.removed) + 1)})

    def dismissing(self, member: str) -> Self:
        """Their token is void from now on. A host stays."""
        if member in self.hosts or member not in self.members:
            return self
        members = {id: each for id, each in self.members.items() if id != member}
        return replace(self, members=members, removed=self.removed | {member})


class Message(BaseModel):
    """Each kind is stored in the log under its `kind`, with its fields. So neither is ever renamed."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    kinds: ClassVar[dict[str, type["Message"]]] = {}
    kind: ClassVar[str] = ""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "kind" in vars(cls):
            assert Message.kinds.setdefault(cls.kind, cls) is cls

    def check(self, room: Room, by: str) -> None:
        """Unless a kind says otherwise, it is the host's."""
        if by != SERVER and by not in room.hosts:
            raise Refusal(tr("Only the host can do that."))

    def applied(self, room: Room, by: str, now: float) -> Room:
        raise NotImplementedError

    def concerns(self, room: Room, by: str, member: str) -> bool:
        """Whether that member's page may change. If not, it is sent nothing at all."""
        return True


@singledispatch
def next_job(activity: Activity) -> Job | None:
    """What the server is to do next, unless somebody speaks first. Each activity may register its own."""
    return None


@singledispatch
def greeting(activity: Activity, member: str) -> Message | None:
    """What a member says by opening their page again."""
    return None


class Open(Message):
    kind = "open"
    host_key: str

    def applied(self, room: Room, by: str, now: float) -> Room:
        return replace(room, host_key=self.host_key)


class Promote(Message):
    """The server sends it for a device that has shown the host's key."""

    kind = "promote"
    member: str

    def applied(self, room: Room, by: str, now: float) -> Room:
        return replace(room, hosts=room.hosts | {self.member})


class Join(Message):
    """It also changes a name."""

    kind = "join"
    name: str = ""

    def check(self, room: Room, by: str) -> None:
        room.check_entry(by)
        if len(self.name) > limits.LONGEST_NAME:
            raise Refusal(tr("A name may have at most {most} letters.", most=limits.LONGEST_NAME))

    def applied(self, room: Room, by: str, now: float) -> Room:
        room = room.admitting(by)
        # Control characters could turn the text round it back to front. The joiner is part of some emoji.
        kept = (c for c in self.name if c == "\u200d" or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
        name = " ".join("".join(kept).split())
        return replace(room, members={**room.members, by: room.members[by]._replace(name=name)})


class Lock(Message):
    kind = "lock"
    on: bool

    def applied(self, room: Room, by: str, now: float) -> Room:
        return replace(room, locked=self.on)


class Remove(Message):
    kind = "remove"
    member: str

    def applied(self, room: Room, by: str, now: float) -> Room:
        return replace(room.dismissing(self.member), activity=room.activity.without(self.member, now))


class Wake(Message):
    """The first page has come back, after a restart or to an empty room. No clock ran meanwhile."""

    kind = "wake"

    def applied(self, room: Room, by: str, now: float) -> Room:
        return replace(room, activity=room.activity.delayed(now - room.used))


class Close(Message):
    kind = "close"

    def applied(self, room: Room, by: str, now: float) -> Room:
        return replace(room, closed=True)
