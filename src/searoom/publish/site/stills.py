"""A figure without a kernel: its picture, its result, and the way to its living self."""

from pkgutil import resolve_name

from markupsafe import Markup

from searoom.files.reading import Source
from searoom.markup.tags import tag

# Between a phone's width and the figure column's, so that the lettering is legible in both.
_WIDTH = 430
_BOOK_PANEL = "searoom.widgets.lookup:book_panel"
"""It is of a higher layer, and is found by name."""


def still_of(widget: str, position: Source, live: Markup) -> Markup:
    """A cell of the book, drawn by its own figure. `live` leads to the same figure in the app."""
    figure = resolve_name(_BOOK_PANEL)(widget, position)
    return tag("div", figure.still(_WIDTH), invitation(figure.words()[1], live), class_="card")


def invitation(words: str, live: Markup) -> Markup:
    """A figure's caption says what to drag, so on a still it belongs with the link to the app."""
    return tag("div", tag("p", words, class_="aside"), live, class_="sr-invitation")
