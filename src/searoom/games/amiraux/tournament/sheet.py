"""Rows of cells from CSV as spreadsheets save it, and CSV that spreadsheets open safely."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.files.decoding import Decoded, detect
from searoom.files.limits import MOST_BYTES

SEPARATORS = "\t;,|"
MOST_ROWS = 2_000

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x19\x1b\ud800-\udfff]")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\uff1d", "\uff0b", "\uff0d", "\uff20")


class UnknownEncoding(Refusal):
    """It looks like text, but the organiser has to say how it was saved."""


class SheetRow(NamedTuple):
    line: int
    cells: tuple[str, ...]
    raw: tuple[str, ...] = ()
    """The same cells, with their line breaks."""

    def items(self, column: int) -> list[str]:
        """Of a cell that holds a list."""
        lines = self.raw[column].splitlines() if column < len(self.raw) else []
        return [item for line in lines for item in re.split(r"[,;/]", _tidy(line))]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> tuple[str, ...]:
        return tuple(cell for cell in self.cells if cell)


def text_of(source: str | bytes, encoding: str | None = None) -> Decoded:
    """The encoding is detected unless the organiser has chosen one. Typed text has none."""
    if len(source) > MOST_BYTES:
        raise Refusal(tr("This list is larger than the limit of {most} MB.", most=MOST_BYTES // 1_000_000))
    if isinstance(source, str):
        text, encoding = source, ""
    elif source.startswith(_WORKBOOKS):
        raise Refusal(
            tr("This is a whole workbook. Save the sheet as CSV, or copy its cells and paste them.")
        )
    elif encoding:
        text = source.decode(encoding, "replace")
    else:
        try:
            text, encoding = detect(source)
        except UnicodeError:
            if _NOT_TEXT.search(source.decode("ascii", "ignore")):
                raise Refusal(
                    tr("This is not a text file. Save the list from your spreadsheet as CSV, and try again.")
                ) from None
            raise UnknownEncoding(
                tr("The letters of this file are not clear. Choose the encoding that it was saved in.")
            ) from None
    if code := _NOT_TEXT.search(text):
        raise Refusal(
            tr(
                "This is not a text file: line {line} holds a control code. Save the list as CSV.",
                line=text.count("\n", 0, code.start()) + 1,
            )
        )
    return Decoded(unicodedata.normalize("NFC", _UNSEEN.sub("", text)), encoding)


def rows_of(text: str, separator: str) -> list[SheetRow]:
    """The rows that hold anything, each with the line on which it starts."""
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if any(tidied := tuple(_tidy(cell) for cell in cells)):
                rows.append(SheetRow(line, tidied, tuple(cells)))
            if len(rows) > MOST_ROWS:
                raise Refusal(tr("This list has more than the limit of {most} rows.", most=MOST_ROWS))
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal(
            tr("Line {line} is far too long, or opens a quotation mark and never closes it.", line=line)
        ) from None
    return rows


def to_csv(rows: Iterable[Iterable[str | int]], separator: str = ",") -> bytes:
    """Text that a spreadsheet would take for a formula gets an apostrophe. The BOM keeps accents in Excel."""
    out = io.StringIO()
    # Quoting all text keeps `a;=1+1` in one cell even where the separator is taken to be a semicolon.
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        cells = (_UNSEEN.sub("", cell) if isinstance(cell, str) else cell for cell in row)
        writer.writerow(f"'{c}" if isinstance(c, str) and c.startswith(_FORMULA_STARTS) else c for c in cells)
    return out.getvalue().encode("utf-8-sig")


def _tidy(cell: str) -> str:
    """One line with single spaces, and without the disguises that keep a cell from being a formula."""
    cell = " ".join(cell.split())
    if len(cell) > 2 and cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1].strip()
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell
