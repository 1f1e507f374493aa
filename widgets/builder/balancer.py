"""Make it fair: what to lock and aim for, a search behind the page, and its suggestions to take or undo."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from markupsafe import Markup

from searoom.balancing.brief import MOST_GAMES, Brief
from searoom.core.language import percent, template, tr, trn
from searoom.core.scenario.parts import scenario_parts
from searoom.drawing.svg import to_svg
from searoom.files.scenario import Scenario
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.widgets.builder.model import BalanceRun, Design
from searoom.widgets.builder.runs import with_run
from searoom.widgets.builder.studies import FAILED, StudyPane, progress_row
from searoom.widgets.toolkit.controls import aside, button, fold, menu, row, toggle

if TYPE_CHECKING:
    from searoom.balancing.result import Balance

_PARTS = {
    "starts": template("Where the fleets start"),
    "turns": template("The number of turns"),
    "objectives": template("The objectives"),
}
_EDGES = (0.1, 0.2, 0.3)
"""How far above an even share a fleet's may be asked to be."""


class Balancer(StudyPane["Balance"]):
    def balance(self, model: Design) -> Design:
        from searoom.balancing.search import balancing

        locked = frozenset(each for each in model.locked if each in _lockable(model))
        brief = Brief(_target(model), locked)
        model, so_far = self.start(model, lambda board: balancing(board, brief))
        return replace(model, balancing=BalanceRun(so_far), tab="check")

    def running(self, model: Design) -> bool:
        return bool(model.balancing and model.balancing.running)

    def advanced(self, model: Design, so_far: "Balance", running: bool, failed: bool) -> Design:
        model = replace(model, balancing=BalanceRun(so_far, running, failed))
        return model if running else with_run(model, so_far.report)

    def lock(self, model: Design, on: bool, what: int | str) -> Design:
        return replace(model, locked=model.locked | {what} if on else model.locked - {what})

    def aim(self, model: Design, favoured: tuple[int, float] | None) -> Design:
        return replace(model, favoured=favoured)

    def take(self, model: Design, index: int) -> Design:
        found = model.balancing and model.balancing.so_far
        if not found or index >= len(found.suggestions) or not _applies(model, found):
            return model
        chosen = found.suggestions[index]
        return with_run(with_run(self._become(model, chosen.scenario), found.report), chosen.report)

    def take_back(self, model: Design) -> Design:
        found = model.balancing and model.balancing.so_far
        return self._become(model, found.report.board) if found and _applies(model, found) else model

    def _become(self, model: Design, board: Scenario) -> Design:
        return self.edit(model, replace(model.scenario, state=board.state, stated=board.stated))

    def html(self, model: Design) -> Markup:
        run = model.balancing
        if run and run.running:
            controls = progress_row(run.so_far.games, MOST_GAMES, button(tr("Stop"), self.stop))
        else:
            label = tr("Find those odds") if _favoured(model) else tr("Make it fair")
            needed = bool(not run and model.runs and model.runs[-1].report.outlier)
            controls = join(row(button(label, self.balance, primary=needed)), self._wishes(model))
        return tag(
            "section",
            tag("h3", tr("Change the odds")),
            not run
            and aside(
                tr("The computer tries small changes, and offers up to three. It may take a few minutes.")
            ),
            controls,
            run and self._found(model, run),
            class_="balancer",
            data_key="balancer",
        )

    def _wishes(self, model: Design) -> Markup:
        fleets, odds = model.state.fleets, dict[tuple[int, float] | None, str]({None: tr("Even")})
        for i, fleet in enumerate(fleets):
            for edge in _EDGES:
                share = percent(1 / len(fleets) + edge)
                odds[i, edge] = tr("{fleet} wins {share}", fleet=fleet.name, share=share)
        locks = (
            toggle(label, partial(self.lock, what=what), what in model.locked)
            for what, label in _lockable(model).items()
        )
        return fold(
            tr("Choose the odds, or lock something"),
            menu(tr("Odds to aim for"), self.aim, odds, _favoured(model)),
            tag("fieldset", tag("legend", tr("Leave as it is")), *locks),
            aside(tr("The land and the table never change.")),
            key="wishes",
        )

    def _found(self, model: Design, run: BalanceRun) -> Markup:
        found, said = run.so_far, run.so_far.verdict
        if not run.running and not found.over:
            said = trn("Stopped after {count} game.", "Stopped after {count} games.", found.games)
        stale = not _applies(model, found)
        return join(
            run.failed and verdict(tr(FAILED), "bad"),
            stale and verdict(tr("This search was of the board as it was before your last changes."), "warn"),
            tag("div", verdict(said), role="status", aria_busy=run.running, data_key="found"),
            *(self._suggestion(model, found, i, stale) for i in range(len(found.suggestions))),
        )

    def _suggestion(self, model: Design, found: "Balance", index: int, stale: bool) -> Markup:
        each = found.suggestions[index]
        taken = each.scenario.state == model.state
        act = (
            join(tag("b", tr("This is your board now.")), button(tr("Take it back"), self.take_back))
            if taken
            else button(tr("Take this"), partial(self.take, index=index), disabled=stale, primary=True)
        )
        return tag(
            "article",
            tag("p", tag("b", each.text)),
            Markup(to_svg(each.picture, 300, tr("The board after the change"), rulers=False)),
            tag("p", each.measured),
            row(act),
            class_="suggestion",
            aria_label=each.text,
            aria_current=taken,
            data_key=each.text,
        )


def _lockable(model: Design) -> dict[int | str, str]:
    extras = scenario_parts(model.state)
    parts: dict[int | str, str] = {
        part: tr(label)
        for part, label in _PARTS.items()
        if part != "objectives" or (extras and extras.objectives)
    }
    return {**{i: fleet.name for i, fleet in enumerate(model.state.fleets)}, **parts}


def _favoured(model: Design) -> tuple[int, float] | None:
    return model.favoured if model.favoured and model.favoured[0] < len(model.state.fleets) else None


def _target(model: Design) -> tuple[float, ...]:
    count, (fleet, edge) = len(model.state.fleets), _favoured(model) or (0, 0.0)
    return tuple(1 / count + (edge if i == fleet else -edge / (count - 1)) for i in range(count))


def _applies(model: Design, found: "Balance") -> bool:
    """Whether taking a suggestion would lose none of the designer's own changes."""
    return model.state in (found.report.board.state, *(each.scenario.state for each in found.suggestions))
