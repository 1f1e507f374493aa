"""A class as a room's activity: the slide that the teacher has reached, and everybody's answers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import zip_longest
from math import ceil
from typing import Any, NamedTuple, Self

from searoom.core.geometry import Pose
from searoom.core.language import ENGLISH, speaking, tr
from searoom.core.refusal import Refusal
from searoom.files.codec import codec_for
from searoom.files.in_use import Editions
from searoom.files.steps import read_step
from searoom.lessons.course import CourseLesson, Slide, check_length, check_lesson, scenario_of, slides
from searoom.lessons.goals import LEARNER, judge
from searoom.lessons.script import play_through
from searoom.rooms.board import RoomBoard
from searoom.rooms.room import BIG_SCREEN, Activity, Message, Room, greeting
from searoom.rooms.seating import SetTable
from searoom.rooms.table import Table


class Reply(NamedTuple):
    """One pupil's orders in one lesson, and what came of them."""

    orders: tuple[object, ...] = ()
    over: bool = False
    mistake: object = None
    """None if it solved the lesson. It is equal for two replies that missed for the same reason."""
    ends: tuple[tuple[str, Pose], ...] = ()
    """Where it left each ship that it moved."""


class Place(NamedTuple):
    """A seat in another room."""

    code: str
    seat: str


@dataclass(frozen=True, kw_only=True)
class Classroom(Activity):
    lessons: tuple[CourseLesson, ...]
    editions: Editions
    games: tuple[SetTable, ...]
    """The boards that it may go on to, from the fewest seats to the most."""
    step: int = 0
    named: bool = False
    replies: Mapping[int, Mapping[str, Reply]] = field(default_factory=dict)
    """By lesson, and then by member."""
    places: Mapping[str, Place] = field(default_factory=dict)
    """Once a class that is too large for one board has been seated."""

    @cached_property
    def slides(self) -> tuple[Slide, ...]:
        return slides(len(self.lessons), phones=True)

    @property
    def slide(self) -> Slide:
        return self.slides[self.step]

    @property
    def answers(self) -> dict[str, Reply]:
        """The finished replies to the present lesson."""
        return {by: reply for by, reply in self.replies.get(self.slide.lesson, {}).items() if reply.over}

    @property
    def commonest_mistake(self) -> list[str]:
        """Those who made it. Of two as common, it is the one that was begun first."""
        answers = self.answers
        counts = Counter(reply.mistake for reply in answers.values() if reply.mistake is not None)
        commonest = [mistake for mistake, _ in counts.most_common(1)]
        return [by for by, reply in answers.items() if reply.mistake in commonest]

    def reply_of(self, member: str) -> Reply:
        return self.replies.get(self.slide.lesson, {}).get(member, Reply())

    def without(self, member: str, now: float) -> Self:
        replies = {i: {by: r for by, r in each.items() if by != member} for i, each in self.replies.items()}
        return replace(self, replies=replies)


def classroom_in(room: Room) -> Classroom:
    if not isinstance(room.activity, Classroom):
        raise Refusal(tr("There is no class in this room now."))
    return room.activity


def pupils(room: Room) -> list[str]:
    """In the order that they came. A phone that has answered still counts while it sleeps."""
    here = room.present.union(*classroom_in(room).replies.values())
    return [member for member in room.members if member in here and member not in room.hosts]


def games_for(room: Room) -> list[SetTable]:
    """As few boards as will seat every pupil, shared evenly, and each the smallest that will do."""
    boards = {_seats(game): game for game in classroom_in(room).games}
    everybody = pupils(room)
    count = max(1, ceil(len(everybody) / max(map(len, boards))))
    games = []
    for party in (everybody[i::count] for i in range(count)):
        seats = min((seats for seats in boards if len(seats) >= len(party)), key=len)
        games.append(boards[seats].model_copy(update={"holders": dict(zip(seats, party, strict=False))}))
    return games


def _seats(game: SetTable) -> tuple[str, ...]:
    """In the order that they are filled: the first of each fleet, then the second of each."""
    board = RoomBoard(game.board, game.edition, game.shipped)
    fleets = Table(board=board, match=board.match("")).fleets
    crews = ([seat for seat in fleets if fleets[seat] == fleet] for fleet in dict.fromkeys(fleets.values()))
    return tuple(seat for rank in zip_longest(*crews) for seat in rank if seat)


