"""Tests that need Rafts installed. test_third_game.py runs them in a process of their own."""

import json
import re

import pytest
from PIL import Image
from pypdf import PdfReader

from searoom import load, loads, review
from searoom.balancing.brief import Brief
from searoom.balancing.levers import levers
from searoom.cli import main
from searoom.markup.style import stylesheet
from searoom.publish.site import writer
from searoom.publish.site.gallery import galleries
from searoom.widgets.builder.page import Builder
from searoom.widgets.figures.figure import Figure
from searoom.widgets.learn.page import Learn
from searoom.widgets.play.page import Play
from tests.widgets.reader import Reader

BOARD, TURNIP = "rafts/millpond", "rafts/figures/turnip"


@pytest.fixture
def run(capsys):
    def command(*arguments, status=0):
        with pytest.raises(SystemExit) as stop:
            main(list(map(str, arguments)))
        said = capsys.readouterr()
        assert stop.value.code == status, said
        return said.out + said.err

    return command


def test_it_is_listed_and_known_by_each_of_its_names(run):
    assert "The millpond" in run("list")
    for name in ("rafts", "Radeaux", "Rafts on the Millpond"):
        assert loads(f"game: {name}").game.key == "rafts"


def test_check_cites_its_clause(run, tmp_path):
    assert "No rule is broken." in run("check", BOARD)
    file = tmp_path / "sharp.yaml"
    fleets = "[{name: Millers, ships: [{id: a, at: [9, 9]}]}]"
    file.write_text(f"game: rafts\nkind: position\nfleets: {fleets}\nsteps: [{{paddle: a, turn: 90}}]")
    assert re.search(r"R1\.2 +Step 1: Raft a cannot turn so far", run("check", file, status=1))


def test_its_debrief_is_a_chart_and_claims_nothing(run, tmp_path):
    run("play", BOARD, "-o", tmp_path / "game.yaml")
    found = review(load(tmp_path / "game.yaml"))
    assert found.done and found.scores[0] != found.scores[-1]
    assert not (found.luck or found.moments or found.clean_text(0))
    assert "There is nothing to judge." in run("review", tmp_path / "game.yaml")


def test_a_last_log_is_lost_on_three_faces_of_six(run):
    fate = json.loads(run("odds", TURNIP, "--json"))["ships"]["b"]
    assert (fate["loss"], fate["sunk"]) == ({"0": "1/2", "1": "1/2"}, "1/2")


def test_a_playtest_finds_it_in_every_worker(run):
    report = json.loads(run("playtest", BOARD, "--games", 20, "--jobs", 2, "--json"))
    assert report["games"] == 20
    assert [seat["name"] for seat in report["seats"] if seat["win_rate"]] == ["Millers", "Bakers"]


def test_it_has_changes_that_the_balancer_can_try():
    found = levers(load(BOARD), Brief((0.5, 0.5)), 0, 1)
    assert {"start", "addition"} <= {lever.kind for lever in found if lever.changes[0].words()}


def test_it_is_rendered_but_has_no_kit(run, tmp_path):
    for kind in ("svg", "png", "pdf"):
        run("render", BOARD, "-o", tmp_path / f"pond.{kind}")
    assert "a: 2" in (tmp_path / "pond.svg").read_text()
    with Image.open(tmp_path / "pond.png") as picture:
        assert len(picture.convert("RGB").getcolors(1 << 24)) > 10
    sheet = "".join(page.extract_text() for page in PdfReader(tmp_path / "pond.pdf").pages)
    assert "Logs: tick each loss" in sheet and "Duck Island" in sheet
    assert "has no table kit" in run("print", "rafts", "-o", tmp_path / "kit.pdf", status=2)


def test_a_figure_links_its_clause():
    reader = Reader(Figure(TURNIP))
    reader.act("type_faces", {"faces": "4"})
    assert "Raft b sinks." in reader.text
    assert 'href="rafts.ipynb#R1.3"' in reader.html


def test_it_is_played_from_the_lobby_to_its_end():
    reader = Reader(Play())
    reader.act("choose_game", "rafts")
    reader.press("The millpond")
    reader.act("set_player", "good", fleet=0)
    reader.press("Set sail")
    assert 'data-stage="over"' in reader.html
    assert 'href="rafts.ipynb#R1.4"' in reader.html


def test_the_builder_edits_it_in_every_pane():
    reader = Reader(Builder(), f"board={BOARD}")
    reader.press("Add random islands")
    reader.press("Fleets")
    reader.fill("Name of fleet 2", "Brewers")
    for pane in ("Table", "Check", "Print", "Share"):
        reader.press(pane)
        assert reader.refusal is None
    built = reader.panel.scenario_now.state
    assert [fleet.name for fleet in built.fleets] == ["Millers", "Brewers"]
    assert built.terrain != load(BOARD).state.terrain


def test_learn_leaves_out_a_game_without_lessons():
    text = Reader(Learn()).text
    assert "Galleys" in text and "Rafts" not in text


def test_the_site_has_its_rulebook_and_its_board(monkeypatch):
    monkeypatch.setattr(writer, "_NOTEBOOKS", ("rafts",))  # The other rulebooks are slow to set.
    pages = writer.site_pages(None)
    for part in ('id="R1.3"', 'href="#R1.2"', '<a href="rafts.html" aria-current="page">Rafts</a>'):
        assert part in pages["rafts.html"]
    assert "Throwing" in pages["rafts-readings.html"]
    assert '"href":"rafts.html#R1.3"' in pages["search-index.js"]
    assert "kits/rafts" not in pages["printables.html"]
    assert 'src="scenarios/rafts/millpond.svg"' in pages["gallery.html"]
    assert "scenarios/rafts/millpond-a4.pdf" in galleries()[-1].files(None)
    assert '[data-page="rafts"]' in stylesheet()
