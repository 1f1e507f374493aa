"""Read a file of format 1, or say everything that is wrong with it."""

import os
from collections.abc import Mapping
from pathlib import Path

from searoom.core.language import tr
from searoom.core.registry import find, games
from searoom.files import limits, shipped
from searoom.files.codec import AnyCodec, Plain, codec_for
from searoom.files.decoding import decode
from searoom.files.document import FORMAT, Terrain, is_blank
from searoom.files.edition import keys_fit_kind, read_edition
from searoom.files.fields import to_whole
from searoom.files.house_rules import read_rules
from searoom.files.lesson import read_lesson
from searoom.files.problems import Complaints, Problem, Unreadable, system_cause
from searoom.files.scenario import Scenario
from searoom.files.shipped_words import colours_as_shown, translated
from searoom.files.spelling import fold, quoted, suggestion
from searoom.files.steps import read_steps
from searoom.files.syntax import parse
from searoom.files.tree import Group
from searoom.files.validation import validate

__all__ = ["Problem", "Source", "Unreadable", "load", "load_shipped", "loads", "read_root", "scenario_from"]

Source = str | os.PathLike[str] | Scenario
Lent = Mapping[str, Plain]
"""By game, the groups of keys that an edition lends to a file that is not a record."""

_READ_APART = ("houserules", "terrain", "steps", "lesson")


class WholeCollection(Unreadable):
    """A scenario was wanted. `read_collection` takes the `content`."""

    def __init__(self, problem: Problem, content: str | bytes) -> None:
        super().__init__([problem])
        self.content = content


def load(source: str | os.PathLike[str], *, lent: Lent | None = None) -> Scenario:
    """Read a file, or else the shipped scenario of that name. Raises Unreadable."""
    name = os.fspath(source)
    try:
        path = Path(name) if Path(name).is_file() else shipped.path_of(name) or Path(name)
        with path.open("rb") as file:
            content = file.read(limits.MOST_BYTES + 1)
    except FileNotFoundError:
        raise _not_found(name, tr("There is no such file or shipped scenario.")) from None
    except (OSError, ValueError) as error:
        cause = system_cause(error)
        raise Unreadable([Problem(name, None, tr("It cannot be opened: {cause}.", cause=cause))]) from None
    scenario = loads(content, name, lent=lent)
    return scenario if path == Path(name) else translated(scenario)


def scenario_from(source: Source) -> Scenario:
    return source if isinstance(source, Scenario) else load(source)


def load_shipped(name: str) -> Scenario:
    """Read a shipped scenario and never another file: for a name that comes from a browser."""
    path = shipped.path_of(name)
    if path is None:
        raise _not_found(name, tr("There is no such shipped scenario."))
    return translated(loads(path.read_bytes(), name))


def loads(content: str | bytes, name: str = "", *, lent: Lent | None = None) -> Scenario:
    """Read a file's content. Raises Unreadable, with all the problems found, under `name`."""
    name = name or tr("The file")
    tree = parse(text_of(content, name))
    if kind_of(tree.root) == "collection":
        cause = tr("This is a whole collection. Open it on the Collections page, which is in the menu.")
        raise WholeCollection(Problem(name, None, cause), content)
    complaints, scenario = Complaints(), None
    if isinstance(tree.root, Group):
        scenario = read_root(tree.root, complaints, lent)
    elif not tree.problems:
        found = tr("This is empty.") if tree.root is None else tr("This is not a scenario.")
        advice = tr(
            "A scenario starts with lines such as 'format: 1' and 'game: {game}'.", game=next(iter(games()))
        )
        complaints.add(f"{found} {advice}")
    located = tree.problems + [
        (tree.line(at), why) for at, why in complaints.found[: limits.MOST_PROBLEMS + 1]
    ]
    if scenario is not None and not located:
        return scenario
    problems = [Problem(name, *problem) for problem in sorted(dict.fromkeys(located), key=lambda p: p[0])]
    if len(located) > limits.MOST_PROBLEMS:
        problems[limits.MOST_PROBLEMS :] = [
            Problem(name, None, tr("There are more problems. Mend these first."))
        ]
    raise Unreadable(problems)


def text_of(content: str | bytes, name: str) -> str:
    """Raises Unreadable."""
    size = len(content) if isinstance(content, bytes) else len(content.encode(errors="replace"))
    if size > limits.MOST_BYTES:
        raise Unreadable([Problem(name, None, tr("It is over the limit of 1 MB."))])
    try:
        return decode(content)
    except UnicodeError:
        raise Unreadable([Problem(name, None, tr("It is not a text file. Save it as plain text."))]) from None


def kind_of(root: object) -> str:
    return fold(str(root.find("kind"))) if isinstance(root, Group) else ""


def _not_found(name: str, cause: str) -> Unreadable:
    advice = suggestion(name, shipped.names())
    return Unreadable([Problem(name, None, f"{cause} {advice}" if advice.endswith("?") else cause)])


