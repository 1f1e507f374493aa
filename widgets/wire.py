"""The anywidget that joins a panel to the browser, and the script that all of them share."""

import re
from functools import cache
from pathlib import Path

import anywidget
import ipywidgets
import traitlets

from searoom.publish.style import stylesheet

_SCRIPTS = Path(__file__).parent / "browser"


class Kit(ipywidgets.Layout):  # type: ignore[misc]
    """The script and stylesheet, sent once for the whole page. It doubles as everyone's layout."""

    script = traitlets.Unicode().tag(sync=True)
    stylesheet = traitlets.Unicode().tag(sync=True)


@cache
def kit() -> Kit:
    # The modules are joined into one, since a blob cannot import its neighbours by name.
    modules = [path.read_text("utf-8") for path in sorted(_SCRIPTS.glob("*.js")) if path.stem != "loader"]
    script = re.sub(r'^import .* from "\./.*";$', "", "\n".join(modules), flags=re.MULTILINE)
    return Kit(script=script, stylesheet=stylesheet())


class Wire(anywidget.AnyWidget):
    _esm = (_SCRIPTS / "loader.js").read_text("utf-8")
    kit = traitlets.Unicode().tag(sync=True)
    first = traitlets.Dict().tag(sync=True)
    """What to show before the kernel has been asked anything."""
