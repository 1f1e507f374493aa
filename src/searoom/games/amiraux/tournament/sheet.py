"""Rows of cells from CSV as spreadsheets save it, and CSV that spreadsheets open safely."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from searoom.core.refusal import Refusal
from searoom.files.decoding import decode
from searoom.files.limits import MOST_BYTES

SEPARATORS = "\t;,|"
MOST_ROWS = 2_000

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OLD_ENCODINGS = ("cp1252", "mac_roman", "cp850")
"""What Excel calls CSV, CSV (Macintosh) and CSV (MS-DOS)."""
_LIKELY = re.compile(r"[àâäáçéèêëîïíñôöóùûüúœß’]|\b[ÀÂÇÉÈÊÎÔŒ]")
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x19\x1b\ud800-\udfff]")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\uff1d", "\uff0b", "\uff0d", "\uff20")


class SheetRow(NamedTuple):
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> tuple[str, ...]:
        return tuple(cell for cell in self.cells if cell)


def text_of(source: str | bytes) -> str:
    if len(source) > MOST_BYTES:
        raise Refusal(f"This list is larger than the limit of {MOST_BYTES // 1_000_000} MB.")
    text = source if isinstance(source, str) else _decode(source)
    if _NOT_TEXT.search(text):
        raise Refusal("This is not a text file. Save the list from your spreadsheet as CSV, and try again.")
    return unicodedata.normalize("NFC", _UNSEEN.sub("", text))


def rows_of(text: str, separator: str) -> list[SheetRow]:
    """The rows that hold anything, each with the line on which it starts."""
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if any(tidied := tuple(_tidy(cell) for cell in cells)):
                rows.append(SheetRow(line, tidied))
            if len(rows) > MOST_ROWS:
                raise Refusal(f"This list has more than the limit of {MOST_ROWS:,} rows.")
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal(
            f"Line {line} is far too long, or opens a quotation mark and never closes it."
        ) from None
    return rows


def to_csv(rows: Iterable[Iterable[str | int]]) -> bytes:
    """Text that a spreadsheet would take for a formula gets an apostrophe. The BOM keeps accents in Excel."""
    out = io.StringIO()
    # Quoting all text keeps `a;=1+1` in one cell even where the separator is taken to be a semicolon.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(f"'{c}" if isinstance(c, str) and c.startswith(_FORMULA_STARTS) else c for c in row)
    return out.getvalue().encode("utf-8-sig")


def _tidy(cell: str) -> str:
    """One line with single spaces, and without the disguises that keep a cell from being a formula."""
    cell = " ".join(cell.split())
    if len(cell) > 2 and cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1].strip()
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell


def _decode(content: bytes) -> str:
    if content.startswith(_WORKBOOKS):
        raise Refusal("This is a whole workbook. Save the sheet as CSV, or copy its cells and paste them.")
    with suppress(UnicodeError):
        return decode(content) if 0 in content else content.decode()  # Zero bytes mean UTF-16.
    # These carry no mark, so take the one that gives the most letters that names really have.
    readings = [content.removeprefix(codecs.BOM_UTF8).decode(old, "replace") for old in _OLD_ENCODINGS]
    return max(readings, key=lambda text: len(_LIKELY.findall(text)) - text.count("\ufffd"))
