"""The keys of the scenario rules, for a game whose document inherits `ScenarioDocument`."""

from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from typing import Annotated, Self, get_args

from pydantic import (
    AfterValidator,
    Field,
    GetPydanticSchema,
    ModelWrapValidatorHandler,
    model_validator,
)

from searoom.core.language import template, tr
from searoom.core.scenario.parts import ObjectiveStatus
from searoom.files.document import Document, Model, SimpleOutline
from searoom.files.fields import Flag, Name, OneOrMore, Whole, one_of
from searoom.files.limits import MOST_SHIPS
from searoom.files.scenario_limits import LONGEST_NAME, MOST_AREAS, MOST_OBJECTIVES, MOST_TURNS
from searoom.files.spelling import fold

_file: ContextVar[Mapping[str, object]] = ContextVar("file")


def _short(name: str) -> str:
    if not fold(name) or len(name) > LONGEST_NAME:
        raise ValueError(
            tr("This name needs a letter or a digit, and at most {most} characters.", most=LONGEST_NAME)
        )
    return name


ShortName = Annotated[Name, AfterValidator(_short)]
Turn = Annotated[Whole, Field(ge=1, le=MOST_TURNS)]
_Ships = Annotated[tuple[Name, ...], Field(min_length=1, max_length=MOST_SHIPS), OneOrMore]


def printed_or_own(
    what: str, key: str, printed: Iterable[str], synonyms: Mapping[str, str]
) -> GetPydanticSchema:
    """Like `one_of`, but the file may add names of its own, as the keys of its group `key`."""

    def added() -> Iterable[str]:
        return group if isinstance(group := _file.get({}).get(fold(key)), dict) else ()

    return one_of(what, printed, synonyms, added)


class AreaKeys(Model):
    name: ShortName
    outline: SimpleOutline


class OwnTypeKeys(Model):
    """Each game adds the numbers that may be changed."""

    like: str


class ObjectiveKeys(Model):
    """It has one goal, and either `wins` or `points`."""

    fleet: Name
    sink: _Ships | None = Field(None, description="Ships that must all be sunk or captured.")
    protect: _Ships | None = Field(None, description="Ships of which none may be sunk or captured.")
    hold: Name | None = Field(None, description="An area to be the only fleet in.")
    escape: Name | None = Field(None, description="An area to leave the table by.")
    ships: Annotated[Whole, Field(ge=1)] | None = Field(None, description="How many must escape; else all.")
    of: _Ships | None = Field(None, description="The ships that may escape; else any of the fleet's.")
    by_turn: Turn | None = None
    wins: Flag = False
    points: Annotated[Whole, Field(ge=1, le=1000)] | None = None
    status: Annotated[ObjectiveStatus, one_of(template("status"), get_args(ObjectiveStatus))] = Field(
        "open", description="In a game under way, whether it is settled."
    )


class ScenarioShipKeys(Model):
    name: Annotated[Name, Field(max_length=LONGEST_NAME)] = ""
    arrives: Turn | None = Field(None, description="It waits off the table until this turn.")


class ScenarioDocument(Document):
    free_setup: Flag = Field(
        False, description="Waive the rules of composition, points, terrain and deployment."
    )
    areas: Annotated[tuple[AreaKeys, ...], Field(max_length=MOST_AREAS)] = ()
    objectives: Annotated[tuple[ObjectiveKeys, ...], Field(max_length=MOST_OBJECTIVES)] = ()

    @model_validator(mode="wrap")
    @classmethod
    def _with_own_names(cls, given: object, handler: ModelWrapValidatorHandler[Self]) -> Self:
        token = _file.set({fold(key): part for key, part in given.items()} if isinstance(given, dict) else {})
        try:
            return handler(given)
        finally:
            _file.reset(token)
