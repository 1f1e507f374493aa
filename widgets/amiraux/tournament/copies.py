"""Saving, merging, deleting and bringing back. Whatever goes is first put in the bin."""

from dataclasses import replace
from functools import partial

from searoom.core.language import tr, trn
from searoom.games.amiraux.tournament import seating, stored
from searoom.games.amiraux.tournament.merging import disputed, merge
from searoom.games.amiraux.tournament.seating import SLOTS, Tournament
from searoom.games.amiraux.tournament.teams import isolated
from searoom.widgets.amiraux.tournament.model import Confirmation, DeskModel
from searoom.widgets.amiraux.tournament.organiser import ask, did, reseated
from searoom.widgets.toolkit.actions import Upload
from searoom.widgets.toolkit.storage.store import Label, Store


def _label(tournament: Tournament) -> Label:
    names = [isolated(team.name) for team in tournament.teams]
    title = trn("Tournament of {count} team", "Tournament of {count} teams", len(names))
    return Label(title, ", ".join(names))


TOURNAMENTS = Store[Tournament]("tournament/", stored, _label)
DESK = "desk"
# These two are only ever in the bin. Each holds a tournament, of which one part comes back.
_GAME = "game/"
_TEAM = "team"


def save_copy(desk: DeskModel) -> DeskModel:
    desk.browser.download("tournament.json", stored.dumps(desk.tournament))
    return desk


def open_copy(desk: DeskModel, file: Upload) -> DeskModel:
    decision = Confirmation("copy", file.name, stored.loads(file.content))
    if decision.copy == desk.tournament:
        return did(desk, desk.tournament, tr("That copy is the same as what is here."))
    return ask(desk, decision) if desk.tournament.teams else take_copy(replace(desk, decision=decision))


def take_copy(desk: DeskModel) -> DeskModel:
    assert desk.decision
    _, name, copy = desk.decision
    return _replaced(desk, copy, tr("Opened {file}.", file=isolated(name)))


def merge_copy(desk: DeskModel, theirs_win: bool) -> DeskModel:
    assert desk.decision
    merged = merge(desk.tournament, desk.decision.copy, theirs_win=theirs_win)
    assert merged
    if merged == desk.tournament:
        return did(desk, merged, tr("That copy adds nothing to what is here."))
    TOURNAMENTS.discard(desk.browser, DESK, desk.tournament, tr("The tournament before merging"))
    return did(replace(desk, tab=_first_tab(merged)), merged, tr("The two copies are now one."))


def clear(desk: DeskModel) -> DeskModel:
    return _replaced(desk, Tournament(), tr("The desk is cleared."))


def abandon(desk: DeskModel, slot: str) -> DeskModel:
    _bin_game(desk, slot)
    return did(desk, seating.abandon(desk.tournament, slot), tr("The {slot} game is abandoned.", slot=slot))


def remove(desk: DeskModel, name: str) -> DeskModel:
    """A team's game, if it has begun one, goes with it."""
    table = desk.tournament.table_of(name)
    slot = table.slot if table and table.ledger else ""
    if slot:
        _bin_game(desk, slot)
    else:
        alone = Tournament(tuple(team for team in desk.tournament.teams if team.name == name))
        TOURNAMENTS.discard(desk.browser, _TEAM, alone, name)
    return reseated(desk, partial(_without, name=name, slot=slot), tr("Removed {team}.", team=isolated(name)))


def brought_back(desk: DeskModel, id: str) -> DeskModel:
    """A game or a team joins what is here now. A whole tournament takes its place."""
    here, back = desk.tournament, TOURNAMENTS.get(desk.browser, id)
    if back is None:
        return desk
    if id == DESK:
        return desk.at_rest(back, _first_tab(back))
    TOURNAMENTS.put(desk.browser, id, None)
    if id == _TEAM:
        done = reseated(desk, partial(seating.enter, teams=back.teams))
        return replace(done, tab="teams")
    slot, game = id.removeprefix(_GAME), back
    for other in set(SLOTS) - {slot}:
        game = seating.abandon(game, other)
    merged = merge(here, game, theirs_win=True)
    if merged is None or disputed(here, game):
        _bin_all(desk)
    return desk.at_rest(merged or back, slot if slot in SLOTS else "draw")


def _without(tournament: Tournament, name: str, slot: str) -> Tournament:
    return seating.withdraw(seating.abandon(tournament, slot) if slot else tournament, name)


def _replaced(desk: DeskModel, tournament: Tournament, words: str) -> DeskModel:
    _bin_all(desk)
    return did(replace(desk, tab=_first_tab(tournament)), tournament, words)


def _first_tab(tournament: Tournament) -> str:
    return "results" if tournament.under_way else "draw" if tournament.seed else "teams"


def _bin_all(desk: DeskModel) -> None:
    if desk.tournament.teams:
        TOURNAMENTS.discard(desk.browser, DESK, desk.tournament)


def _bin_game(desk: DeskModel, slot: str) -> None:
    TOURNAMENTS.discard(desk.browser, _GAME + slot, desk.tournament, tr("The {slot} game", slot=slot))
