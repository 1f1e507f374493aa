"""Real coasts: open a GeoJSON map, frame the part that is wanted, and make it the board's land."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import Literal

from markupsafe import Markup

from searoom.core import palette
from searoom.core.geometry import Box, Point
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.scenario.parts import scenario_parts
from searoom.core.scene import Area, Scene, Shape
from searoom.core.table import Table
from searoom.editing import tracing
from searoom.editing.setup import amended
from searoom.editing.tracing import Window
from searoom.files.geojson import MOST_LONGITUDE, MOST_MAP_BYTES, Map, nearest_lap, read_map
from searoom.files.limits import MOST_LANDS
from searoom.markup.tags import join, tag
from searoom.widgets.builder.editor import Pane
from searoom.widgets.builder.model import Design, Framing, use_tool
from searoom.widgets.toolkit.actions import Upload
from searoom.widgets.toolkit.board import Picture
from searoom.widgets.toolkit.controls import (
    button,
    number_field,
    offer,
    row,
    spread,
    step_button,
    typed_number,
    upload,
)
from searoom.widgets.toolkit.handles import Gesture, Handle

_SHEET = Table(50, 50)
"""What the map is drawn on while it is framed."""
_KM_IN_A_DEGREE = 111.2
_MARGIN, _FOLLOW = 1.15, 3
_CLOSEST = 1e-5
"""The least frame, as a share of the whole map."""


class Maps(Pane):
    def open_map(self, model: Design, file: Upload) -> Design:
        chart = read_map(file.content, file.name)
        box = tracing.window(chart, model.state.table).box
        framing = Framing(
            chart,
            box.centre,
            box.height,
            _around(chart, Box.around(box.corners + chart.bounds.corners), _MARGIN),
        )
        self.editor.fit()
        return replace(model.with_selection(), tool="map", tab="edit", sketch=(), framing=framing)

    def flip(self, model: Design) -> Design:
        framing = _framing(model)
        chart = replace(framing.chart, flipped=not framing.chart.flipped)
        return replace(model, framing=framing._replace(chart=chart))

    def scale(self, model: Design, by: float) -> Design:
        framing = _framing(model)
        return _framed(model, framing.centre, framing.span * by)

    def centre(self, model: Design, text: str, axis: Literal[0, 1]) -> Design:
        framing = _framing(model)
        most = 1e9 if framing.chart.projected else (MOST_LONGITUDE, 90)[axis]
        value, (x, y) = typed_number(text, tr("The frame's middle"), -most, most), framing.centre
        east = value if framing.chart.projected else nearest_lap(value, x)
        return _framed(model, (x, value) if axis else (east, y), framing.span)

    def width(self, model: Design, text: str) -> Design:
        across = typed_number(text, tr("The frame's width"), 0.001, 1e9)
        return self.scale(model, across / _across(model))

    def use_map(self, model: Design, keep: bool) -> Design:
        scenario = model.scenario if keep else amended(model.scenario, terrain=())
        room = max(1, MOST_LANDS - len(scenario.state.terrain))
        terrain, notes = tracing.traced(_framing(model).chart, model.state.table, _frame(model), room)
        if (extras := scenario_parts(model.state)) and not extras.free_setup:
            notes += (tr("The set-up is now free, since a real coast keeps no rule for land."),)
        self.editor.fit()
        return replace(
            self.edit(use_tool(model, "select"), tracing.with_traced(scenario, terrain)), news=notes
        )

    def offer(self) -> Markup:
        about = tr(
            "A GeoJSON file of land, water or coastlines, up to {most} MB. You choose the part.",
            most=MOST_MAP_BYTES // 10**6,
        )
        return offer(upload(tr("Open a map…"), self.open_map, MOST_MAP_BYTES), about)

    def html(self, model: Design) -> Markup:
        framing, some = _framing(model), bool(model.state.terrain)
        flat, (x, y) = framing.chart.projected, framing.centre
        x = x if flat else nearest_lap(x, 0)
        return join(
            tag("h2", tr("Frame the part that you want")),
            tag("p", tr("The frame is your table. Drag it, or drag its corner to change its size.")),
            tag(
                "p",
                tr("This map does not say which side is land. Check that the sea is blue.")
                if framing.chart.guessed
                else tr("The sea is blue."),
            ),
            row(
                button(
                    tr("Replace the land") if some else tr("Use this part"),
                    partial(self.use_map, keep=False),
                    primary=True,
                ),
                some and button(tr("Add to the land"), partial(self.use_map, keep=True)),
                button(tr("Cancel"), partial(use_tool, tool="select")),
            ),
            row(button(tr("Swap land and sea"), self.flip)),
            spread(
                step_button(tr("Smaller frame"), partial(self.scale, by=0.8)),
                step_button(tr("Larger frame"), partial(self.scale, by=1.25)),
            ),
            spread(
                number_field(tr("East") if flat else tr("Longitude"), partial(self.centre, axis=0), x),
                number_field(tr("North") if flat else tr("Latitude"), partial(self.centre, axis=1), y),
                number_field(tr("Width") if flat else tr("Width (km)"), self.width, round(_across(model), 2)),
            ),
        )


def frame_moved(model: Design, gesture: Gesture) -> Design:
    """A tap, too, brings the frame's middle to that place."""
    framing = _framing(model)
    centre = Window(framing.view, _SHEET).on_map(gesture.to)
    return _framed(model, centre, framing.span, follow=not gesture.preview)


