"""A figure's link holds what the reader has made of it."""

import pytest

from searoom.widgets.amiraux.panels import FiringArcs, Moving
from searoom.widgets.galleys.figures.panels import Ramming
from tests.widgets.reader import Reader

FIGURES = {"amiraux/figures/firing-arcs": FiringArcs, "amiraux/figures/moving": Moving}
FIGURES["galleys/figures/ramming"] = Ramming


def fragment_of(reader):
    reader.act("link")
    return reader.panel.model.link.partition("#")[2]


@pytest.mark.parametrize("name", FIGURES)
def test_a_friend_sees_the_position_that_was_made_and_can_reset_it(name):
    sender = Reader(FIGURES[name](name))
    first = sender.panel.model
    assert fragment_of(sender) == f"fig-{name.rpartition('/')[2]}"
    handle = next(each for each in sender.panel.picture(first).handles if each.on_drag)
    sender.send(kind="drop", handle=handle.id, to=[handle.at[0] + 1, handle.at[1] - 1.5])
    made = sender.panel.model
    assert (made.state, made.orders) != (first.state, first.orders)
    friend = Reader(FIGURES[name](name), fragment_of(sender))
    assert (friend.panel.model.state, friend.panel.model.orders) == (made.state, made.orders)
    assert friend.panel.readout(friend.panel.model) == sender.panel.readout(made.edit())
    friend.act("reset")
    assert friend.panel.model == first


@pytest.mark.parametrize("rest", ["s=1.eJzLSM3J", "s=x&c=[1"])
def test_a_link_that_was_cut_short_says_so_and_leaves_the_figure(rest):
    reader = Reader(Moving("amiraux/figures/moving"))
    before = reader.panel.model
    reader.send(kind="linked", fragment=f"fig-moving&{rest}")
    assert "link" in reader.refusal and reader.panel.model is before
