"""A reader who uses a page at random, taps twice, reloads, goes Back and has a bad line."""

import re
from pkgutil import resolve_name
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.boards import stroke, tap_at
from tests.browser.harness import wait_for_widgets
from tests.browser.lines import BadLine
from tests.widgets.reader import Reader

# Dealt like a pack of cards, so that the shortest run has them all.
MISHAPS = ["twice"] * 5 + ["drag", "late", "deaf", "mute", "cut", "back", "reload"]


class Page(NamedTuple):
    path: str
    panel: str = ""
    """Its class, if it promises to keep the reader's work."""
    work: str = ""
    """A selector for where that work is shown."""
    way_in: tuple[str, ...] = ()
    within: str = ".searoom"
    """A selector for its widgets."""
    mishaps: list[str] = MISHAPS


# These take many seconds of work, or end the visit. Each has a test of its own.
_LEFT_ALONE = (
    r"fair|those odds|Run again|playtest|PDF|PNG|kit|sheet|handout"
    "|Close the room|Remove from|phones|Seat the class"
)
_QUIET = """() => document.querySelector(".searoom[data-ready]") && !document.querySelector(
    `.searoom[data-waiting], [data-stage=running], [data-stage=gliding], .debrief:not([data-done]),
    .maker-trial[aria-busy=true], body[data-line=cut]`)
    && dispatchEvent(new Event("blur"))"""
_WITH_BUTTONS = """roots => roots.flatMap((root, i) =>
    [...root.querySelectorAll("button[data-act]")].some((it) => it.checkVisibility()) ? [i] : [])"""
_AIM = """thing => {
    thing.scrollIntoView({block: "center", behavior: "instant"});
    const box = thing.getBoundingClientRect(), at = [box.x + box.width / 2, box.y + box.height / 2];
    return thing.contains(document.elementFromPoint(...at)) ? at : null;
}"""
# All in one go, so that a room's news cannot come between choosing and aiming.
_CHOOSE = """(root, [leftAlone, draw]) => {
    const label = (control) => (control.ariaLabel ?? control.textContent).trim();
    const weight = (control) => control.matches(".primary, .commit") ? 36 : control.matches("button") ? 3 : 1;
    let lots = [...root.querySelectorAll("button[data-act], label.toggle, summary")]
        .filter((control) => control.checkVisibility() && !new RegExp(leftAlone).test(label(control))
            && !control.matches(":disabled, [aria-disabled=true], [aria-pressed=true]"))
        .flatMap((control) => Array(weight(control)).fill(control));
    while (lots.length) {
        const control = lots[Math.floor(draw * lots.length)], at = (AIM)(control);
        if (at) return [label(control), at, "step" in control.dataset];
        lots = lots.filter((other) => other !== control);
    }
}""".replace("AIM", _AIM)
_WORK = """([selector, html]) => [...(html ? new DOMParser().parseFromString(html, "text/html") : document)
    .querySelectorAll(selector)].map((part) => part.matches("input") ? part.value : part.textContent)"""
_STORED = """Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("searoom/"))
    .map(([key, text]) => [key.slice(8), text]))"""


class RoughUser:
    def __init__(self, tab, about, random):
        self.tab, self.page, self.about = tab, tab.page, about
        self.random, self.line, self.story = random, BadLine(tab.page), []

    def use(self, steps):
        self.open()
        self.go_in()
        pack_left = []
        for _ in range(steps):
            pack_left = pack_left or self.random.sample(self.about.mishaps, len(self.about.mishaps))
            self.step(pack_left.pop())
        assert self.line.done

    def open(self):
        self.tab.open(self.about.path)
        self.approach()

    def go_in(self):
        for label in self.about.way_in:
            self.settle()
            self.root.get_by_role("button", name=label).first.click()
        self.settle()

    def approach(self):
        """Any widget on the page."""
        self.page.locator(
            f"{self.about.within} :is(button[data-act], summary, .board):visible"
        ).first.wait_for()
        roots = self.page.locator(self.about.within)
        self.root = roots.nth(self.random.choice(roots.evaluate_all(_WITH_BUTTONS) or [0]))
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
        chosen = self.root.evaluate(_CHOOSE, [_LEFT_ALONE, self.random.random()])
        assert chosen, "Nothing can be pressed"
        label, at, counts = chosen
        self.about_to_press(label)
        asked = set(self.line.deeds)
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

    def about_to_press(self, label):
        self.story[-1] += f" “{label}”"

    def drag(self):
        handles = self.root.locator("[data-handle]").all()
        if handles and (at := self.random.choice(handles).evaluate(_AIM)):
            by = self.random.uniform(-40, 40), self.random.uniform(-40, 40)
            stroke(self.tab, [(at[0] + by[0] * part, at[1] + by[1] * part) for part in (0, 0.5, 1)])

    def back(self):
        if self.page.evaluate("navigation.canGoBack"):
            self.leaving()
            self.page.go_back()
            wait_for_widgets(self.page)
        self.approach()

    def reload(self):
        if self.about.work:
            shown, asked = self.work(), self.is_asked()
            self.leaving()
            self.page.reload()
            wait_for_widgets(self.page)
            self.approach()
            assert asked or self.work() == shown, "A reload changed what was shown"

    def leaving(self):
        """The page is about to be reloaded, or to go Back."""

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
        if self.about.panel and not self.is_asked():
            self.check_reopened(stored)

    def is_asked(self):
        """Whether an "are you sure?" stands in place of the work. A reload rightly drops it."""
        return self.root.get_by_role("button", name="Yes, ").count()

    def check_sign(self):
        expect(self.root.locator(".line-sign"), "No sign that the page is waiting").not_to_be_empty()

    def check_reopened(self, stored):
        """A reload in all but the browser, which is quick enough to follow every step."""
        panel = resolve_name(f"searoom.widgets.{self.about.panel}")()
        reopened = Reader(panel, urlsplit(self.page.url).fragment, stored)
        assert self.work(reopened.html) == self.work(), "A reload would change what is shown"
