"""How a game's desk gives its draw to the print pack."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.storage.store import Store

Seats = Mapping[str, Mapping[str, tuple[str, ...]]]
"""Under each heading, the teams in order, with their players. It is empty until the draw is made."""


class Draw(NamedTuple):
    store: Store[Any]
    seats: Callable[[Browser], Seats]
