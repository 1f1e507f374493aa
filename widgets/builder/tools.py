"""The Edit pane while a tool is in hand: what it does, and its buttons."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr
from searoom.editing import land
from searoom.editing.names import side_title
from searoom.markup.tags import join, tag
from searoom.widgets.builder.details import kind_names
from searoom.widgets.builder.gestures import Gestures
from searoom.widgets.builder.maps import Maps
from searoom.widgets.builder.model import Design, draw, use_tool
from searoom.widgets.builder.picture import measured
from searoom.widgets.builder.underlay import Underlays
from searoom.widgets.toolkit.controls import button, choice, row, spread


class Tools:
    def __init__(self, gestures: Gestures) -> None:
        self.gestures, self.maps, self.underlays = gestures, Maps(gestures.editor), Underlays(gestures.editor)

    def html(self, model: Design) -> Markup:
        done = button(tr("Done") if model.tool == "ruler" else tr("Cancel"), partial(use_tool, tool="select"))
        match model.tool:
            case "draw":
                return self._drawing(model, done)
            case "coast":
                return self._coasts(model, done)
            case "map":
                return self.maps.html(model)
            case "picture":
                return self.underlays.html(model)
        ends = model.sketch
        reading = measured(model.scenario, *ends) if len(ends) == 2 else tr("Now tap the other end.")
        return join(
            tag("h2", tr("Ruler")),
            tag("p", reading, class_="verdict", role="status"),
            tag("p", tr("Drag across the board, tap two points, or move the ruler's ends.")),
            row(done),
        )

    def _coasts(self, model: Design, cancel: Markup) -> Markup:
        taken = {land.side_of(model.state.table, piece) for piece in model.state.terrain}
        sides = (
            button(side_title(side), partial(self.gestures.coast, side=side), disabled=side in taken)
            for side in land.SIDES
        )
        return join(
            tag("h2", tr("Add a coast")),
            tag("p", tr("Pick a side, here or on the board.")),
            spread(*sides),
            tag("h2", tr("Or use a real one")),
            self.maps.offer(),
            self.underlays.offer(model),
            row(button(tr("Draw its shore"), partial(draw, kind="coast")), cancel),
        )

    def _drawing(self, model: Design, cancel: Markup) -> Markup:
        if model.pen:
            how = tr(
                "The arrow keys move the pen, and Enter sets a corner. "
                "Press Enter twice at the last corner to finish. Backspace takes a corner back."
            )
        elif model.drawing == "coast":
            how = tr(
                "Draw its shore from one edge of the table to another. Or tap along it, and then Finish."
            )
        else:
            how = tr("Draw round it in one stroke. Or tap each corner in turn, and then the first one again.")
        return join(
            row(
                tag("h2", tr("Draw")),
                choice(tr("What to draw"), draw, kind_names(model.scenario), model.drawing),
            ),
            tag("p", how),
            tag("p", tr("Corners so far: {count}", count=len(model.sketch)), class_="aside", role="status"),
            row(
                button(tr("Finish"), self.gestures.finish, primary=True, disabled=len(model.sketch) < 3),
                button(tr("Draw with the keyboard"), self.gestures.take_pen),
                cancel,
            ),
            self.underlays.offer(model),
        )
