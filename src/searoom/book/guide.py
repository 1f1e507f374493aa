""" "At the table": the steps that talk a group through a first game, from `GAME.guide.yaml`."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from searoom.book.contents import Page
from searoom.book.prose import Typesetter, blocks
from searoom.core.scene import Label
from searoom.drawing.framing import action_frame
from searoom.drawing.svg import to_svg
from searoom.editions.figures import adapt_figure
from searoom.files.in_use import edition_for
from searoom.files.reading import load_shipped

# A phone's width, so that the lettering is legible there.
_PICTURE_WIDTH = 380


@dataclass(frozen=True)
class GuideStep:
    anchor: str
    stage: str
    title: str
    html: str
    picture: str
    fleets: tuple[int, ...]
    """The numbers of fleets that it is for."""
    figure: str = ""
    """The anchor of the rulebook's live figure of the same position, if it has one."""


@dataclass(frozen=True)
class Guide:
    fleets: tuple[int, ...]
    steps: tuple[GuideStep, ...]


def guide_path(book: Page) -> Path:
    return book.path.with_suffix(".guide.yaml")


def read_guide(book: Page) -> Guide:
    written = yaml.safe_load(guide_path(book).read_bytes())
    fleets = tuple(written["fleets"])
    typesetter = Typesetter(book.name, book.meanings)
    figures = {
        each.position: each.anchor
        for chapter in reversed(book.chapters)
        for each in reversed(chapter.figures)
    }
    steps = (
        GuideStep(
            step["id"],
            step["stage"],
            step["title"],
            "".join(map(typesetter.block, blocks(step["text"]))),
            _picture(step["picture"], step["title"]) if "picture" in step else "",
            tuple(step.get("fleets", fleets)),
            figures.get(step["picture"], "") if "picture" in step else "",
        )
        for step in written["steps"]
    )
    return Guide(fleets, tuple(steps))


def _picture(name: str, title: str) -> str:
    """A whole table with its zones, or a position with the marks of its first step."""
    scenario = adapt_figure(load_shipped(name), edition_for(name.partition("/")[0]), shipped=True).scenario
    game, state = scenario.game, scenario.state
    if scenario.kind != "position":
        return to_svg(game.scene(state, zones=True), _PICTURE_WIDTH, title)
    marks = [mark for step in scenario.steps[:1] for mark in game.order_marks(state, step.order)]
    # The step's text gives the measurements, in the reader's units.
    marks = [mark for mark in marks if not isinstance(mark, Label)]
    scene = game.scene(state).marked(*marks).framed(action_frame(game, state, marks))
    return to_svg(scene, _PICTURE_WIDTH, title)
