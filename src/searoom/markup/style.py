"""The one stylesheet, which the pages and the widgets share."""

from functools import cache
from pathlib import Path

STYLES = Path(__file__).parent / "styles"


@cache
def stylesheet() -> str:
    """Every file in styles/, joined in name order."""
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(STYLES.glob("*.css")))
