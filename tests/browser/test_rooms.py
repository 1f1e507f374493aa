"""Rooms under `searoom serve`. tests/rooms has the faults one by one."""

from contextlib import ExitStack
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from searoom.files.reading import load
from searoom.files.writing import dumps
from tests.browser.boards import BoardUser
from tests.browser.harness import Tab, axe_faults, serving
from tests.browser.phones import (
    SleepyLine,
    announced,
    kept_record,
    play_on,
    sit,
    step_of,
    wait_until_asked,
    wait_until_past,
)

SEATS = [fleet + ship for fleet in "rbgp" for ship in "fgc"]
A_GAME_MS = 400_000


def test_from_the_lobby_to_a_move_on_a_phone(visit, server):
    host = visit("play.ipynb#board=amiraux/two-fleets")
    host.page.get_by_role("button", name="Play on several phones").click()
    code = host.page.locator("[data-code]").inner_text()
    expect(host.page).to_have_url(f"{server.url}room/{code}")
    expect(host.page.locator(".room-invitation")).to_contain_text("searoom serve --host 0.0.0.0")
    expect(host.page.locator(".qr")).to_have_count(0)

    # Chromium takes any such name for this computer, and Searoom takes it for a network's.
    club = server.url.replace("127.0.0.1", "club.localhost")
    screen = visit(f"room/{code}/screen", url=club, viewport={"width": 1280, "height": 720})
    expect(screen.page.locator(".qr")).to_have_attribute("aria-label", f"A QR code for {club}room/{code}")
    phone = visit("room", phone=True, url=club, locale="fr-CA")
    phone.page.get_by_label("Le code de la salle").fill(f" {code.lower()} ")
    phone.page.get_by_role("button", name="Entrer").tap()
    sit(phone, "rc")
    phone.page.get_by_label("Votre nom").fill("<b>Zoé</b>")
    phone.page.keyboard.press("Enter")
    expect(screen.page.locator(".taken")).to_contain_text("<b>Zoé</b>")
    assert not axe_faults(phone.page) + axe_faults(host.page)

    host.page.get_by_role("button", name="Start the game").click()
    expect(phone.page.locator(".room-play")).to_have_attribute("data-stage", "talking")
    phone.page.locator("[data-act=say_ready]").tap()
    expect(screen.page.locator(".silence")).to_be_visible()
    expect(phone.page.locator(".room-play")).to_have_attribute("data-stage", "ordering")
    main, before = phone.page.locator("[data-act=order]"), step_of(phone)
    ahead = load("amiraux/two-fleets").state.ship("rc").place.ahead(7).at
    BoardUser(phone).drag("helm-ship", to=ahead)
    expect(main).to_contain_text("7")
    for part in (phone.page.locator(".play-call"), phone.page.locator(".board"), main):
        expect(part).to_be_in_viewport(ratio=1)
    main.tap()
    wait_until_past(screen, before)
    expect(host.page.locator(".news")).to_contain_text("Red's caravel sails 7″")


@pytest.mark.slow
def test_twelve_phones_play_through_a_sleep_a_reload_a_handed_on_seat_and_a_killed_server(browser, tmp_path):
    board = load("amiraux/four-fleets")
    board = replace(board, state=replace(board.state, rules=replace(board.state.rules, turns=2)))
    (file := tmp_path / "tonight.yaml").write_text(dumps(board), "utf-8")
    options = ["--rooms", tmp_path / "rooms", "--room", file]
    with ExitStack() as stack:
        server = stack.enter_context(serving(more=options))
        code, hosts_address = announced(server)

        def tab(**more):
            return stack.enter_context(Tab(browser, server.url, reduced_motion="reduce", **more))

        def phone(locale):
            return tab(phone=True, locale=locale, device_scale_factor=1)

        host, screen = tab(), tab(viewport={"width": 1280, "height": 720})
        host.open(hosts_address)
        screen.open(f"room/{code}/screen")
        phones = {seat: phone(("en-GB", "fr-CA")[i % 2]) for i, seat in enumerate(SEATS)}
        line = SleepyLine(phones["bc"].page)
        for seat, each in phones.items():
            each.open(f"room/{code}")
            sit(each, seat)
        for label in ("Lock the room", "without pausing"):
            host.page.get_by_label(label).check()
        host.page.get_by_role("button", name="Start the game").click()
        expect(phones["rg"].page.locator(".heading")).to_contain_text("Tour 1 sur 2")
        expect(phones["rc"].page.locator(".heading")).to_contain_text("Turn 1 of 2")
        # The game waits for each of these two at its first move.
        sleeper, old = phones["bc"], phones["pf"]
        for each in phones.values():
            play_on(each, rests_at="ordering" if each is sleeper else None)

        wait_until_asked(sleeper)
        play_on(old, rests_at="ordering")
        asleep_at = step_of(sleeper)
        line.sleep()
        sleeper.page.locator("[data-act=order]").tap()
        expect(sleeper.page.locator(".room-line")).to_contain_text("connexion est perdue")
        expect(phones["bf"].page.locator(".room-absence")).to_be_visible()
        assert step_of(screen) == asleep_at
        line.wake()
        wait_until_past(screen, asleep_at)
        play_on(sleeper)

        phones["gg"].page.reload()
        expect(phones["gg"].page.locator("[data-mine]")).to_have_attribute("data-seat", "gg")
        play_on(phones["gg"])

        wait_until_asked(old)
        handed_at = step_of(old)
        host.page.locator(".room-members summary", has_text="Purple's frigate").click()
        host.page.get_by_role("button", name="Hand the seat on").click()
        expect(old.page.locator(".room-notice")).to_be_visible()
        heir = phone("en-GB")
        heir.open(f"room/{code}")
        expect(heir.page.locator("[data-seat]")).to_have_count(1)
        sit(heir, "pf")
        play_on(heir)
        phones["pf"] = heir

        wait_until_past(screen, handed_at + 5)
        told = step_of(screen)
        server.process.kill()
        server.process.wait()
        expect(screen.page.locator(".room-line")).to_contain_text("connection is lost")
        again = stack.enter_context(serving(port=urlsplit(server.url).port, more=options))
        assert announced(again)[0] == code
        expect(screen.page.locator("body")).to_have_attribute("data-line", "open")
        assert step_of(screen) >= told

        screen.page.locator("[data-stage=over]").wait_for(timeout=A_GAME_MS)
        for seat, each in phones.items():
            expect(each.page.locator("[data-stage=over] [data-mine]")).to_have_attribute("data-seat", seat)
        match = kept_record(phones["rg"])
        assert match.at == step_of(screen) and match.state.turn == 2 and match.outcome
        expect(screen.page.locator(".room-scores b")).to_have_text([f"{s:g}" for s in match.outcome.scores])
        assert match.moments[asleep_at + 1].step.order.ship == "bc"
        assert "Traceback" not in server.log() + again.log()
        for name, each in (("host", host), ("screen", screen), ("phone", phones["rg"])):
            each.shot(f"room-end-{name}")

        host.page.get_by_role("button", name="Play again, with the same crews").click()
        expect(phones["rc"].page.locator(".heading")).to_contain_text("Turn 1 of 2")
        for each in (host, screen, old, *phones.values()):
            each.page.goto("about:blank")
            each.forgive("WebSocket")
