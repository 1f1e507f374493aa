"""What a command reads, under which editions, and what it writes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from searoom.cli.terminal import refuse, tell
from searoom.core.language import tr
from searoom.editions.adapt import adapt, adapt_board, why_board_misfits
from searoom.files import links, reading, shipped
from searoom.files.atomic import write_whole
from searoom.files.codec import codec_for
from searoom.files.collection import Collection
from searoom.files.collection_reading import read_collection
from searoom.files.edition import lent_keys
from searoom.files.in_use import Editions, following
from searoom.files.limits import MOST_BYTES
from searoom.files.scenario import Scenario


def read_editions(files: Sequence[str] | None) -> Editions:
    editions: dict[str, Scenario] = {}
    for file in files or ():
        edition = links.unpack(file) if _is_link(file) else reading.load(file)
        if edition.kind != "edition":
            name = tr("The link") if _is_link(file) else file
            refuse(tr("{file} is not an edition: it has no line 'kind: edition'.", file=name))
        if editions.setdefault(edition.game.key, edition) is not edition:
            refuse(tr("Two editions of {game} were given. Give only one.", game=edition.game.title))
    return editions


def read_collections(files: Sequence[Path]) -> list[Collection]:
    """Of two copies of one collection, the newer. Each damaged item is named."""
    found: dict[str, Collection] = {}
    for path in files:
        with path.open("rb") as file:
            new, damaged = read_collection(file.read(MOST_BYTES + 1), str(path))
        for words in damaged:
            tell(str(reading.Problem(str(path), None, words)))
        if new.revision >= found.get(new.id, new).revision:
            found[new.id] = new
    return list(found.values())


def edition_of(game: str, editions: Editions) -> Scenario | None:
    if editions and game not in editions:
        tell(tr("The edition is for another game, so it is not used."))
    return editions.get(game)


@contextmanager
def opened(file: str, edition_files: Sequence[str] | None) -> Iterator[Scenario]:
    """The scenario under its game's edition, which all that is said and drawn of it then follows."""
    editions = read_editions(edition_files)
    lent = {game: lent_keys(edition.state, codec_for(game)) for game, edition in editions.items()}
    scenario = links.unpack(file) if _is_link(file) else reading.load(file, lent=lent)
    edition = edition_of(scenario.game.key, editions)
    if scenario.kind == "edition":
        edition = scenario
    elif edition and scenario.kind == "game":
        tell(tr("A record keeps the rules that it was played by, so the edition is not used."))
        edition = None
    scenario, fits = (adapt_board if _is_shipped_board(file) else adapt)(scenario, edition)
    if not fits:
        tell(why_board_misfits(scenario, edition), tr("The rulebook's own numbers are used instead."))
    with following({edition.game.key: edition} if edition else {}):
        yield scenario


def refuse_overwrite(out: Path, *files: str) -> None:
    """Refuse to write over a file that is read, under whatever name."""
    for file in files:
        try:
            same = out.samefile(file if Path(file).is_file() else str(shipped.path_of(file) or file))
        except (OSError, ValueError):  # There is no output yet, or it is a link.
            continue
        if same:
            refuse(
                tr("{file} is the file being read, so it is left as it is. Give -o another name.", file=out)
            )


def write(out: Path, content: str | bytes) -> None:
    try:
        write_whole(out, content)
    except OSError as error:
        refuse(tr("{file} cannot be written: {cause}.", file=out, cause=error.strerror))
    tell(tr("Wrote {file}", file=out))


def is_file(file: str) -> bool:
    """Not a link, nor a shipped name."""
    return not _is_link(file) and Path(file).is_file()


def _is_link(file: str) -> bool:
    return "://" in file or "#s=" in file


def _is_shipped_board(file: str) -> bool:
    return not _is_link(file) and not Path(file).is_file() and shipped.is_board(file)
