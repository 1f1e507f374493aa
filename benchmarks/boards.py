"""Large boards for the benchmarks."""

from math import cos, sin, tau

from searoom import loads


def crowded(ships=40, shore=12):
    """Two lines of galleys, a move apart, on a table that grows with them, and an island."""
    abreast = ships // 2
    width = max(120, abreast * 6)
    outline = [
        [
            round(60 + (12 + 2 * sin(5 * tau * i / shore)) * f(tau * i / shore) - shift, 4)
            for f, shift in ((cos, 0), (sin, 38))
        ]
        for i in range(shore)
    ]
    lines = ["format: 1", "game: galleys", "kind: position", f"table: {{width: {width}, height: 120}}"]
    lines += [f"terrain: [{{kind: island, outline: {outline}}}]", "fleets:"]
    for name, y, heading in (("r", 42, 0), ("b", 57, 180)):
        lines += [f"- name: {name.upper()}", "  ships:"]
        lines += [
            f"  - {{id: {name}{i}, type: triremis, marines: 1, at: [{3 + i * 6}, {y}], heading: {heading}}}"
            for i in range(abreast)
        ]
    return loads("\n".join(lines))


def jagged(shore):
    """An island whose shore is a saw: every other point lies well inside its neighbours."""
    outline = [
        [round(24 + (6.8 if i % 2 else 8) * f(tau * i / shore), 2) for f in (cos, sin)] for i in range(shore)
    ]
    return loads(f"game: amiraux\nlayout: 4\nterrain: [{{kind: island, outline: {outline}}}]")
