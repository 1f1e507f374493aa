"""The pieces of Voila's script that we join are those that a page needs, whichever release it is."""

import re

from tests.browser.boards import BoardUser

_FETCHED = "performance.getEntriesByType('resource').map(entry => entry.name)"


def test_a_page_with_a_painted_board_fetches_no_piece_by_itself(visit):
    tab = visit("index.ipynb")
    assert BoardUser(tab).is_painted()
    scripts = [address for address in tab.page.evaluate(_FETCHED) if ".js" in address]
    pieces = [address for address in scripts if re.search(r"/\d+\.[^/]*js", address)]
    assert scripts and not pieces, "Add these numbers to server/front_end.py"
