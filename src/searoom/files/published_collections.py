"""The collections that a server or a site gives to every reader."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from searoom.files.collection import Collection

IN_THE_ENGINE = "published"
"""The folder in this package where a live site has them."""

_FOLDER = "SEAROOM_COLLECTIONS"


def publish_collections(collections: Iterable[Collection], folder: Path) -> None:
    """Here and in the kernels that we start. They are too large for the environment, which names `folder`."""
    for number, collection in enumerate(collections):
        (folder / f"{number:03}.json").write_text(collection.model_dump_json(), "utf-8")
    os.environ[_FOLDER] = str(folder)


def published_collections() -> dict[str, Collection]:
    """By id."""
    return _read(os.environ.get(_FOLDER) or str(Path(__file__).with_name(IN_THE_ENGINE)))


@cache
def _read(folder: str) -> dict[str, Collection]:
    found = (
        Collection.model_validate_json(path.read_bytes()) for path in sorted(Path(folder).glob("*.json"))
    )
    return {collection.id: collection for collection in found}
