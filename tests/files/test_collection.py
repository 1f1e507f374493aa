import json
import subprocess
import sys
from pathlib import Path
from random import Random

import jsonschema
import pytest
import yaml

from searoom import check
from searoom.cli.publishing import serve
from searoom.cli.refereeing import check as check_file
from searoom.files.collection import MOST_ITEMS, Collection, Item
from searoom.files.collection_reading import read_collection
from searoom.files.published import published_collections, published_editions
from searoom.files.reading import Unreadable, loads
from searoom.files.schema import schema_text
from searoom.lessons.script import lesson_problems
from searoom.publish.server import standalone
from tests.files.fuzzing import damaged

EXAMPLE = Path(__file__).parents[2] / "examples" / "collection.yaml"
TEXT = EXAMPLE.read_text(encoding="utf-8")
NAMES = ["Cape Ecnomus", "The wings close", "The consul's marines", "How the wedge held"]
HEAD = "kind: collection\nname: Ours\nitems:\n"
EDITION = "  - {game: galleys, kind: edition, name: Regatta, house_rules: {turns: 7}}\n"


def try_collection(random):
    """For the fuzzer too. Whatever is read must read the same once it is written."""
    try:
        collection, _ = read_collection(damaged(TEXT, random).encode(), "file")
    except Unreadable as refusal:
        assert refusal.problems
        return
    assert read_collection(collection.file, "file") == (collection, ())


def test_the_example_is_sound_and_is_written_as_it_was_read():
    collection, left_out = read_collection(TEXT, "file")
    assert [item.name for item in collection.items] == NAMES and not left_out
    assert [item.role for item in collection.items] == ["board", "puzzle", "puzzle", "report"]
    assert not any(check(item.scenario) for item in collection.items)
    assert not any(lesson_problems(item.scenario) for item in collection.those("puzzle"))
    assert collection.file == TEXT
    schema = jsonschema.Draft202012Validator(json.loads(schema_text()))
    assert schema.is_valid(yaml.safe_load(TEXT))
    assert not schema.is_valid(yaml.safe_load(TEXT.replace("type: biremis", "tipe: biremis")))


@pytest.mark.parametrize(
    "slip", ["orders: many", "orders: [1", "orders: 1\n      orders: 2", "orders: 1\n\thint: x"]
)
def test_a_damaged_item_is_named_with_its_line_and_the_rest_are_kept(slip):
    collection, (said,) = read_collection(TEXT.replace("orders: 1", slip, 1), "file")
    assert [item.name for item in collection.items] == [NAMES[0], *NAMES[2:]]
    line = TEXT[: TEXT.index("orders: 1")].count("\n") + 1 + slip.count("\n")
    assert said.startswith(f"Item 2, “The wings close”, is left out. Line {line}:")


def test_one_edition_for_each_game_and_no_collection_within():
    collection, said = read_collection(f"{HEAD}{EDITION * 2}  - {{kind: collection}}\n  - words\n", "file")
    assert len(collection.items) == 1
    assert "one edition" in said[0] and "cannot hold another" in said[1] and "not a scenario" in said[2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEAD + EDITION * (MOST_ITEMS + 1), "at most 50 items"),
        (HEAD + "  - [\n" * (MOST_ITEMS + 1), "at most 50 items"),
        (HEAD + "#" * 1_000_000, "1 MB"),
        ("kind: collection\n", "name"),
        ("format: 2\n" + HEAD, "Update Searoom"),
        ("game: galleys\n", "not a collection"),
    ],
    ids=range(6),
)
def test_what_is_refused_whole(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_collection(text, "file")


def test_where_a_board_is_wanted_it_says_where_to_go():
    with pytest.raises(Unreadable, match="Collections page"):
        loads(TEXT)


def test_puzzles_of_one_name_have_stars_of_their_own():
    puzzle = read_collection(TEXT, "file").collection.items[1]
    assert len(Collection(name="Ours", items=(puzzle, Item.of(puzzle.scenario))).puzzles) == 2


@pytest.mark.parametrize("saved", ["L'e\u0301te\u0301 2", "L’été\xa02", "l'ÉTÉ \uff12"])
def test_a_name_that_is_saved_another_way_keeps_its_collection_and_its_stars(saved):
    def puzzles(name):
        text = TEXT.replace("The Punic Wars evening", name).replace("The wings close", name)
        return list(read_collection(text, "file").collection.puzzles)

    assert puzzles(saved) == puzzles("L'été 2") != puzzles("L'été 3")


def test_random_damage():
    for seed in range(15):
        try_collection(Random(seed))


def test_serve_gives_its_kernels_the_collection_and_its_edition(tmp_path, monkeypatch, capsys):
    (file := tmp_path / "ours.yaml").write_text(f"{HEAD}{EDITION}  - {{name: Torn}}\n")
    seen = []
    monkeypatch.setattr(
        standalone, "serve", lambda *_, **__: seen.append((published_collections(), published_editions()))
    )
    serve(collection=[file, EXAMPLE])
    ((collections, editions),) = seen
    assert [each.name for each in collections.values()] == ["Ours", "The Punic Wars evening"]
    assert editions["galleys"].name == "Regatta" and "“Torn”, is left out" in capsys.readouterr().err
    assert not published_collections()


def test_an_edition_too_long_for_the_environment_reaches_a_kernel(tmp_path, monkeypatch):
    rulings = "".join(f"  A{i // 9 + 1}.{i % 9 + 1}: {'Très long. ' * 180}\n" for i in range(90))
    (file := tmp_path / "long.yaml").write_text(f"game: amiraux\nkind: edition\nrulings:\n{rulings}", "utf-8")
    count = "from searoom.files.published import *; print(len(published_editions()['amiraux'].terms.rulings))"
    seen = []
    monkeypatch.setattr(
        standalone,
        "serve",
        lambda *_, **__: seen.append(subprocess.check_output([sys.executable, "-c", count])),
    )
    serve(edition=[str(file)])
    assert [int(printed) for printed in seen] == [90]


def test_check_names_the_item_whose_answer_is_wrong(tmp_path, capsys):
    check_file(str(EXAMPLE))
    (file := tmp_path / "ours.yaml").write_text(
        TEXT.replace("c2, distance: 8", "c2, distance: 2", 1), "utf-8"
    )
    with pytest.raises(SystemExit, match="1"):
        check_file(str(file))
    sound, faulty = capsys.readouterr().out.splitlines()
    assert "is sound" in sound and faulty.startswith("The wings close: ")
