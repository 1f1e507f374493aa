"""What the collections page shows, and how it lists a collection's items."""

from dataclasses import dataclass

from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.registry import games
from searoom.files.collection import ROLES, Item
from searoom.files.collection_reading import Opened
from searoom.markup.tags import join, tag


@dataclass(frozen=True)
class View:
    """With nothing set, it is the list of the reader's collections."""

    id: str = ""
    """The one that is shown."""
    editing: bool = False
    offered: Opened | None = None
    """From a file or a link, until the reader says yes or no."""
    follow: bool = False
    """Whether a yes also chooses its editions."""


def described(item: Item) -> Markup:
    about = games().get(item.game)
    detail = f"{tr(ROLES[item.role])} · {tr(about.title) if about else item.game}"
    return join(tag("b", item.title), " ", tag("small", detail))
