"""Crews at one screen, without a browser."""

import json
import re

import pytest
from shapely import Polygon

from searoom import Match, loads
from searoom.core.scene import Label
from searoom.drawing.labels import extent
from searoom.drawing.viewport import Viewport
from searoom.files.writing import dumps
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import Fire, FireAll, Move
from searoom.play.crews import as_planned
from searoom.widgets.learn.page import Learn
from searoom.widgets.play.page import Play
from tests.widgets.reader import Reader


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("searoom.play.match.SystemRandom.getrandbits", lambda *_: 7)


def one_ship(board="two-fleets"):
    return Reader(Play(), f"crew=amiraux/{board}", width=360)


def ship_of(reader, fleet, kind):
    return next(s.id for s in reader.panel.model.match.state.ships if (s.fleet, s.type) == (fleet, kind))


def press_on(reader):
    """The main button, or the pass that stands in for it."""
    if reader.panel.model.stage == "rolling":
        return reader.act("add_faces")
    names = ("say_ready", "order", "take_offer", "look")
    return reader.act(next(name for name in names if reader.controls(name)))


def test_one_ship_opens_on_the_talk_with_the_crewmates_plans_which_then_vanish():
    reader = one_ship()
    caravel, galleon, frigate = (ship_of(reader, 0, kind) for kind in ("caravel", "galleon", "frigate"))
    screen = reader.panel.model.screen
    assert (screen.ui.stage, screen.seats, set(screen.plans)) == ("talking", (caravel,), {galleon, frigate})
    assert "Silence" not in reader.text
    reader.send(kind="nudge", handle="helm", by=[0, -2, 0])
    assert (
        reader.panel.model.screen.plans[caravel] == reader.panel.model.ui.draft.order != screen.ui.draft.order
    )
    reader.act("say_ready")
    assert "Silence" in reader.text and reader.panel.model.screen.plans == {}
    assert reader.panel.model.ui.draft.ship == caravel


def test_the_wait_that_is_announced_is_the_wait_that_comes():
    reader = Reader(Play(), "board=amiraux/four-fleets")
    reader.act("set_player", "crew", fleet=0)
    caravel, frigate = (
        s.id
        for kind in ("caravel", "frigate")
        for s in reader.panel.model.scenario.state.ships
        if (s.fleet, s.type) == (0, kind)
    )
    reader.act("set_crewmate", "good", seat=caravel)
    reader.act("set_crewmate", "person", seat=frigate)
    reader.act("start")
    reader.act("take_offer")
    # A3.4: four caravels and four galleons move first, and A3.5 may put three frigates before ours.
    assert "You move after 8 to 11 more ships." in reader.text
    reader.act("say_ready")
    moves = [m for m in reader.panel.model.match.moments[1:] if isinstance(m.step.order, Move)]
    assert 8 <= len({m.step.order.ship for m in moves}) <= 11


@pytest.mark.parametrize("real_dice", [False, True])
def test_a_whole_game_asks_only_for_ones_own_ship_and_talks_every_turn(real_dice):
    reader, talks, shots = one_ship(), [], 0
    reader.act("set_real_dice", real_dice)
    mine = ship_of(reader, 0, "caravel")
    while (session := reader.panel.model).stage != "over":
        if session.stage == "talking":
            talks.append(session.match.state.turn)
        if session.stage == "ordering":
            menu = session.game.options(session.screen.acting)
            assert {getattr(order, "ship", mine) for order in menu} == {mine}
            shots += isinstance(session.ui.draft.order, Fire | FireAll)
            reader.act("hint")
        press_on(reader)
        assert not reader.refusal
    assert shots and talks == list(range(1, len(talks) + 1))
    assert len(talks) == session.match.state.turn or not session.match.state.afloat(0)
    assert Match(loads(dumps(session.record()))).state == session.match.state


