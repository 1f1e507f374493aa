"""The set-up sheet: the briefing, the map and the house rules, then where to put everything."""

from dataclasses import replace
from io import BytesIO
from itertools import accumulate
from typing import Any

from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate, Spacer, Table

from searoom.core.events import counted, number
from searoom.core.game import State
from searoom.core.scene import Scene
from searoom.drawing.viewport import Viewport, painting
from searoom.files.scenario import Scenario
from searoom.printing.paper import PAPERS
from searoom.printing.pen import BLACK, GREY, Pen, rectangle
from searoom.printing.placing import land_and_tokens, rosters
from searoom.printing.reference import changed_rules
from searoom.printing.typeset import Drawn, shortened, words

_MARGIN = 16 * mm
_PIXEL = 0.75
_MOST_IN_A_CODE = 2900
_MOST_NOTES = 20_000


def set_up_sheet(scenario: Scenario, state: State, scene: Scene, link: str | None, paper: str) -> bytes:
    width, height = (side - 2 * _MARGIN for side in PAPERS[paper])
    title = shortened(scenario.name or scenario.game.title, 120)
    size = f"{number(state.table.width)} × {number(state.table.height)} {scene.unit}"
    facts = (scenario.game.title, f"table {size}", counted(len(state.fleets), "fleet"))
    top: list[Flowable] = [
        words((title, "bold"), size=24),
        words((" · ".join(facts), "italic"), size=11, after=7),
    ]
    paragraphs = shortened(scenario.notes, _MOST_NOTES).splitlines()
    top += [words(paragraph, size=11, after=4) for paragraph in paragraphs if paragraph.strip()]
    changed = changed_rules(scenario.game, state.rules)
    top += [words(("House rules. ", "bold"), changed or "None: every rule is as in the rulebook.", before=2)]
    if link and len(link.encode()) > _MOST_IN_A_CODE:
        top.append(words(("This scenario is too large for a QR code: share its link or file.", "italic")))
    elif link:
        top = _beside(top, _code(link), width, height)
    room = height - 16 - sum(_height(part, width) for part in top)
    story = [
        *top,
        Spacer(0, 8),
        _map(replace(scene, measured=True), width, room if room > height * 0.45 else height * 0.7),
        *rosters(scenario.game, state, width),
        *land_and_tokens(scenario.game, state, width),
    ]

    def foot(canvas: Canvas, _: object) -> None:
        pen = Pen(canvas)
        pen.write(_MARGIN, 11 * mm, shortened(title, 80), 8, "italic", colour=GREY, room=width * 0.6)
        page = f"Searoom set-up sheet, page {canvas.getPageNumber()}"
        pen.write(_MARGIN + width, 11 * mm, page, 8, "italic", "right", colour=GREY)

    file = BytesIO()
    frame = Frame(_MARGIN, _MARGIN, width, height, 0, 0, 0, 0)
    BaseDocTemplate(
        file,
        pagesize=PAPERS[paper],
        pageTemplates=[PageTemplate(frames=[frame], onPage=foot)],
        title=title,
        author="Searoom",
        subject="Set-up sheet",
        invariant=True,
    ).build(story)
    return file.getvalue()


def _map(scene: Scene, width: float, room: float) -> Flowable:
    height = min(room, Viewport.fitting(scene, width / _PIXEL).height * _PIXEL + 12)
    across = min(width, (height - 12) * scene.table.width / scene.table.height + 30)
    view = Viewport.fitting(scene, across / _PIXEL, (height - 12) / _PIXEL)
    scale = view.scale * _PIXEL

    def paint(pen: Pen) -> None:
        pen.write(width / 2 + 5, height - 12, "North", 9, "italic", "center")
        with pen.at((width - across) / 2, 0):
            pen.clip(rectangle(0, 0, across, height - 12))
            with pen.at(-view.box.left * scale, -view.box.bottom * scale):
                pen.paint(painting(scene, view), scale, _PIXEL)

    return Drawn(width, height, paint)


def _height(part: Flowable, width: float) -> float:
    return float(part.wrap(width, 10_000)[1] + part.getSpaceAfter())


def _beside(parts: list[Flowable], code: Drawn, width: float, height: float) -> list[Flowable]:
    """The code at the top right, with as much of the text beside it as is sure to fit the page."""
    narrow = width - code.width
    count = sum(total <= height * 0.4 for total in accumulate(_height(part, narrow) for part in parts))
    style: list[Any] = [
        (f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")
    ]
    style.append(("VALIGN", (0, 0), (-1, -1), "TOP"))
    return [Table([[parts[:count], code]], [narrow, code.width], style=style), *parts[count:]]


def _code(link: str) -> Drawn:
    code: Any = QRCode(None, QRErrorCorrectLevel.L)
    code.addData(link)
    code.make()
    count = code.getModuleCount()
    module = max(0.55 * mm, 35 * mm / count)  # Coarse enough for a phone, from an office printer.
    quiet, side = 4 * module, count * module  # The page's own margin keeps the top and the right clear.
    foot = quiet + 10

    def paint(pen: Pen) -> None:
        squares = pen.canvas.beginPath()
        for row in range(count):
            for column in range(count):
                if code.isDark(row, column):
                    squares.rect(
                        2 * quiet + column * module, foot + side - (row + 1) * module, module, module
                    )
        pen.canvas.setFillColor(BLACK)
        pen.canvas.drawPath(squares, stroke=0, fill=1)
        pen.canvas.linkURL(link, (2 * quiet, 0, 2 * quiet + side, foot + side), relative=1)
        pen.write(2 * quiet + side / 2, 2, "Open it in Searoom", 9, "italic", "center")

    return Drawn(2 * quiet + side, foot + side, paint)
