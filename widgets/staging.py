from functools import partial

from searoom.editions.figures import adapt_figure
from searoom.editions.rehearsal import clauses_played

staged_for = partial(adapt_figure, shipped=True)
__all__ = ["clauses_played", "staged_for"]
