"""A puzzle is made by playing its answer, from a board, a figure or a moment of a game."""

from dataclasses import replace

import pytest

from searoom.core.language import speaking
from searoom.files.links import pack, unpack
from searoom.files.reading import load, loads
from searoom.games.amiraux import orders as amiraux
from searoom.games.galleys import orders as galleys
from searoom.lessons.script import lesson_problems
from searoom.lessons.syllabus import syllabuses
from searoom.play.captains import advice, play_game
from searoom.widgets.builder.page import Builder
from searoom.widgets.learn.making import Editing
from searoom.widgets.learn.page import Learn
from searoom.widgets.lookup import figure_panel
from searoom.widgets.maker_link import puzzle_link
from searoom.widgets.toolkit.storage.authored import PUZZLES
from tests.widgets.reader import Reader

# A ram after more than half of a caravel's speed does 2, and so sinks the galleon (A5.1).
RAM = """
game: amiraux
kind: position
fleets:
  - {name: Red, ships: [{id: foe, type: galleon, at: [27, 25], heading: 110, structure: 2}]}
  - {name: Blue, ships: [{id: you, type: caravel, at: [24, 16]}]}
steps: [{move: you, distance: 10, turn: {start: 18}}]
"""
OPEN_SEA = """
game: galleys
kind: position
fleets:
  - {name: Rome, ships: [{id: r1, type: triremis, at: [10, 10], heading: 0}]}
  - {name: Carthage, ships: [{id: c1, type: triremis, at: [50, 50], heading: 180}]}
"""


def maker(scenario, fleet=None):
    reader = Reader(Learn(), puzzle_link(scenario, fleet).partition("#")[2])
    assert not reader.refusal
    return reader


def give(reader, *orders):
    for order in orders:
        reader.panel.put(lambda order=order: reader.panel.model.drafting(order))
        reader.send(kind="linked", fragment="x")
        reader.render = reader.panel._render
        reader.act("order")


def made(text, *orders):
    reader = maker(loads(text))
    give(reader, *orders)
    reader.act("finish")
    return reader


def goals(reader):
    return [goal.model_dump(by_alias=True, exclude_defaults=True) for goal in puzzle(reader).lesson.keys.goal]


def puzzle(reader):
    return PUZZLES.parse(reader.stored[reader.fragment]).scenario


def number(reader, blank):
    return next(i for i, each in enumerate(reader.panel.model.proposals) if each.blank == blank)


def test_a_figure_becomes_a_puzzle_that_opens_without_its_answer_and_is_solved_by_it():
    answer = amiraux.Move("you", 10, start=18)
    author = made(RAM, answer)
    assert goals(author) == [{"wins": True}, {"ship": ("foe",), "is": "sunk"}]
    assert "Sink Blue's galleon." in author.text and "A sound puzzle" in author.text
    author.fill("Title", "<b>Finish</b> it")
    author.fill("The task", "Sink it.")
    author.fill("Hint", "Turn a little.")
    learner = Reader(Learn(), f"s={pack(puzzle(author))}")
    assert "&lt;b&gt;Finish" in learner.html and "Turn a little" not in learner.text
    assert learner.panel.model.ui.draft.order != answer and not puzzle(author).steps
    assert not any("foe" in getattr(shape, "text", "") for shape in learner.panel.painter.scene.shapes)
    give(learner, answer)
    assert learner.panel.model.stars == 3


def test_a_board_and_a_figure_lead_to_the_maker_without_any_briefing():
    board = loads(
        OPEN_SEA.replace("kind: position", "").replace("name: Carthage", "name: Carthage, notes: Flee")
    )
    builder, figure = (
        Reader(Builder(), f"s={pack(board)}"),
        Reader(figure_panel("amiraux", "Boarding")("amiraux/figures/boarding-fight")),
    )
    builder.press("Share")
    for reader in (figure, builder):
        reader.press("Make this a puzzle")
        author = Reader(Learn(), reader.went.removeprefix("learn.ipynb#"))
        assert "Play the answer" in author.text and author.panel.model.stage == "ordering"
    assert [fleet.notes for fleet in author.panel.model.choices.origin.state.fleets] == ["", ""]


def test_the_trial_names_each_fault_of_a_puzzle():
    reader = made(OPEN_SEA, galleys.Move("r1", 4))
    assert "Doing nothing wins" not in reader.text
    # The enemy is 56 cm away, so nothing can harm the galley in one turn.
    reader.act("set_goal", True, number=number(reader, "loses_at_most"))
    reader.act("set_goal", False, number=number(reader, "within"))
    assert "Doing nothing wins" in reader.text and "Nearly anything wins: 24 of 24" in reader.text
    reader.act("set_goal", False, number=number(reader, "loses_at_most"))
    assert "needs a goal" in reader.refusal

    # A thumb is 10° out on a wheel, and the goal allows 5°.
    reader = made(OPEN_SEA, galleys.Wheel("r1", 40))
    reader.act("fill_blank", "5", number=number(reader, "give_or_take"))
    assert "too fine for a thumb" in reader.text
    reader.act("set_goal", False, number=number(reader, "within"))
    reader.act("fill_blank", "15", number=number(reader, "give_or_take"))
    assert "too fine" not in reader.text


