"""The Amiraux figures without a browser: each file's worked result, and the figures under house rules."""

import json
import re

import pytest

from searoom.book.notebooks import RULEBOOK
from searoom.book.prose import plain
from searoom.core.dice import Listed
from searoom.files import shipped
from searoom.files.reading import load
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.orders import Move
from searoom.games.amiraux.powers import POWERS
from searoom.play.resolve import resolve
from searoom.widgets.amiraux import figures
from searoom.widgets.handles import nudged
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
    return plain(reader.html)


def test_every_position_is_tested_here_and_shown_in_the_book():
    names = {name.removeprefix(FOLDER) for name in shipped.names(FOLDER)} - {"welcome"}  # The front page's.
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


@pytest.mark.parametrize(("turn", "ship", "structure"), [(-22, "b", 20 - 2), (26, "r", 15 - 1)])
def test_the_ram_and_the_rock_that_the_front_page_invites_are_within_reach(turn, ship, structure):
    board = load(f"{FOLDER}welcome")
    sailed = GAME.apply(board.state, Move("r", 8, start=turn), Listed(), free=True)
    assert sailed.state.ship(ship).structure == structure


def test_no_caption_quotes_a_number():
    assert [name for name in shipped.names(FOLDER) if re.search(r"\d", load(name).notes)] == []


@pytest.mark.parametrize(
    ("power", "rows"),
    [
        ("keg", "caravel, from 1 sunk sunk frigate, from 20 20 15 galleon, from 15 14 9"),
        ("anchor", "galleon, from 15 14 15"),
        ("full-sail", "caravel, from 10 10 8"),
        ("repair", "caravel, from 2 sunk 5"),
        ("chain-shot", "galleon, from 15 13 15"),
        # Three dice at short range do 3 or more in 106 ways of 216.
        ("evasion", "49% sunk 3"),
        ("pact", "frigate, from 20 18 20 frigate, from 20 20 19"),
    ],
)
def test_a_power_is_shown_without_the_card_and_with_it(power, rows):
    figure = opened("ten-powers")
    press(figure, "pick_card", power)
    assert rows in text_of(figure)


@pytest.mark.parametrize(
    ("name", "rules", "words"),
    [
        ("first-broadside", {"short_range": 3}, "long range: 2 dice, hitting on 5 or more"),
        ("three-ships", {"speed_frigate": 9}, "sails 4.5 to 9 inches"),
        ("set-up-the-table", {"beam_frigate": 8}, "overlap"),
        ("order-of-a-turn", {"first_to_move": "frigate"}, "Frigates by lot Galleons by lot Caravels"),
        ("moving", {"speed_galleon": 5}, "sails 5 in"),
        ("trapped", {"speed_caravel": 8}, "backs off 4 in"),
        ("ram-past-half", {"speed_caravel": 14}, "exactly half her speed of 14: 1 damage"),
        ("ram-past-half", {"speed_caravel": 14, "ram_at_half": 2}, "exactly half her speed of 14: 2 damage"),
        ("pushed-onto-a-reef", {"speed_galleon": 12}, "Damage 1 + 1"),
        ("collision", {"speed_galleon": 5}, "sails 5 in"),
        ("firing-arcs", {"long_range": 10}, "the guns reach 10"),
        ("blocked-by-a-friend", {"length_caravel": 1}, "long range: 3 dice"),
        ("sinking-each-other", {"short_range": 2, "long_range": 4}, "Neither ship"),
        ("coming-alongside", {"speed_galleon": 2}, "To board, end it within 0.5 in"),
        ("boarding-fight", {"beam_frigate": 3}, "2 dice + 13"),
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
            figure.html(
                figure.dragged(figure.model, nudged(handle, 2, 1, 0, 0.5)) if handle.drags else figure.model
            )
        if reader.controls("roll"):
            press(reader, "roll")
    figure = opened("ten-powers", **rules)
    for power in POWERS:
        press(figure, "pick_card", power)
