"""No printout states a default that its edition changed."""

from dataclasses import replace

import pytest

from searoom.core.registry import game_for
from searoom.editions.adapt import adapt
from searoom.files.data import from_dict
from searoom.files.in_use import following
from searoom.files.reading import loads
from searoom.printing.handout import handout
from searoom.printing.kit import table_kit
from searoom.printing.render import render
from tests.editions.random_editions import CLAUSES, random_edition, ruling_on
from tests.printouts.measuring import CM, INCH, all_text, of_size, pages, says, strokes, text

# How the printouts state each default, and each clause that a random edition rules on.
DEFAULTS = {
    "amiraux": {
        "first_to_move": ["Caravels, then"],
        "turns_per_move": ["Turn once"],
        "ram_at_half": ["exactly half, it takes 1"],
        "winner_loss_cap": ["had before the roll"],
        "powers_return": ["power is gone"],
        "keg_harms": ["friend or foe"],
        "anchor_needs_clear_water": ["as usual too. Full Sail"],
        "scoring": ["plus trophies", "add the rows"],
        "turns": ["After turn 8,"],
        "arc": ["the 15° template"],
        "short_range": ["Short 8″", "Short range, to 8″"],
        "long_range": ["Long 16″", "Long range, to 16″"],
        "speed_caravel": ["Caravel 5 to 10″"],
        "speed_galleon": ["Galleon 4 to 8″"],
        "speed_frigate": ["Frigate 3 to 6″"],
        **{f"{key}_caravel": ["″ 3 × 1″ 2/1/1 10"] for key in ("length", "beam")},
        **{f"{key}_galleon": ["″ 4 × 1.25″ 2/1/1 15"] for key in ("length", "beam")},
        **{f"{key}_frigate": ["″ 5 × 1.5″ 3/2/2"] for key in ("length", "beam")},
        "units": ["″"],
        "table": ["48″ × 48″"],
        "A3.3": ["may not talk"],
        "A4.6": ["you may back off"],
        "A5.3": ["enemy is pushed"],
        "A7.3": ["cannot move until"],
        "A8.7": ["When this ship sinks"],
        "A8.12": ["Cancel all the damage"],
        "A9.1": ["its treasure is yours"],
        "A10.4": ["trophy goes to"],
    },
    "galleys": {
        "wheel_and_advance": ["takes the whole move"],
        "must_move": ["must move"],
        "periplous_sinks": ["failed test sinks"],
        "boarding_losses": ["Each ship tests if hit"],
        "support_dice": ["their full dice"],
        "pay_for_command": ["cost points"],
        "both_break": ["it is a draw"],
        "turns": ["After turn 12,"],
        "base_width": ["is 4 cm wide", "3.1 cm for 45°"],
        "base_depth": ["and 8 cm deep"],
        "units": ["25 cm", "(cm)", "3 cm of"],
        "table": ["80 cm × 80 cm"],
        "G3.3": ["may test before"],
        "G4.5": ["sinks any ship that touches"],
        "G4.9": ["may dodge"],
        "G5.1": ["pair of 5s"],
        "G6.6": ["every ship joined"],
        "G7.6": ["Double dice"],
    },
}


def printed(edition):
    """The kit's pages, and the words of the set-up sheet and the handout."""
    key = edition.game.key
    board = adapt(from_dict({"game": key, "fleets": [{"name": "Gulls"}]}), edition).scenario
    with following({key: edition}):
        kit = table_kit(edition.game, None, "letter", board.state)
        return list(map(text, pages(kit))), all_text(render(board, ".pdf")), pages(handout(edition))


@pytest.mark.parametrize("game", DEFAULTS)
def test_the_table_of_defaults_is_complete_and_true(game):
    assert {setting.key for setting in game_for(game).settings} <= set(DEFAULTS[game])
    kit, sheet, _ = printed(from_dict({"game": game, "kind": "edition"}))
    everything = " ".join([*kit, sheet])
    assert [w for phrases in DEFAULTS[game].values() for w in phrases if not says(w, everything)] == []


@pytest.mark.parametrize("game", DEFAULTS)
def test_no_printout_states_a_default_that_the_edition_changed(game):
    tried = set()
    for seed in range(4):
        edition = random_edition(game, seed, share=0.8)
        terms, (kit, sheet, given) = edition.edition, printed(edition)
        handed = " ".join(map(text, given))
        rules = {s.key for s in edition.game.settings if getattr(edition.state.rules, s.key) != s.default}
        changed = {*rules, *terms.rulings, *(k for k in ("units", "table") if getattr(terms, k))}
        tried |= changed
        everything = " ".join([*kit, sheet, handed])
        assert [w for key in changed for w in DEFAULTS[game].get(key, ()) if says(w, everything)] == []
        assert all(says(edition.name, page) for page in (*kit, sheet, handed)) and len(given) <= 2
        assert all(says(ruling_on(clause), page) for clause in terms.rulings for page in (kit[0], handed))
    assert {setting.key for setting in game_for(game).settings} | {"units", "table"} <= tried
    assert len(tried & set(CLAUSES[game])) > 3


def test_a_stick_keeps_its_length_and_is_marked_in_the_editions_unit():
    edition = loads("game: amiraux\nkind: edition\nunits: cm\nhouse_rules: {speed: {caravel: 9}}")
    with following({"amiraux": edition}):
        page = pages(table_kit(edition.game))[2]
    lines = strokes(page)
    ((left, bottom), *_), *_ = of_size(lines, 9 * INCH, 1.9 * CM)
    ticks = [line[0][0] - left for line in of_size(lines, 0, 8) if 0 < line[0][1] - bottom < 2 * CM]
    assert ticks == pytest.approx([n * CM for n in range(1, 23)], abs=0.05)
    assert "At most 22.8 cm" in text(page), "22.86, and a limit is never rounded past itself"


def test_long_rulings_are_printed_whole_on_a_page_of_their_own():
    rulings = {f"G4.{n}": f"Begin{n}. {'The umpire looks closely. ' * 70}End{n}." for n in range(1, 9)}
    edition = from_dict({"game": "galleys", "kind": "edition", "name": "Club", "rulings": rulings})
    (reference, *rest), _, given = printed(edition)
    assert says("Club, G4.5: See the page of rulings.", reference) and len(given) == 2
    for words in (" ".join(rest), " ".join(map(text, given))):
        assert words.count("closely") == 8 * 70 and all(f"End{n}." in words for n in range(1, 9))


def test_a_handout_lists_the_changes_and_has_a_code_only_with_an_address():
    edition = loads("game: amiraux\nkind: edition\ntable: {width: 96, height: 72}\nhouse_rules: {turns: 6}")
    (page,) = pages(handout(replace(edition, name="Regatta"), "https://example.org/e"))
    assert says("The table 96″ × 72″ Length of the game 6 turns A10.5", text(page))
    assert page["/Annots"][0].get_object()["/A"]["/URI"] == "https://example.org/e"
    assert "/Annots" not in pages(handout(edition))[0]


def test_a_records_sheet_ignores_the_edition():
    edition = loads("game: amiraux\nkind: edition\nname: Regatta")
    with following({"amiraux": edition}):
        assert "Regatta" not in all_text(render(loads("game: amiraux\nkind: game\nlayout: 2"), ".pdf"))
