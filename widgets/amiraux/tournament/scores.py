"""Results: each table's score sheet with its reason, and what every team has earned."""

from collections.abc import Sequence

from markupsafe import Markup

from searoom.games.amiraux.tournament import results
from searoom.games.amiraux.tournament.results import Placing, placings
from searoom.games.amiraux.tournament.seating import Table, Tournament
from searoom.games.amiraux.victory import verdict as find_verdict
from searoom.markup.readouts import cite, facts, flag, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament.entrants import nothing_yet
from searoom.widgets.amiraux.tournament.organiser import download_results
from searoom.widgets.controls import button, row


def results_view(tournament: Tournament) -> Markup:
    if tournament.seed is None:
        return nothing_yet(tournament)
    others = [placing for placing in placings(tournament) if not placing.slot]
    rewards = (
        f"Each player earns {results.EXPLOITS_EACH} exploits, and a winning team "
        f"{results.EXPLOITS_FOR_WINNING} more. "
        f"Each treasure still afloat pays {results.SOLARS_A_TREASURE} solars. "
    )
    return join(
        tag(
            "div",
            *(table_result(tournament, table) for table in tournament.tables if table.teams),
            bool(others) and tag("section", tag("h2", "Did not play"), _placings(others, ()), class_="card"),
            class_="columns",
        ),
        tag("p", rewards, cite("A11.3"), " ", cite("A11.4"), class_="aside"),
        row(button("Download the results (CSV)", download_results, primary=True)),
    )


def table_result(tournament: Tournament, table: Table) -> Markup:
    seated = [placing for placing in placings(tournament) if placing.slot == table.slot]
    rule = find_verdict(table.ledger.state).outcome.rule if table.ledger else "A11.2"
    *steps, last = seated[0].why or ("",)
    why = join(bool(last) and verdict(last, "good", rule), *(tag("p", step) for step in steps))
    return tag(
        "section", tag("h2", f"The {table.slot} table"), why, _placings(seated, table.teams), class_="card"
    )


def _placings(found: Sequence[Placing], seats: Sequence[str]) -> Markup:
    return tag("ul", *(_placing(placing, seats) for placing in found), class_="placings")


def _placing(placing: Placing, seats: Sequence[str]) -> Markup:
    name, line = placing.team.name, placing.standing
    score = line and facts(
        ("Structure", line.structure),
        ("Trophies", line.trophies),
        ("Points", line.points),
        ("Powers", line.powers),
        ("Treasure", line.treasure),
    )
    earned = bool(placing.exploits) and tag(
        "p", tag("b", placing.exploits), " exploits and ", tag("b", placing.solars), " solars"
    )
    result = placing.result + (
        ": no ship afloat" if line and not line.ships and placing.result == "Lost" else ""
    )
    heading = tag("p", tag("b", name in seats and flag(seats.index(name)), name), tag("span", result))
    return tag("li", heading, score, earned)
