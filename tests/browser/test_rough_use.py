"""Every page, used roughly.

SEAROOM_SEEDS=7,8,9 chooses the runs, and SEAROOM_STEPS=100 their length.
"""

import os
import re
from random import Random
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from searoom import dumps, load, loads
from searoom.files.links import deflate, pack
from searoom.widgets.maker_link import puzzle_link
from tests.browser.boards import PanelUser
from tests.browser.harness import Tab
from tests.browser.rough_user import Page, RoughUser
from tests.files.test_collection import TEXT
from tests.rooms.driving import course
from tests.widgets.test_debrief import LAST_SHOT, LAST_TURN

pytestmark = pytest.mark.slow

SEEDS = [int(seed) for seed in os.environ.get("SEAROOM_SEEDS", "1").split(",")]
STEPS = int(os.environ.get("SEAROOM_STEPS", "12"))

HOT_SEAT = """
game: amiraux
kind: position
turn: 2
phase: discussion
fleets:
  - {name: Red, ships: [{id: r, type: frigate, at: [6, 24], heading: 0, power: chain-shot}]}
  - name: Blue
    ships: [{id: b, type: frigate, at: [38, 24]}, {id: c, type: caravel, at: [42, 24], power: keg}]
"""
SECRETS = {"Red": "chain shot", "Blue": "powder keg"}

_BIN = ".recently-deleted bdi"
_PLAY = "play.page:Play", f".play-call .heading, .fleets, .saved-games b, {_BIN}"
PAGES = {
    "front": Page("", mishaps=["drag", "drag", "back"]),  # Its board has no buttons.
    "amiraux": Page("amiraux.ipynb"),
    "galleys": Page("galleys.ipynb"),
    "scenarios": Page("scenarios.ipynb"),
    "learn": Page(
        "learn.ipynb", "learn.page:Learn", ".learn-title, .learn-goals, .learn-list", ("Set sail",)
    ),
    "build": Page(
        "build.ipynb",
        "builder.page:Builder",
        f".heading .title b, .gallery [data-key^='board/'] b, {_BIN}",
        ("Two fleets", "Island"),
    ),
    "hot-seat": Page(f"play.ipynb#s={pack(loads(HOT_SEAT))}", *_PLAY, ("Set sail",)),
    "play": Page("play.ipynb#board=galleys/open-sea", *_PLAY, ("Set sail",)),
    "desk": Page(
        "tournament.ipynb",
        "amiraux.tournament.desk:TournamentDesk",
        f".top h2, .squadrons .ship, .roll, {_BIN}",
        ("4 fleets", "Start the game"),
    ),
    "edition": Page(
        "edition.ipynb",
        "edition.page:HouseRules",
        f".chooser option[selected], .setting input, .setting option[selected], {_BIN}",
        ("New edition",),
    ),
    "debrief": Page(
        f"play.ipynb#s={pack(loads(LAST_SHOT))}",
        "play.page:Play",
        f".play:not(.debrief) .fleets, .saved-games b, {_BIN}",
        ("Set sail", "Hold fire", "See the debrief"),
    ),
    "maker": Page(
        puzzle_link(loads(LAST_TURN)),
        "learn.page:Learn",
        f".maker-goals li:has(input[checked]), .learn-list, .saved-games b, {_BIN}",
        ("Sail", "That is the answer"),
    ),
    "collection": Page(
        f"collection.ipynb#s={deflate(TEXT)}",
        "collection.page:Collections",
        f".club h2, .club-items li, .saved-games b, {_BIN}",
        ("Add this collection", "Change it"),
    ),
    "projector": Page(
        "teach.ipynb#class=amiraux&step=1",
        "classroom.page:Classroom",
        ".slide-words h2, .class-plan li span",
        within=".searoom:has(.slide, .class-plan)",
    ),
    "teacher": Page("", work=".slide-words h2, .slide-bar > span"),
    "pupil": Page("", work="[data-slide] :is(h1, h2), .class-in"),
    "room": Page("", work="[data-mine]", way_in=("Caravel", "Start the game")),
}


