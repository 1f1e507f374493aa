import re
from dataclasses import replace

import pytest

from searoom.files.collection import Item
from searoom.files.collection_reading import read_collection
from searoom.files.links import deflate, pack
from searoom.files.published import publish
from searoom.files.reading import load
from searoom.widgets.builder.page import Builder
from searoom.widgets.classroom.page import Classroom
from searoom.widgets.collection.page import Collections
from searoom.widgets.learn.page import Learn
from searoom.widgets.play.page import Play
from searoom.widgets.teach.check import Check
from searoom.widgets.teach.page import Teach
from tests.files.test_collection import EDITION, HEAD, NAMES, TEXT
from tests.widgets.reader import Reader

CLUB = read_collection(TEXT, "file").collection


def offered(text, stored=None):
    return Reader(Collections(), f"s={deflate(text)}", stored)


def added(text=TEXT, stored=None):
    reader = offered(text, stored)
    reader.act("accept")
    return reader.stored


def solved(stored, name):
    reader = Reader(Learn(), stored=stored)
    reader.act("puzzle", name=name)
    reader.panel.put(lambda: reader.panel.model.drafting(reader.panel.model.lesson.solution[0]))
    reader.render += 1
    reader.act("order")
    return reader


def test_opening_shows_what_it_holds_and_stores_nothing_until_the_reader_says():
    reader = offered(TEXT.replace("orders: 1", "orders: [", 1))
    assert all(name in reader.text for name in NAMES) and "is left out" in reader.text
    reader.press("Not now")
    assert not reader.stored


def test_its_boards_are_in_play_and_build():
    play, build = Reader(Play(), stored=added()), Reader(Builder(), stored=added())
    play.press("Cape Ecnomus")
    assert "Keep the wedge together" in play.text and play.controls("play_on_phones")
    build.press("Cape Ecnomus")
    assert build.panel.scenario_now.name == "Cape Ecnomus"


def test_a_newer_copy_replaces_the_older_and_keeps_the_stars():
    reader = solved(added(), next(iter(CLUB.puzzles)))
    assert "Next: The consul's marines" in reader.text
    board, first, second, _ = CLUB.items
    newer = CLUB.revised(items=(second, Item.of(replace(first.scenario, notes="Reworded.")), board))
    stored = added(newer.file, reader.stored)
    learn = Reader(Learn(), CLUB.id, stored)
    assert "1 of 2 solved" in learn.text and "1 The consul's marines 2 The wings close ★ ★ ★" in learn.text
    assert sum(key.startswith("collection/") for key in stored) == 1
    assert "older than the one that you have" in offered(TEXT, stored).text


def test_it_is_made_from_the_readers_own_things_and_from_files_and_links():
    build = Reader(Builder("amiraux/skull-rock"))
    build.act("show_tab", tab="table")
    build.act("name", "<b>Ours</b>")
    reader = Reader(Collections(), stored=build.stored)
    reader.act("create", {"name": " "})
    assert reader.refusal == "Give the collection a name."
    reader.act("create", {"name": "Tuesdays"})
    reader.press("Add “<b>Ours")
    reader.act("add_file", "puzzle.yaml", upload=CLUB.items[1].file.encode())
    reader.act("add_link", {"link": f"https://example.org/play.html#s={pack(load('galleys/mylae'))}"})
    reader.act("swap", at=2)
    reader.act("rename", "Fridays")
    reader.act("download")
    made, left_out = read_collection(reader.downloads["fridays.yaml"], "file")
    assert [item.name for item in made.items] == ["<b>Ours</b>", "Cape Mylae", NAMES[1]] and not left_out
    assert "<b>Ours" not in reader.html
    reader.act("update", at=2, item=None)
    reader.press(f"Bring back “{NAMES[1]}")
    assert reader.controls("update", at=2)


@pytest.mark.parametrize("follow", [True, False])
def test_its_edition_is_followed_only_if_the_reader_agrees(follow):
    reader = offered(HEAD + EDITION)
    reader.act("set_follow", follow)
    reader.act("accept")
    assert ("edition-in-use/galleys" in reader.stored) == follow
    assert any(key.startswith("edition/") for key in reader.stored)


def test_a_published_one_is_every_readers_and_outranks_an_older_copy(tmp_path, monkeypatch):
    older = added()
    monkeypatch.setenv("SEAROOM_PUBLISHED", "")
    publish(tmp_path, collections=[CLUB.revised(items=CLUB.items[:2])])
    assert "Cape Ecnomus" in Reader(Play()).text
    assert "0 of 1 solved" in Reader(Learn(), CLUB.id, older).text
    assert not offered(TEXT).controls("accept")


def test_an_invitation_carries_the_course_to_one_who_lacks_it():
    organiser = Reader(Teach(), stored=added())
    organiser.fill("The course to take", CLUB.id)
    fragment = organiser.panel.invitation(organiser.panel.model).fragment
    assert f'href="learn.ipynb#{CLUB.id}"' in Reader(Check(), fragment, added()).html
    guest = Reader(Collections(), re.search('collection.ipynb#(.*?)"', Reader(Check(), fragment).html)[1])
    guest.act("accept")
    assert "0 of 2 solved" in Reader(Learn(), CLUB.id, guest.stored).text
    assert "Replace my copy" in offered(TEXT, guest.stored).text


def test_a_class_can_take_its_course():
    teacher = Reader(Classroom(), "class=galleys", added())
    teacher.press("Teach the puzzles of “The Punic Wars evening”")
    assert teacher.panel.lessons_now == tuple(NAMES[1:3])
