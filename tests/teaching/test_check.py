"""The check's page, its code, and the invitation that leads to it."""

from itertools import combinations
from random import Random

import pytest

from searoom.core.refusal import Refusal
from searoom.files.address import app_link
from searoom.files.reading import loads
from searoom.lessons.invitation import Invitation, read_invitation
from searoom.lessons.readiness import Readiness, pitfalls, read_result
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.teach.check import Check
from tests.widgets import mischief
from tests.widgets.reader import Reader

SIX = {"standing-still", "turning-too-far", "narrow-arcs", "through-a-friend", "bow-first", "no-talking"}
EDITION = loads("game: amiraux\nkind: edition\nname: Fast ships\nhouse_rules: {arc: 25}\n")
INVITATION = Invitation("amiraux", "amiraux", "Coupe <d'été> & co", "Samedi, 10 h", "Salle #2", EDITION)


def answer(reader, orders):
    for order in orders:
        reader.render = reader.panel.put(lambda order=order: reader.panel.model.drafting(order))["render"]
        reader.act("order")


def solve(reader):
    """Gives the name of each task that came."""
    names = []
    while isinstance(attempt := reader.panel.model, Attempt):
        assert attempt.tested and not any(word in reader.text for word in ("Hint", "Show me", "Start again"))
        names.append(attempt.name.partition("/")[2])
        answer(reader, attempt.lesson.solution)
        reader.act("onward")
    return names


def begun(game="amiraux", leads=False, stored=None):
    reader = Reader(Check(), game, stored)
    reader.act("begin", leads=leads)
    return reader


def reloaded(reader):
    return Reader(Check(), reader.fragment, {key: text for key, text in reader.stored.items() if text})


def reach(reader, name):
    while (attempt := reader.panel.model).name != name:
        answer(reader, attempt.lesson.solution)
        reader.act("onward")
    return attempt


def code_on(reader):
    return read_result(reader.html.partition('class="check-code"')[2].partition(">")[2][:9])


@pytest.mark.parametrize(("leads", "more"), [(False, set()), (True, {"power", "hoarding"})])
def test_a_captain_gets_the_six_mistakes_and_an_admiral_the_powers_too(leads, more):
    reader = begun(leads=leads)
    assert sorted(solve(reader)) == sorted(SIX | more)
    assert ("Ready as an admiral" if leads else "Ready as a captain") in reader.text
    assert code_on(reader)[:3] == ("amiraux", leads, ()) and "on trust" in reader.text
    assert not [key for key in reader.stored if key.startswith("lesson/") and reader.stored[key]]


def test_a_miss_leads_to_its_lesson_and_comes_round_again_through_any_reload():
    reader = begun("galleys", leads=True)
    first = reach(reader, "galleys/board")
    assert "Take the enemy as a prize" in reader.text and "board it" not in reader.text
    answer(reader, first.lesson.mistake[:1])
    reader = reloaded(reader)
    assert reader.panel.model.scenario == first.scenario and len(reader.panel.model.script.given) == 1
    answer(reader, first.lesson.mistake[1:])
    reader = reloaded(reader)
    assert "You rammed, but did not board" in reader.text and "Try again" not in reader.text
    reader.press("Go to its lesson")
    reader = reloaded(reader)
    lesson = reader.panel.model
    assert (lesson.name, lesson.tested) == ("galleys/board", False) and "Show me" in reader.text
    assert "First row into it" in reader.text
    answer(reader, lesson.lesson.solution)
    reader.press("Back to the check")
    assert reach(reader, "galleys/board").scenario.state != first.scenario.state
    assert solve(reader) == ["board"]
    reader.fill("Your name", "  Zoé  & <b>")
    reader = reloaded(reader)
    assert [each.lesson for each in code_on(reader).missed] == ["galleys/board"]
    link = reader.html.partition('class="link-box"><input type="text" value="')[2].partition('"')[0]
    sent = Reader(Check(), link.replace("&amp;", "&").partition("#")[2])
    assert "Zoé & <b>" in sent.text and code_on(sent) == code_on(reader)


def test_back_pauses_it_and_a_new_check_is_drawn_afresh():
    reader = begun()
    first = reader.panel.model.scenario
    reader.back()
    reader.press("Go on with the check")
    assert reader.panel.model.scenario == first
    reader.press("‹ Pause")
    reader.act("begin", leads=False)
    assert reader.panel.model.scenario != first


def test_an_invitation_brings_its_edition_to_the_check_and_is_remembered():
    assert read_invitation(INVITATION.fragment) == INVITATION
    reader = Reader(Check(), INVITATION.fragment)
    assert all(words in reader.text for words in (*INVITATION[2:5], "Fast ships"))
    assert not reader.controls("begin")
    reader.press("Accept the invitation")
    assert 'href="learn.ipynb#amiraux"' in reader.html
    reader.fragment = ""
    reader = reloaded(reader)
    assert INVITATION.event in reader.text
    reader.act("begin", leads=False)
    assert reader.panel.model.scenario.state.rules.arc == 25

    reader.fragment = INVITATION._replace(edition=None).fragment
    reader = reloaded(reader)
    reader.press("Accept the invitation")
    assert "under other rules" in reader.text and not reader.controls("go_on")
    reader.act("begin", leads=False)
    assert reader.panel.model.scenario.state.rules.arc == 15
    assert any(key.startswith("edition/") and text for key, text in reader.stored.items())


def test_an_invitation_that_is_cut_short_is_refused():
    whole = INVITATION.fragment
    for end in range(6, whole.index("course=") + 7, 7):
        with pytest.raises(Refusal, match=r"cut short|holds no"):
            read_invitation(whole[:end])


def test_every_result_comes_back_from_its_code_and_from_its_link():
    for game, leads in (("amiraux", False), ("amiraux", True), ("galleys", True)):
        asked = pitfalls(game, leads)
        for missed in (each for count in range(len(asked) + 1) for each in combinations(asked, count)):
            result = Readiness(game, leads, missed, 37 * len(missed) % 256)
            assert read_result(result.code) == result
    named = result._replace(name="Zoé d'Arc & 100%")
    for app in ("https://club.example/fr/index.html", "https://mybinder.org/v2/gh/a/b/main"):
        assert read_result(f"Done! {app_link(app, 'check', named.fragment)} See you.") == named


def test_a_code_is_read_as_people_type_it_and_any_one_slip_is_caught():
    result = Readiness("amiraux", False, pitfalls("amiraux", False)[2:3], 0)
    # Worked from the layout: a mark of 0, and the third pitfall's bit, then the checksum.
    assert result.code.startswith(("A000-G", "A000-H"))
    assert read_result(" " + result.code.lower().replace("0", "o").replace("-", " ")) == result
    code = result.code.replace("-", "")
    for place in range(8):
        for letter in set("0123456789ABCDEFGHJKMNPQRSTVWXYZ") - {code[place]}:
            with pytest.raises(Refusal):
                read_result(code[:place] + letter + code[place + 1 :])


@pytest.mark.parametrize("course", ["", "+", "%0A"])
def test_an_invitation_with_a_blank_course_is_damaged(course):
    with pytest.raises(Refusal, match="cut short"):
        read_invitation(f"game=galleys&course={course}")


def test_damaged_codes_and_invitations_are_refused_or_read_true():
    for seed in range(300):
        mischief.try_code(Random(seed))
        mischief.try_invitation(Random(seed))
