"""Random crowded tables, and random orders that go beyond the menu."""

from dataclasses import replace

from searoom.core import shores
from searoom.core.geometry import Pose
from searoom.core.table import Table
from searoom.games.galleys.columns import followers
from searoom.games.galleys.game import GAME
from searoom.games.galleys.judge import ready
from searoom.games.galleys.orders import Move, Wheel
from searoom.games.galleys.state import Ship
from searoom.games.galleys.types import TYPES
from tests.galleys.tables import table

SIZE = 50


def house_rules(random):
    rules = {s.key: random.choice(s.choices)[0] for s in GAME.settings if s.choices}
    width, depth = random.choice([(4, 8), (4, 8), (4, 8), (2, 6), (6, 6), (1, 3), (12, 4)])
    return {**rules, "base_width": width, "base_depth": depth, "turns": 3}


def crowded(random, ships=14):
    """Half the tables are laid out on a grid, where ships touch exactly; many ships follow another."""
    sea, gridded = Table(SIZE, SIZE), random.random() < 0.5
    lands = [
        shores.island((random.uniform(8, 42), random.uniform(8, 42)), 12, random),
        shores.coast(sea, "west", 8, random),
    ]
    lists = {"red": {"list": "rome-first-punic"}, "blue": {"list": "athens"}}
    state = table(
        rules=house_rules(random),
        table=sea,
        terrain=tuple(random.sample(lands, random.randrange(3))),
        **lists,
    )
    for i in range(ships * 3):
        pose, fleet = Pose(random.uniform(0, SIZE), random.uniform(0, SIZE), random.uniform(0, 360)), i % 2
        if gridded:
            pose = Pose(pose.x // 2 * 2, pose.y // 2 * 2, pose.heading // 90 * 90)
        elif state.ships and random.random() < 0.4:
            ahead = state.ships[-1]
            astern = ahead.pose.ahead(-state.rules.base_depth - random.uniform(0, 2))
            pose, fleet = astern.turned(random.uniform(-12, 12)), ahead.fleet
        type = random.choice(list(TYPES))
        ship = Ship(f"s{i}", fleet, type, pose, marines=random.randint(0, TYPES[type].marines))
        larger = replace(state, ships=(*state.ships, ship))
        if len(state.ships) < ships and not GAME.check(larger, setup=False):
            state = larger
    return replace(state, ships=tuple(sorted(state.ships, key=lambda ship: ship.fleet)))


def any_order(state, random):
    if state.phase == "orders" and ready(state):
        ship = state.ship(state.activation.ships[0]) if state.activation else random.choice(ready(state))
        run = random.uniform(0, 3) if state.rules.wheel_and_advance else 0
        move = Move(ship.id, random.uniform(1, 8), followers(state, ship))
        order = random.choice([move, Wheel(ship.id, random.uniform(-90, 90), run)])
        if random.random() < 0.7 and not GAME.faults(state, order):
            return order
    return random.choice(GAME.options(state))
