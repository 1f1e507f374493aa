"""A step's caption is kept wherever its record goes."""

from dataclasses import replace

import pytest

from searoom.files.links import pack, unpack
from searoom.files.reading import Unreadable, load, loads
from searoom.files.writing import dumps
from searoom.lessons.syllabus import syllabuses
from searoom.play.match import Match

WORDS = 'Red said: "no, {never}" #1\n<b>and</b> so, à l’abordage !'


def captioned(game, words):
    match = Match(load(syllabuses()[game].first_game), 1)
    for _ in range(3):
        match.apply(match.options[0])
    first, second, third = (record := match.record()).steps
    return replace(record, steps=(first, second._replace(caption=words), third))


@pytest.mark.parametrize("game", ["amiraux", "galleys"])
def test_a_caption_survives_a_file_a_link_and_playing_on(game):
    match = Match(unpack(pack(loads(dumps(captioned(game, WORDS))))))
    match.apply(match.options[0])
    assert [step.caption for step in match.record().steps] == ["", WORDS, "", ""]


def test_a_caption_past_its_limit_is_refused():
    with pytest.raises(Unreadable, match=r"at most 2.?000 characters"):
        loads(dumps(captioned("amiraux", "x" * 2001)))
