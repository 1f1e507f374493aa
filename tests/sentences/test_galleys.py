"""Every galley sentence is true: in whole games, on crowded tables, and in positions made for the rare."""

from dataclasses import replace
from itertools import cycle, pairwise
from pathlib import Path
from random import Random

import pytest

from searoom.core.dice import Seeded
from searoom.core.geometry import Box, Pose
from searoom.core.table import Land, Table
from searoom.editions.adapt import adapt_board
from searoom.files.reading import load, loads
from searoom.games.galleys.events import GameEvent
from searoom.games.galleys.faults import GameFault
from searoom.games.galleys.game import GAME
from searoom.games.galleys.moves import plan
from searoom.games.galleys.orders import Deploy, DeployRest, Evade, Fight, Move, Rally, RollOff, Wheel
from searoom.games.galleys.ramming import evasion_faults
from searoom.games.galleys.state import Activation, Boarding, State
from searoom.lessons.script import play_through
from tests.galleys.boards import crowded
from tests.galleys.tables import island, ship, table
from tests.sentences.checker import Step
from tests.sentences.galleys import Galleys

CASES = Path(__file__).parent / "galley_cases"
SHIPPED = Path(__file__).parents[2] / "scenarios" / "galleys"
EDITIONS = {
    "book": None,
    "inches": "{units: in, house_rules: {wheel_and_advance: true, boarding_losses: hits}}",
    "small bases": "{units: cm, house_rules: {base: [3, 6], must_move: false, support_dice: half}}",
}
FAR = ship("b9", 70, 70)


def shipped(folder):
    return sorted(
        f"galleys/{path.relative_to(SHIPPED).with_suffix('')}" for path in SHIPPED.glob(f"{folder}*.yaml")
    )


@pytest.fixture(scope="module")
def checker():
    return Galleys()


@pytest.mark.slow
@pytest.mark.parametrize(("name", "edition"), list(zip(shipped(""), cycle(EDITIONS))))
def test_a_whole_game_on_each_board(checker, name, edition):
    keys = EDITIONS[edition]
    club = keys and loads(f"{{game: galleys, kind: edition, name: Club, {keys[1:]}")
    state = adapt_board(load(name), club).scenario.state
    checker.play(state, f"{name}/{edition}", skill="good", wild=0.1, menus=0.02)


@pytest.mark.parametrize("name", ["deploy-prompt", "vd-sunk-wrong"])
def test_a_start_area_is_named_and_objectives_are_not_ships(checker, name):
    checker.play(load(CASES / f"{name}.yaml").state, 1, menus=0)


@pytest.mark.parametrize("name", ["friends-held", "units-too-far", "units-wheel"])
def test_friends_come_free_and_limits_keep_their_side(checker, name):
    checker.position(load(CASES / f"{name}.yaml"))


@pytest.mark.parametrize("name", ["hint-closes", "hint-rams"])
def test_a_hint_is_true_of_its_own_order(checker, name):
    state = load(CASES / f"{name}.yaml").state
    advice = GAME.advise(state, "good", Random(1))
    checker.reason(advice, checker.take(state, advice.order, Seeded(1), free=False))


@pytest.mark.parametrize("name", shipped("lessons/"))
def test_what_a_lesson_tells_of_its_solution_and_its_mistake(checker, name):
    scenario = load(name)
    for orders in (scenario.lesson.solution, scenario.lesson.mistake):
        legal = orders and not checker.refused(scenario.state, orders[0])
        moments = play_through(scenario, orders)[0].moments if legal else []
        for before, after in pairwise(moments):
            checker.take(before.state, after.step.order, after.step.dice or (), free=False)


