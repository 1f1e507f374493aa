"""Reading a notebook as a page of the book, and setting it as HTML."""

import json
import re
from collections import Counter

import pytest
from bs4 import BeautifulSoup

from searoom.book.companions import companions
from searoom.book.notebooks import RULEBOOK, page_names, read_page
from searoom.book.pages import APP
from searoom.core.language import speaking
from searoom.widgets.amiraux.tournament.model import PUBLIC, TABS
from tests.publish.sample_book import code, text, write_notebook

CLAUSES = """\
**G4.1** *printed* **Rate.** She rows 5U, or <data value="rate">8</data> with VBU. See G4.2, A5.5 and G4.

| Ship | M |
|---|---|
| Triremis | 8 |

A remark on A4 paper, with [a link to G4.2](build.ipynb) and `G4.1 <b>` as code.

<details><summary>Fine points</summary>

**G4.2** *supplied* **Wheels.** Two things:

- one
- two

</details>
"""


@pytest.fixture
def folder(tmp_path):
    write_notebook(
        tmp_path,
        "galleys",
        code("from searoom.widgets import Wheel", "setup"),
        text("# Galleys\n\n## G4 Moving\n\nA lead."),
        code('Wheel("galleys/figures/wheel")'),
        text(CLAUSES, search={"G4.2": ["pivot"]}),
        text("## G5 Dice\n\n**G5.1** *base* **Hits.** Sixes."),
        code('HouseRules("galleys")', "wide"),
        text(
            '## Glossary\n\n- **VBU** (also: strength, force): her "strength". G4.1\n- **U**: a centimetre.'
        ),
        title="Oars & rams",
    )
    return tmp_path


def soup_of(html):
    return BeautifulSoup(html, "html.parser")


def test_a_notebook_is_read_as_chapters_clauses_figures_and_terms(folder):
    page = read_page("galleys", folder)
    assert [(c.anchor, c.title) for c in page.chapters[1:]] == [
        ("G4", "Moving"),
        ("G5", "Dice"),
        ("glossary", "Glossary"),
    ]
    assert [(c.number, c.badge, c.title, c.search_words) for c in page.clauses] == [
        ("G4.1", "printed", "Rate.", ()),
        ("G4.2", "supplied", "Wheels.", ("pivot",)),
        ("G5.1", "base", "Hits.", ()),
    ]
    assert [(f.cell, f.anchor, f.position, f.wide) for f in page.figures] == [
        (2, "fig-wheel", "galleys/figures/wheel", False),
        (5, "fig-houserules", "", True),
    ]
    assert [clause.figure for clause in page.clauses] == [page.figures[0], page.figures[0], None]
    assert [(term.name, term.also) for term in page.terms] == [("VBU", ("strength", "force")), ("U", ())]


def test_a_clause_keeps_its_table_or_list_and_stands_beside_its_figure(folder):
    soup = soup_of(APP.notebook(read_page("galleys", folder)))
    first, second = soup.find(id="G4.1"), soup.find(id="G4.2")
    assert first.table and "remark" not in first.text
    assert first.data["value"] == "rate"
    assert first.find_parent("details", class_="sr-fold") and not soup.find(id="fig-wheel").find_parent(
        "details"
    )
    assert len(second.select("li")) == 2 and second.parent.name == "details"
    assert first.find_parent(class_="sr-beside") is soup.find(id="fig-wheel").parent
    assert soup.title.text == "Oars & rams · Searoom"


def test_mentions_are_linked_and_terms_explained_except_in_links_and_code(folder):
    soup = soup_of(APP.notebook(read_page("galleys", folder)))
    chapter = soup.find(id="G4")
    assert [link["href"] for link in chapter.select(".sr-mention")] == ["#G4.2", "amiraux.ipynb#A5.5", "#G4"]
    assert {term.text: term["title"] for term in chapter.select(".sr-term")} == {
        "U": "U: a centimetre.",
        "VBU": "VBU: her “strength”. G4.1",
    }
    assert chapter.code.text == "G4.1 <b>"


def test_the_readings_page_has_what_is_ours_and_nothing_else():
    for book in map(read_page, ("amiraux", "galleys")):
        source = (RULEBOOK / f"{book.name}.ipynb").read_text(encoding="utf-8")
        ours = re.findall(r"\*\*([AG][\d.]+)\*\* \*(?:reading|supplied)\*", source)
        soup = soup_of(companions(APP, RULEBOOK)[f"{book.name}-readings.html"]())
        assert ours and [clause["id"] for clause in soup.select(".clause")] == ours
        assert [a["href"] for a in soup.select(".sr-rewrite a")] == [f"edition.ipynb#{n}" for n in ours]


def test_no_page_of_the_app_has_an_anchor_twice_or_a_link_to_nowhere():
    pages = {f"{name}.ipynb": APP.notebook(read_page(name)) for name in page_names()}
    pages |= {name: make() for name, make in companions(APP, RULEBOOK).items() if name.endswith(".html")}
    soups = {name: soup_of(html) for name, html in pages.items()}
    anchors = {name: Counter(tag["id"] for tag in soup.select("[id]")) for name, soup in soups.items()}
    # A panel or a script reads these fragments.
    anchors["tournament.ipynb"] |= Counter([*TABS, PUBLIC])
    for guide in (name for name in anchors if name.endswith("-table.html")):
        anchors[guide] |= Counter(["big"])
    for name, soup in soups.items():
        assert max(anchors[name].values()) == 1, (name, anchors[name].most_common(1))
        for link in soup.select("a:not([href^=http], .sr-masthead a)"):
            page, _, anchor = link["href"].partition("#")
            if anchor and "=" not in anchor and page != "edition.ipynb":
                assert anchor in anchors[page or name], (name, link)


def test_a_translation_keeps_its_anchors_and_each_language_finds_the_others_terms(folder):
    (folder / "fr").mkdir()
    write_notebook(
        folder / "fr",
        "galleys",
        text("## G5 Les dés\n\n**G5.1** *base* **Les touches.** Les six."),
        text("## Lexique <!-- #glossary -->\n\n- **Touche** (aussi : coup) : un six. G5.1 <!-- #hit -->"),
    )

    def abroad(folder):
        index = json.loads(companions(APP, folder)["search-index.js"]().partition(" = ")[2].rstrip(";\n"))
        return next(entry["abroad"] for entry in index["entries"] if entry.get("number") == "G5.1")

    assert abroad(folder) == "Les touches. Touche coup"
    with speaking("fr"):
        page = read_page("galleys", folder / "fr")
        assert abroad(folder / "fr") == "Hits."
    assert [(c.anchor, c.title) for c in page.chapters[1:]] == [("G5", "Les dés"), ("glossary", "Lexique")]
    assert [(term.anchor, term.also) for term in page.terms] == [("term-hit", ("coup",))]


def test_no_script_looks_behind_which_older_iphones_cannot():
    files = companions(APP, RULEBOOK)
    assert not re.search(r"\(\?<[=!]", files["searoom.js"]() + files["search-index.js"]())
