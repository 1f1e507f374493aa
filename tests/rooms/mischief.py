"""Random and damaged messages for a room or a class, and damaged logs. benchmarks/fuzz.py runs many more."""

import asyncio
import json
import logging
import re
import sqlite3
import tempfile
from contextlib import closing
from logging.handlers import BufferingHandler
from pathlib import Path

from searoom.core.refusal import Refusal
from searoom.files.writing import dumps
from searoom.rooms.classroom import Classroom, ShowSlide
from searoom.rooms.hub import Hub
from searoom.rooms.log import Log
from searoom.rooms.room import BIG_SCREEN, Message, Promote, next_job
from searoom.widgets.room.device import Device
from searoom.widgets.room.visitor import Addresses
from tests.rooms.driving import HOST, course, setting
from tests.widgets.mischief import mangled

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
        self.live = self.hub.open(board if isinstance(board, Message) else setting(board))
        self.live.post(Promote(member=HOST))
        self.devices, self.frames, self.html, self.renders, self.sent = {}, {}, {}, {}, 0

    def restart(self):
        """From the log alone. Raises a Refusal."""
        self.hub = Hub(Log(self.hub.log.file.parent), lambda: self.now)
        self.hub.sweep()
        self.live, self.devices = self.hub.find(self.live.room.code), {}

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
    _without_fault(_use, random.choice(BOARDS), random, steps)


def try_class(random, steps=60):
    _without_fault(_use, course(random.choice(("amiraux", "galleys"))), random, steps)


def try_log(random):
    """A room whose log is damaged on the disk is refused or can be used."""
    _without_fault(_damage, random.choice((*BOARDS, course())), random, 30)


def _without_fault(story, first, random, steps):
    faults = BufferingHandler(1000)
    logging.getLogger("searoom").addHandler(faults)
    try:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(story(Bench(Path(folder), first), random, steps))
    finally:
        logging.getLogger("searoom").removeHandler(faults)
    assert not faults.buffer, faults.buffer[0].getMessage()


def _meddle(bench, random, steps):
    for member in (HOST, "ann", "bob", BIG_SCREEN):
        bench.open(member, random.choice(("en", "fr")))
    for _ in range(steps):
        member, room = random.choice(list(bench.devices)), bench.live.room
        if isinstance(room.activity, Classroom) and not room.closed and random.random() < 0.08:
            bench.live.post(ShowSlide(step=random.choice((2, 5, 8, 11, 14, 17, 99))))
            bench.settle()
        message = _message(bench.html[member], bench.devices[member]._panel, random)
        if random.random() < 0.15:
            message[random.choice([*message, "render", "id", "sender"])] = random.choice(JUNK)
        bench.say(member, **message)
        bench.work(random.choice((0, 1, 5)))


async def _use(bench, random, steps):
    _meddle(bench, random, steps)
    room, again = bench.live.room, Log(bench.hub.log.file.parent).replay(bench.live.room.code)
    assert again.members == room.members
    if isinstance(room.activity, Classroom):
        assert again.activity == room.activity
    else:
        assert dumps(again.activity.match.record()) == dumps(room.activity.match.record())
        assert again.activity.questions == room.activity.questions


async def _damage(bench, random, steps):
    _meddle(bench, random, steps)
    with closing(sqlite3.connect(bench.hub.log.file)) as database, database:
        rows = database.execute("SELECT rowid, sender, kind, fields FROM entries").fetchall()
        (row, _, _, fields), other = random.choice(rows), random.choice(rows)
        column, value = random.choice(
            (
                *[("fields", json.dumps(mangled(json.loads(fields), random)))] * 4,
                *zip(("sender", "kind", "fields"), other[1:], strict=True),
                (random.choice(("time", "sender", "fields")), random.choice((None, "x", -1, b"\xff"))),
                ("room", "lost"),
            )
        )
        database.execute(f"UPDATE entries SET {column} = ? WHERE rowid = ?", (value, row))
    try:
        bench.restart()
    except Refusal as refusal:
        assert "damaged" in str(refusal)
    else:
        if bench.live:
            _meddle(bench, random, 5)


def _message(html, panel, random):
    elements = re.findall(r"<button[^>]*>.*?</button>|<(?:input|select)[^>]*>", html)
    controls = [
        (found[1], 12 if "primary" in element else 0.1 if re.search(_RARE, element) else 1)
        for element in elements
        if (found := re.search(r'data-control="(\w+)"', element))
    ]
    if controls and random.random() < 0.65:
        keys, weights = zip(*controls, strict=True)
        return {"kind": "act", "control": random.choices(keys, weights)[0], "value": random.choice(JUNK)}
    with panel.as_reader():
        handles = (picture := panel.picture(panel.model)) and picture.handles
    if handles and random.random() < 0.7:
        handle = random.choice(handles)
        return {"kind": "drop", "handle": handle.id, "to": [random.gauss(part, 2) for part in handle.at]}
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
        "handle": random.choice(handles).id if handles else "",
        "to": [random.uniform(-5, 60), random.uniform(-5, 60)],
        "by": [1, 0, random.choice((-1, 0))],
        "size": random.choice(([390, 500, 2], [1900, 1080, 1], [0, 0, 0], [999_999, 700, 3], None)),
        "zoom": random.choice((None, [3, 30, 40], [0, 0, 0])),
        **dict.fromkeys(("key", "text", "address", "fragment"), "x"),
        "stored": {"edition-in-use/amiraux": "{"},
    }
