import csv
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.boards import PanelUser
from tests.browser.harness import axe_faults, wait_for_widgets, wait_until

NAMES = ["Les Écumeurs", "=1+1", "<b>Gulls</b>", "Cœurs de Chêne", "The Honourable Company of Salt and Tar"]
NAMES += ["Northern Star", "Kraken", "Mistral", "Sea Wolves"]
SPREADSHEET = "Tournoi;;;\r\n;;;\r\nÉquipe;Amiral;Capitaine;Capitaine\r\n" + "".join(
    f"{name};Éloïse;François;Zoé\r\n" for name in NAMES
)


class Scorer(PanelUser):
    def ship(self, ship):
        return self.root.locator(f".ship[data-key={ship}]")

    def open(self, summary):
        self.press(self.root.locator("summary", has_text=summary))

    def pick(self, fleet, ship):
        self.press(self.root.get_by_role("group", name=fleet).get_by_role("button", name=ship))

    def next(self, times=1):
        for _ in range(times):
            self.press("Next:", exact=False)

    def look(self, name):
        self.tab.shot(f"tournament-{name}")
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def check(self, name):
        self.look(name)
        assert axe_faults(self.page, ".searoom") == []


@pytest.mark.slow
def test_a_table_from_first_turn_to_result_on_a_phone(visit):
    desk = Scorer(visit("tournament.ipynb", phone=True))
    desk.press("4 fleets")
    desk.press("Start the game", exact=False)
    desk.press("A card on each ship")
    desk.look("discussion")
    assert desk.ship("rf").bounding_box()["height"] == desk.ship("pf").bounding_box()["height"]
    last_ship, dock = desk.ship("pf").bounding_box(), desk.root.locator(".dock").bounding_box()
    assert last_ship["y"] + last_ship["height"] <= dock["y"]
    desk.press_twice("Next: caravels move")
    expect(desk.root.locator(".dock")).to_contain_text("Caravels move in this order")
    expect(desk.root.locator(".order li")).to_have_count(4)

    upright = desk.page.viewport_size
    desk.page.set_viewport_size({"width": 740, "height": 360})
    desk.root.locator(".scorer").evaluate("table => table.scrollIntoView({behavior: 'instant'})")
    desk.look("sideways")
    for ship in ("rc", "bf", "gc", "pf"):
        expect(desk.ship(ship)).to_be_in_viewport(ratio=0.99)
    desk.page.set_viewport_size({"width": 320, "height": 640})
    desk.press(desk.ship("bf"))
    for key in desk.root.locator(".pad button").all():
        expect(key).to_be_in_viewport(ratio=0.99)
    desk.page.keyboard.press("Escape")
    expect(desk.root.get_by_role("dialog")).to_have_count(0)
    desk.page.set_viewport_size(upright)

    desk.press(desk.ship("bc"))
    desk.check("damage")
    desk.press("2 damage")
    expect(desk.ship("bc")).to_have_accessible_name("Blue's caravel: structure 8 of 10, 1 treasure")
    desk.press(desk.ship("rf"))
    desk.press("It boards a ship…")
    desk.pick("Blue", "Galleon")
    desk.next(3)
    desk.press(desk.ship("rc"))
    desk.press("10 damage, which sinks it")
    desk.look("who-sank")
    desk.press(desk.root.locator(".slip").get_by_role("button", name="Green"))
    desk.check("shooting")

    until = desk.root.get_by_role("timer").get_attribute("data-until")
    desk.page.reload()
    wait_for_widgets(desk.page)
    desk = Scorer(desk.tab)
    expect(desk.root.get_by_role("timer")).to_have_attribute("data-until", until)
    expect(desk.root.get_by_role("timer")).to_have_text(re.compile(r"^8\d:\d\d$"))

    desk.next()
    desk.press("Yes, the keg")
    desk.pick("Purple", "Frigate")
    desk.look("keg")
    desk.press("5 damage to 1 ship")
    desk.next()
    desk.press("Roll the boarding")
    desk.press("Potion of Heroism")
    for face in (1, 1, 2):
        desk.press(f"A {face}")
    desk.check("boarding")
    desk.press("A 2")
    desk.look("fought")
    desk.press("Done")
    # 2 + 2 × 19 against 4 + 14: the galleon sinks, and the frigate loses 11 and takes her treasure.
    expect(desk.ship("rf")).to_have_accessible_name("Red's frigate: structure 8 of 20, 2 treasures")
    desk.press("Undo")
    expect(desk.root.locator(".undone")).to_contain_text("the boarding roll of Red's frigate")
    expect(desk.ship("bg")).to_have_accessible_name(re.compile("structure 14 of 15.*boarding"))

    desk.open("end the game")
    desk.press("End the game now, on points")
    expect(desk.root.locator(".verdict")).to_contain_text("Green wins")
    expect(desk.root.locator(".placings li").first).to_contain_text("35 exploits and 150 solars")
    desk.check("result")


