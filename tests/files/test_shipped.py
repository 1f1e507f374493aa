import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from searoom.files import shipped
from searoom.files.links import pack, unpack
from searoom.files.reading import load
from searoom.files.schema import schema_text
from searoom.files.writing import dumps
from searoom.play.resolve import check, resolve, set_up_problems
from tests.files.samples import AMIRAUX, GALLEYS, changed

SCHEMA = Path(__file__).parents[2] / "docs" / "schema.json"
EARLIER = json.loads(Path(__file__).with_name("earlier-boards.json").read_text(encoding="ascii"))
"""Games played on shipped boards that have since been changed, and how each ended. Never regenerate them."""


@pytest.fixture(scope="module")
def editor():
    return jsonschema.Draft202012Validator(json.loads(SCHEMA.read_text(encoding="utf-8")))


@pytest.mark.parametrize("name", shipped.names())
def test_every_shipped_scenario_reads_is_legal_and_comes_back_the_same(name, editor):
    scenario = load(name)
    assert scenario.game.key == name.split("/")[0]
    assert scenario.name
    # A figure may open on a step that is not allowed, to show why.
    assert (set_up_problems(scenario) if "/figures/" in name else check(scenario)) == []
    assert unpack(pack(scenario)) == scenario
    editor.validate(yaml.safe_load(dumps(scenario)))


def test_the_promised_boards_are_shipped_and_come_first():
    names = shipped.names()
    assert {"amiraux/two-fleets", "amiraux/three-fleets", "amiraux/four-fleets", "galleys/open-sea"} <= set(
        names
    )
    assert names == sorted(names, key=lambda name: name.count("/"))


def test_the_published_schema_is_current():
    assert SCHEMA.read_text(encoding="utf-8") == schema_text(), "Run: searoom schema > docs/schema.json"


@pytest.mark.parametrize("text", [AMIRAUX, GALLEYS])
def test_the_schema_takes_a_clean_file_and_flags_a_slip(text, editor):
    editor.validate(yaml.safe_load(text))
    for clean, slip in (("heading", "haeding"), ("type: ", "type: x"), ("house_rules: {", "house_rules: {x")):
        assert not editor.is_valid(yaml.safe_load(changed(text, clean, slip)))


@pytest.mark.parametrize("name", EARLIER)
def test_a_record_ends_as_it_did_though_its_shipped_board_has_changed(name):
    then, today = EARLIER[name], load(name)
    record = unpack(then["link"])
    assert record.name == today.name
    assert (record.state.ships, record.state.fleets) != (today.state.ships, today.state.fleets)
    now = resolve(record)
    assert now.problems == ()
    assert now.outcome == (tuple(then["winners"]), then["rule"], tuple(then["scores"]))
