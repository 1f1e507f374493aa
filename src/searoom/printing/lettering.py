"""Fonts for names in any alphabet: PDF's own Times where it serves, and else the computer's."""

import unicodedata
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

import reportlab
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from searoom.printing.font_files import font_file

Style = Literal["plain", "bold", "italic"]

TIMES = {"plain": "Times-Roman", "bold": "Times-Bold", "italic": "Times-Italic"}

_SERIFS = {
    "plain": ("LiberationSerif-Regular.ttf", "times.ttf", "Times New Roman.ttf", "DejaVuSerif.ttf"),
    "bold": ("LiberationSerif-Bold.ttf", "timesbd.ttf", "Times New Roman Bold.ttf", "DejaVuSerif-Bold.ttf"),
    "italic": ("LiberationSerif-Italic.ttf", "timesi.ttf", "Times New Roman Italic.ttf"),
}
_OF_THE_LIVE_SITE = {"plain": "Tinos-Regular.ttf", "bold": "Tinos-Bold.ttf", "italic": "Tinos-Italic.ttf"}
_ALWAYS_THERE = {"plain": "Vera.ttf", "bold": "VeraBd.ttf", "italic": "VeraIt.ttf"}
_WIDE = ("DejaVuSans.ttf", "Arial Unicode.ttf", "seguisym.ttf", "DroidSansFallbackFull.ttf", "msyh.ttc")
_ALSO_IN_TIMES = "−′″≤≥→"  # ReportLab takes these from PDF's Symbol font.


class _Font(NamedTuple):
    name: str
    path: str
    letters: Collection[int]


def pdf_runs(text: str, style: Style = "plain") -> list[tuple[str, str]]:
    """The text in pieces, each after the name of a registered font that has its letters."""
    chosen = [_pdf_letter(letter, style) for letter in _printable(text)]
    return [(font, "".join(letter for _, letter in run)) for font, run in groupby(chosen, lambda c: c[0])]


def pdf_width(text: str, size: float, style: Style = "plain") -> float:
    return sum(pdfmetrics.stringWidth(run, font, size) for font, run in pdf_runs(text, style))


def picture_font(text: str, style: Style) -> tuple[str, str]:
    """The text as it can be shown, and the file of the font that has most of its letters."""
    text = _printable(text)
    best, most = "", -1
    for font in _fonts(style):
        if (found := sum(ord(letter) in font.letters for letter in text)) > most:
            best, most = font.path, found
        if most == len(text):
            break
    return text, best


def _printable(text: str) -> str:
    return "".join(
        c if c.isprintable() else "\u00a0" if c in "\u00a0\u202f" else " " * c.isspace()
        for c in unicodedata.normalize("NFC", text)
    )


@lru_cache(maxsize=2048)
def _pdf_letter(letter: str, style: Style) -> tuple[str, str]:
    if letter.encode("cp1252", "ignore") or letter in _ALSO_IN_TIMES:
        return TIMES[style], letter
    # ReportLab cannot embed the letters beyond the first 65,536, which are mostly emoji.
    font = next((f for f in _fonts(style) if ord(letter) in f.letters and ord(letter) <= 0xFFFF), None)
    if font:
        return font.name, letter
    bare = unicodedata.normalize("NFKD", letter).encode("cp1252", "ignore").decode("cp1252")
    return TIMES[style], bare or "?"


def _fonts(style: Style) -> Iterator[_Font]:
    bundled = str(Path(reportlab.__file__).parent / "fonts" / _ALWAYS_THERE[style])
    return filter(None, map(_font, (*_SERIFS[style], _OF_THE_LIVE_SITE[style], *_WIDE, bundled)))


@cache
def _font(name: str) -> _Font | None:
    try:
        font = TTFont(name, font_file(name))
    except (OSError, TTFError):
        return None
    pdfmetrics.registerFont(font)
    return _Font(name, font.face.filename, font.face.charToGlyph)
