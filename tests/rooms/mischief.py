"""Random and damaged messages for a room, from its pages. benchmarks/fuzz.py runs many more."""

import asyncio
import json
import logging
import re
import tempfile
from logging.handlers import BufferingHandler
from pathlib import Path

from searoom.files.writing import dumps
from searoom.rooms.hub import Hub
from searoom.rooms.log import Log
from searoom.rooms.room import BIG_SCREEN, Promote, next_job
from searoom.widgets.room.device import Device
from searoom.widgets.room.visitor import Addresses
from tests.rooms.driving import HOST, setting

BOARDS = ("amiraux/two-fleets", "amiraux/silver-galleon", "galleys/open-sea")
JUNK = (
    None,
    True,
    False,
    -1,
    0,
    30,
    1e308,
    float("nan"),
    "",
    "1",
    "30",
    "good",
    "<b>\ud800",
    "x" * 999,
    [],
    [1, 2],
    {"a": 1},
)
_RARE = "Close the room|Remove from|Hand the seat|Lock the room|Fermer la|Retirer de|Céder la"


class Bench:
    """A room whose pages are joined to it with no socket, and whose clock and jobs the caller drives."""

    def __init__(self, folder, board):
        self.now = 1000.0
        self.hub = Hub(Log(folder), lambda: self.now)
        self.live = self.hub.open(setting(board))
        self.live.post(Promote(member=HOST))
        self.devices, self.frames, self.html, self.renders, self.sent = {}, {}, {}, {}, 0

    def open(self, member, language="en"):
        addresses = Addresses("http://club.example/room/")
        self.devices[member], self.frames[member] = (
            Device(self.hub, self.live, member, language, addresses),
            [],
        )
        self.devices[member].connect(lambda frame: self._hear(member, frame))
        self.say(member, kind="look", size=[374, 560, 2], zoom=None)

    def say(self, member, **fields):
        self.sent += 1
        self.devices[member].receive(
            {"sender": "page", "id": self.sent, "render": self.renders[member], **fields}
        )
        self.settle()

    def settle(self):
        for device in self.devices.values():
            device.refresh()

    def work(self, most=50):
        for _ in range(most):
            self.now += 1
            if (
                (job := next_job(self.live.room.activity))
                and job.due <= self.now
                and not self.live.room.closed
            ):
                self.live.post(job.make())
                self.settle()
            else:
                break
        self.settle()

    def _hear(self, member, frame):
        answer = json.loads(frame)
        self.frames[member].append(frame)
        self.html[member] = answer.get("html", self.html.get(member))
        self.renders[member] = answer.get("render", self.renders.get(member))


def try_room(random, steps=60):
    """Nothing is a fault of ours, and the log replays to the room as it is."""
    faults = BufferingHandler(1000)
    logging.getLogger("searoom").addHandler(faults)
    try:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(_use(Path(folder), random, steps))
    finally:
        logging.getLogger("searoom").removeHandler(faults)
    assert not faults.buffer, faults.buffer[0].getMessage()


async def _use(folder, random, steps):
    bench = Bench(folder, random.choice(BOARDS))
    for member in (HOST, "ann", "bob", BIG_SCREEN):
        bench.open(member, random.choice(("en", "fr")))
    for _ in range(steps):
        member = random.choice(list(bench.devices))
        message = _message(bench.html[member], bench.frames[member][-1], random)
        if random.random() < 0.15:
            message[random.choice([*message, "render", "id", "sender"])] = random.choice(JUNK)
        bench.say(member, **message)
        bench.work(random.choice((0, 1, 5)))
    room, again = bench.live.room, Log(folder).replay(bench.live.room.code)
    assert dumps(again.activity.match.record()) == dumps(room.activity.match.record())
    assert (again.members, again.activity.questions) == (room.members, room.activity.questions)


def _message(html, frame, random):
    elements = re.findall(r"<button[^>]*>.*?</button>|<(?:input|select)[^>]*>", html)
    controls = [
        (found[1], 12 if "primary" in element else 0.1 if re.search(_RARE, element) else 1)
        for element in elements
        if (found := re.search(r'data-control="(\w+)"', element))
    ]
    if controls and random.random() < 0.8:
        keys, weights = zip(*controls, strict=True)
        return {"kind": "act", "control": random.choices(keys, weights)[0], "value": random.choice(JUNK)}
    handles = re.findall(r'data-handle=\\"([^\\]*)', frame)
    kinds = (
        "drop",
        "tap",
        "preview",
        "nudge",
        "look",
        "tick",
        "opened",
        "stored",
        "everything",
        "key",
        "cancel",
    )
    return {
        "kind": random.choice(kinds),
        "handle": random.choice([*handles, ""]),
        "to": [random.uniform(-5, 60), random.uniform(-5, 60)],
        "by": [1, 0, random.choice((-1, 0))],
        "size": random.choice(([390, 500, 2], [1900, 1080, 1], [0, 0, 0], [999_999, 700, 3], None)),
        "zoom": random.choice((None, [3, 30, 40], [0, 0, 0])),
        **dict.fromkeys(("key", "text", "address", "fragment"), "x"),
        "stored": {"edition-in-use/amiraux": "{"},
    }
