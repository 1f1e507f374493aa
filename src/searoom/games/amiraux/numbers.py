"""The fixed numbers that the rulebook quotes, taken from the rules that use them."""

from searoom.core.table import Table
from searoom.games.amiraux import aiming, approach, boarding, layouts, moves, moving, powers
from searoom.games.amiraux.ships import CLASSES, SIDES
from searoom.games.amiraux.state import TABLE

NUMBERS: dict[str, float] = {
    **{
        f"{key}_{name}": getattr(kind, key)
        for name, kind in CLASSES.items()
        for key in ("initiative", "structure", "trophy")
    },
    **{f"shots_{name}_{side}": kind.dice(side) for name, kind in CLASSES.items() for side in SIDES},
    **{f"ring_{count}": radius for count, radius in layouts.RINGS.items()},
    "table": TABLE.width,
    "abeam": layouts.ABEAM,
    "turn_angle": moves.MOST_TURN,
    "reorient_angle": moves.MOST_REORIENT,
    "light_ram": moves.LIGHT_RAM,
    "heavy_ram": moves.HEAVY_RAM,
    "push": moves.PUSH,
    "collision_damage": moves.COLLISION_DAMAGE,
    "short_hit": aiming.HITS_ON["short"],
    "long_hit": aiming.HITS_ON["long"],
    "hit_damage": aiming.HIT_DAMAGE,
    "six_damage": aiming.SIX_DAMAGE,
    "boarding_gap": approach.GRAPPLE_REACH,
    "boarding_angle": approach.MOST_ANGLE,
    "boarding_overlap": approach.LEAST_SHARED,
    "boarding_damage": boarding.GRAPPLE_DAMAGE,
    "boarding_dice": boarding.BOARDING_DICE,
    "blunderbuss_dice": boarding.Crew(0, "blunderbusses").dice,
    "powers": len(powers.POWERS),
    "keg_damage": powers.KEG_DAMAGE,
    "keg_reach": powers.KEG_REACH,
    "anchor_angle": powers.ANCHOR_SWING,
    "repair": powers.REPAIR,
    "starting_treasure": layouts.STARTING_TREASURE,
    "treasure_reach": moving.TREASURE_REACH,
}


def on_table(table: Table) -> dict[str, float]:
    """Those that grow with the table (A2.4), to a hundredth."""
    scale = min(table) / min(TABLE)
    return {f"ring_{count}": round(radius * scale, 2) for count, radius in layouts.RINGS.items()}
