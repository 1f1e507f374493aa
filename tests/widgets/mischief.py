"""Damage what a browser stores and sends, and lists of teams. Each may be refused, and none is a fault."""

import json
from functools import cache
from itertools import islice

from searoom.core.refusal import Refusal
from searoom.files.reading import loads
from searoom.games.amiraux.tournament.teams import read_teams
from searoom.lessons.invitation import Invitation, read_invitation
from searoom.lessons.readiness import Readiness, pitfalls, read_result
from searoom.widgets.amiraux.tournament.desk import TournamentDesk
from searoom.widgets.builder.page import Builder
from searoom.widgets.edition.page import HouseRules
from searoom.widgets.galleys.fleet_builder import FleetBuilder
from searoom.widgets.learn.page import Learn
from searoom.widgets.play.page import Play
from searoom.widgets.teach.check import Check
from tests.files.fuzzing import damaged
from tests.widgets.monkey import moves
from tests.widgets.reader import Reader

KEEPERS = {
    "builder": Builder,
    "check": Check,
    "fleet": FleetBuilder,
    "house": lambda: HouseRules("amiraux"),
    "learn": Learn,
    "play": Play,
    "tournament": TournamentDesk,
}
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
    reader = Reader(KEEPERS[name]())
    if name == "learn":
        reader.press("Start the course")
        reader.press("I will be a captain")
        reader.press("Hint")
        reader.press("Show me")
        reader.act("order")
    for count, message in enumerate(islice(moves(reader, seed), 2000)):
        reader.send(**message)
        if count > 40 and any(reader.stored.values()):
            return reader.fragment, {key: text for key, text in reader.stored.items() if text}
    raise AssertionError(f"The {name} kept nothing.")


def try_stored(name, random, visits=1):
    fragment, stored = left_behind(name, random.randrange(visits))
    key = random.choice(sorted(stored))
    if stored[key].startswith("{") and random.random() < 0.8:
        text = json.dumps(mangled(json.loads(stored[key]), random))
    else:
        text = damaged(stored[key], random) or " "
    reader = Reader(KEEPERS[name](), fragment, {**stored, key: text})
    assert reader.stored[key], "What could not be read was thrown away."
    for message in islice(moves(reader, random.random()), 3):
        reader.send(**message)


def try_sent(make, random, messages=30):
    reader = Reader(make())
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
    edition = loads("game: galleys\nkind: edition\nhouse_rules: {turns: 7}")
    whole = Invitation("galleys", "galleys", "Régate", "10 h", "Quai 2", edition).fragment
    try:
        read = read_invitation(mistyped(whole, random))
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