def test_a_player_whose_ship_has_sunk_stays_with_the_crew():
    reader = one_ship()
    match = reader.panel.model.match
    sunk = match.state.with_ship(ship_of(reader, 0, "caravel"), status="sunk", structure=0, power=None)
    match.moments[-1] = match.moments[-1]._replace(state=sunk)
    reader.act("set_real_dice", False)
    screen = reader.panel.model.screen
    assert (screen.ui.stage, screen.view.fleet, len(screen.plans)) == ("talking", 0, 2)
    assert "You are sunk, but stay with your crew." in reader.text


def test_undo_goes_back_past_the_crewmates_fire():
    reader, asked = one_ship(), []
    while (session := reader.panel.model).match.state.turn < 5:
        if session.stage == "ordering":
            asked.append(session.match.at)
            reader.act("hint")
        press_on(reader)
    for at in reversed(asked):
        reader.act("undo")
        assert reader.panel.model.match.at == at


def test_two_crews_at_one_screen_do_not_see_each_others_plans():
    reader = Reader(Play(), "board=amiraux/two-fleets")
    for fleet in (0, 1):
        reader.act("set_player", "crew", fleet=fleet)
    reader.act("start")
    for fleet, name in enumerate(("Red", "Blue")):
        assert f"Hand the screen to {name}" in reader.text and not reader.panel.model.screen.plans
        reader.act("look", fleet=fleet)
        screen = reader.panel.model.screen
        assert [screen.state.ship(seat).fleet for seat in screen.plans] == [fleet, fleet]
        reader.act("say_ready")
    assert "Silence" in reader.text


def test_a_whole_fleet_has_no_talk():
    reader = Reader(Play(), "board=amiraux/two-fleets")
    reader.act("start")
    reader.act("take_offer")
    assert isinstance(reader.panel.model.ui.draft.order, Move) and reader.panel.model.stage == "ordering"


def test_a_crew_game_is_saved_with_its_seats_and_a_damaged_crew_is_refused():
    reader = one_ship()
    press_on(reader)
    again = Reader(Play(), reader.fragment, reader.stored)
    before, after = reader.panel.model, again.panel.model
    assert (after.players, after.match.state) == (before.players, before.match.state)
    key = reader.fragment
    damaged = json.dumps(json.loads(reader.stored[key]) | {"crews": {}})
    assert "damaged" in Reader(Play(), reader.fragment, {key: damaged}).refusal


def test_computer_crewmates_do_not_plan_to_sail_into_each_other():
    screen = one_ship("four-fleets").panel.model.screen
    for seat, order in screen.plans.items():
        assert not plan_move(as_planned(screen.view.seating, screen.state, seat, screen.plans), order).contact
    ends = [
        screen.game.hull(screen.state, id, plan_move(screen.state, o).end) for id, o in screen.plans.items()
    ]
    assert len(ends) == 2 and not Polygon(ends[0].points).intersects(Polygon(ends[1].points))


def test_the_captains_course_ends_one_tap_from_sailing_one_ship():
    reader = Reader(Learn(), "amiraux")
    reader.press("I will be a captain")
    reader.send(kind="linked", fragment="amiraux/coached-game")
    while reader.panel.model.stage != "over":
        reader.press("Hint")
        reader.act("order")
    link = re.search(r'<a (?=[^>]*primary)[^>]*href="play.ipynb#([^"]+)"[^>]*>Sail one ship', reader.html)
    assert Reader(Play(), link[1]).panel.model.stage == "talking"


def test_on_a_phone_no_ships_label_is_longer_than_its_hull():
    reader = one_ship("four-fleets")
    state = reader.panel.model.match.state
    for close in (True, False):
        reader.act("close_up", on=close)
        scene = reader.panel.picture(reader.panel.model).scene
        scale = Viewport.fitting(scene, 360, 360).scale
        for ship in state.ships:
            (label,) = [s for s in scene.shapes if isinstance(s, Label) and s.at == ship.pose.at]
            if scale < label.least_scale:
                label = label._replace(text=label.brief, emblem=label.brief_emblem)
            assert extent(label, scale).width <= state.kind(ship).length * scale
