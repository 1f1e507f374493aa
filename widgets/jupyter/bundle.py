"""The script and stylesheet that all panels share, sent once for the whole page."""

from functools import cache

import ipywidgets
import traitlets

from searoom.markup.style import stylesheet
from searoom.widgets.toolkit.scripts import joined, panel_scripts


class Bundle(ipywidgets.Layout):  # type: ignore[misc]
    """It doubles as everyone's layout, which spares a message for each widget."""

    script = traitlets.Unicode().tag(sync=True)
    stylesheet = traitlets.Unicode().tag(sync=True)


@cache
def bundle() -> Bundle:
    # A blob cannot import its neighbours by name.
    return Bundle(script=joined(panel_scripts()), stylesheet=stylesheet())
