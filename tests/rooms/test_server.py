"""Rooms behind real sockets on loopback: dead lines, restarts, a failing disk, and the limits."""

import asyncio
import json
import sqlite3
from contextlib import closing
from functools import wraps
from types import SimpleNamespace

import pytest
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from searoom.core.refusal import Refusal
from searoom.rooms import limits
from searoom.rooms.hub import Hub
from searoom.rooms.log import Log
from searoom.rooms.room import Close, Join
from searoom.rooms.seating import SetTable
from searoom.widgets.room import socket as room_socket
from tests.rooms.driving import setting
from tests.rooms.serving import Page, fetch, room_server, until

BOARD = "amiraux/two-fleets"
DAY = 86_400


def running(test):
    @wraps(test)
    def run(*args, **more):
        asyncio.run(test(*args, **more))

    return run


async def at_the_powers(rooms):
    """One player, who hosts, has Red's frigate, and has chosen the keg for it."""
    live = rooms.hub.open(setting(BOARD))
    page = await Page(rooms.url, live.room.code).open(live.room.host_key)
    await page.press('data-act="set_quick"', True)
    for pattern in ('data-seat="rf"', "Start the game", "keg"):
        await page.press(pattern)
    return live, page


def queued(rooms, page):
    return len(rooms.hub.find(page.code).room.activity.match_for(0).state.fleets[0].hand)


