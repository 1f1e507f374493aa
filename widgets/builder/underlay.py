"""A picture to trace over. Only the browser has it (browser/underlay.js): here is just where it lies."""

import json
import re
from dataclasses import replace
from functools import partial
from typing import Literal

from markupsafe import Markup

from searoom.core import palette
from searoom.core.geometry import Box
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.scene import Area, Scene
from searoom.editing.board import MOST_SIDE
from searoom.files.lengths import typed_length
from searoom.markup.tags import join, tag
from searoom.widgets.builder.editor import Pane
from searoom.widgets.builder.lengths import length_field
from searoom.widgets.builder.model import Design, Underlay, draw, use_tool
from searoom.widgets.toolkit.actions import register
from searoom.widgets.toolkit.board import Picture
from searoom.widgets.toolkit.controls import aside, button, offer, row, slider, spread
from searoom.widgets.toolkit.handles import Gesture, Handle
from searoom.widgets.toolkit.storage.kinds import UNDERLAYS, StoredUnderlay

_Measure = Literal["left", "bottom", "width"]

_LAID = re.compile(r"(\w{1,40}) ([1-9]\d{0,4}) ([1-9]\d{0,4})", re.ASCII)
_FURTHEST = 20 * MOST_SIDE


class Underlays(Pane):
    def lay(self, model: Design, sent: str) -> Design:
        """The browser gives the id of a picture that it has kept, and its size. It covers the table."""
        if not (found := _LAID.fullmatch(sent)):
            raise Refusal(tr("That file could not be shown as a picture. Try a JPEG or a PNG."))
        (x, y), (width, height) = model.state.table.centre, (int(found[2]), int(found[3]))
        half = max(x / width, y / height)
        box = Box(x - half * width, y - half * height, x + half * width, y + half * height)
        model = model if model.key else self.editor.with_history(model, model.edits)
        return replace(
            self._placed(model, Underlay(found[1], box)).with_selection(),
            tool="picture",
            tab="edit",
            sketch=(),
        )

    def lift(self, model: Design) -> Design:
        return use_tool(self._placed(model, None), "select")

    def fade(self, model: Design, percent: float) -> Design:
        return self._placed(model, _laid(model)._replace(strength=percent / 100))

    def shift(self, model: Design, text: str, what: _Measure) -> Design:
        box, least = _laid(model).box, 1 if what == "width" else -_FURTHEST
        unit, now = model.scenario.game.unit, _placement(box)[what]
        typed = typed_length(text, tr("The distance"), unit, least, _FURTHEST, now)
        if typed == now:
            return model
        placed = {**_placement(box), what: typed}
        left, bottom, width = placed["left"], placed["bottom"], placed["width"]
        box = Box(left, bottom, left + width, bottom + width * box.height / box.width)
        return self._placed(model, _laid(model)._replace(box=box))

    def moved(self, model: Design, gesture: Gesture) -> Design:
        (left, bottom, right, top), (dx, dy) = _laid(model).box, gesture.by
        return self._placed(
            model, _laid(model)._replace(box=Box(left + dx, bottom + dy, right + dx, top + dy))
        )

    def resized(self, model: Design, gesture: Gesture) -> Design:
        box, (x, y), arm = _laid(model).box, model.state.table.centre, _arm(model)
        by = min(max(0.1, (arm + gesture.by[0]) / arm, 1 / box.width), _FURTHEST / box.width)
        box = Box.around((x + (east - x) * by, y + (north - y) * by) for east, north in box.corners)
        return self._placed(model, _laid(model)._replace(box=box))

    def picture(self, model: Design, scene: Scene) -> Picture[Design]:
        box, (x, y) = _laid(model).box, model.state.table.centre
        move, resize = tr("Move the picture"), tr("Make the picture larger or smaller")
        handles = (
            Handle("picture", move, (x, y), box.corners, knob="move", on_drag=self.moved),
            Handle("picture-size", resize, (x + _arm(model), y), knob="size", axis=90, on_drag=self.resized),
        )
        scene = scene.marked(Area(box.corners, None, palette.ACCENT, dashed=True))
        return Picture(scene, handles, tap_to_move=False)

    def _placed(self, model: Design, underlay: Underlay | None) -> Design:
        UNDERLAYS.put(self.browser, model.key, StoredUnderlay(**underlay._asdict()) if underlay else None)
        return replace(model, underlay=underlay)

    def offer(self, model: Design) -> Markup:
        adjust = button(tr("Adjust the picture"), partial(use_tool, tool="picture"))
        about = tr("Lay a map or a photo under the table, and draw over it.")
        return offer(adjust if model.underlay else self._picker(tr("Open a picture…")), about)

    def html(self, model: Design) -> Markup:
        laid, unit = _laid(model), model.scenario.game.unit
        fields: dict[_Measure, str] = {
            "left": tr("From west"),
            "bottom": tr("From south"),
            "width": tr("Width"),
        }
        return join(
            tag("h2", tr("Place the picture")),
            tag("p", tr("Drag the picture into place. The round knob makes it larger or smaller.")),
            row(
                button(tr("Trace over it"), partial(draw, kind="coast"), primary=True),
                button(tr("Done"), partial(use_tool, tool="select")),
            ),
            spread(
                *(
                    length_field(label, partial(self.shift, what=what), _placement(laid.box)[what], unit)
                    for what, label in fields.items()
                )
            ),
            tag(
                "label",
                tag("span", tr("How strongly it shows")),
                slider(self.fade, round(laid.strength * 100), 0, 100, step=5),
                class_="field",
            ),
            row(self._picker(tr("Another picture…")), button(tr("Remove the picture"), self.lift)),
            aside(tr("It stays in this browser. No file, link, backup or printout holds it.")),
        )

    def _picker(self, label: str) -> Markup:
        picker = tag(
            "input", type="file", accept="image/*", data_picture=True, **register("field", self.lay, str)
        )
        return tag("label", label, picker, class_="button upload")


def underlay_mark(model: Design) -> Markup:
    """What the script lays on the board."""
    laid = None if model.tool == "map" else model.underlay
    return tag("div", hidden=True, data_underlay=json.dumps(laid._asdict())) if laid else Markup()


def _placement(box: Box) -> dict[_Measure, float]:
    return {"left": box.left, "bottom": box.bottom, "width": box.width}


def _arm(model: Design) -> float:
    """From the table's middle, about which the picture grows, to the knob."""
    return model.state.table.width / 4


def _laid(model: Design) -> Underlay:
    if model.underlay is None:
        raise Refusal(tr("Open a picture first."))
    return model.underlay
