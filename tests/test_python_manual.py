"""The examples in docs/python.md and docs/chapters.md run, and the first names the whole public interface."""

import doctest
import re
from pathlib import Path

import pytest

import searoom
import searoom.widgets

ROOT = Path(__file__).parents[1]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def test_the_sessions_give_what_they_show():
    failed, tried = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert tried > 10 and not failed


@pytest.mark.parametrize("page", ["docs/python.md", "docs/chapters.md"])
def test_the_notebook_cells_run(page):
    names = {}
    for cell in re.findall(r"```python\n(.*?)```", text_of(page), re.DOTALL):
        exec(cell, names)
    assert names["Figure"] is searoom.widgets.Figure


def test_every_public_name_exists_and_is_in_the_manual():
    quoted = set(re.findall(r"`(\w+)[`(]", text_of("docs/python.md")))
    for module in (searoom, searoom.widgets):
        assert all(callable(getattr(module, name)) for name in module.__all__)
        assert set(module.__all__) <= quoted


def test_every_link_between_pages_leads_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", re.sub(r"`.*?`", "", text_of(page))):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
