"""What a room's pages are sent."""

import asyncio
import json
import re
from base64 import b64decode
from dataclasses import replace
from functools import wraps
from html import unescape
from random import Random

import pytest

from searoom.core.language import speaking
from searoom.files.in_use import following
from searoom.files.reading import load_shipped, loads
from searoom.play.match import Match
from searoom.rooms.hub import Hub
from searoom.rooms.log import Log
from searoom.rooms.orders import Give, question_for
from searoom.rooms.room import BIG_SCREEN, Join, next_job
from searoom.rooms.seating import Begin, SetTable, Sit
from searoom.widgets.play.lobby import entered, play_on_phones
from searoom.widgets.play.lobby_page import set_up_form
from searoom.widgets.room.invitation import reachable
from searoom.widgets.toolkit.browser_link import Browser
from tests.rooms.driving import HOST
from tests.rooms.mischief import Bench, try_room

SEED = "5eed-that-stays-on-the-server"


def in_a_loop(test):
    @wraps(test)
    def run(*args, **more):
        async def main():
            return test(*args, **more)

        return asyncio.run(main())

    return run


def seated(folder, board="amiraux/two-fleets", french=(), **seats):
    bench = Bench(folder, board)
    bench.live.room = replace(bench.live.room, code="BCDFGH", host_key="key")
    for member, ids in seats.items():
        for seat in ids.split():
            bench.live.post(Sit(seat=seat), member)
    for member in (*seats, HOST, BIG_SCREEN):
        bench.open(member, "fr" if member in french else "en")
    bench.live.post(Begin(seed=SEED))
    bench.work()
    return bench


def control(bench, member, pattern):
    buttons = re.findall(r"<button[^>]*>.*?</button>", bench.html[member])
    found = (each for each in buttons if re.search(pattern, unescape(each)) and " disabled" not in each)
    return next((re.search(r'data-control="(\w+)"', each)[1] for each in found), None)


def press(bench, member, pattern):
    assert control(bench, member, pattern), text(bench, member)
    bench.say(member, kind="act", control=control(bench, member, pattern), value=None)


def text(bench, member):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", bench.html[member])).split())


def stage(bench, member):
    return re.search(r'data-stage="([^"]*)"', bench.html[member])[1]


def give(bench, member, order):
    table = bench.live.room.activity
    seats = tuple(seat for seat in table.played_by(member) if seat in table.deciding)
    bench.live.post(Give(seats=seats, question=question_for(table, seats), order=order), member)
    bench.work()


def a_turn(folder, card):
    """Red keeps its frigate's card down, and sails straight. Blue follows the hints, which it asks for."""
    bench = seated(folder, red="rf rg rc", blue="bf", mate="bg", french=["mate"])
    give(bench, "red", {"give": "rf", "power": card})
    while (table := bench.live.room.activity).match.state.turn < 2:
        asked = table.player(min(table.deciding or table.questions))
        if asked == "red":
            moving = table.match.state.phase == "movement"
            give(bench, "red", {"move": min(table.deciding), "distance": 5} if moving else {"pass": True})
        elif stage(bench, asked) == "talking":
            press(bench, asked, 'data-act="say_ready"')
        else:
            press(bench, asked, 'data-act="hint"')
            press(bench, asked, 'data-act="order"')
        bench.work()
    return bench.frames


@in_a_loop
def test_games_that_differ_in_a_hidden_card_send_all_others_the_same_bytes_and_nobody_the_seed(tmp_path):
    one, other = (a_turn(tmp_path / card, card) for card in ("pact", "potion"))
    assert one["red"] != other["red"]
    for member in ("blue", "mate", HOST, BIG_SCREEN):
        assert len(one[member]) > 20 and one[member] == other[member], member
    assert SEED not in "".join(frame for frames in one.values() for frame in frames)


@in_a_loop
def test_the_record_is_offered_only_at_the_end_to_anyone_and_has_no_seed(tmp_path):
    bench = Bench(tmp_path, "amiraux/two-fleets")
    bench.open("onlooker")
    bench.live.post(Begin(seed=SEED))
    bench.work(8)
    assert not control(bench, "onlooker", "download")
    while job := next_job(bench.live.room.activity):
        bench.live.post(job.make())
    bench.work()
    bench.work()
    press(bench, "onlooker", "Save the game as a file")
    (file,) = next(files for frame in bench.frames["onlooker"] if (files := json.loads(frame)["attached"]))
    assert SEED.encode() not in b64decode(file)
    assert Match(loads(b64decode(file))).outcome == bench.live.room.activity.match.outcome


