"""The steps of a galley file, and the orders that they stand for."""

from typing import Annotated, Literal

from pydantic import Field

from searoom.core.geometry import Pose
from searoom.core.language import template
from searoom.files.codec import Plain
from searoom.files.document import StepModel
from searoom.files.fields import Heading, Number, Point, ShipRef, ShipRefs, one_of
from searoom.games.galleys.deployment import HEADINGS
from searoom.games.galleys.orders import (
    WAYS,
    Deploy,
    DeployRest,
    EndTurn,
    Evade,
    Fight,
    Hold,
    Move,
    Order,
    Rally,
    RollOff,
    Way,
    Wheel,
)
from searoom.games.galleys.state import State

_WAYS = {"forward": "ahead", "avant": "ahead", "back": "astern", "backward": "astern", "arrière": "astern"}
_Evasion = Annotated[
    Annotated[Way, one_of(template("way to evade"), WAYS, _WAYS)] | None,
    Field(description="In a position, the way that the target evades."),
]


class MoveStep(StepModel):
    """Sail straight ahead, or back off."""

    move: ShipRef
    distance: Number = Field(description="In centimetres. A negative distance backs off.")
    column: ShipRefs = Field([], description="The ships that follow in column, in order.")
    evade: _Evasion = None

    def order(self, state: State) -> Move:
        return Move(self.move, self.distance, tuple(self.column), self.evade)


class WheelStep(StepModel):
    """Wheel on a front corner."""

    wheel: ShipRef
    angle: Number = Field(description="In degrees, positive to starboard.")
    distance: Number = Field(0, description="The run that follows, under the house rule wheel_and_advance.")
    evade: _Evasion = None

    def order(self, state: State) -> Wheel:
        return Wheel(self.wheel, self.angle, self.distance, self.evade)


class FightStep(StepModel):
    """One round of a boarding, which the first ship starts."""

    fight: Annotated[list[ShipRef], Field(min_length=2, max_length=2)]

    def order(self, state: State) -> Order:
        return Fight(*self.fight)


class RallyStep(StepModel):
    """A disordered ship takes its test to rally."""

    rally: ShipRef

    def order(self, state: State) -> Order:
        return Rally(self.rally)


class HoldStep(StepModel):
    """A ship stays where it is, or finishes its activation."""

    hold: ShipRef

    def order(self, state: State) -> Order:
        return Hold(self.hold)


class EvadeStep(StepModel):
    """In a game, the answer of a ship about to be rammed."""

    evade: Annotated[
        Literal["ahead", "astern", "stand"],
        one_of(template("way to evade"), (*WAYS, "stand"), {**_WAYS, "no": "stand", "false": "stand"}),
    ]

    def order(self, state: State) -> Order:
        return Evade(None if self.evade == "stand" else self.evade)


class DeployStep(StepModel):
    """Place one ship."""

    deploy: ShipRef
    at: Point
    heading: Heading | None = Field(None, description="Towards the enemy, if left out.")

    def order(self, state: State) -> Order:
        facing = HEADINGS[state.fleets[state.ship(self.deploy).fleet].edge]
        return Deploy(self.deploy, Pose(*self.at, facing if self.heading is None else self.heading))


class DeployRestStep(StepModel):
    """Set out in line the ships that are still to deploy."""

    deploy_rest: Annotated[str, one_of(template("formation"), ("line",), {"true": "line", "ligne": "line"})]
    hold: ShipRefs = Field([], description="The ships that the defender holds back.")

    def order(self, state: State) -> Order:
        return DeployRest(tuple(self.hold))


class RollStep(StepModel):
    """Both sides roll: for the defender as the game opens, and for each turn's initiative."""

    roll: Annotated[
        str, one_of(template("roll"), ("off",), dict.fromkeys(("defender", "initiative", "true"), "off"))
    ]

    def order(self, state: State) -> Order:
        return RollOff()


class EndStep(StepModel):
    """The side's remaining ships all stay where they are."""

    end: Annotated[str, one_of(template("thing to end"), ("turn",), {"true": "turn", "tour": "turn"})]

    def order(self, state: State) -> Order:
        return EndTurn()


STEPS: dict[str, type[StepModel]] = {
    "move": MoveStep,
    "wheel": WheelStep,
    "fight": FightStep,
    "rally": RallyStep,
    "evade": EvadeStep,
    "deploy": DeployStep,
    "deploy_rest": DeployRestStep,
    "hold": HoldStep,
    "roll": RollStep,
    "end": EndStep,
}


def write_order(order: Order) -> Plain:
    match order:
        case Move(ship, distance, column, evade):
            return {"move": ship, "distance": distance, "column": column or None, "evade": evade}
        case Wheel(ship, angle, distance, evade):
            return {"wheel": ship, "angle": angle, "distance": distance or None, "evade": evade}
        case Fight(ship, target):
            return {"fight": (ship, target)}
        case Rally(ship):
            return {"rally": ship}
        case Hold(ship):
            return {"hold": ship}
        case Evade(way):
            return {"evade": way or "stand"}
        case Deploy(ship, pose):
            return {"deploy": ship, "at": pose.at, "heading": pose.heading}
        case DeployRest(hold):
            return {"deploy_rest": "line", "hold": hold or None}
        case RollOff():
            return {"roll": "off"}
        case EndTurn():
            return {"end": "turn"}
