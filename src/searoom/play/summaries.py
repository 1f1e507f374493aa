"""Results as a notebook shows them. The styles are inline, so that a saved notebook needs nothing of ours."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from markupsafe import Markup

from searoom.core import palette
from searoom.core.events import Outcome
from searoom.core.game import AnyGame, State
from searoom.core.language import percent, tr
from searoom.core.registry import about
from searoom.core.scene import Scene
from searoom.drawing.svg import to_svg

_PICTURE_WIDTH = 420
_CARD = Markup(
    '<div style="display:flex;flex-wrap:wrap;gap:8px 28px;width:fit-content;padding:12px 16px;'
    f"border-radius:6px;background:{palette.PAPER};color:{palette.INK};"
    'font:15px/1.4 Georgia,serif">{}</div>'
)
_COLUMN = Markup('<div style="flex:0 1 340px;min-width:240px"><p style="margin:0 0 8px">{}</p>{}</div>')
_BAR = Markup(
    '<div style="display:flex;align-items:center;gap:8px;margin:3px 0">'
    '<span style="flex:0 0 30%;overflow-wrap:anywhere">{label}</span><span style="flex:1">'
    '<span style="display:block;height:14px;width:{share:.1%};min-width:1px;background:{colour}"></span>'
    '</span><span style="flex:0 0 {room}em;text-align:right">{figure}</span></div>'
)
_CELLS = Markup('<div style="display:flex;gap:8px;padding:3px 0;border-top:1px solid #d8d0bc">{}</div>')
_CELL = Markup('<span style="flex:1;overflow-wrap:anywhere">{}</span>')


def odds_card(ships: Iterable[tuple[str, Mapping[int, Fraction], Fraction, Fraction]]) -> str:
    """Each ship is its name, the chance of each loss, and its chances of being sunk and captured."""
    charts = [
        _COLUMN.format(
            tr(
                "What {ship} loses. Sunk: {sunk}. Captured: {captured}.",
                ship=Markup("<b>{}</b>").format(name),
                sunk=percent(sunk),
                captured=percent(captured),
            ),
            Markup().join(
                _BAR.format(
                    label=lost, share=float(chance), colour=palette.ACCENT, figure=percent(chance), room=3
                )
                for lost, chance in loss.items()
            ),
        )
        for name, loss, sunk, captured in ships
        if any(loss) or sunk or captured
    ]
    return str(_CARD.format(Markup().join(charts) or tr("No ship can be harmed.")))


def playtest_card(
    verdict: str, seats: Iterable[tuple[str, float, float, float]], draws: float, wrecks: Scene
) -> str:
    """Each seat is its name, its win rate, and the least and most that the true rate is likely to be."""
    bars = (
        _BAR.format(
            label=name,
            share=rate,
            colour=palette.fleet_colours(fleet).colour,
            figure=tr("{rate} ({low} to {high})", rate=percent(rate), low=percent(low), high=percent(high)),
            room=9,
        )
        for fleet, (name, rate, low, high) in enumerate(seats)
    )
    drawn = _BAR.format(label=tr("Draws"), share=draws, colour=palette.INK, figure=percent(draws), room=9)
    told = _COLUMN.format(verdict, Markup().join(bars) + drawn)
    return str(_CARD.format(told + _picture(wrecks, tr("Where ships were lost"))))


def balance_card(verdict: str, suggestions: Iterable[tuple[str, str, Scene]]) -> str:
    """Each suggestion is its words, its measured shares and its picture."""
    cards = (
        _CARD.format(_COLUMN.format(text, measured) + _picture(scene, tr("The board after the change")))
        for text, measured, scene in suggestions
    )
    return str(_CARD.format(verdict) + Markup().join(cards))


def match_card(game: AnyGame, view: State, outcome: Outcome | None) -> str:
    rows: list[tuple[object, ...]] = [(tr("Fleet"), tr("Ships afloat"), tr(about(game.key).strength))]
    for index, fleet in enumerate(view.fleets):
        ships = [ship for ship in view.ships if ship.fleet == index and ship.status == "afloat"]
        rows.append((fleet.name, len(ships), sum(ship.strength for ship in ships)))
    if outcome:
        scores = (tr("Score"), *(f"{score:g}" for score in outcome.scores))
        rows = [(*row, score) for row, score in zip(rows, scores, strict=False)]
    table = Markup().join(_CELLS.format(Markup().join(map(_CELL.format, row))) for row in rows)
    told = _COLUMN.format(game.say(view, outcome) if outcome else game.prompt(view), table)
    return str(_CARD.format(told + _picture(game.scene(view), tr("The table"))))


def review_card(fleets: Iterable[tuple[str, Iterable[str]]]) -> str:
    """Each fleet is its name, and what is said of it."""
    name, said = Markup("<b>{}</b>"), Markup('<p style="margin:0 0 8px">{}</p>')
    columns = (
        _COLUMN.format(name.format(fleet), Markup().join(map(said.format, texts))) for fleet, texts in fleets
    )
    return str(_CARD.format(Markup().join(columns)))


def _picture(scene: Scene, title: str) -> Markup:
    svg = to_svg(scene, _PICTURE_WIDTH, title).replace("<svg ", '<svg style="max-width:100%;height:auto" ', 1)
    return Markup('<div style="min-width:0">{}<div style="font-size:13px">{}</div></div>').format(
        Markup(svg), title
    )
