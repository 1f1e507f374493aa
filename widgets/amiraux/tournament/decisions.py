"""What the organiser is asked before anything goes, or a team is seated by hand."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr
from searoom.games.amiraux.tournament import seating
from searoom.games.amiraux.tournament.merging import merge, mergeable
from searoom.games.amiraux.tournament.seating import Tournament
from searoom.games.amiraux.tournament.teams import isolated
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament import copies, organiser
from searoom.widgets.amiraux.tournament.conflicts import conflict_view
from searoom.widgets.amiraux.tournament.differences import changes, contents, game_words
from searoom.widgets.amiraux.tournament.model import Confirmation, DeskModel
from searoom.widgets.toolkit.controls import aside, bullets, button, form, menu, row


def decision_view(desk: DeskModel, decision: Confirmation) -> Markup:
    tournament, name = desk.tournament, decision.name
    match decision.about:
        case "move":
            return _move(tournament, name)
        case "copy":
            return _copy(desk, decision)
        case "game":
            title = tr("Bring back the {slot} game?", slot=name)
            sure = button(tr("Yes, bring it back"), copies.game_back, class_="grave")
            return _dialog(title, _changes(tournament, decision.copy), _way_back(), row(sure, _cancel()))
        case "clear":
            sure = button(tr("Yes, clear the desk"), copies.clear, class_="grave")
            return _deleting(tr("Clear the desk?"), _contents(tournament), sure)
        case "abandon":
            sure = button(tr("Yes, abandon the game"), partial(copies.abandon, slot=name), class_="grave")
            goes = tag("ul", tag("li", game_words(tournament.table(name))))
            stays = tag("p", tr("Its teams keep their seats, and can start again."))
            return _deleting(tr("Abandon the {slot} game?", slot=name), join(goes, stays), sure)
    table = tournament.table_of(name)
    assert table
    sure = button(tr("Yes, remove the team and its game"), partial(copies.remove, name=name), class_="grave")
    goes = tag("ul", tag("li", isolated(name)), tag("li", game_words(table)))
    return _deleting(tr("Remove a team that has played?"), goes, sure)


def _deleting(title: str, goes: Markup, sure: Markup) -> Markup:
    return _dialog(title, tag("p", tr("This will go:")), goes, _way_back(), row(sure, _cancel()))


def _copy(desk: DeskModel, decision: Confirmation) -> Markup:
    here, copy = desk.tournament, decision.copy
    both = join(tag("h3", tr("Here now")), _contents(here), tag("h3", tr("In the copy")), _contents(copy))
    merging = None
    if not mergeable(here, copy):
        body = tag("p", tr("They are not the same tournament. The copy would replace what is here."))
    elif not isinstance(merged := merge(here, copy, decision.answers), Tournament):
        body = conflict_view(desk, merged)
    elif merged == here and not decision.answers:
        body = tag("p", tr("That copy adds nothing to what is here."))
    else:
        body = tag("div", _changes(here, merged), class_="conflict")
        merging = button(tr("Merge the two"), copies.merge_copy, primary=True)
    instead = not decision.answers and button(tr("Replace what is here"), copies.take_copy, class_="grave")
    name = isolated(decision.name)
    title = tr("Bring back “{name}”?", name=name) if decision.binned else tr("Open {file}?", file=name)
    return _dialog(title, both, body, _way_back(), row(merging, instead, _cancel()))


def _changes(old: Tournament, new: Tournament) -> Markup:
    lines = changes(old, new) or [tr("No team, seat or score changes here.")]
    return join(tag("h3", tr("What would change")), bullets(lines))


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
    after = aside(tr("Once you seat a team by hand, the desk stops evening out the tables."))
    return _dialog(tr("Move {team}", team=isolated(name)), swap, row(*seats, _cancel()), after)


def _contents(tournament: Tournament) -> Markup:
    return bullets(contents(tournament))


def _way_back() -> Markup:
    return aside(tr("You can bring back what goes from Recently deleted, on this page."))


def _cancel() -> Markup:
    return button(tr("Cancel"), organiser.cancel, data_escape=True)


def _dialog(title: str, *contents: object) -> Markup:
    heading = tag("h2", title, id="decision-title")
    return tag(
        "section", heading, *contents, role="dialog", aria_labelledby="decision-title", class_="card decision"
    )
