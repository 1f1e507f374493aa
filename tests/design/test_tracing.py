"""Real maps as land. Expected sizes are worked from the maps' degrees."""

import json
from math import cos, pi, radians, sin
from pathlib import Path

import pytest

from searoom.cli import main
from searoom.core.geometry import Box
from searoom.core.refusal import Refusal
from searoom.core.table import Table
from searoom.editing.land import ground_of, is_valid
from searoom.editing.tracing import traced
from searoom.files.geojson import MOST_MAP_BYTES, read_map
from searoom.files.reading import load

SALAMIS = Path(__file__).parent / "maps" / "salamis.geojson"
TABLE, EQUATOR = Table(100, 100), Box(0, -0.5, 1, 0.5)


def ring(*sides):
    corners = [list(corner) for corner in Box(*sides).corners]
    return [*corners, corners[0]]


def polygon(*rings):
    return {"type": "Polygon", "coordinates": list(rings)}


def feature(geometry):
    return {"type": "Feature", "properties": {"name": "Île"}, "geometry": geometry}


def trace(data, bounds=EQUATOR, table=TABLE, encoding="utf-8"):
    return traced(read_map(json.dumps(data, ensure_ascii=False).encode(encoding), "map"), table, bounds)


ISLAND = ring(0.2, 0, 0.4, 0.1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "data",
    [
        polygon(ISLAND),
        polygon(ISLAND[:-1]),
        polygon([[*point, 12.5] for point in reversed(ISLAND)]),
        feature({"type": "MultiPolygon", "coordinates": [[ISLAND]]}),
        feature({"type": "LineString", "coordinates": ISLAND}),
        {
            "type": "GeometryCollection",
            "geometries": [polygon(ISLAND), {"type": "Point", "coordinates": [0, 0]}],
        },
        {"type": "FeatureCollection", "features": [feature(None), feature(polygon(ISLAND))]},
    ],
)
def test_a_map_reads_the_same_however_it_was_saved(data, encoding):
    (land,) = trace(data, encoding=encoding).terrain
    assert (land.kind, land.box) == ("island", (20, 50, 40, 60))


def test_it_is_true_in_shape_and_cropped_evenly():
    # At 60° north a degree east is half a degree north, so these bounds are square. The table takes half.
    (land,) = trace(polygon(ring(10.8, 59.9, 11.2, 60.1)), Box(10, 59.5, 12, 60.5), Table(100, 50)).terrain
    assert land.box == pytest.approx((40, 15, 60, 35), abs=0.01)


def test_metres_are_taken_flat_and_the_date_line_is_no_edge():
    flat = trace({**polygon(ring(500_200, 4e6, 500_400, 4e6 + 100)), "bbox": [5e5, 4e6, 501e3, 4001e3]}, None)
    assert (flat.terrain[0].kind, flat.terrain[0].box) == ("coast", (20, 0, 40, 10))
    assert "flat plan" in flat.notes[-1]
    halves = [[ring(179.9, 0, 180, 0.1)], [ring(-180, 0, -179.9, 0.1)]]
    both = {"type": "MultiPolygon", "coordinates": halves, "bbox": [179.5, -0.5, -179.5, 0.5]}
    assert [land.box for land in trace(both, None).terrain] == [(40, 50, 60, 60)]


def test_a_small_lake_is_filled_and_a_large_one_stays_water():
    small = trace(polygon(ring(0.1, -0.4, 0.9, 0.4), ring(0.4, 0, 0.5, 0.1)))
    assert [ground_of(land).area for land in small.terrain] == [6400] and "was filled" in small.notes[1]
    large = trace(polygon(ring(-1, -1, 2, 1), ring(0.1, -0.4, 0.9, 0.4)))
    assert sum(ground_of(land).area for land in large.terrain) == pytest.approx(10_000 - 6400)
    assert "cut into pieces" in large.notes[1]


def test_too_many_pieces_and_points_are_brought_within_the_limits_and_it_says_so():
    reaches = ((2 * pi * i / 6000, 0.2 + 0.002 * (i % 2)) for i in range(6000))
    jagged = [[0.5 + reach * cos(angle), 0.2 + reach * sin(angle)] for angle, reach in reaches]
    rocks = [
        [ring(x / 30, -y / 20, x / 30 + 0.01, -y / 20 + 0.01)] for x in range(1, 26) for y in range(3, 8)
    ]
    terrain, notes = trace({"type": "MultiPolygon", "coordinates": [*rocks, [jagged]]})
    assert len(terrain) == 100 and sum(len(land.outline) for land in terrain) <= 2000
    assert all(map(is_valid, terrain)) and ground_of(terrain[0]).area == pytest.approx(pi * 20.1**2, rel=0.02)
    assert "The 26 smallest pieces" in notes[1] and "from 6396 points" in notes[2]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not GeoJSON"),
        ("game: galleys", "line 1 is not JSON"),
        ("[" * 100_000, "not GeoJSON"),
        ('{"type": "Topology", "objects": {}}', "not GeoJSON"),
        ('{"type": "Polygon", "coordinates": [[[NaN, 1], [2, 2], [3, 1]]]}', "damaged"),
        ('{"type": "FeatureCollection", "features": []}', "has no land"),
        ('{"type": "LineString", "coordinates": [[0, 0], [1, 1], [2, 0]]}', "which side is the sea"),
        (json.dumps(polygon(ring(5, 5, 6, 6))), "no land in that part"),
        (json.dumps(polygon(ring(-5, -5, 6, 6))), "all land"),
        (" " * (MOST_MAP_BYTES + 1), "limit of 8 MB"),
    ],
    ids=range(10),
)
def test_a_map_that_gives_no_board_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        traced(read_map(content.encode(), "map"), TABLE, EQUATOR)


def run(*arguments):
    with pytest.raises(SystemExit) as ending:
        main(["trace", *map(str, arguments)])
    return ending.value.code


@pytest.mark.parametrize("game", ["amiraux", "galleys"])
def test_the_command_writes_salamis_with_a_free_set_up(game, tmp_path):
    assert run(SALAMIS, "--game", game, "--table", "120x100", "-o", tmp_path / "board.yaml") == 0
    state = load(tmp_path / "board.yaml").state
    assert state.free_setup and state.table == (120, 100)

    def ashore(east, north):
        """The file's bbox is 0.45° by 0.3°, and its width is what fits."""
        scale = 120 / 0.45
        at = (east - 23.3) * scale, 50 + (north - 37.95) * scale / cos(radians(37.95))
        return [land.kind for land in state.terrain if land.covers(at)]

    assert (ashore(23.48, 37.93), ashore(23.72, 37.98), ashore(23.6, 37.85)) == (["island"], ["coast"], [])


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--table", "120", "a width and a depth"),
        ("--bounds", "23.7,38,23.3,37", "west, south, east and north"),
        ("--bounds", "0,0,1,1", "no land in that part"),
        ("--game", "chess", "amiraux or galleys"),
    ],
)
def test_the_command_refuses_a_wrong_call_and_writes_nothing(option, value, cause, tmp_path, capsys):
    assert run(SALAMIS, "--game", "galleys", option, value, "-o", tmp_path / "board.yaml") == 2
    assert cause in capsys.readouterr().err and not any(tmp_path.iterdir())