def rare_orders(checker):
    def take(state, order, *dice, free=False):
        return checker.take(state, order, dice or Seeded(1), free=free).after

    rammer, light = ship("r1", 20, 20, marines=2), ship("b1", 20, 32, type="biremis")
    asked = take(table(rammer, light, FAR), Move("r1", 8))
    for way in (None, "ahead", "astern"):
        take(asked, Evade(way))
    for target in (
        ship("r2", 20, 32, type="biremis", disordered=True),
        ship("b1", 20, 32),
        replace(FAR, id="b1", pose=Pose(50, 50, 0)),
    ):
        take(table(rammer, target, FAR), Move("r1", 8, evade="ahead"), free=True)
    held = table(ship("r1", 20, 20, type="biremis"), light, FAR, locks=(("b9", "b1"),))
    take(held, Move("r1", 8, evade="ahead"), free=True)
    # The referee does not ask twice, so no order meets this one.
    again = table(rammer, light, activation=Activation(("r1",), 1, evaded=("b1",)))
    for fault in evasion_faults(again, plan(again, Move("r1", 8))):
        checker._told(fault, "no", Step(again, Move("r1", 8), again))
    rammed = take(table(rammer, ship("b1", 20, 32), FAR), Move("r1", 8), 1, 1, 1, 1, 1)
    take(rammed, Move("r1", 2))
    worn = rammed.with_ships(*(replace(rammed.ship(id), damage=2) for id in ("r1", "b1")))
    take(worn, Fight("r1", "b1"), 6, 6, 6, 6, 6, 6)
    take(
        replace(rammed, rules=replace(rammed.rules, boarding_losses="hits")),
        Fight("r1", "b1"),
        *[6] + [1] * 7,
    )

    # A big ship in a boarding is rammed, and sinks on a 5 or a 6.
    big, boarder = ship("b1", 20, 30, 90, type="quadriremis", damage=3), ship("r2", 20, 36, 180, marines=1)
    fight = {"locks": (("r2", "b1"),), "boardings": (Boarding("r2", "b1"),)}
    for die in (5, 6):
        take(table(rammer, big, boarder, FAR, **fight), Move("r1", 8), 6, *[1] * 6, die)
    crew = [ship(f"r{i}", 10 * i, 10, marines=1) for i in range(1, 5)]
    locks = tuple((each.id, "b1") for each in crew)
    melee = table(*crew, replace(big, damage=0), FAR, locks=locks)
    three = replace(melee, boardings=tuple(Boarding(*pair) for pair in locks[:3]))
    for order in (Fight("r4", "b1"), Fight("r1", "b1"), Move("r1", 1, ("r2",))):
        take(three, order)
    take(replace(three, boardings=three.boardings[:1], activated=frozenset({"r1"})), Fight("r2", "b1"))

    line = table(ship("r1", 20, 30), ship("r2", 20.5, 21.5, 350), ship("r3", 60, 9, disordered=True), FAR)
    together = take(line, Move("r1", 2, ("r2",)))
    for order in (Wheel("r1", 30), Move("r1", 2)):
        take(together, order)
    take(take(line, Move("r1", 2)), Move("r1", 2, ("r2",)))
    for column in (("r1",), ("r3",)):
        take(line, Move("r1", 2, column))
    take(replace(line, locks=(("r2", "b9"),)), Move("r1", 2, ("r2",)))
    take(table(ship("r1", 20, 30), ship("r2", 17.532, 21.919, 14), FAR), Move("r1", 8, ("r2",)))
    rallied = take(line, Rally("r3"), 1)
    for order in (Rally("r3"), Move("r1", 2)):
        take(rallied, order)
    take(table(ship("r1", 20, 30), ship("r2", 24, 30), FAR), Wheel("r1", -30))
    take(table(ship("r1", 20, 70), FAR), Move("r1", 8))
    take(table(ship("r1", 20, 20), FAR, terrain=(island(15, 28, 25, 35),)), Move("r1", 8))
    checker.buttons(line, [Deploy("r1", Pose(9, 9, heading)) for heading in (0, 90)])
    checker.buttons(line, [Move("r1", 8, evade=way) for way in (None, "ahead", "astern")])

    ships = *(ship(f"r{i}") for i in range(1, 5)), ship("b1")
    opening = table(*ships, turn=0, phase="opening", roll_terrain=True)
    deploying = take(opening, RollOff(), 3, 3, 3, 3, 6, 6, 1, 1, 5, 1, 5, 1)
    for order in (DeployRest(("r1",)), DeployRest(("r1", "r2")), Move("r1", 2), Deploy("b1", Pose(9, 9, 0))):
        take(deploying, order)
    for pose in (Pose(40, 10, 30), Pose(40, 21.02, 0)):
        take(deploying, Deploy("r1", pose))
    take(replace(deploying, table=Table(9, 80), terrain=()), DeployRest())


def spoilt_set_ups(checker):
    def coast(x, y):
        return Land("coast", Box(x, y, x + 3, y + 3).corners)

    lands = *(island(10 * i, 40, 10 * i + 5, 45) for i in range(1, 4)), island(78, 50, 85, 55)
    strays = ship("r1", 12, 42), ship("r2", 13, 43), ship("r3", 1, 1), ship("r4", 32, 36, disordered=True)
    many = [ship(f"b{i}", grade="A", marines=3, flagship=i < 2) for i in range(4)]
    heavy = ship("r1", type="deceris"), ship("r2", type="hexeris"), ship("r3", type="biremis", flagship=True)
    pirates, cargo = {"list": "pirates"}, ship("b1", type="transport", flagship=True, grade="A")
    for state in (
        State(),
        table(*strays, terrain=(*lands, coast(0, 60), coast(0, 70)), blue={"edge": "south"}),
        table(*many, table=Table(9, 80), points=20, blue={"list": "persia", "leader": 7, "command": "good"}),
        table(*heavy, cargo, red={"list": "hellenistic"}, blue=pirates, terrain=(coast(30, 30),)),
        table(ship("r1", type="deceris"), red={"list": "athens", "mission": "escort"}),
    ):
        checker.set_up(state)


def test_every_kind_of_event_and_fault_is_met_and_truly_told():
    checker = Galleys()
    rare_orders(checker)
    spoilt_set_ups(checker)
    for seed in range(3):
        checker.play(crowded(Random(seed), 10), seed, wild=0.4, menus=0.15)
    checker.assert_all_met(GameEvent, GameFault)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3, 15))
def test_more_crowded_tables(checker, seed):
    checker.play(crowded(Random(seed)), seed, skill="good", wild=0.3, menus=0.05)
