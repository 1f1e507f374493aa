"""What holds for every figure: how it opens, its frame and marks, and how it follows an edition."""

import json
import re

import pytest

from searoom.book.notebooks import read_page
from searoom.core.geometry import Box
from searoom.core.refusal import Refusal
from searoom.core.scene import Label
from searoom.files.data import from_dict
from searoom.files.reading import load, loads
from searoom.files.writing import dumps
from searoom.games.amiraux.powers import POWERS
from searoom.publish.site.stills import still_of
from searoom.widgets.amiraux import panels as amiraux
from searoom.widgets.figures.figure import Figure
from searoom.widgets.galleys.figures import panels as galleys
from searoom.widgets.lookup import figure_panel
from tests.editions.random_editions import random_edition
from tests.widgets.reader import Reader

PAGES = ("index", "amiraux", "galleys", "scenarios")
CELLS = {c.position: c.widget for page in PAGES for c in read_page(page).figures if "/figures/" in c.position}
CLUBS = {
    "big hulls": {"hull": {"caravel": [6, 2], "galleon": [8, 2.5], "frigate": [10, 3]}},
    "long frigates": {"hull": {"frigate": [11, 3]}},
    "half speed": {"speed": {"caravel": 5, "galleon": 4, "frigate": 3}},
}
UNADAPTED = "keeps the book's sizes"


def edition(game="amiraux", **keys):
    return from_dict({"game": game, "kind": "edition", "name": "Regatta", **keys})


def storing(chosen):
    choice = chosen and {"format": 1, "id": "a", "text": dumps(chosen)}
    return chosen and {f"edition-in-use/{chosen.game.key}": json.dumps(choice)}


def opened(position, chosen=None):
    kind = figure_panel(position.split("/")[0], CELLS[position])
    reader = Reader(kind(position), stored=storing(chosen))
    assert not reader.refusal and "verdict bad" not in reader.html, f"{position}: {reader.text}"
    return reader


def each_opening(chosen):
    for position in CELLS:
        if position.startswith(chosen.game.key):
            yield position, (reader := opened(position, chosen))
            for power in POWERS[1:] if reader.controls("pick_card") else ():
                reader.act("pick_card", power)
                assert "verdict bad" not in reader.html, reader.text
                yield power, reader


def scene_of(figure):
    return figure.picture(figure.model).scene


def drop(reader, handle, *to):
    reader.send(kind="drop", handle=handle, to=to)
    return reader.text


@pytest.mark.parametrize("position", CELLS)
def test_a_figure_opens_with_one_result_and_nothing_can_be_dragged_out_of_it(position):
    reader = opened(position)
    figure = reader.panel
    in_sight = re.sub(r"<details.*?</details>", "", str(figure.readout(figure.model)), flags=re.DOTALL)
    assert in_sight.count('class="verdict') == 1
    assert not re.search(r'class="(story|odds|cite)', in_sight)
    if picture := figure.picture(figure.model):
        assert not picture.glides
        frame = picture.scene.frame or picture.scene.table.box
        pieces = [handle for handle in picture.handles if handle.on_drag and handle.outline]
        for handle in {*pieces[:1], *pieces[-1:]}:
            for far in ((-500, -300), (500, 300)):
                drop(reader, handle.id, *far)
                assert frame.holds(h.at for h in figure.picture(figure.model).handles if h.outline)


@pytest.mark.parametrize("club", CLUBS)
def test_every_figure_makes_its_point_with_a_clubs_models(club):
    chosen = edition(house_rules=CLUBS[club])
    for name, reader in each_opening(chosen):
        assert UNADAPTED not in reader.text, name
        assert reader.panel.model.state.rules == chosen.state.rules


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["amiraux", "galleys"])
def test_under_any_edition_a_figure_opens_by_its_rules_or_says_that_it_does_not(game, seed):
    chosen = random_edition(game, seed)
    for name, reader in each_opening(chosen):
        assert (reader.panel.model.state.rules == chosen.state.rules) != (UNADAPTED in reader.text), name


def test_every_layout_makes_room_for_long_frigates():
    reader = opened("amiraux/figures/set-up-the-table", edition(house_rules=CLUBS["long frigates"]))
    for count in (2, 3, 4):
        reader.act("seat", count)
        assert f"ready for {count} fleets" in reader.text


def test_a_figure_that_cannot_adapt_keeps_the_books_numbers_and_the_editions_readings():
    # So long a galleon cannot come alongside a caravel in one move.
    rules = {"short_range": 0.5, "long_range": 0.5, "turns_per_move": 3}
    reader = opened("amiraux/figures/treasure", edition(house_rules=rules | {"hull": {"galleon": [24, 8]}}))
    assert UNADAPTED in reader.text
    assert (reader.panel.model.state.rules.long_range, reader.panel.model.state.rules.turns_per_move) == (
        16,
        3,
    )


def test_a_figure_follows_the_editions_units_and_goes_back_to_the_book():
    reader = opened("amiraux/figures/moving", edition(units="cm"))
    assert "sails 17.8 cm" in reader.text
    reader.send(kind="stored", key="edition-in-use/amiraux", text=None)
    assert "sails 7″" in reader.text


