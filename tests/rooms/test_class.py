"""A class in a room: first as a state machine, and then through its pages."""

import asyncio
import re
from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from searoom.core.refusal import Refusal
from searoom.files.in_use import following
from searoom.files.reading import loads
from searoom.lessons.course import scenario_of
from searoom.lessons.goals import judge
from searoom.lessons.script import play_through
from searoom.lessons.syllabus import syllabuses
from searoom.rooms.classroom import Answer, Enrol, ShowSlide, games_for
from searoom.rooms.log import Log
from searoom.rooms.room import SERVER, Open, Promote, Remove, Room
from tests.rooms.driving import course
from tests.rooms.serving import Page, fetch, room_server, until

ASK, ANSWERS = 2, 3
# "Steer" has its ring 8″ off, 22° to the right.
SOLVED = {"move": "you", "distance": 8.2, "turn": {"start": 22}}
STRAIGHT, SHORT = {"move": "you", "distance": 8}, {"move": "you", "distance": 6}
LEFT = {"move": "you", "distance": 8, "turn": {"start": -20}}
REGATTA = "format: 1\ngame: amiraux\nkind: edition\nname: Regatta\nunits: cm\nhouse_rules: {turns: 5}"


class Class:
    def __init__(self, size, setting=None, log=None):
        self.room, self.log = Room("BCDFGH"), log
        for message in (Open(host_key="key"), setting or course(), Promote(member="teacher")):
            self.send(message)
        for number in range(size):
            self.send(Enrol(), f"p{number}")
        self.room = replace(self.room, present=frozenset(self.room.members))

    def send(self, message, by=SERVER):
        self.room = self.room.after(message, by, 1000)
        if self.log:
            self.log.append(self.room, message, by)

    def answer(self, by, *orders, after=0):
        self.send(Answer(lesson=0, after=after, orders=orders), by)


def test_the_commonest_mistake_goes_by_its_reason_and_the_log_replays_to_it(tmp_path):
    group = Class(5, log=Log(tmp_path))
    group.send(ShowSlide(step=ASK), "teacher")
    for number, order in enumerate((LEFT, SOLVED, STRAIGHT, SHORT)):
        group.answer(f"p{number}", order)
    for classroom in (group.room.activity, group.log.replay("BCDFGH").activity):
        assert classroom.commonest_mistake == ["p2", "p3"]
        assert [by for by, reply in classroom.answers.items() if reply.mistake is None] == ["p1"]
        assert classroom.answers["p3"].ends[0][1].at == pytest.approx((24, 22))
    group.send(Remove(member="p2"), "teacher")
    assert list(group.room.activity.answers) == ["p0", "p1", "p3"]


def test_a_pupil_has_one_legal_try_while_the_puzzle_is_up_and_turns_no_slide():
    group = Class(2)
    with pytest.raises(Refusal, match="moved on"):
        group.answer("p0", SOLVED)
    with pytest.raises(Refusal, match="Only the host"):
        group.send(ShowSlide(step=ASK), "p0")
    group.send(ShowSlide(step=ASK), "teacher")
    with pytest.raises(Refusal):
        group.answer("p0", {"move": "you", "distance": 30})
    group.answer("p0", LEFT)
    with pytest.raises(Refusal, match="already answered"):
        group.answer("p0", SOLVED, after=1)
    group.send(ShowSlide(step=ANSWERS), "teacher")
    with pytest.raises(Refusal, match="moved on"):
        group.answer("p1", SOLVED)


@pytest.mark.parametrize(
    ("game", "size", "parties", "fleets"),
    [
        ("amiraux", 0, [0], 2),
        ("amiraux", 6, [6], 2),
        ("amiraux", 7, [7], 3),
        ("amiraux", 30, [10, 10, 10], 4),
        ("galleys", 5, [2, 2, 1], 2),
    ],
)
def test_every_pupil_gets_one_seat_at_as_few_boards_as_will_do(game, size, parties, fleets):
    games = games_for(Class(size, course(game)).room)
    assert [len(each.holders) for each in games] == parties
    assert len({member for each in games for member in each.holders.values()}) == size
    assert {len(loads(each.board).state.fleets) for each in games} == {fleets}


@pytest.mark.parametrize("game", ["amiraux", "galleys"])
def test_each_lesson_of_our_course_can_be_solved_and_missed_as_the_room_keeps_it(game):
    lessons = course(game).lessons
    assert tuple(lesson.name for lesson in lessons) == syllabuses()[game].for_a_class
    for scenario in map(scenario_of, lessons):
        assert judge(scenario.lesson, play_through(scenario, scenario.lesson.solution)[0]).won


