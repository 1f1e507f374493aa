"""The scenario builder, used as someone preparing a club night would use it."""

import io
import json

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from searoom.files.links import unpack
from searoom.files.reading import load_shipped, loads
from searoom.files.writing import dumps
from tests.browser.boards import BoardUser, PanelUser
from tests.browser.harness import axe_faults, wait_for_widgets
from tests.browser.test_play import my_turn
from tests.design.test_tracing import SALAMIS

REFUSE_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError'); }"
FOCUSED = """() => {
    const { ariaLabel, labels, textContent } = document.activeElement;
    return ariaLabel ?? labels?.[0]?.textContent ?? textContent;
}"""


def link_of(user):
    user.press("Share")
    return user.root.get_by_label("A link to this board").input_value()


def fill(user, label, text):
    field = user.root.get_by_label(label, exact=True)
    field.fill(text)
    field.blur()
    user.settle()


def download(user, label):
    with user.page.expect_download() as arriving:
        user.press(label)
    return arriving.value.suggested_filename, arriving.value.path().read_bytes()


@pytest.mark.slow
def test_a_board_outlives_its_kernel_and_its_link_opens_on_a_friends_phone(visit, server):
    tab = visit("build.ipynb")
    assert axe_faults(tab.page) == []
    PanelUser(tab).press("Two fleets")
    user = BoardUser(tab)
    assert user.is_painted()

    user.press("Island")
    user.drag("land:0", to=(32, 32))
    user.drag("size:0", by=(-1, 0))
    user.keys("land:0", "ArrowUp", "ArrowUp", "e")
    fill(user, "Name", "Gull Rock")
    user.press("Rotate a copy for each fleet")
    user.press("Draw")
    user.drag((22, 22), through=[(26, 22), (27, 25), (24, 27)], to=(21, 25))
    user.press("Coast")
    user.tap((1, 20))
    user.drag("point:3:3", by=(3, 0))
    user.press("Treasure")
    expect(user.handle("token:0")).to_be_focused()
    user.page.keyboard.press("Delete")
    user.press(user.root.get_by_label("Start zones"))
    expect(user.handle("token:0")).to_have_count(0)
    user.page.keyboard.press("Control+z")

    user.drag((7, 42), to=(18, 29))
    expect(user.root.get_by_role("heading", name="3 ships")).to_be_visible()
    user.drag("ship:rf", to=(24, 24))
    expect(user.root.locator(".findings")).to_contain_text("on land")
    tab.shot("builder-faults")
    assert axe_faults(tab.page, ".builder") == []
    user.page.keyboard.press("Control+z")
    user.keys("ship:rf", "ArrowUp", "ArrowUp")
    expect(user.root.locator(".findings")).to_contain_text("breaks no rule")
    user.press("Ruler")
    user.drag((10, 10), to=(40, 10))
    expect(user.root.get_by_role("status")).to_have_text("30″ at 90°")

    user.press("Table")
    fill(user, "Name", "Club night")
    user.press(user.root.get_by_text("House rules: none"))
    fill(user, "Length of the game (turns)", "6")
    link = link_of(user)
    state, standard = unpack(link).state, load_shipped("amiraux/two-fleets").state
    assert [(land.kind, land.name) for land in state.terrain] == [
        ("island", "Gull Rock"),
        ("island", ""),
        ("island", ""),
        ("coast", ""),
    ]
    assert state.terrain[0].covers((32, 33)) and state.terrain[1].covers((16, 15))
    assert state.ship("rc").pose.y == pytest.approx(standard.ship("rc").pose.y + 1, abs=0.001)
    assert (len(state.treasure), state.rules.turns) == (1, 6)

    server.kill_kernel(tab.page)
    with tab.page.expect_event("load"):
        tab.page.get_by_role("button", name="Reconnect").click()
    wait_for_widgets(tab.page)
    tab.problems.clear()
    assert link_of(BoardUser(tab)) == link

    friend = BoardUser(visit(link, phone=True))
    assert friend.is_painted() and link_of(friend) == link
    prepare_a_club_night_by_touch(friend)


@pytest.mark.slow
def test_work_is_safe_from_other_tabs_full_storage_and_bad_files_and_a_playtest_fills_in(visit):
    user = BoardUser(visit("build.ipynb#board=amiraux/two-fleets"))
    change_one_board_in_two_tabs(user)
    user.press("Skull Rock")
    open_bad_files_with_storage_full(user)
    run_a_playtest(user)


