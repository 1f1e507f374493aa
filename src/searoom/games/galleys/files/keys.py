"""The keys of a galley file, and the other names that people give to things."""

from typing import Annotated, get_args

from pydantic import BeforeValidator, Field

from searoom.core.game import Status
from searoom.core.language import template
from searoom.files.document import Model
from searoom.files.fields import (
    Flag,
    Heading,
    Name,
    OneOrMore,
    Point,
    ShipId,
    ShipRef,
    ShipRefs,
    Text,
    Whole,
    one_of,
)
from searoom.files.limits import MOST_SHIPS
from searoom.files.scenario_keys import (
    OwnTypeKeys,
    ScenarioDocument,
    ScenarioShipKeys,
    ShortName,
    printed_or_own,
)
from searoom.files.scenario_limits import MOST_OWN
from searoom.games.galleys.files.steps import MoveStep, WheelStep
from searoom.games.galleys.lists import COMMANDS, LISTS, Command
from searoom.games.galleys.state import EDGES, POINTS, Edge, Mission, Phase
from searoom.games.galleys.types import GRADES, TYPES, Grade


def _synonyms(names: dict[str, str]) -> dict[str, str]:
    return {other.strip(): name for name, others in names.items() for other in others.split(",")}


TYPE_NAMES = _synonyms(
    {
        "moneris": "monère, monoreme, monoremis, moneres, unireme",
        "biremis": "bireme, dière",
        "triremis": "trireme, trière, trieres",
        "quadriremis": "quadrireme, tétrère, tetreres",
        "quinqueremis": "quinquereme, quinquireme, pentère, penteres",
        "hexeris": "hexère, hexeres, hexareme, hexireme, hexeremis",
        "hepteris": "heptère, hepteres, heptareme, heptemis, septireme",
        "deceris": "décère, deceres, decareme, decireme, deceremis",
        "transport": "transports, transport ship, navire de transport",
    }
)
_LISTS = {fleet_list.title: key for key, fleet_list in LISTS.items()} | _synonyms(
    {
        "athens": "Athènes, Athenians",
        "greek-cities": "cités grecques, Greeks",
        "persia": "Perse, Perses, Persians",
        "carthage": "Carthaginians",
        "rome-first-punic": "Rome première guerre punique",
        "rome-second-punic": "Rome deuxième guerre punique, Rome seconde guerre punique",
        "hellenistic": "hellénistique",
        "late-rome": "Rome tardive",
        "pirates": "Cilicians, pirates ciliciens",
    }
)
_COMMANDS = _synonyms(
    {"good": "bon, bonne", "average": "moyen, moyenne", "poor": "faible, mauvais, médiocre"}
)
_Small = Annotated[Whole, Field(ge=0, le=99)]
_FleetNumber = Annotated[Whole, Field(ge=1, le=2)]


_Printed = Annotated[str, one_of(template("ship type"), TYPES, TYPE_NAMES)]
_Grade = Annotated[Grade, one_of(template("grade"), GRADES)]
_Command = Annotated[Command, one_of(template("command structure"), COMMANDS, _COMMANDS)]
_Price = Annotated[Whole, Field(ge=1, le=1000)]
_Ships = Annotated[Whole, Field(ge=0, le=MOST_SHIPS)]


class ShipTypeKeys(OwnTypeKeys):
    like: _Printed
    m: Annotated[Whole, Field(ge=2, le=30)] | None = None
    vbu: Annotated[Whole, Field(ge=1, le=12)] | None = None
    i: Annotated[Whole, Field(ge=0, le=12)] | None = None
    s: Annotated[Whole, Field(ge=0, le=12)] | None = None
    vd: _Small | None = None
    points: Annotated[Whole, Field(ge=0, le=1000)] | None = Field(
        None, description="In any list. If left out, it costs what the type that it is like does."
    )


class ListLineKeys(Model):
    type: _Printed
    least: _Ships = 0
    most: _Ships
    points: _Price | None = Field(None, description="The type's own, if left out.")
    flagship: Flag = Field(False, description="A ship of this type may be the flagship.")


class RegradeKeys(Model):
    grade: _Grade
    points: Annotated[Whole, Field(ge=-100, le=100)]
    half: Flag = Field(False, description="Only half the ships may take it.")


class ListKeys(Model):
    title: ShortName | None = None
    commands: Annotated[tuple[_Command, ...], Field(min_length=1, max_length=3), OneOrMore] = ("average",)
    grade: _Grade = "B"
    regrade: RegradeKeys | None = None
    corvus: Annotated[tuple[_Printed, ...], OneOrMore] = ()
    ships: Annotated[tuple[ListLineKeys, ...], Field(min_length=1, max_length=len(TYPES))]