def test_a_figure_says_that_it_does_not_play_a_ruling_in_words():
    chosen = edition(rulings={"A5.3": "Nobody is pushed."})
    assert "not your edition's wording of A5.3" in opened("amiraux/figures/ram-past-half", chosen).text
    assert "wording" not in opened("amiraux/figures/moving", chosen).text


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        *((kind, "amiraux/figures/set-up-the-table") for kind in (amiraux.Moving, amiraux.FiringArcs)),
        *((kind, "amiraux/figures/treasure") for kind in (Figure, amiraux.SetUp, amiraux.Ramming)),
        *((kind, "galleys/figures/deployment") for kind in (galleys.Moving, galleys.Ramming)),
    ],
)
def test_the_cards_figures_take_any_scenario_and_give_it_back_as_it_is_left(kind, source):
    reader = Reader(figure := kind(load(source)))
    before = figure.scenario_of(figure.model)
    handle = next(h for h in figure.picture(figure.model).handles if h.id.startswith("ship:"))
    drop(reader, handle.id, handle.at[0] + 1, handle.at[1] - 2)
    after = figure.scenario_of(figure.model)
    assert after != before
    assert loads(dumps(after)).state.ships == after.state.ships
    frame = scene_of(figure).frame or after.state.table.box
    assert all(frame.holds(land.outline) for land in after.state.terrain)


def test_an_author_chooses_the_frame_and_the_marks():
    figure = Figure("amiraux/figures/moving", frame=(10, 20, 30, 28), marks=[])
    bare = scene_of(figure)
    assert (bare.frame, bare.marks, bare.measured) == (Box(10, 20, 30, 28), (), False)
    assert not any(isinstance(shape, Label) and "Red" in shape.text for shape in bare.shapes)
    figure.restyled("table", {"grid", "ranges"})
    marked = scene_of(figure)
    assert (marked.frame, marked.measured) == (None, True)
    assert [label.text for label in marked.marks] == ["short: 8″", "long: 16″"]


@pytest.mark.parametrize(
    ("frame", "marks", "words"),
    [
        ("sea", None, "four numbers"),
        ((0, 0, 10, float("nan")), None, "four numbers"),
        ((10, 0, 0, 10), None, "beyond its west"),
        ("table", ["arks"], "arcs, grid, names, orders, ranges, reach and zones"),
    ],
)
def test_a_bad_frame_or_mark_is_refused_and_changes_nothing(frame, marks, words):
    figure = Figure("amiraux/figures/moving")
    with pytest.raises(Refusal, match=words):
        figure.restyled(frame, marks)
    assert (figure.frame, figure.marks) == (None, None)


@pytest.mark.parametrize("source", ["galleys/figures/ramming", "no/such", edition()])
def test_a_bad_source_is_refused_and_changes_nothing(source):
    figure = amiraux.Ramming("amiraux/figures/ram-past-half")
    before = figure.scenario
    with pytest.raises(Refusal):
        figure.showing(source)
    assert figure.scenario is before
    assert "for 2 damage" in Reader(figure).text


def test_an_area_is_held_by_the_only_fleet_with_a_centre_in_it():
    reader = opened("amiraux/figures/hold-the-strait")
    assert "Red holds" in drop(reader, "ship:b", 28.1, 22.5)
    assert "Red and Blue each have a ship there" in drop(reader, "ship:b", 28, 22.5)
    assert "Blue holds" in drop(reader, "ship:r", 19.9, 24)


def test_a_hull_must_be_wholly_inside_its_zone():
    assert "must start wholly inside the harbour" in drop(
        opened("galleys/figures/own-zone"), "ship:r", 28, 39
    )


def test_a_shoal_stops_the_galleon_and_not_the_caravel():
    reader = opened("amiraux/figures/shoal")
    assert "open sea to Red's caravel. No ship is damaged" in drop(reader, "ship:c", 25, 26)
    assert "land to Red's galleon. Red's galleon takes 1 damage" in drop(reader, "ship:g", 23, 22)


def test_a_reinforcement_waits_while_her_place_is_taken():
    reader = opened("galleys/figures/reinforcement")
    drop(reader, "ship:b", 32, 36)
    reader.press("Next turn")
    assert "turn 2. Red's triremis cannot arrive" in reader.text
    drop(reader, "ship:b", 45, 36)
    reader.press("Next turn")
    assert "turn 3. Red's triremis arrives." in reader.text


def test_a_ship_escapes_only_if_her_move_ends_in_the_area():
    reader = opened("amiraux/figures/escape")
    assert "does not escape" in drop(reader, "ship:r", 22.5, 24)
    assert "escapes: it leaves the table" in drop(reader, "ship:r", 23.5, 24)


def test_points_tip_the_score_and_an_outright_win_comes_first():
    reader = opened("amiraux/figures/objectives")
    assert "Red 17 and Blue 15" in reader.text
    assert "Blue wins. The scores are Red 13 and Blue 15" in drop(reader, "ship:rg", 16, 26)
    reader.press("Reset")
    reader.act("sink", True)
    assert "Blue wins outright" in reader.text


@pytest.mark.parametrize(
    ("name", "words"), [("score-sheet", "Blue 6 and Red 4"), ("rewards", "3 × 50"), ("welcome", "Skull Rock")]
)
def test_a_still_shows_what_its_figure_is_about(name, words):
    position = f"amiraux/figures/{name}"
    assert words in still_of(CELLS[position], position, "")
