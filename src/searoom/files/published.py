"""The editions and collections that a server or a site gives to every reader."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from searoom.core.reader import reader_cache
from searoom.files.collection import Collection
from searoom.files.in_use import Editions
from searoom.files.reading import loads
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps

IN_THE_ENGINE = "publications"
"""The folder in this package where a live site has them."""

_FOLDER = "SEAROOM_PUBLISHED"


def publish(folder: Path, editions: Iterable[Scenario] = (), collections: Iterable[Collection] = ()) -> None:
    """Here and in the kernels that we start. They are too large for the environment, which names `folder`."""
    for number, edition in enumerate(editions):
        (folder / f"{number:03}.yaml").write_text(dumps(edition), "utf-8")
    for number, collection in enumerate(collections):
        (folder / f"{number:03}.json").write_text(collection.model_dump_json(), "utf-8")
    os.environ[_FOLDER] = str(folder)


def published_folder() -> str:
    return os.environ.get(_FOLDER) or str(Path(__file__).with_name(IN_THE_ENGINE))


def published_editions() -> Editions:
    """For readers who have chosen none."""
    return _editions(published_folder())


def published_collections() -> dict[str, Collection]:
    """By id."""
    return _collections(published_folder())


@reader_cache(1, language_only=True)
def _editions(folder: str) -> Editions:
    return {edition.game.key: edition for edition in map(loads, _contents(folder, "*.yaml"))}


@cache
def _collections(folder: str) -> dict[str, Collection]:
    return {each.id: each for each in map(Collection.model_validate_json, _contents(folder, "*.json"))}


def _contents(folder: str, pattern: str) -> list[str]:
    return [path.read_text("utf-8") for path in sorted(Path(folder).glob(pattern))]
