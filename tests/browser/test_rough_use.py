"""Every page, used at random by a reader who taps twice, reloads, goes Back and has a bad line.

SEAROOM_SEEDS=7,8,9 chooses the runs, and SEAROOM_STEPS=100 their length.
"""

import os
import re
from pkgutil import resolve_name
from random import Random
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from searoom import loads
from searoom.files.links import pack
from tests.browser.boards import stroke, tap_at
from tests.browser.harness import Tab, wait_for_widgets
from tests.browser.lines import BadLine
from tests.widgets.reader import Reader

pytestmark = pytest.mark.slow

SEEDS = [int(seed) for seed in os.environ.get("SEAROOM_SEEDS", "1").split(",")]
STEPS = int(os.environ.get("SEAROOM_STEPS", "12"))
# Dealt like a pack of cards, so that the shortest run has them all.
MISHAPS = ["twice"] * 5 + ["drag", "late", "deaf", "mute", "cut", "back", "reload"]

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


class Page(NamedTuple):
    path: str
    panel: str = ""
    """Its class, if it promises to keep the reader's work."""
    work: str = ""
    """A selector for where that work is shown."""
    way_in: tuple[str, ...] = ()


_BIN = ".recently-deleted bdi"
_PLAY = "play.page:Play", f".play-call .heading, .fleets, .saved-games b, {_BIN}"
PAGES = {
    "front": Page(""),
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
}

# Each takes many seconds of work, and has a test of its own.
_LONG_JOBS = r"fair|those odds|Run again|playtest|PDF|PNG|kit|sheet|handout"
_QUIET = """() => document.querySelector(".searoom[data-ready]") && !document.querySelector(
    ".searoom[data-waiting], [data-stage=running], [data-stage=gliding]")
    && dispatchEvent(new Event("blur"))"""
_CONTROLS = """root => [...root.querySelectorAll("button[data-act], label.toggle, summary")]
  .map((control) => ({
    label: (control.ariaLabel ?? control.textContent).trim(),
    usable: control.checkVisibility()
      && !control.matches(":disabled, [aria-disabled=true], [aria-pressed=true]"),
    weight: control.matches(".primary, .commit") ? 12 : control.matches("button") ? 1 : 0.3,
}))"""
_AIM = """thing => {
    thing.scrollIntoView({block: "center", behavior: "instant"});
    const box = thing.getBoundingClientRect(), at = [box.x + box.width / 2, box.y + box.height / 2];
    return thing.contains(document.elementFromPoint(...at)) ? at : null;
}"""
_WORK = """([selector, html]) => [...(html ? new DOMParser().parseFromString(html, "text/html") : document)
    .querySelectorAll(selector)].map((part) => part.matches("input") ? part.value : part.textContent)"""
_STORED = """Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("searoom/"))
    .map(([key, text]) => [key.slice(8), text]))"""


