"""What the game adds to the shared panels."""

from importlib import import_module
from typing import TYPE_CHECKING

from searoom.core.hooks import Screens
from searoom.core.lazy import LazyModule

if TYPE_CHECKING:
    import searoom.widgets.amiraux.builder
    import searoom.widgets.amiraux.edition
    import searoom.widgets.amiraux.layers
    import searoom.widgets.amiraux.lessons
    import searoom.widgets.amiraux.orders
    import searoom.widgets.amiraux.panels
    import searoom.widgets.amiraux.steering
    from searoom.games.amiraux.orders import Order
    from searoom.games.amiraux.state import State

    own = searoom.widgets.amiraux
else:
    own = LazyModule(__package__)

SCREENS: "Screens[State, Order]" = Screens(
    order_controls=lambda: own.orders.ORDER_CONTROLS,
    lesson_controls=lambda: own.lessons.AmirauxLessonControls,
    fleets_pane=lambda: own.builder.LayoutsPane,
    edition=lambda: own.edition.SCREEN,
    figures=lambda: own.panels,
    layers=lambda: own.layers.LAYERS,
    order_to=lambda: own.steering.order_to,
    draw=lambda: import_module(f"{__package__}.tournament.draw_sheet").DRAW,
)
