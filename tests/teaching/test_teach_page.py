"""The organiser's form: its link, its poster and its print pack."""

import re
from html import unescape
from io import BytesIO

from pypdf import PdfReader

from searoom.games.amiraux.tournament import seating, stored
from searoom.lessons.invitation import read_invitation
from searoom.widgets.teach.page import Teach
from tests.teaching.test_desk_codes import ENTERED, KEY
from tests.tournament.test_desk import REGATTA
from tests.widgets.reader import Reader

SITE = "https://club.example/searoom/index.html"


def filled(kept=None):
    teach = Reader(Teach(), stored=kept)
    for label, text in (("Name of", "Coupe <d'été> "), ("When", "Saturday, 10:00"), ("Where", "Hall #2")):
        teach.fill(label, text)
    return teach


def link_of(teach):
    return unescape(re.search(r'class="link-box"><input type="text" value="([^"]*)"', teach.html)[1])


def printed(teach, label):
    teach.press(label)
    return PdfReader(BytesIO(teach.downloads.popitem()[1])).pages


def links_on(page):
    return [note.get_object()["/A"]["/URI"] for note in page.get("/Annots", ())]


def test_the_link_and_the_posters_code_carry_the_event_its_edition_and_its_course():
    teach = filled(REGATTA)
    teach.fill("Address of", SITE)
    link = link_of(Reader(Teach(), stored=teach.stored))
    page, _, fragment = link.partition("#")
    invitation = read_invitation(fragment)
    assert page == "https://club.example/searoom/check.html"
    assert invitation[:5] == ("amiraux", "amiraux", "Coupe <d'été>", "Saturday, 10:00", "Hall #2")
    assert invitation.edition.state.rules.turns == 5
    (poster,) = printed(teach, "Poster")
    assert all(words in poster.extract_text() for words in (*invitation[2:5], "Spring Regatta"))
    assert links_on(poster) == [link]
    teach.fill("The course", "galleys")
    assert read_invitation(link_of(teach).partition("#")[2])[::5] == ("galleys", None)


def test_the_pack_has_the_poster_the_draw_and_pieces_for_every_fleet():
    drawn = seating.draw(ENTERED, "salt")
    teach = filled({KEY: stored.dumps(drawn)})
    teach.fill("Address of", SITE)
    poster, draw, *kit = printed(teach, "Print pack")
    assert links_on(poster) == [link_of(teach)]
    assert re.findall(r"\d\. (\w+)", draw.extract_text()) == list(drawn.tables[0].teams)
    text = " ".join(page.extract_text() for page in kit)
    assert all(words in text for words in ("Red", "Blue", "Green", "Purple", "Our open questions"))


def test_no_address_of_this_computer_is_ever_printed():
    teach = filled()
    teach.fill("The course", "galleys")
    for site in ("", "club.example", "http://localhost:8866/"):
        teach.fill("Address of", site)
        assert "This link will not open" in teach.text and not teach.controls("print_poster")
    assert not [link for page in printed(teach, "Print pack") for link in links_on(page)]
