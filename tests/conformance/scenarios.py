"""Seeded random scenarios that use every scenario rule, made through a file's keys."""

from searoom.core.shores import island
from searoom.files.data import from_dict, to_dict

_NUMBERS = {
    "amiraux": lambda r: {
        "speed": r.randint(4, 14),
        "structure": r.randint(1, 25),
        "shots": [r.randint(0, 4) for _ in range(4)],
        "hull": [r.uniform(2, 5), r.uniform(0.5, 1.5)],
        "trophy": r.randint(0, 9),
    },
    "galleys": lambda r: {key: r.randint(least, most) for key, least, most in _GALLEY},
}
_GALLEY = (("m", 2, 14), ("vbu", 1, 8), ("i", 0, 5), ("s", 0, 6), ("vd", 0, 5), ("points", 5, 40))
GAMES = tuple(_NUMBERS)


def _box(left, bottom, right, top):
    return [[left, bottom], [right, bottom], [right, top], [left, top]]


def with_scenario_rules(board, random):
    """A board with a free set-up, a zone, shoals, ships and a list of its own, arrivals and objectives."""
    for _ in range(200):
        tried = from_dict(_dressed(board, random))
        if not tried.game.check(tried.state, setup=True):
            return tried
    raise AssertionError("No possible scenario was found.")


def _dressed(board, random):
    data, state, game = to_dict(board), board.state, board.game.key
    width, height = state.table
    if data.pop("layout", None):
        data["fleets"] = [
            {
                "name": fleet.name,
                "ships": [
                    {"id": s.id, "type": s.type, "at": s.pose.at, "heading": s.pose.heading, "treasure": 1}
                    for s in state.ships
                    if s.fleet == i
                ],
            }
            for i, fleet in enumerate(state.fleets)
        ]
    x, y = random.uniform(0.2, 0.5) * width, random.uniform(0.2, 0.5) * height
    data["free_setup"] = True
    data["areas"] = [
        *data.get("areas", ()),
        {"name": "The exit", "outline": _box(x, y, x + width / 3, y + height / 3)},
        {"name": "The roads", "outline": island(state.table.centre, width * 0.6, random).outline},
        {"name": "The west", "outline": _box(0, 0, width * 0.6, height)},
    ]
    data["fleets"][0]["deploy_in"] = "The west"
    if game == "galleys":
        line = {"type": "triremis", "most": 9, "flagship": True}
        data.setdefault("fleet_lists", {})["ours"] = {"grade": "A", "corvus": "triremis", "ships": [line]}
        data["fleets"][-1]["list"] = "ours"
    _vary_ships(data, state, random)
    for clears in (None, [random.choice(state.ships).type]):
        at = random.uniform(0.2, 0.8) * width, random.uniform(0.3, 0.7) * height
        shoal = {"kind": "shoal", "clears": clears, "outline": island(at, width / 6, random).outline}
        data.setdefault("terrain", []).append(shoal)
    data["objectives"] = [each for i in range(len(state.fleets)) for each in _objectives(board, i, random)]
    return data


def _vary_ships(data, state, random):
    types = data.setdefault("ship_types", {})
    for fleet in data["fleets"]:
        for ship in fleet["ships"]:
            if random.random() < 0.3:
                numbers = _NUMBERS[data["game"]](random)
                kept = random.sample(sorted(numbers), random.randint(0, len(numbers)))
                name = f"own {ship['id']}"
                types[name] = {"like": state.ship(ship["id"]).like, **{key: numbers[key] for key in kept}}
                ship |= {"type": name, "name": random.choice(("", "Concordia", "<Wasp> & {co}"))}
            if random.random() < 0.25:
                place = [random.uniform(0.3, 0.7) * size for size in state.table]
                ship |= {"arrives": random.randint(1, 5), "at": ship.get("at", place)}


def _objectives(board, fleet, random):
    own = [ship.id for ship in board.state.ships if ship.fleet == fleet]
    others = [ship.id for ship in board.state.ships if ship.fleet != fleet] or own
    goals = [
        {"sink": random.sample(others, random.randint(1, 2))},
        {"protect": random.sample(own, 2)},
        {"hold": "The roads"},
        {
            "escape": "The exit",
            **random.choice(({}, {"ships": 2}, {"of": own[:2]}, {"of": own[:2], "ships": 1})),
        },
        *([{"treasure": random.randint(3, 5)}] if board.game.key == "amiraux" else []),
    ]
    for goal in random.sample(goals, random.randint(2, len(goals))):
        reward = {"wins": True} if random.random() < 0.2 else {"points": random.randint(1, 3)}
        yield {"fleet": f"#{fleet + 1}", **goal, **reward, "by_turn": random.choice((None, 4, 6))}
