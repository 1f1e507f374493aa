"""Searoom in a made-up language, in which every vowel of every string has an accent. A word with a bare
vowel has then not been through the catalogue.

`python -m tests.french.pseudo [PART…]` prints each such word, with where it was seen. It is a process of its
own, since it stands in for French, so as to show the French books.
"""

import gc
import io
import re
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import cache
from html import unescape
from itertools import islice
from pathlib import Path

from pypdf import PdfReader

from searoom.book.contents import BADGES
from searoom.book.notebooks import RULEBOOK, page_names
from searoom.cli import main
from searoom.core import language
from searoom.core.registry import games
from searoom.core.scene import Label
from searoom.files import shipped
from searoom.publish.site.writer import site_pages
from tests.widgets.monkey import cells, moves
from tests.widgets.reader import KeepingPainter, Reader
from translations import books, catalogues
from translations.extraction import strings

MOVES = 40
_ACCENTED = str.maketrans("aeiouyAEIOUY", "àéîôùÿÀÉÎÔÙŸ")
_SPOKEN = re.compile(
    r' (?:aria-label|aria-description|aria-valuetext|title|placeholder|alt|data-hint|data-waiting)="([^"]*)"'
)
_TAGS = re.compile(r"<(script|style|code|pre|kbd|cite|textarea)\b.*?</\1>|<[^<>]*>", re.DOTALL)
# Addresses, keys, flags, file names, clause numbers and what the random reader types.
_NOT_WORDS = re.compile(r"\S*[/_]\S*|(?<!\w)--?[a-z-]+|\w+\.[a-z]\w*\b|[A-Z]\d+\.\d+|\b1e9\b|version 0\.1")
_STRAY = re.compile(r"[^\W\d_]{2,}|(?<![\w.,])\d+\.\d+|″")
_NAMES = {"searoom", "english", "nan", "impetus", "vbu"}


def install(folder):
    real, made = catalogues.read("fr"), catalogues.updated(catalogues.read("fr"), strings(), guessing=False)
    kept = {".", "none", "{figure}″", *(badge.name for badge in BADGES.values())}
    for message in made:
        if message.id in kept:
            message.string = real.get(message.id, message.context).string
        elif message.id:
            texts = tuple(map(_accented, catalogues.forms(message.id)))
            message.string = texts if message.pluralizable else texts[0]
    path = folder / "fr" / "LC_MESSAGES" / "searoom.mo"
    path.parent.mkdir(parents=True)
    path.write_bytes(catalogues.compiled(made))
    language.CATALOGUES = folder
    _NAMES.update(
        word for name in kept for word in re.findall(r"\w+", str(getattr(real.get(name), "string", "")))
    )


def _accented(text):
    text = re.sub(r"\b(\d+)\.(?=\d)", r"\1,", text.replace("″", " in"))
    pieces = re.split(r"(\{[^}]*\}|<[a-z/][^>]*>)", text)
    return "".join(piece if i % 2 else piece.translate(_ACCENTED) for i, piece in enumerate(pieces))


def strays(text, known=()):
    plain = unescape(" ".join([_TAGS.sub(" ", text), *_SPOKEN.findall(text)]))
    plain = " ".join(_NOT_WORDS.sub(" ", plain).split())
    for found in _STRAY.finditer(plain):
        word = found[0].lower()
        if re.search("[aeiouy.″]", word) and word not in _NAMES and word not in known:
            yield found[0], plain[max(0, found.start() - 30) : found.end() + 30]


@cache
def _french():
    """The words of the French books, which pages and panels quote."""
    text = " ".join(text for path in (RULEBOOK / "fr").glob("*.*") for text in books.parts(path).values())
    return set(re.findall(r"[^\W\d_]+", re.sub(r"<[^>]*>|\]\([^)]*\)|`[^`]*`", " ", text).lower()))


def pages():
    with language.speaking("en"):
        site_pages(None)  # Nothing that it caches may be shown in another language.
    for name, html in site_pages("https://example.org/").items():
        if name.endswith(".html"):
            yield name, html, _french()


def panels():
    for page in page_names():
        widgets = cells(page)
        known = _french() if page == "edition" else ()
        for line, make in widgets.items():
            panel = make()
            if hasattr(panel, "picture"):
                panel.painter = KeepingPainter()
            reader = Reader(panel)
            for message in islice(moves(reader, line), MOVES * (1 if len(widgets) > 1 else 8)):
                yield (
                    line,
                    " ".join([reader.html, reader.refusal or "", *reader.told, *_drawn(reader)]),
                    known,
                )
                reader.send(**message)


def _drawn(reader):
    if hasattr(reader.panel, "picture") and (picture := reader.panel.picture(reader.panel.model)):
        yield from (handle.label for handle in picture.handles)
        yield from (
            each.text for each in picture.scene.shapes + picture.scene.marks if isinstance(each, Label)
        )


def _run(*arguments):
    with redirect_stdout(said := io.StringIO()), redirect_stderr(said), suppress(SystemExit):
        main([*map(str, arguments)])
    return " ".join(map(str, arguments)), said.getvalue(), ()


def commands():
    yield _run("list", "--all")
    for name in shipped.names():
        if shipped.is_board(name):
            yield _run("check", name)
        elif "/figures/" in name:
            yield _run("resolve", name)
            yield _run("odds", name)
    for name in ("amiraux/silver-galleon", "amiraux/three-fleets", "galleys/mylae", "galleys/aegates"):
        yield _run("play", name)
    yield _run("playtest", "amiraux/blockade-run", "--games", 2, "--jobs", 1)


def printouts():
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "out.pdf")
        for call in (
            *(("print", game) for game in games()),
            *((verb, name) for verb in ("print", "render") for name in _PRINTED),
        ):
            yield _run(*call, "-o", out)
            yield " ".join(call), " ".join(_lettering(out)), _french() if call[0] == "print" else ()


def _lettering(pdf):
    found = []
    for page in PdfReader(pdf).pages:
        page.extract_text(visitor_text=lambda text, *_: found.append(text))
    return found


_PRINTED = ("amiraux/blockade-run", "galleys/aegates")
PARTS = {part.__name__: part for part in (pages, panels, commands, printouts)}

if __name__ == "__main__":
    gc.set_threshold(50_000)
    with tempfile.TemporaryDirectory() as scratch, language.speaking("fr"):
        install(Path(scratch))
        seen = set()
        for part in sys.argv[1:] or PARTS:
            for place, text, known in PARTS[part]():
                for word, around in strays(text, known):
                    if (kind := re.sub(r"\d+", "0", word)) not in seen:
                        seen.add(kind)
                        print(f"{word}: …{around}… in {place}", flush=True)