def read_root(root: Group, complaints: Complaints, lent: Lent | None = None) -> Scenario | None:
    """From a file as it is parsed. The scenario is worthless if there is a complaint."""
    check_format(root.find("format"), complaints)
    codec = _codec(root.find("game"), complaints)
    if codec is None or not _within_limits(root, complaints):
        return None
    kind = kind_of(root)
    if not keys_fit_kind(root, codec, edition=kind == "edition", complaints=complaints):
        return None
    ids = _ship_ids(root, complaints)
    rules = read_rules(root.find("house_rules"), codec, complaints)
    # Terrain is checked piece by piece, so that a file full of faults is given up early.
    pieces = root.find("terrain")
    terrain = [validate(Terrain, p, complaints, ("terrain", i)) for i, p in enumerate(_items(pieces))]
    rest = {key: value for key, value in root.items() if fold(key) not in _READ_APART}
    if kind == "edition":
        rest["fleets"] = []
    elif lent and kind not in ("game", "partie"):
        for key, group in lent.get(codec.game.key, {}).items():
            typed = next((typed for typed in rest if fold(typed) == fold(key)), key)
            if isinstance(own := rest.get(typed) or {}, dict):
                rest[typed] = group | own
    document = validate(codec.document, rest if terrain else {**rest, "terrain": pieces}, complaints)
    state = None
    if document is not None:
        document = document.model_copy(update={"house_rules": rules, "terrain": tuple(filter(None, terrain))})
        before = len(complaints.found)
        state = codec.read_state(document, complaints)
        state = state if len(complaints.found) == before else None
    steps = read_steps(root.find("steps"), codec, state, complaints, ids=ids)
    lesson = read_lesson(
        root.find("lesson"), codec, state, complaints, document.kind if document else "position"
    )
    if state is None or document is None:
        return None
    edition = read_edition(document, state, codec, complaints) if document.kind == "edition" else None
    state = colours_as_shown(state)
    stated = frozenset((*rules, "table") if document.table else rules)
    return Scenario(
        codec.game, state, document.kind, document.name, document.notes, steps, lesson, edition, stated
    )


def check_format(given: object, complaints: Complaints) -> None:
    try:
        version = to_whole(given)
    except ValueError:
        return  # It is left out, or the document's model will say what is wrong.
    if version > FORMAT:
        cause = tr(
            "This file is in format {version}, newer than the format {ours} that this Searoom reads. "
            "Update Searoom to open it.",
            version=version,
            ours=FORMAT,
        )
        complaints.add(cause, "format")
    elif version < 1:
        complaints.add(
            tr("There is no format {version}. Write 'format: {ours}'.", version=version, ours=FORMAT),
            "format",
        )


def _codec(given: object, complaints: Complaints) -> AnyCodec | None:
    game = fold(given) if isinstance(given, str) else ""
    if found := find(lambda known: game in (fold(known.key), fold(known.title), *known.aliases)):
        return codec_for(found.key)
    cause = (
        tr("The key 'game' is missing.")
        if is_blank("game", given)
        else tr("{name} is not a known game.", name=quoted(given))
    )
    complaints.add(f"{cause} {suggestion(game, games())}", "game")
    return None


def _within_limits(root: Group, complaints: Complaints) -> bool:
    terrain = _inside(root, "terrain")
    counts: list[tuple[str, int, tuple[str | int, ...]]] = [
        ("ships", sum(len(_inside(fleet, "ships")) for fleet in _inside(root, "fleets")), ("fleets",)),
        ("terrain", len(terrain), ("terrain",)),
        ("steps", len(_inside(root, "steps")), ("steps",)),
    ]
    for i, piece in enumerate(terrain[: limits.MOST_LANDS]):
        counts.append(("outline", len(_inside(piece, "outline")), ("terrain", i, "outline")))
    over = [(key, path) for key, count, path in counts if count > limits.LONGEST[key][0]]
    for key, path in over:
        complaints.add(limits.too_many(key), *path)
    return not over


def _ship_ids(root: Group, complaints: Complaints) -> dict[str, None]:
    """The ids given, in order, complaining of any that is given twice."""
    seen: dict[str, None] = {}
    for i, fleet in enumerate(_inside(root, "fleets")):
        for j, ship in enumerate(_inside(fleet, "ships")):
            if isinstance(ship, Group) and isinstance(given := ship.find("id"), str):
                if given.strip() in seen:
                    complaints.add(
                        tr("Two ships have the id {id}.", id=quoted(given)), "fleets", i, "ships", j, "id"
                    )
                seen[given.strip()] = None
    return seen


def _inside(group: object, key: str) -> list[object]:
    return _items(group.find(key)) if isinstance(group, Group) else []


def _items(given: object) -> list[object]:
    return given if isinstance(given, list) else []
