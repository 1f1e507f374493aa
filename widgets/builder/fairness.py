"""Is this board fair? A playtest that runs behind the page, and its results as they fill in."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import number, percent, template, tr, trn
from searoom.drawing.svg import to_svg
from searoom.markup.readouts import facts, flag, verdict
from searoom.markup.tags import join, tag
from searoom.play.fairness import FleetResult, Report, whole_shares
from searoom.play.playtest import MOST_UNTIL_SURE, begin, until_sure
from searoom.widgets.builder.model import Design, PlaytestRun
from searoom.widgets.builder.runs import current_run, runs_table, with_run
from searoom.widgets.builder.studies import FAILED, StudyPane, progress_row
from searoom.widgets.gallery import outline_scene
from searoom.widgets.toolkit.controls import aside, button, row

_CAVEAT = template(
    "The computer plays the board many times. This describes computer play: people will find other plans."
)


class Fairness(StudyPane[Report]):
    def playtest(self, model: Design) -> Design:
        model, report = self.start(model, lambda board: partial(until_sure, begin(board, MOST_UNTIL_SURE)))
        return replace(model, playtest=report, tab="check")

    def running(self, model: Design) -> bool:
        return model.playtest is not None

    def advanced(self, model: Design, so_far: Report, running: bool, failed: bool) -> Design:
        if running:
            return replace(model, playtest=so_far)
        return with_run(replace(model, playtest=None), so_far, failed=failed)

    def html(self, model: Design, balancer: Markup) -> Markup:
        running = model.playtest is not None
        run = PlaytestRun(model.playtest) if model.playtest else current_run(model)
        if run is None:
            start = button(tr("Is this board fair?"), self.playtest, primary=True)
            return join(tag("section", row(start), aside(tr(_CAVEAT)), data_key="playtest"), balancer)
        report, stale = run.report, run.report.board.state != model.state
        # In a tab of its own, so that the results and the undo history are still here afterwards.
        watch = tag(
            "a",
            tr("Watch a typical game"),
            href=f"play.ipynb#s={run.typical}",
            target="_blank",
            class_="button in-app",
        )
        said = tr("The first games are being played.") if running and not report.games else report.verdict
        summary = tag(
            "section",
            tag("h2", tr("Is this board fair?")),
            progress_row(report.games, report.planned, button(tr("Stop"), self.stop))
            if running
            else row(button(tr("Run again"), self.playtest, primary=stale), bool(run.typical) and watch),
            run.failed and verdict(tr(FAILED), "bad"),
            stale and verdict(tr("These games are of the board as it was before your last changes."), "warn"),
            tag("div", verdict(said), role="status", aria_busy=running, data_key="verdict"),
            bool(report.games) and _rates(report),
            data_key="playtest",
        )
        return join(
            summary, balancer, runs_table(model), bool(report.games) and _details(report), aside(tr(_CAVEAT))
        )


def _rates(report: Report) -> Markup:
    draws = tag("li", tag("span", tr("Draws")), tag("b", percent(report.rates[-1])))
    return join(
        tag(
            "ul",
            *(_seat(i, seat, report.rates[i]) for i, seat in enumerate(report.seats)),
            draws,
            class_="seats",
        ),
        aside(tr("Share of games won. With many more games, it would very likely lie in the blue band.")),
        report.hiding and verdict(report.hiding.verdict, "warn"),
    )


def _details(report: Report) -> Markup:
    contact, endings = report.first_contact, report.endings
    shares = whole_shares([each.games for each in endings])
    return join(
        tag("h3", tr("How the games ended")),
        _shares((each.fleet, each.words, share) for each, share in zip(endings, shares, strict=True)),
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
            _wreck_map(report),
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


def _seat(index: int, seat: FleetResult, rate: float) -> Markup:
    band = tag("i", style=f"left: {seat.low:.1%}; width: {seat.high - seat.low:.1%}")
    return tag(
        "li",
        tag("span", flag(index), seat.name),
        tag(
            "span",
            tag("b", percent(rate)),
            " ",
            tr("({low} to {high})", low=percent(seat.low), high=percent(seat.high)),
        ),
        tag("span", band, tag("b", style=f"left: {seat.win_rate:.1%}"), class_="interval"),
    )


def _wreck_map(report: Report) -> Markup:
    title = trn(
        "A map of where {count} ship was lost", "A map of where {count} ships were lost", len(report.wrecks)
    )
    return Markup(to_svg(outline_scene(report.board).marked(*report.losses), 300, title, rulers=False))
