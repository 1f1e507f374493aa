"""Paint shapes on ipycanvas."""

from ipycanvas import Canvas, hold_canvas

from searoom.core.geometry import Outline
from searoom.core.palette import PAPER
from searoom.core.scene import DASH, TYPEFACE, Area, Label, Lines, Scene, Shape
from searoom.drawing.viewport import Viewport, layers
from searoom.widgets.jupyter.bundle import bundle
from searoom.widgets.toolkit.panel import Answer

_FONTS = {"plain": "", "bold": "bold ", "italic": "italic "}


class _Canvas(Canvas):  # type: ignore[misc]
    """Setting one of these still sends its command. As traits, validating them was a quarter of a repaint."""

    fill_style = stroke_style = line_width = None


class Layer:
    """One canvas, repainted only when what it should show has changed. The browser gives it its size."""

    def __init__(self) -> None:
        self.canvas = _Canvas(width=1, height=1, layout=bundle())
        self._shows: object = None
        self._pen: dict[str, object] = {}

    def forget(self) -> None:
        """The browser may have wiped it."""
        self._shows = None

    def paint(self, shapes: tuple[Shape, ...], view: Viewport, ratio: float) -> None:
        if self._shows == (shapes, view, ratio):
            return
        self._shows, self._pen = None, {}
        self.canvas.set_transform(ratio, 0, 0, ratio, 0, 0)
        self.canvas.clear_rect(0, 0, view.width + 1, view.height + 1)
        self._set(line_join="round", line_cap="round", text_baseline="alphabetic")
        for shape in shapes:
            if isinstance(shape, Label):
                self._write(shape, view)
            else:
                self._draw(shape, view)
        self._shows = shapes, view, ratio

    def _draw(self, shape: Area | Lines, view: Viewport) -> None:
        canvas = self.canvas
        canvas.begin_path()
        if isinstance(shape, Area):
            self._trace(shape.points, view)
            canvas.close_path()
            if shape.fill:
                self._set(fill_style=shape.fill + (f"{round(shape.opacity * 255):02x}" * (shape.opacity < 1)))
                canvas.fill()
        else:
            for strand in shape.strands:
                self._trace(strand, view)
        if shape.stroke:
            self._stroke_with(shape.stroke, shape.width, dashed=shape.dashed)
            canvas.stroke()

    def _trace(self, points: Outline, view: Viewport) -> None:
        left, top, scale = view.left, view.top, view.scale
        go, line_to = self.canvas.move_to, self.canvas.line_to
        for x, y in points:
            go(int((x - left) * scale * 10) / 10, int((top - y) * scale * 10) / 10)
            go = line_to

    def _write(self, label: Label, view: Viewport) -> None:
        x, y = view.pixel(label.at)
        x, y = x + label.nudge[0], y - label.nudge[1] + label.size * 0.35
        font = f"{_FONTS[label.style]}{label.size:g}px {TYPEFACE}"
        self._set(font=font, text_align=label.align, fill_style=label.colour)
        if label.halo:
            self._stroke_with(PAPER + "cc", 3, dashed=False)
            self.canvas.stroke_text(label.text, x, y)
        self.canvas.fill_text(label.text, x, y)

    def _stroke_with(self, colour: str, width: float, *, dashed: bool) -> None:
        self._set(stroke_style=colour, line_width=width)
        if self._pen.get("dashed") != dashed:
            self._pen["dashed"] = dashed
            self.canvas.set_line_dash(list(DASH) if dashed else [])

    def _set(self, **attributes: object) -> None:
        for name, value in attributes.items():
            if self._pen.get(name) != value:
                self._pen[name] = value
                setattr(self.canvas, name, value)


class CanvasPainter:
    """A canvas each for the table, the marks and the labels, so that a preview repaints little."""

    def __init__(self) -> None:
        self.layers: tuple[Layer, ...] = ()

    def prepare(self) -> Answer:
        self.layers = self.layers or (Layer(), Layer(), Layer())
        return {"canvases": [layer.canvas.model_id for layer in self.layers]}

    def forget(self) -> None:
        for layer in self.layers:
            layer.forget()

    def paint(self, scene: Scene, view: Viewport, ratio: float) -> Answer:
        """Nothing is drawn until the browser has asked for the canvases: an early command is lost."""
        fault = None
        # hold_canvas has no `finally`: a fault that passed through it would hold every later command.
        with hold_canvas():
            try:
                for layer, shapes in zip(self.layers, layers(scene, view), strict=False):
                    layer.paint(shapes, view, ratio)
            except Exception as error:
                fault = error
        if fault:
            raise fault
        return {}
