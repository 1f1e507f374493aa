"""The Edit pane while a tool is in hand: what it does, and its buttons."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr
from searoom.editing import land
from searoom.editing.names import side_title
from searoom.markup.tags import join, tag
from searoom.widgets.builder.gestures import Gestures
from searoom.widgets.builder.model import Design, use_tool
from searoom.widgets.builder.picture import measured
from searoom.widgets.controls import button, row


def tool_help(model: Design, gestures: Gestures) -> Markup:
    done = button(tr("Done") if model.tool == "ruler" else tr("Cancel"), partial(use_tool, tool="select"))
    if model.tool == "draw":
        return _drawing(model, gestures, done)
    if model.tool == "coast":
        taken = {land.side_of(model.state.table, piece) for piece in model.state.terrain}
        sides = (
            button(side_title(s), partial(gestures.coast, side=s), disabled=s in taken) for s in land.SIDES
        )
        words = tr("Pick a side, here or on the board.")
        return join(tag("h2", tr("Add a coast")), tag("p", words), row(*sides), row(done))
    ends = model.sketch
    reading = measured(model.scenario, *ends) if len(ends) == 2 else tr("Now tap the other end.")
    return join(
        tag("h2", tr("Ruler")),
        tag("p", reading, class_="verdict", role="status"),
        tag("p", tr("Drag across the board, tap two points, or move the ruler's ends.")),
        row(done),
    )


def _drawing(model: Design, gestures: Gestures, cancel: Markup) -> Markup:
    how = (
        tr(
            "The arrow keys move the pen, and Enter sets a corner. Press Enter twice at the last corner to finish. Backspace takes a corner back."
        )
        if model.pen
        else tr("Draw its shore in one stroke. Or tap each corner in turn, and then the first one again.")
    )
    return join(
        tag("h2", tr("Draw an island")),
        tag("p", how),
        tag("p", tr("Corners so far: {count}", count=len(model.sketch)), class_="aside", role="status"),
        row(
            button(tr("Finish"), gestures.finish, primary=True, disabled=len(model.sketch) < 3),
            button(tr("Draw with the keyboard"), gestures.take_pen),
            cancel,
        ),
    )
