"""Playing a game on the page. The lessons sit on the same deck."""

from searoom.widgets.play.page import Play

__all__ = ["Play"]
