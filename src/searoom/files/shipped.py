"""The scenarios that come with the package. A name is a path under scenarios/, without `.yaml`."""

from importlib.resources import files
from pathlib import Path

_FOLDER = Path(str(files("searoom.scenarios")))


def names(prefix: str = "") -> list[str]:
    """Boards, then what the subfolders hold: figures, fleets and lessons."""
    found = (path.relative_to(_FOLDER).with_suffix("").as_posix() for path in _FOLDER.rglob("*.yaml"))
    return sorted(
        (name for name in found if name.startswith(prefix)), key=lambda name: (not is_board(name), name)
    )


def is_board(name: str) -> bool:
    return name.count("/") == 1


def path_of(name: str) -> Path | None:
    """The file of a shipped name, and never any other: the name may come from a reader's address bar."""
    name = name.strip().lower().replace("\\", "/").removesuffix(".yaml")
    plain = all(part.replace("-", "").isalnum() and len(part) < 80 for part in name.split("/", 4))
    path = _FOLDER / f"{name}.yaml"
    return path if plain and path.is_file() else None
