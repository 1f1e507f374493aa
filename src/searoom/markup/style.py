"""The one stylesheet, which the pages and the widgets share."""

from functools import cache
from pathlib import Path

from searoom.core.registry import folder_of, games

STYLES = Path(__file__).parent / "styles"


@cache
def stylesheet() -> str:
    """Every file in styles/, here and among each game's screens, joined in name order."""
    folders = [STYLES, *(folder_of(game.screens) / "styles" for game in games().values())]
    paths = sorted((path for folder in folders for path in folder.glob("*.css")), key=lambda path: path.name)
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)
