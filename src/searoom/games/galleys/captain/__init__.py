"""Computer captains. They judge by rules of thumb, and ask the engine where every move would really end."""

from searoom.games.galleys.captain.decisions import advise

__all__ = ["advise"]