@in_a_loop
def test_a_prepared_move_reaches_nobody_and_is_in_hand_when_its_time_comes(tmp_path):
    bench = seated(tmp_path, ann="rf", bob="rc")
    press(bench, "ann", "no more powers")
    for member in ("ann", "bob"):
        press(bench, member, "say_ready")
    bench.work()
    assert "Silence" in text(bench, "ann") and "Silence" in text(bench, BIG_SCREEN)
    press(bench, "ann", "Prepare my move")
    heard, entries = len(bench.frames["bob"]), bench.live.room.entries
    place = bench.live.room.activity.match.state.ship("rf").place.ahead(4.5).at
    bench.say("ann", kind="tap", handle="", to=list(place))
    assert (len(bench.frames["bob"]), bench.live.room.entries) == (heard, entries)
    press(bench, "bob", 'data-act="order"')
    bench.work()
    bench.work()
    assert stage(bench, "ann") == "ordering" and control(bench, "ann", 'data-act="order".*4.5″')


@in_a_loop
def test_a_tap_that_crosses_anothers_news_counts_and_one_for_an_old_question_does_not(tmp_path):
    bench = seated(tmp_path, ann="rf", bob="rc")
    ready = {"kind": "act", "control": control(bench, "bob", "say_ready"), "render": bench.renders["bob"]}
    give(bench, "ann", {"give": "rc", "power": "keg"})
    bench.say("bob", **ready, value=None)
    assert "rc" in bench.live.room.activity.crews.ready

    done = {"kind": "act", "control": control(bench, "ann", "no more powers"), "render": bench.renders["ann"]}
    give(bench, "ann", {"give": "rg", "power": "anchor"})
    bench.say("ann", **done, value=None)
    assert json.loads(bench.frames["ann"][-1])["stale"] and "rf" in bench.live.room.activity.deciding


@in_a_loop
def test_each_reads_our_board_in_their_own_language_and_a_name_stays_text(tmp_path):
    bench = seated(tmp_path, "galleys/open-sea", french=["luc"], luc="Athens", ann="Syracuse")
    bench.live.post(Join(name="<i>{ship}</i>"), "luc")
    bench.settle()
    assert "Athènes" in text(bench, "luc") and "Athens" not in text(bench, "luc")
    assert "Athens" in text(bench, "ann") and "Athènes" not in text(bench, "ann")
    assert "<i>{ship}</i>" in text(bench, HOST) and "<i>" not in bench.html[HOST]


@in_a_loop
def test_a_french_hosts_board_goes_in_english_with_its_edition(tmp_path):
    edition = loads(
        "format: 1\ngame: amiraux\nkind: edition\nname: Ours\nunits: cm\nhouse_rules: {turns: 3}\n"
    )
    browser = Browser()
    with speaking("fr"), following({"amiraux": edition}):
        play_on_phones(entered(load_shipped("amiraux/two-fleets"), shipped=True), browser)
    ((effect,), _) = browser.take()
    bench = Bench(tmp_path, "amiraux/two-fleets")
    bench.live = Hub(Log(tmp_path), lambda: bench.now).open(SetTable(**effect["fields"] | {"shipped": True}))
    bench.live.post(Sit(seat="rc"), "ann")
    bench.open("ann")
    assert "Two fleets" in text(bench, "ann")
    press(bench, "ann", "Start the game")
    bench.work()
    assert "Turn 1 of 3" in text(bench, "ann") and re.search(r"\d\scm", text(bench, "ann"))


def test_the_live_site_says_where_rooms_can_be_had():
    browser, lobby = Browser(), entered(load_shipped("amiraux/two-fleets"), shipped=True)
    assert "play_on_phones" in set_up_form(lobby, browser)
    browser.address = "https://club.example/play.html"
    assert "play_on_phones" not in set_up_form(lobby, browser) and "searoom serve" in set_up_form(
        lobby, browser
    )


@pytest.mark.parametrize(
    ("seen", "own", "join", "remedy"),
    [
        ("http://127.0.0.1:8866/room/B", [], "http://127.0.0.1:8866/room/B", "remedy"),
        (
            "http://localhost:8866/room/B",
            ["127.0.0.1", "169.254.3.4"],
            "http://localhost:8866/room/B",
            "remedy",
        ),
        ("http://localhost:8866/room/B", ["172.17.0.1", "192.168.1.9"], "http://192.168.1.9:8866/room/B", ""),
        ("http://0.0.0.0/room/B", ["172.17.0.1", "10.0.0.7"], "http://10.0.0.7/room/B", ""),
        ("https://hub.example/user/a/room/B", ["10.0.0.7"], "https://hub.example/user/a/room/B", ""),
    ],
)
def test_the_invitation_has_an_address_that_phones_can_reach_or_says_what_to_do(seen, own, join, remedy):
    assert reachable(seen, own, "remedy")[::2] == (join, remedy)


@pytest.mark.parametrize("seed", range(2))
def test_random_and_damaged_messages(seed):
    try_room(Random(seed), 40)
