"""What the organiser is asked before anything goes, or a team is seated by hand."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import listed, tr, trn
from searoom.games.amiraux.tournament import seating
from searoom.games.amiraux.tournament.merging import disputed, merge
from searoom.games.amiraux.tournament.seating import Tournament, TournamentTable
from searoom.games.amiraux.tournament.teams import isolated
from searoom.games.amiraux.victory import verdict
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament import copies, organiser
from searoom.widgets.amiraux.tournament.model import Confirmation
from searoom.widgets.toolkit.controls import button, form, menu, row


def decision_view(tournament: Tournament, decision: Confirmation) -> Markup:
    about, name, copy = decision
    match about:
        case "move":
            return _move(tournament, name)
        case "copy":
            return _copy(tournament, name, copy)
        case "clear":
            sure = button(tr("Yes, clear the desk"), copies.clear, class_="grave")
            return _deleting(tr("Clear the desk?"), _contents(tournament), sure)
        case "abandon":
            sure = button(tr("Yes, abandon the game"), partial(copies.abandon, slot=name), class_="grave")
            goes = tag("ul", tag("li", _game(tournament.table(name))))
            stays = tag("p", tr("Its teams keep their seats, and can start again."))
            return _deleting(tr("Abandon the {slot} game?", slot=name), join(goes, stays), sure)
    table = tournament.table_of(name)
    assert table
    sure = button(tr("Yes, remove the team and its game"), partial(copies.remove, name=name), class_="grave")
    goes = tag("ul", tag("li", isolated(name)), tag("li", _game(table)))
    return _deleting(tr("Remove a team that has played?"), goes, sure)


def _deleting(title: str, goes: Markup, sure: Markup) -> Markup:
    return _dialog(title, tag("p", tr("This will go:")), goes, _way_back(), row(sure, _cancel()))


def _copy(here: Tournament, file: str, copy: Tournament) -> Markup:
    both = join(tag("h3", tr("Here now")), _contents(here), tag("h3", tr("In the copy")), _contents(copy))
    answers = []
    if merge(here, copy) is None:
        words = tr(
            "They do not have the same draw, so they cannot be merged. The copy would replace what is here."
        )
    elif slots := disputed(here, copy):
        words = tr("They score the {slot} game differently. Choose which score to keep.", slot=listed(slots))
        answers = [_merge(tr("Merge, with the score here"), False)]
        if merge(here, copy, theirs_win=True):
            answers.append(_merge(tr("Merge, with the copy's score"), True))
    else:
        words = tr(
            "They are the same tournament. Merging keeps every team, and the fuller score of each game."
        )
        answers = [_merge(tr("Merge the two"), False, primary=True)]
    instead = button(tr("Replace what is here"), copies.take_copy, class_="grave")
    title = tr("Open {file}?", file=isolated(file))
    return _dialog(title, both, tag("p", words), _way_back(), row(*answers, instead, _cancel()))


def _merge(label: str, theirs_win: bool, primary: bool = False) -> Markup:
    return button(label, partial(copies.merge_copy, theirs_win=theirs_win), primary=primary)


def _move(tournament: Tournament, name: str) -> Markup:
    seats = [
        button(tr("Take a free seat at {slot}", slot=slot), partial(organiser.move, name=name, slot=slot))
        for slot in seating.free_slots(tournament, name)
    ]
    others = {
        other: tr("{team} ({slot})", team=isolated(other), slot=table.slot)
        if (table := tournament.table_of(other))
        else tr("{team} (waiting)", team=isolated(other))
        for other in seating.movable(tournament)
        if other != name
    }
    swap = bool(others) and form(
        partial(organiser.swap, name=name),
        menu(tr("Change places with"), None, others, "", name="other"),
        tag("button", tr("Change places")),
        class_="controls",
    )
    after = tag(
        "p", tr("Once you seat a team by hand, the desk stops evening out the tables."), class_="aside"
    )
    return _dialog(tr("Move {team}", team=isolated(name)), swap, row(*seats, _cancel()), after)


def _contents(tournament: Tournament) -> Markup:
    count = len(tournament.teams)
    teams = (
        trn("{count} team and its seat", "{count} teams and their seats", count)
        if tournament.seed
        else trn("{count} team", "{count} teams", count)
    )
    games = (_game(table) for table in tournament.tables if table.ledger)
    return tag("ul", *(tag("li", words) for words in (teams, *games)))


def _game(table: TournamentTable) -> str:
    assert table.ledger
    state = table.ledger.state
    if table.ledger.over and (winners := verdict(state).outcome.winners):
        teams = listed(state.fleets[fleet].name for fleet in winners)
        return tr("The {slot} game, won by {teams}", slot=table.slot, teams=teams)
    return trn(
        "The {slot} game, in turn {turn}, with {count} entry",
        "The {slot} game, in turn {turn}, with {count} entries",
        len(table.ledger.entries),
        slot=table.slot,
        turn=state.turn,
    )


def _way_back() -> Markup:
    return tag("p", tr("You can bring back what goes from Recently deleted, on this page."), class_="aside")


def _cancel() -> Markup:
    return button(tr("Cancel"), organiser.cancel, data_escape=True)


def _dialog(title: str, *contents: object) -> Markup:
    heading = tag("h2", title, id="decision-title")
    return tag(
        "section", heading, *contents, role="dialog", aria_labelledby="decision-title", class_="card decision"
    )
