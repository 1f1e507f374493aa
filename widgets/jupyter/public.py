"""The public widgets: each is a panel, hosted, with its traits. docs/python.md describes them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from os import PathLike
from typing import Any

import traitlets

from searoom.core.refusal import Refusal
from searoom.files.reading import Source
from searoom.files.scenario import Scenario
from searoom.widgets.jupyter.saved import is_served
from searoom.widgets.jupyter.valued import Valued
from searoom.widgets.lookup import figure_panel, panel_named


class _OfScenario(Valued):
    @property
    def scenario_now(self) -> Scenario | None:
        now: Scenario | None = self.panel.scenario_now
        return now

    def _read(self) -> object:
        return self.scenario_now

    def _given(self, value: object) -> object:
        if not isinstance(value, str | PathLike | Scenario):
            raise Refusal(f"Expected a path, a shipped name or a Scenario, but found {value!r:.60}.")
        return self.panel.showing(value)


class Figure(_OfScenario):
    """Any position as a live board: drag its ships, roll its dice, and read what its steps come to."""

    frame: Any = traitlets.Any(None, allow_none=True)
    """None for the ships and the land, "table", or (west, south, east, north)."""
    marks: Any = traitlets.Any(None, allow_none=True)
    """None for the figure's own, or the names of what to draw over the board."""

    _kind = "Figure"
    _game = _position = ""
    """For a figure of the books: whose it is, and what it shows if it is given nothing."""

    def __init__(self, source: Source | None = None, **traits: Any) -> None:
        make = figure_panel(self._game, self._kind) if self._game else panel_named(self._kind)
        with self._if_it_suits():
            super().__init__(make(source or traits.pop("value", None) or self._position), **traits)

    def _given(self, value: object) -> object:
        if self._game and isinstance(value, str | PathLike | Scenario):
            with self._if_it_suits():
                type(self.panel)(value).first()
        return super()._given(value)

    @contextmanager
    def _if_it_suits(self) -> Iterator[None]:
        """Some of the books' figures count on a certain number of ships, or on their being deployed."""
        try:
            yield
        except (AssertionError, LookupError, StopIteration, ValueError) as error:
            if isinstance(error, Refusal) or not self._game:
                raise
            raise Refusal(f"{self._kind} needs a position like its own, {self._position}.") from error

    def _read(self) -> object:
        return self.panel.scenario_of(self.panel.model)

    @traitlets.validate("frame", "marks")
    def _restyle(self, proposal: dict[str, Any]) -> object:
        style = {"frame": self.frame, "marks": self.marks, proposal["trait"].name: proposal["value"]}
        self._redraw(partial(self.panel.restyled, **style))
        return proposal["value"]


def book_figure(game: str, name: str, position: str) -> type:
    """The class that is public as `searoom.widgets.GAME.figures.NAME`."""
    members = {"_kind": name, "_game": game, "_position": position}
    about = {"__module__": f"searoom.widgets.{game}.figures", "__doc__": f"A figure of the book: {position}."}
    return type(name, (Figure,), members | about)


class SetUp(Figure):
    """Set up the table: its land, and the layouts for two, three and four fleets."""

    _kind = "SetUp"


class Moving(Figure):
    """Drag a ship to move it."""

    _kind = "Moving"


class FiringArcs(Figure):
    """What each ship's guns can reach."""

    _kind = "FiringArcs"


class Ramming(Figure):
    """Drag one ship into another, in either game."""

    _kind = "Ramming"


class Builder(_OfScenario):
    """Design a board for any game, from the gallery or from `source`. `seed` fixes new land's shapes."""

    def __init__(self, source: Source | None = None, seed: int | None = None, **traits: object) -> None:
        super().__init__(panel_named("Builder")(source, seed, may_write=not is_served()), **traits)

    def save(self, *, overwrite: bool = False) -> None:
        """Write the board to the file that it was opened on. Raises OSError, with the cause, if it does not.

        A file that has comments, or has changed meanwhile, is replaced only with `overwrite=True`.
        """
        self._show(self.panel.put(partial(self.panel.save, overwrite=overwrite)))


class Clause(Valued):
    """A clause of any book, with its badge. Its value is the number, such as "A5.2"."""

    def __init__(self, number: str = "", **traits: object) -> None:
        super().__init__(panel_named("Clause")(number or traits.pop("value", "")), **traits)

    def _read(self) -> object:
        return self.panel.model

    def _given(self, value: object) -> object:
        return self.panel.showing(value)


class FleetBuilder(_OfScenario):
    """Buy a fleet from a list."""

    def __init__(self, source: Source | None = None, **traits: object) -> None:
        make: Callable[..., object] = panel_named("FleetBuilder")
        super().__init__(make() if source is None else make(source), **traits)


class Play(_OfScenario):
    """A game against people or the computer. Its value is the record so far, or None."""

    def __init__(self, source: Source | None = None, **traits: object) -> None:
        super().__init__(panel_named("Play")(source), **traits)

    def _given(self, value: object) -> object:
        return self.panel.showing(None) if value is None else super()._given(value)


class HouseRules(_OfScenario):
    """Make an edition of a game, which every widget in the same browser then follows."""

    def __init__(self, game: str | None = None, **traits: object) -> None:
        super().__init__(panel_named("HouseRules")(game), **traits)


class Learn(Valued):
    """The lessons, or one of your own. Its value is the names of those solved."""

    def __init__(self, source: Source | None = None, **traits: object) -> None:
        super().__init__(panel_named("Learn")(source), **traits)

    def _read(self) -> object:
        return self.panel.solved_now


class Classroom(Valued):
    """A course for a class, on phones or a projector. Its value is the titles of its lessons."""

    def __init__(self, *lessons: Source, **traits: object) -> None:
        super().__init__(panel_named("Classroom")(*lessons), **traits)

    def _read(self) -> object:
        return self.panel.lessons_now


class _Page(Valued):
    """A page whose work stays in the reader's browser. Its value is None."""

    _kind: str

    def __init__(self, **traits: object) -> None:
        super().__init__(panel_named(self._kind)(), **traits)

    def _read(self) -> None:
        return None


class Check(_Page):
    """The readiness check."""

    _kind = "Check"


class Collections(_Page):
    """Gather a club's boards, puzzles, reports and editions, or open another's."""

    _kind = "Collections"


class Teach(_Page):
    """An event's invitation and print pack."""

    _kind = "Teach"


class TournamentDesk(Valued):
    """The tournament desk. Its value is the results: a row for each team at each finished table."""

    def __init__(self, **traits: object) -> None:
        super().__init__(panel_named("TournamentDesk")(), **traits)

    def _read(self) -> object:
        return self.panel.results_now
