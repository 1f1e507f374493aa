from dataclasses import replace
from random import Random

import pytest

from searoom.core.dice import DiceError, NeedRoll
from searoom.core.events import Illegal
from searoom.files.problems import Unreadable
from searoom.files.reading import load, loads
from searoom.files.scenario import Step
from searoom.files.writing import dumps
from searoom.play.captains import play_game
from searoom.play.match import Match
from searoom.play.resolve import RuleBroken, resolve
from tests.files.duels import broadside, fire


def advanced(steps, seed=1):
    match = Match(load("galleys/open-sea"), seed)
    for _ in range(steps):
        match.apply(match.game.options(match.state)[0])
    return match


def test_the_seed_decides_the_dice():
    assert advanced(6).record() == advanced(6).record() != advanced(6, seed=2).record()


def test_an_order_given_again_after_undo_rolls_the_same():
    match = advanced(1, seed=None)
    first = match.moments[1]
    match.undo()
    match.apply(first.step.order)
    assert match.moments[1:] == [first]


def test_real_dice_are_recorded_and_the_wrong_number_changes_nothing():
    match = advanced(0)
    (roll_off,) = match.game.options(match.state)
    with pytest.raises(NeedRoll):
        match.apply(roll_off, [6, 6])
    with pytest.raises(DiceError, match="Too many"):
        match.apply(roll_off, [6, 6, 1, 1, 1])
    assert (match.at, match.log) == (0, [])
    match.apply(roll_off, [6, 6, 1, 1])
    assert match.record().steps == (Step(roll_off, (6, 6, 1, 1)),)


def test_going_back_shortens_the_log_and_the_record_until_a_new_order_forgets_the_rest():
    match = advanced(6)
    match.go_to(2)
    assert (match.log, match.record()) == (advanced(2).log, advanced(2).record())
    assert match.can_undo and match.can_redo
    match.go_to(99)
    assert match.at == 6
    match.go_to(-1)
    assert not match.can_undo
    match.apply(match.game.options(match.state)[0])
    assert (len(match.moments), match.can_redo) == (2, False)


def test_a_match_from_a_position_starts_after_its_steps():
    match = Match(loads(broadside(fire("[3, 5, 6]"))))
    assert (match.at, match.state.ships[1].strength, match.record().steps) == (0, 11, ())


def test_a_record_that_starts_from_a_position_is_not_judged_as_a_set_up():
    match = Match(loads(broadside()), 1)
    for _ in range(5):
        match.apply(match.game.options(match.state)[0])
    result = resolve(loads(dumps(match.record())))
    assert (result.problems, result.state) == ((), match.state)


def test_a_record_out_of_order_is_refused_at_its_step():
    record = advanced(6).record()
    with pytest.raises(RuleBroken) as broken:
        Match(replace(record, steps=(record.steps[0], *record.steps)))
    assert broken.value.problems[0].step == 2


@pytest.mark.parametrize("board", ["amiraux/three-fleets", "galleys/pirates-lair"])
def test_each_option_is_a_step_that_reads_back_as_its_order(board):
    match, random = Match(load(board), 1), Random(1)
    while match.at < 60 and not match.outcome:
        step, order = random.choice(list(zip(match.options, match.game.options(match.state), strict=True)))
        match.apply(step)
        assert match.moments[-1].step.order == order


def test_a_step_brings_its_own_dice_and_a_bad_one_is_refused_in_words():
    match = advanced(0)
    with pytest.raises(Unreadable, match="No ship has the id 'nobody'"):
        match.apply({"move": "nobody", "distance": 3})
    with pytest.raises(Illegal) as refused:
        match.apply({"move": match.state.ships[0].id, "distance": 3})
    assert str(refused.value) == match.game.say(match.state, refused.value.faults[0])
    match.apply({**match.options[0], "dice": [6, 6, 1, 1]})
    assert [moment.step.dice for moment in match.moments[1:]] == [(6, 6, 1, 1)]


@pytest.mark.parametrize(("captains", "cause"), [("god", "no captain called 'god'"), (["good"], "2 fleets")])
def test_captains_who_cannot_play_are_refused_by_name(captains, cause):
    with pytest.raises(ValueError, match=cause):
        play_game(load("amiraux/two-fleets"), 1, captains)
