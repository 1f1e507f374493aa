"""Use a board as a reader does: with a real mouse on a desk, and real touches on a phone.

board = BoardUser(tab, "#fig-ram-past-half")
board.drag("ship:r", by=(0, 2))
expect(board.readout).to_contain_text("2 damage")
"""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

# A reader who has looked away starts afresh, so the next tap is not taken for a double however soon it comes.
_AFRESH = "dispatchEvent(new Event('blur'))"
_SETTLED = f"root => root.hasAttribute('data-ready') && !root.hasAttribute('data-waiting') && {_AFRESH}"
_HOLD = """() => {
    window.held = { now: performance.now, at: performance.now() };
    performance.now = () => held.at;
}"""
_COLOURS = """canvas => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
}"""


class PanelUser:
    """Any widget, found as the first within a selector. Its still picture, soon replaced, is passed over."""

    def __init__(self, tab, within="body", page=None):
        self.tab, self.page = tab, page or tab.page
        self.root = self.page.locator(f"{within} .searoom:not(.sr-still)").first
        self.readout = self.root.locator(".readout")
        self.notice = self.root.locator(".notice")
        self.root.scroll_into_view_if_needed()
        self.settle()

    def settle(self):
        """Wait until the kernel has answered everything. Whatever is tapped next counts as deliberate."""
        self.page.wait_for_function(_SETTLED, arg=self.root.element_handle())

    def press(self, name, exact=True):
        """Click or tap the button of that name, or any locator."""
        named = isinstance(name, str)
        control = self.root.get_by_role("button", name=name, exact=exact).first if named else name
        self.page.evaluate(_AFRESH)
        (control.tap if self.tab.phone else control.click)()
        self.settle()

    def press_twice(self, name, exact=True, gap=200):
        """Two taps in one place, `gap` milliseconds apart, as an unsteady finger gives."""
        named = isinstance(name, str)
        control = self.root.get_by_role("button", name=name, exact=exact).first if named else name
        control.click(trial=True)
        box = control.bounding_box()
        self.page.evaluate(_AFRESH)
        with held_time(self.page) as pause:
            for milliseconds in (gap, 0):
                tap_at(self.tab, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, self.page)
                pause(milliseconds)
        self.settle()

    def shot(self, name):
        self.tab.shot(name, self.root)


class BoardUser(PanelUser):
    """Points and offsets are in table units."""

    def __init__(self, tab, within="body", page=None):
        super().__init__(tab, within, page)
        self.overlay = self.root.locator(".board-handles")
        self.approach()

    def approach(self):
        """Bring the board to the middle of the window, and wait until it is painted."""
        self.root.locator(".board").evaluate(
            "board => board.scrollIntoView({block: 'center', behavior: 'instant'})"
        )
        self.root.locator(".board[data-painted]").wait_for()
        self.settle()

    def is_painted(self):
        self.approach()
        # A lone ship under way is among the marks, which leaves only sea on the lowest canvas.
        under, *over = (canvas.evaluate(_COLOURS) for canvas in self.root.locator("canvas").all())
        return under > 1 and max(under, *over) > 20

    def view(self):
        """Left, top, pixels a unit, width and height."""
        return [float(part) for part in self.overlay.get_attribute("data-view").split(",")]

    def handle(self, name):
        return self.root.locator(f"[data-handle={json.dumps(name)}]")

    def where(self, name):
        x, y = json.loads(self.handle(name).get_attribute("data-grip"))["at"]
        left, top, scale, *_ = self.view()
        return left + x / scale, top - y / scale

    def on_screen(self, place):
        """The window's coordinates of a handle's name or a point."""
        x, y = self.where(place) if isinstance(place, str) else place
        left, top, scale, width, height = self.view()
        box = self.overlay.bounding_box()
        across, down = (x - left) * scale / width, (top - y) * scale / height
        assert 0 <= across <= 1 and 0 <= down <= 1, f"{place} is out of view"
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def drag(self, start, to=None, by=None, through=(), midway=None):
        """From a handle or a point. `midway` is called just before letting go."""
        self.approach()
        x, y = self.where(start) if isinstance(start, str) else start
        to = to or (x + by[0], y + by[1])
        stops = [self.on_screen(place) for place in (start, *through, to)]
        if not through:
            stops[1:1] = [tuple(a + (b - a) * i / 3 for a, b in zip(*stops, strict=True)) for i in (1, 2)]
        stroke(self.tab, stops, midway and (lambda: (self.settle(), midway())), self.page)
        self.settle()

    def tap(self, place):
        self.approach()
        tap_at(self.tab, *self.on_screen(place), self.page)
        self.settle()

    def keys(self, name, *keys):
        """Press keys with the focus on a handle."""
        self.handle(name).focus()
        for key in keys:
            self.page.evaluate(_AFRESH)
            self.page.keyboard.press(key)
        self.settle()


@contextmanager
def held_time(page):
    """The clock that taps are judged by moves only in the pauses given, however busy the machine is."""

    def pause(milliseconds):
        page.wait_for_timeout(milliseconds)
        page.evaluate("by => held.at += by", milliseconds)

    page.evaluate(_HOLD)
    yield pause
    page.evaluate("() => { performance.now = held.now }")


def says(user, *phrases):
    for phrase in phrases:
        expect(user.readout).to_contain_text(phrase)


def enter_dice(user, faces):
    field = user.root.get_by_label("Or type them")
    if not field.is_visible():
        user.press(user.root.get_by_text("Use real dice"))
    field.fill(faces)
    field.press("Enter")
    user.settle()


def tap_at(tab, x, y, page=None):
    page = page or tab.page
    (page.touchscreen.tap if tab.phone else page.mouse.click)(x, y)


def stroke(tab, stops, midway=None, page=None):
    """Press at the first of some window coordinates, pass through the rest and let go."""
    page = page or tab.page
    if tab.phone:
        session = page.context.new_cdp_session(page)
        for i, stop in enumerate(stops):
            touch(session, "touchMove" if i else "touchStart", stop)
    else:
        page.mouse.move(*stops[0])
        page.mouse.down()
        for stop in stops[1:]:
            page.mouse.move(*stop)
    if midway:
        page.evaluate("new Promise(requestAnimationFrame)")
        midway()
    if tab.phone:
        touch(session, "touchEnd")
        session.detach()
    else:
        page.mouse.up()


def touch(session, kind, *fingers):
    points = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(fingers)]
    session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