def test_a_reload_keeps_the_answer_so_far_and_then_the_puzzle_and_answering_again_keeps_its_words():
    first = maker(loads(OPEN_SEA))
    give(first, galleys.Move("r1", 4))
    again = Reader(Learn(), first.fragment, first.stored)
    assert again.panel.model.script.given == (galleys.Move("r1", 4),)
    again.act("finish")
    again.fill("Hint", "Gently.")
    last = Reader(Learn(), again.fragment, again.stored)
    assert isinstance(last.panel.model, Editing)
    last.act("answer_again")
    give(last, galleys.Move("r1", 6))
    last.act("finish")
    assert last.fragment == again.fragment
    assert (puzzle(last).lesson.keys.hint, puzzle(last).lesson.solution) == (
        "Gently.",
        (galleys.Move("r1", 6),),
    )


@pytest.mark.parametrize(("game", "language"), [("amiraux", "fr"), ("galleys", "en")])
def test_any_moment_of_a_game_gives_a_puzzle_whose_answer_meets_every_goal_proposed(game, language):
    with speaking(language):
        match = play_game(load(syllabuses()[game].first_game), 3, "easy")
        for moment in range(0, match.at - 4, match.at // 4):
            reader = maker(match.position(moment), moment % 2)
            for _ in range(2):
                if reader.panel.model.stage == "ordering":
                    give(reader, advice(reader.panel.model.match).order)
            reader.panel.wait = lambda model: None
            reader.act("finish")
            made, every = puzzle(reader), reader.panel.model.proposals
            asked = tuple(each.filled(value) for each in every for value in each.values or [0])
            lesson = replace(made.lesson, keys=made.lesson.keys.model_copy(update={"goal": asked}))
            assert lesson_problems(replace(made, lesson=lesson)) == []


def test_a_puzzle_holds_no_face_of_another_fleets_cards():
    text = RAM.replace("structure: 2", "structure: 2, power: powder-keg").replace(
        "[24, 16]", "[24, 16], power: anchor"
    )
    reader = made(text, amiraux.Move("you", 6))
    assert {ship.id: ship.power for ship in unpack(pack(puzzle(reader))).state.ships} == {
        "you": "anchor",
        "foe": "hidden",
    }


def test_an_answer_may_take_a_second_turn():
    reader = maker(loads(RAM.replace("structure: 2", "structure: 5").replace("[27, 25]", "[40, 40]")))
    give(reader, amiraux.Move("you", 6))
    reader.press("Play another turn")
    give(reader, amiraux.Move("you", 7))
    reader.act("finish")
    lesson = puzzle(reader).lesson
    assert (lesson.keys.turns, lesson.solution) == (2, (amiraux.Move("you", 6), amiraux.Move("you", 7)))
    assert lesson_problems(puzzle(reader)) == []


def test_the_learner_gets_the_dice_that_the_author_settled_on():
    reader = maker(load("amiraux/figures/firing-arcs"))
    give(reader, load("amiraux/figures/firing-arcs").steps[0].order)
    first = reader.panel.model.match.moments[1].step
    reader.press("Other dice")
    second = reader.panel.model.match.moments[1].step
    assert first.order == second.order and first.dice != second.dice
    reader.act("finish")
    learner = Reader(Learn(), f"s={pack(puzzle(reader))}")
    give(learner, first.order)
    assert learner.panel.model.match.moments[1].step == second


def test_the_author_and_the_learner_are_told_how_many_orders_there_are():
    two = OPEN_SEA.replace("heading: 0}]", "heading: 0}, {id: r2, type: triremis, at: [30, 10], heading: 0}]")
    three = two.replace("heading: 0}]", "heading: 0}, {id: r3, type: triremis, at: [50, 10], heading: 0}]")
    orders = galleys.Move("r1", 8), galleys.Move("r2", 8)
    author = made(three, *orders)
    assert "may give 2 orders" in author.text
    learner = Reader(Learn(), f"s={pack(puzzle(author))}")
    for order, told in zip(orders, ("2 orders left", "1 order left"), strict=True):
        assert told in learner.text
        give(learner, order)
    assert learner.panel.model.stage == "over" and "orders left" not in learner.text
