"""The command that makes a board from a real map."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from searoom.cli.options import Lang, Out
from searoom.cli.terminal import refuse, tell
from searoom.core.language import listed, template, tr

if TYPE_CHECKING:
    from searoom.core.geometry import Box
    from searoom.core.table import Table
    from searoom.files.geojson import Map


def trace(
    file: Annotated[
        Path, Argument(metavar="MAP", help=template("A GeoJSON file of land, water or coastlines."))
    ],
    game: Annotated[str, Option(help=template("The game's name."))],
    out: Out,
    table: Annotated[
        str | None,
        Option(
            metavar="WxH", help=template("Such as 120x100, in the game's unit. Its usual one if left out.")
        ),
    ] = None,
    bounds: Annotated[
        str | None,
        Option(metavar="W,S,E,N", help=template("The part of the map to use. All of it if left out.")),
    ] = None,
    flip: Annotated[bool, Option("--flip", help=template("Swap the land and the sea."))] = False,
    lang: Lang = None,
) -> None:
    from dataclasses import replace

    from searoom.cli.sources import refuse_overwrite, write
    from searoom.core.registry import games
    from searoom.editing.board import empty_sea, written
    from searoom.editing.setup import amended
    from searoom.editing.tracing import traced, with_traced
    from searoom.files.geojson import MOST_MAP_BYTES, read_map
    from searoom.files.scenario_limits import LONGEST_NAME

    if game.lower() not in games():
        refuse(tr("--game is {games}, but not {given}.", games=listed(games(), either=True), given=game))
    refuse_overwrite(out, str(file))
    board = empty_sea(game.lower())
    size = board.state.table if table is None else _table(table, board.game.unit)
    with file.open("rb") as source:
        chart = replace(read_map(source.read(MOST_MAP_BYTES + 1), str(file)), flipped=flip)
    terrain, notes = traced(chart, size, None if bounds is None else _bounds(bounds, chart))
    board = replace(amended(board, table=size), name=file.stem[:LONGEST_NAME], stated=frozenset({"table"}))
    write(out, written(with_traced(board, terrain)))
    tell(*notes)
    if chart.guessed and not flip:
        tell(tr("Look at the board. If its land should be sea, trace it again with --flip."))


def _table(given: str, unit: str) -> "Table":
    from searoom.core.table import Table
    from searoom.editing.board import LEAST_SIDE, MOST_SIDE
    from searoom.files.lengths import to_length

    try:
        sides = [to_length(side, unit) for side in re.split("[x×*]", given.lower())]
    except ValueError:
        sides = []
    if len(sides) != 2 or not all(LEAST_SIDE <= side <= MOST_SIDE for side in sides):
        refuse(
            tr(
                "--table needs a width and a depth from {least} to {most}, such as 120x100, but not {given}.",
                least=LEAST_SIDE,
                most=MOST_SIDE,
                given=given,
            )
        )
    return Table(*sides)


def _bounds(given: str, chart: "Map") -> "Box":
    from searoom.core.geometry import Box
    from searoom.files.geojson import bounds_of

    sides = _numbers(given.strip("[] ").split(","))
    bounds = bounds_of(Box(*sides), chart.projected) if len(sides) == 4 else None
    if bounds is None:
        refuse(
            tr(
                "--bounds needs west, south, east and north, such as 23.3,37.8,23.75,38.1, but not {given}.",
                given=given,
            )
        )
    if chart.projected and bounds_of(bounds, projected=False) and not chart.bounds.holds([bounds.centre]):
        refuse(
            tr(
                "{file} is in metres or the like, but --bounds looks like degrees. Give bounds within "
                "{extent}, or export the map in longitude and latitude (WGS 84).",
                file=chart.name,
                extent=",".join(f"{side:.0f}" for side in chart.bounds),
            )
        )
    return bounds


def _numbers(parts: list[str]) -> list[float]:
    try:
        return [float(part) for part in parts]
    except ValueError:
        return []
