"""The books' Amiraux figures, as public widgets: see docs/python.md."""

from searoom.widgets.lookup import public_figures

POSITIONS = {
    "Alongside": "coming-alongside",
    "Boarding": "boarding-fight",
    "Escaping": "escape",
    "Exchange": "sinking-each-other",
    "FiringArcs": "firing-arcs",
    "Holding": "hold-the-strait",
    "Moving": "moving",
    "Objectives": "objectives",
    "Powers": "ten-powers",
    "Ramming": "ram-past-half",
    "Rewards": "rewards",
    "SailAndShoot": "first-broadside",
    "ScoreSheet": "score-sheet",
    "SetUp": "set-up-the-table",
    "Ships": "three-ships",
    "Shoals": "shoal",
    "Treasure": "treasure",
    "TurnOrder": "order-of-a-turn",
    "Welcome": "welcome",
}
"""What each shows if it is given nothing."""

__all__ = list(POSITIONS)
__getattr__ = public_figures("amiraux", POSITIONS)
