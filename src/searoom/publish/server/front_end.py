"""Voila's script and the widgets' own, joined: it would otherwise fetch them in some 75 pieces."""

import gzip
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path

from voila.paths import collect_static_paths
from voila.utils import get_voila_labextensions_path

# The numbered pieces that a page asks for, as a browser's network panel lists them. Webpack takes a piece
# that is already there and fetches any other, so a release that renumbers them is only slower to load.
_VOILA = """
    73 143 431 457 630 1187 1601 1621 1670 2930 3144 3249 3307 3311 3459 3649 3916 3989 3992 4041 4135 4173
    4222 4653 4729 4972 5044 5312 5688 5764 5767 6008 6049 6382 6468 6573 7155 7483 7556 7598 7770 7883 8017
    8135 8487 8766 8773 8862 8925 9081 9151 9212 9582 9684 9890 9981
"""
EXTENSIONS = {
    "@jupyter-widgets/jupyterlab-manager": "7 32 84 160 170 452 704 967",
    "@voila-dashboards/widgets-manager8": "496 883",
    "anywidget": "2 528",
    "ipycanvas": "122 287 796 819",
}


def voila_folders() -> list[str]:
    return list(collect_static_paths(["voila"], "base", prune=True))


@cache
def joined_script() -> bytes:
    pieces = list(_pieces(map(Path, voila_folders()), _VOILA))
    for name, numbers in EXTENSIONS.items():
        pieces += _pieces((Path(root, name, "static") for root in get_voila_labextensions_path()), numbers)
    (main,) = _pieces(map(Path, voila_folders()), "voila")
    # Each stays in a function of its own, since only some of them are written for strict mode.
    return b"".join(b"(function () {\n%b\n})();\n" % piece for piece in pieces) + main


@cache
def compressed_script() -> bytes:
    return gzip.compress(joined_script(), 4, mtime=0)


@cache
def script_version() -> str:
    return sha256(joined_script()).hexdigest()[:16]


def _pieces(folders: Iterator[Path], names: str) -> list[bytes]:
    """From the first of the folders that exists, as Jupyter would choose."""
    folder = next((folder for folder in folders if folder.is_dir()), None)
    paths = sorted(folder.glob("*.js")) if folder else []
    return [path.read_bytes() for path in paths if path.name.partition(".")[0] in names.split()]