class ShipKeys(ScenarioShipKeys):
    id: ShipId
    type: Annotated[str, printed_or_own(template("ship type"), "ship_types", TYPES, TYPE_NAMES)]
    grade: _Grade | None = Field(None, description="The list's, if left out.")
    marines: _Small = 0
    flagship: Flag = False
    at: Point | None = Field(None, description="With none, it is deployed when play begins.")
    heading: Heading | None = Field(None, description="If left out: towards the enemy; in a position, north.")
    vbu: _Small | None = Field(None, description="What it has left. It is undamaged, if left out.")
    disordered: Flag = False
    status: Annotated[Status, one_of(template("status"), get_args(Status))] | None = Field(
        None, description="If left out: waiting if it `arrives`, or else afloat."
    )


class FleetKeys(Model):
    name: Name | None = None
    notes: Text = Field("", description="Its own briefing, which no other fleet is shown.")
    list_: Annotated[str, printed_or_own(template("fleet list"), "fleet_lists", LISTS, _LISTS)] | None = (
        Field(None, alias="list")
    )
    edge: (
        Annotated[Edge, one_of(template("edge for a fleet"), EDGES, {"sud": "south", "nord": "north"})] | None
    ) = None
    leader: Annotated[Whole, Field(ge=-99, le=99)] = Field(1, description="The leader's bonus, from 0 to 4.")
    command: _Command | None = Field(None, description="The list's cheapest, if left out.")
    mission: (
        Annotated[Mission, one_of(template("mission"), get_args(Mission), {"escorte": "escort"})] | None
    ) = Field(None, description="For the fleet that faces the pirates.")
    deploy_in: Name | None = Field(None, description="An area, in place of the zone along its edge.")
    ships: tuple[ShipKeys, ...] = ()


def _from_pair(given: object) -> object:
    return {"starter": given[0], "target": given[1]} if isinstance(given, list) and len(given) == 2 else given


class BoardingKeys(Model):
    starter: ShipRef
    target: ShipRef
    fresh: Flag = Field(False, description="No round has been fought yet, so a corvus still counts.")


class ActivationKeys(Model):
    ships: Annotated[ShipRefs, Field(min_length=1, description="One ship, or a column front ship first.")]
    moves: Annotated[Whole, Field(ge=0)] = Field(0, description="How many it has made.")
    failed: Flag = Field(False, description="It failed the test for its last move.")
    rammed: ShipRef | None = None
    evaded: ShipRefs = Field([], description="The ships that have had their chance to evade it.")
    moving: MoveStep | None = Field(None, description="A move that waits for its target to evade or stand.")
    wheeling: WheelStep | None = Field(None, description="The same, of a wheel and advance.")


class Progress(Model):
    """Where play stands within the turn. The fleets are numbered 1 and 2."""

    phase: Annotated[Phase, one_of(template("phase"), get_args(Phase))] | None = None
    defender: _FleetNumber | None = None
    first: _FleetNumber | None = Field(None, description="The fleet that won the initiative.")
    side: _FleetNumber = Field(1, description="The fleet that is deploying or giving orders.")
    activated: ShipRefs = Field([], description="Its ships that have finished acting.")
    activation: ActivationKeys | None = None


class GalleysDocument(ScenarioDocument):
    UNIT = "cm"

    ship_types: dict[ShortName, ShipTypeKeys] = Field(default_factory=dict, max_length=MOST_OWN)
    fleet_lists: dict[ShortName, ListKeys] = Field(default_factory=dict, max_length=MOST_OWN)
    points: Annotated[Whole, Field(ge=1)] = Field(POINTS, description="The most that each fleet may cost.")
    roll_terrain: Flag = Field(False, description="Roll for coasts and islands when play begins.")
    fleets: tuple[FleetKeys, ...] = ()
    locked: tuple[Annotated[list[ShipRef], Field(min_length=2, max_length=2)], ...] = Field(
        (), description="Pairs held by a ram, the rammer first."
    )
    boardings: tuple[Annotated[BoardingKeys, BeforeValidator(_from_pair)], ...] = Field(
        (), description="Boardings under way, oldest first. [starter, target] will do for one."
    )
    turn: Annotated[Whole, Field(ge=0)] | None = Field(
        None, description="0 while setting up. A position with every ship placed is in turn 1, if left out."
    )
    progress: Progress | None = None