class HotSeat(RoughUser):
    """Two people share the device, and neither may see the other's card."""

    def open(self):
        self.looking, self.secrets = None, dict(SECRETS)
        super().open()
        self.root.locator(".players select").last.select_option("person")

    def leaving(self):
        self.looking = None

    def about_to_press(self, label):
        """A player who has asked to see their cards may also play one, for all to see."""
        super().about_to_press(label)
        if re.search("show .*cards", label, re.IGNORECASE):
            self.looking = self.to_act()
        elif self.looking and self.secrets.get(self.looking, "\n") in label.lower():
            del self.secrets[self.looking]

    def to_act(self):
        call = "".join(self.root.locator(".call").all_text_contents())
        return min((fleet for fleet in SECRETS if fleet in call), key=call.index, default=None)

    def check(self):
        super().check()
        page = self.root.inner_html().lower()
        hand = self.root.locator(".hand").count()
        choosing = hand or self.root.locator(".power-card:not(.face-down)").count()
        if self.to_act() != self.looking or "hand the screen" in page:
            self.looking = None
        assert self.looking or not choosing, "Cards are up that nobody asked to see"
        # Both fleets have the same ten cards, so a hand may name the other's.
        named = [fleet for fleet, card in self.secrets.items() if card in page and fleet != self.looking]
        assert hand or not named, f"A face-down card is in the page: {named}"


def open_room(tab, **form):
    """Its path. The tab's profile is its host."""
    xsrf = {"_xsrf": "abcd"}
    tab.context.add_cookies([{"name": "_xsrf", "value": xsrf["_xsrf"], "url": tab.url}])
    return urlsplit(tab.context.request.post(f"{tab.url}open-room", form=form | xsrf).url).path[1:]


class Teacher(RoughUser):
    def open(self):
        self.about = self.about._replace(path=open_room(self.tab, course=course().model_dump_json()))
        super().open()


class Pupil(RoughUser):
    """The teacher turns the slide now and then, and whenever there is nothing left to press."""

    def use(self, steps):
        with Tab(self.tab.context.browser, self.tab.url) as self.teacher_tab:
            super().use(steps)

    def open(self):
        teacher = self.teacher_tab
        self.about = self.about._replace(path=open_room(teacher, course=course().model_dump_json()))
        teacher.open(self.about.path)
        self.teacher = PanelUser(teacher)
        self.tab.open(self.about.path)
        self.root = self.page.locator(".searoom")
        self.turn_the_slide()

    def approach(self):
        self.settle()

    def step(self, mishap):
        if self.random.random() < 0.2 or not self.has_controls():
            self.turn_the_slide()
        super().step(mishap)

    def has_controls(self):
        return self.root.locator("button[data-act]:enabled:not([aria-disabled=true])").count()

    def turn_the_slide(self):
        slide = self.teacher.root.locator(".slide")
        while True:
            self.teacher.page.keyboard.press(
                "PageUp" if slide.get_attribute("data-slide") == "end" else "PageDown"
            )
            self.teacher.settle()
            self.story.append(kind := slide.get_attribute("data-slide"))
            expect(self.root.locator("[data-slide]")).to_have_attribute("data-slide", kind)
            self.settle()
            if self.has_controls():
                return


class Host(RoughUser):
    """With a seat in a game, whose other ships the server plays."""

    def open(self):
        path = open_room(self.tab, board=dumps(load("amiraux/two-fleets")))
        self.about = self.about._replace(path=path)
        super().open()


USERS = {"hot-seat": HotSeat, "teacher": Teacher, "pupil": Pupil, "room": Host}
# In a room the server moves by its own clock, so no run repeats. It belongs to the longer runs.
USED = [name for name in PAGES if name != "room" or "SEAROOM_SEEDS" in os.environ]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", USED)
def test_nothing_is_lost_leaked_or_done_twice(browser, server, name, seed):
    phone = (seed + list(PAGES).index(name)) % 2 == 1
    with Tab(browser, server.url, phone, reduced_motion="reduce") as tab:
        user = USERS.get(name, RoughUser)(tab, PAGES[name], Random(f"{name}/{seed}"))
        logged = len(server.log())
        try:
            user.use(STEPS)
        finally:
            print("\n".join(user.story))
            tab.shot(f"rough-{name}-{seed}")
        assert "panel.py" not in server.log()[logged:], "A room's fault is logged, and not sent to the page"
