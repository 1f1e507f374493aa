"""The scripts in browser/, joined into one module for a host that cannot serve them one by one."""

import re
from collections.abc import Iterable
from pathlib import Path

SCRIPTS = Path(__file__).parents[1] / "browser"


def panel_scripts() -> list[Path]:
    return [path for path in sorted(SCRIPTS.glob("*.js")) if path.stem != "loader"]


def joined(modules: Iterable[Path]) -> str:
    script = "\n".join(path.read_text("utf-8") for path in modules)
    return re.sub(r'^import .* from "\.\.?/.*";$', "", script, flags=re.MULTILINE)
