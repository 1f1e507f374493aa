"""`python -m translations messages [NEW LANGUAGE…]` and `python -m translations looked`."""

import typer

from searoom.core.language import languages
from translations import books, catalogues
from translations.extraction import strings

app = typer.Typer(add_completion=False)


@app.command()
def messages(new: list[str] = typer.Argument(None)) -> None:  # noqa: B008
    """Bring each catalogue up to the source, and compile it."""
    found = list(strings())
    for code in (*languages()[1:], *(new or ())):
        catalogue = catalogues.updated(catalogues.read(code), found)
        catalogues.write(catalogue)
        left = sum(any(catalogues.faults(message)) for message in catalogue if message.id)
        print(f"{catalogues.po_path(code)}: {len(catalogue)} strings, {left} to translate or mend.")


@app.command()
def looked() -> None:
    """Record that the translated books have been mended to match the English as it now stands."""
    for code in languages()[1:]:
        if found := [each for path in books.english_files() for each in books.differences(code, path)]:
            raise SystemExit("\n".join(found))
        print(f"{code}: looked at", ", ".join(books.unseen(code)) or "nothing new")
        books.record_look(code)


app()
