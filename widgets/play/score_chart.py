"""The score through a game, as a chart. A slider lies over it, so a finger or a key moves along it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from searoom.core.language import number, tr
from searoom.core.palette import fleet_colours
from searoom.markup.tags import tag
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.controls import slider

_DASHES = (None, "7 3", "2 3", "9 3 2 3")
"""So that the lines differ by more than colour, and one shows through another."""


class Pin(NamedTuple):
    """A sign on one fleet's line."""

    at: int
    fleet: int
    sign: str
    kind: str


def score_chart(
    scores: Sequence[Sequence[float]], pins: Iterable[Pin], at: int, go: Callable[[M, float], M], spoken: str
) -> Markup:
    """`scores` has each fleet's at each moment. `spoken` says the present one to a screen reader."""
    last, least, most = len(scores) - 1, min(map(min, scores)), max(map(max, scores))

    def x(moment: int) -> float:
        return round(100 * moment / max(last, 1), 2)

    def y(score: float) -> float:
        return round(100 * (most - score) / (most - least), 2) if most > least else 50

    def line(fleet: int, own: Sequence[float]) -> Markup:
        steps = (f"H{x(i)}V{y(own[i])}" for i in range(1, len(own)) if own[i] != own[i - 1])
        path, dashes = f"M0 {y(own[0])}{''.join(steps)}H100", _DASHES[fleet % len(_DASHES)]
        return tag("path", d=path, stroke=fleet_colours(fleet).colour, stroke_dasharray=dashes)

    def pinned(pin: Pin) -> Markup:
        place = f"left: {x(pin.at)}%; top: {y(scores[pin.at][pin.fleet])}%"
        return tag(
            "i", pin.sign, class_=pin.kind, style=f"{place}; --fleet: {fleet_colours(pin.fleet).colour}"
        )

    lines = (line(fleet, own) for fleet, own in enumerate(zip(*scores, strict=True)))
    plot = tag(
        "div",
        tag("svg", *lines, viewBox="0 0 100 100", preserveAspectRatio="none"),
        *(tag("small", number(score), style=f"top: {y(score)}%") for score in sorted({least, most})),
        *map(pinned, pins),
        aria_hidden=True,
    )
    along = slider(
        go, at, 0, last, data_live=True, aria_label=tr("Moment of the game"), aria_valuetext=spoken
    )
    return tag("div", plot, along, class_="score-chart", data_key="chart")
