"""How the French books are set."""

from searoom.book.prose import Typesetter


def test_an_elided_word_is_not_taken_for_a_term():
    html = Typesetter("galleys", {"S": "soldats", "éperon": "pointe"}).line(
        "S’il coule sur l’éperon, son S tombe."
    )
    assert html.startswith("S’il")
    assert html.count(">S</abbr>") == html.count(">éperon</abbr>") == 1
