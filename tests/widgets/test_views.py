"""A screen is given one seat's view, and nothing that it draws or holds tells of another fleet's cards."""

import gc
from dataclasses import replace
from random import Random
from types import FunctionType, ModuleType

import pytest

from searoom import loads
from searoom.drawing.svg import to_svg
from searoom.games.amiraux.orders import Give, Pass
from searoom.games.amiraux.powers import CARDS
from searoom.games.amiraux.state import Ship
from searoom.play.captains import advice
from searoom.play.match import Match
from searoom.widgets.figures.dice_tray import roll
from searoom.widgets.play.match_board import picture_of
from searoom.widgets.play.players import Players
from searoom.widgets.play.session import Session
from searoom.widgets.play.session_page import session_page
from searoom.widgets.play.sidebar import hint
from searoom.widgets.toolkit.browser_link import Browser

TABLE = """
game: amiraux
kind: position
turn: 2
phase: discussion
fleets:
  - name: Red
    ships: [{id: r, type: frigate, at: [20, 14]}, {id: s, type: caravel, at: [14, 14]}]
  - name: Blue
    ships: [{id: b, type: frigate, at: [25, 14]}, {id: c, type: caravel, at: [31, 14]}]
"""
SEED = 987654321987
BLUE_ALONE, ONLOOKER, SHARED = ("good", "person"), ("good", "good"), ("person", "person")


def twins(cards, seed):
    """Two games, step by step, in which Red's frigate holds one card or another and never shows it."""
    pair = [Match(loads(TABLE), seed) for _ in cards]
    for match, card in zip(pair, cards, strict=True):
        match.apply(Give("r", card))
        match.apply(Pass())
    while pair[0].to_act is not None and pair[0].state.turn == 2:
        yield pair
        # With no card in view, a captain plays none.
        game, view = pair[0].game, pair[0].view(None if pair[0].to_act == 0 else 1)
        order = game.advise(view, "easy", Random(pair[0].at)).order
        for match in pair:
            match.apply(order)


def drawn(session):
    picture = picture_of(session.screen, 1)
    handles = [handle.inert() for handle in picture.handles]
    return str(session_page(session, Browser())), to_svg(picture.scene), handles, picture.glides


def seated(match, players):
    session = Session(match.copy(), Players.of(match, players), key="game/test").settled()
    return session.with_ui(replace(session.ui, whole_log=True))


@pytest.mark.parametrize("seed", range(5))
def test_two_games_that_differ_in_a_hidden_card_are_drawn_the_same_for_all_others(seed):
    cards, steps = list(CARDS)[2 * seed : 2 * seed + 2], 0
    for pair in twins(cards, seed):
        steps += 1
        assert pair[0].waiting_for == pair[1].waiting_for
        for players in (BLUE_ALONE, ONLOOKER, SHARED):
            one, other = (seated(match, players) for match in pair)
            assert one.screen.view == other.screen.view and drawn(one) == drawn(other)
            if one.stage == "ordering":
                assert drawn(hint(one)) == drawn(hint(other))
        if pair[0].state.ship("r").afloat:
            assert len({drawn(seated(match, ("person", "good")))[:2] for match in pair}) == 2
    assert steps > 5


def reachable(root):
    """Every object that it holds, short of code and what code holds."""
    found, waiting = {}, [root]
    while waiting:
        if id(each := waiting.pop()) not in found and not isinstance(each, type | ModuleType | FunctionType):
            found[id(each)] = each
            waiting += gc.get_referents(each)
    return found.values()


def test_a_screen_holds_no_match_no_seed_and_no_other_fleets_card():
    match = Match(loads(TABLE), SEED)
    match.apply(Give("r", "keg"))
    session, stages = replace(seated(match, BLUE_ALONE), real_dice=True), set()
    while session.stage != "over" and session.match.state.turn == 2:
        stages.add(session.stage)
        for held in reachable(session.screen):
            assert not isinstance(held, Match | Session)
            assert not (isinstance(held, int | str) and str(SEED) in str(held))
            assert not (isinstance(held, Ship) and held.fleet == 0 and held.power in CARDS)
        if session.stage == "ordering":
            session = session.give(advice(session.match).order)
        else:
            session = session.roll(roll) if session.stage == "rolling" else session.ticked()
    assert stages >= {"ordering", "rolling", "gliding"}