class SetClass(Message):
    kind = "set-class"
    lessons: tuple[CourseLesson, ...]
    edition: str = ""
    games: tuple[SetTable, ...]

    def check(self, room: Room, by: str) -> None:
        super().check(room, by)
        check_length(len(self.lessons))
        for lesson in self.lessons:
            check_lesson(scenario_of(lesson), scenario_of(self.lessons[0]).game.key)
        if not [_seats(game) for game in self.games]:
            raise Refusal(tr("A class needs a board to go on to."))

    def applied(self, room: Room, by: str, now: float) -> Room:
        editions = RoomBoard("", self.edition).editions
        return replace(room, activity=Classroom(lessons=self.lessons, editions=editions, games=self.games))


class _ClassMessage(Message):
    def applied(self, room: Room, by: str, now: float) -> Room:
        return replace(room, activity=self.changed(classroom_in(room), by))

    def changed(self, classroom: Classroom, by: str) -> Classroom:
        raise NotImplementedError


class ShowSlide(_ClassMessage):
    kind = "show-slide"
    step: int

    def changed(self, classroom: Classroom, by: str) -> Classroom:
        return replace(classroom, step=min(max(self.step, 0), len(classroom.slides) - 1), named=False)


class ShowNames(_ClassMessage):
    """For the present slide alone."""

    kind = "show-names"
    on: bool

    def changed(self, classroom: Classroom, by: str) -> Classroom:
        return replace(classroom, named=self.on)


class Disperse(_ClassMessage):
    kind = "disperse"
    places: dict[str, Place]

    def changed(self, classroom: Classroom, by: str) -> Classroom:
        return replace(classroom, places=self.places)


class _FromPupil(Message):
    def check(self, room: Room, by: str) -> None:
        room.check_entry(by)

    def concerns(self, room: Room, by: str, member: str) -> bool:
        """Thirty answers would otherwise draw thirty phones thirty times."""
        return member in (by, BIG_SCREEN) or member in room.hosts


class Enrol(_FromPupil):
    kind = "enrol"

    def check(self, room: Room, by: str) -> None:
        super().check(room, by)
        if by == BIG_SCREEN or by in room.hosts or by in room.members:
            raise Refusal(tr("You are already in this class."))

    def applied(self, room: Room, by: str, now: float) -> Room:
        return room.admitting(by)


@greeting.register
def _greeting(classroom: Classroom, member: str) -> Message | None:
    """Scanning the code is all that it takes."""
    return Enrol()


class Answer(_FromPupil):
    """A pupil's next orders, as steps of a file. Each has one try."""

    kind = "answer"
    lesson: int
    after: int
    """How many of their orders came before these."""
    orders: tuple[dict[str, Any], ...]

    def check(self, room: Room, by: str) -> None:
        super().check(room, by)
        classroom = classroom_in(room)
        if classroom.slide != Slide("ask", self.lesson):
            raise Refusal(tr("The class has moved on from that puzzle."))
        if (reply := classroom.reply_of(by)).over or len(reply.orders) != self.after:
            raise Refusal(tr("You have already answered."))

    def applied(self, room: Room, by: str, now: float) -> Room:
        classroom = classroom_in(room)
        with speaking(ENGLISH):
            reply = _judged(classroom.lessons[self.lesson], classroom.reply_of(by).orders, self.orders)
        replies = {**classroom.replies, self.lesson: {**classroom.replies.get(self.lesson, {}), by: reply}}
        return replace(room.admitting(by), activity=replace(classroom, replies=replies))


def _judged(lesson: CourseLesson, earlier: Sequence[object], steps: Sequence[Mapping[str, object]]) -> Reply:
    scenario = scenario_of(lesson)
    codec, start = codec_for(scenario.game.key), scenario.state
    match, script = play_through(scenario, [*earlier, *(read_step(s, codec, start).order for s in steps)])
    verdict = judge(script.lesson, match)
    mistake = None if verdict.won else verdict.why or tuple(goal.met for goal in verdict.findings)
    own = (s for s in match.state.ships if s.fleet == LEARNER and s.id not in script.lesson.keys.crew)
    ends = tuple((s.id, s.pose) for s in own if s.pose and s.pose != start.ship(s.id).pose)
    return Reply(script.given, script.is_over(match), mistake, ends)
