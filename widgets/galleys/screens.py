"""What the game adds to the shared panels."""

from typing import TYPE_CHECKING

from searoom.core.hooks import Screens
from searoom.core.lazy import LazyModule

if TYPE_CHECKING:
    import searoom.widgets.galleys.builder
    import searoom.widgets.galleys.edition
    import searoom.widgets.galleys.figures.panels
    import searoom.widgets.galleys.layers
    import searoom.widgets.galleys.lessons
    import searoom.widgets.galleys.orders
    import searoom.widgets.galleys.steering
    from searoom.games.galleys.orders import Order
    from searoom.games.galleys.state import State

    own = searoom.widgets.galleys
else:
    own = LazyModule(__package__)

SCREENS: "Screens[State, Order]" = Screens(
    order_controls=lambda: own.orders.ORDER_CONTROLS,
    lesson_controls=lambda: own.lessons.GalleysLessonControls,
    fleets_pane=lambda: own.builder.RostersPane,
    edition=lambda: own.edition.SCREEN,
    figures=lambda: own.figures.panels,
    layers=lambda: own.layers.LAYERS,
    order_to=lambda: own.steering.order_to,
)
