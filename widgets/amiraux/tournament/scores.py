"""Results: each table's score sheet with its reason, and what every team has earned."""

from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from searoom.core.language import tr
from searoom.games.amiraux.tournament import results
from searoom.games.amiraux.tournament.results import Placing, placings
from searoom.games.amiraux.tournament.seating import Tournament, TournamentTable
from searoom.games.amiraux.victory import verdict
from searoom.markup.readouts import cite, facts, flag, result
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament.model import DeskModel
from searoom.widgets.amiraux.tournament.organiser import download_results
from searoom.widgets.amiraux.tournament.parts import card, nothing_yet
from searoom.widgets.amiraux.tournament.rules import rules_view
from searoom.widgets.toolkit.controls import aside, button, row


def results_view(desk: DeskModel) -> Markup:
    tournament = desk.tournament
    if tournament.seed is None:
        return nothing_yet(tournament)
    others = [placing for placing in placings(tournament) if not placing.slot]
    rewards = tr(
        "Exploits and solars are the event's prizes. Each player earns {each} exploits, and a winning team "
        "{more} more. Each treasure on a ship still afloat pays {solars} solars.",
        each=results.EXPLOITS_EACH,
        more=results.EXPLOITS_FOR_WINNING,
        solars=results.SOLARS_A_TREASURE,
    )
    return join(
        tag(
            "div",
            *(table_result(tournament, table) for table in tournament.tables if table.teams),
            bool(others) and card(tr("Did not play"), _placings(others, ())),
            class_="columns",
        ),
        aside(rewards, " ", cite("A11.3"), " ", cite("A11.4")),
        row(
            button(tr("Download the results (CSV)"), partial(download_results, separator=","), primary=True),
            button(tr("CSV for Excel in French"), partial(download_results, separator=";")),
        ),
        aside(tr("Take the second if your spreadsheet puts everything in one column.")),
    )


def table_result(tournament: Tournament, table: TournamentTable) -> Markup:
    seated = [placing for placing in placings(tournament) if placing.slot == table.slot]
    rule = verdict(table.ledger.state).outcome.rule if table.ledger else "A11.2"
    *steps, last = seated[0].why or ("",)
    why = bool(last) and result(last, *(tag("p", step) for step in steps), tone="good", rule=rule)
    title = tr("The {slot} table", slot=table.slot)
    return card(title, why, _placings(seated, table.teams), table.ledger and rules_view(tournament, table))


def _placings(found: Sequence[Placing], seats: Sequence[str]) -> Markup:
    return tag("ul", *(_placing(placing, seats) for placing in found), class_="placings")


def _placing(placing: Placing, seats: Sequence[str]) -> Markup:
    name, line = placing.team.name, placing.standing
    score = line and facts(
        (tr("Structure"), line.structure),
        (tr("Trophies"), line.trophies),
        (tr("Points"), line.points),
        (tr("Cards"), line.powers),
        (tr("Treasure"), line.treasure),
    )
    prizes = {"exploits": tag("b", placing.exploits), "solars": tag("b", placing.solars)}
    earned = bool(placing.exploits) and tag("p", tr("{exploits} exploits and {solars} solars", **prizes))
    team = tag("b", name in seats and flag(seats.index(name)), tag("bdi", name))
    heading = tag("p", team, tag("span", placing.result))
    return tag("li", heading, score, earned)
