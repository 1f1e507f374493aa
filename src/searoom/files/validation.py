"""Check one group of keys against its model, and put pydantic's findings in a player's words."""

from collections.abc import Collection
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from searoom.core.language import template, tr
from searoom.files.document import Model, Unknown
from searoom.files.limits import MOST_PROBLEMS, MOST_VALUES, too_many
from searoom.files.problems import Complaints, Path
from searoom.files.spelling import quoted, suggestion

M = TypeVar("M", bound=Model)

_EXPECTED = {
    "dict_type": template("Expected keys and values, but found {found}."),
    "model_type": template("Expected keys and values, but found {found}."),
    "list_type": template("Expected a list, but found {found}."),
    "tuple_type": template("Expected a list, but found {found}."),
    "frozen_set_type": template("Expected a list, but found {found}."),
    "string_type": template("Expected text, but found {found}."),
    "greater_than": template("Expected more than {gt:g}, but found {found}."),
    "greater_than_equal": template("Expected at least {ge:g}, but found {found}."),
    "less_than": template("Expected less than {lt:g}, but found {found}."),
    "less_than_equal": template("Expected at most {le:g}, but found {found}."),
    "too_short": template("Expected at least {min_length} items, but found {found}."),
    "too_long": template("Expected at most {max_length} items, but found {found}."),
    "literal_error": template("Expected {expected}, but found {found}."),
}


def validate(
    model: type[M],
    given: object,
    complaints: Complaints,
    path: Path = (),
    ships: Collection[str] | None = None,
) -> M | None:
    """The model, or None after complaining. With `ships`, each ShipRef in it must be one of them."""
    if len(complaints.found) > MOST_PROBLEMS:
        return None
    if _values(given) > MOST_VALUES:
        complaints.add(too_many(""), *path)
        return None
    try:
        return model.model_validate(given, context=ships)
    except ValidationError as invalid:
        for error in invalid.errors(include_url=False)[: MOST_PROBLEMS + 1]:
            where = (*path, *error["loc"])
            # Pydantic leaves a list's bad items out of its count, and then finds the list too short as well.
            if error["type"] != "too_short" or len(error["input"]) < error["ctx"]["min_length"]:
                complaints.add(_cause(error, where), *where)
        return None


def unknown_key(typed: str, known: Collection[str]) -> str:
    advice = tr("Put a space after the colon.") if ":" in typed else suggestion(typed, known)
    return tr("Unknown key {key}. {advice}", key=quoted(typed), advice=advice)


def _cause(error: ErrorDetails, where: Path) -> str:
    key = next((part for part in reversed(where) if isinstance(part, str) and part.isidentifier()), "")
    kind, given, facts = error["type"], error["input"], error.get("ctx", {})
    if isinstance(given, Unknown):
        return unknown_key(given, given.known)
    if kind == "missing":
        return (
            tr("The key '{key}' is missing.", key=key)
            if where[-1] == key
            else tr("{key}: An item is missing.", key=key)
        )
    if kind == "value_error":
        cause = str(facts["error"])
    elif kind in _EXPECTED:
        cause = tr(_EXPECTED[kind], **facts, found=quoted(given))
    else:
        cause = tr("{expected}, but found {found}.", expected=error["msg"], found=quoted(given))
    return tr("{name}: {facts}", name=key, facts=cause) if key else cause


def _values(given: object) -> int:
    if isinstance(given, dict):
        return 1 + sum(map(_values, given.values()))
    return 1 + sum(map(_values, given)) if isinstance(given, list) else 1
