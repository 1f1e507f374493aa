"""Deleting, bringing back and backing up, through a panel that only lists what is stored."""

import json
from functools import partial
from pathlib import Path

import pytest

from searoom.core.refusal import Refusal
from searoom.markup.tags import tag
from searoom.widgets.keeping import MOST_IN_BIN, discard, kept_here, recently_deleted
from searoom.widgets.toolkit.controls import button
from searoom.widgets.toolkit.panel import Panel
from tests.widgets.reader import Reader


class Shelf(Panel):
    remembers = ("board/", "tournament/desk")

    def __init__(self):
        super().__init__({})

    def html(self, model):
        return tag(
            "div",
            *(button(text, partial(self.delete, key=key)) for key, text in model.items()),
            button("Fail", self.fail),
            recently_deleted(self.browser, "", self.stored),
            kept_here(self.browser),
        )

    def opened(self, model, visit):
        return {key: text for key, text in visit.stored.items() if text and key.startswith(self.remembers)}

    def stored(self, model, key, text):
        return {k: v for k, v in (model | {key: text}).items() if v is not None}

    def delete(self, model, key):
        discard(self.browser, key, model[key])
        return self.stored(model, key, None)

    def fail(self, model):
        discard(self.browser, "board/1/a", "Reef")
        raise Refusal("No.")


def live(reader):
    return {key: text for key, text in reader.stored.items() if text and not key.startswith("bin/")}


def backup_of(stored):
    reader = Reader(Shelf(), stored=stored)
    reader.press("Download a backup")
    return reader.downloads["searoom-backup.json"]


def test_two_deleted_things_both_come_back_after_a_reload():
    boards = {"board/1/a": "Reef", "board/1/b": "<b>Strait"}
    reader = Reader(Shelf(), stored=boards)
    reader.press("Reef")
    reader.press("<b>Strait")
    assert live(reader) == {} and "“Reef”" in reader.told[0] and "<b>" not in reader.html
    reader = Reader(Shelf(), stored=reader.stored)
    reader.press("Bring back “Reef”")
    reader.press("Bring back “<b>Strait”")
    assert live(reader) == reader.panel.model == boards
    assert "Recently deleted" not in reader.text


def test_bringing_back_never_overwrites():
    reader = Reader(Shelf(), stored={"board/1/a": "Reef", "tournament/desk": "Monday"})
    reader.press("Reef")
    reader.press("Monday")
    reader = Reader(Shelf(), stored=reader.stored | {"board/1/a": "Shoal", "tournament/desk": "Friday"})
    reader.press("Bring back “Reef”")
    reader.press("Bring back “Monday”")
    assert sorted(live(reader).values()) == ["Monday", "Reef", "Shoal"]
    reader.press("Bring back “What was here")
    assert reader.stored["tournament/desk"] == "Friday"


def test_a_refused_step_deletes_nothing():
    reader = Reader(Shelf(), stored={"board/1/a": "Reef"})
    reader.press("Fail")
    assert reader.stored == {"board/1/a": "Reef"} and "Recently deleted" not in reader.text


def test_the_bin_drops_its_oldest_and_can_be_emptied():
    reader = Reader(Shelf(), stored={f"board/1/{n}": f"Board {n}." for n in range(MOST_IN_BIN + 1)})
    for n in range(MOST_IN_BIN + 1):
        (control,) = reader.controls("delete", key=f"board/1/{n}")
        reader.send(kind="act", control=control, value=None, now=n * 1000)
    assert "Board 0." not in reader.text and "Board 1." in reader.text
    reader.press(f"Delete all {MOST_IN_BIN} for good")
    assert not any(reader.stored.values())


def test_a_backup_holds_every_page_s_work_and_restores_elsewhere():
    stored = {"board/1/a": "Récif \ud83d", "game/g": "A game", "house/galleys": "Rules"}
    backup = backup_of(stored)
    assert json.loads(backup) == {"format": 1, "kind": "backup", "stored": stored}
    reader = Reader(Shelf())
    reader.act("restore_backup", "b.json", upload=backup)
    assert reader.stored == stored and "Récif" in reader.text


def test_a_backup_of_format_1_opens_for_ever_with_its_bin():
    reader = Reader(Shelf())
    reader.act("restore_backup", "b.json", upload=Path(__file__).with_name("backup-1.json").read_bytes())
    reader = Reader(Shelf(), stored=reader.stored)
    reader.press("Bring back “Strait”")
    assert live(reader) == {"board/1/a": "Récif", "board/1/b": "Strait", "tournament/desk": "Monday"}


def test_restoring_merges_and_loses_nothing_however_often():
    one, three = (json.dumps({"format": 1, "stars": stars}) for stars in (1, 3))
    backup = backup_of({"board/1/a": "Old", "tournament/desk": "Monday", "lesson/a": one, "lesson/b": three})
    here = {"board/1/a": "New", "tournament/desk": "Friday", "lesson/a": three, "lesson/b": one}
    reader = Reader(Shelf(), stored=here)
    for _ in range(2):
        reader.act("restore_backup", "b.json", upload=backup)
        assert sorted(live(reader).values()) == ["Friday", "New", "Old", three, three]
    reader.press("Bring back “The copy from your backup”")
    assert reader.stored["tournament/desk"] == "Monday"


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"\xff\x00", "not a Searoom backup"),
        (b"[" * 100_000, "not a Searoom backup"),
        (b'{"format": 1, "kind": "backup", "stored": {"a": 1}}', "not a Searoom backup"),
        (b'{"format": 2, "kind": "backup"}', "newer Searoom"),
    ],
    ids=["bytes", "deep", "not text", "newer"],
)
def test_a_bad_backup_is_refused(content, said):
    reader = Reader(Shelf())
    reader.act("restore_backup", "b.json", upload=content)
    assert said in reader.refusal and reader.stored == {}


def test_the_promise_says_where_it_will_not_hold(monkeypatch):
    assert "seven days" in Reader(Shelf()).text
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.example/")
    assert "this visit only" in Reader(Shelf()).text
