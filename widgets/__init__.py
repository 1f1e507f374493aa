"""Everything that imports a UI library. The names in `__all__` are public: see docs/python.md."""

from typing import TYPE_CHECKING

from searoom.core.lazy import on_first_use

if TYPE_CHECKING:
    from searoom.widgets.amiraux.tournament.desk import TournamentDesk as TournamentDesk
    from searoom.widgets.builder.page import Builder as Builder
    from searoom.widgets.figure import Figure as Figure
    from searoom.widgets.galleys.fleet_builder import FleetBuilder as FleetBuilder
    from searoom.widgets.house import HouseRules as HouseRules
    from searoom.widgets.learn.page import Learn as Learn
    from searoom.widgets.play.page import Play as Play
else:
    _HOMES = {
        "Builder": "builder.page",
        "Figure": "figure",
        "FleetBuilder": "galleys.fleet_builder",
        "HouseRules": "house",
        "Learn": "learn.page",
        "Play": "play.page",
        "TournamentDesk": "amiraux.tournament.desk",
    }
    __all__ = list(_HOMES)
    __getattr__ = on_first_use(__name__, _HOMES)
