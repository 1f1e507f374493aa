"""A translated book beside its English: they have one structure, and each part has been looked at."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

import yaml

from searoom.book.contents import Page
from searoom.book.marks import SWITCH, marks
from searoom.book.notebooks import RULEBOOK, notebook_paths, read_page
from searoom.core.language import ENGLISH, speaking

_LINK = re.compile(r"\]\(([^)\s]+)\)|href=\"([^\"]+)\"")
_CITED = re.compile(r"\b[A-Z]\d+\.\d+\b")
_TAG = re.compile(r'<(details|summary|span data-lights="[^"]*")')
# A translation's setup cell has its own comment, and sets the language for JupyterLab.
_OWN_LINE = re.compile(r"^(#.*|import os|os\.environ\[.SEAROOM_LANG.*)$", re.MULTILINE)
# What a step has beside its words.
_FIXED = ("picture", "fleets")


def english_files() -> list[Path]:
    with speaking(ENGLISH):
        return sorted([*notebook_paths().values(), *RULEBOOK.glob("*.yaml")])


def parts(path: Path) -> dict[str, str]:
    """The text of each cell, of each clause's answer or of each step, by its id."""
    if path.suffix == ".ipynb":
        return {cell["id"]: "".join(cell["source"]) for cell in json.loads(path.read_bytes())["cells"]}
    written = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    if "steps" not in written:
        return {clause: entry["answer"] for clause, entry in written.items()}
    return {
        f"{step['id']} {[step.get(key) for key in _FIXED]}": "{stage}\n{title}\n{text}".format(**step)
        for step in written["steps"]
    }


def _skeleton(text: str) -> Counter[str]:
    """What a translation keeps, though it may reorder it."""
    found = [f"the number {mark.key} = {mark.value} {mark.unit}" for mark in marks(text)]
    found += [f"the switch {key}={value}{hidden}" for key, value, hidden, _ in SWITCH.findall(text)]
    found += [f"a link to {one or other}" for one, other in _LINK.findall(text)]
    found += [f"<{tag}>" for tag in _TAG.findall(text)]
    found += [f"a mention of {clause}" for clause in set(_CITED.findall(text))]
    return Counter(found)


def _outline(page: Page) -> list[str]:
    return [
        *(f"chapter #{chapter.anchor}" for chapter in page.chapters),
        *(f"clause {clause.number}, {clause.badge}" for clause in page.clauses),
        *(f"figure #{figure.anchor} in cell {figure.cell}" for figure in page.figures),
        *(f"term #{term.anchor}" for chapter in page.chapters for term in chapter.terms),
    ]


def _code(path: Path) -> list[object]:
    cells = json.loads(path.read_bytes())["cells"]
    return [
        (
            cell["metadata"].get("tags"),
            cell["cell_type"] == "code" and _OWN_LINE.sub("", "".join(cell["source"])).split(),
        )
        for cell in cells
    ]


def _unlike(place: str, english: Counter[str], other: Counter[str]) -> Iterator[str]:
    yield from (f"{place} lacks {what}" for what in english - other)
    yield from (f"{place} adds {what}" for what in other - english)


def differences(code: str, english: Path) -> Iterator[str]:
    path, name = RULEBOOK / code / english.name, f"{code}/{english.name}"
    if not path.exists():
        yield f"{name} is missing"
        return
    ours, theirs = parts(english), parts(path)
    yield from _unlike(name, Counter(ours.keys()), Counter(theirs.keys()))
    for id in (id for id in ours if id in theirs):
        yield from _unlike(f"{name} {id}", _skeleton(ours[id]), _skeleton(theirs[id]))
    if english.suffix == ".ipynb":
        if _code(english) != _code(path):
            yield f"{name} has other code or tags"
        outlines = []
        for language in (ENGLISH, code):
            with speaking(language):
                outlines.append(Counter(_outline(read_page(english.stem))))
        yield from _unlike(name, *outlines)


def _digests() -> dict[str, str]:
    return {
        f"{path.name} {id.split()[0]}": sha256(" ".join(text.split()).encode()).hexdigest()[:8]
        for path in english_files()
        for id, text in parts(path).items()
    }


def _record(code: str) -> Path:
    return Path(__file__).with_name(f"looked.{code}.json")


def unseen(code: str) -> list[str]:
    """The parts whose English has changed since their translation was last looked at."""
    seen = json.loads(_record(code).read_bytes()) if _record(code).exists() else {}
    return [part for part, digest in _digests().items() if seen.get(part) != digest]


def record_look(code: str) -> None:
    _record(code).write_text(json.dumps(_digests(), indent=0) + "\n", encoding="utf-8")
