from random import Random

import pytest

from tests.widgets.mischief import KEEPERS, try_sent, try_stored, try_teams


@pytest.mark.parametrize("name", KEEPERS)
def test_damaged_storage_and_messages_are_never_a_fault(name):
    random = Random(1)
    for _ in range(6):
        try_stored(name, random)
    try_sent(KEEPERS[name], random)


@pytest.mark.parametrize("sent", [None, [], "act", {"kind": "tick", "now": None}, {"now": float("nan")}])
def test_a_message_of_the_wrong_shape_changes_nothing(sent):
    desk = KEEPERS["tournament"]()
    before = desk.model
    assert "fault" not in desk.reply(sent)[0]
    assert (desk.model, desk.browser.now) == (before, 0)


def test_a_damaged_list_of_teams_is_refused_or_usable():
    random = Random(1)
    assert 20 < sum(try_teams(random) for _ in range(300)) < 300
