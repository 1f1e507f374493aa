"""Deleting, bringing back and backing up, through a panel that only lists what is stored."""

import json
from functools import partial
from pathlib import Path

import pytest

from searoom.core.refusal import Refusal
from searoom.markup.tags import tag
from searoom.widgets.builder.page import Builder
from searoom.widgets.play.page import Play
from searoom.widgets.toolkit.controls import button
from searoom.widgets.toolkit.panel import Panel
from searoom.widgets.toolkit.storage.backup import backup_controls
from searoom.widgets.toolkit.storage.bin import recently_deleted, unreadable
from searoom.widgets.toolkit.storage.store import MOST_IN_BIN, Caption, Store, Stored
from tests.widgets.reader import Reader


class Words:
    loads = dumps = str


class Note(Stored):
    migrations = (lambda old: {"words": old["word"]},)
    words: str


MANY = Store("many/", Words, Caption, many=True)
ONE = Store("one/", Words, Caption)
NOTES = Store("note/", Note, lambda note: Caption("A note", note.words))


class Lister(Panel):
    stores = (MANY, ONE, NOTES)

    def __init__(self):
        super().__init__(None)

    def html(self, model):
        values = ((store, *item) for store in self.stores for item in store.all(self.browser).items())
        return tag(
            "div",
            *(button(str(value), partial(self.delete, store=store, id=id)) for store, id, value in values),
            button("Fail", self.fail),
            *(button(f"Write {words}", partial(self.write, words=words)) for words in ("east", "west")),
            unreadable(self.browser, NOTES),
            recently_deleted(self.browser, *self.stores),
            backup_controls(self.browser),
        )

    def delete(self, model, store, id):
        store.delete(self.browser, id)

    def write(self, model, words):
        NOTES.put(self.browser, "a", Note(words=words))

    def fail(self, model):
        MANY.delete(self.browser, "a")
        raise Refusal("No.")


def live(reader):
    return {key: text for key, text in reader.stored.items() if text and not key.startswith("bin/")}


def backup_of(stored):
    reader = Reader(Lister(), stored=stored)
    reader.press("Download a backup")
    return reader.downloads["searoom-backup.json"]


def test_two_deleted_things_both_come_back_after_a_reload():
    boards = {"many/a": "Reef", "many/b": "<b>Strait"}
    reader = Reader(Lister(), stored=boards)
    reader.press("Reef")
    reader.press("<b>Strait")
    assert live(reader) == {} and "“Reef”" in reader.told[0] and "<b>" not in reader.html
    reader = Reader(Lister(), stored=reader.stored)
    reader.press("Bring back “Reef”")
    reader.press("Bring back “<b>Strait”")
    assert live(reader) == boards
    assert "Recently deleted" not in reader.text


def test_bringing_back_never_overwrites():
    reader = Reader(Lister(), stored={"many/a": "Reef", "one/desk": "Monday"})
    reader.press("Reef")
    reader.press("Monday")
    reader = Reader(Lister(), stored=reader.stored | {"many/a": "Shoal", "one/desk": "Friday"})
    reader.press("Bring back “Reef”")
    reader.press("Bring back “Monday”")
    assert sorted(live(reader).values()) == ["Monday", "Reef", "Shoal"]
    reader.press("Bring back “What was here")
    assert reader.stored["one/desk"] == "Friday"


def test_a_refused_step_deletes_nothing():
    reader = Reader(Lister(), stored={"many/a": "Reef"})
    reader.press("Fail")
    assert reader.stored == {"many/a": "Reef"} and "Recently deleted" not in reader.text


def test_the_bin_drops_its_oldest_and_can_be_emptied():
    reader = Reader(Lister(), stored={f"many/{n}": f"Board {n}." for n in range(MOST_IN_BIN + 1)})
    for n in range(MOST_IN_BIN + 1):
        (control,) = reader.controls("delete", id=str(n))
        reader.send(kind="act", control=control, value=None, now=n * 1000)
    assert "Board 0." not in reader.text and "Board 1." in reader.text
    reader.press(f"Delete all {MOST_IN_BIN} for good")
    assert not any(reader.stored.values())


