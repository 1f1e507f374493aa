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


def line(*points):
    return {"type": "LineString", "coordinates": points}


def feature(geometry, **properties):
    return {"type": "Feature", "properties": {"name": "Île", **properties}, "geometry": geometry}


def land_area(terrain):
    return sum(ground_of(land).area for land in terrain)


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
    (land,), notes = trace(polygon(ring(10.8, 59.9, 11.2, 60.1)), Box(10, 59.5, 12, 60.5), Table(100, 50))
    assert land.box == pytest.approx((40, 15, 60, 35), abs=0.01)
    assert "50% of the height was cut off" in notes[1]


def test_without_bounds_nothing_is_cropped():
    terrain, notes = trace([polygon(ring(x, 0, x + 0.2, 0.2)) for x in (10, 10.5, 11)], None)
    assert [land.kind for land in terrain] == ["island"] * 3 and len(notes) == 1
    assert all(land.box.width == pytest.approx(land.box.height, abs=0.02) for land in terrain)


@pytest.mark.parametrize(
    "shapes",
    [
        [polygon(ring(179.8, 0, 180, 0.4)), polygon(ring(-180, 0, -179.8, 0.4))],
        [polygon([[179.8, 0], [-179.8, 0], [-179.8, 0.4], [179.8, 0.4]])],
        [polygon(ring(539.8, 0, 540.2, 0.4))],
    ],
    ids=["cut", "uncut", "panned"],
)
@pytest.mark.parametrize(
    "bounds", [None, Box(179.78, -0.02, 180.22, 0.42), Box(-180.22, -0.02, -179.78, 0.42)]
)
def test_a_square_island_on_the_date_line_is_whole(shapes, bounds):
    (land,) = trace(shapes, bounds).terrain
    assert land.box == pytest.approx((4.55, 4.55, 95.45, 95.45), abs=0.01)


def test_longitudes_past_360_are_still_degrees():
    (land,) = trace({**polygon(ring(370.8, 59.9, 371.2, 60.1)), "bbox": [370, 59.5, 372, 60.5]}, None).terrain
    assert land.box == pytest.approx((40, 40, 60, 60), abs=0.01)


@pytest.mark.parametrize("separator", ["\n", "\r\n", "\n\x1e"])
def test_a_feature_on_each_line_is_one_map(separator):
    lines = [json.dumps(feature(polygon(ring(x, 0, x + 0.1, 0.1)))) for x in (0.1, 0.5)]
    terrain, _ = traced(read_map((separator.join(lines) + "\n").encode(), "map"), TABLE, EQUATOR)
    assert sorted(land.box for land in terrain) == [(10, 50, 20, 60), (50, 50, 60, 60)]


@pytest.mark.parametrize(("way", "percent"), [(1, 20 + 9 + 1), (-1, 80)])
def test_openstreetmap_has_land_on_the_left_of_its_ways(way, percent):
    mainland = [(-0.1, 0.3), (0.5, 0.3)], [(0.5, 0.3), (1.1, 0.3)]
    island = [(0.4, -0.3), (0.7, -0.3), (0.7, 0)], [(0.7, 0), (0.4, 0), (0.4, -0.3)]
    ways = [feature(line(*points[::way]), natural="coastline") for points in (*mainland, *island)]
    ferry, islet = feature(line((0, 0), (1, 0.1)), route="ferry"), polygon(ring(0.1, -0.4, 0.2, -0.3))
    terrain, notes = trace({"features": [*ways, ferry, islet], "bbox": list(EQUATOR)}, None)
    # Drawn the other way, the island is a lake of under a tenth of the table, which is filled.
    assert land_area(terrain) == pytest.approx(100 * percent)
    assert not any("which side" in note for note in notes) and "1 point or line" in notes[-1]


@pytest.mark.parametrize("way", [1, -1])
def test_other_coastlines_are_joined_and_their_islands_show_where_the_sea_is(way):
    west, east = [(-1, 0.3), (0.499, 0.3)], [(2, 0.3), (0.5, 0.3)]
    lines = [line(*points[::way]) for points in (west, east, ISLAND, ring(0.6, -0.4, 0.7, -0.3))]
    terrain, notes = trace({"features": lines, "bbox": list(EQUATOR)})
    assert sorted(land.box for land in terrain) == [(0, 80, 100, 100), (20, 50, 40, 60), (60, 10, 70, 20)]
    assert "does not say which side" in notes[1] and "23%" in notes[1]


def test_a_ring_within_a_ring_is_an_inland_sea():
    terrain, _ = trace([line(*ring(-5, -5, 5, 5)), line(*ring(0.1, -0.4, 0.9, 0.4)), line(*ISLAND)])
    assert land_area(terrain) == pytest.approx(10_000 - 6400 + 200)


@pytest.mark.parametrize("says", [{"featurecla": "Ocean"}, {"natural": "water"}, {"Type": "Sea"}])
def test_a_polygon_that_says_that_it_is_water_is_the_sea(says):
    terrain, _ = trace(feature(polygon(ring(0, -0.5, 1, 0.3), ISLAND), **says))
    assert sorted(land.box for land in terrain) == [(0, 80, 100, 100), (20, 50, 40, 60)]


@pytest.mark.parametrize("points", [3000, 30_000])
def test_an_island_with_deep_teeth_keeps_its_shape(points):
    reaches = ((2 * pi * i / points, 0.3 + 0.1 * (i % 2)) for i in range(points))
    (land,) = trace(
        polygon([[0.5 + reach * cos(angle), reach * sin(angle)] for angle, reach in reaches])
    ).terrain
    assert land.box == pytest.approx((15, 15, 85, 85), abs=0.2)
    assert land_area([land]) == pytest.approx(pi * 35**2, rel=0.01)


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
        ('{"type": "Topology", "objects": {}}', "TopoJSON format.*export it as GeoJSON"),
        ('<?xml version="1.0"?>\n<kml xmlns="">', "KML format"),
        ('{"type": "Polygon", "coordinates": [[[NaN, 1], [2, 2], [3, 1]]]}', "damaged"),
        ('{"type": "FeatureCollection", "features": []}', "has no land"),
        (json.dumps([line((x, 0), (x, 1)) for x in range(0, 900, 2)]), "do not join into coasts"),
        (json.dumps(polygon(ring(5, 5, 6, 6))), "no land in that part"),
        (json.dumps(polygon(ring(-5, -5, 6, 6))), "all land"),
        (" " * (MOST_MAP_BYTES + 1), "limit of 20 MB"),
    ],
    ids=range(11),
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


def test_the_command_swaps_land_and_sea(tmp_path, capsys):
    (shore := tmp_path / "shore.json").write_text(json.dumps({**line((-1, 0.3), (2, 0.3)), "bbox": EQUATOR}))
    for flip, area in (([], 2000), (["--flip"], 8000)):
        assert run(shore, "--game", "galleys", "--table", "100x100", "-o", tmp_path / "b.yaml", *flip) == 0
        assert land_area(load(tmp_path / "b.yaml").state.terrain) == area
        assert ("--flip" in "".join(capsys.readouterr())) != bool(flip)


def test_bounds_in_degrees_on_a_map_in_metres_are_explained(tmp_path, capsys):
    (utm := tmp_path / "utm.json").write_text(json.dumps(polygon(ring(5e5, 4e6, 6e5, 41e5))))
    assert run(utm, "--game", "galleys", "--bounds", "23,37,24,38", "-o", tmp_path / "board.yaml") == 2
    assert "500000,4000000,600000,4100000" in capsys.readouterr().err
