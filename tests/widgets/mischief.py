"""Damage what a browser stores and sends, and lists of teams. Each may be refused, and none is a fault."""

import json
import re
from functools import cache
from html import unescape
from itertools import islice
from random import Random

from searoom.core.language import languages, speaking
from searoom.core.refusal import Refusal
from searoom.files.links import deflate
from searoom.games.amiraux.tournament.teams import read_teams
from searoom.lessons.invitation import read_invitation
from searoom.lessons.readiness import Readiness, pitfalls, read_result
from searoom.widgets.learn.page import Learn
from searoom.widgets.toolkit.storage.store import store_of
from tests.files.fuzzing import damaged
from tests.widgets.monkey import moves
from tests.widgets.reader import Reader
from tests.widgets.ways_in import INVITATION, WAYS_IN

_ODD = (
    None,
    True,
    -1,
    0,
    7,
    0.5,
    10**30,
    float("nan"),
    "",
    "x",
    "-1",
    "9" * 30,
    "\ud800",
    [],
    [[]],
    {},
    [0, 0],
)
_TEAMS = (
    'Our cup\r\nTeam;Admiral;Captain;Captain\r\n"Les Écumeurs";A;B;C\r\n\r\n=1+1;D;"E; F";G\r\nGulls;H;I;J'
)


def mangled(value, random):
    """JSON data with one part lost, doubled, damaged or of the wrong kind."""
    if isinstance(value, dict | list) and value and random.random() < 0.9:
        value = value.copy()
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if random.random() < 0.1:
            del value[key]
        elif isinstance(value, list) and random.random() < 0.1:
            value.append(value[key])
        else:
            value[key] = mangled(value[key], random)
        return value
    if isinstance(value, str) and random.random() < 0.6:
        return damaged(value, random)
    return random.choice(_ODD)


@cache
def left_behind(name, seed):
    """The address and the storage that random use of a widget leaves."""
    reader = WAYS_IN[name].reader(Random(seed))
    for count, message in enumerate(islice(moves(reader, seed), 2000)):
        reader.send(**message)
        if count > 40 and any(reader.stored.values()):
            return reader.fragment, _kept(reader)
    raise AssertionError(f"The {name} kept nothing.")


def _kept(reader):
    return {key: text for key, text in reader.stored.items() if text}


def _use(reader, random, messages):
    for message in islice(moves(reader, random.random()), messages):
        reader.send(**message)


def try_reloading(name, random, reloads=4):
    """Whatever random use stores can be read, and the address that it leaves opens, in either language."""
    way = WAYS_IN[name]
    reader = way.reader(random)
    for _ in range(reloads):
        _use(reader, random, random.choice((2, 8, 25)))
        for key, text in _kept(reader).items():
            assert not isinstance(read := store_of(key).parse(text), Refusal), f"{key}: {read}"
        for page, fragment in re.findall(
            r'link-box"><input[^>]*value="[^"#]*/(\w+)\.ipynb#([^"]*)', reader.html
        ):
            panel = {"build": "builder", "edition": "house", "teach": "a class"}.get(page, page)
            assert not (refusal := Reader(WAYS_IN[panel].make(), unescape(fragment)).refusal), refusal
        if reader.history and random.random() < 0.3:
            reader.back()
            continue
        with speaking(random.choice(languages())):
            reader = Reader(way.make(), reader.fragment, _kept(reader))
        assert not reader.refusal, f"{reader.fragment[:60]}: {reader.refusal}"


def try_address(name, random):
    fragment, stored = left_behind(name, 0) if random.random() < 0.5 else (WAYS_IN[name].fragment(random), {})
    _use(Reader(WAYS_IN[name].make(), mistyped(fragment or "x", random), stored), random, 3)


def try_puzzle(text, random):
    """A damaged lesson is refused, or can be played."""
    _use(Reader(Learn(), f"s={deflate(damaged(text, random))}"), random, 12)


def try_stored(name, random, visits=1):
    fragment, stored = left_behind(name, random.randrange(visits))
    key = random.choice(sorted(stored))
    if stored[key].startswith("{") and random.random() < 0.8:
        text = json.dumps(mangled(json.loads(stored[key]), random))
    else:
        text = damaged(stored[key], random) or " "
    reader = Reader(WAYS_IN[name].make(), fragment, {**stored, key: text})
    assert reader.stored[key], "What could not be read was thrown away."
    _use(reader, random, 3)


def try_sent(reader, random, messages=30):
    for message in islice(moves(reader, random.random()), messages):
        answer = reader.panel.reply(mangled(message | {"now": 1e12, "render": reader.render}, random))[0]
        assert "fault" not in answer, answer["fault"]
        reader.html, reader.render = answer.get("html", reader.html), answer.get("render", reader.render)
        reader.send(**message)


def mistyped(text, random):
    if random.random() < 0.3:
        return damaged(text, random)
    start = random.randrange(len(text))
    end = random.choice((start, start + 1, start + 3, len(text)))
    return text[:start] + "".join(random.choices("A7oZ-%&=# é٣\0\ud800", k=random.randrange(3))) + text[end:]


def try_code(random):
    """A damaged code or link never reads as another result."""
    game, leads = random.choice((("amiraux", False), ("amiraux", True), ("galleys", True)))
    missed = tuple(each for each in pitfalls(game, leads) if random.random() < 0.3)
    result = Readiness(game, leads, missed, random.randrange(256), "Zoé")
    whole = random.choice((result.code, f"https://club.example/check.html#{result.fragment}"))
    try:
        read = read_result(mistyped(whole, random))
    except Refusal as trouble:
        assert 0 < len(str(trouble)) < 400
    else:
        assert read.code == result.code and read.name.isprintable()


def try_invitation(random):
    try:
        read = read_invitation(mistyped(INVITATION.fragment, random))
    except Refusal as trouble:
        assert 0 < len(str(trouble)) < 400
    else:
        assert read.game == "galleys" and read_invitation(read.fragment) == read


def try_teams(random):
    """Whether the list was read."""
    content = bytearray(
        damaged(_TEAMS, random).encode(random.choice(("utf-8", "utf-16", "cp1252")), "replace")
    )
    if content and random.random() < 0.3:
        content[random.randrange(len(content))] = random.randrange(256)
    try:
        teams = read_teams(bytes(content)).teams
    except Refusal as trouble:
        assert 0 < len(str(trouble)) < 400
        return False
    assert teams and all(team.name.strip() for team in teams)
    assert len({team.name.casefold() for team in teams}) == len(teams)
    return True
