from dataclasses import replace
from functools import cache
from math import atan2, degrees, dist

import pytest

from searoom.files.reading import load, loads
from searoom.printing.kit import TooLong, table_kit
from tests.printouts.measuring import CM, INCH, all_text, of_size, pages, says, size, strokes, text

AMIRAUX_HOUSE = "{arc: 20, short_range: 5, long_range: 9, speed: {galleon: 7}, hull: {frigate: [6, 2]}}"
TAB = CM


@cache
def kit(game, paper, rules="{}"):
    scenario = loads(f"game: {game}\nfleets: []\nhouse_rules: {rules}")
    return pages(table_kit(scenario.game, scenario.state.rules, paper))


@cache
def drawn(*which):
    return [strokes(page) for page in kit(*which)]


def everything(*which):
    return [line for page in drawn(*which) for line in page]


def angle_at(outline, corner):
    x, y = corner
    bearings = [degrees(atan2(px - x, py - y)) for px, py in outline if dist((px, py), corner) > 1]
    return max(bearings) - min(bearings)


@pytest.mark.parametrize("game", ["amiraux", "galleys"])
@pytest.mark.parametrize(
    ("paper", "sheet"), [("a4", (29.7 * CM, 21 * CM)), ("letter", (11 * INCH, 8.5 * INCH))]
)
def test_every_page_has_a_true_check_ruler_and_is_grey_inside_its_margins(game, paper, sheet):
    for page, lines in zip(kit(game, paper), drawn(game, paper), strict=True):
        assert (page.mediabox.width, page.mediabox.height) == pytest.approx(sheet, abs=0.01)
        assert of_size(lines, 10 * CM, 0) and of_size(lines, 4 * INCH, 0)
        assert all(len(set(rgb)) == 1 for rgb, op in page.get_contents().operations if op in (b"rg", b"RG"))
        cuts = [point for line in lines if len(line) == 4 for point in line]
        assert all(0.9 * CM < p[i] < sheet[i] - 0.9 * CM for p in cuts for i in (0, 1))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_amiraux_pieces_are_true_to_size(paper):
    lines = everything("amiraux", paper)
    for length, beam in ((3, 1), (4, 1.25), (5, 1.5)):
        assert len(of_size(lines, length * INCH, beam * INCH)) >= 4
    for speed in (10, 8, 6):
        (stick,) = of_size(lines, speed * INCH, 1.9 * CM)
        x, y = stick[0]
        assert any(dist(line[0], (x + speed * INCH / 2, y)) < 0.05 for line in lines)
    gauges = of_size(lines, 3.25 * INCH, 3.25 * INCH)
    assert [angle_at(gauge, gauge[0]) for gauge in gauges] == pytest.approx([60] * 3, abs=0.01)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_template_joins_to_16_inches_at_15_degrees(paper):
    lines = drawn("amiraux", paper)[1]
    (near,), (far,) = (
        of_size(lines, 8 * INCH + TAB),
        [line for line in of_size(lines, 8 * INCH) if len(line) > 2],
    )
    assert angle_at(near, min(near)) == pytest.approx(15, abs=0.01)
    # The far part starts as wide as the near one is at 8 in: 2 × 8 × tan 7.5°.
    assert size([point for point in far if point[0] < min(far)[0] + 0.05])[1] == pytest.approx(
        2.1064 * INCH, abs=0.05
    )
    assert text(kit("amiraux", paper)[1]).count("join 1") >= 2


def test_amiraux_follows_its_house_rules():
    lines = everything("amiraux", "a4", AMIRAUX_HOUSE)
    (template,) = [line for line in of_size(lines, 9 * INCH) if len(line) > 2]
    assert angle_at(template, template[0]) == pytest.approx(20, abs=0.01)
    assert of_size(lines, 7 * INCH, 1.9 * CM) and not of_size(lines, 8 * INCH, 1.9 * CM)
    assert of_size(lines, 6 * INCH, 2 * INCH) and not of_size(lines, 5 * INCH, 1.5 * INCH)
    reference = text(kit("amiraux", "a4", AMIRAUX_HOUSE)[0])
    assert all(says(words, reference) for words in ("20° template", "Short 5″", "3.5 to 7″", "House rules"))


