"""The Amiraux figures without a browser: each file's worked result, and the figures under house rules."""

import json
import re
from itertools import product

import pytest

from searoom.book.notebooks import RULEBOOK
from searoom.files import shipped
from searoom.files.reading import load
from searoom.games.amiraux.powers import POWERS
from searoom.play.resolve import resolve
from searoom.widgets.amiraux import panels as figures
from searoom.widgets.toolkit.handles import nudged
from tests.widgets.reader import Reader

FOLDER = "amiraux/figures/"
BOOK = (RULEBOOK / "amiraux.ipynb").read_text("utf-8")
CALLS = {name: getattr(figures, kind) for kind, name in re.findall(rf'(\w+)\(\\"{FOLDER}([\w-]+)', BOOK)}

# The structure that each ship is left with, and the rule broken if the last step is refused.
WORKED = {
    "first-broadside": ({"Red": 15, "Blue": 10 - (1 + 2)}, None),
    "three-ships": ({"caravel": 10, "galleon": 15, "frigate": 20}, None),
    "moving": ({"Red": 15}, None),
    "trapped": ({"Red": 10}, None),
    "ram-past-half": ({"Red": 10, "Blue": 15 - 2}, None),
    "pushed-onto-a-reef": ({"Red": 15, "Blue": 10 - 2 - 1}, None),
    "collision": ({"Red": 15 - 1, "friend": 10}, None),
    "firing-arcs": ({"Red": 20, "galleon": 15 - (0 + 1 + 2), "caravel": 10, "frigate": 20}, None),
    "blocked-by-a-friend": ({"frigate": 20, "caravel": 10, "Blue": 15}, "A6.3"),
    "sinking-each-other": ({"Red": 0, "Blue": 0}, None),
    "coming-alongside": ({"Red": 15 - 1, "Blue": 20 - 1}, None),
    "boarding-fight": ({"Red": 13 - 3, "Blue": 12 - 7}, None),
    "treasure": ({"Red": 15 - 1, "Blue": 0}, None),
    # 7 + 9 + 9 against 8 + 12, and then 14 + 9 against 8 + 12.
    "power-potion": ({"Red": 9 - 2, "Blue": 12 - 5}, None),
    "power-blunderbusses": ({"Red": 9 - 1, "Blue": 12 - 3}, None),
    "power-keg": ({"caravel": 0, "frigate": 20 - 5, "Blue": 15 - 1 - 5}, None),
    "power-anchor": ({"Red": 15}, None),
    "power-full-sail": ({"Red": 15, "Blue": 10 - 2}, None),
    "power-repair": ({"Red": 2 + 5 - 2, "Blue": 15}, None),
    "power-chain-shot": ({"Red": 15, "Blue": 10}, "A8.11"),
    "power-evasion": ({"Red": 3, "Blue": 20}, None),
    "power-salvo": ({"Red": 20, "Blue": 0}, None),
    "power-pact": ({"Red": 20, "Blue": 20 - 1}, None),
}
ELSEWHERE = {"welcome", "hold-the-strait", "shoal", "escape", "objectives"}
WITHOUT_DAMAGE = {"set-up-the-table", "order-of-a-turn", "ten-powers", "score-sheet", "rewards"}


def worked(name):
    return resolve(load(FOLDER + name))


def opened(name, **rules):
    house = json.dumps({"format": 1, "rules": rules})
    reader = Reader(CALLS[name](FOLDER + name), stored={"house/amiraux": house})
    assert not reader.refusal
    return reader


def press(reader, name, value=None):
    reader.act(name, value)
    assert not reader.refusal


def text_of(reader):
    return reader.text


def test_every_position_is_tested_here_and_shown_in_the_book():
    names = {name.removeprefix(FOLDER) for name in shipped.names(FOLDER)} - ELSEWHERE
    assert names == WORKED.keys() | WITHOUT_DAMAGE
    assert names == CALLS.keys() | {f"power-{power}" for power in POWERS}


@pytest.mark.parametrize("name", WORKED)
def test_the_worked_result(name):
    result, (structures, broken) = worked(name), WORKED[name]
    assert {ship.id: ship.structure for ship in result.state.ships} == structures
    assert [problem.rule for problem in result.problems] == ([broken] if broken else [])


@pytest.mark.parametrize(
    ("name", "ship", "pose"),
    [
        ("moving", "Red", (16 + 7 * 0.9397, 24 + 7 * 0.342, 70)),
        ("trapped", "Red", (23 - 5, 24, 120)),
        ("ram-past-half", "Red", (14 + 7, 24, 90)),
        ("ram-past-half", "Blue", (23.125 + 1, 24, 0)),
        ("pushed-onto-a-reef", "Blue", (22.6 - 0.5, 24, 0)),
        ("power-anchor", "Red", (22 - 5, 24, 270)),
    ],
)
def test_where_a_worked_move_ends(name, ship, pose):
    assert worked(name).state.ship(ship).pose == pytest.approx(pose, abs=0.01)


