"""The odds of an Amiraux boarding fought to the end, beside icepool's for the same fight."""

from fractions import Fraction
from time import process_time

from searoom.amiraux.boarding import Crew
from searoom.amiraux.odds import fight_odds
from tests.amiraux.oracle import to_the_end


def timed(work, *arguments):
    start = process_time()
    return work(*arguments), process_time() - start


def main():
    for a, b in ((10, 10), (15, 14)):
        ours, quick = timed(fight_odds, Crew(a), Crew(b))
        theirs, slow = timed(to_the_end, a, b)
        assert ours == {left: Fraction(ways, theirs.denominator()) for left, ways in theirs.items() if ways}
        print(
            f"{a} against {b}: {quick * 1000:.1f} ms, and icepool {slow * 1000:.0f} ms, with equal odds: "
            f"{slow / quick:.0f} times as fast (goal 10)."
        )


if __name__ == "__main__":
    main()
