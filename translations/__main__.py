"""`python -m translations messages [NEW LANGUAGE…]` and `python -m translations looked`."""

import typer

from searoom.core.language import languages
from translations import catalogues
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


app()
