from itertools import islice

import pytest

from searoom.book.notebooks import page_names
from tests.widgets.monkey import cells, moves
from tests.widgets.reader import Reader

# Half of the presses on the Teach page make its print pack.
PAGES = [pytest.param(page, marks=[pytest.mark.slow] * (page == "teach")) for page in page_names()]


@pytest.mark.parametrize("page", PAGES)
def test_nothing_that_a_reader_can_do_is_a_fault(page):
    widgets = cells(page)
    for line, make in widgets.items():
        reader = Reader(make())
        seen = {reader.html}
        for message in islice(moves(reader, line), 30 if len(widgets) > 1 else 150):
            reader.send(**message)
            seen.add(reader.html)
        assert len(seen) > 2, f"{line} never answered"
