"""The debrief on a room's phones."""

import json
from dataclasses import replace

from searoom.files.reading import load_shipped
from searoom.play.captains import play_game
from searoom.widgets.play.debrief_page import debrief_of
from searoom.widgets.room import phone
from tests.rooms.test_pages import control, in_a_loop, press, seated, text


@in_a_loop
def test_each_phone_has_its_own_ships_first_and_is_worked_out_in_slices(tmp_path, monkeypatch):
    monkeypatch.setattr(phone, "_SLICE_SECONDS", 0)
    bench = seated(tmp_path, admiral="rf", mate="rg", french=["mate"])
    assert not control(bench, "admiral", "debrief")
    ended, room = play_game(load_shipped("amiraux/two-fleets"), 3, ["random", "good"]), bench.live.room
    bench.live.room = replace(room, activity=replace(room.activity, match=ended, questions={}))
    bench.work()
    press(bench, "admiral", "See the debrief")
    press(bench, "mate", "Voir le bilan")
    assert "Was it the dice?" in text(bench, "admiral") and "Going over the orders" in text(bench, "admiral")
    for _ in range(200):
        bench.settle()
    for member, ship in (("admiral", "rf"), ("mate", "rg")):
        assert debrief_of(bench.devices[member]._panel.model).moments[0].ship == ship
    assert "Moment clé 1" in text(bench, "mate") and "frigate" not in text(bench, "mate")
    press(bench, "admiral", "Try it again")
    assert "Find a better order for Red's frigate" in text(bench, "admiral")
    assert bench.live.room.activity.match is ended
    answers = [answer for answer in map(json.loads, bench.frames["admiral"]) if answer.get("sender")]
    stored = [effect["key"] for effect in answers[-1]["effects"] if effect["kind"] == "store"]
    lesson = debrief_of(bench.devices["admiral"]._panel.model).moments[0].lesson
    assert f"lesson/{lesson}/suggested" in stored