@running
async def test_a_line_that_goes_silent_is_given_up_and_the_phone_comes_back_to_its_draft(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(room_socket, "BEAT_SECONDS", 0.05)
    # A second passes with each beat that another phone hears, so a busy machine cannot make that one late.
    awake = None
    monkeypatch.setattr(room_socket, "time", SimpleNamespace(monotonic=lambda: awake.beats if awake else 0))
    async with room_server(tmp_path) as rooms:
        live, page = await at_the_powers(rooms)
        awake = await Page(rooms.url, page.code).open()
        page.asleep = True
        await until(lambda: len(live.pages) == 1)
        assert not live.room.present & live.room.hosts and not awake.closed
        page.asleep = False
        await page.open()
        assert 'data-seat="rf" data-mine' in page.html and page.control('data-act="order".*[Kk]eg')


@running
async def test_an_order_is_done_once_though_it_is_sent_again_even_to_a_new_server(tmp_path):
    async with room_server(tmp_path) as rooms:
        _, page = await at_the_powers(rooms)
        hand, order = queued(rooms, page), page.pressing('data-act="order"')
        await page.deliver(order)
        await page.deliver(order)
        assert queued(rooms, page) == hand - 1
    async with room_server(tmp_path) as rooms:
        page.url = rooms.url
        await page.open(size=None)
        answer = await page.deliver(order)
        assert queued(rooms, page) == hand - 1 and "stale" not in answer and "refusal" not in answer
        assert "data-mine" in page.html


@running
async def test_an_answer_that_is_repeated_does_not_leave_the_page_in_the_past(tmp_path):
    async with room_server(tmp_path) as rooms:
        code = rooms.hub.open(setting(BOARD)).room.code
        page, friend = [await Page(rooms.url, code).open() for _ in range(2)]
        await page.deliver(sitting := page.pressing('data-seat="rf"'))
        await friend.press('data-seat="bc"')
        await until(lambda: not page.control('data-seat="bc"'))
        await page.deliver(sitting)
        await page.ask(kind="awake")
        assert 'data-seat="rf" data-mine' in page.html and not page.control('data-seat="bc"')


@running
async def test_a_press_that_no_server_heard_is_not_taken_for_the_next_servers_own_draft(tmp_path):
    async with room_server(tmp_path) as rooms:
        live, page = await at_the_powers(rooms)
        for pattern in ("no more powers", "say_ready"):
            await page.press(pattern)
        await until(lambda: page.stage == "ordering")
        await page.press('data-act="hint"')
        at, order = live.room.activity.match.at, page.pressing('data-act="order"')
    async with room_server(tmp_path) as rooms:
        page.url = rooms.url
        await page.open(size=None)
        assert (await page.deliver(order))["stale"]
        assert rooms.hub.find(page.code).room.activity.match.at == at and page.stage == "ordering"


@running
async def test_what_cannot_be_stored_is_not_done_and_nobody_is_told_of_it(tmp_path):
    async with room_server(tmp_path) as rooms:
        live = rooms.hub.open(setting(BOARD))
        page, other = [await Page(rooms.url, live.room.code).open() for _ in range(2)]
        heard = len(other.frames)
        rooms.hub.log._database.execute("PRAGMA query_only = ON")
        assert "cannot be stored" in (await page.press('data-seat="rf"'))["refusal"]
        assert not live.room.activity.holders and "data-mine" not in page.html and len(other.frames) == heard
        rooms.hub.log._database.execute("PRAGMA query_only = OFF")
        stored = []
        page.heard = lambda _: stored.append(Log(tmp_path).replay(page.code).activity.holders)
        await page.deliver(page.pressing('data-seat="rf"') | {"sender": "half a letter: \ud800"})
        assert list(stored[0]) == ["rf"]
        assert page.cookie.partition("=")[2].encode() not in b"".join(
            f.read_bytes() for f in tmp_path.iterdir()
        )


@running
async def test_a_page_follows_its_room_into_another_game(tmp_path):
    async with room_server(tmp_path) as rooms:
        live, page = await at_the_powers(rooms)
        (member,) = live.room.members
        live.post(setting("galleys/open-sea").model_copy(update={"holders": {"Athens": member}}))
        await until(lambda: 'data-seat="Athens" data-mine' in page.html)


@running
async def test_wrong_codes_run_out_but_not_for_a_member(tmp_path):
    async with room_server(tmp_path) as rooms:
        _, member = await at_the_powers(rooms)
        assert (await fetch(f"{rooms.url}room/{member.code.lower()}")).code == 302
        assert [(await fetch(f"{rooms.url}room/WRONG")).code for _ in range(21)] == [404] * 20 + [429]
        assert (await fetch(f"{rooms.url}room/{member.code}")).code == 429
        assert (
            "Too many wrong codes"
            in (await Page(rooms.url, member.code, cookie="searoom-player=x").open()).refused
        )
        assert (await fetch(f"{rooms.url}room/{member.code}", member.cookie)).code == 200


@running
async def test_only_the_hosts_key_makes_a_host_and_only_a_host_is_shown_it(tmp_path):
    async with room_server(tmp_path) as rooms:
        live, host = await at_the_powers(rooms)
        guest = await Page(rooms.url, host.code).open("a-guess")
        screen = await Page(rooms.url, host.code, big=True, cookie=host.cookie).open()
        await guest.press("seats and invitation")
        assert len(live.room.hosts) == 1 and live.room.host_key in host.html
        assert live.room.host_key not in "".join(guest.frames + screen.frames)
        assert "data-control" not in screen.html and "keg" not in screen.text.lower()


@running
async def test_floods_large_messages_too_many_pages_and_other_sites_are_refused(tmp_path, monkeypatch):
    async with room_server(tmp_path) as rooms:
        live = rooms.hub.open(setting(BOARD))
        code = live.room.code
        for frames in (["{}"] * 601, [json.dumps({"kind": "x" * 16_384})], ["[" * 5000]):
            page = await Page(rooms.url, code).open(size=None)
            for frame in frames:
                page.socket.write_message(frame)
            await until(lambda: page.closed and not live.pages)  # noqa: B023

        for _ in range(120):
            live.post(Join(), "hasty")
        with pytest.raises(Refusal, match="too much at once"):
            live.post(Join(), "hasty")

        tabs = [await Page(rooms.url, code, cookie=page.cookie).open(size=None) for _ in range(5)]
        assert [bool(tab.refused) for tab in tabs] == [False] * 4 + [True]
        monkeypatch.setattr(limits, "MOST_DEVICES", 4)
        assert "room is full" in (await Page(rooms.url, code).open()).refused

        monkeypatch.setattr(limits, "CONNECTIONS", (2, 60))
        quiet = rooms.hub.open(setting(BOARD)).room.code
        onlookers = [await Page(rooms.url, quiet).open(size=None) for _ in range(3)]
        assert [bool(each.refused) for each in onlookers] == [False, False, True]

        address = f"{rooms.url.replace('http', 'ws')}room/{code}/socket"
        with pytest.raises(HTTPClientError, match="403"):
            await websocket_connect(HTTPRequest(address, headers={"Origin": "http://other.example"}))


@running
async def test_idle_and_closed_rooms_are_deleted_and_a_room_says_when(tmp_path, monkeypatch):
    now = [1000 * DAY]
    async with room_server(tmp_path) as rooms:
        hub = rooms.hub = Hub(Log(tmp_path), lambda: now[0])
        idle, closed = hub.open(setting(BOARD)), hub.open(setting(BOARD))
        page = await Page(rooms.url, idle.room.code).open()
        assert f'data-when="{1007 * DAY * 1000}"' in page.html
        page.socket.close()
        await until(lambda: not idle.pages)
        monkeypatch.setattr(limits, "MOST_ROOMS", 2)
        with pytest.raises(Refusal, match="already has 2 rooms"):
            hub.open(setting(BOARD))
        closed.post(Close())
        now[0] += 6.9 * DAY
        assert hub.sweep() == {page.code} and hub.find(page.code) and not hub.find(closed.room.code)
        now[0] += 0.2 * DAY
        assert (await fetch(f"{rooms.url}room/{page.code}")).code == 404
        assert not hub.log.last_used()


@running
async def test_a_board_that_cannot_be_played_and_a_damaged_room_get_a_sentence(tmp_path):
    async with room_server(tmp_path) as rooms:
        for board in ("", "{", "format: 1\ngame: amiraux\nkind: edition\nname: Ours\n"):
            with pytest.raises(Refusal):
                rooms.hub.open(SetTable(board=board))
        assert not list(tmp_path.iterdir())
        code = Hub(Log(tmp_path)).open(setting(BOARD)).room.code
        with closing(sqlite3.connect(tmp_path / "rooms.sqlite")) as database, database:
            database.execute("UPDATE entries SET kind = 'from the future' WHERE number = 2")
        assert b"newer Searoom" in (await fetch(f"{rooms.url}room/{code}")).body
