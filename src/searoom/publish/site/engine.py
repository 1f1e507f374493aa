"""Searoom itself, packed for the browser."""

from collections.abc import Iterator
from importlib.metadata import entry_points
from pathlib import Path

from searoom.core.registry import folder_of, games
from searoom.files.published import IN_THE_ENGINE, published_folder
from searoom.publish.site import packs
from searoom.publish.site.runtime import PYODIDE, SITE_PACKAGES, runtime
from searoom.publish.site.tools import WORKER

STAND_INS = {
    "searoom/core/planar.py": WORKER / "planar.py",
    "searoom/printing/font_files.py": WORKER / "font_files.py",
    "searoom/printing/png.py": WORKER / "png.py",
    "searoom/widgets/jupyter/public.py": WORKER / "public.py",
}
"""Modules whose library the browser lacks, and what takes the place of each."""

_ROOTS = ("searoom", "searoom.widgets", "searoom.scenarios", "searoom.rulebook")
_LEFT_OUT = tuple(
    f"searoom/{name}/" for name in ("cli", "publish", "rooms", "widgets/jupyter", "widgets/room")
)
_READ_BY_PANELS = (".py", ".yaml", ".mo", ".json", ".geojson", ".ipynb", ".css", ".svg")
_GROUP = "searoom.games"


def engine_pack() -> bytes:
    home = runtime()
    files = {name: path.read_bytes() for name, path in (dict(_our_files()) | STAND_INS).items()}
    disk = packs.compiled(files, home / PYODIDE, last=home / "bytecode.zip")
    added = "".join(f"{point.name} = {point.value}\n" for point in entry_points(group=_GROUP))
    disk["games.egg-info/entry_points.txt"] = f"[{_GROUP}]\n{added}".encode()
    for path in Path(published_folder()).glob("*"):
        disk[f"searoom/files/{IN_THE_ENGINE}/{path.name}"] = path.read_bytes()
    return packs.packed({SITE_PACKAGES + name: content for name, content in disk.items()})


def _our_files() -> Iterator[tuple[str, Path]]:
    homes = ((game.package, game.screens, game.scenarios, game.rulebook) for game in games().values())
    for package in {*_ROOTS, *(name.partition(".")[0] for names in homes for name in names)}:
        for path in folder_of(package).rglob("*"):
            name = f"{package.replace('.', '/')}/{path.relative_to(folder_of(package)).as_posix()}"
            if path.suffix in _READ_BY_PANELS and not name.startswith(_LEFT_OUT) and "/." not in name:
                yield name, path
