"""The paper sizes, upright, in points."""

from reportlab.lib.pagesizes import A4, LETTER

PAPERS: dict[str, tuple[float, float]] = {"a4": A4, "letter": LETTER}
