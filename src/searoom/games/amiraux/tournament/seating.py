"""Who has entered, who sits where, who waits and who has defaulted (A11.1, A11.2, A11.5)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from searoom.core.dice import Seeded
from searoom.core.game import SettingValue
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.files.scenario import Scenario
from searoom.files.spelling import quoted
from searoom.games.amiraux.lots import shuffled
from searoom.games.amiraux.tournament.clock import Clock
from searoom.games.amiraux.tournament.ledger import Ledger
from searoom.games.amiraux.tournament.teams import LONGEST_NAME, Team, identity, require_room

SLOTS = ("11:00", "14:00")
SEATS = 4
PLACES = SEATS * len(SLOTS)


@dataclass(frozen=True)
class TournamentTable:
    slot: str
    teams: tuple[str, ...] = ()
    """Clockwise, from the first seat."""
    house_rules: Mapping[str, SettingValue] = field(default_factory=dict)
    ledger: Ledger | None = None
    """None until the game begins. From then on, nobody here is reseated."""
    clock: Clock = field(default_factory=Clock)
    walkover: bool = False
    """Its one team is alone because the last opponent defaulted."""
    edition: str = ""
    """The name of the edition that its game began under, whose rules are then among its `house_rules`."""


class PassedCheck(NamedTuple):
    """A player's code from the readiness check."""

    team: str
    player: str
    code: str

    @property
    def key(self) -> str:
        return f"check/{identity(self.team)}/{identity(self.player)}"


@dataclass(frozen=True)
class Tournament:
    teams: tuple[Team, ...] = ()
    seed: str | None = None
    """None until the draw."""
    tables: tuple[TournamentTable, ...] = tuple(TournamentTable(slot) for slot in SLOTS)
    waiting: tuple[str, ...] = ()
    defaulted: tuple[str, ...] = ()
    by_hand: bool = False
    """The organiser has chosen seats, so no team is moved to even out the tables."""
    edition: str | None = None
    """The file of the edition that new games follow, or "" for the book. With None, the reader's own."""
    history: Mapping[str, tuple[str, ...]] = field(default_factory=dict, compare=False, repr=False)
    """See `versions`."""
    checks: Mapping[str, PassedCheck] = field(default_factory=dict)
    """By their keys."""

    @property
    def under_way(self) -> bool:
        return any(table.ledger for table in self.tables)

    def table(self, slot: str) -> TournamentTable:
        return self.tables[SLOTS.index(slot)]

    def table_of(self, name: str) -> TournamentTable | None:
        return next((table for table in self.tables if name in table.teams), None)

    def with_table(self, table: TournamentTable) -> "Tournament":
        return replace(self, tables=tuple(table if old.slot == table.slot else old for old in self.tables))


def under(table: TournamentTable, edition: Scenario | None) -> TournamentTable:
    """With the rules that its game is played by. One that has begun keeps those that it began with."""
    if table.ledger or not (edition and edition.edition):
        return table
    rules = {**edition.edition.house_rules, **table.house_rules}
    return replace(table, house_rules=rules, edition=edition.name or tr("No name"))


