"""A page's line to its kernel or room, which a test can delay, silence or cut, and what has crossed it."""

import json
import re
from collections import defaultdict
from contextlib import contextmanager

DEEDS = ("act", "drop", "tap", "nudge", "key")
_CUSTOM = re.compile(r'"method": ?"custom", ?"content": ?')


class BadLine:
    """Make it before the page is opened. It also gives the page a clock that `skip` can put forward."""

    def __init__(self, page):
        self.page, self._sockets, self._held, self._trouble = page, [], [], ""
        self.deeds = {}
        """What the reader did, by message."""
        self.renders = defaultdict(set)
        """The renders that the kernel made for each message."""
        self.done = set()
        """The deeds that the kernel obeyed."""
        self.answered, self.went = set(), False
        self.stored = {}
        """What the kernel has asked to be stored, whether or not the page heard."""
        page.clock.install()
        page.route_web_socket(re.compile(r"/(channels|socket)\?"), self._join)

    def spoil(self, trouble):
        """A "late" line holds the answers, a "deaf" one loses them, and a "mute" one the questions."""
        self._trouble = trouble

    def skip(self, seconds):
        self.page.clock.fast_forward(int(seconds * 1000))

    @contextmanager
    def stopped_clock(self):
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)
        try:
            yield
        finally:
            self.page.clock.resume()

    def wait_for_answers(self):
        """Until they are drawn, even with the clock stopped."""
        for _ in range(400):
            self.page.clock.run_for(1)
            if self.went or not self.page.locator(".searoom[data-waiting]").count():
                return
            self.page.wait_for_timeout(30)
        raise AssertionError("No answer came")

    def mend(self):
        self._trouble = ""
        while self._held:
            socket, frame = self._held.pop(0)
            socket.send(frame)

    def cut(self):
        """Close the socket. The page dials again by itself."""
        self._held.clear()
        while self._sockets:
            self._sockets.pop().close(code=4000)

    def _join(self, socket):
        server = socket.connect_to_server()
        self._sockets += [server, socket]
        socket.on_message(lambda frame: self._up(server, frame))
        server.on_message(lambda frame: self._down(socket, frame))

    def _up(self, server, frame):
        message = _content(frame)
        if message.get("kind") in DEEDS:
            self.deeds[message.get("sender"), message["id"]] = message
        if self._trouble != "mute":
            server.send(frame)

    def _down(self, socket, frame):
        answer = _content(frame)
        key = answer.get("sender"), answer.get("id")
        if "effects" in answer and key not in self.answered:
            self.answered.add(key)
            self.went |= any(effect["kind"] in ("go", "post") for effect in answer["effects"])
            self.stored |= {e["key"]: e["text"] for e in answer["effects"] if e["kind"] == "store"}
        if key in self.deeds and "html" in answer and not answer.get("stale"):
            self.done.add(key)
        if "render" in answer and answer.get("sender"):
            self.renders[key].add(answer["render"])
        if self._trouble == "late":
            self._held.append((socket, frame))
        elif self._trouble != "deaf":
            socket.send(frame)


def _content(frame):
    """A widget's own message. A kernel's comes within Jupyter's."""
    text = frame if isinstance(frame, str) else frame.decode(errors="replace")
    found = _CUSTOM.search(text) or re.match("(?={)", text)
    content = json.JSONDecoder().raw_decode(text, found.end())[0] if found else {}
    return content if isinstance(content, dict) else {}
