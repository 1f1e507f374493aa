"""The keys that a file of any game has. Each game's codec adds its own."""

from functools import cache
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from searoom.core.events import number
from searoom.core.game import SettingValue
from searoom.core.geometry import Outline
from searoom.core.table import Land, Table
from searoom.files.fields import Name, Number, OneOrMore, Point, Text, Whole, one_of
from searoom.files.spelling import fold

FORMAT = 1

Kind = Literal["scenario", "position", "game"]
KINDS = ("scenario", "position", "game")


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

    if len(set(outline)) < 3:
        raise ValueError("An outline needs at least three different points.")
    if point := crossing(outline):
        place = ", ".join(map(number, point))
        raise ValueError(f"This outline crosses itself near [{place}]. List its points in order round it.")
    return outline


class TableSize(Model):
    width: Annotated[Number, Field(ge=1, le=1000)]
    height: Annotated[Number, Field(ge=1, le=1000)]


class Terrain(Model):
    kind: Annotated[
        Literal["island", "coast"],
        one_of("kind of terrain", ("island", "coast"), {"île": "island", "îlot": "island", "côte": "coast"}),
    ]
    name: Name = ""
    outline: Annotated[tuple[Point, ...], AfterValidator(_simple)]


class StepModel(Model):
    """One kind of step. The reader deals with its dice."""

    dice: Annotated[tuple[Whole, ...], OneOrMore] | None = None


class Document(Model):
    """A whole file. The reader deals with every key here but the table, the terrain and the house rules."""

    format: Whole = FORMAT
    game: Name
    kind: Annotated[Kind, one_of("kind of file", KINDS, {"partie": "game"})] = "scenario"
    name: Name = ""
    notes: Text = ""
    table: TableSize | None = None
    house_rules: dict[str, SettingValue] = Field(default_factory=dict)
    """Only those that the file sets, already checked, under their settings' flat keys."""
    terrain: tuple[Terrain, ...] = ()
    steps: object = None
    lesson: object = None

    def table_or(self, default: Table) -> Table:
        return Table(self.table.width, self.table.height) if self.table else default

    @property
    def lands(self) -> tuple[Land, ...]:
        return tuple(Land(piece.kind, piece.outline, piece.name) for piece in self.terrain)
