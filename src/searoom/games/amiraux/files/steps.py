"""The steps of an Amiraux file, and the orders that they stand for."""

from typing import Annotated, Literal

from pydantic import Field

from searoom.core.language import template
from searoom.files.codec import Plain
from searoom.files.document import Model, StepModel
from searoom.files.fields import Flag, Name, Number, ShipRef, ShipRefs, one_of
from searoom.files.fleet_names import find_fleet, fleet_reference
from searoom.games.amiraux.files.keys import PowerName, SideName
from searoom.games.amiraux.orders import Begin, Draw, Fight, Fire, FireAll, Give, Move, Order, Pass, Play
from searoom.games.amiraux.state import State

_WHEN = one_of(template("time for the anchor"), ("before", "after"), {"avant": "before", "après": "after"})


class TurnKeys(Model):
    """Degrees, positive to starboard."""

    start: Number = 0
    middle: Number = 0
    end: Number = 0


class CardStep(StepModel):
    play: ShipRefs = Field(
        default_factory=list, description="The ships that reveal their card for this step."
    )


class MoveStep(CardStep):
    """Sail a ship, or board with it."""

    move: ShipRef
    distance: Number = Field(0, description="Negative for a trapped ship that backs off.")
    turn: TurnKeys | None = None
    reorient: Number = Field(0, description="The turn to make after a collision.")
    board: ShipRef | None = None
    anchor: Annotated[Literal["before", "after"], _WHEN] | None = None

    def order(self, state: State) -> Order:
        turn = self.turn or TurnKeys()
        turns = turn.start, turn.middle, turn.end
        return Move(
            self.move, self.distance, *turns, self.reorient, self.board, tuple(self.play), self.anchor
        )


class FireStep(CardStep):
    """Fire one arc."""

    fire: ShipRef
    side: SideName
    target: ShipRef

    def order(self, state: State) -> Order:
        return Fire(self.fire, self.side, self.target, tuple(self.play))


class FightStep(CardStep):
    """One boarding roll."""

    fight: Annotated[ShipRefs, Field(min_length=2, max_length=2)]

    def order(self, state: State) -> Order:
        return Fight(self.fight[0], self.fight[1], tuple(self.play))


class FireAllStep(StepModel):
    """Every arc of a fleet that has not fired does so, at its nearest target."""

    fire_all: Name

    def order(self, state: State) -> Order:
        return FireAll(find_fleet(state, self.fire_all))


class GiveStep(StepModel):
    """Give a card to a ship."""

    give: ShipRef
    power: PowerName

    def order(self, state: State) -> Order:
        return Give(self.give, self.power)


class PlayStep(StepModel):
    """Play a ship's card by itself."""

    play: Annotated[ShipRefs, Field(min_length=1, max_length=1)]
    target: ShipRef | None = Field(None, description="The ship that chain shot holds.")
    with_: Name | None = Field(None, alias="with", description="The fleet that a pact names.")

    def order(self, state: State) -> Order:
        return Play(self.play[0], self.target, None if self.with_ is None else find_fleet(state, self.with_))


class BeginStep(StepModel):
    """Start the first turn of a game."""

    begin: Flag

    def order(self, state: State) -> Order:
        return Begin()


class DrawStep(StepModel):
    """Draw the lot for moving or for firing: each die has a face for each fleet still in the draw."""

    draw: Flag

    def order(self, state: State) -> Order:
        return Draw()


class PassStep(StepModel):
    """Give out no more cards, keep a card face down, or hold fire. In a position it ends a phase of fire."""

    pass_: Flag = Field(alias="pass")

    def order(self, state: State) -> Order:
        return Pass()


STEPS: dict[str, type[StepModel]] = {
    "move": MoveStep,
    "fire": FireStep,
    "fight": FightStep,
    "fire_all": FireAllStep,
    "give": GiveStep,
    "play": PlayStep,
    "begin": BeginStep,
    "draw": DrawStep,
    "pass": PassStep,
}


def write_order(order: Order, state: State) -> Plain:
    match order:
        case Move():
            extras = {
                "turn": order.turns,
                "reorient": order.reorient,
                "board": order.board,
                "play": order.play,
            }
            said = {key: value or None for key, value in extras.items()}
            return {"move": order.ship, "distance": order.distance, **said, "anchor": order.anchor}
        case Fire():
            return {
                "fire": order.ship,
                "side": order.side,
                "target": order.target,
                "play": order.play or None,
            }
        case Fight():
            return {"fight": [order.ship, order.other], "play": order.play or None}
        case FireAll():
            return {"fire_all": fleet_reference(state, order.fleet)}
        case Give():
            return {"give": order.ship, "power": order.power}
        case Play():
            named = None if order.fleet is None else fleet_reference(state, order.fleet)
            return {"play": order.ship, "target": order.target, "with": named}
        case Begin():
            return {"begin": True}
        case Draw():
            return {"draw": True}
        case Pass():
            return {"pass": True}