class RoughUser:
    def __init__(self, tab, name, seed):
        self.tab, self.page, self.about = tab, tab.page, PAGES[name]
        self.random, self.line, self.story = Random(f"{name}/{seed}"), BadLine(tab.page), []
        self.hot_seat, self.looking, self.secrets = name == "hot-seat", None, dict(SECRETS)
        self.enter()

    def enter(self):
        self.tab.open(self.about.path)
        self.approach()
        if self.hot_seat:
            self.root.locator(".players select").last.select_option("person")
        for label in self.about.way_in:
            self.settle()
            self.root.get_by_role("button", name=label).first.click()
        self.settle()

    def approach(self):
        """Any widget on the page."""
        roots = self.page.locator(".searoom:visible:has(button[data-act])")
        roots.first.wait_for()
        self.root = roots.nth(self.random.randrange(roots.count()))
        self.root.scroll_into_view_if_needed()
        self.settle()

    def settle(self):
        self.page.wait_for_function(_QUIET)
        if self.line.went:
            self.line.went = False
            self.page.wait_for_url(lambda url: not self.is_here(url))
            wait_for_widgets(self.page)
            self.back()

    def is_here(self, url):
        return url != "about:blank" and urlsplit(url).path[1:] == self.about.path.partition("#")[0]

    def step(self, mishap):
        self.story.append(mishap)
        before, counts = set(self.line.done), False
        if mishap in ("back", "reload", "drag"):
            getattr(self, mishap)()
        else:
            counts = self.press(mishap)
        self.settle()
        done = [self.line.deeds[key] for key in self.line.done - before]
        assert len(done) <= 1 + counts, f"One tap did two things: {done}"
        self.check()

    def press(self, mishap):
        """Whether it was a double tap on a control that counts every tap."""
        control, label, at = self.choose()
        self.story[-1] += f" “{label}”"
        counts, asked = control.get_attribute("data-step") is not None, set(self.line.deeds)
        if self.hot_seat:
            self.note_secrets(label)
        if mishap == "twice":
            # The clock stands still, so that a busy machine cannot stretch the gap.
            gap = self.random.choice((100, 250, 450, 700))
            with self.line.stopped_clock():
                tap_at(self.tab, *at)
                self.line.wait_for_answers()
                self.page.clock.run_for(gap)
                tap_at(self.tab, *at)
            return counts
        self.line.spoil("deaf" if mishap == "cut" else mishap)
        tap_at(self.tab, *at)
        self.page.wait_for_timeout(100)
        self.line.skip(self.random.choice((2, 22, 30)))
        if sent := self.line.deeds.keys() - asked:
            self.check_sign()
        if mishap == "cut":
            self.line.cut()
        self.line.mend()
        self.line.skip(0 if mishap == "late" else 30)
        self.settle()
        assert sent <= self.line.answered, "The tap was lost"
        return False

    def choose(self):
        found = self.root.evaluate(_CONTROLS)
        usable = [i for i, it in enumerate(found) if it["usable"] and not re.search(_LONG_JOBS, it["label"])]
        while usable:
            (i,) = self.random.choices(usable, [found[i]["weight"] for i in usable])
            control = self.root.locator("button[data-act], label.toggle, summary").nth(i)
            if at := control.evaluate(_AIM):
                return control, found[i]["label"], at
            usable.remove(i)
        raise AssertionError("Nothing can be pressed")

    def drag(self):
        handles = self.root.locator("[data-handle]").all()
        if handles and (at := self.random.choice(handles).evaluate(_AIM)):
            by = self.random.uniform(-40, 40), self.random.uniform(-40, 40)
            stroke(self.tab, [(at[0] + by[0] * part, at[1] + by[1] * part) for part in (0, 0.5, 1)])

    def back(self):
        if self.page.evaluate("navigation.canGoBack"):
            self.looking = None
            self.page.go_back()
            wait_for_widgets(self.page)
        self.approach()

    def reload(self):
        if self.about.work:
            self.looking, shown = None, self.work()
            self.page.reload()
            wait_for_widgets(self.page)
            self.approach()
            assert self.work() == shown, "A reload changed what was shown"

    def work(self, html=None):
        """Without the names of the ships' cards, which a reload rightly turns face down."""
        parts = self.page.evaluate(_WORK, [self.about.work, html])
        return [re.sub(", with [^·]*·", " ·", part) for part in parts]

    def check(self):
        twice = [self.line.deeds.get(key) for key, made in self.line.renders.items() if len(made) > 1]
        assert not twice, f"A message was obeyed twice: {twice}"
        stored = self.page.evaluate(_STORED)
        lost = [key for key, text in self.line.stored.items() if stored.get(key) != text]
        assert not lost, f"Shown and not stored: {lost}"
        if self.hot_seat:
            self.check_secrets()
        if self.about.panel:
            self.check_reopened(stored)

    def check_sign(self):
        expect(self.root.locator(".line-sign"), "No sign that the page is waiting").not_to_be_empty()

    def check_reopened(self, stored):
        """A reload in all but the browser, which is quick enough to follow every step."""
        panel = resolve_name(f"searoom.widgets.{self.about.panel}")()
        reopened = Reader(panel, urlsplit(self.page.url).fragment, stored)
        assert self.work(reopened.html) == self.work(), "A reload would change what is shown"

    def note_secrets(self, label):
        """A player who has asked to see their cards may also play one, for all to see."""
        if re.search("show .*cards", label, re.IGNORECASE):
            self.looking = self.to_act()
        elif self.looking and self.secrets.get(self.looking, "\n") in label.lower():
            del self.secrets[self.looking]

    def to_act(self):
        call = "".join(self.root.locator(".call").all_text_contents())
        return min((fleet for fleet in SECRETS if fleet in call), key=call.index, default=None)

    def check_secrets(self):
        page = self.root.inner_html().lower()
        hand = self.root.locator(".hand").count()
        choosing = hand or self.root.locator(".power-card:not(.face-down)").count()
        if self.to_act() != self.looking or "hand the screen" in page:
            self.looking = None
        assert self.looking or not choosing, "Cards are up that nobody asked to see"
        # Both fleets have the same ten cards, so a hand may name the other's.
        named = [fleet for fleet, card in self.secrets.items() if card in page and fleet != self.looking]
        assert hand or not named, f"A face-down card is in the page: {named}"


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", PAGES)
def test_nothing_is_lost_leaked_or_done_twice(browser, server, name, seed):
    phone = (seed + list(PAGES).index(name)) % 2 == 1
    with Tab(browser, server.url, phone, reduced_motion="reduce") as tab:
        user, pack_left = RoughUser(tab, name, seed), []
        try:
            for _ in range(STEPS):
                pack_left = pack_left or user.random.sample(MISHAPS, len(MISHAPS))
                user.step(pack_left.pop())
        finally:
            print("\n".join(user.story))
            tab.shot(f"rough-{name}-{seed}")
        assert user.line.done
