"""No English goes round the catalogue."""

import subprocess
import sys

import pytest

from tests.french import pseudo
from translations.extraction import ROOT


def test_a_stray_word_or_figure_is_noticed():
    html = '<p class="aside" aria-label="Close">Réd sàîls 7.5″ to <code>north</code> (A4.1)</p>'
    assert [word for word, _ in pseudo.strays(html)] == ["7.5", "″", "to", "Close"]


@pytest.mark.slow
@pytest.mark.parametrize("part", pseudo.PARTS)
def test_a_made_up_language_meets_no_english(part):
    command = [sys.executable, "-m", pseudo.__name__, part]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert (run.stdout, run.returncode) == ("", 0), run.stderr
