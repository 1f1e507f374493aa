"""The keys that a file of any game has. Each game's codec adds its own."""

import re
from contextlib import suppress
from functools import cache
from typing import Annotated, ClassVar, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    field_validator,
    model_validator,
)

from searoom.core.game import SettingValue
from searoom.core.geometry import Outline
from searoom.core.language import template, tr
from searoom.core.table import Land, Table
from searoom.files.fields import Name, Number, OneOrMore, Point, Text, Whole, one_of
from searoom.files.lengths import to_length
from searoom.files.limits import MOST_POINTS, too_many
from searoom.files.scenario_limits import LONGEST_CAPTION, LONGEST_RULING, MOST_RULINGS
from searoom.files.spelling import fold, quoted

FORMAT = 1

Kind = Literal["scenario", "position", "game", "edition"]
KINDS = ("scenario", "position", "game", "edition")
Units = Literal["in", "cm"]


class Null(str):
    """An unquoted `null` or `~`: nothing at all, except as a name."""

    __slots__ = ()


class Unknown(str):
    """A key that a model does not have, with the keys that it has, for "did you mean"."""

    known: tuple[str, ...]


def is_blank(key: str, value: object) -> bool:
    if isinstance(value, Null):
        return key not in ("name", "id")
    return value is None or value == ""


class Model(BaseModel):
    """A group of keys, in any letter case. An empty key is as if left out, and an unknown one is refused.

    For a key that Python reserves, use an alias: `list_: Name = Field("", alias="list")`.
    """

    model_config = ConfigDict(extra="forbid", defer_build=True, frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _respell(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        keys = _keys(cls)
        tidy: dict[str, object] = {}
        for typed, value in given.items():
            key = keys.get(fold(typed))
            if key is None:
                stranger = Unknown(typed)
                stranger.known = tuple(keys.values())
                tidy[typed] = stranger
            elif not is_blank(key, value):
                tidy[key] = value
        return tidy


@cache
def _keys(model: type[Model]) -> dict[str, str]:
    return {fold(field.alias or name): field.alias or name for name, field in model.model_fields.items()}


def _simple(outline: Outline) -> Outline:
    from searoom.core.planar import crossing  # An open sea does not pay for this import.

    if len(outline) > MOST_POINTS:
        raise ValueError(too_many("outline"))
    if len(set(outline)) < 3:
        raise ValueError(tr("An outline needs at least three different points."))
    if point := crossing(outline):
        place = ", ".join(f"{round(figure, 2):g}" for figure in point)
        raise ValueError(
            tr("This outline crosses itself near [{place}]. List its points in order round it.", place=place)
        )
    return outline


def _by_language(given: object) -> dict[str, str]:
    """A text for every language is kept under no code."""
    texts = {}
    for code, text in given.items() if isinstance(given, dict) and given else [("", given)]:
        if isinstance(given, dict) and not re.fullmatch("[a-z]{2}", code.lower()):
            raise ValueError(
                tr(
                    "{code} is no language, such as en or fr. Put text with a comma or colon in quotes.",
                    code=quoted(code),
                )
            )
        if not isinstance(text, str) or isinstance(text, Null) or not text.strip():
            raise ValueError(tr("Expected the ruling in words, but found {found}.", found=quoted(text)))
        if len(text) > LONGEST_RULING:
            raise ValueError(tr("A ruling has at most {most} characters.", most=LONGEST_RULING))
        texts[code.lower()] = text.strip()
    return texts


def _brief(caption: str) -> str:
    if len(caption) > LONGEST_CAPTION:
        raise ValueError(tr("A caption has at most {most} characters.", most=LONGEST_CAPTION))
    return caption.strip()


SimpleOutline = Annotated[tuple[Point, ...], AfterValidator(_simple)]
_Ruling = Annotated[
    dict[str, str], BeforeValidator(_by_language, json_schema_input_type=str | dict[str, str])
]
_LAND_NAMES = {"île": "island", "îlot": "island", "côte": "coast", "haut-fond": "shoal"}
_UNIT_NAMES = {"inches": "in", "inch": "in", "pouces": "in", "centimetres": "cm", "centimeters": "cm"}


class TableSize(Model):
    width: Annotated[Number, Field(ge=1, le=1000)]
    height: Annotated[Number, Field(ge=1, le=1000)]


class Terrain(Model):
    kind: Annotated[
        Literal["island", "coast", "shoal"],
        one_of(template("kind of terrain"), ("island", "coast", "shoal"), _LAND_NAMES),
    ]
    name: Name = ""
    clears: Annotated[tuple[Name, ...], OneOrMore] | None = Field(
        None, description="The ship types that sail over a shoal."
    )
    outline: SimpleOutline


class StepModel(Model):
    """One kind of step. The reader deals with its dice and its caption."""

    dice: Annotated[tuple[Whole, ...], OneOrMore] | None = None
    caption: Annotated[Text, AfterValidator(_brief)] = Field(
        "", description="In a record, what its battle report says of this step."
    )


class Document(Model):
    """A whole file. The reader deals with every key here but the table, the terrain and the house rules."""

    UNIT: ClassVar[Units | None] = None
    """The game's. With it, a side of the table may name another."""

    format: Whole = FORMAT
    game: Name
    kind: Annotated[Kind, one_of(template("kind of file"), KINDS, {"partie": "game"})] = "scenario"
    name: Name = ""
    notes: Text = ""
    table: TableSize | None = None
    house_rules: dict[str, SettingValue] = Field(default_factory=dict)
    """Only those that the file sets, already checked, under their settings' flat keys."""
    terrain: tuple[Terrain, ...] = ()
    steps: object = None
    lesson: object = None
    units: Annotated[Units, one_of(template("unit"), ("in", "cm"), _UNIT_NAMES)] | None = Field(
        None, description="In an edition, how lengths are shown and typed."
    )
    rulings: dict[str, _Ruling] = Field(
        default_factory=dict,
        max_length=MOST_RULINGS,
        description="In an edition, its own wording of clauses.",
    )

    @field_validator("table", mode="before")
    @classmethod
    def _in_own_unit(cls, given: object) -> object:
        if not (cls.UNIT and isinstance(given, dict)):
            return given
        sides = dict(given)
        for key, side in given.items():
            with suppress(ValueError):  # `TableSize` says what is wrong, and on which line.
                sides[key] = to_length(side, cls.UNIT)
        return sides

    def table_or(self, default: Table) -> Table:
        return Table(self.table.width, self.table.height) if self.table else default

    @property
    def lands(self) -> tuple[Land, ...]:
        return tuple(Land(piece.kind, piece.outline, piece.name, piece.clears) for piece in self.terrain)
