"""Is this board fair? A playtest that runs behind the page, and its results as they fill in."""

import os
from collections import Counter
from dataclasses import replace

from markupsafe import Markup

from searoom.core import palette
from searoom.core.geometry import Box
from searoom.core.language import number, template, tr, trn
from searoom.core.refusal import Refusal
from searoom.core.scene import Area
from searoom.drawing.svg import to_svg
from searoom.files.address import on_binder
from searoom.files.links import pack
from searoom.markup.readouts import facts, flag, percent, verdict
from searoom.markup.tags import join, tag
from searoom.play.captains import play_game
from searoom.play.fairness import Report, Seat
from searoom.play.playtest import Playtest
from searoom.play.resolve import RuleBroken
from searoom.widgets.builder.editor import Pane
from searoom.widgets.builder.model import Design, PlaytestRun
from searoom.widgets.controls import button, row
from searoom.widgets.gallery import outline_scene

GAMES, GAMES_ON_BINDER = 200, 60

_MOST_JOBS = 4
_REFRESH_SECONDS = 0.6
_CELLS = 20
_CAVEAT = template(
    "The computer plays the board many times. This describes computer play: people will find other plans."
)


class Fairness(Pane):
    _playtest: Playtest | None = None

    def playtest(self, model: Design) -> Design:
        self.halt()
        scenario = replace(model.scenario, steps=(), lesson=None)
        # Binder shows its host's cores, and lends about one.
        games, jobs = (GAMES_ON_BINDER, 1) if on_binder() else (GAMES, min(_MOST_JOBS, os.cpu_count() or 1))
        try:
            self._playtest = Playtest(scenario, games, jobs=jobs)
        except RuleBroken as error:
            raise Refusal(
                tr("This board cannot be played yet. {cause}", cause=error.problems[0].text)
            ) from None
        return model.but(playtest=PlaytestRun(scenario, self._playtest.report), tab="check")

    def stop(self, model: Design) -> Design:
        self.halt()
        return model.but(playtest=model.playtest and _ended(model.playtest))

    def wait(self, model: Design) -> float | None:
        return _REFRESH_SECONDS if model.playtest and model.playtest.running else None

    def ticked(self, model: Design) -> Design:
        if not (self._playtest and model.playtest):
            return model
        running, error = self._playtest.running, self._playtest.error

        run = PlaytestRun(model.playtest.scenario, self._playtest.report, failed=error is not None)
        return model.but(playtest=run if running else _ended(run))

    def halt(self) -> None:
        if self._playtest:
            self._playtest.stop()
        self._playtest = None

    def html(self, model: Design) -> Markup:
        run = model.playtest
        if run is None:
            start = button(tr("Is this board fair?"), self.playtest, primary=True)
            return join(row(start), tag("p", tr(_CAVEAT), class_="aside"))
        report = run.report
        progress = join(
            tag("progress", max=report.planned, value=report.games, aria_label=tr("Games played")),
            tag(
                "span",
                trn(
                    "{played} of {count} game",
                    "{played} of {count} games",
                    report.planned,
                    played=report.games,
                ),
            ),
        )
        # In a tab of its own, so that the results and the undo history are still here afterwards.
        watch = tag(
            "a",
            tr("Watch a typical game"),
            href=f"play.ipynb#s={run.typical}",
            target="_blank",
            class_="button",
        )
        said = tr("The first games are being played.") if run.running and not report.games else report.verdict
        stale = run.scenario.state != model.state
        return join(
            tag("h2", tr("Is this board fair?")),
            row(
                tag("p", progress, class_="progress"),
                button(tr("Stop"), self.stop) if run.running else button(tr("Run again"), self.playtest),
            ),
            run.failed
            and verdict(tr("The games stopped early, through a fault of ours. Try Run again."), "bad"),
            stale and verdict(tr("These games are of the board as it was before your last changes."), "warn"),
            tag("div", verdict(said), role="status", aria_busy=run.running, data_key="verdict"),
            bool(run.typical) and tag("div", watch, class_="controls in-app"),
            bool(report.games) and _results(run),
            tag("p", tr(_CAVEAT), class_="aside"),
        )


def _ended(run: PlaytestRun) -> PlaytestRun:
    seed = run.report.watch_seed
    typical = "" if seed is None else pack(play_game(run.scenario, seed).record())
    return run._replace(running=False, typical=typical)


def _results(run: PlaytestRun) -> Markup:
    report, contact = run.report, run.report.first_contact
    return join(
        tag("ul", *(_seat(i, seat) for i, seat in enumerate(report.seats)), class_="seats"),
        tag(
            "p",
            tr("Share of games won. With many more games, it would very likely lie in the blue band."),
            class_="aside",
        ),
        facts(
            (tr("Draws"), percent(report.draws / report.games)),
            (tr("Turns in a game"), number(report.mean_turns, 1)),
            (
                tr("First fight"),
                tr("never") if contact is None else tr("turn {number}", number=number(contact, 1)),
            ),
        ),
        tag(
            "figure",
            _wreck_map(run, report),
            tag("figcaption", tr("Where ships were lost: the darker, the more.")),
            class_="wrecks",
        ),
    )


def _seat(index: int, seat: Seat) -> Markup:
    band = tag("i", style=f"left: {seat.low:.1%}; width: {seat.high - seat.low:.1%}")
    return tag(
        "li",
        tag("span", flag(index), seat.name),
        tag(
            "span",
            tag("b", percent(seat.win_rate)),
            " ",
            tr("({low} to {high})", low=percent(seat.low), high=percent(seat.high)),
        ),
        tag("span", band, tag("b", style=f"left: {seat.win_rate:.1%}"), class_="interval"),
    )


def _wreck_map(run: PlaytestRun, report: Report) -> Markup:
    side = max(run.scenario.state.table) / _CELLS
    counts = Counter((int(x // side), int(y // side)) for (x, y), _ in report.wrecks)
    most = max(counts.values(), default=1)
    cells = []
    for (i, j), n in sorted(counts.items()):
        cell = Box(i * side, j * side, (i + 1) * side, (j + 1) * side)
        cells.append(Area(cell.corners, palette.BAD, None, 1, round(0.1 + 0.8 * n / most, 2)))
    title = trn(
        "A map of where {count} ship was lost", "A map of where {count} ships were lost", len(report.wrecks)
    )
    return Markup(to_svg(outline_scene(run.scenario).marked(*cells), 300, title, rulers=False))
