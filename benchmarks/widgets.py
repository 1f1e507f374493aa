"""Every widget of every page, used at random: the kernel's time for an answer, and any fault.

The baseline is the canvas alone, repainting 40 galleys.
"""

import argparse
import gc
import json
import sys
from itertools import islice
from statistics import median, quantiles
from time import process_time

from benchmarks.boards import crowded
from searoom.book.notebooks import page_names
from searoom.drawing.viewport import Viewport
from searoom.publish.server.kernel import freeze_gc
from searoom.widgets.jupyter.canvas import CanvasPainter
from tests.widgets.monkey import cells, moves
from tests.widgets.reader import Reader

GOAL_MS = 50


def milliseconds(work):
    start = process_time()
    work()
    return (process_time() - start) * 1000


def painted_reader(panel):
    """A reader whose board is painted as in a notebook, so that the painting is timed too."""
    panel.painter = CanvasPainter()
    return Reader(panel)


def repaint_ms(scenario):
    scene = scenario.game.scene(scenario.state)
    view = Viewport.fitting(scene, 600)

    def repaint():
        painter = CanvasPainter()
        painter.prepare()
        return milliseconds(lambda: painter.paint(scene, view, 1))

    return median(repaint() for _ in range(9))


def answer_times(make, count, seed):
    """Only the first answer to each message: the computer's turns come later, a slice at a time."""
    reader, times = painted_reader(make()), []
    freeze_gc()
    reply = reader.panel.reply

    def timed(message, buffers):
        start = process_time()
        json.dumps((answer := reply(message, buffers))[0])
        if message["kind"] != "tick":
            times.append((process_time() - start) * 1000)
        return answer

    reader.panel.reply = timed
    for message in islice(moves(reader, seed), count):
        reader.send(**message)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", default=page_names())
    parser.add_argument("--messages", type=int, default=200)
    parser.add_argument("--seed", default="")
    options, faults = parser.parse_args(), 0
    baseline = repaint_ms(crowded())
    print(f"Baseline: {baseline:.1f} ms to repaint 40 galleys. Goal for a figure: {GOAL_MS} ms.")
    print(f"{'Widget':62}{'median':>8}{'95%':>8}{'most':>8}")
    for page in options.pages:
        for line, make in cells(page).items():
            gc.collect()
            try:
                times = answer_times(make, options.messages, line + options.seed)
            except AssertionError as fault:
                faults += 1
                print(f"{line}: {fault}")
            else:
                print(f"{line[:60]:62}{median(times):8.1f}{quantiles(times, n=20)[-1]:8.1f}{max(times):8.1f}")
    sys.exit(faults > 0)


if __name__ == "__main__":
    main()
