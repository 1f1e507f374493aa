"""Every figure, used at random in English and French at once: both say the same, and say what happened."""

import re
from html import unescape
from itertools import count, islice

import pytest

from searoom.core.dice import Seeded
from searoom.core.language import speaking
from searoom.games.amiraux.powers import POWERS
from searoom.widgets.figures import dice_tray
from searoom.widgets.figures.figure import Figure
from tests.sentences.amiraux.checker import AmirauxChecker
from tests.sentences.reading import Said, figure
from tests.widgets.monkey import cells, moves
from tests.widgets.reader import Reader

FIGURES = {
    re.search(r"(\w+)/figures/([\w-]+)", line).expand(r"\1/\2"): make
    for page in ("index", "amiraux", "galleys", "scenarios")
    for line, make in cells(page).items()
    if "/figures/" in line
}
_CONTROLS = re.compile(r'data-control="(\w+)"')


class Twins:
    """Two readers of one figure, who do the same things and roll the same dice."""

    def __init__(self, make, monkeypatch):
        self.readers, self.monkeypatch, self.seeds = {}, monkeypatch, count()
        for language in ("en", "fr"):
            with speaking(language):
                self.readers[language] = Reader(make())

    def send(self, message):
        seed, keys = next(self.seeds), _CONTROLS.findall(self.readers["en"].html)
        self.monkeypatch.setattr(dice_tray, "Seeded", lambda: Seeded(seed))
        for language, reader in self.readers.items():
            own = dict(zip(keys, _CONTROLS.findall(reader.html), strict=True))
            with speaking(language):
                reader.send(
                    **message | ({"control": own[message["control"]]} if "control" in message else {})
                )

    def check(self):
        english, french = (_shown(reader) for reader in self.readers.values())
        # Whatever is marked out, such as a winner, is markup.
        assert re.findall(r"<(\w+)", english) == re.findall(r"<(\w+)", french), (english, french)
        for pair in zip(_texts(english), _texts(french), strict=True):
            one, other = (
                Said(text or "-", language, units=(None, None))
                for text, language in zip(pair, self.readers, strict=True)
            )
            assert _figures(one) == _figures(other), pair
            assert one.has(r"\bwins?\b", "") <= other.has("", "gagne|victoire|remporte|emporte|vainqueur"), (
                pair
            )
        for language, reader in self.readers.items():
            if isinstance(reader.panel, Figure) and reader.panel.game.key == "amiraux":
                _agrees_with_its_events(reader, language)


def _shown(reader):
    return re.sub(r"<svg.*?</svg>|</?(?:a|i|em)\b[^>]*>", "", reader.html, flags=re.DOTALL)


def _texts(html):
    return [" ".join(unescape(text).split()) for text in re.split(r"<[^>]*>", html)]


def _figures(said):
    return sorted(map(figure, re.findall(r"\d+(?:[.,]\d+)?", said.text)))


def _agrees_with_its_events(reader, language):
    """The sentence that is in sight, against the engine's answer; and the dice are in sight too."""
    trial = reader.panel.model
    finding = reader.panel.find(trial)
    if not finding.result:
        return
    in_sight = re.sub(r"<details.*?</details>", "", reader.html, flags=re.DOTALL)
    faces = [face for roll in finding.throw.rolls if roll.tally.sides == 6 for face in roll.faces]
    assert in_sight.count('class="die') >= len(faces)
    before, (after, events) = trial.state, finding.result
    lexicon = tuple(CHECKER.lexicon(before, language))
    mended = {event.ship: event.after for event in events if event.kind == "repaired"}
    lost = {
        ship.id: mended.get(ship.id, ship.structure) - after.ship(ship.id).structure for ship in before.ships
    }
    headline = " ".join(
        _texts("".join(re.findall(r'<p class="verdict.*?</p>', in_sight, flags=re.DOTALL)[:1]))
    )
    for sentence in filter(None, re.split(r"(?<=[.!]) ", headline.strip())):
        said = Said(sentence, language, lexicon, about=events)
        ships, numbers = said.found["ships"], said.found["numbers"]
        if said.has("(no|neither) ship is damaged", "aucun (navire|des deux).* (dégât|endommagé)"):
            said.true(not any(lost.values()) and not mended)
        elif (
            said.has(r"^[^,]* takes \d+ damage\.", r"^(?:(?! et ).)* subit \d+ dégâts?\.") and len(ships) == 1
        ):
            fired = sum(e.points for e in events if e.kind == "fired" and e.target == ships[0])
            said.true(numbers[0] in (lost[ships[0]], fired))
        elif said.has(r" sinks\.", r" coule\.") and ships:
            said.true(after.ship(ships[0]).status == "sunk")
        elif said.has(r" rams .* for \d", r" éperonne .*\d"):
            (ram,) = (event for event in events if event.kind == "ram")
            said.true(ships[:2] == [ram.ship, ram.target] and numbers[0] == ram.points)
            pushed = before.ship(ram.target).pose != after.ship(ram.target).pose
            said.true(not pushed or said.has("pushes", "pousse|heurtant"))
        elif said.has("runs into", "heurte "):
            said.true(any(event.kind.endswith("collision") and event.ship == ships[0] for event in events))
        elif said.has("every die misses", "tous les dés|aucun dé "):
            said.true(not any(event.points for event in events if event.kind == "fired"))


CHECKER = AmirauxChecker()


@pytest.mark.parametrize("name", FIGURES)
@pytest.mark.parametrize("steps", [3, pytest.param(30, marks=pytest.mark.slow)])
def test_a_figure_says_the_same_in_french_and_says_what_happened(name, steps, monkeypatch):
    twins = Twins(FIGURES[name], monkeypatch)
    twins.check()
    for message in islice(moves(twins.readers["en"], f"{name} {steps}"), steps):
        if message["kind"] != "preview":
            twins.send(message)
            twins.check()


@pytest.mark.parametrize("power", POWERS)
def test_each_card_with_and_without(power, monkeypatch):
    twins = Twins(FIGURES["amiraux/ten-powers"], monkeypatch)
    reader = twins.readers["en"]
    for action, value in (("pick_card", power), ("roll", None), ("set_mode", "without"), ("roll", None)):
        keys = [k for k in reader.controls(action) if k in reader.html]
        for key in [k for k in keys if reader.panel.offered[k].arguments.get("", value) == value][:1]:
            twins.send({"kind": "act", "control": key, "value": value})
        twins.check()
        assert "<table" in re.sub(r"<details.*?</details>", "", reader.html, flags=re.DOTALL)
        if (action, power) == ("pick_card", "repair"):
            assert "is repaired to 7 structure (2 + 5). Red's caravel takes 2 damage." in reader.text
