"""The odds of boardings beside icepool's, and of the longest steps. Every run starts with empty caches."""

import sys
from fractions import Fraction
from functools import partial

from benchmarks.widgets import milliseconds
from searoom import loads, odds
from searoom.games.amiraux.boarding import Crew
from searoom.games.amiraux.odds import fight_odds
from searoom.games.galleys.odds import boarding_odds
from tests.amiraux import oracle as amiraux
from tests.galleys import oracle as galleys
from tests.play.test_step_odds import BROADSIDES, KEGS, THREE_ON_ONE

GRAPPLED = """
format: 1
game: galleys
kind: position
locked: [[r, b]]
fleets:
- {name: Red, ships: [{id: r, type: deceris, marines: 8, at: [40, 23], heading: 0}]}
- {name: Blue, ships: [{id: b, type: hexeris, marines: 6, at: [40, 31], heading: 180}]}
"""


def cold(work):
    for name, module in list(sys.modules.items()):
        if name.startswith(("searoom.", "tests.")):
            for value in vars(module).values():
                if hasattr(value, "cache_clear") and not isinstance(value, type):
                    value.cache_clear()
    return milliseconds(work)


def compare(title, ours, theirs):
    assert ours() == theirs()
    mine, baseline = (min(cold(work) for _ in range(3)) for work in (ours, theirs))
    print(
        f"{title}: {mine:.1f} ms; icepool {baseline:.0f} ms; {baseline / mine:.0f} times as fast, and equal."
    )


def main():
    state = loads(GRAPPLED).state

    def their_frigates():
        die = amiraux.to_the_end(20, 20)
        return {left: Fraction(ways, die.denominator()) for left, ways in die.items() if ways}

    def their_captures():
        ends = galleys.boarding((7, 8, False, False), (6, 6, False, False))
        return [sum(chance for left, chance in ends.items() if not left[side]) for side in (0, 1)]

    compare("Amiraux, two whole frigates", lambda: dict(fight_odds(Crew(20), Crew(20))), their_frigates)
    compare(
        "Galleys, a deceris and a hexeris with all their marines",
        lambda: [boarding_odds(state, "r", "b").captured(ship) for ship in "rb"],
        their_captures,
    )
    melee = loads(THREE_ON_ONE.replace("TYPE", "deceris").replace("marines: 2", "marines: 8"))
    for title, work in {
        "A fleet firing at four ships": partial(odds, loads(BROADSIDES)),
        "A fleet firing at two kegs": partial(odds, loads(KEGS)),
        "Three deceres against one, one round": partial(odds, melee),
        "Three deceres against one, to the end": partial(boarding_odds, melee.state, "r", "b"),
    }.items():
        print(f"{title}: {min(cold(work) for _ in range(3)):.1f} ms (goal 500).")


if __name__ == "__main__":
    main()