def table_sizes(teams: int) -> tuple[int, int]:
    """The fuller table first."""
    seated = min(teams, PLACES)
    return (seated, 0) if seated <= SEATS else (seated - seated // 2, seated // 2)


def enter(tournament: Tournament, teams: Iterable[Team]) -> Tournament:
    """A team that is already in gets its players updated. One that comes after the draw joins the queue."""
    known = {team.name: team for team in tournament.teams}
    spelt = {identity(name): name for name in known}
    late = []
    for team in teams:
        name = team.name if team.name in known else spelt.setdefault(identity(team.name), team.name)
        if old := known.get(name):
            team = Team(name, team.players or old.players)
        elif tournament.seed is not None:
            late.append(name)
        known[name] = team
    require_room(len(known))
    return reseat(replace(tournament, teams=tuple(known.values()), waiting=(*tournament.waiting, *late)))


def draw(tournament: Tournament, seed: str) -> Tournament:
    """Places, slots and seats in one lot. It depends on the seed and the names, not on the order of entry."""
    seed = " ".join(seed.lower().split())
    names = sorted((t.name for t in tournament.teams if t.name not in tournament.defaulted), key=str.casefold)
    if tournament.under_way:
        raise Refusal(tr("A game has begun, so the seats cannot be drawn again."))
    if len(names) < 2:
        raise Refusal(tr("A draw needs at least two teams."))
    if not 1 <= len(seed) <= LONGEST_NAME:
        raise Refusal(tr("Give a word or a number of 1 to {most} characters.", most=LONGEST_NAME))
    order, _ = shuffled(names, Seeded(seed), "the draw")
    tables = tuple(replace(table, teams=()) for table in tournament.tables)
    return reseat(replace(tournament, seed=seed, tables=tables, waiting=tuple(order), by_hand=False))


def default(tournament: Tournament, name: str) -> Tournament:
    now = _unseat(tournament, name)
    for old, table in zip(tournament.tables, now.tables, strict=True):
        if name in old.teams and len(table.teams) == 1:
            now = now.with_table(replace(table, walkover=True))
    return replace(now, defaulted=(*now.defaulted, name))


def readmit(tournament: Tournament, name: str) -> Tournament:
    """A defaulter turns up after all. It takes a free seat or heads the queue, and unseats nobody."""
    if name not in tournament.defaulted:
        raise Refusal(tr("{team} is not marked absent.", team=quoted(name)))
    defaulted = _without(tournament.defaulted, name)
    return reseat(replace(tournament, defaulted=defaulted, waiting=(name, *tournament.waiting)))


def withdraw(tournament: Tournament, name: str) -> Tournament:
    """Strike a team off, as if it had never entered."""
    tournament = _unseat(tournament, name)
    return replace(tournament, teams=tuple(team for team in tournament.teams if team.name != name))


def abandon(tournament: Tournament, slot: str) -> Tournament:
    return tournament.with_table(without_game(tournament.table(slot)))


def without_game(table: TournamentTable) -> TournamentTable:
    """Its teams keep their seats."""
    rules = {} if table.edition else table.house_rules
    return replace(table, ledger=None, clock=Clock(), house_rules=rules, edition="")


def movable(tournament: Tournament) -> list[str]:
    """The teams that can be seated by hand: those that have come, and have not begun."""
    return [*(name for t in tournament.tables if not t.ledger for name in t.teams), *tournament.waiting]


def swap(tournament: Tournament, name: str, other: str) -> Tournament:
    """Two teams change places, at the tables or on the waiting list."""
    if not {name, other} <= set(movable(tournament)):
        raise Refusal(tr("Only teams that are here, and have not begun, can change places."))

    def swapped(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple({name: other, other: name}.get(team, team) for team in names)

    tables = tuple(
        replace(t, teams=swapped(t.teams), walkover=t.walkover and swapped(t.teams) == t.teams)
        for t in tournament.tables
    )
    return replace(tournament, tables=tables, waiting=swapped(tournament.waiting), by_hand=True)


def move(tournament: Tournament, name: str, slot: str) -> Tournament:
    """A team takes a free seat at that table."""
    if name not in movable(tournament) or slot not in free_slots(tournament, name):
        raise Refusal(tr("{team} cannot take a seat at {slot}.", team=quoted(name), slot=slot))
    for table in tournament.tables:
        teams = (*table.teams, name) if table.slot == slot else _without(table.teams, name)
        if teams != table.teams:
            tournament = tournament.with_table(replace(table, teams=teams, walkover=False))
    return reseat(replace(tournament, waiting=_without(tournament.waiting, name), by_hand=True))


def free_slots(tournament: Tournament, name: str) -> list[str]:
    """The other tables that have a seat for this team."""
    return [
        t.slot for t in tournament.tables if not t.ledger and len(t.teams) < SEATS and name not in t.teams
    ]


def _unseat(tournament: Tournament, name: str) -> Tournament:
    if all(team.name != name for team in tournament.teams):
        raise Refusal(tr("No team is called {team}.", team=quoted(name)))
    waiting = _without(tournament.waiting, name)
    for table in tournament.tables:
        if name in table.teams:
            if table.ledger:
                raise Refusal(tr("{team} has begun its game, so it keeps its seat.", team=quoted(name)))
            seat = table.teams.index(name)
            teams = table.teams[:seat] + waiting[:1] + table.teams[seat + 1 :]
            tournament, waiting = tournament.with_table(replace(table, teams=teams)), waiting[1:]
    return reseat(replace(tournament, waiting=waiting, defaulted=_without(tournament.defaulted, name)))


def reseat(tournament: Tournament) -> Tournament:
    """Bring the tables that have not begun to their right sizes, moving as few teams as can be."""
    free = sorted((t for t in tournament.tables if not t.ledger), key=lambda table: -len(table.teams))
    count = sum(len(table.teams) for table in free) + len(tournament.waiting)
    sizes = table_sizes(min(count, SEATS * len(free)))
    plan = list(zip(free, _kept_sizes(free, count) if tournament.by_hand else sizes, strict=False))
    queue = (*(name for table, size in plan for name in table.teams[size:]), *tournament.waiting)
    for table, size in plan:
        wanted = max(size - len(table.teams), 0)
        teams = table.teams[:size] + queue[:wanted]
        tournament = tournament.with_table(replace(table, teams=teams, walkover=table.walkover and size == 1))
        queue = queue[wanted:]
    return replace(tournament, waiting=queue)


def _kept_sizes(tables: list[TournamentTable], teams: int) -> list[int]:
    """Nobody leaves a table. Those who wait go to the smallest one in use, and then to an empty one."""
    sizes = [len(table.teams) for table in tables]
    for _ in range(min(teams, SEATS * len(tables)) - sum(sizes)):
        smallest = min((size for size in sizes if 0 < size < SEATS), default=0)
        sizes[sizes.index(smallest)] += 1
    return sizes


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(other for other in names if other != name)