def test_an_organiser_from_spreadsheet_to_results(visit):
    desk = Scorer(visit("tournament.ipynb"))
    typing = desk.root.get_by_label("One team on each line")
    typing.press_sequentially("Terns, Jo")
    desk.press("Results")
    desk.page.go_back()
    expect(typing).to_have_value("Terns, Jo")
    desk.press("Check this list")
    desk.press("Add 1 team")
    expect(typing).to_have_value("")
    picker = desk.root.get_by_label("Upload a CSV")
    picker.set_input_files({"name": "teams.xlsx", "mimeType": "text/csv", "buffer": b"PK\x03\x04"})
    expect(desk.notice).to_contain_text("Save the sheet as CSV")
    picker.set_input_files(
        {"name": "teams.csv", "mimeType": "text/csv", "buffer": SPREADSHEET.encode("cp1252")}
    )
    desk.root.get_by_label("Column 4").select_option("Leave out")
    expect(desk.root.locator(".roll small").first.locator("bdi")).to_have_text(["Éloïse", "François"])
    desk.check("preview")
    desk.press("Add 9 teams")
    desk.press_twice("Remove Terns")
    expect(desk.root.locator(".roll span")).to_have_text(NAMES)
    desk.check("teams")

    desk.press("Go to the draw")
    desk.root.get_by_label("A word to shuffle by").fill("salt")
    desk.press("Draw the seats")
    waiting = desk.root.locator("section", has_text="Waiting list").locator(".roll span").inner_text()
    desk.press_twice("Mark absent", exact=False)
    expect(desk.root.get_by_role("button", name="Let back in")).to_have_count(1)
    expect(desk.root.locator(".done")).to_contain_text(f"{waiting} now plays at 11:00")
    desk.check("draw")

    desk.press("Go to the 11:00 table")
    desk.press("Start the game", exact=False)
    desk.press("A card on each ship")
    desk.next()
    desk.check("table")
    desk.open("end the game")
    desk.press("End the game now, on points")
    desk.press("All the results")
    expect(desk.root).to_contain_text("That is a tie, so compare powers in hand")
    desk.look("results")
    with desk.page.expect_download() as download:
        desk.press("Download the results (CSV)")
    rows = csv.DictReader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
    assert sorted(row["Team"] for row in rows) == sorted(name.replace("=", "'=") for name in NAMES)

    desk.open("Share with another scorer")
    desk.press_twice("Clear the desk…")
    desk.check("clear")
    desk.press_twice("Yes, clear the desk")
    desk.page.reload()
    wait_for_widgets(desk.page)
    desk = Scorer(desk.tab)
    desk.open("Recently deleted")
    desk.press("Bring back “Tournament of 9 teams”")
    expect(desk.root).to_contain_text("35 exploits")


@pytest.mark.slow
def test_a_running_clock_keeps_the_server_awake_under_any_tab(visit):
    desk = Scorer(visit("tournament.ipynb"))
    sent = []
    desk.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(str(frame))))
    desk.press("2 fleets")
    desk.press("Start the game", exact=False)
    desk.press("Results")
    desk.page.reload()
    wait_for_widgets(desk.page)
    desk.settle()
    assert not any("awake" in frame for frame in sent)
    desk.page.evaluate("{ const now = Date.now; Date.now = () => now() + 180_000; }")
    wait_until(lambda: any("awake" in frame for frame in sent), desk.page)
