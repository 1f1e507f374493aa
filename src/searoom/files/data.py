"""A file's keys as plain Python data, and back."""

from collections.abc import Iterable, Mapping
from typing import Any

from searoom.core.language import tr
from searoom.files import limits
from searoom.files.codec import Plain
from searoom.files.fields import Bracketed
from searoom.files.problems import Complaints, Path, Problem, Unreadable
from searoom.files.reading import read_root
from searoom.files.scenario import Scenario
from searoom.files.spelling import fold, quoted
from searoom.files.tree import Group
from searoom.files.writing import file_keys


def to_dict(scenario: Scenario) -> Plain:
    """What `dumps` writes, as dicts, lists, text, numbers and booleans. It is the caller's to change."""
    data: Plain = _plain(file_keys(scenario))
    return data


def from_dict(data: Mapping[str, Any]) -> Scenario:
    """Read it with the checks of a file. Raises Unreadable, saying where in the data each problem is.

    An `outline` may be any polygon with `__geo_interface__`, and one given as terrain is an island.
    """
    if not isinstance(data, Mapping):
        raise _refusal((), tr("Expected a dict of a file's keys, but found {found}.", found=quoted(data)))
    complaints = Complaints()
    scenario = read_root(_Typist().group(data, ()), complaints)
    if scenario is None or complaints.found:
        found = dict.fromkeys(complaints.found[: limits.MOST_PROBLEMS])
        raise Unreadable(_problem(path, cause) for path, cause in found)
    return scenario


def _plain(value: object) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _plain(part) for key, part in value.items() if part is not None}
    if isinstance(value, str):
        return str(value)
    return list(map(_plain, value)) if isinstance(value, Iterable) else value


class _Typist:
    """Turns data into what the parser makes of a file, where every scalar is text."""

    def __init__(self) -> None:
        self.size = 0

    def group(self, given: Mapping[Any, object], path: Path) -> Group:
        group = Group()
        group.lines = {}
        for key, value in given.items():
            if fold(name := str(key)) in group.lines:
                raise _refusal(path, tr("The key {key} is given twice.", key=quoted(name)))
            group[name], group.lines[fold(name)] = self.value(value, (*path, name)), 1
        return group

    def value(self, given: object, path: Path) -> object:
        self.size += len(given) + 1 if isinstance(given, str) else 2
        if self.size > limits.MOST_BYTES:
            raise _refusal((), tr("It is over the limit of 1 MB."))
        if len(path) > limits.MOST_LEVELS:
            cause = tr("It goes beyond the limit of {most} levels of nesting.", most=limits.MOST_LEVELS)
            raise _refusal(path[:1], cause)
        if (shape := getattr(given, "__geo_interface__", None)) is not None:
            outline = _outline(shape, path)
            whole_piece = len(path) == 2 and fold(str(path[0])) == "terrain"
            given = {"kind": "island", "outline": outline} if whole_piece else outline
        if isinstance(given, Mapping):
            return self.group(given, path)
        if isinstance(given, Iterable) and not isinstance(given, str | bytes):
            row = Bracketed(self.value(item, (*path, i)) for i, item in enumerate(given))
            row.regrouped, row.lines = list(row), [1] * len(row)
            return row
        return None if given is None else str(given)


def _outline(shape: Mapping[str, Any], path: Path) -> list[object]:
    shape = shape.get("geometry") or shape
    kind, parts = shape.get("type"), list(shape.get("coordinates") or ())
    if kind == "MultiPolygon" and len(parts) == 1:
        kind, parts = "Polygon", parts[0]
    if kind != "Polygon":
        cause = tr(
            "An outline is one polygon, not a {kind}. Give each polygon as a piece of its own.", kind=kind
        )
        raise _refusal(path, cause)
    if len(parts) > 1:
        raise _refusal(
            path, tr("This polygon has a hole, which an outline cannot. Fill it, or cut it in two.")
        )
    return [point[:2] for ring in parts for point in ring[:-1]]


def _problem(path: Path, cause: str) -> Problem:
    place = "".join(f"[{part!r}]" for part in path)
    return Problem(tr("The data at {place}", place=place) if place else tr("The data"), None, cause)


def _refusal(path: Path, cause: str) -> Unreadable:
    return Unreadable([_problem(path, cause)])
