"""The builder among 40 galleys: the kernel's time for a preview and for a drop, and memory over 1,000 edits.

The baseline is the canvas alone, repainting the whole table.
"""

from statistics import median

import psutil

from benchmarks.boards import crowded
from benchmarks.widgets import milliseconds, painted_reader, repaint_ms
from searoom.widgets.builder.page import Builder

EDITS = 1000


def drag_ms(reader, kind, handle):
    x, y = next(h.at for h in reader.panel.picture(reader.panel.model).handles if h.id == handle)
    places = [[x + i % 5, y + i % 3 + 1] for i in range(30)]
    return median(milliseconds(lambda to=to: reader.send(kind=kind, handle=handle, to=to)) for to in places)


def main():
    battle = crowded()
    reader, ship = painted_reader(Builder(battle, seed=1)), f"ship:{battle.state.ships[0].id}"
    print(f"Baseline: {repaint_ms(battle):.1f} ms to repaint the table.")
    print(f"{'Dragging (ms)':16}{'preview':>8}{'drop':>8}")
    for name, handle, prepare in (
        ("one ship", ship, None),
        ("a whole fleet", ship, "Whole fleet"),
        ("an island", f"land:{len(battle.state.terrain)}", "Island"),
    ):
        if prepare:
            reader.press(prepare)
        print(f"{name:16}{drag_ms(reader, 'preview', handle):8.1f}{drag_ms(reader, 'drop', handle):8.1f}")
    for edit in range(1, EDITS + 1):
        reader.send(kind="drop", handle=handle, to=[30 + edit % 60, 50 + edit / 50])
        if edit % 250 == 0:
            print(f"After {edit} edits: {psutil.Process().memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
