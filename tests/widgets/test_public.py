"""The public widgets as a program sees them. tests/browser/test_lab.py has them in JupyterLab."""

from fractions import Fraction
from pathlib import Path

import ipywidgets
import pytest
import shapely
import traitlets

import searoom
from searoom import widgets
from tests.play.test_step_odds import BROADSIDES

DUEL, ROCK, OPEN_SEA = "amiraux/two-fleets", "amiraux/skull-rock", "galleys/open-sea"
MADE = {
    "Builder": (DUEL, ROCK),
    "Check": (None, None),
    "Classroom": (None, None),
    "Collections": (None, None),
    "Clause": ("A5.2", "G4.1"),
    "Figure": (DUEL, OPEN_SEA),
    "FiringArcs": (DUEL, ROCK),
    "FleetBuilder": ("galleys/fleets/carthage", "galleys/mylae"),
    "HouseRules": ("amiraux", searoom.loads("game: amiraux\nkind: edition\nname: Ours\nunits: cm")),
    "Learn": (None, None),
    "Moving": (DUEL, ROCK),
    "Play": (None, Path(__file__).parents[2] / "examples/club/duel.yaml"),
    "Ramming": ("galleys/mylae", "galleys/actium"),
    "SetUp": (DUEL, ROCK),
    "Teach": (None, None),
    "TournamentDesk": (None, None),
}
SETTABLE = [name for name, (_, other) in MADE.items() if other]


def made(name, **traits):
    return getattr(widgets, name)(*filter(None, MADE[name][:1]), **traits)


def tell(widget, **message):
    widget._receive(None, {"render": widget.panel._render, **message}, [])


def in_a_browser(widget):
    tell(widget, kind="opened", address="http://localhost/", fragment="", stored={})
    tell(widget, kind="look", approach=True)
    tell(widget, kind="look", size=[500, 500, 1], zoom=None)
    return widget


@pytest.mark.parametrize("name", widgets.__all__)
def test_each_is_an_ipywidget_with_a_still_picture_that_closing_frees(name):
    made(name).close()
    before = set(ipywidgets.widgets.widget._instances)
    widget = made(name, layout={"width": "300px"})
    assert isinstance(widget, ipywidgets.DOMWidget) and isinstance(widget, ipywidgets.ValueWidget)
    assert widget.layout.width == "300px"
    shown = widget._repr_mimebundle_()[0]
    assert len(shown["text/html"]) > 1000 and len(shown["text/plain"]) < 40
    in_a_browser(widget).close()
    assert set(ipywidgets.widgets.widget._instances) == before


@pytest.mark.parametrize("name", SETTABLE)
def test_setting_the_value_tells_observers_once(name):
    widget, heard = in_a_browser(made(name)), []
    widget.observe(heard.append, "value")
    widget.value = MADE[name][1]
    tell(widget, kind="tick")
    assert [change["new"] for change in heard] == [widget.value]
    assert isinstance(widget.value, str if name == "Clause" else searoom.Scenario)


@pytest.mark.parametrize("name", widgets.__all__)
@pytest.mark.parametrize(("bad", "cause"), [(7, "found 7"), ("no/such-board", "no such file")])
def test_a_bad_value_is_refused_with_its_cause(name, bad, cause):
    widget, cause = made(name), f"no rule .{bad}" if name == "Clause" else cause
    value, model = widget.value, widget.panel.model
    with pytest.raises(traitlets.TraitError, match=cause if name in SETTABLE else "only be read"):
        widget.value = bad
    assert (widget.value, widget.panel.model) == (value, model)


def test_a_drag_changes_the_value_once_and_a_linked_figure_follows():
    figure, other, heard = in_a_browser(widgets.Figure(DUEL)), widgets.Figure(ROCK), []
    ipywidgets.link((figure, "value"), (other, "value"))
    figure.observe(heard.append, "value")
    for kind, x in (("preview", 20), ("preview", 22), ("drop", 24)):
        tell(figure, kind=kind, handle="ship:rf", to=[x, 24])
    assert len(heard) == 1
    assert other.value.state.ship("rf").pose.at == figure.scenario_now.state.ship("rf").pose.at == (24, 24)


def test_interact_passes_the_value():
    names = []
    box = ipywidgets.interactive(lambda board: names.append(board.name), board=widgets.Figure(DUEL))
    box.children[0].value = ROCK
    assert names[-1] == "Skull Rock"


def test_the_frame_and_the_marks_are_traits():
    figure = widgets.FiringArcs(ROCK, frame=(10, 10, 30, 40), marks=[])
    bare = figure.panel.picture(figure.panel.model).scene
    assert tuple(bare.frame) == (10, 10, 30, 40)
    figure.marks = ["arcs"]
    assert len(figure.panel.picture(figure.panel.model).scene.marks) > len(bare.marks)
    with pytest.raises(traitlets.TraitError, match="arcs"):
        figure.marks = ["sharks"]
    assert figure.marks == ["arcs"]


def test_shapes_are_in_table_units_and_arcs_lose_their_shadows():
    data = searoom.to_dict(searoom.loads(BROADSIDES))
    data |= {"fleets": data["fleets"][:1], "steps": []}
    island = shapely.box(27, 29, 29, 31)
    clear, hidden = (searoom.shapes(searoom.from_dict(data | {"terrain": land})) for land in ([], [island]))
    assert clear.table.bounds == (0, 0, 48, 48) and hidden.land[0].equals(island)
    assert clear.hulls["rf"].contains(shapely.Point(24, 30))
    behind = shapely.Point(32, 30)
    assert clear.arcs["rf"]["starboard"].contains(behind)
    assert not hidden.arcs["rf"]["starboard"].contains(behind)
    assert hidden.arcs["rf"]["port"].equals(clear.arcs["rf"]["port"])


def test_results_show_themselves_and_keep_names_as_text():
    shot = searoom.loads(BROADSIDES.replace("Blue", '"<b>x"'))
    odds, match = searoom.odds(shot), searoom.Match(shot.__class__(shot.game, shot.state, "position"))
    report = searoom.playtest(searoom.load(DUEL), games=2, jobs=1)
    assert {
        "ship": "bf",
        "loss": 0,
        "chance": float(Fraction(1, 27)),
        "sunk": 0,
        "captured": 0,
    } in odds.rows()
    assert len(report.rows()) == 2 and report.verdict in report._repr_html_()
    assert all(len(repr(result)) < 200 for result in (odds, match, report))
    assert all(
        "&lt;b&gt;x" in shown._repr_html_() and "<b>x" not in shown._repr_html_() for shown in (odds, match)
    )
    assert "<svg" in match._repr_html_() and "<svg" in report._repr_html_()
