"""The commands that give the rulebook to readers: as the app, and as a site."""

from pathlib import Path
from typing import Annotated

from typer import Option

from searoom.cli.options import AppUrl, EditionFiles, Lang, Out
from searoom.cli.terminal import tell
from searoom.core.language import template, tr

Pages = Annotated[
    Path | None,
    Option(
        metavar="DIR", exists=True, file_okay=False, help=template("A folder of notebooks to add as pages.")
    ),
]


def serve(
    port: Annotated[int, Option(min=0, max=65535)] = 8866,
    host: Annotated[str, Option(help=template("0.0.0.0 serves the whole room."))] = "127.0.0.1",
    browser: Annotated[bool, Option(help=template("Open the front page."))] = True,
    waiting: Annotated[int, Option(min=0, max=50, help=template("Copies of each page to keep ready."))] = 1,
    edition: EditionFiles = None,
    pages: Pages = None,
    lang: Lang = None,
) -> None:
    from searoom.cli.sources import read_editions
    from searoom.files.in_use import publish
    from searoom.server import standalone as server

    if editions := read_editions(edition):
        publish(editions.values())
    _without(pages and "--pages")
    server.serve(host, port, browser, waiting)


def site(
    out: Out,
    app_url: AppUrl = None,
    edition: EditionFiles = None,
    pages: Pages = None,
    live: Annotated[bool, Option("--live", help=template("Make every page work, with no server."))] = False,
    lang: Lang = None,
) -> None:
    from searoom.cli.sources import read_editions
    from searoom.files.in_use import following
    from searoom.site.writer import write_site

    with following(read_editions(edition)):
        _without(pages and "--pages", "--live" if live else None)
        write_site(out, app_url)
    tell(tr("Wrote {file}", file=out))


def _without(*options: str | None) -> None:
    tell(*(tr("{option} has no effect in this version.", option=option) for option in options if option))
