"""Every sentence of Amiraux, in both languages and both units, against what happened."""

import re
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from searoom import load
from searoom.cli import wording
from searoom.core.language import speaking
from searoom.core.physical import PhysicalFault
from searoom.core.scenario.events import ScenarioEvent, ScenarioFault
from searoom.editions.adapt import adapt
from searoom.files import shipped
from searoom.games.amiraux.events import GameEvent
from searoom.games.amiraux.faults import GameFault
from searoom.play.captains import play_game
from searoom.play.resolve import resolve
from tests.conformance.games import with_house_rules
from tests.conformance.scenarios import with_scenario_rules
from tests.editions.random_editions import random_edition
from tests.sentences.amiraux import rarities
from tests.sentences.amiraux.checker import AmirauxChecker
from tests.sentences.reading import Said

NAMES = shipped.names("amiraux/")
BOARDS = list(filter(shipped.is_board, NAMES))


def dressed(name, seed):
    """With every scenario rule, other rulings, and no two ships of one name."""
    random = Random(seed)
    state = with_house_rules(with_scenario_rules(load(name), random), random).state
    return replace(state, ships=tuple(replace(s, name=s.name and f"Wasp {s.id}") for s in state.ships))


def test_every_kind_of_event_and_fault_is_met_and_true():
    checker = AmirauxChecker()
    for name in NAMES:
        if "/figures/" in name:
            checker.position(load(name))
    rarities.meet(checker)
    checker.play(load("amiraux/two-fleets").state, 1)
    checker.play(dressed("amiraux/two-fleets", 1), 1)
    checker.assert_all_met(GameEvent, GameFault, PhysicalFault, ScenarioEvent, ScenarioFault)


def test_the_command_heads_each_step_with_its_order_as_it_was_given():
    match, checker = play_game(load("amiraux/two-fleets"), 1, "easy"), AmirauxChecker()
    record = match.record()
    for language in ("en", "fr"):
        with speaking(language):
            lines = wording.resolution(record, resolve(record))
            headings = [found[1] for line in lines if (found := re.match(r"\d+\. (.*)", line))]
        for heading, (before, after) in zip(headings, pairwise(match.moments), strict=True):
            said = Said(heading, language, tuple(checker.lexicon(before.state, language)))
            checker.button(said, before.state, after.step.order)


@pytest.mark.slow
@pytest.mark.parametrize("name", BOARDS)
def test_whole_games_on_every_board(name):
    checker, board = AmirauxChecker(), load(name)
    checker.play(board.state, name, skill="good", wild=0.05)
    checker.play(adapt(board, random_edition("amiraux", name), shipped=True).scenario.state, name)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_whole_games_with_every_scenario_rule(seed):
    board = ("amiraux/two-fleets", "amiraux/three-fleets")[seed % 2]
    AmirauxChecker().play(dressed(board, seed), seed, skill="good", wild=0.1)
