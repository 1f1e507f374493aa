"""Small clean files, and ways to look at what the reader makes of them."""

import pytest

from searoom.files.reading import Unreadable, loads

AMIRAUX = """\
format: 1
game: amiraux
kind: position
name: Île au Crâne
house_rules: {arc: 22.5, speed: {caravel: 12}}
terrain:
  - {kind: island, name: Rock, outline: [[2, 2], [7, 2], [7, 6]]}
fleets:
  - name: Red
    ships:
      - {id: r, type: caravel, at: [22.5, 10], heading: 30}
  - name: Blue
    ships:
      - id: b
        type: frigate
        at: [40, 40]
        heading: 330
steps:
  - {move: r, distance: 7.5, turn: {middle: -30}}
"""

GALLEYS = """\
format: 1
game: galleys
kind: position
house_rules: {must_move: false, base: [3, 6]}
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, marines: 2, flagship: true, at: [40, 20], heading: 0}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [10, 70], heading: 180}
steps:
  - {wheel: r, angle: 45}
"""


def changed(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def problems(content):
    """Each problem as its line and cause."""
    with pytest.raises(Unreadable) as refusal:
        loads(content, "sample.yaml")
    assert {problem.file for problem in refusal.value.problems} == {"sample.yaml"}
    return [(problem.line, problem.cause) for problem in refusal.value.problems]