def test_a_backup_holds_every_page_s_work_and_restores_elsewhere():
    stored = {"many/a": "Récif \ud83d", "game/g": "A game", "house/galleys": "Rules"}
    backup = backup_of(stored)
    assert json.loads(backup) == {"format": 1, "kind": "backup", "stored": stored}
    reader = Reader(Lister())
    reader.act("restore_backup", "b.json", upload=backup)
    assert reader.stored == stored and "Récif" in reader.text


def test_a_backup_of_format_1_opens_for_ever_with_its_bin():
    reader = Reader(Lister())
    reader.act("restore_backup", "b.json", upload=Path(__file__).with_name("backup-1.json").read_bytes())
    reader = Reader(Builder(), stored=reader.stored)
    reader.press("Bring back “Strait”")
    assert live(reader) == {"board/1/a": "Récif", "board/1/b": "Strait", "tournament/desk": "Monday"}


def test_restoring_merges_and_loses_nothing_however_often():
    one, three = (json.dumps({"format": 1, "stars": stars}) for stars in (1, 3))
    backup = backup_of({"many/a": "Old", "one/desk": "Monday", "lesson/a": one, "lesson/b": three})
    here = {"many/a": "New", "one/desk": "Friday", "lesson/a": three, "lesson/b": one}
    reader = Reader(Lister(), stored=here)
    for _ in range(2):
        reader.act("restore_backup", "b.json", upload=backup)
        assert sorted(live(reader).values()) == ["Friday", "New", "Old", three, three]
    reader.press("Bring back “The copy from your backup”")
    assert reader.stored["one/desk"] == "Monday"


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"\xff\x00", "not a Searoom backup"),
        (b"[" * 100_000, "not a Searoom backup"),
        (b'{"format": 1, "kind": "backup", "stored": {"a": 1}}', "damaged"),
        (b'{"format": 2, "kind": "backup"}', "newer Searoom"),
    ],
    ids=["bytes", "deep", "not text", "newer"],
)
def test_a_bad_backup_is_refused(content, said):
    reader = Reader(Lister())
    reader.act("restore_backup", "b.json", upload=content)
    assert said in reader.refusal and reader.stored == {}


def test_the_promise_says_where_it_will_not_hold(monkeypatch):
    reader = Reader(Lister())
    assert "seven days" not in reader.text and "Restore a backup" in reader.text
    reader = Reader(Lister(), stored={NOTES.key("a"): Note(words="east").dumps()})
    assert "seven days" in reader.text
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.example/")
    assert "this visit only" in Reader(Lister()).text


def test_an_earlier_format_is_migrated_and_written_as_the_latest():
    reader = Reader(Lister(), stored={"note/a": '{"format": 1, "word": "north"}'})
    assert NOTES.get(reader.panel.browser, "a") == Note(words="north")
    reader.press("Write east")
    assert reader.stored == {"note/a": '{"format": 2, "words": "east"}'}


@pytest.mark.parametrize(
    ("text", "cause"), [('{"format": 3}', "newer Searoom"), ('{"format": 1}', "damaged")]
)
def test_what_cannot_be_read_is_reported_and_goes_to_the_bin_before_it_is_replaced(text, cause):
    reader = Reader(Lister(), stored={"note/a": text})
    reader.press("Download it")
    assert cause in reader.text and reader.downloads == {"note-a.txt": text.encode()}
    reader.press("Write east")
    assert "Recently deleted" in reader.told[0]
    reader.press("Bring back")
    assert reader.stored["note/a"] == text


def test_a_tab_that_writes_second_finds_its_version_in_the_bin():
    first, second = Reader(Lister()), Reader(Lister())
    second.stored = first.stored
    first.press("Write east")
    second.press("Write west")
    assert "east" in first.stored["note/a"] and "another tab" in second.told[0]
    second.press("Bring back")
    assert "west" in first.stored["note/a"]


def test_deleted_things_of_one_name_are_told_apart():
    reader = Reader(Lister())
    for words in ("east", "west"):
        reader.press(f"Write {words}")
        reader.act("delete", id="a")
    assert "A note east" in reader.text.replace(" (2)", "") and "west Bring back" in reader.text
    assert "A note (2)" in reader.text


def test_a_backup_given_to_open_a_file_is_restored():
    reader = Reader(Play())
    reader.act("open_file", "b.json", upload=backup_of({"many/a": "Reef"}))
    assert reader.stored == {"many/a": "Reef"} and "restored from the backup" in reader.told[0]