async def gathered(rooms, size, setting, language="en"):
    room = rooms.hub.open(setting).room
    teacher = await Page(rooms.url, room.code).open(room.host_key, size=[900, 1000, 1])
    return teacher, [await Page(rooms.url, room.code, language).open() for _ in range(size)]


async def go_to(teacher, slide, *others):
    while f'data-slide="{slide}"' not in teacher.html:
        await teacher.press('data-keys="ArrowRight')
    await until(lambda: all(f'data-slide="{slide}"' in page.html for page in others))


async def sail(phone, to):
    await phone.ask(kind="drop", handle="helm-ship", to=to)


def test_answers_are_counted_then_shown_unnamed_and_outlast_a_restart(tmp_path):
    async def story():
        async with room_server(tmp_path) as rooms:
            teacher, phones = await gathered(rooms, 3, course(), "fr")
            await phones[0].press('data-act="rename"', "Zoé")
            await go_to(teacher, "ask", *phones)
            heard = len(phones[2].frames)
            await sail(phones[0], [24, 24])
            await sail(phones[1], [27, 23.5])
            await until(lambda: "2 of 3 have answered" in teacher.text)
            assert len(phones[2].frames) == heard
        async with room_server(tmp_path) as rooms:
            teacher, zoe, other = [
                await Page(rooms.url, page.code, cookie=page.cookie).open() for page in (teacher, *phones[:2])
            ]
            assert "Your answer is in" in zoe.text and "Not this time" not in zoe.text
            screen = await Page(rooms.url, zoe.code, big=True).open()
            await go_to(teacher, "answers", zoe, other, screen)
            assert "1 of 2 solved it 1 made this mistake: You did not turn" in screen.text
            assert "Not this time" in zoe.text and "Solved!" in other.text
            assert not any("Zo\\u00e9" in frame for frame in screen.frames + other.frames)
            await teacher.press("Show the names")
            await until(lambda: "to the right. Zoé" in screen.text)
            assert "Zo\\u00e9" in screen.frames[-1]
            await go_to(teacher, "rule", screen)
            assert not rooms.hub.find(zoe.code).room.activity.named

    asyncio.run(story())


def test_half_an_answer_outlasts_a_reload_and_the_class_and_its_game_follow_the_edition(tmp_path):
    async def story():
        with following({"amiraux": loads(REGATTA)}):
            setting = course("amiraux", "amiraux/broadside")
        async with room_server(tmp_path) as rooms:
            teacher, (phone,) = await gathered(rooms, 1, setting)
            await go_to(teacher, "goal", phone)
            assert "end of turn 5" in phone.text
            await go_to(teacher, "ask", phone)
            shown = await phone.ask(kind="preview", handle="helm-ship", to=[24, 22])
            assert "15.2\xa0cm" in shown["html"].replace(" cm", "\xa0cm") and "″" not in shown["html"]
            await sail(phone, [24, 22])
            phone = await Page(rooms.url, phone.code, cookie=phone.cookie).open()
            assert "0 of 1" in teacher.text
            await phone.press('data-act="order"')
            await go_to(teacher, "answers")
            assert "1 of 1 solved it" in teacher.text
            await go_to(teacher, "end")
            await teacher.press("Seat the class")
            await until(lambda: "data-mine" in phone.html)
            assert rooms.hub.find(phone.code).room.activity.match.state.rules.turns == 5

    asyncio.run(story())


def test_a_class_too_large_for_one_board_is_sent_to_several_rooms(tmp_path):
    async def story():
        async with room_server(tmp_path) as rooms:
            teacher, phones = await gathered(rooms, 3, course("galleys", "galleys/row"))
            await phones[0].press('data-act="rename"', "Zoé & Al")
            await go_to(teacher, "end")
            await teacher.press("Seat the class")
            await until(lambda: all("take my seat" in phone.text for phone in phones))
            links = [re.search(r'href="([^"]*)"', phone.html)[1].replace("&amp;", "&") for phone in phones]
            for link in links:
                await fetch(f"{rooms.url}room/{link}")
            first, second = (rooms.hub.find(urlsplit(link).path).room for link in links[:2])
            assert [len(room.activity.holders) for room in (first, second)] == [2, 1]
            assert [member.name for member in first.members.values()] == ["Zoé & Al", ""]

    asyncio.run(story())
