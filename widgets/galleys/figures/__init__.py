"""The books' galley figures, as public widgets: see docs/python.md."""

from searoom.widgets.lookup import public_figures

POSITIONS = {
    "BackingOff": "backing-off",
    "Boarding": "boarding",
    "Breaking": "breaking",
    "Column": "column",
    "Deployment": "deployment",
    "DraggedUnder": "dragged-under",
    "Evasion": "evasion",
    "FirstRam": "first-ram",
    "FurtherMoves": "further-moves",
    "Grounding": "grounding",
    "HitsAndCohesion": "hits-and-cohesion",
    "Missions": "missions",
    "Moving": "wheeling",
    "OwnZone": "own-zone",
    "Periplous": "periplous",
    "Rallying": "rallying",
    "Ramming": "ramming",
    "Reinforcements": "reinforcement",
    "SetUp": "set-up-the-table",
    "SetUpTheTable": "set-up-the-table",
    "ShipTypes": "ship-types",
    "ThreeAgainstOne": "three-against-one",
    "Wheeling": "wheeling",
    "ZoneOfControl": "zone-of-control",
}
"""What each shows if it is given nothing."""

__all__ = list(POSITIONS)
__getattr__ = public_figures("galleys", POSITIONS)
