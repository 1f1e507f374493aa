"""What each game supplies so that a person can give its orders by hand."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from markupsafe import Markup

from searoom.core.game import AnyGame
from searoom.core.geometry import Pose
from searoom.core.registry import about
from searoom.core.scene import Shape
from searoom.widgets.handles import Gesture, Handle


class Draft(NamedTuple):
    """An order in the making, the ship in hand, and when in her move a drag puts the turn."""

    order: Any
    ship: str = ""
    when: Any = "start"


class Offer(NamedTuple):
    """Another order, on a button. It becomes the draft, unless there is nothing in it to preview."""

    order: Any
    at_once: bool = False


class OrderControls(Protocol):
    """`view` is the state as the person knows it. `reach` is a fingertip's width in table units."""

    def propose(self, view: Any, last: Draft | None) -> Draft:
        """What is on the table as a decision opens."""

    def adopt(self, view: Any, order: Any) -> Draft: ...
    def handles(self, view: Any, draft: Draft, reach: float) -> tuple[Handle, ...]: ...
    def marks(self, view: Any, draft: Draft) -> tuple[Shape, ...]: ...
    def dragged(self, view: Any, draft: Draft, gesture: Gesture, reach: float) -> Draft: ...
    def tapped(self, view: Any, draft: Draft, gesture: Gesture, reach: float) -> Draft: ...

    def controls(self, view: Any, draft: Draft) -> Markup:
        """They call `do_helm`, which passes its value to `adjusted`."""

    def adjusted(self, view: Any, draft: Draft, sent: str) -> Draft: ...
    def offers(self, view: Any, draft: Draft) -> Sequence[Offer]: ...

    def outlook(self, view: Any, order: Any) -> Markup:
        """What a legal order would come to, with its odds."""

    def is_private(self, state: Any) -> bool:
        """Whether it is a decision about a face-down card, which even to skip would give away."""

    def course(self, before: Any, order: Any, ship: str) -> tuple[Pose, ...]:
        """The poses that a ship passed through on the way to where an order left her."""

    def heading(self, view: Any) -> str:
        """The turn and phase."""

    def standing(self, view: Any, fleet: int) -> Markup:
        """How a fleet is doing."""


def order_controls_for(game: AnyGame) -> OrderControls:
    bridge: OrderControls = about(game.key).screen("orders:ORDER_CONTROLS")
    return bridge