def change_one_board_in_two_tabs(first):
    tab = first.tab
    first.press("Treasure")
    second = BoardUser(tab, page=tab.another(tab.page.url))
    second.press("Island")
    expect(first.root.locator("[data-handle^=land]")).to_have_count(1)
    assert first.page.url == second.page.url

    # A write that a tab never heard of, as when it was asleep, is not lost either.
    key = "searoom/board/1/" + second.page.url.partition("#mine=")[2]
    unheard = json.dumps({"format": 1, "saved": 1, "file": dumps(load_shipped("amiraux/the-atoll"))})
    second.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, unheard])
    second.press("Island")
    expect(second.notice).to_contain_text("changed in another tab first")
    second.press("‹ Boards")
    second.press(second.page.get_by_text("Recently deleted (1)"))
    second.press("Bring back", exact=False)
    kept = second.page.evaluate("Object.entries(localStorage)")
    assert sorted(len(loads(json.loads(text)["file"]).state.terrain) for _, text in kept) == [2, 4]
    second.page.goto("about:blank")
    first.press("‹ Boards")
    expect(first.root.get_by_role("button", name="Delete")).to_have_count(2)


def open_bad_files_with_storage_full(user):
    user.page.evaluate(f"() => {{ {REFUSE_STORAGE} }}")
    user.press("Treasure")
    expect(user.notice).to_contain_text("will not store your work")
    expect(user.root.get_by_text("not saved: download it")).to_be_visible()

    def upload(name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        user.root.get_by_label("Open a file").set_input_files(file)

    user.press("‹ Boards")
    upload("huge.yaml", b"#" * 1_200_000)
    expect(user.notice).to_contain_text("the limit for a file is 1 MB")
    upload("typo.yaml", b"game: amiraux\nlayout: 2\ntresure: [[1, 2]]\n")
    expect(user.root.locator(".trouble")).to_contain_text("typo.yaml, line 3")
    user.press("‹ Back to Skull Rock")
    expect(user.root.locator("[data-handle^=token]")).to_have_count(5)
    user.press("‹ Boards")
    upload("duel.yaml", "game: amiraux\r\nname: Île\r\nlayout: 2\r\n".encode("utf-16"))
    expect(user.root.locator(".heading")).to_contain_text("Île")


def run_a_playtest(user):
    """On a fair board, which takes over a hundred games to settle."""
    user.press("Is this board fair?")
    expect(user.root.locator(".seats li")).to_have_count(3)
    assert int(user.root.locator("progress").get_attribute("value")) > 0
    user.press("Stop")
    expect(user.root.get_by_role("button", name="Run again")).to_be_visible()
    expect(user.root.get_by_role("img", name="A map of where")).to_be_visible()
    expect(user.root).to_contain_text("describes computer play")
    watch = user.root.get_by_role("link", name="Watch a typical game")
    assert unpack(watch.get_attribute("href")).kind == "game"
    user.press("Make it fair")
    expect(user.root.locator(".balancer progress")).not_to_have_attribute("value", "0")
    user.press("Stop")
    expect(user.root).to_contain_text("Stopped after")
    assert axe_faults(user.page, ".side") == []


def prepare_a_club_night_by_touch(user):
    tab = user.tab
    user.press("‹ Boards")
    user.press("Galleys")
    user.press("Empty sea")
    expect(user.root.locator(".heading")).to_be_in_viewport(ratio=1)
    user.root.get_by_label("Choose a fleet").select_option(label="Carthage")
    user.settle()
    sent = dumps(load_shipped("galleys/fleets/persia")).encode()
    file = {"name": "persia.yaml", "mimeType": "text/plain", "buffer": sent}
    user.root.get_by_label("From a file").last.set_input_files(file)
    expect(user.root.get_by_role("heading", name="Persia")).to_be_visible()
    user.press("In column")
    assert axe_faults(tab.page, ".side") == []

    # The board stays in view while a pane scrolls under it, and the next pane starts at its top.
    user.root.get_by_role("button", name="Swap edges").evaluate("e => e.scrollIntoView({block: 'end'})")
    assert user.root.locator(".stage").bounding_box()["y"] == 0
    user.press("Island")
    tabs, title = user.root.locator(".tabs").bounding_box(), user.root.locator(".pane h2").bounding_box()
    assert title["y"] >= tabs["y"] + tabs["height"]
    user.drag("land:0", to=(20, 40))
    user.press("Edit points")
    user.drag("point:0:0", by=(0, 1))
    user.press("Done")
    user.press("Rotate a copy for each fleet")
    user.tap("ship:p10")
    user.press(user.root.get_by_label("Select several"))
    user.tap("ship:p8")
    expect(user.root.get_by_role("heading", name="2 ships")).to_be_visible()
    user.press("Nudge north")
    assert user.where("ship:p8")[1] == pytest.approx(59.5, abs=0.05)
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 390

    scenario = unpack(link_of(user))
    name, file = download(user, "Scenario file")
    assert (name, loads(file)) == ("new-board.yaml", scenario)
    assert [fleet.list for fleet in scenario.state.fleets] == ["carthage", "persia"]
    assert len(json.loads(download(user, "Virtual table map")[1])["line_of_sight"]) == 2
    user.press("Print")
    for label, name in (("Set-up sheet", "new-board-set-up.pdf"), ("Table kit", "new-board-kit.pdf")):
        saved, file = download(user, label)
        assert (saved, file[:4]) == (name, b"%PDF")


def test_a_board_is_finished_by_keyboard_alone_and_back_returns_to_the_list(visit):
    tab = visit("build.ipynb")
    user, keyboard = PanelUser(tab), tab.page.keyboard

    def keys(*names):
        for name in names:
            keyboard.press(name)
            user.settle()

    def reach(name, way="Tab"):
        for _ in range(80):
            keyboard.press(way)
            if tab.page.evaluate(FOCUSED).startswith(name):
                return
        pytest.fail(f"{way} never reaches {name}")

    def press(name, way="Tab"):
        reach(name, way)
        keys("Enter")

    press("Two fleets")
    user.root.locator(".board[data-painted]").wait_for()
    press("Draw")
    press("Draw with the keyboard")
    keys("Enter", "ArrowRight", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "Enter", "Enter")
    keys("ArrowLeft", "ArrowLeft")
    press("Treasure", "Shift+Tab")
    keys("ArrowDown", "ArrowDown")
    press("Move Red's caravel")
    keys("ArrowUp", "e")
    press("Table")
    reach("Name")
    keys("Control+a")
    keyboard.type("By keys")
    press("Share", "Shift+Tab")
    reach("A link to this board")
    board = unpack(tab.page.evaluate("document.activeElement.value"))
    # The pen starts in the middle and goes 2 a press; a piece goes 0.5, and turns 5°.
    assert set(board.state.terrain[0].outline) == {(23, 24), (27, 24), (27, 28)}
    assert (board.name, len(board.state.treasure), board.state.ship("rc").pose.heading) == ("By keys", 1, 140)

    tab.page.go_back()
    expect(user.root.get_by_role("button", name="Delete By keys")).to_be_visible()


def choose(user, label, option):
    user.root.get_by_role("combobox", name=label, exact=True).first.select_option(label=option)
    user.settle()


@pytest.mark.slow
def test_a_scenario_is_built_on_a_real_coast_sent_by_link_and_won_by_its_escape(visit):
    tab = visit("build.ipynb#board=amiraux/two-fleets")
    user = BoardUser(tab)
    user.press("Real coast…")
    user.root.get_by_label("Open a map").set_input_files(SALAMIS)
    user.handle("frame").wait_for()
    user.drag("frame-size", by=(-8, 8))
    user.drag("frame", by=(2, -10))
    tab.shot("builder-map")
    for label, value in (("Longitude", "23.65"), ("Latitude", "37.87"), ("Width (km)", "16")):
        fill(user, label, value)
    user.press("Use this part")
    expect(user.root).to_contain_text("The map gave")

    user.press("Scenario")
    user.press("Draw a shoal")
    user.drag((4, 8), through=[(12, 6), (14, 13), (7, 15)], to=(4, 9))
    user.press(user.root.get_by_role("checkbox", name="Galleon"))
    tab.shot("builder-shoal")
    user.tap("ship:bg")
    fill(user, "Ship's name", "Tardy")
    choose(user, "Arrives", "turn 2")
    tab.shot("builder-ship")
    user.press("Scenario")
    user.press("Draw an area")
    for corner in ((14, 20), (30, 20), (30, 32), (16, 32)):
        user.tap(corner)
    user.press("Finish")
    fill(user, "Name", "The Narrows")
    user.press("Scenario")
    user.press("Add an objective: Escape")
    choose(user, "Last turn", "turn 3")
    tab.shot("builder-objective")
    assert axe_faults(tab.page, ".side") == []
    link = link_of(user)
    state = unpack(link).state
    assert {"coast", "shoal"} <= {land.kind for land in state.terrain}
    assert state.terrain[-1].clears == ("caravel", "galleon") and state.ship("bg").arrives == 2

    friend = visit(link, phone=True, reduced_motion="reduce")
    with friend.page.expect_event("load"):
        PanelUser(friend).root.get_by_role("button", name="Play", exact=True).tap()
    wait_for_widgets(friend.page)
    player = PanelUser(friend)
    player.press("Set sail")
    commit = player.root.locator(".commit")
    while my_turn(player):
        player.press("Hint")
        player.press("Give out no more powers" if "wanting" in commit.get_attribute("class") else commit)
    expect(player.root.locator(".ending")).to_contain_text("Red wins outright")
    expect(player.root.locator(".ending")).to_contain_text("Escape through the Narrows with 1 ship")


def test_a_picture_is_traced_over_by_touch_and_never_leaves_the_browser(visit):
    picture, file = Image.new("RGB", (3000, 2000), "white"), io.BytesIO()
    ImageDraw.Draw(picture).ellipse((1000, 600, 2000, 1400), "red")
    picture.save(file, "PNG")
    tab = visit("build.ipynb#board=galleys/open-sea", phone=True)
    user = BoardUser(tab)
    user.press("Draw")
    picker, image = user.root.get_by_label("Open a picture"), user.root.locator(".board-underlay")
    picker.set_input_files({"name": "notes.png", "mimeType": "image/png", "buffer": b"not a picture"})
    expect(user.notice).to_contain_text("could not be shown as a picture")
    picker.set_input_files({"name": "chart.png", "mimeType": "image/png", "buffer": file.getvalue()})
    user.handle("picture").wait_for()
    fill(user, "Width (cm)", "60")
    user.drag("picture", by=(30, 20))
    tab.shot("builder-picture")
    user.press("Trace over it")
    user.press(user.root.get_by_role("group", name="What to draw").get_by_role("button", name="Island"))
    user.drag((30, 40), through=[(40, 48), (50, 40), (40, 32)], to=(31, 39))

    tab.page.reload()
    wait_for_widgets(tab.page)
    user = BoardUser(tab)
    expect(image).to_be_visible()
    (left, top), (right, bottom), box = (
        user.on_screen((10, 60)),
        user.on_screen((70, 20)),
        image.bounding_box(),
    )
    assert list(box.values()) == pytest.approx([left, top, right - left, bottom - top], abs=2)
    link = link_of(user)
    assert len(link) < 2000 and unpack(link).state.terrain[0].covers((40, 40))
    assert len(tab.page.evaluate("JSON.stringify(localStorage)")) < 4000
    tab.page.set_viewport_size({"width": 320, "height": 640})
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.slow
def test_a_large_map_of_coastlines_opens_and_its_land_and_sea_are_swapped(visit, tmp_path):
    shore = {"type": "LineString", "coordinates": [[9, 0.8], [10.5, 0.8], [12, 0.8]]}
    chart = {
        "features": [{"geometry": shore, "properties": {"note": "x" * 11_000_000}}],
        "bbox": [10, 0, 11, 1],
    }
    (tmp_path / "large.geojson").write_text(json.dumps(chart))
    tab = visit("build.ipynb#board=amiraux/two-fleets", phone=True)
    user = BoardUser(tab)
    user.press("Real coast…")
    user.root.get_by_label("Open a map").set_input_files(tmp_path / "large.geojson")
    expect(user.root).to_contain_text("does not say which side is land")
    user.press("Swap land and sea")
    tab.shot("builder-swapped", full_page=True)
    user.press("Use this part")
    expect(user.root).to_contain_text("Land now covers 80% of the table.")
