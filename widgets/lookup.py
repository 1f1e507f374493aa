"""Where the panel behind each public name is. Only the one that is wanted is imported."""

from pkgutil import resolve_name
from typing import Any

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.registry import about, screens_of
from searoom.files.reading import Source, scenario_from

_PANELS = {
    "Builder": "builder.page",
    "Figure": "figures.figure",
    "FleetBuilder": "galleys.fleet_builder",
    "HouseRules": "edition.page",
    "Learn": "learn.page",
    "Play": "play.page",
    "TournamentDesk": "amiraux.tournament.desk",
}


def panel_named(name: str) -> Any:
    """Its class; or for a figure that each game draws in its own way, what finds that game's."""
    if name in _PANELS:
        return resolve_name(f"searoom.widgets.{_PANELS[name]}:{name}")

    def of_its_game(source: Source, **style: object) -> object:
        game = about(scenario_from(source).game.key)
        figures = screens_of(game.key).figures
        if not (figure := figures and getattr(figures(), name, None)):
            raise Refusal(tr("{game} has no figure called {name}.", game=game.title, name=name))
        return figure(source, **style)

    return of_its_game
