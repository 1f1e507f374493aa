"""The organiser's desk for a tournament of Le Choc des Amiraux."""

from searoom.widgets.tournament.desk import TournamentDesk

__all__ = ["TournamentDesk"]
