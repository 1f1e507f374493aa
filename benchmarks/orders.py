"""A turn's orders for 40 galleys on the large table, each judged and previewed by the play page.

The baseline is the same page repainting everything, as it would for each move of a drag without layers.
"""

from statistics import median

from benchmarks.boards import crowded
from benchmarks.widgets import milliseconds, painted_reader
from searoom.publish.server.kernel import freeze_gc
from searoom.widgets.play.page import Play

GOAL_MS = 16


def main():
    reader = painted_reader(Play(crowded()))
    freeze_gc()
    reader.act("set_player", "person", fleet=1)
    reader.press("Set sail")
    panel, previews, repaints = reader.panel, [], []
    while panel.model.stage == "ordering" and panel.model.match.state.turn == 1:
        for handle in panel.picture(panel.model).handles:
            x, y = handle.at
            for aside, along in ((0, -4), (0, 2), (3, -3), (-3, 3)) if handle.on_drag else ():
                message = {"kind": "preview", "handle": handle.id, "to": [x + aside, y + along]}
                previews.append(milliseconds(lambda message=message: panel.reply(message)))
        look = {"kind": "look", "size": [600, 600, 1], "zoom": None}
        repaints.append(milliseconds(lambda look=look: panel.reply(look)))
        reader.act("order")
        assert not reader.refusal, reader.refusal
    usual, most = median(previews), max(previews)
    print(f"{len(previews)} previews: median {usual:.1f} ms, most {most:.1f} (goal {GOAL_MS}).")
    print(f"Baseline, repainting everything: median {median(repaints):.1f} ms.")


if __name__ == "__main__":
    main()
