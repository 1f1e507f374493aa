"""Our own words in a file, put into the reader's language. Nobody else's are."""

from collections.abc import Collection, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any

from searoom.core.game import State, changed
from searoom.core.language import ENGLISH, OurId, in_english, language, our_name, tr
from searoom.core.palette import FLEET_NAMES
from searoom.core.scenario.parts import scenario_parts
from searoom.files.scenario import Scenario

_NAMES = ("name", "title")
_WORDS = (*_NAMES, "notes", "say", "hint", "learned", "first", "why")


def texts_of(data: object, key: str = "") -> Iterator[str]:
    """What there is to translate in a shipped file's keys."""
    if isinstance(data, dict):
        if key == "ship_types":
            yield from data
        for inner, value in data.items():
            yield from texts_of(value, inner)
    elif isinstance(data, list):
        for value in data:
            yield from texts_of(value, key)
    elif isinstance(data, str) and (key in _WORDS or (key == "id" and _is_a_word(data))):
        yield data


def _is_a_word(id: str) -> bool:
    return len(id) > 2 and id.isalpha()


def translated(shipped: Scenario) -> Scenario:
    """With its title, its notes and all its names. A lesson's texts have blanks, and wait for them."""
    if language() == ENGLISH:
        return shipped
    extras = scenario_parts(shipped.state)
    cited = [area.name for area in extras.areas] + [own.name for own in extras.ship_types] if extras else []
    notes = shipped.notes if shipped.lesson else tr(shipped.notes)
    return replace(shipped, name=tr(shipped.name), notes=notes, state=_renamed(shipped.state, "", cited))


def _renamed(part: Any, field: str, cited: Collection[str]) -> Any:
    """`cited` are the names by which one part of a state refers to another."""
    if field == "id" and _is_a_word(part):
        return OurId(part)
    if isinstance(part, str):
        return our_name(part) if part and (field in _NAMES or part in cited) else part
    if is_dataclass(part) and not isinstance(part, type):
        names = (each.name for each in fields(part) if each.init)
        return replace(part, **{name: _renamed(getattr(part, name), name, cited) for name in names})
    if hasattr(part, "_asdict"):
        return part._make(_renamed(value, name, cited) for name, value in part._asdict().items())
    return tuple(_renamed(each, "", cited) for each in part) if isinstance(part, tuple) else part


def colours_as_shown(state: State) -> State:
    """A fleet that goes by its colour is "Red" in every file, and is shown in each reader's language."""
    if language() == ENGLISH:
        return state
    fleets = (changed(f, name=our_name(f.name)) if f.name in FLEET_NAMES else f for f in state.fleets)
    return changed(state, fleets=tuple(fleets))


def colours_as_stored(state: State) -> State:
    names = [in_english(fleet.name) for fleet in state.fleets]
    fleets = (
        changed(fleet, name=name) if name in FLEET_NAMES else fleet
        for fleet, name in zip(state.fleets, names, strict=True)
    )
    return changed(state, fleets=tuple(fleets))
