"""The builder, used without a browser."""

import re
from dataclasses import replace
from itertools import islice

import pytest

from searoom.editing.selection import outlines
from searoom.files import shipped
from searoom.files.links import pack, unpack
from searoom.files.reading import load_shipped, loads
from searoom.files.writing import dumps
from searoom.play.captains import play_game
from searoom.widgets.builder import fairness
from searoom.widgets.builder.page import Builder
from searoom.widgets.toolkit.storage.kinds import BOARDS, StoredBoard
from tests.printouts.measuring import pages
from tests.widgets.monkey import moves
from tests.widgets.reader import Reader


class Page(Reader):
    """One tab. It hears of other tabs' writes only when one of its own is turned away, as if it had slept."""

    def __init__(self, fragment="", storage=None):
        super().__init__(Builder(seed=1), fragment, storage)
        self.stored = self.stored if storage is None else storage

    def act(self, name, value=None, /, **arguments):
        """Work a control, in whichever pane has it."""
        for tab in ("edit", "fleets", "scenario", "table", "check", "share", "print"):
            if self.controls(name, **arguments):
                break
            super().act("show_tab", tab=tab)
        return super().act(name, value, **arguments)

    def drop(self, handle, to):
        self.send(kind="drop", handle=handle, to=list(to))

    def tap(self, handle, to=(0, 0), shift=False):
        self.send(kind="tap", handle=handle, to=list(to), shift=shift)

    def numbers(self):
        """The key of each field for a number, and what it shows."""
        fields = re.findall(r'<input[^>]*class="number"[^>]*>', self.html)
        return [
            tuple(re.search(f'{key}="([^"]*)"', f)[1] for key in ("data-control", "value")) for f in fields
        ]

    def reloaded(self):
        return Page(self.fragment, self.stored)

    @property
    def design(self):
        return self.panel.model

    @property
    def scenario(self):
        return self.design.scenario


def test_a_board_is_stored_from_its_first_change_and_a_reload_returns_to_it():
    page = Page("board=amiraux/two-fleets")
    assert not page.stored
    page.act("island")
    page.act("name", "Club <b>night</b>")
    assert list(page.stored) == [BOARDS.prefix + page.fragment.removeprefix("mine=")]
    assert page.reloaded().scenario == page.scenario
    assert "<b>night" not in page.html and "Club <b>night</b>" in page.text


def test_a_preview_changes_nothing_and_repaints_only_the_marks():
    page = Page("board=galleys/actium")
    page.act("select_fleet", fleet=0)
    before = page.design
    answer = page.send(kind="preview", handle="ship:r1", to=[60, 40])
    assert page.design is before and not page.stored and answer == {"id": None, "effects": []}
    first = page.panel.painter.scene
    page.send(kind="preview", handle="ship:r1", to=[62, 45])
    second = page.panel.painter.scene
    assert second.shapes is first.shapes and second.marks != first.marks


def test_snapping_typing_and_nudging_place_a_ship_exactly():
    page = Page("board=amiraux/two-fleets")
    page.act("snap", True)
    page.drop("ship:rf", (12.3, 34.8))
    page.drop("turn", (22, 33))
    assert page.design.state.ship("rf").pose == (12, 35, 105)
    page.act("place", "10,5", axis="x")
    page.act("heading", "-30°")
    page.act("nudge", way="north")
    assert page.design.state.ship("rf").pose == (10.5, 36, 330)
    page.act("place", "far", axis="y")
    assert "needs a number" in page.refusal


def test_an_outline_is_tapped_out_and_a_drop_that_crosses_it_is_refused():
    page = Page("board=amiraux/two-fleets")
    page.act("use_tool", tool="draw")
    for corner in ((20, 20), (28, 20), (28, 28), (20, 28)):
        page.tap("", corner)
    page.tap("corner:0")
    page.act("points")
    drawn = page.scenario
    corner = drawn.state.terrain[0].outline.index((20, 20))
    page.drop(f"point:0:{corner}", (30, 24))
    assert "cross itself" in page.refusal and page.reloaded().scenario == drawn
    page.drop("split:0:0", (24, 24))
    assert len(page.design.state.terrain[0].outline) == 5
    page.act("remove_point")
    assert page.scenario == drawn


def test_two_tabs_that_change_one_board_both_keep_their_work():
    first = Page("board=amiraux/two-fleets")
    first.act("token")
    second = first.reloaded()
    first.act("island")
    second.act("use_tool", tool="coast")
    second.act("coast", side="west")
    assert "changed in another tab first" in second.told[0] and second.scenario == first.scenario
    second.act("browse")
    second.press("Bring back")
    boards = BOARDS.all(second.panel.browser).values()
    assert sorted(land.kind for board in boards for land in board.scenario.state.terrain) == [
        "coast",
        "island",
    ]


