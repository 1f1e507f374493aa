import re
from dataclasses import replace
from functools import cache
from math import atan2, degrees, dist

import pytest

from searoom.book.notebooks import read_page
from searoom.cli.printing import print_kit
from searoom.core.language import speaking, tr
from searoom.core.registry import game_for
from searoom.files.reading import load, loads
from searoom.printing.kit import TooLong, kit_pages, table_kit, to_kit_pdf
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


def titled(title, made):
    return [page for page in made if says(title, text(page))]


def test_every_fleet_has_ten_power_cards_each_with_a_hatched_back():
    board = load("amiraux/three-fleets")
    made = pages(table_kit(board.game, state=board.state))
    assert not titled("Powers: Purple", made)
    for fleet in ("Red", "Blue", "Green"):
        own = titled(f"Powers: {fleet}", made)
        assert sorted(re.findall(r"A8\.(\d+)", " ".join(map(text, own))), key=int) == list(
            map(str, range(5, 15))
        )
        backs = set()
        for lines in map(strokes, own):
            for card in of_size(lines, 4.9 * CM, 15.2 * CM):
                x, y = min(card)
                hatched = [
                    a for a, *b in lines if abs(size((a, *b))[0] - 7.6 * CM) < 0.1 and a[1] < y + 7.7 * CM
                ]
                backs.add(sum(x < a[0] < x + 4.9 * CM and abs(a[1] - y) < 0.1 for a in hatched) > 20)
        assert backs == {True}


def test_each_power_links_to_its_rule_only_where_there_is_an_address(tmp_path):
    def links(made):
        return [note.get_object()["/A"]["/URI"] for page in made for note in page.get("/Annots", ())]

    print_kit("amiraux/two-fleets", tmp_path / "kit.pdf", app_url="https://example.org/club/index.html")
    rules = [f"https://example.org/club/amiraux.html#A8.{n}" for n in range(5, 15)]
    assert links(pages((tmp_path / "kit.pdf").read_bytes())) == rules * 2
    assert links(kit("amiraux", "a4")) == []


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", ["amiraux", "galleys"])
def test_our_open_questions_take_two_pages_at_most(game, language):
    with speaking(language):
        own = [
            page
            for page in kit_pages(game_for(game), paper="letter")
            if page.title == tr("Our open questions")
        ]
        printed = all_text(to_kit_pdf(own, "letter", ""))
    ours = [c.number for c in read_page(game).clauses if c.badge in ("reading", "supplied")]
    assert len(own) <= 2 and re.findall(r"\] ([AG][\d.]+) ", printed) == ours


def test_the_reference_marks_our_numbers_and_not_the_printed_ones():
    amiraux, galleys = text(kit("amiraux", "a4")[0]), text(kit("galleys", "a4")[0])
    ours = (
        "Move†",
        "Hull†",
        "Dice†",
        "Up to†",
        "0.5″†",
        "After turn 8, the game ends.†",
        "† marks what is ours",
    )
    assert [words for words in ours if not says(words, amiraux)] == []
    assert not any(says(words, amiraux) for words in ("Structure†", "Trophy†", "pushed 1″.†", "a 6 does 2.†"))
    assert all(says(words, galleys) for words in ("at least 1 cm.†", "15°†", "smaller share wins.†"))
    assert not says("pair of 5s.†", galleys)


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
