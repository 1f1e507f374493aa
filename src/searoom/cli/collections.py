"""`searoom check`, given a collection."""

import sys

from searoom.cli.terminal import show, show_json
from searoom.core.language import tr
from searoom.files.collection_reading import read_collection
from searoom.files.reading import WholeCollection
from searoom.lessons.script import lesson_problems
from searoom.play import resolve as referee


def check_collection(found: WholeCollection, as_json: bool) -> None:
    collection, damaged = read_collection(found.content, found.problems[0].file)
    problems = [{"rule": "", "text": words} for words in damaged]
    for item in collection.items:
        breaches = referee.check(item.scenario) or (
            lesson_problems(item.scenario) if item.scenario.lesson else []
        )
        problems += [
            {"rule": each.rule or "", "text": tr("{name}: {facts}", name=item.title, facts=each.text)}
            for each in breaches
        ]
    if as_json:
        items = [{"name": item.name, "game": item.game, "role": item.role} for item in collection.items]
        show_json({"problems": problems, "items": items})
    else:
        lines = [f"{problem['text']} {problem['rule']}".strip() for problem in problems]
        show(*(lines or [tr("Every item of “{name}” is sound.", name=collection.name)]))
    if problems:
        sys.exit(1)
