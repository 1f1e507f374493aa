"""How often search finds the clause that decides a question: python -m benchmarks.search [QUESTIONS.yaml]

The file has a heading for each book that a reader may have open (amiraux, galleys, scenarios or anywhere),
and under it each question with the clauses that would settle it:

    amiraux:
      can I stay still: [A4.1]

With no file, each of the index's own questions is asked of an index that was made without it.
"""

import sys
from pathlib import Path

import yaml

from searoom.book.notebooks import rulebooks
from searoom.book.pages import APP, SCRIPTS
from searoom.book.search import search_index
from tests.browser.harness import chromium

_FOLDS = 8
_ASK = """(asked, index = searoomIndex) => {
    const finder = new SearoomFinder(index);
    return asked.map(([book, query, right]) =>
        [book, query, right, finder.find(query, book).entries.map((entry) => entry.number || entry.title)]);
}"""
_HOLD_OUT = """(folds) => Array.from({ length: folds }, (_, fold) => {
    const asked = [];
    const entries = searoomIndex.entries.map((entry, i) => ({
        ...entry,
        questions: entry.questions?.filter((query, j) =>
            (i + j) % folds !== fold || !asked.push([entry.game, query, [entry.number]])),
    }));
    return (ASK)(asked, { ...searoomIndex, entries });
}).flat()"""


def main(files: list[str]) -> None:
    asked = [
        (book, str(query), [right] if isinstance(right, str) else right)
        for file in files
        for book, queries in yaml.safe_load(Path(file).read_bytes()).items()
        for query, right in queries.items()
    ]
    with chromium() as browser:
        page = browser.new_page()
        page.add_script_tag(content=search_index(rulebooks(), APP))
        page.add_script_tag(path=SCRIPTS / "ranking.js")
        results = (
            page.evaluate(_ASK, asked) if files else page.evaluate(_HOLD_OUT.replace("ASK", _ASK), _FOLDS)
        )
    for book, query, right, found in results:
        if not set(right) & set(found[:3]):
            print(f"{book}: {query}  wanted {' or '.join(right)}, found {', '.join(found[:3]) or 'nothing'}")
    for name, places in (("first", 1), ("in the first three", 3)):
        good = sum(bool(set(right) & set(found[:places])) for _, _, right, found in results)
        print(f"The deciding clause is {name} for {good} of {len(results)} ({good / len(results):.0%}).")


if __name__ == "__main__":
    main(sys.argv[1:])
