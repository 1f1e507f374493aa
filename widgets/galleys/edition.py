"""What the edition page shows of the galleys: a base with its zone of control, and the form for lists."""

from dataclasses import replace

from markupsafe import Markup

from searoom.core import palette
from searoom.core.geometry import Pose
from searoom.core.language import tr
from searoom.core.measures import length
from searoom.core.scene import Label, Scene
from searoom.drawing.marks import measure
from searoom.files.data import from_dict
from searoom.games.galleys.bases import ZONE_DEPTH
from searoom.games.galleys.game import GAME
from searoom.games.galleys.marks import zone_mark
from searoom.games.galleys.state import State
from searoom.markup.tags import tag
from searoom.widgets.edition.model import EditionScreen
from searoom.widgets.galleys.fleet_lists import lists_form


def close_up(empty: State) -> Scene:
    width, depth = empty.rules.base_width, empty.rules.base_depth
    margin = (depth + ZONE_DEPTH) / 4
    pose = Pose(1.3 * margin + depth / 2, margin + width / 2, 90)
    table = {"width": depth + ZONE_DEPTH + 2 * margin, "height": width + 2 * margin}
    fleets = [{"name": "-", "ships": [{"id": "a", "type": "triremis", "at": pose.at, "heading": 90}]}]
    laid = from_dict({"game": GAME.key, "kind": "position", "table": table, "fleets": fleets}).state
    assert isinstance(laid, State)
    state = replace(laid, rules=empty.rules)
    stern, side, clear = 1.3 * margin, margin, margin / 4
    across, along = (length(size, GAME.unit, exact=True) for size in (width, depth))
    return GAME.scene(replace(state, ships=())).marked(
        zone_mark(state, "a"),
        *(shape for shape in GAME.ship_shapes(state, "a") if not isinstance(shape, Label)),
        *measure((stern, side - clear), (stern + depth, side - clear), along),
        *measure((stern - clear, side + width), (stern - clear, side), across),
        Label(
            (stern + depth + ZONE_DEPTH / 2, side + width), tr("Zone of control"), palette.INK, nudge=(0, 12)
        ),
    )


def _lists(state: State) -> Markup:
    return tag("div", lists_form(state), class_="designing")


SCREEN = EditionScreen(("base_width", "base_depth"), "galleys/mylae", close_up, _lists)
