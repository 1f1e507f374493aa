"""What each game supplies so that its files can be read and written."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol, TypeVar

from searoom.core.game import Game, O, S, State
from searoom.core.geometry import Point
from searoom.core.registry import parts_of
from searoom.files.document import Document, Kind, StepModel
from searoom.files.problems import Complaints

D = TypeVar("D", bound=Document)

Plain = dict[str, Any]
"""Text, numbers, booleans, lists, tuples and dicts, in the order to be written. None is left out."""

Nesting = Mapping[str, "Shape"]
"""Where the file nests a setting's flat key: {"speed": {"caravel": "speed_caravel"}, "base": (a, b)}."""
Shape = str | tuple[str, str] | Nesting


class Codec(Protocol[D, S, O]):
    """A codec that inherits from this gets the defaults below."""

    @property
    def game(self) -> Game[S, O]: ...
    @property
    def document(self) -> type[D]: ...
    @property
    def nesting(self) -> Nesting:
        return {}

    @property
    def fleet_figures(self) -> Mapping[str, str]:
        """The keys of a fleet's report that `searoom check` prints, each with the word after its number."""
        return {}

    @property
    def report_words(self) -> Mapping[str, str]:
        """A template for each key and each word in a ship's report, for readers who have no English."""
        return {}

    @property
    def edition_keys(self) -> tuple[str, ...]:
        """Its own keys that an edition may have too. Each is a group, which a scenario adds to."""
        return ()

    @property
    def steps(self) -> Mapping[str, type[StepModel]]:
        """Each kind of step by the key that marks it. Of two such keys in a step, the earlier here wins."""

    def read_state(self, document: D, complaints: Complaints) -> S:
        """The state before any step. It is thrown away if there is a complaint, so any stand-in serves.

        A broken rule is no complaint: `Game.check` finds those. The reader refuses a ship id given twice.
        """

    def read_order(self, step: Any, state: S) -> O:
        """The order of one of `steps`, given the state before any step. ValueError gives a cause."""
        order: O = step.order(state)
        return order

    def write_state(self, state: S, kind: Kind) -> Plain:
        """The game's own keys, unrounded, such that `read_state` gives an equal state.

        The writer adds those of Document; `"table": None` tells it that the table goes without saying.
        """

    def write_order(self, order: O, state: S) -> Plain:
        """A step without its dice, given the state before any step."""

    def ship_report(self, state: S, ship: str) -> Plain:
        """An afloat ship's keys in a position, other than `at` and `heading`, with defaults spelt out."""
        return {"type": state.ship(ship).type, "strength": state.ship(ship).strength}

    def contradictions(self, state: S) -> Iterable[tuple[tuple[str, ...], str]]:
        """Why an edition's rules and table cannot stand together: the settings at fault, and a cause."""
        return ()

    def with_points_moved(self, state: S, move: Callable[[Point], Point]) -> S:
        """For a board fitted to another table: moves whatever lies on it but ships, land and areas."""
        return state

    def fleet_reports(self, state: S) -> list[Plain]:
        """Each fleet's `name`, and whatever else `searoom check` says of it."""
        return [{"name": fleet.name} for fleet in state.fleets]


AnyCodec = Codec[Document, State, object]


def codec_for(game: str) -> AnyCodec:
    return parts_of(game).codec()
