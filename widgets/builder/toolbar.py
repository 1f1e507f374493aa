"""The row of tools above the board, and the switches under it."""

from markupsafe import Markup

from searoom.editing.setup import setup_of
from searoom.markup.tags import join, tag
from searoom.widgets.builder.model import Desk
from searoom.widgets.controls import button, toggle

_ICONS = {
    "Select": "M6 3v15l4-4 3 7 2.5-1-3-7H18Z",
    "Island": "M4 13c0-4 4-3 5-6s7-3 8 1 4 4 3 7-5 2-8 4-8-1-8-6Z",
    "Draw": "M4 20l1-5L16 4l4 4L9 19ZM14 6l4 4",
    "Coast": "M4 3h7c3 3-3 5 0 9s-1 6 1 9H4ZM16 8h4M16 13h4M17 18h3",
    "Treasure": "M4 19v-8c0-3 2-5 4-5h8c2 0 4 2 4 5v8ZM4 12h16M12 10v5",
    "Ruler": "M3 16 16 3l5 5L8 21ZM7 12l2 2M10 9l2 2M13 6l2 2",
    "Undo": "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
    "Redo": "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
}


def toolbar(desk: Desk) -> Markup:
    def mode(label: str, hint: str) -> Markup:
        return _tool(label, hint, "tool", label.lower(), aria_pressed=desk.tool == label.lower())

    return tag(
        "div",
        mode("Select", "Select and move"),
        _tool("Island", "Drop an island", "island"),
        mode("Draw", "Draw an island's outline"),
        mode("Coast", "Add a coast"),
        hasattr(desk.state, "treasure") and _tool("Treasure", "Drop a treasure", "treasure"),
        mode("Ruler", "Measure"),
        _tool("Undo", "Undo (Ctrl+Z)", "undo", disabled=not desk.edits.past),
        _tool("Redo", "Redo (Ctrl+Y)", "redo", disabled=not desk.edits.future),
        class_="toolbar",
        role="group",
        aria_label="Tools",
    )


def switches(desk: Desk) -> Markup:
    overlays = {"zones": "Zones", "arcs": setup_of(desk.scenario).ARCS, "moves": "First moves"}
    shown = (toggle(label, "overlay", name in desk.overlays, name) for name, label in overlays.items())
    return tag("div", toggle("Snap", "snap", desk.snap), *shown, class_="switches")


def _tool(label: str, hint: str, act: str, value: str | None = None, **more: bool) -> Markup:
    icon = tag("svg", tag("path", d=_ICONS[label]), viewBox="0 0 24 24", aria_hidden=True)
    return button(join(icon, tag("span", label)), act, value, title=hint, **more)
