"""The galley rulebook, end to end: each figure is painted at both widths, and gives the rules' result."""

import re

import pytest
from playwright.sync_api import expect

from searoom.files.reading import load
from tests.browser.boards import BoardUser, PanelUser, enter_dice, says
from tests.browser.harness import axe_faults

FIGURES = {}
# A result does not depend on the width, so most are used once: by touch, the harder way, if they are dragged.
AT_BOTH = {"first-ram", "set-up-the-table"}
AT_A_DESK = {
    "further-moves",
    "wheeling",
    "evasion",
    "hits-and-cohesion",
    "dragged-under",
    "boarding",
    "missions",
}


def figure(use):
    FIGURES[use.__name__.replace("_", "-")] = use
    return use


def tick(user, label):
    user.press(user.root.get_by_label(label, exact=True))


@figure
def first_ram(board):
    board.drag("steer:r", by=(7, 0))
    says(board, "(a periplous): 7 dice")
    enter_dice(board, "6111111 2")
    says(board, "Blue's triremis sinks")


@figure
def ship_types(board):
    board.tap("ship:g")
    board.press("Damage: one more")
    says(board, "2.5 cm", "= 6 dice")


@figure
def set_up_the_table(board):
    board.drag("land:1", by=(-10, 3))
    x, y = board.where("point:1:3")
    board.drag("point:1:3", by=(3, 4))
    assert abs(board.where("point:1:3")[1] - (y + 4)) < 0.5
    assert abs(x - 47.5) < 0.5
    board.shot("reshaped")
    board.press("Add coast")
    says(board, "2 coasts and 1 island.")
    board.press("Add coast")
    says(board, "3 coasts")
    board.press("Remove")
    board.press("Add island")
    says(board, "2 coasts and 2 islands.")
    enter_dice(board, "5 5 5 6 5")
    says(board, "1 coast and 2 islands.")
    expect(board.readout.locator(".thrown .die")).to_have_count(5)


@figure
def deployment(board):
    board.drag("ship:r1", by=(0, 6))
    says(board, "within 25 cm")
    board.drag("ship:r1", by=(0, -16))
    board.press("Red is ready")
    says(board, "Blue: deploy 5 ships")
    board.press("Blue is ready")
    says(board, "Red: deploy 2 ships")
    board.press("Red is ready")
    says(board, "Both fleets are in place")


@figure
def rallying(board):
    says(board, "must roll 5 or more")
    board.drag("ship:r", by=(-6, 0))
    says(board, "within 10 cm of the flagship", "must roll 4 or more: a 50% chance")
    board.press("Roll 1 die")
    says(board, re.compile(r"in order again.*rolls [456]|stays disordered.*rolls [123]"))


@figure
def further_moves(board):
    board.press("Make this move")
    enter_dice(board, "4")
    says(board, "must roll 5 or more")
    enter_dice(board, "4")
    says(board, "then stops, disordered")


@figure
def wheeling(board):
    board.keys("starboard:r", *["ArrowRight"] * 9)
    says(board, "90°", "6.3 cm")
    board.keys("starboard:r", "ArrowRight")
    says(board, "wheels 90°", "can wheel no further")
    board.drag("starboard:r", to=(46.5, 41.9))
    says(board, "30°", "2.1 cm")


@figure
def zone_of_control(board):
    says(board, "it may not turn")
    board.drag("ship:r", by=(-3, 0))
    says(board, "it may turn")


@figure
def grounding(board):
    says(board, "touches land")
    board.drag("ship:r", by=(2.5, 0))
    says(board, "clear of the land")


@figure
def backing_off(board):
    board.drag("sail:r", by=(5, 0))
    says(board, "is held fast")
    board.drag("sail:r", by=(-4.5, 0))
    says(board, "backs off 4 cm", "is disordered")


@figure
def evasion(board):
    board.press("Evade backwards")
    says(board, "gets out of the way")
    board.press("Triremis")
    says(board, "moneris")
    board.press("Stay")
    says(board, "= 7 dice")


@figure
def hits_and_cohesion(panel):
    enter_dice(panel, "2 3 5 5 1")
    says(panel, "Now the target rolls one die", "= 4")
    panel.press("A 6")
    says(panel, "loses 2 strength")


