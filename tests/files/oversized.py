"""Files at and beyond each limit."""

import zlib
from base64 import urlsafe_b64encode
from math import cos, pi, sin

HEAD = "format: 1\ngame: amiraux\nkind: position\n"
SHIP = "fleets: [{name: Red, ships: [{id: r, type: caravel, at: [9, 9], heading: 0}]}]\n"


def ships(count):
    rows = "".join(f"  - {{id: s{i}, type: caravel, at: [{i}, 9], heading: 0}}\n" for i in range(count))
    return f"{HEAD}fleets:\n- name: Red\n  ships:\n{rows}"


def lands(count):
    return f"{HEAD}{SHIP}terrain:\n" + "- {kind: island, outline: [[1, 1], [2, 1], [2, 2]]}\n" * count


def points(count):
    ring = ([24 + 9 * sin(2 * pi * i / count), 24 + 9 * cos(2 * pi * i / count)] for i in range(count))
    return f"{HEAD}{SHIP}terrain:\n- {{kind: island, outline: {list(ring)}}}\n"


def steps(count):
    return f"{HEAD}{SHIP}steps:\n" + "- {move: r, distance: 5}\n" * count


def alias_bomb():
    levels = [f"a{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 10)}]" for i in range(1, 12)]
    return HEAD + "\n".join(["a0: &a0 [lol, lol]", *levels])


def link(content):
    return "1." + urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


# How to make each, and the words that must name its limit.
BEYOND = {
    "size": (lambda: HEAD + "#" * 1_000_000, "1 MB"),
    "aliases": (alias_bomb, "1 MB"),
    "long aliases": (lambda: f"{HEAD}name: &a {'x' * 9000}\nnotes: [{'*a, ' * 200}]", "1 MB"),
    "brackets": (lambda: f"{HEAD}notes: {'[' * 400_000}", "20 levels"),
    "dashes": (lambda: f"{HEAD}notes:\n{'- ' * 400_000}", "20 levels"),
    "nested aliases": (
        lambda: "a0: &a0 x\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}]\n" for i in range(30)),
        "20 levels",
    ),
    "ships": (lambda: ships(201), "200 ships"),
    "terrain": (lambda: lands(101), "100 pieces of terrain"),
    "points": (lambda: points(2001), "2,000 points"),
    "steps": (lambda: f"{HEAD}steps: [{'x, ' * 20_001}]", "20,000 steps"),
}
