"""Saving, merging, deleting and bringing back. Whatever goes is first put in the bin."""

from dataclasses import replace
from functools import partial

from searoom.core.language import tr, trn
from searoom.core.refusal import Refusal
from searoom.games.amiraux.tournament import restoring, seating, stored
from searoom.games.amiraux.tournament.merging import merge
from searoom.games.amiraux.tournament.seating import SLOTS, Tournament
from searoom.games.amiraux.tournament.teams import isolated
from searoom.widgets.amiraux.tournament import differences
from searoom.widgets.amiraux.tournament.model import Confirmation, DeskModel, News
from searoom.widgets.amiraux.tournament.organiser import ask, did, reseated, with_own_edition
from searoom.widgets.toolkit.actions import Upload
from searoom.widgets.toolkit.storage.store import BIN, Caption, Store


def _caption(tournament: Tournament) -> Caption:
    title = trn("Tournament of {count} team", "Tournament of {count} teams", len(tournament.teams))
    _, *games = differences.contents(tournament)
    names = ", ".join(isolated(team.name) for team in tournament.teams)
    return Caption(title, " · ".join([differences.draw_words(tournament), *games, names]))


TOURNAMENTS = Store[Tournament]("tournament/", stored, _caption)
DESK = "desk"
# These two are only ever in the bin. Each holds a tournament, of which one slot or one team comes back.
_GAME = "game/"
_TEAM = "team"


def save_copy(desk: DeskModel) -> DeskModel:
    """From now on both copies play by the edition in use here, whatever the other device has chosen."""
    if desk.tournament.edition is None:
        desk = desk.after(with_own_edition(desk.tournament))
    desk.browser.download("tournament.json", stored.dumps(desk.tournament))
    return desk


def open_copy(desk: DeskModel, file: Upload) -> DeskModel:
    return _offered(desk, Confirmation("copy", file.name, stored.loads(file.content)))


def take_copy(desk: DeskModel) -> DeskModel:
    decision = _taken(desk)
    words = tr("“{name}” is back.", name=decision.name) if decision.binned else _opened(decision.name)
    return _replaced(desk, decision.copy, words)


def answer(desk: DeskModel, key: str, option: str) -> DeskModel:
    assert desk.decision
    desk.browser.focus(".conflict")
    return replace(desk, decision=desk.decision._replace(answers={**desk.decision.answers, key: option}))


def merge_copy(desk: DeskModel) -> DeskModel:
    decision = _taken(desk)
    merged = merge(desk.tournament, decision.copy, decision.answers)
    assert isinstance(merged, Tournament)
    if decision.answers:
        TOURNAMENTS.discard(desk.browser, DESK, decision.copy, tr("The other copy before merging"))
    if merged == desk.tournament:
        return replace(desk.at_rest(merged), news=News(tr("What is here stands.")))
    TOURNAMENTS.discard(desk.browser, DESK, desk.tournament, tr("The tournament before merging"))
    return _in_its_place(desk, merged, tr("The two copies are now one."))


def clear(desk: DeskModel) -> DeskModel:
    return _replaced(desk, Tournament(), tr("The desk is cleared."))


def abandon(desk: DeskModel, slot: str) -> DeskModel:
    _bin_game(desk, slot)
    return did(desk, seating.abandon(desk.tournament, slot), tr("The {slot} game is abandoned.", slot=slot))


def remove(desk: DeskModel, name: str) -> DeskModel:
    """A team's game, if it has begun one, goes with it."""
    tournament = desk.tournament
    table = tournament.table_of(name)
    slot = table.slot if table and table.ledger else ""
    if slot:
        _bin_game(desk, slot)
    else:
        number = [team.name for team in tournament.teams].index(name)
        players = differences.names(tournament.teams[number].players)
        TOURNAMENTS.discard(desk.browser, f"{_TEAM}/{number}", replace(tournament, history={}), name, players)
    return reseated(desk, partial(_without, name=name, slot=slot), tr("Removed {team}.", team=isolated(name)))


