"""Every galley figure, used at random under the book's rules and under a club's."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from searoom.book.notebooks import RULEBOOK
from searoom.core.language import speaking
from searoom.core.refusal import Refusal
from searoom.files.links import pack, unpack
from searoom.files.reading import scenario_from
from searoom.games.galleys.game import GAME
from searoom.games.galleys.orders import Move, Rally
from searoom.widgets.galleys.figures import panels as figures
from searoom.widgets.galleys.figures.base import Steered
from searoom.widgets.galleys.forecasts import forecast
from searoom.widgets.galleys.orders import ORDER_CONTROLS
from tests.galleys import tables
from tests.sentences.checker import Step
from tests.sentences.galleys import Galleys, cited, in_sight, plain
from tests.widgets.reader import Reader

CELLS = json.loads((RULEBOOK / "galleys.ipynb").read_text(encoding="utf-8"))["cells"]
CALLS = ["".join(cell["source"]) for cell in CELLS if cell["cell_type"] == "code"]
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
ON_THE_TABLE = (
    Steered,
    figures.Boarding,
    figures.ThreeAgainstOne,
    figures.Column,
    figures.Periplous,
    figures.Rallying,
)
"""Those whose result is the engine's answer to their one order."""
BASES = [(2, 4), (3, 9), (6, 10), (8, 8)]


def opened(name, **rules):
    return Reader(
        eval(FIGURES[name], {**vars(figures)}),
        stored={"house/galleys": json.dumps({"format": 1, "rules": rules})},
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


def figures_in(html):
    return sorted(re.findall(r"\d+", plain(html)))


def agrees_with_its_events(panel, checker):
    trial = panel.model
    found, html = panel.find(trial), panel.readout(trial)
    with speaking("fr"):
        assert figures_in(panel.readout(trial)) == figures_in(html)
    seen = plain(in_sight(html))
    assert seen
    rolls = found.throw.rolls if trial.faces and found.result else ()
    shown = in_sight(panel.html(trial))
    assert shown.count('class="die') >= sum(len(roll.faces) for roll in rolls), "Its dice are folded away."
    if not found.result or not isinstance(panel, ON_THE_TABLE):
        return
    after, events = found.result
    if events:
        checker.happened(Step(trial.state, trial.orders[0], after, events, free=True))
        assert set(cited(html)) <= {event.rule for event in events} | set(panel.clauses), seen
    for words, status in ((r"sinks?\.", "sunk"), (r"is captured\.", "captured")):
        lost = [ship for ship in after.ships if ship.status == status != trial.state.ship(ship.id).status]
        assert len(re.findall(words, seen)) == len(lost), seen
    for id in (ship.id for ship in after.afloat):
        loss = trial.state.ship(id).vbu - after.ship(id).vbu
        assert (f"{GAME.ship_name(after, id)} takes {loss} damage" in seen) == (loss > 0), seen


@pytest.mark.parametrize("steps", [6, pytest.param(60, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_says_what_its_events_did_in_both_languages_with_its_dice_in_sight(name, steps):
    reader, random, checker = opened(name), Random(f"{name}/{steps}"), Galleys()
    for step in range(steps):
        agrees_with_its_events(reader.panel, checker)
        rolling = step % 3 == 1 and reader.controls("roll")
        reader.act("roll") if rolling else fidget(reader, random)


def test_a_forecast_cites_the_clause_of_its_own_order():
    held = tables.table(tables.ship("r", 20, 20), tables.ship("b", 20, 28), locks=(("r", "b"),))
    assert cited(forecast(held, Move("r", -2))) == ["G4.8"]
    further = opened("further-moves")
    further.press("Make this move")
    assert cited(further.panel.readout(further.panel.model))[-1] == "G3.4"


def test_three_against_one_says_what_each_chance_counts():
    seen = plain(in_sight(opened("three-against-one").html))
    assert "The main ship, in this round" in seen and "Every ship, fought to the end" in seen


def test_a_disordered_galley_is_first_offered_its_rally():
    state = tables.table(tables.ship("r", 20, 20, disordered=True), tables.ship("b", 60, 60))
    assert ORDER_CONTROLS.propose(state, None).order == Rally("r")
