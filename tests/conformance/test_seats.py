"""Who may give which order, on seeded random games."""

import pytest

from searoom import loads
from searoom.core.events import Illegal
from searoom.games.amiraux import orders, turn
from searoom.play.match import Match
from tests.conformance.test_any_game import PLAYED, played, sample

BROADSIDES = """
game: amiraux
kind: position
turn: 2
phase: aiming
fleets:
  - name: Red
    ships:
      - {id: r, type: frigate, at: [20, 14], power: CARD}
      - {id: s, type: caravel, at: [28, 14]}
  - name: Blue
    ships: [{id: b, type: frigate, at: [24, 14]}]
"""


def moments(game, seed, count):
    match = played(game, seed).copy()
    for i in sample(match, count):
        match.go_to(i)
        yield match


def accepts(match, order, seat):
    try:
        match.copy().apply(order, seat=seat)
    except Illegal:
        return False
    return True


@pytest.mark.parametrize(("game", "seed"), PLAYED)
def test_only_a_seat_that_is_waited_for_gives_an_order(game, seed):
    start = played(game, seed).moments[0].state
    ships = game == "amiraux"
    fleets = (
        {s.id: s.fleet for s in start.ships} if ships else {f.name: i for i, f in enumerate(start.fleets)}
    )
    for match in moments(game, seed, 12):
        waiting, options = match.waiting_for, match.game.options(match.state)
        assert match.seats == list(fleets)
        assert {fleets[seat] for seat in waiting} <= {match.to_act}
        if len(options) != 1 or not ships:
            assert bool(waiting) == (len(options) > 1)
        for order in options[-1:]:
            assert [seat for seat in [*fleets, "stranger"] if accepts(match, order, seat)] == waiting


@pytest.mark.parametrize(("game", "seed"), PLAYED)
def test_an_onlooker_could_tell_who_is_waited_for(game, seed):
    for match in moments(game, seed, 25):
        assert [seat.id for seat in match.seating.waiting_for(match.view(None))] == match.waiting_for


@pytest.mark.parametrize("seed", [seed for game, seed in PLAYED if game == "amiraux"])
def test_each_amiraux_order_is_the_admirals_or_her_own_ships_or_nobodys(seed):
    for match in moments("amiraux", seed, 60):
        if not match.can_redo:
            continue
        state, order = match.state, match.moments[match.at + 1].step.order
        if isinstance(order, orders.Begin | orders.Draw | orders.Fight):
            assert match.waiting_for == []
        elif state.phase in ("discussion", "pacts"):
            assert [state.ship(seat).like for seat in match.waiting_for] == ["frigate"]
        elif isinstance(order, orders.Move | orders.Fire | orders.Play):
            assert [seat for seat in match.seats if accepts(match, order, seat)] == [order.ship]
        elif state.phase != "shooting":
            assert match.waiting_for == [turn.asked(state).id]


@pytest.mark.parametrize("card", ["chain-shot", "keg"])
def test_a_ship_fires_only_her_own_guns_and_is_waited_for_whatever_her_card(card):
    match = Match(loads(BROADSIDES.replace("CARD", card)))
    match.apply({"draw": True}, dice=[1])
    assert match.waiting_for == ["r", "s"]
    hers, crewmates = orders.Fire("r", "starboard", "b"), orders.Fire("s", "port", "b")
    assert not accepts(match, crewmates, "r") and not accepts(match, orders.FireAll(0), "r")
    match.apply(crewmates, seat="s")
    match.apply(hers, seat="r")
    assert match.waiting_for == ["r"]
    assert len(match.options) == (2 if card == "chain-shot" else 1)
