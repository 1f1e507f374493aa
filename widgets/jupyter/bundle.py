"""The script and stylesheet that all panels share, sent once for the whole page."""

import re
from functools import cache
from pathlib import Path

import ipywidgets
import traitlets

from searoom.markup.style import stylesheet

SCRIPTS = Path(__file__).parents[1] / "browser"


class Bundle(ipywidgets.Layout):  # type: ignore[misc]
    """It doubles as everyone's layout, which spares a message for each widget."""

    script = traitlets.Unicode().tag(sync=True)
    stylesheet = traitlets.Unicode().tag(sync=True)


@cache
def bundle() -> Bundle:
    # The modules are joined into one, since a blob cannot import its neighbours by name.
    modules = [path.read_text("utf-8") for path in sorted(SCRIPTS.glob("*.js")) if path.stem != "loader"]
    script = re.sub(r'^import .* from "\./.*";$', "", "\n".join(modules), flags=re.MULTILINE)
    return Bundle(script=script, stylesheet=stylesheet())
