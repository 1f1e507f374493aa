"""Worked examples, each with its right result in the comments at its head."""

import re
from pathlib import Path

import pytest
import yaml

from searoom.files.reading import load
from searoom.play.resolve import resolve

CASES = sorted((Path(__file__).parent / "cases").glob("*.yaml"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_case_gives_its_result(path):
    outcome = resolve(load(path))
    results = re.findall(r"^# Result: (.*)", path.read_text(), re.MULTILINE)
    assert results
    if results[0].startswith("refused"):
        assert [problem.rule for problem in outcome.problems] == [results[0].split()[-1]]
        return
    assert not outcome.problems
    for result in results:
        name, facts = result.split(": ")
        ship = outcome.state.ship(name)
        found = {"at": ship.pose.at, "heading": ship.pose.heading, "structure": ship.structure}
        for key, value in yaml.safe_load(re.sub(r"([a-z]+) ", r"\1: ", f"{{{facts}}}")).items():
            assert found[key] == pytest.approx(value, abs=0.005)
