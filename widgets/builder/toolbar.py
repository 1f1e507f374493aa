"""The row of tools above the board, and the switches under it."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import template, tr
from searoom.editing.setup import setup_of
from searoom.markup.tags import join, tag
from searoom.widgets.builder.gestures import Gestures
from searoom.widgets.builder.model import Design, Tool, use_tool
from searoom.widgets.toolkit.controls import button, step_button, toggle

_ICONS = {
    "select": "M6 3v15l4-4 3 7 2.5-1-3-7H18Z",
    "island": "M4 13c0-4 4-3 5-6s7-3 8 1 4 4 3 7-5 2-8 4-8-1-8-6Z",
    "draw": "M4 20l1-5L16 4l4 4L9 19ZM14 6l4 4",
    "coast": "M4 3h7c3 3-3 5 0 9s-1 6 1 9H4ZM16 8h4M16 13h4M17 18h3",
    "ruler": "M3 16 16 3l5 5L8 21ZM7 12l2 2M10 9l2 2M13 6l2 2",
    "undo": "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
    "redo": "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
}


def toolbar(model: Design, gestures: Gestures) -> Markup:
    def mode(label: str, hint: str, tool: Tool) -> Markup:
        return button(
            _face(label, _ICONS[tool]),
            partial(use_tool, tool=tool),
            title=hint,
            aria_pressed=model.tool == tool,
        )

    editor, token = gestures.editor, setup_of(model.scenario).token
    return tag(
        "div",
        mode(tr("Select"), tr("Select and move"), "select"),
        button(_face(tr("Island"), _ICONS["island"]), gestures.island, title=tr("Add an island")),
        mode(tr("Draw"), tr("Draw an island's outline"), "draw"),
        mode(tr("Coast"), tr("Add a coast"), "coast"),
        token and button(_face(tr(token.title), token.icon), gestures.token, title=tr(token.drop)),
        mode(tr("Ruler"), tr("Measure"), "ruler"),
        step_button(
            _face(tr("Undo"), _ICONS["undo"]),
            editor.undo,
            title=tr("Undo (Ctrl+Z)"),
            disabled=not model.edits.past,
        ),
        step_button(
            _face(tr("Redo"), _ICONS["redo"]),
            editor.redo,
            title=tr("Redo (Ctrl+Y)"),
            disabled=not model.edits.future,
        ),
        class_="toolbar",
        role="group",
        aria_label=tr("Tools"),
    )


def switches(model: Design) -> Markup:
    setup = setup_of(model.scenario)
    labels = {"zones": template("Start zones"), "arcs": setup.arcs_label, "moves": setup.moves_label}
    shown = (
        toggle(tr(text), partial(_overlay, name=n), n in model.overlays) for n, text in labels.items() if text
    )
    return tag("div", toggle(tr("Snap to grid"), _snap, model.snap), *shown, class_="switches")


def _snap(model: Design, on: bool) -> Design:
    return replace(model, snap=on)


def _overlay(model: Design, on: bool, name: str) -> Design:
    return replace(model, overlays=model.overlays | {name} if on else model.overlays - {name})


def _face(label: str, icon: str) -> Markup:
    picture = tag("svg", tag("path", d=icon), viewBox="0 0 24 24", aria_hidden=True)
    return join(picture, tag("span", label))