def test_a_tab_with_no_changes_of_its_own_follows_the_other():
    first = Page("board=amiraux/two-fleets")
    first.act("token")
    second = first.reloaded()
    first.act("island")
    second.send(kind="stored", key=(key := BOARDS.key(first.design.key)), text=first.stored[key])
    assert second.scenario == first.scenario and len(first.stored) == 1


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[",
        "null",
        '{"format": 2, "saved": 1, "file": {}}',
        StoredBoard(saved=1, file="game: chess").dumps(),
    ],
)
def test_a_stored_board_that_cannot_be_read_is_kept_and_can_be_downloaded(text):
    key = BOARDS.prefix + "old"
    page = Page("mine=old", {key: text})
    assert "cannot be read" in page.html
    page.act("rescue", key=key)
    page.act("empty")
    assert page.stored[key] == text and len(page.stored) == 2 and page.downloads


def test_every_deleted_board_can_be_brought_back_after_a_reload():
    page = Page()
    for start in ("rolled", "empty"):
        page.act(start)
        page.act("browse")
    kept = dict(page.stored)
    for key in kept:
        page.act("delete", key=BOARDS.id(key))
    page = Page(storage={key: text for key, text in page.stored.items() if text})
    assert "Your boards" not in page.text and "Recently deleted (2)" in page.text
    page.press("Bring back")
    page.press("Bring back")
    assert {key: text for key, text in page.stored.items() if text} == kept


def test_back_returns_from_a_board_to_the_list():
    page = Page()
    page.act("shipped", name="amiraux/two-fleets")
    page.act("island")
    page.back()
    assert "Your boards" in page.text and "kept in this browser only" in page.text


@pytest.mark.parametrize("name", ["amiraux/two-fleets", "galleys/open-sea"])
def test_rolling_adds_to_the_land_and_rolling_again_replaces_only_the_roll(name):
    page = Page(f"board={name}")
    page.act("island")
    page.tap("")
    before = page.design.state
    rolls = set()
    for _ in range(12):
        page.act("roll")
        assert replace(page.design.state, terrain=page.design.state.terrain[:1]) == before
        rolls.add(page.design.state.terrain)
    assert len(rolls) > 2 and max(map(len, rolls)) <= 7


def test_more_points_leave_no_fleet_stranded_and_a_length_may_be_typed_as_the_sheet_prints_it():
    page = Page("board=galleys/open-sea")
    page.act("show_tab", tab="fleets")
    page.press("In line")
    page.act("limit", "300")
    assert page.design.state.table == (120, 120) and not page.design.review.faults
    page.tap("ship:a1")
    page.act("place", "12 1/2", axis="x")
    assert page.design.state.ship("a1").pose.x == 12.5


def test_another_list_brings_its_own_ready_fleet_under_a_name_of_its_own():
    page = Page()
    page.act("game", "galleys")
    page.act("empty")
    page.act("bring", "athens", fleet=0)
    page.act("bring", "rome-first-punic", fleet=1)
    page.act("roster", fleet=1)
    page.act("with_list", "athens", index=1)
    state = page.design.state
    assert [fleet.name for fleet in state.fleets] == ["Athens", "Athens II"] and not page.design.review.faults
    assert [s.type for s in state.ships_of(0)] == [s.type for s in state.ships_of(1)]


@pytest.mark.parametrize(
    ("fragment", "message"),
    [("s=1.abcd", "cut short"), ("board=../pyproject", "no such shipped"), ("mine=0", "does not hold")],
)
def test_a_bad_address_gives_the_gallery_and_the_reason(fragment, message):
    page = Page(fragment)
    assert message in page.html and "Start a board" in page.html


def test_galley_fleets_come_from_the_lists_and_from_the_fleet_builder():
    own = replace(load_shipped("galleys/fleets/athens"), name="Mine")
    page = Page(storage={"fleet/galleys": dumps(own)})
    page.act("game", "galleys")
    page.act("empty")
    page.act("bring", "own", fleet=0)
    page.act("bring", "athens", fleet=1)
    state = page.design.state
    assert [fleet.edge for fleet in state.fleets] == ["south", "north"]
    assert all(ship.pose for ship in state.ships) and not page.design.review.faults
    page.act("roster", fleet=1)
    page.act("with_another", index=1, type="triremis")
    assert page.design.state.ships[-1].pose and [fault.rule for fault in page.design.review.faults] == [
        "G9.1"
    ]
    page.act("undo")
    page.act("with_edges_swapped")
    assert [fleet.edge for fleet in page.design.state.fleets] == [
        "north",
        "south",
    ] and not page.design.review.faults


