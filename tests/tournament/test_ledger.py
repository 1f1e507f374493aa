import pytest

from searoom.core.dice import DiceError
from searoom.core.refusal import Refusal
from searoom.games.amiraux.tournament.phases import fights_due, moving
from searoom.games.amiraux.victory import verdict
from tests.tournament.scorer import game, go_to, write


def structures(ledger, ships):
    return [ledger.state.ship(ship).structure for ship in ships.split()]


def hands(ledger):
    return [len(fleet.hand) for fleet in ledger.state.fleets]


def boarding(**house_rules):
    return go_to(write(game("movement", **house_rules), "lock", "rf bg"), "boarding")


@pytest.mark.parametrize(
    ("first", "types"),
    [("caravel", ["caravel", "galleon", "frigate"]), ("frigate", ["frigate", "galleon", "caravel"])],
)
def test_a3_4_a3_5_a_lot_for_each_type_then_clockwise(first, types):
    ledger = game(fleets=4, first_to_move=first)
    for kind, lot, order in zip(types, (3, 1, 4), [(2, 3, 0, 1), (0, 1, 2, 3), (3, 0, 1, 2)], strict=True):
        ledger = write(ledger, "next", dice=(lot,))
        assert (moving(ledger.state), ledger.now.order) == (kind, order)
    ledger = write(ledger, "next", dice=(2, 3, 1))
    assert (ledger.state.phase, ledger.now.order) == ("shooting", (1, 3, 0, 2))


def test_a3_5_a_type_with_no_ship_left_has_no_lot():
    ledger = write(write(game(), "damage", "rc", 10), "damage", "bc", 10)
    assert moving(write(ledger, "next", dice=(1,)).state) == "galleon"


def test_a6_7_a10_4_a_ship_shot_to_nothing_sinks_as_the_phase_ends():
    ledger = write(write(game("shooting", 3), "damage", "bg", 12), "damage", "bg", 3, 2)
    assert ledger.state.ship("bg").afloat
    state = write(ledger, "next").state
    assert not state.ship("bg").afloat
    assert [fleet.trophies for fleet in state.fleets] == [0, 0, 4]
    assert sum(ship.treasure for ship in state.ships) == 8


def test_a10_4_a_reef_earns_no_trophy_and_gunfire_needs_an_enemy():
    assert [f.trophies for f in write(game("movement"), "damage", "bc", 10).state.fleets] == [0, 0]
    with pytest.raises(Refusal, match="cannot have sunk"):
        write(game("shooting"), "damage", "bc", 10, 1)


def test_a8_12_evasion_refloats_a_ship():
    ledger = write(game("shooting"), "damage", "bc", 10, 0)
    ledger = write(write(ledger, "play", "bc", powers=("evasion",)), "next")
    assert (structures(ledger, "bc"), hands(ledger)) == ([10], [10, 9])


def test_a7_5_a7_6_the_boarding_sum():
    # 19 + 7 against 14 + 5.
    ledger = write(boarding(), "fight", "rf bg", powers=(None, None), dice=(3, 4, 2, 3))
    assert structures(ledger, "rf bg") == [16, 7]
    assert not fights_due(ledger.state)
    with pytest.raises(Refusal, match="no boarding roll"):
        write(ledger, "fight", "rf bg", powers=(None, None), dice=(3, 4, 2, 3))


@pytest.mark.parametrize(("cap", "left"), [("before", 8), ("after", 19)])
def test_a8_5_a8_6_a9_1_powers_and_plunder(cap, left):
    # 38 + 2 against 14 + 4: a margin of 22.
    fight = {"powers": ("potion", "blunderbusses"), "dice": (1,) * 6}
    ledger = write(boarding(winner_loss_cap=cap), "fight", "rf bg", **fight)
    assert structures(ledger, "rf bg") == [left, 0]
    assert (ledger.state.ship("rf").treasure, ledger.state.fleets[0].trophies, hands(ledger)) == (
        2,
        4,
        [9, 9],
    )
    assert not ledger.now.wrecks


def test_too_few_dice_are_refused():
    with pytest.raises(DiceError):
        write(boarding(), "fight", "rf bg", powers=("blunderbusses", None), dice=(1, 1, 1, 1))


def test_a8_4_a_power_is_used_once_unless_powers_return():
    def repaired(ledger):
        return write(write(ledger, "damage", "rg", 7), "play", "rg", powers=("repair",))

    ledger = repaired(game("movement"))
    assert (structures(ledger, "rg"), hands(ledger)) == ([13], [9, 10])
    with pytest.raises(Refusal, match=r"A8\.10"):
        repaired(ledger)
    assert hands(repaired(repaired(game("movement", powers_return=True)))) == [10, 10]


def test_a8_2_a8_3_cards_of_sunken_ships():
    ledger = write(write(game(), "give", "rc rg"), "damage", "rc", 10)
    with pytest.raises(Refusal, match="Keg"):
        write(ledger, "next")
    ledger = write(ledger, "no-keg", "rc")
    assert hands(ledger) == [9, 10]
    ledger = write(ledger, "damage", "rf", 20, 1)
    assert hands(ledger) == [0, 10] and ledger.state.ship("rg").power


def test_a8_7_a_keg_can_take_the_last_fleet_with_it():
    ledger = write(write(game(), "give", "rc"), "damage", "bc", 5)
    for ship, points in (("rf", 20), ("rg", 15), ("bf", 20), ("bg", 15)):
        ledger = write(ledger, "damage", ship, points)
    ledger = write(write(go_to(ledger, "shooting"), "damage", "rc", 10, 1), "next")
    assert ledger.now.wrecks == ("rc",) and not ledger.over
    ledger = write(write(ledger, "keg", "rc bc"), "next")
    assert ledger.over
    assert verdict(ledger.state).outcome == ((0, 1), "A10.3", (2, 2))


def test_a8_7_the_keg_does_not_go_back_to_the_hand():
    ledger = write(write(write(game(), "give", "rc"), "damage", "rc", 10), "keg", "rc rg bf")
    assert (structures(ledger, "rg bf"), hands(ledger)) == ([10, 15], [9, 10])


def test_a8_14_a_pact_pauses_the_fight_for_one_turn():
    ledger = write(write(game("movement"), "lock", "rg bg"), "play", "rf", fleet=1, powers=("pact",))
    ledger = go_to(ledger, "boarding")
    assert not fights_due(ledger.state)
    assert fights_due(go_to(write(ledger, "next"), "boarding").state) == [("rg", "bg")]


def test_a8_11_chains_hold_for_the_next_move_only():
    ledger = go_to(write(game("shooting"), "play", "rf bc", powers=("chain-shot",)), "movement")
    with pytest.raises(Refusal):
        write(ledger, "lock", "bc rc")
    assert not go_to(ledger, "shooting").state.ship("bc").chained


def test_a10_5_the_game_ends_after_eight_turns_and_undo_reopens_it():
    ledger = game("over")
    assert ledger.state.turn == 8
    assert ledger.undone().state.phase == "boarding"


def test_undo_restores_everything():
    before = write(game("movement"), "give", "bf")
    assert write(before, "damage", "bf", 20, 0).undone() == before


def test_a8_7_a_keg_that_spares_its_own_fleet():
    ledger = write(write(game(keg_harms="enemies"), "give", "rc"), "damage", "rc", 10)
    with pytest.raises(Refusal, match="spares its own fleet"):
        write(ledger, "keg", "rc rg")
    assert structures(write(ledger, "keg", "rc bf"), "rg bf") == [15, 15]