@figure
def ramming(board):
    board.drag("sail:r", by=(-1.5, 0))
    says(board, "rows 1 cm")
    board.drag("sail:r", by=(3, 0))
    says(board, "= 5 dice")
    tick(board, "The ship that rams is damaged")
    says(board, "= 2 dice")


@figure
def periplous(board):
    says(board, "(a periplous): 7 dice")
    board.drag("ship:r", to=(34, 52), through=[(26, 45)], midway=lambda: says(board, "A ram on the front"))
    says(board, "= 5 dice")


@figure
def column(board):
    board.keys("ship:r3", "ArrowLeft", "ArrowLeft")
    says(board, "ram together", "= 9 dice")
    board.drag("ship:r3", by=(-2, 0))
    says(board, "only 2 ships", "= 7 dice")


@figure
def dragged_under(board):
    board.press("Triremis")
    board.press("Roll the worst")
    says(board, "Blue's triremis sinks")
    board.press("Quadriremis")
    board.press("Roll the worst")
    says(board, "Red's triremis #1 sinks", "Red's triremis #2 sinks")


@figure
def boarding(board):
    tick(board, "Boarding bridge (corvus)")
    expect(board.readout).not_to_contain_text("14 dice")
    tick(board, "Boarding bridge (corvus)")
    says(board, "= 14 dice")
    enter_dice(board, "61111111111111 1111111 1")
    says(board, "is disordered")
    board.press("Next round")
    says(board, "= 7 dice", "= 6 dice")


@figure
def three_against_one(board):
    board.tap("ship:r4")
    says(board, "3 enemies")
    board.tap("ship:r1")
    board.tap("ship:r4")
    says(board, "#2 (main)", "#4:")


@figure
def breaking(board):
    board.tap("ship:b1")
    says(board, "5 of 13 VD in ships", "5 + 1 for captures = 6", "the battle goes on")
    board.tap("ship:b1")
    says(board, "5 + 2 for captures = 7", "Red wins")


@figure
def missions(board):
    says(board, "Rome wins")
    board.press("Repression")
    says(board, "Cilicia wins")


def build_a_fleet(tab, folder):
    builder = PanelUser(tab, "#fig-fleetbuilder")
    summary = builder.root.locator(".fleet-summary")
    builder.root.get_by_label("List").first.select_option("persia")
    builder.settle()
    builder.press("Remove all ships")
    for _ in range(3):
        builder.press("+ Triremis", exact=False)
    expect(summary).to_contain_text("has 3 × triremis, and its list needs at least 4")
    builder.shot("fleet-fault")
    builder.press("+ Triremis", exact=False)
    builder.root.get_by_label("Leader's bonus").select_option("2")
    builder.root.get_by_label("Command structure").select_option("poor")
    builder.press("Marines, up to 2: one more")
    # Four ships at 15, a marine at 5 and the leader at 20; the flagship's 4 VD and three ships of 2.
    for text in ("This fleet is legal", "85 of 200 points", "10 VD", "loses 5"):
        expect(summary).to_contain_text(text)
    with tab.page.expect_download() as download:
        builder.press("Download the fleet")
    download.value.save_as(folder / "fleet.yaml")
    fleet = load(folder / "fleet.yaml").state
    assert [(ship.type, ship.marines) for ship in fleet.ships] == [("triremis", 1), *[("triremis", 0)] * 3]


@pytest.mark.slow
def test_a_reader_tries_every_figure(visit, phone, tmp_path):
    tab = visit("galleys.ipynb", phone=phone)
    tab.page.evaluate("document.querySelectorAll('.sr-fold').forEach(fold => fold.open = true)")
    slots = tab.page.eval_on_selector_all(".sr-slot", "slots => slots.map(slot => slot.id.slice(4))")
    assert slots == [*FIGURES, "fleetbuilder"]
    term = tab.page.locator("abbr.sr-term", has_text="VBU").first
    (term.tap if phone else term.hover)()
    expect(tab.page.get_by_role("tooltip")).to_contain_text("strength, which is its number of dice")
    for name, use in FIGURES.items():
        user = (PanelUser if name == "hits-and-cohesion" else BoardUser)(tab, f"#fig-{name}")
        assert not isinstance(user, BoardUser) or user.is_painted(), name
        if name in AT_BOTH or phone != (name in AT_A_DESK):
            use(user)
        user.shot(f"galleys-{name}")
    if phone:
        build_a_fleet(tab, tmp_path)
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert axe_faults(tab.page) == []
