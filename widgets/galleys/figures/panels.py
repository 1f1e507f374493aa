"""The panels behind the galley rulebook's figures. This package's own names are their public widgets."""

# ruff: noqa: F401
from searoom.widgets.galleys.figures.boarding import Boarding, ThreeAgainstOne
from searoom.widgets.galleys.figures.cohesion import HitsAndCohesion
from searoom.widgets.galleys.figures.deployment import Deployment
from searoom.widgets.galleys.figures.moving import (
    BackingOff,
    Evasion,
    Grounding,
    Moving,
    Wheeling,
    ZoneOfControl,
)
from searoom.widgets.galleys.figures.ramming import Column, DraggedUnder, FirstRam, Periplous, Ramming
from searoom.widgets.galleys.figures.ships import ShipTypes
from searoom.widgets.galleys.figures.terrain import SetUpTheTable
from searoom.widgets.galleys.figures.turn import FurtherMoves, Rallying
from searoom.widgets.galleys.figures.victory import Breaking, Missions

SetUp = SetUpTheTable
