"""The commands that give the rulebook to readers: as the app, and as a site."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

from typer import Option

from searoom.cli.options import AppUrl, EditionFiles, Lang, Out
from searoom.cli.terminal import tell
from searoom.core.language import ENGLISH, language, speaking, template, tr

if TYPE_CHECKING:
    from searoom.rooms.seating import SetTable

Pages = Annotated[
    Path | None,
    Option(
        metavar="DIR", exists=True, file_okay=False, help=template("A folder of notebooks to add as pages.")
    ),
]
CollectionFiles = Annotated[
    list[Path] | None,
    Option(
        "--collection",
        metavar="FILE",
        exists=True,
        dir_okay=False,
        help=template("A collection to give to every reader. It may be repeated."),
    ),
]


def serve(
    port: Annotated[int, Option(min=0, max=65535)] = 8866,
    host: Annotated[str, Option(help=template("0.0.0.0 serves the whole room."))] = "127.0.0.1",
    browser: Annotated[bool, Option(help=template("Open the front page."))] = True,
    waiting: Annotated[int, Option(min=0, max=50, help=template("Copies of each page to keep ready."))] = 1,
    max_pages: Annotated[
        int, Option(min=1, help=template("The most pages open at once (100 MB each)."))
    ] = 30,
    rooms: Annotated[
        Path | None, Option(metavar="DIR", file_okay=False, help=template("Where rooms are kept."))
    ] = None,
    room: Annotated[
        str | None, Option(metavar="FILE", help=template("Open a room on this board, for several phones."))
    ] = None,
    edition: EditionFiles = None,
    collection: CollectionFiles = None,
    pages: Pages = None,
    lang: Lang = None,
) -> None:
    from searoom.publish.server import standalone as server

    setting = _room_on(room, edition) if room else None
    with _published(edition, pages, collection):
        server.serve(host, port, browser, waiting, limit=max_pages, rooms=rooms, room=setting)


def site(
    out: Out,
    app_url: AppUrl = None,
    edition: EditionFiles = None,
    collection: CollectionFiles = None,
    pages: Pages = None,
    live: Annotated[bool, Option("--live", help=template("Make every page work, with no server."))] = False,
    lang: Lang = None,
) -> None:
    from searoom.publish.site.writer import write_site

    with _published(edition, pages, collection):
        own = write_site(out, app_url, live=live)
    if own:
        tell(tr("Published from {folder}: {files}", folder=pages, files=", ".join(own)))
    tell(tr("Wrote {file}", file=out))


def _room_on(file: str, edition_files: list[str] | None) -> "SetTable":
    from searoom.cli.sources import opened
    from searoom.files import shipped
    from searoom.files.in_use import edition_for
    from searoom.files.writing import dumps
    from searoom.rooms.seating import SetTable

    ours = shipped.path_of(file) is not None and not Path(file).is_file()
    # Our own boards are kept in English, and shown to each player in their own language.
    with speaking(ENGLISH if ours else language()), opened(file, edition_files) as scenario:
        edition = edition_for(scenario.game.key)
        return SetTable(board=dumps(scenario), edition=dumps(edition) if edition else "", shipped=ours)


@contextmanager
def _published(
    edition_files: list[str] | None, pages: Path | None, collection_files: list[Path] | None
) -> Iterator[None]:
    """The environment names their folders, so the kernels that we start find them too."""
    from searoom.book.own_pages import publish_pages
    from searoom.cli.sources import read_collections, read_editions
    from searoom.files.in_use import following
    from searoom.files.published import publish, published_editions

    before, scratch = dict(os.environ), TemporaryDirectory()
    try:
        collections = read_collections(collection_files or ())
        theirs = {
            item.game: item.scenario for each in reversed(collections) for item in each.those("edition")
        }
        publish(Path(scratch.name), {**theirs, **read_editions(edition_files)}.values(), collections)
        if pages:
            from searoom.publish.site.writer import names_taken

            publish_pages(pages, names_taken())
        with following(published_editions()):
            yield
    finally:
        scratch.cleanup()
        os.environ.clear()
        os.environ.update(before)
