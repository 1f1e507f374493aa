"""The keys of an Amiraux file: a set-up, and all else that a moment of a game holds."""

from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from searoom.core.language import template
from searoom.files.document import Model
from searoom.files.fields import (
    Count,
    Flag,
    Heading,
    Name,
    Number,
    OneOrMore,
    Point,
    ShipId,
    Text,
    Whole,
    one_of,
    to_pair,
)
from searoom.files.scenario_keys import (
    ObjectiveKeys,
    OwnTypeKeys,
    ScenarioDocument,
    ScenarioShipKeys,
    ShortName,
    printed_or_own,
)
from searoom.files.scenario_limits import MOST_OBJECTIVES, MOST_OWN
from searoom.games.amiraux.powers import CARDS, HIDDEN, POWERS, Face, Power
from searoom.games.amiraux.ships import SIDES, TYPES, ShipType, Side
from searoom.games.amiraux.state import Phase

TYPE_NAMES = {"caravelle": "caravel", "galion": "galleon", "frégate": "frigate"}
_SIDE_NAMES = {"bâbord": "port", "tribord": "starboard", "proue": "bow", "poupe": "stern"}
_POWER_NAMES: dict[str, str] = {name: key for key, card in CARDS.items() for name in (card.french, card.name)}
_POWER_NAMES |= {"tromblons": "blunderbusses", "baril": "keg", "réparation": "repair", "salve": "salvo"}
_POWER_NAMES |= {"pacte": "pact", "grande voileure": "full-sail"}

TypeName = Annotated[ShipType, one_of(template("ship type"), TYPES, TYPE_NAMES)]
SideName = Annotated[Side, one_of(template("side"), SIDES, _SIDE_NAMES)]
PowerName = Annotated[Power, one_of(template("power"), POWERS, _POWER_NAMES)]
FaceName = Annotated[Face, one_of(template("power"), (*POWERS, HIDDEN), _POWER_NAMES)]
Pairs = tuple[Annotated[tuple[Name, ...], Field(min_length=2, max_length=2)], ...]


_Shots = Annotated[Whole, Field(ge=0, le=12)]
_Status = Literal["afloat", "sunk", "waiting", "escaped"]


class ShipTypeKeys(OwnTypeKeys):
    like: TypeName
    speed: Annotated[Number, Field(ge=1, le=60)] | None = None
    structure: Annotated[Whole, Field(ge=1, le=60)] | None = None
    shots: Annotated[tuple[_Shots, ...], Field(min_length=4, max_length=4)] | None = Field(
        None, description="Dice to port, to starboard, ahead and astern."
    )
    hull: (
        Annotated[
            tuple[Annotated[float, Field(ge=1, le=24)], Annotated[float, Field(ge=0.25, le=8)]],
            BeforeValidator(to_pair),
        ]
        | None
    ) = Field(None, description="Length and beam.")
    trophy: Annotated[Whole, Field(ge=0, le=100)] | None = None


class AmirauxObjectiveKeys(ObjectiveKeys):
    treasure: Annotated[Whole, Field(ge=1)] | None = Field(None, description="How much the fleet must hold.")


class ShipKeys(ScenarioShipKeys):
    id: ShipId
    type: Annotated[str, printed_or_own(template("ship type"), "ship_types", TYPES, TYPE_NAMES)]
    status: Annotated[_Status, one_of(template("status"), get_args(_Status))] | None = Field(
        None, description="If left out: waiting if it `arrives`, and sunk with no structure."
    )
    at: Point = Field(description="The middle of its keel.")
    heading: Heading = Field(0, description="Degrees clockwise from north.")
    structure: Count | None = Field(None, description="Whole if left out. A ship with none has sunk.")
    treasure: Count = 0
    power: FaceName | None = Field(None, description="Its face-down card.")
    chained: Flag = Field(False, description="It loses its next move.")
    fired: Annotated[tuple[SideName, ...], OneOrMore] = Field((), description="Arcs fired in this phase.")
    salvo: Flag = Field(False, description="It has played the salvo in this phase.")
    evading: Flag = Field(False, description="It has played the evasion in this phase.")
    shot: Count = Field(0, description="Structure lost to this phase's fire.")
    choice: (
        Annotated[Literal["play", "keep", "hidden"], one_of(template("choice"), ("play", "keep", HIDDEN))]
        | None
    ) = Field(None, description="What it has secretly decided about its card for the coming boarding roll.")


class FleetKeys(Model):
    name: Name = ""
    notes: Text = Field("", description="Its own briefing, which no other fleet is shown.")
    hand: Annotated[tuple[FaceName, ...], OneOrMore] | None = Field(
        None,
        description="The admiral's cards. If left out, all that are not on its ships; none with no frigate.",
    )
    trophies: Count = Field(0, description="Points won by sinking ships.")
    deploy_in: Name | None = Field(None, description="An area, in place of its quarter of the table.")
    ships: tuple[ShipKeys, ...] = ()


class DueKeys(Model):
    """Who has yet to act in this phase, in order."""

    fleets: Annotated[tuple[Name, ...], OneOrMore] = Field((), description="To give out powers, or to fire.")
    types: Annotated[tuple[TypeName, ...], OneOrMore] = Field((), description="To draw their lot and move.")
    ships: Annotated[tuple[Name, ...], OneOrMore] = Field(
        (), description="To move, or to be asked about a card."
    )
    fights: Pairs = ()


class LastStepKeys(Model):
    kind: Annotated[
        Literal["fire", "sailed", "contact"], one_of(template("kind of step"), ("fire", "sailed", "contact"))
    ]
    ship: Name = ""


class AmirauxDocument(ScenarioDocument):
    UNIT = "in"

    ship_types: dict[ShortName, ShipTypeKeys] = Field(default_factory=dict, max_length=MOST_OWN)
    objectives: Annotated[tuple[AmirauxObjectiveKeys, ...], Field(max_length=MOST_OBJECTIVES)] = ()
    treasure: tuple[Point, ...] = Field((), description="Treasure lying on the table.")
    layout: Annotated[Whole, Field(ge=2, le=4)] | None = Field(None, description="2, 3 or 4 standard fleets.")
    fleets: tuple[FleetKeys, ...] | None = None
    locked: Pairs = Field((), description="Pairs of ships in a boarding, in the order in which they locked.")
    pacts: Pairs = Field((), description="Pairs of fleets at peace for this turn.")
    turn: Count = 0
    phase: Annotated[Phase, one_of(template("phase"), get_args(Phase))] = "setup"
    due: DueKeys | None = Field(
        None, description="Who has yet to act. If left out, the phase is at its start."
    )
    seats: tuple[Name, ...] = Field(
        (), description="The fleets clockwise, if that is not how they are listed."
    )
    holed: Pairs = Field(
        (), description="Each ship that this phase's fire will sink, and the fleet that did it."
    )
    last_step: LastStepKeys | None = Field(None, description="What a position's previous step left open.")
