"""At a shared screen, cards show only from a player's own "show" to the end of their private step."""

from html import unescape
from random import Random

import pytest

from searoom import loads
from searoom.games.amiraux.powers import CARDS
from searoom.widgets.play.page import Play
from searoom.widgets.play.session import Session
from tests.widgets.reader import Reader

TABLE = """
game: amiraux
kind: position
turn: 2
phase: discussion
fleets:
  - name: Red
    ships:
      - {id: r, type: frigate, at: [20, 14], power: salvo}
      - {id: s, type: caravel, at: [12, 14], power: anchor}
  - name: Blue
    ships: [{id: b, type: frigate, at: [27, 14]}, {id: c, type: caravel, at: [35, 14], power: keg}]
"""
VALUES = {
    "set_player": ("person", "person", "easy"),
    "step": ("0", "2", "5"),
    "type_faces": ({"faces": "3"},),
}
WEIGHTS = {"order": 30, "take_offer": 10, "look": 10, "hint": 6, "play_on": 10, "roll": 20, "look_alone": 0}


def face_up(reader):
    """The fleets whose cards are in the view, and those with a secret card named on the page or board."""
    match = reader.panel.model.match
    public = {event.seen_by(None).facts.get("power") for event in match.log}
    labels = reader.panel.painter.scene.shapes + reader.panel.painter.scene.marks
    page = unescape(reader.html) + " ".join(getattr(shape, "text", "") for shape in labels)
    held = [(ship.fleet, ship.power) for ship in match.state.ships if ship.power and ship.afloat]
    named = {fleet for fleet, power in held if power not in public and CARDS[power].name in page}
    seen = {ship.fleet for ship in reader.panel.model.screen.state.ships if ship.power in CARDS}
    return seen, named


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    monkeypatch.setattr("searoom.play.match.SystemRandom", lambda: Random(1))


def two_people():
    reader = Reader(Play(loads(TABLE)))
    reader.act("set_player", "person", fleet=1)
    reader.press("Set sail")
    return reader


@pytest.mark.parametrize("seed", range(3))
def test_no_action_shows_a_card_but_its_owners_own_show(seed):
    random, reader, allowed, shown = Random(seed), two_people(), None, 0
    for _ in range(70):
        before = reader.panel.model
        controls = {k: c for k, c in reader.panel.offered.items() if c.kind != "upload" and c.name != "leave"}
        (key,) = random.choices(list(controls), [WEIGHTS.get(c.name, 1) for c in controls.values()])
        name = controls[key].name
        if random.random() < 0.04:
            reader, name = Reader(Play(), reader.fragment, reader.stored), "reload"
        else:
            reader.send(kind="act", control=key, value=random.choice(VALUES.get(name, (True, False))))
        now = reader.panel.model
        assert isinstance(now, Session)
        if name == "look":
            allowed = controls[key].arguments["fleet"]
            assert allowed in (None, before.match.to_act)
        elif now.match.at != before.match.at or now.stage != "ordering" or name in ("reload", "set_player"):
            private = now.stage == "ordering" and all(
                now.match.seating.is_private(s.match.state) for s in (before, now)
            )
            allowed = (
                allowed
                if private and now.match.to_act == allowed and name in ("order", "take_offer")
                else None
            )
        seen, named = face_up(reader)
        assert seen <= {allowed}, name
        # Both fleets have the same ten cards, so a name on the page may be the viewer's own.
        assert not named or allowed is not None, name
        shown += bool(named)
        assert not reader.went or not any(ship.power for ship in now.match.state.ships)
        reader.went = ""
    assert shown


def test_a_file_opens_with_every_card_down_and_nobody_given_to_the_computer():
    reader = two_people()
    reader.press("I am Blue")
    reader.press("Give out no more")
    reader.press("Save the game")
    watcher = Reader(Play())
    watcher.act("open_file", "game.yaml", upload=next(iter(reader.downloads.values())))
    assert watcher.panel.model.players.by_fleet == ("person", "person") and face_up(watcher) == (set(), set())


def test_one_who_is_left_alone_may_say_so():
    reader = two_people()
    reader.act("set_player", "easy", fleet=1)
    assert face_up(reader) == (set(), set())
    reader.press("I am Red, and alone")
    assert face_up(reader)[0] == {0} and CARDS["anchor"].name in reader.text
    assert CARDS["keg"].name not in reader.text
