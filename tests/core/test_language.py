import gettext

import pytest
from markupsafe import Markup

from searoom.core import language
from searoom.core.language import listed, noun, number, speaking, tr, trn
from searoom.core.measures import length, measuring_in, typed

WORDS = {
    "the caravel": "la caravelle [f]",
    "the galleon": "le galion",
    "{ship} is sunk by the guns of {other}.": "{ship} est {ship:coulé|coulée} par les canons {other:de}.",
    "contractions": "de le =du \nde (?=[AEIOUaeiou])=d’",
    "decimal mark": ",",
}


class Sample(gettext.NullTranslations):
    def gettext(self, text):
        return WORDS.get(text, text)

    def pgettext(self, context, text):
        return WORDS.get(context, text)


@pytest.fixture
def sample(monkeypatch):
    monkeypatch.setattr(language, "_catalogue", lambda code: Sample())
    with speaking("xx"):
        yield


def test_a_translation_agrees_contracts_and_elides(sample):
    sunk, caravel, galleon = (
        "{ship} is sunk by the guns of {other}.",
        noun("the caravel"),
        noun("the galleon"),
    )
    assert tr(sunk, ship=caravel, other=galleon) == "La caravelle est coulée par les canons du galion."
    assert tr(sunk, ship=galleon, other=caravel) == "Le galion est coulé par les canons de la caravelle."
    assert tr(sunk, ship="iris", other="Argo") == "iris est coulé par les canons d’Argo."
    assert number(7.5) == "7,5"


def test_a_users_text_stays_text():
    assert tr("{name} wins.", name="{name} <b>") == "{name} <b> wins."
    assert tr("{name} & {link}", name="<b>", link=Markup("<a></a>")) == Markup("&lt;b&gt; &amp; <a></a>")


def test_counts_and_lists():
    assert [trn("{count} die", "{count} dice", count) for count in (1, 2)] == ["1 die", "2 dice"]
    assert listed("abc") == "a, b and c" and listed("ab", either=True) == "a or b"


def test_lengths_round_as_a_tape_does_unless_the_digits_decide():
    assert length(6.4, "in") == "6.5″" and length(12.34, "cm") == "12.3 cm"
    assert length(8.04, "in", 8) == "8.04″" and length(8, "in", 8) == "8″"
    assert length(1.4, "in", exact=True) == "1.4″"
    with measuring_in("cm"):
        assert length(10, "in") == "25.4 cm" and typed(25.4, "in") == pytest.approx(10)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Hold {area}.", "Hold the channel."),
        ("Sink {ship}, of {fleet}.", "Sink the Revenge, of the Crown."),
        ("{fleet} wins. {ship} is sunk.", "The Crown wins. The Revenge is sunk."),
        ("Area: {area}, or “{area}”", "Area: The channel, or “The channel”"),
        ("Copy {board}", "Copy The Atoll"),
    ],
)
def test_a_names_article_is_small_within_a_sentence_but_a_titles_is_not(text, said):
    names = {"area": "The channel", "ship": noun("The Revenge"), "fleet": "The Crown", "board": "The Atoll"}
    assert tr(text, **names) == said


@pytest.mark.parametrize(
    ("name", "said"), [("La Grèce", "la Grèce"), ("L’Ordre", "l’Ordre"), ("Lesbos", "Lesbos")]
)
def test_a_french_article_is_small_within_a_sentence_too(name, said):
    with speaking("fr"):
        assert tr("On a préféré {fleet}.", fleet=name) == f"On a préféré {said}."