def test_the_worked_results_that_are_not_damage():
    assert worked("set-up-the-table").problems == ()
    assert worked("order-of-a-turn").state.ships_due == ("gc", "pc", "rc", "bc")
    assert [ship.power for ship in worked("ten-powers").state.ships] == ["keg", "pact", "potion"]
    assert worked("treasure").state.ship("Red").treasure == 1 + 2
    assert worked("score-sheet").outcome == ((1,), "A10.2", (20 + 2, 16 + 6, 17 + 2))
    assert worked("rewards").outcome == ((0,), "A10.2", (23 + 4, 20 + 2, 7 + 6, 17))


def test_every_drop_on_the_front_pages_frigate_rams_her_and_no_drop_is_refused():
    reader = Reader(figures.Welcome(FOLDER + "welcome"))
    state = reader.panel.model.state
    for point in (*state.hull(state.ship("b")).points, state.ship("b").place.at):
        reader.send(kind="drop", handle="helm-ship", to=point)
        assert "rams Blue's frigate for 2 damage" in reader.text
    for point in product(range(0, 49, 8), repeat=2):
        reader.send(kind="drop", handle="helm-ship", to=point)
        assert not reader.refusal and "verdict bad" not in reader.html
    reader.send(kind="drop", handle="helm-ship", to=(22, 16))
    assert "runs into Skull Rock, and takes 1 damage" in reader.text


def test_no_caption_quotes_a_number():
    assert [name for name in shipped.names(FOLDER) if re.search(r"\d", load(name).notes)] == []


@pytest.mark.parametrize(
    ("power", "rows"),
    [
        ("keg", "caravel 1 sunk sunk frigate 20 20 15 galleon 15 14 9"),
        ("anchor", "galleon 15 14 15"),
        ("full-sail", "caravel 10 10 8"),
        ("repair", "caravel 2 sunk 5"),
        ("chain-shot", "galleon 15 13 15"),
        # Three dice at short range do 3 or more in 106 ways of 216.
        ("evasion", "49% sunk 3"),
        ("pact", "frigate 20 18 20 frigate 20 20 19"),
    ],
)
def test_a_power_is_shown_without_the_card_and_with_it(power, rows):
    figure = opened("ten-powers")
    press(figure, "pick_card", power)
    assert rows in text_of(figure)


@pytest.mark.parametrize(
    ("name", "rules", "words"),
    [
        ("first-broadside", {"short_range": 3}, "2 dice at Blue's caravel, hitting on 3 or more"),
        ("three-ships", {"speed_frigate": 9}, "sails up to 9″"),
        ("order-of-a-turn", {"first_to_move": "frigate"}, "Frigates by lot Galleons by lot Caravels"),
        # Seven eighths of her speed, as in the book.
        ("moving", {"speed_galleon": 4}, "sails 3.5″"),
        ("trapped", {"speed_caravel": 8}, "backs off 4″"),
        ("ram-past-half", {"speed_caravel": 20}, "for 2 damage, and pushes it 1″. Sailed before the ram 14″"),
        (
            "pushed-onto-a-reef",
            {"speed_galleon": 12},
            "for 2 damage, and pushes it into the island for 1 more",
        ),
        ("collision", {"speed_galleon": 5}, "runs into the island"),
        (
            "firing-arcs",
            {"short_range": 3, "long_range": 6},
            "3 dice at Blue's galleon, hitting on 3 or more",
        ),
        ("blocked-by-a-friend", {"length_frigate": 11}, "hidden behind Red's caravel"),
        ("sinking-each-other", {"short_range": 2, "long_range": 4}, "both sink is 31%"),
        ("coming-alongside", {"speed_galleon": 4}, "and boards it"),
        ("boarding-fight", {"beam_frigate": 3}, "13 for Red, 12 for Blue"),
        ("score-sheet", {"scoring": "ranked"}, "Red wins"),
        ("rewards", {"scoring": "ranked"}, "Red 23 wins"),
    ],
)
def test_a_figure_follows_the_house_rules(name, rules, words):
    assert words in text_of(opened(name, **rules))


@pytest.mark.parametrize("end", ["least", "most"])
@pytest.mark.parametrize("measure", ["speed", "length", "beam", "arc|range"])
def test_no_house_rule_breaks_a_figure(measure, end):
    settings = load(FOLDER + "moving").game.settings
    rules = {s.key: getattr(s, end) for s in settings if re.search(measure, s.key)} | {"turns_per_move": 3}
    for name in CALLS:
        reader = opened(name, **rules)
        figure = reader.panel
        picture = figure.picture(figure.model)
        for handle in picture.handles[-2:] if picture else ():
            if handle.on_drag:
                figure.html(handle.on_drag(figure.model, nudged(handle, 2, 1, 0, 0.5)))
        if reader.controls("roll"):
            press(reader, "roll")
    figure = opened("ten-powers", **rules)
    for power in POWERS:
        press(figure, "pick_card", power)
