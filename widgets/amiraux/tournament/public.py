"""The desk's view for the players, in a second window. It changes nothing, and says nothing of any card."""

from dataclasses import replace

from markupsafe import Markup

from searoom.core.language import tr
from searoom.games.amiraux.state import State
from searoom.games.amiraux.tournament.ledger import Ledger
from searoom.games.amiraux.tournament.results import placings
from searoom.games.amiraux.tournament.seating import Tournament, TournamentTable
from searoom.games.amiraux.victory import standings
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament.model import PUBLIC, DeskModel
from searoom.widgets.amiraux.tournament.parts import fleet_name
from searoom.widgets.amiraux.tournament.table import clock_face, phase_name, score_of, turn_name, whose_go
from searoom.widgets.toolkit.controls import button

TALK_SECONDS = 60


def public_view(desk: DeskModel) -> Markup:
    table = _on_show(desk.tournament)
    if table is None or table.ledger is None:
        contents = tag("h2", tr("No game has begun yet."), class_="waiting")
    elif table.ledger.over:
        contents = _result(desk.tournament, table, table.ledger)
    else:
        contents = _game(desk, table, table.ledger)
    return tag("div", contents, class_="projected public-view")


def public_fragment(desk: DeskModel) -> str:
    """It holds the talk timer, so that a reload keeps it."""
    return f"{PUBLIC}={int(desk.talk_ends)}" if desk.talk_ends else PUBLIC


def in_public(desk: DeskModel, fragment: str) -> DeskModel | None:
    """None if the address is of another part of the desk."""
    tab, _, ends = fragment.partition("=")
    talk_ends = int(ends) if ends.isdecimal() and len(ends) < 12 else 0
    return replace(desk.at_rest(tab=tab), talk_ends=talk_ends) if tab == PUBLIC else None


def following(old: DeskModel, new: DeskModel) -> DeskModel:
    """After news from the scorer's window. The talk timer starts with each turn's discussion."""
    before, now = _talk(old.tournament), _talk(new.tournament)
    if now == before:
        return replace(new, talk_ends=old.talk_ends)
    return start_talk(new) if now else new


def start_talk(desk: DeskModel) -> DeskModel:
    return replace(desk, talk_ends=desk.browser.now + TALK_SECONDS)


def _on_show(tournament: Tournament) -> TournamentTable | None:
    """The latest game that is being played, or else the latest that has ended."""
    begun = [table for table in tournament.tables if table.ledger]
    playing = [table for table in begun if table.ledger and not table.ledger.over]
    return next(reversed(playing or begun), None)


def _talk(tournament: Tournament) -> tuple[str, int] | None:
    table = _on_show(tournament)
    if table and (ledger := table.ledger) and not ledger.over and ledger.state.phase == "discussion":
        return table.slot, ledger.state.turn
    return None


def _game(desk: DeskModel, table: TournamentTable, ledger: Ledger) -> Markup:
    state = ledger.state
    clock = tag("div", clock_face(table.clock), not table.clock.running and tag("small", tr("Paused")))
    return join(
        tag("header", tag("h2", tag("small", turn_name(state)), " ", phase_name(state)), clock),
        tag("div", _talk_timer(desk) if state.phase == "discussion" else whose_go(ledger), role="status"),
        _scores(state),
    )


def _result(tournament: Tournament, table: TournamentTable, ledger: Ledger) -> Markup:
    why = next(placing.why for placing in placings(tournament) if placing.slot == table.slot)
    heading = tag("h2", tag("small", tr("The {slot} table", slot=table.slot)), " ", tr("Results"))
    return join(tag("header", heading), tag("p", *why[-1:], class_="winner"), _scores(ledger.state))


def _scores(state: State) -> Markup:
    scores = (
        tag("li", tag("span", fleet_name(state, score.fleet)), tag("b", score_of(state, score)))
        for score in standings(state)
    )
    return tag("ul", *scores, aria_label=tr("The fleets"))


def _talk_timer(desk: DeskModel) -> Markup:
    ends = round(desk.talk_ends * 1000) or None
    start = button(tr("Start the minute"), start_talk, data_keys="ArrowRight PageDown")
    return join(
        tag("p", tag("b", tr("Time to talk"))),
        tag("b", "1:00", data_until=ends, role="timer", class_="talk", data_key=f"talk-{ends}"),
        start,
    )
