"""How a file refers to a fleet."""

from searoom.core.game import State
from searoom.core.language import in_english, tr
from searoom.files.spelling import fold, quoted, suggestion


def find_fleet(state: State, typed: str) -> int:
    """A fleet by its name, or by its place in the list, as '#2'. Raises ValueError with a cause."""
    names = [in_english(fleet.name) for fleet in state.fleets]
    if fold(typed) not in map(fold, names):
        names = [fleet.name for fleet in state.fleets]
    alike = [i for i, name in enumerate(names) if name.casefold() == typed.casefold()]
    if typed in (places := [f"#{i + 1}" for i in range(len(names))]):
        return places.index(typed)
    if names.count(typed) == 1:
        return names.index(typed)
    if (
        len(alike) != 1
        and len(alike := [i for i, name in enumerate(names) if fold(name) == fold(typed)]) != 1
    ):
        advice = tr("Name it by its place in the list, as '#2'.") if alike else suggestion(typed, names)
        raise ValueError(
            tr("There is not exactly one fleet called {name}. {advice}", name=quoted(typed), advice=advice)
        )
    return alike[0]


def fleet_reference(state: State, fleet: int) -> str:
    name = state.fleets[fleet].name
    plain = name == name.strip() and name[:1] not in ("", "#") and name.lower() not in ("null", "~")
    return name if plain and sum(other.name == name for other in state.fleets) == 1 else f"#{fleet + 1}"
