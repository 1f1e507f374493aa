"""Boards that one seat wins about four times in five: shipped ones, each with a designer's slip."""

from searoom import from_dict, load, to_dict


def _board(name, *slips):
    data = to_dict(load(name))
    if data.pop("layout", None):
        data["fleets"] = [
            {"name": fleet.name, "ships": [_keys(ship) for ship in load(name).state.afloat(index)]}
            for index, fleet in enumerate(load(name).state.fleets)
        ]
    for slip in slips:
        slip(data)
    return from_dict(data)


def _keys(ship):
    return {"id": ship.id, "type": ship.type, "at": list(ship.pose.at), "heading": ship.pose.heading}


def without(fleet, *indexes):
    def slip(data):
        ships = data["fleets"][fleet]["ships"]
        ships[:] = [ship for index, ship in enumerate(ships) if index not in indexes]

    return slip


def ship(fleet, index, **keys):
    return lambda data: data["fleets"][fleet]["ships"][index].update(keys)


def no_marines(fleet):
    return lambda data: [each.pop("marines", 0) for each in data["fleets"][fleet]["ships"]]


def board(**keys):
    return lambda data: data.update(keys)


FREE = board(free_setup=True)

SLIPS = {
    "a galleon made a caravel": ("amiraux/two-fleets", FREE, ship(1, 1, type="caravel")),
    "a caravel made a galleon": ("amiraux/two-capes", FREE, ship(0, 2, type="galleon")),
    "a damaged frigate": ("amiraux/the-narrows", ship(0, 0, structure=14)),
    "a late frigate": ("amiraux/two-fleets", ship(0, 0, arrives=4)),
    "a prize for one side": (
        "amiraux/two-fleets",
        board(objectives=[{"fleet": "Red", "protect": ["rf"], "points": 10}]),
    ),
    "a late wrecker": ("amiraux/wreckers-bank", ship(1, 2, arrives=3)),
    "a raider short": ("amiraux/silver-galleon", without(1, 2)),
    "a late blockade": ("amiraux/blockade-run", ship(1, 2, arrives=7)),
    "no marines": ("galleys/open-sea", no_marines(1)),
    "a Roman short": ("galleys/mylae", without(0, 4)),
}


def lopsided(title):
    return _board(*SLIPS[title])
