"""A7.5 to A7.7 in icepool, sharing no code with the engine."""

from icepool import Die, d6


def one_roll(a, b, powers=(None, None), cap="before"):
    def total(structure, power):
        return (4 if power == "blunderbusses" else 2) @ d6 + structure * (2 if power == "potion" else 1)

    def left(margin):
        winner, loser = (a, b) if margin > 0 else (b, a)
        remains = max(loser - abs(margin), 0)
        won = max(winner - min(abs(margin) // 2, loser if cap == "before" else remains), 0)
        return (won, remains) if margin > 0 else (remains, won)

    return (total(a, powers[0]) - total(b, powers[1])).map(left)


def to_the_end(a, b, powers=(None, None), cap="before"):
    def again(a, b, first):
        if not (a and b):
            return a, b, False
        return one_roll(a, b, powers if first else (None, None), cap).map(lambda a, b: (a, b, False))

    return Die([(a, b, True)]).map(again, repeat="inf").marginals[:2]
