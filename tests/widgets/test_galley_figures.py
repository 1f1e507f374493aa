"""Every galley figure, used at random under the book's rules and under a club's."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from searoom.book.notebooks import RULEBOOK
from searoom.core.refusal import Refusal
from searoom.files.links import pack, unpack
from searoom.files.reading import scenario_from
from searoom.widgets.galleys import figures
from tests.widgets.reader import Reader

CELLS = json.loads((RULEBOOK / "galleys.ipynb").read_text(encoding="utf-8"))["cells"]
SETUP, *CALLS = ["".join(cell["source"]) for cell in CELLS if cell["cell_type"] == "code"]
FIGURES = {call.split("/")[-1].strip('")'): call for call in CALLS if "/figures/" in call}
CLUB = {
    "wheel_and_advance": True,
    "must_move": False,
    "periplous_sinks": False,
    "boarding_losses": "hits",
    "support_dice": "half",
    "turns": 1,
    "base_width": 6,
    "base_depth": 10,
}
BASES = [(2, 4), (3, 9), (6, 10), (8, 8)]


def opened(name, **rules):
    names = {}
    exec(SETUP, names)
    return Reader(
        eval(FIGURES[name], names), stored={"house/galleys": json.dumps({"format": 1, "rules": rules})}
    )


def fidget(reader, random):
    """Press any control that is on show, or tap, drag or nudge any handle."""
    picture = reader.panel.picture(reader.panel.model)
    if picture and picture.handles and random.random() < 0.5:
        handle = random.choice(picture.handles)
        to = [part + random.uniform(-8, 8) for part in handle.at]
        kind = random.choice(["tap", "drop", "drop", "nudge"])
        return reader.send(kind=kind, handle=handle.id, to=to, by=[random.choice([-1, 1]), 0, 0])
    key = random.choice(
        re.findall(r'<(?:button|input)(?![^>]* disabled)[^>]*data-control="(\w+)"', reader.html)
    )
    ticks = re.search(rf'<input(?![^>]* checked)[^>]*data-control="{key}"', reader.html)
    return reader.send(kind="act", control=key, value="on" if ticks else "")


@pytest.mark.parametrize("rules", [{}, CLUB], ids=["book", "club"])
@pytest.mark.parametrize("name", FIGURES)
def test_nothing_that_a_reader_does_breaks_a_figure_or_its_link(name, rules):
    reader, random = opened(name, **rules), Random(name)
    for _ in range(12):
        fidget(reader, random)
    assert unpack(pack(reader.panel.scenario_now)).state == reader.panel.model.state or name == "deployment"


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_makes_its_point_whatever_the_size_of_a_base(name):
    def point(**rules):
        figure = opened(name, **rules).panel
        found = figure.find(figure.model)
        return [fault.kind for fault in found.faults], found.throw.needs and found.throw.needs.count

    assert [point(base_width=width, base_depth=depth) for width, depth in BASES] == [point()] * len(BASES)


def test_a_ship_at_rest_is_told_what_to_do_and_not_blamed():
    text = opened("first-ram").text
    assert "has not moved yet" in text
    assert "must move" not in text


def test_figures_follow_the_other_house_rules():
    # The main ship has 3 + 2 dice, and the other two half of that, rounded up.
    assert "Red rolls 11 dice" in opened("three-against-one", **CLUB).text
    reader = opened("periplous", periplous_sinks=False)
    reader.act("type_faces", {"faces": "6111111 2"})
    assert "takes 1 damage" in reader.text
    assert "sinks" not in reader.text


def kind_of(name):
    return getattr(figures, FIGURES[name].partition("(")[0], None)


def renamed(name):
    """The book's position, as an author with other ids for the ships would have written it."""
    text = (RULEBOOK.parent / f"scenarios/galleys/figures/{name}.yaml").read_text(encoding="utf-8")
    return re.sub(r"(?<=[ \[])([rb]\d?)(?=[,\]}])", r"own_\1", text)


@pytest.mark.parametrize("name", [name for name in FIGURES if kind_of(name)])
def test_a_figure_works_whatever_an_author_calls_the_ships(name, tmp_path):
    (path := tmp_path / "own.yaml").write_text(renamed(name), encoding="utf-8")
    own = scenario_from(path)
    assert not {"r", "b"} & set(own.state.by_id)
    for scenario in (own, replace(own, steps=())):
        reader, random = Reader(kind_of(name)(scenario)), Random(name)
        for _ in range(3):
            fidget(reader, random)


def test_a_figure_with_a_target_says_so_if_there_is_none():
    with pytest.raises(Refusal, match="each fleet"):
        figures.Periplous("galleys/figures/wheeling")
