"""A name that the released front page imports."""

from searoom.widgets.amiraux.welcome import Welcome

__all__ = ["Welcome"]
