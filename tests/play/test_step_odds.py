"""The steps whose odds are counted, beside icepool and beside the same steps followed roll by roll."""

from dataclasses import replace
from fractions import Fraction

import pytest
from icepool import Die, d6
from icepool import map as follow

import searoom
from searoom.play.step_odds import followed, step_odds
from tests.galleys import oracle

BROADSIDES = """
game: amiraux
kind: position
fleets:
  - {name: Red, ships: [{id: rf, type: frigate, at: [24, 30]}, {id: rg, type: galleon, at: [24, 22]}]}
  - {name: Blue, ships: [{id: bf, type: frigate, at: [30, 30]}, {id: bg, type: galleon, at: [30, 22]}]}
  - {name: Green, ships: [{id: gf, type: frigate, at: [18, 30]}, {id: gg, type: galleon, at: [18, 22]}]}
steps: [{fire_all: Red}]
"""
KEGS = """
game: amiraux
kind: position
fleets:
  - {name: Red, ships: [{id: rf, type: frigate, at: [24, 30]}, {id: rg, type: galleon, at: [24, 24.5]}]}
  - {name: Blue, ships: [{id: b, type: caravel, at: [27, 30], structure: 2, power: keg}]}
  - {name: Green, ships: [{id: g, type: galleon, at: [27, 26], structure: 7, power: keg}]}
steps: [{fire_all: Red}]
"""
THREE_ON_ONE = """
game: galleys
kind: position
fleets:
  - name: A
    ships:
      - {id: r, type: TYPE, marines: 2, at: [40, 32]}
      - {id: r2, type: TYPE, marines: 2, at: [34, 40], heading: 90}
      - {id: r3, type: TYPE, marines: 2, at: [46, 40], heading: 270}
  - {name: B, ships: [{id: b, type: TYPE, marines: 2, at: [40, 40], heading: 180}]}
locked: [[r, b], [r2, b], [r3, b]]
boardings: [[r, b], [r2, b], [r3, b]]
steps: [{fight: [r, b]}]
"""


def test_a_fleets_fire_agrees_with_icepool():
    found, hit = searoom.odds(searoom.loads(BROADSIDES)), Die([0, 0, 1, 1, 1, 2])
    for ship, dice in {"bf": 3, "gf": 3, "bg": 2, "gg": 2}.items():
        assert found[ship].loss == oracle.chances(dice @ hit)
    assert found["rf"].loss == {0: 1}


def test_one_keg_can_set_off_another():
    position = searoom.loads(KEGS)
    step = position.game, position.state, position.steps[0].order
    assert step_odds(*step, free=True) == followed(*step, free=True)
    found = searoom.odds(position)
    assert found["b"].sunk == 1 - Fraction(1, 27) - Fraction(1, 6)  # All but three misses, or one point.
    assert 0 < found["g"].sunk < found["b"].sunk


@pytest.mark.parametrize(("type", "vbu"), [("triremis", 3), ("deceris", 7)])
def test_three_against_one_agrees_with_icepool(type, vbu):
    found, crew = searoom.odds(searoom.loads(THREE_ON_ONE.replace("TYPE", type))), oracle.hits(vbu + 2)
    lost = follow(lambda hits, die: vbu - oracle.tested(vbu, False, False, hits, die)[0], 3 @ crew, d6)
    assert found["b"].loss == oracle.chances(lost)
    assert found["b"].captured == found["b"].loss.get(vbu, 0)
    assert found["r2"].loss == {0: 1}


def test_a_roll_off_that_may_tie_for_ever_harms_nobody():
    match = searoom.Match(searoom.load("galleys/open-sea"), seed=1)
    match.apply(match.options[0])
    record = match.record()
    found = searoom.odds(replace(record, steps=(record.steps[0]._replace(dice=None),)))
    assert all(result.loss == {0: 1} for result in found.values())
