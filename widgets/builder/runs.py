"""A board's earlier playtests, in a table that shows what each change did."""

from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from searoom.core.game import State, changed
from searoom.core.language import listed, percent, template, tr
from searoom.core.scenario.parts import scenario_parts
from searoom.files.links import pack
from searoom.markup.readouts import flag, table
from searoom.markup.tags import join, tag
from searoom.play.captains import play_game
from searoom.play.fairness import Report
from searoom.widgets.builder.model import Design, PlaytestRun

_MOST_RUNS = 6
_ASPECTS: dict[str, Callable[[State], object]] = {
    template("the table"): lambda state: state.table,
    template("the land"): lambda state: state.terrain,
    template("the house rules"): lambda state: state.rules,
    template("the fleets"): lambda state: (state.fleets, [changed(ship, pose=None) for ship in state.ships]),
    template("the areas"): lambda state: (extras := scenario_parts(state)) and extras.areas,
    template("the objectives"): lambda state: (extras := scenario_parts(state)) and extras.objectives,
}


def with_run(model: Design, report: Report, *, failed: bool = False) -> Design:
    """A board has one run in the table: its longest."""
    same = next((run for run in model.runs if run.report.board.state == report.board.state), None)
    if (not report.games and not failed) or (same and same.report.games >= report.games and not failed):
        return model
    seed = report.watch_seed
    typical = "" if seed is None else pack(play_game(report.board, seed).record())
    new = PlaytestRun(report, failed, typical)
    runs = tuple(new if run is same else run for run in model.runs) if same else (*model.runs, new)
    return replace(model, runs=runs[-_MOST_RUNS:])


def current_run(model: Design) -> PlaytestRun | None:
    """That of the board as it is, or else the last."""
    fitting = [run for run in model.runs if run.report.board.state == model.state]
    return (fitting or model.runs)[-1] if model.runs else None


def runs_table(model: Design) -> Markup:
    names = [fleet.name for fleet in model.state.fleets]
    reports = [run.report for run in model.runs if len(run.report.names) == len(names)]
    if len(reports) < 2:
        return Markup()
    rows = []
    for earlier, report in zip([None, *reports], reports, strict=False):
        words = _difference(earlier.board.state, report.board.state) if earlier else tr("At first")
        now = report.board.state == model.state
        rows.append(
            (
                join(words, now and tag("small", tr("Your board now"))),
                *map(percent, report.rates),
                report.games,
            )
        )
    head = ("", *(join(flag(i), name) for i, name in enumerate(names)), tr("Draws"), tr("Games"))
    return join(tag("h3", tr("Runs so far")), tag("div", table(head, rows, tr("Runs so far")), class_="runs"))


def _difference(old: State, new: State) -> str:
    found = [tr(name) for name, aspect in _ASPECTS.items() if aspect(old) != aspect(new)]
    places = {ship.id: ship.pose for ship in old.ships}
    if any(ship.pose and places.get(ship.id) not in (None, ship.pose) for ship in new.ships):
        found.append(tr("the starts"))
    return tr("Changed: {parts}", parts=listed(found)) if found else tr("Another change")
