"""The panels behind the Amiraux rulebook's figures. figures.py has their public widgets."""

# ruff: noqa: F401
from searoom.widgets.amiraux.boarding import Alongside, Boarding
from searoom.widgets.amiraux.firing import Exchange, FiringArcs
from searoom.widgets.amiraux.fleet import Ships
from searoom.widgets.amiraux.move_and_fire import SailAndShoot, Treasure
from searoom.widgets.amiraux.moving import Moving
from searoom.widgets.amiraux.powers import Powers
from searoom.widgets.amiraux.ramming import Ramming
from searoom.widgets.amiraux.scoring import Rewards, ScoreSheet
from searoom.widgets.amiraux.set_up import SetUp
from searoom.widgets.amiraux.turn_order import TurnOrder
from searoom.widgets.amiraux.welcome import Welcome
