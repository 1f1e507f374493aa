"""The computer captains. They see one fleet's view, and give a reason with every order."""

from searoom.games.amiraux.captain.decisions import advise

__all__ = ["advise"]
