"""Is this board fair? A playtest that runs behind the page, and its results as they fill in."""

import os
from collections import Counter
from dataclasses import replace

from markupsafe import Markup

from searoom.core import palette
from searoom.core.events import counted, number
from searoom.core.geometry import Box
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
from searoom.widgets.builder.model import Desk, Trial
from searoom.widgets.builder.workbench import Workbench
from searoom.widgets.controls import button, row
from searoom.widgets.gallery import outline_scene

GAMES, GAMES_ON_BINDER = 200, 60

_MOST_JOBS = 4
_REFRESH_SECONDS = 0.6
_CELLS = 20


class Fairness(Workbench):
    _playtest: Playtest | None = None

    def do_playtest(self, model: Desk, _: str) -> Desk:
        self._stop()
        scenario = replace(model.scenario, steps=(), lesson=None)
        # Binder shows its host's cores, and lends about one.
        games, jobs = (GAMES_ON_BINDER, 1) if on_binder() else (GAMES, min(_MOST_JOBS, os.cpu_count() or 1))
        try:
            self._playtest = Playtest(scenario, games, jobs=jobs)
        except RuleBroken as error:
            raise Refusal(f"This board cannot be played yet. {error.problems[0].text}") from None
        return model.but(trial=Trial(scenario, self._playtest.report), tab="check")

    def do_stop(self, model: Desk, _: str) -> Desk:
        self._stop()
        return model.but(trial=model.trial and _ended(model.trial))

    def wait(self, model: Desk) -> float | None:
        return _REFRESH_SECONDS if model.trial and model.trial.running else None

    def ticked(self, model: Desk) -> Desk:
        if not (self._playtest and model.trial):
            return model
        running, error = self._playtest.running, self._playtest.error
        trouble = f"The playtest stopped early: {error or ''} ({type(error).__name__})." if error else ""
        trial = Trial(model.trial.scenario, self._playtest.report, error=trouble)
        return model.but(trial=trial if running else _ended(trial))

    def changed(self, old: Desk, new: Desk) -> None:
        if new.trial is None:
            self._stop()

    def _stop(self) -> None:
        if self._playtest:
            self._playtest.stop()
        self._playtest = None


def _ended(trial: Trial) -> Trial:
    seed = trial.report.watch_seed
    typical = "" if seed is None else pack(play_game(trial.scenario, seed).record())
    return trial._replace(running=False, typical=typical)


def fairness_pane(desk: Desk) -> Markup:
    trial = desk.trial
    caveat = (
        "Computer captains play it many times. That describes computer play: people will find other plans."
    )
    if trial is None:
        return join(
            row(button("Is this board fair?", "playtest", primary=True)), tag("p", caveat, class_="aside")
        )
    report = trial.report
    progress = join(
        tag("progress", max=report.planned, value=report.games, aria_label="Games played"),
        tag("span", f"{report.games} of {counted(report.planned, 'game')}"),
    )
    # In a tab of its own, so that the results and the undo history are still here afterwards.
    watch = tag(
        "a", "Watch a typical game", href=f"play.ipynb#s={trial.typical}", target="_blank", class_="button"
    )
    said = "The first games are being played." if trial.running and not report.games else report.verdict
    stale = trial.scenario.state != desk.state
    return join(
        tag("h2", "Is this board fair?"),
        row(
            tag("p", progress, class_="progress"),
            button("Stop", "stop") if trial.running else button("Run again", "playtest"),
        ),
        bool(trial.error) and verdict(trial.error, "bad"),
        stale and verdict("These games are of the board as it was before your last changes.", "warn"),
        tag("div", verdict(said), role="status", aria_busy=trial.running, data_key="verdict"),
        bool(trial.typical) and tag("div", watch, class_="controls in-app"),
        bool(report.games) and _results(trial),
        tag("p", caveat, class_="aside"),
    )


def _results(trial: Trial) -> Markup:
    report, contact = trial.report, trial.report.first_contact
    return join(
        tag("ul", *(_seat(i, seat) for i, seat in enumerate(report.seats)), class_="seats"),
        tag(
            "p", "Share of games won. The band is where the true share lies, 19 times in 20.", class_="aside"
        ),
        facts(
            ("Draws", percent(report.draws / report.games)),
            ("Length", f"{number(report.mean_turns, 1)} turns"),
            ("First contact", "never" if contact is None else f"turn {number(contact, 1)}"),
        ),
        tag(
            "figure",
            _wreck_map(trial, report),
            tag("figcaption", "Where ships were lost: the darker, the more."),
            class_="wrecks",
        ),
    )


def _seat(index: int, seat: Seat) -> Markup:
    band = tag("i", style=f"left: {seat.low:.1%}; width: {seat.high - seat.low:.1%}")
    return tag(
        "li",
        tag("span", flag(index), seat.name),
        tag("span", tag("b", percent(seat.win_rate)), f" ({percent(seat.low)} to {percent(seat.high)})"),
        tag("span", band, tag("b", style=f"left: {seat.win_rate:.1%}"), class_="interval"),
    )


def _wreck_map(trial: Trial, report: Report) -> Markup:
    side = max(trial.scenario.state.table) / _CELLS
    counts = Counter((int(x // side), int(y // side)) for (x, y), _ in report.wrecks)
    most = max(counts.values(), default=1)
    cells = (
        Area(
            Box(i * side, j * side, (i + 1) * side, (j + 1) * side).corners,
            palette.BAD,
            None,
            1,
            round(0.1 + 0.8 * n / most, 2),
        )
        for (i, j), n in sorted(counts.items())
    )
    title = f"A map of where {counted(len(report.wrecks), 'ship')} sank or were taken"
    return Markup(to_svg(outline_scene(trial.scenario).marked(*cells), 300, title, rulers=False))
