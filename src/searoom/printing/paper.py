"""The paper sizes, upright, in points; and text that runs on from page to page."""

from io import BytesIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate

from searoom.core.language import tr
from searoom.printing.pen import GREY, Pen

PAPERS: dict[str, tuple[float, float]] = {"a4": A4, "letter": LETTER}

_MARGIN = 16 * mm


def room_on(paper: str) -> tuple[float, float]:
    width, height = PAPERS[paper.lower()]
    return width - 2 * _MARGIN, height - 2 * _MARGIN


def to_pdf(story: list[Flowable], paper: str, title: str, subject: str) -> tuple[bytes, int]:
    """The PDF, with its title and subject at the foot of each page; and how many pages it has."""
    width, height = room_on(paper)

    def foot(canvas: Canvas, _: object) -> None:
        pen = Pen(canvas)
        pen.write(_MARGIN, 11 * mm, title, 8, "italic", colour=GREY, room=width * 0.6)
        page = tr("{subject}, page {number}", subject=subject, number=canvas.getPageNumber())
        pen.write(_MARGIN + width, 11 * mm, page, 8, "italic", "right", colour=GREY, room=width * 0.38)

    file = BytesIO()
    document = BaseDocTemplate(
        file,
        pagesize=PAPERS[paper.lower()],
        pageTemplates=[
            PageTemplate(frames=[Frame(_MARGIN, _MARGIN, width, height, 0, 0, 0, 0)], onPage=foot)
        ],
        title=title,
        author="Searoom",
        subject=subject,
        invariant=True,
    )
    document.build(story)
    return file.getvalue(), document.page
