"""Players who do only what "At the table" says get the engine's result.

Each procedure here applies a rule only if the guide's step has the words for it.
"""

from functools import cache
from random import Random

import pytest

from searoom.book.guide import read_guide
from searoom.book.notebooks import read_page
from searoom.book.prose import plain
from searoom.core.dice import Listed
from searoom.games.amiraux.orders import Fight, Fire, Move
from searoom.games.galleys import orders as oars
from searoom.games.galleys.boarding import fight
from searoom.games.galleys.state import Boarding
from tests.amiraux.positions import after, caravel, frigate, position, refused, rock
from tests.galleys.tables import ship, step, table

CASES = 300


@cache
def steps(game):
    return {each.anchor: plain(each.html) for each in read_guide(read_page(game)).steps}


def told(game, anchor, words):
    return words in steps(game)[anchor]


def seeded():
    return map(Random, range(CASES))


def dice(random, count):
    return [random.randint(1, 6) for _ in range(count)]


def test_amiraux_boarding_with_its_trophies_and_treasure():
    for random in seeded():
        left = [random.choice((1, 2, 3, random.randint(1, 20))) for _ in "rb"]
        ships = (
            frigate("r", 22.5, 24, structure=left[0], treasure=1),
            frigate("b", 24, 24, structure=left[1], treasure=1),
        )
        faces = dice(random, 4)
        end = after(position(*ships, locked=(("r", "b"),)), (Fight("r", "b"), *faces))
        totals = [left[0] + sum(faces[:2]), left[1] + sum(faces[2:])]
        loser, difference = totals.index(min(totals)), max(totals) - min(totals)
        cost = difference // 2
        if told("amiraux", "fight", "never more than the structure that the loser had before the roll"):
            cost = min(cost, left[loser])
        left[loser], left[1 - loser] = max(0, left[loser] - difference), max(0, left[1 - loser] - cost)
        assert [each.structure for each in end.ships] == left
        assert told("amiraux", "sinking", "6 for a frigate") and told(
            "amiraux", "sinking", "unless that ship sank"
        )
        assert [fleet.trophies for fleet in end.fleets] == [6 * (not each) for each in left[::-1]]
        assert [each.treasure for each in end.afloat()] == [1 + (0 in left)] * sum(map(bool, left))


def test_amiraux_a_ram_its_push_and_whether_the_target_then_fires():
    sunk = 0
    for random in seeded():
        run, left, behind = random.randint(1, 9), random.randint(1, 4), random.choice((0.5, 3))
        # The target lies across the rammer's bow, with its port guns on the rammer.
        ships = caravel("r", 24, 21.75 - run), frigate("b", 24, 24, 270, structure=left)
        end = after(position(*ships, terrain=(rock(20, 24.75 + behind, 28, 30),)), Move("r", 10))
        left -= 2 if run > 5 and told("amiraux", "contact", "2 if you had sailed more than half") else 1
        left -= behind < 1 and told("amiraux", "crash", "it takes 1 more damage")
        assert [each.structure for each in end.ships] == [10, max(0, left)]
        fires = left > 0 or not told("amiraux", "crash", "sinks at once. It does not fire")
        assert fires == (refused(end, Fire("b", "port", "r")) == [])
        sunk += left <= 0
    assert 0 < sunk < CASES


def test_amiraux_gunfire():
    for random in seeded():
        apart, faces = random.choice((3, 8, 8.5, 16)), dice(random, 3)
        start = position(frigate("r", 10, 24), frigate("b", 11.5 + apart, 24))
        assert told("amiraux", "shoot", "Up to 8″ away, a die hits on 3 or more. Farther away, it needs 5")
        six = 2 if told("amiraux", "shoot", "a 6 takes 2") else 1
        damage = sum(six if face == 6 else face >= (3 if apart <= 8 else 5) for face in faces)
        assert after(start, (Fire("r", "starboard", "b"), *faces)).ship("b").structure == 20 - damage


def triremis(random, id, *place):
    keys = {"damage": random.choice((0, 0, 1, 2)), "disordered": random.random() < 0.4}
    return ship(id, *place, marines=1, flagship=random.random() < 0.3, **keys)


def rolled(random, count, disordered):
    count -= disordered and told("galleys", "rally", "rolls one die fewer")
    faces = dice(random, max(count, told("galleys", "rally", "always at least one")))
    return faces, faces.count(6) + faces.count(5) // 2


def hit(random, target, hits, disordered):
    """The die that it rolls, whether it fails, and the strength that it has left."""
    if not hits and told("galleys", "test", "With no hits, it does not roll"):
        return [], False, target.vbu
    die, number = random.randint(1, 6), max(1, target.vbu - hits - disordered + target.flagship)
    fails = die > number or (die == 6 and told("galleys", "test", "Higher, or a 6"))
    loss = max(1, die - number) if fails else disordered and told("galleys", "test", "already, it loses 1")
    return [die], fails, max(0, target.vbu - loss)


@pytest.mark.parametrize("flank", [False, True])
def test_galleys_a_ram(flank):
    for random in seeded():
        run, rammer = random.choice((0.5, 1, 3)), triremis(random, "r", 40, 20)
        target = triremis(random, "b", *((40, 26 + run, 90) if flank else (40, 28 + run)))
        short = run < 1 and told("galleys", "ram", "rowed at least 1 cm")
        bonus = 0 if rammer.damage or short else 4 if flank else 2
        faces, hits = rolled(random, rammer.vbu + bonus, rammer.disordered)
        disordered = target.disordered or (flank and told("galleys", "side", "disordered before you roll"))
        die, fails, left = hit(random, target, hits, disordered)
        left *= not (flank and fails and told("galleys", "side", "it sinks at once"))
        end = step(table(rammer, target), oars.Move("r", 4), *faces, *die).ship("b")
        assert end.vbu == left and (not left or end.disordered == (disordered or bool(hits)))


def test_galleys_a_round_of_boarding():
    both = 0
    for random in seeded():
        ships = triremis(random, "r", 40, 20), triremis(random, "b", 40, 28)
        (ours, dealt), (theirs, taken) = (rolled(random, each.vbu + 1, each.disordered) for each in ships)
        tests = [
            hit(random, each, hits, each.disordered) for each, hits in zip(ships, (taken, dealt), strict=True)
        ]
        left = [each[2] for each in tests]
        both += left == [0, 0]
        if left == [0, 0] and told("galleys", "board", "the one that boarded wins, and keeps the strength"):
            left[0] = ships[0].vbu
        start = table(*ships, locks=(("r", "b"),), boardings=(Boarding("r", "b"),))
        listed = Listed([*ours, *theirs, *tests[0][0], *tests[1][0]])
        assert [each.vbu for each in fight(start, "r", "b", listed).state.ships] == left
        listed.finish()
    assert both
