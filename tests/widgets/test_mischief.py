from random import Random

import pytest

from tests.widgets.mischief import try_reloading, try_sent, try_stored, try_teams
from tests.widgets.reader import Reader
from tests.widgets.ways_in import KEEPERS, WAYS_IN


@pytest.mark.parametrize("name", KEEPERS)
def test_damaged_storage_and_messages_are_never_a_fault(name):
    random = Random(1)
    for _ in range(6):
        try_stored(name, random)
    try_sent(Reader(KEEPERS[name].make()), random)


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(WAYS_IN.keys() - KEEPERS.keys()))
def test_what_random_use_leaves_opens_again(name):
    try_reloading(name, Random(1), 1)


@pytest.mark.parametrize("sent", [None, [], "act", {"kind": "tick", "now": None}, {"now": float("nan")}])
def test_a_message_of_the_wrong_shape_changes_nothing(sent):
    desk = KEEPERS["tournament"].make()
    before = desk.model
    assert "fault" not in desk.reply(sent)[0]
    assert (desk.model, desk.browser.now) == (before, 0)


def test_a_damaged_list_of_teams_is_refused_or_usable():
    random = Random(1)
    assert 20 < sum(try_teams(random) for _ in range(300)) < 300
