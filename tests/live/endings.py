"""Run by both Pythons, whose answers are compared. It imports nothing but Searoom."""

from random import Random

import searoom
from searoom.core import planar
from searoom.core.geometry import Box
from searoom.files import shipped
from searoom.files.links import unpack


def _ending(state, outcome):
    # The last bit of a sine differs between C libraries. The rules' own tolerance is 0.001.
    ships = [
        [s.id, s.status, s.strength, [round(part, 6) + 0.0 for part in s.pose or ()]] for s in state.ships
    ]
    return [ships, outcome and [list(outcome.winners), outcome.rule, repr(outcome.scores)]]


def stored(folder):
    scenarios = {path.name: searoom.load(path) for path in sorted(folder.glob("*.yaml"))}
    scenarios |= {path.name: unpack(path.read_text()) for path in sorted(folder.glob("*.link"))}
    results = {name: searoom.resolve(scenario) for name, scenario in scenarios.items()}
    return {
        name: [searoom.dumps(scenarios[name]), _ending(it.state, it.outcome)] for name, it in results.items()
    }


def games(seeds):
    """Every shipped board in turn."""
    boards = [searoom.load(name) for name in shipped.names() if shipped.is_board(name)]
    matches = (searoom.play_game(boards[seed % len(boards)], seed) for seed in seeds)
    return [[len(match.moments), _ending(match.state, match.outcome)] for match in matches]


def shapes(seed):
    """Each operation of core/planar.py, on outlines that mostly cross themselves."""
    random = Random(seed)
    outlines = [tuple((random.uniform(0, 20), random.uniform(0, 20)) for _ in range(6)) for _ in range(2)]
    a, b = map(planar.polygon, outlines)
    far, nothing = planar.rectangle(Box(30, 30, 35, 32)), planar.merged([])
    lines = [planar.ring(outlines[0]), planar.line(outlines[1]), planar.spot((3, 4))]
    regions = [a, far, a - b, a.grown(2), b.grown(1, 4).simplified(0.3), planar.merged([a, b]), *lines]
    index = planar.Index(regions)
    return [
        [[r.area, r.length, r.box, r.centre, r.inner_point, r.is_solid, r.convex_outline()] for r in regions],
        [sorted(planar.polygon(rim).area for rim in r.outlines()) for r in regions],
        [
            [r.meets(b), r.contains(lines[2]), r.is_near(far, 18), r.distance(far), r.mismatch(b)]
            for r in regions
        ],
        [bool(a & b), (a & b).area, bool(a & far), bool(nothing), nothing.outlines(), nothing.area],
        [index.near(far, 18), index.meeting(b), a.shortest_line(far), planar.crossing(outlines[0])],
        planar.together([a, far]).distances([(0, 0), (33, 31), (40, 2)]),
    ]
