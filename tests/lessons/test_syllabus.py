"""Every shipped lesson, played without a screen."""

from dataclasses import replace

import pytest

from searoom.book.notebooks import rulebooks
from searoom.core.events import Illegal
from searoom.files import shipped
from searoom.files.reading import load
from searoom.games.amiraux import orders as amiraux
from searoom.games.galleys import orders as galleys
from searoom.lessons.goals import judge
from searoom.lessons.script import lesson_problems, play_through
from searoom.lessons.syllabus import file_of, syllabuses, title_of
from searoom.lessons.words import worded

NAMES = [name for game in syllabuses().values() for name in (*game.course, *game.puzzles)]
GAMES = [game.course[-1] for game in syllabuses().values()]
TASKS = [name for name in NAMES if name not in GAMES]

# What newcomers get wrong: the puzzle that invites it, and the words that then put it right.
MISTAKES = {
    "standing still": ("amiraux/standing-still", "at least 4″"),
    "turning too far": ("amiraux/turning-too-far", "30°"),
    "seeing the reef late": ("amiraux/reef-ahead", "the very first move"),
    "attacking bow-on": ("amiraux/bow-on", "only 2 dice"),
    "thinking that arcs are wide": ("amiraux/narrow-arcs", "only 15° wide"),
    "firing through a friend": ("amiraux/through-a-friend", "cannot fire through"),
    "removing a sunk ship early": ("amiraux/last-shot", "until everyone has fired"),
    "expecting every ram to do 2": ("amiraux/long-run", "does only 1"),
    "boarding bow-first": ("amiraux/bow-first", "a ram never starts a boarding"),
    "boarding a bigger ship": ("amiraux/bigger-ship", "far more structure"),
    "shooting the treasure": ("amiraux/treasure", "treasure went down with it"),
    "hoarding powers": ("amiraux/hoarding", "stayed in your hand"),
    "finishing a ship with a keg from too close": ("amiraux/keg", "within 1″"),
    "free marines": ("galleys/free-marines", "has no marines"),
    "free wheels": ("galleys/free-wheels", "A wheel counts as a move"),
    "a stern swinging ashore": ("galleys/stern-ashore", "stern swung into it"),
    "a damaged ship at full speed": ("galleys/damaged", "4 cm"),
    "marines in the ram": ("galleys/marines-in-the-ram", "marines added nothing"),
    "doubling everything on a flank": ("galleys/flank-dice", "doubles impetus alone"),
    "crossing the zone": ("galleys/crossing-the-zone", "touched the zone"),
    "evading with the wrong ship": ("galleys/who-evades", "too big to evade"),
    "a loose column": ("galleys/loose-column", "a gap of 3 cm"),
    "the corvus in every round": ("galleys/corvus", "Only a new boarding"),
    "sinking what should be captured": ("galleys/prize", "would have counted 3"),
}


def reason_for_the_mistake(name):
    scenario = load(file_of(name))
    try:
        match, script = play_through(scenario, scenario.lesson.mistake)
    except Illegal as illegal:
        return scenario.game.say(scenario.state, illegal.faults[0])
    verdict = judge(scenario.lesson, match)
    assert script.is_over(match) and not verdict.won
    return verdict.why or " ".join(finding.found for finding in verdict.findings)


def wins(scenario, orders):
    match, script = play_through(scenario, orders)
    return script.is_over(match) and judge(scenario.lesson, match).won


def slips(order):
    """What a thumb might give for it."""
    match order:
        case amiraux.Move():
            when = next(iter(order.turns), "start")
            yield from (replace(order, distance=order.distance + by) for by in (-0.5, 0.5))
            if not order.board:
                yield from (replace(order, **{when: getattr(order, when) + by}) for by in (-5, 5))
        case galleys.Move():
            yield from (replace(order, distance=order.distance + by) for by in (-1, 1))
        case galleys.Wheel():
            yield from (replace(order, angle=order.angle + by) for by in (-10, 10))


def test_every_lesson_file_is_in_the_syllabus_once():
    assert sorted(map(file_of, NAMES)) == sorted(name for name in shipped.names() if "/lessons/" in name)


@pytest.mark.parametrize("game", syllabuses())
def test_a_course_ends_in_a_coached_game_of_three_a_side_with_puzzles_and_a_board_after_it(game, clauses):
    syllabus = syllabuses()[game]
    last = load(file_of(syllabus.course[-1]))
    assert [ship.fleet for ship in last.state.ships] == [0, 0, 0, 1, 1, 1]
    assert {note.rule for note in last.lesson.keys.coach} <= clauses
    assert len(syllabus.puzzles) >= 12
    assert load(syllabus.first_game).kind == "scenario"


@pytest.fixture(scope="module")
def clauses():
    return {clause.number for book in rulebooks() for clause in book.clauses}


@pytest.mark.parametrize("name", TASKS)
def test_a_lesson_is_whole_and_its_solution_wins_and_its_mistake_is_told_why_not(name, clauses):
    scenario = load(file_of(name))
    lesson, keys = scenario.lesson, scenario.lesson.keys
    assert title_of(name) == scenario.name
    assert 0 < len(worded(scenario.notes, scenario.game, scenario.state, shipped=True)) <= 125, (
        "A task must leave room for its board on a phone."
    )
    assert keys.hint and keys.learned and keys.rule in clauses
    assert all(miss.saw or miss.never for miss in keys.misses), "A reason needs its cause in the events."
    assert lesson_problems(scenario) == []
    assert wins(scenario, lesson.solution)
    assert lesson.mistake and reason_for_the_mistake(name)


@pytest.mark.parametrize("name", TASKS)
def test_a_lesson_forgives_a_thumb(name):
    scenario = load(file_of(name))
    solution = scenario.lesson.solution
    for i, order in enumerate(solution):
        if near := list(slips(order)):
            state = play_through(scenario, solution[:i])[0].state
            # A drag just past a limit snaps back to it, so only legal slips can be given.
            legal = [slip for slip in near if not scenario.game.faults(state, slip)]
            assert legal
            assert [s for s in legal if not wins(scenario, (*solution[:i], s, *solution[i + 1 :]))] == []


@pytest.mark.parametrize("mistake", MISTAKES)
def test_each_newcomers_mistake_has_its_puzzle(mistake):
    name, words = MISTAKES[mistake]
    assert name in syllabuses()[name.partition("/")[0]].puzzles
    assert words in reason_for_the_mistake(name)


@pytest.mark.parametrize(
    ("name", "orders"),
    [
        ("amiraux/ram", [amiraux.Move("you", 10, middle=30)]),
        ("amiraux/narrow-arcs", [amiraux.Move("you", 5, start=25), amiraux.FireAll(0)]),
        ("amiraux/hoarding", [amiraux.Give("you", "salvo"), amiraux.Play("you"), amiraux.FireAll(0)]),
        ("amiraux/hoarding", [amiraux.Give("you", "potion"), amiraux.FireAll(0), amiraux.Play("you")]),
        ("galleys/evade", [galleys.Evade("astern")]),
        ("galleys/push-on", [galleys.Move("r", 6), galleys.Move("r", 8)]),
    ],
)
def test_an_answer_unlike_the_stored_one_wins_too(name, orders):
    scenario = load(file_of(name))
    assert orders[0] != scenario.lesson.solution[0]
    assert wins(scenario, orders)