def test_two_friends_send_their_fleets_as_files():
    def send(fleet, name, content):
        Reader.act(page, "fleet_file", name, upload=content.encode(), fleet=fleet)

    athens = load_shipped("galleys/fleets/athens")
    page = Page()
    page.act("game", "galleys")
    page.act("empty")
    send(0, "athens.yaml", dumps(replace(athens, state=replace(athens.state, points=400))))
    send(1, "persia.yaml", dumps(load_shipped("galleys/fleets/persia")))
    board = page.scenario
    assert [fleet.list for fleet in board.state.fleets] == ["athens", "persia"]
    assert board.state.points == 400 and all(ship.pose for ship in board.state.ships)
    send(1, "duel.yaml", "game: amiraux\nlayout: 2")
    assert page.refusal == "duel.yaml has no galley fleet in it."
    send(1, "typo.yaml", "game: galleys\nflets: []")
    assert "typo.yaml, line 2" in page.refusal and page.scenario == board


@pytest.mark.parametrize(("host", "coded"), [("127.0.0.1:8866", False), ("192.168.1.20:8866", True)])
def test_the_sheet_has_a_code_only_if_a_phone_could_follow_it(host, coded):
    page = Page("board=amiraux/two-fleets")
    page.panel.browser.address = f"http://{host}/build.ipynb"
    page.act("download", kind="pdf")
    assert ("/Annots" in pages(page.downloads["two-fleets-set-up.pdf"])[0]) == coded
    assert ("has no QR code" in page.text) != coded


def test_the_link_and_play_carry_the_house_rules():
    page = Page("board=amiraux/skull-rock")
    page.act("show_tab", tab="table")
    page.fill("Length of the game", "6")
    page.act("show_tab", tab="share")
    page.act("play")
    assert unpack(page.went) == page.scenario and page.scenario.state.rules.turns == 6
    assert f'"http://localhost/build.ipynb#s={pack(page.scenario)}"' in page.html


def test_a_record_keeps_its_moves_until_the_board_is_changed():
    record = play_game(one_turn_of(load_shipped("amiraux/two-fleets")), 1, "random").record()
    page = Page(f"s={pack(record)}")
    page.act("name", "Our game")
    assert page.scenario.steps == record.steps
    page.act("island")
    assert (page.scenario.kind, page.scenario.steps) == ("scenario", ()) and "no longer fit" in page.told[0]


def one_turn_of(scenario):
    return replace(scenario, state=replace(scenario.state, rules=replace(scenario.state.rules, turns=1)))


def test_every_shipped_file_opens_and_is_saved_unchanged():
    page = Page()
    page.send(kind="look", size=None, zoom=None)
    for name in shipped.names():
        scenario = load_shipped(name)
        design = page.panel.begin(page.design, scenario)
        assert Builder().picture(design.with_selection(*outlines(scenario))).scene.shapes
        page.panel.sharing.download(design, "yaml")
        assert loads(page.panel.browser.take()[1][0]) == scenario, name


@pytest.mark.parametrize("name", ["amiraux/two-capes", "galleys/mylae"])
def test_any_run_of_edits_is_stored_and_can_be_undone(name):
    page = Page(f"board={name}")
    start = page.scenario
    for message in islice(moves(page, name), 130):
        if message.get("control") not in page.controls("browse") + page.controls("download"):
            page.send(**message)
    assert page.scenario != start and page.reloaded().scenario == page.scenario
    history = page.design.edits
    while history.past:
        history = history.undone()
    assert history.present == start


def test_a_playtest_gives_a_game_to_watch(monkeypatch):
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/club/searoom/main")
    monkeypatch.setattr(fairness, "MOST_UNTIL_SURE", 4)
    page = Page(f"s={pack(one_turn_of(load_shipped('amiraux/two-fleets')))}")
    page.act("playtest")
    while page.send(kind="tick")["wait"]:
        page.panel.fairness.job.wait()
    assert "after 4 games" in page.html and "computer play" in page.html
    assert unpack(re.search(r'href="(play.ipynb#s=[^"]+)"', page.html)[1]).kind == "game"
    page.act("island")
    page.act("show_tab", tab="check")
    assert "before your last changes" in page.html


def test_a_board_that_cannot_be_played_is_neither_tested_nor_sent():
    page = Page("board=amiraux/skull-rock")
    page.drop("ship:rf", (24, 24))
    page.act("playtest")
    assert "on land" in page.refusal
    page.act("play")
    assert not page.went and page.design.tab == "check"
