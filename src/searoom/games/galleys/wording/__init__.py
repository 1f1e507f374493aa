"""Everything that the galley game says to its players. The rules themselves hold no sentences."""

from searoom.games.galleys.names import ship_name
from searoom.games.galleys.wording.phrases import sum_text, term_text
from searoom.games.galleys.wording.prompts import describe, prompt
from searoom.games.galleys.wording.roster import roster
from searoom.games.galleys.wording.sentences import say

__all__ = ["describe", "prompt", "roster", "say", "ship_name", "sum_text", "term_text"]