def bring_back(desk: DeskModel, binned: str) -> DeskModel:
    """It stays in the bin until it is back. The organiser is asked if anything here must make way."""
    gone, here = BIN.all(desk.browser)[binned], desk.tournament
    id = TOURNAMENTS.id(binned.rpartition("/")[0])
    then, part = stored.loads(gone.text), id.partition("/")[2]
    if id.startswith(_TEAM):
        return _team_back(desk, binned, then, int(part) if part.isdecimal() else 0)
    if part not in SLOTS:
        return _offered(desk, Confirmation("copy", gone.name, then, binned=binned))
    decision = Confirmation("game", part, restoring.with_game(here, then, part), binned=binned)
    same_seats = here.table(part).teams == then.table(part).teams and not here.table(part).ledger
    nobody_moves = not here.under_way and all(
        differences.place_words(here, team.name) == differences.place_words(decision.copy, team.name)
        for team in here.teams
    )
    return game_back(replace(desk, decision=decision)) if same_seats or nobody_moves else ask(desk, decision)


def game_back(desk: DeskModel) -> DeskModel:
    decision = _taken(desk)
    for old, new in zip(desk.tournament.tables, decision.copy.tables, strict=True):
        if not differences.carries_on(old, new):
            _bin_game(desk, old.slot)
    words = tr("The {slot} game is back.", slot=decision.name)
    return _for_good(did(replace(desk, tab=decision.name), decision.copy, words))


def _team_back(desk: DeskModel, binned: str, then: Tournament, number: int) -> DeskModel:
    if number >= len(then.teams):
        raise Refusal(tr("It is damaged."))
    team, here = then.teams[number], desk.tournament
    new = restoring.with_team(here, then, team)
    BIN.put(desk.browser, binned, None)
    words = [tr("“{name}” is back.", name=isolated(team.name))]
    if (old := then.table_of(team.name)) and team.name not in new.table(old.slot).teams:
        words.append(tr("It no longer has its seat at {slot}.", slot=old.slot))
    return _for_good(did(replace(desk, tab="teams"), new, *words, *differences.changes(here, new)))


def _for_good(desk: DeskModel) -> DeskModel:
    """What has left the bin would be nowhere, if bringing it back could be undone."""
    assert desk.news
    desk.browser.tell(desk.news.words)
    return replace(desk, news=News(desk.news.words))


def _offered(desk: DeskModel, decision: Confirmation) -> DeskModel:
    if decision.copy == desk.tournament:
        _taken(replace(desk, decision=decision))
        return did(desk, desk.tournament, tr("That copy is the same as what is here."))
    return ask(desk, decision) if desk.tournament.teams else take_copy(replace(desk, decision=decision))


def _taken(desk: DeskModel) -> Confirmation:
    assert desk.decision
    if desk.decision.binned:
        BIN.put(desk.browser, desk.decision.binned, None)
    return desk.decision


def _opened(file: str) -> str:
    return tr("Opened {file}.", file=isolated(file))


def _without(tournament: Tournament, name: str, slot: str) -> Tournament:
    return seating.withdraw(seating.abandon(tournament, slot) if slot else tournament, name)


def _replaced(desk: DeskModel, tournament: Tournament, words: str) -> DeskModel:
    if desk.tournament.teams:
        TOURNAMENTS.discard(desk.browser, DESK, desk.tournament)
    return _in_its_place(desk, tournament, words)


def _in_its_place(desk: DeskModel, tournament: Tournament, words: str) -> DeskModel:
    """With its own versions, which are not changes made here."""
    desk.browser.focus(".done")
    tab = "results" if tournament.under_way else "draw" if tournament.seed else "teams"
    before = None if desk.decision and desk.decision.binned else desk.tournament
    return replace(desk.at_rest(tournament, tab), news=News(words, before, whole=True))


def _bin_game(desk: DeskModel, slot: str) -> None:
    table = desk.tournament.table(slot)
    detail = f"{differences.game_words(table)} · {differences.names(table.teams)}"
    TOURNAMENTS.discard(desk.browser, _GAME + slot, desk.tournament, tr("The {slot} game", slot=slot), detail)
