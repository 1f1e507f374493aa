"""The scenarios that come with the games. A name is a game's key, then a path in its folder less `.yaml`."""

from pathlib import Path

from searoom.core.registry import find, folder_of, games


def names(prefix: str = "") -> list[str]:
    """Boards, then what the subfolders hold: figures, fleets and lessons."""
    found = (
        f"{key}/{path.relative_to(folder_of(game.scenarios)).with_suffix('').as_posix()}"
        for key, game in games().items()
        for path in folder_of(game.scenarios).rglob("*.yaml")
    )
    return sorted(
        (name for name in found if name.startswith(prefix)), key=lambda name: (not is_board(name), name)
    )


def is_board(name: str) -> bool:
    return name.count("/") == 1


def path_of(name: str) -> Path | None:
    """The file of a shipped name, and never any other: the name may come from a reader's address bar."""
    key, *parts = name.strip().lower().replace("\\", "/").removesuffix(".yaml").split("/", 4)
    plain = parts and all(part.replace("-", "").isalnum() and len(part) < 80 for part in parts)
    game = find(lambda game: game.key == key) if plain else None
    path = game and folder_of(game.scenarios) / f"{'/'.join(parts)}.yaml"
    return path if path and path.is_file() else None