def test_a_kit_is_the_same_bytes_each_time():
    game = load("amiraux/two-fleets").game
    assert table_kit(game) == table_kit(game)


def test_there_are_ten_power_cards():
    page = text(kit("amiraux", "a4")[-1])
    assert all(f"A8.{clause}" in page for clause in range(5, 15))


def test_galley_counters_are_the_size_of_the_base():
    assert len(of_size(everything("galleys", "letter"), 4 * CM, 8 * CM)) == 48
    assert len(of_size(everything("galleys", "a4", "{base: [3, 6]}"), 3 * CM, 6 * CM)) == 48


def test_the_wheel_gauge_marks_what_each_angle_costs():
    # A front of 4 cm turns 1 radian for 4 cm, and has paid 6.28 cm at 90°.
    lines = drawn("galleys", "a4")[1]
    pivot = of_size(lines, 8.2 * CM, 8.2 * CM)[0][0]
    rays = [degrees(atan2(line[1][1] - pivot[1], line[1][0] - pivot[0])) for line in lines if len(line) == 2]
    assert all(any(abs(ray - degrees(cost / 4)) < 0.01 for ray in rays) for cost in range(1, 7))


def test_a_fleet_gets_counters_of_its_own():
    roster = load("galleys/fleets/athens")
    state = replace(roster.state, fleets=(replace(roster.state.fleets[0], name="<b>Ἀθῆναι 海"),))
    made = pages(table_kit(roster.game, state.rules, "a4", state))
    assert sum(len(of_size(strokes(page), 4 * CM, 8 * CM)) for page in made) == len(state.ships)
    assert "<b>" in text(made[2]) and "flagship" in text(made[2])


def test_the_amiraux_kit_has_the_ships_of_the_board():
    board = loads("""
game: amiraux
free_setup: true
ship_types: {brig: {like: caravel, speed: 9, structure: 8, hull: [3.5, 1]}}
fleets:
  - name: Red
    ships:
      - {id: a, type: galleon, at: [9, 9], name: Santa Ana}
      - {id: b, type: galleon, at: [19, 9]}
      - {id: c, type: brig, at: [29, 9], arrives: 3}
""")
    pdf = table_kit(board.game, board.state.rules, "a4", board.state)
    lines = [line for page in pages(pdf) for line in strokes(page)]
    hulls = [len(of_size(lines, long * INCH, beam * INCH)) for long, beam in ((4, 1.25), (3.5, 1), (5, 1.5))]
    assert hulls == [2, 1, 0]
    assert of_size(lines, 9 * INCH, 1.9 * CM) and not of_size(lines, 6 * INCH, 1.9 * CM)
    assert all(
        words in all_text(pdf) for words in ("Santa Ana", "Galleon b", "Arrives in turn 3", "Score sheet")
    )


def test_a_very_long_kit_is_refused_with_its_length():
    board = loads("game: amiraux\nlayout: 2\nhouse_rules: {arc: 120, long_range: 60}")
    with pytest.raises(TooLong, match="limit is 60") as refused:
        table_kit(board.game, board.state.rules)
    # A third of a circle of 60 in is 3,770 square inches, and a page holds less than 75.
    assert refused.value.pages > 3770 / 75


def test_long_ids_that_begin_alike_are_whole_on_their_counters():
    ids = "Glory of Pallas Athena", "Glory of Pallas Nike"
    ships = ", ".join(f"{{id: {id}, type: triremis}}" for id in ids)
    board = loads(f"game: galleys\nfleets: [{{name: Athens, ships: [{ships}]}}]")
    assert all(says(id, all_text(table_kit(board.game, state=board.state))) for id in ids)
