"""An interactive, unofficial rulebook and scenario builder for two naval table games.

The names in `__all__`, here and in `searoom.widgets`, are the public interface: see docs/python.md.
"""

from typing import TYPE_CHECKING

from searoom.core.lazy import on_first_use

if TYPE_CHECKING:
    from searoom.balancing.search import balance as balance
    from searoom.core.dice import DiceError as DiceError
    from searoom.core.events import Illegal as Illegal
    from searoom.files.data import from_dict as from_dict
    from searoom.files.data import to_dict as to_dict
    from searoom.files.problems import Unreadable as Unreadable
    from searoom.files.reading import load as load
    from searoom.files.reading import loads as loads
    from searoom.files.scenario import Scenario as Scenario
    from searoom.files.writing import dumps as dumps
    from searoom.files.writing import save as save
    from searoom.play.captains import play_game as play_game
    from searoom.play.debrief.reviewer import review as review
    from searoom.play.match import Match as Match
    from searoom.play.playtest import playtest as playtest
    from searoom.play.resolve import RuleBroken as RuleBroken
    from searoom.play.resolve import check as check
    from searoom.play.resolve import odds as odds
    from searoom.play.resolve import resolve as resolve
    from searoom.play.shapes import shapes as shapes
    from searoom.printing.render import render as render
else:
    _HOMES = {
        "DiceError": "core.dice",
        "Illegal": "core.events",
        "Match": "play.match",
        "RuleBroken": "play.resolve",
        "Scenario": "files.scenario",
        "Unreadable": "files.problems",
        "balance": "balancing.search",
        "check": "play.resolve",
        "dumps": "files.writing",
        "from_dict": "files.data",
        "load": "files.reading",
        "loads": "files.reading",
        "odds": "play.resolve",
        "play_game": "play.captains",
        "playtest": "play.playtest",
        "render": "printing.render",
        "resolve": "play.resolve",
        "review": "play.debrief.reviewer",
        "save": "files.writing",
        "shapes": "play.shapes",
        "to_dict": "files.data",
    }
    __all__ = list(_HOMES)
    __getattr__ = on_first_use(__name__, _HOMES)