def _frame_resized(model: Design, gesture: Gesture) -> Design:
    framing = _framing(model)
    x, y = Window(framing.view, _SHEET).on_table(framing.centre)
    (dx, dy), (was_x, was_y) = ((at[0] - x, at[1] - y) for at in (gesture.to, gesture.start))
    by = max(0.05, (dx * was_x + dy * was_y) / (was_x**2 + was_y**2))
    return _framed(model, framing.centre, framing.span * by, follow=not gesture.preview)


def map_picture(model: Design) -> Picture[Design]:
    framing = _framing(model)
    view = Window(framing.view, _SHEET)
    left, bottom, right, top = frame = Box.around(map(view.on_table, _frame(model).corners))
    far = 3 * max(_SHEET)
    beyond = (
        Box(-far, -far, left, far),
        Box(right, -far, far, far),
        Box(left, -far, right, bottom),
        Box(left, top, right, far),
    )
    marks = (
        *(Area(box.corners, palette.PAPER, opacity=0.55) for box in beyond),
        Area(frame.corners, None, palette.ACCENT, 2),
    )
    handles = (
        Handle(
            "frame",
            tr("Move the frame"),
            frame.centre,
            frame.corners,
            knob="move",
            on_drag=frame_moved,
            on_tap=frame_moved,
        ),
        Handle(
            "frame-size",
            tr("Make the frame larger or smaller"),
            (right, bottom),
            knob="size",
            on_drag=_frame_resized,
        ),
    )
    scene = Scene(_SHEET, model.scenario.game.unit, _overview(framing.chart, framing.view), marks)
    return Picture(scene, handles, tap_to_move=False)


@lru_cache(maxsize=1)
def _overview(chart: Map, view: Box) -> tuple[Shape, ...]:
    window = Window(view, _SHEET)
    layers = tracing.outlines_in(chart, window, min(_SHEET) / 700)
    edge = tuple(
        (min(max(x, 0), _SHEET.width), min(max(y, 0), _SHEET.height))
        for x, y in map(window.on_table, chart.bounds.corners)
    )
    return (
        Area(_SHEET.box.corners, palette.OFFING),
        Area(edge, palette.SEA, palette.RIM),
        *(
            Area(rim, palette.SEA if depth % 2 else palette.LAND, palette.SHORE, 0.8)
            for depth, rims in enumerate(layers)
            for rim in rims
        ),
    )


def _framing(model: Design) -> Framing:
    if model.framing is None:
        raise Refusal(tr("Open a map first."))
    return model.framing


def _frame(model: Design) -> Box:
    (chart, (x, y), span, _), table = _framing(model), model.state.table
    half = span / 2 * table.width / table.height / tracing.narrowing(chart, y)
    return Box(x - half, y - span / 2, x + half, y + span / 2)


def _across(model: Design) -> float:
    framing, table = _framing(model), model.state.table
    return framing.span * table.width / table.height * (1 if framing.chart.projected else _KM_IN_A_DEGREE)


def _framed(model: Design, centre: Point, span: float, *, follow: bool = True) -> Design:
    """The view follows a frame that has left it, or has become too small to see in it."""
    framing = _framing(model)
    chart, view = framing.chart, framing.view
    whole = _around(chart, chart.bounds, _MARGIN)
    span = min(max(span, whole.height * _CLOSEST), 3 * whole.height)
    centre = centre if chart.projected else (centre[0], min(max(centre[1], -89), 89))
    framing = framing._replace(centre=centre, span=span)
    frame = _frame(replace(model, framing=framing))
    if follow and not (view.holds(frame.corners) and _around(chart, frame, 2 * _FOLLOW).height > view.height):
        view = _around(chart, frame, _FOLLOW)
        if view.height > whole.height:
            view = _around(chart, Box.around([*chart.bounds.corners, *frame.corners]), _MARGIN)
    return replace(model, framing=framing._replace(view=view))


def _around(chart: Map, box: Box, times: float) -> Box:
    """A part of the map that is square on the ground, and so many times as large."""
    (x, y), narrow = box.centre, tracing.narrowing(chart, box.centre[1])
    half = times * max(box.width * narrow, box.height) / 2
    return Box(x - half / narrow, y - half, x + half / narrow, y + half)
