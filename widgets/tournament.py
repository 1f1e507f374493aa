"""A name that the released tournament page imports."""

from searoom.widgets.amiraux.tournament.desk import TournamentDesk

__all__ = ["TournamentDesk"]
