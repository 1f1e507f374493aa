"""Is this board fair? A playtest that runs behind the page, and its results as they fill in."""

import os
import sys
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from markupsafe import Markup

from searoom.core.language import number, percent, template, tr, trn
from searoom.core.refusal import Refusal
from searoom.drawing.svg import to_svg
from searoom.files.address import on_binder
from searoom.files.links import pack
from searoom.markup.readouts import facts, flag, verdict
from searoom.markup.tags import join, tag
from searoom.play import trials
from searoom.play.captains import play_game
from searoom.play.fairness import FleetResult, Report
from searoom.play.resolve import RuleBroken
from searoom.widgets.builder.editor import Pane
from searoom.widgets.builder.model import Design, PlaytestRun
from searoom.widgets.gallery import outline_scene
from searoom.widgets.toolkit.controls import aside, button, row

if TYPE_CHECKING:
    from searoom.play.playtest import Playtest

GAMES, GAMES_ON_ONE_CORE = 200, 60

_MOST_JOBS = 4
_REFRESH_SECONDS = 0.6
_SLICE_SECONDS, _PAUSE_SECONDS = 0.15, 0.1
_CAVEAT = template(
    "The computer plays the board many times. This describes computer play: people will find other plans."
)


class Fairness(Pane):
    _playtest: "Playtest | None" = None
    """Where there are threads. Otherwise each tick plays a slice of the games."""

    def playtest(self, model: Design) -> Design:
        self.halt()
        scenario, sliced = replace(model.scenario, steps=(), lesson=None), sys.platform == "emscripten"
        # Binder shows its host's cores, and lends about one.
        slow = sliced or on_binder()
        games, jobs = (GAMES_ON_ONE_CORE, 1) if slow else (GAMES, min(_MOST_JOBS, os.cpu_count() or 1))
        try:
            report = trials.begin(scenario, games)
        except RuleBroken as error:
            raise Refusal(
                tr("This board cannot be played yet. {cause}", cause=error.problems[0].text)
            ) from None
        if not sliced:
            from searoom.play.playtest import Playtest

            self._playtest = Playtest(scenario, games, jobs=jobs)
        return replace(model, playtest=PlaytestRun(scenario, report), tab="check")

    def stop(self, model: Design) -> Design:
        self.halt()
        return replace(model, playtest=model.playtest and _ended(model.playtest))

    def wait(self, model: Design) -> float | None:
        if model.playtest and model.playtest.running:
            return _REFRESH_SECONDS if self._playtest else _PAUSE_SECONDS
        return None

    def ticked(self, model: Design) -> Design:
        if (run := model.playtest) is None:
            return model
        if self._playtest:
            running, error = self._playtest.running, self._playtest.error
            run = run._replace(report=self._playtest.report, failed=error is not None)
        else:
            run = run._replace(report=trials.go_on(run.report, _SLICE_SECONDS))
            running = not run.report.finished
        return replace(model, playtest=run if running else _ended(run))

    def halt(self) -> None:
        if self._playtest:
            self._playtest.stop()
        self._playtest = None

    def html(self, model: Design) -> Markup:
        run = model.playtest
        if run is None:
            start = button(tr("Is this board fair?"), self.playtest, primary=True)
            return join(row(start), aside(tr(_CAVEAT)))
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
            aside(tr(_CAVEAT)),
        )


def _ended(run: PlaytestRun) -> PlaytestRun:
    seed = run.report.watch_seed
    typical = "" if seed is None else pack(play_game(run.scenario, seed).record())
    return run._replace(running=False, typical=typical)


def _results(run: PlaytestRun) -> Markup:
    report, contact, hiding = run.report, run.report.first_contact, run.report.hiding
    return join(
        tag("ul", *(_seat(i, seat) for i, seat in enumerate(report.seats)), class_="seats"),
        aside(tr("Share of games won. With many more games, it would very likely lie in the blue band.")),
        hiding and verdict(hiding.verdict, "warn" if hiding.pays else "plain"),
        tag("h3", tr("How the games ended")),
        _shares((ending.fleet, ending.words, ending.share) for ending in report.endings),
        bool(report.objectives) and tag("h3", tr("How often each objective was met")),
        _shares((each.fleet, each.task, each.share) for each in report.objectives),
        facts(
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


def _shares(lines: Iterable[tuple[int | None, str, float]]) -> Markup:
    items = [
        tag("li", tag("span", fleet is not None and flag(fleet), words), tag("b", percent(share)))
        for fleet, words, share in lines
    ]
    return tag("ul", *items, class_="shares") if items else Markup()


def _seat(index: int, seat: FleetResult) -> Markup:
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
    title = trn(
        "A map of where {count} ship was lost", "A map of where {count} ships were lost", len(report.wrecks)
    )
    return Markup(to_svg(outline_scene(run.scenario).marked(*report.losses), 300, title, rulers=False))
