"""A language's .po file, kept up with the source, and the .mo file that Searoom reads."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from searoom.core.language import CATALOGUES
from searoom.files.atomic import write_whole
from translations.extraction import Found

# The header must have dates. Real ones would change both files at every run.
_DATE = datetime(2026, 1, 1, tzinfo=UTC)


def po_path(code: str) -> Path:
    return CATALOGUES / code / "LC_MESSAGES" / "searoom.po"


def _empty(code: str) -> Catalog:
    return Catalog(
        locale=code,
        project="Searoom",
        version="1",
        header_comment="# Searoom's strings. See docs/translating.md.",
        msgid_bugs_address="Searoom",
        last_translator="Searoom",
        language_team="Searoom",
        creation_date=_DATE,
        revision_date=_DATE,
        fuzzy=False,
    )


def read(code: str) -> Catalog:
    if not po_path(code).exists():
        return _empty(code)
    with po_path(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(catalogue: Catalog, found: Iterable[Found], *, guessing: bool = True) -> Catalog:
    """A string that has changed a little keeps its translation, marked fuzzy."""
    source = _empty(str(catalogue.locale))
    for string in found:
        source.add(string.id, locations=[(string.path, 0)], context=string.context)
    catalogue.update(source, no_fuzzy_matching=not guessing)
    return catalogue


def compiled(catalogue: Catalog) -> bytes:
    write_mo(made := BytesIO(), catalogue)
    return made.getvalue()


def write(catalogue: Catalog) -> None:
    for message in catalogue:
        # Other tools would refuse our grammar in a blank, and take "5% of" for a format.
        message.flags -= {"python-format", "python-brace-format"}
    path = po_path(str(catalogue.locale))
    path.parent.mkdir(parents=True, exist_ok=True)
    write_po(text := BytesIO(), catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    write_whole(path, text.getvalue().rstrip() + b"\n")
    write_whole(path.with_suffix(".mo"), compiled(catalogue))


def forms(text: object) -> list[str]:
    """Of a message's id or its translation: one, or the singular and the plurals."""
    return list(text) if isinstance(text, list | tuple) else [str(text or "")]


def _blanks(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def faults(message: Message) -> Iterator[str]:
    if not all(forms(message.string)):
        yield "has no translation"
    elif message.fuzzy:
        yield "is fuzzy"
    elif not (message.context or "").startswith("contractions"):
        wanted = [_blanks(text) for text in forms(message.id)]
        # A singular may spell out its count.
        least, most = set.intersection(*wanted) - {"count"}, set.union(*wanted)
        for index, text in enumerate(forms(message.string)):
            needed = least if message.pluralizable and not index else wanted[-1]
            if not needed <= _blanks(text) <= most | ({"count"} if message.pluralizable else set()):
                yield f"has the blanks {sorted(_blanks(text))}, not {sorted(most)}"
