"""The board itself, on the front page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.boards import BoardUser, stroke, touch
from tests.browser.harness import Tab, axe_faults, wait_until

SHIP = "helm-ship"


def test_the_front_page_has_a_board_to_touch(visit, phone):
    tab = visit("", phone=phone)
    board = BoardUser(tab)
    assert board.is_painted()
    canvas = board.root.locator("canvas").first
    assert canvas.evaluate("c => c.width / c.clientWidth") == (2 if phone else 1)

    # The galleon starts at 17, 20.5 heading east. She must sail at least 4, and meets the frigate after 6.5.
    board.drag(SHIP, to=(19, 20.5), midway=lambda: expect(board.readout).to_contain_text("at least that far"))
    expect(board.readout).to_contain_text("sails 4″")
    expect(board.root.locator(".board-ghost")).to_have_count(0)
    board.tap((26.25, 21))
    expect(board.readout).to_contain_text("rams Blue's frigate for 2 damage")
    board.drag(SHIP, to=(22, 20.5))
    expect(board.readout).to_contain_text("sails 5″")
    board.keys(SHIP, "ArrowRight", "ArrowRight")
    expect(board.readout).to_contain_text("sails 6″")
    assert axe_faults(tab.page) == []

    scale = board.view()[2]
    x, y = board.on_screen((14, 16))
    if phone:
        scrolled = tab.page.evaluate("scrollY")
        stroke(tab, [(x, y - step) for step in range(0, 120, 15)])
        tab.page.wait_for_function(f"scrollY > {scrolled + 50}")
        board.approach()
        x, y = board.on_screen((16, 17))
        session = tab.context.new_cdp_session(tab.page)
        for kind, spread in (("touchStart", 20), ("touchMove", 30), ("touchMove", 40), ("touchMove", 50)):
            touch(session, kind, (x - spread, y), (x + spread, y))
        touch(session, "touchEnd")
    else:
        tab.page.mouse.move(x, y)
        tab.page.mouse.wheel(0, 60)
        tab.page.wait_for_function("scrollY > 0")
        board.press("Zoom in")
        left = board.view()[0]
        board.drag((16, 17), by=(3, 0))
        assert board.view()[0] == pytest.approx(left - 3, abs=0.1)
    board.settle()
    assert board.view()[2] > scale * 1.4
    board.press("Fit the view")
    assert board.view()[2] == pytest.approx(scale)


def test_with_the_line_held_the_ghost_still_follows_and_previews_do_not_queue(browser, server):
    with Tab(browser, server.url) as tab:
        held, holding, previews = [], [], set()

        def slow(socket):
            line = socket.connect_to_server()
            # By id, since one that has had no answer for some seconds is sent again.
            ids = re.compile(r'"preview".*"id":(\d+)')
            socket.on_message(lambda m: (previews.update(ids.findall(str(m))), line.send(m)))
            line.on_message(lambda m: held.append((socket, m)) if holding else socket.send(m))

        tab.page.route_web_socket("**/channels*", slow)
        tab.open("")
        board = BoardUser(tab)
        (x, y), (far, _) = board.on_screen(SHIP), board.on_screen((23, 20.5))
        holding.append(True)
        tab.page.mouse.move(x, y)
        tab.page.mouse.down()
        tab.page.mouse.move(far, y, steps=30)
        knob = board.root.locator(".board-ghost .knob").bounding_box()
        assert knob["x"] + knob["width"] / 2 == pytest.approx(far, abs=1)
        wait_until(lambda: previews, tab.page)
        assert len(previews) == 1
        for socket, message in held:
            socket.send(message)
        holding.clear()
        expect(board.readout).to_contain_text("sails 6″")
        assert len(previews) == 2
        tab.page.keyboard.press("Escape")
        expect(board.readout).to_contain_text("by sailing into an enemy")
