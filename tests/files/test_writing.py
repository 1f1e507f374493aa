import os
import re
from dataclasses import replace
from urllib.parse import quote

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from searoom.files.atomic import write_whole
from searoom.files.links import pack, unpack
from searoom.files.reading import Unreadable, load, loads
from searoom.files.writing import dumps, save
from tests.files.samples import AMIRAUX, GALLEYS, changed

AWKWARD = st.text(
    st.sampled_from("ab1. \n\t:#-'\"\\,[]{}&*!|>%~?é\u00a0\u2028\x85\x00😀"), max_size=12
) | st.text(st.integers(1, 0xD7FF).map(chr))


def test_a_file_is_written_for_people():
    lines = dumps(loads(AMIRAUX)).splitlines()
    assert lines[:4] == ["format: 1", "game: amiraux", "kind: position", "name: Île au Crâne"]
    assert "house_rules: {arc: 22.5, speed: {caravel: 12}}" in lines
    assert "  - {kind: island, name: Rock, outline: [[2, 2], [7, 2], [7, 6]]}" in lines
    assert "      - {id: r, type: caravel, at: [22.5, 10], heading: 30}" in lines
    assert "  - {move: r, distance: 7.5, turn: {middle: -30}}" in lines


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(AWKWARD, st.floats(0, 48))
@example("No", 1e-7)
@example("null", 0.1 + 0.2)
@example("11:00", 5e-324)
@example("A long briefing: one  that #wraps. " * 9 + "End.\n", 1)
@example("Two\n\nparagraphs: yes", 1)
def test_any_text_and_number_comes_back_exactly(text, x):
    scenario = loads(AMIRAUX)
    red, blue = scenario.state.ships
    state = replace(
        scenario.state,
        ships=(replace(red, pose=red.pose._replace(x=x)), blue),
        terrain=(replace(scenario.state.terrain[0], name=text.strip()),),
    )
    scenario = replace(scenario, state=state, name=text.strip(), notes=text)
    written = dumps(scenario)
    assert loads(written.encode()) == scenario
    elsewhere = yaml.safe_load(written)
    assert (elsewhere.get("notes", ""), elsewhere["fleets"][0]["ships"][0]["at"][0]) == (text, x)


@pytest.mark.parametrize("text", [AMIRAUX, GALLEYS])
def test_a_link_holds_the_whole_scenario(text):
    scenario = loads(text)
    packed = pack(scenario)
    assert re.fullmatch(r"1\.[A-Za-z0-9_-]+", packed)
    assert unpack(packed) == scenario
    assert unpack(f" https://example.org/v1.2/build.ipynb#s={packed[:70]}\n{packed[70:]} ") == scenario
    assert unpack("https://example.org/?urlpath=" + quote(f"build.ipynb#s={packed}", safe="")) == scenario


def test_a_bad_link_says_what_is_wrong():
    packed = pack(loads(AMIRAUX))
    bad = {
        packed[:-5]: "cut short",
        packed[:40] + packed[44:]: "damaged",
        "2" + packed[1:]: "newer",
        "": "no scenario",
    }
    for text, cause in bad.items():
        with pytest.raises(Unreadable, match=cause):
            unpack(text)


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    path = tmp_path / "board.yaml"
    save(loads(AMIRAUX), path)

    def full(_):
        raise OSError("No space left")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_whole(path, "new")
    assert load(path) == loads(AMIRAUX)
    assert list(tmp_path.iterdir()) == [path]


def test_a_scenario_shows_itself_with_its_name_as_text():
    svg = loads(changed(AMIRAUX, "Île au Crâne", "<script>"))._repr_svg_()
    assert svg.startswith("<svg")
    assert "&lt;script&gt;" in svg
    assert "<script>" not in svg
