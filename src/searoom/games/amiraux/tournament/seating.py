"""Who has entered, who sits where, who waits and who has defaulted (A11.1, A11.2, A11.5)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from searoom.core.dice import Seeded
from searoom.core.game import SettingValue
from searoom.core.refusal import Refusal
from searoom.files.spelling import quoted
from searoom.games.amiraux.lots import shuffled
from searoom.games.amiraux.tournament.clock import Clock
from searoom.games.amiraux.tournament.ledger import Ledger
from searoom.games.amiraux.tournament.teams import LONGEST_NAME, MOST_TEAMS, Team

SLOTS = ("11:00", "14:00")
SEATS = 4
PLACES = SEATS * len(SLOTS)


@dataclass(frozen=True)
class Table:
    slot: str
    teams: tuple[str, ...] = ()
    """Clockwise, from the first seat."""
    house_rules: Mapping[str, SettingValue] = field(default_factory=dict)
    ledger: Ledger | None = None
    """None until the game begins. From then on, nobody here is reseated."""
    clock: Clock = field(default_factory=Clock)
    walkover: bool = False
    """Its one team is alone because the last opponent defaulted."""


@dataclass(frozen=True)
class Tournament:
    teams: tuple[Team, ...] = ()
    seed: str | None = None
    """None until the draw."""
    tables: tuple[Table, ...] = tuple(Table(slot) for slot in SLOTS)
    waiting: tuple[str, ...] = ()
    defaulted: tuple[str, ...] = ()

    @property
    def under_way(self) -> bool:
        return any(table.ledger for table in self.tables)

    def with_table(self, table: Table) -> "Tournament":
        return replace(self, tables=tuple(table if old.slot == table.slot else old for old in self.tables))


def table_sizes(teams: int) -> tuple[int, int]:
    """The fuller table first."""
    seated = min(teams, PLACES)
    return (seated, 0) if seated <= SEATS else (seated - seated // 2, seated // 2)


def enter(tournament: Tournament, teams: Iterable[Team]) -> Tournament:
    """A team that is already in gets its players updated. One that comes after the draw joins the queue."""
    known = {team.name.casefold(): team for team in tournament.teams}
    late = []
    for team in teams:
        if old := known.get(team.name.casefold()):
            team = Team(old.name, team.players or old.players)
        elif tournament.seed is not None:
            late.append(team.name)
        known[team.name.casefold()] = team
    if len(known) > MOST_TEAMS:
        raise Refusal(f"That would make {len(known)} teams, and the limit is {MOST_TEAMS}.")
    return _reseat(replace(tournament, teams=tuple(known.values()), waiting=(*tournament.waiting, *late)))


def draw(tournament: Tournament, seed: str) -> Tournament:
    """Places, slots and seats in one lot. It depends on the seed and the names, not on the order of entry."""
    seed = " ".join(seed.split())
    names = sorted((t.name for t in tournament.teams if t.name not in tournament.defaulted), key=str.casefold)
    if tournament.under_way:
        raise Refusal("A game has begun, so the lot cannot be drawn again.")
    if len(names) < 2:
        raise Refusal("A draw needs at least two teams.")
    if not 1 <= len(seed) <= LONGEST_NAME:
        raise Refusal(f"A seed is any word or number of 1 to {LONGEST_NAME} characters.")
    order, _ = shuffled(names, Seeded(seed), "the draw")
    tables = tuple(replace(table, teams=()) for table in tournament.tables)
    return _reseat(replace(tournament, seed=seed, tables=tables, waiting=tuple(order)))


def default(tournament: Tournament, name: str) -> Tournament:
    now = _unseat(tournament, name)
    for old, table in zip(tournament.tables, now.tables, strict=True):
        if name in old.teams and len(table.teams) == 1:
            now = now.with_table(replace(table, walkover=True))
    return replace(now, defaulted=(*now.defaulted, name))


def readmit(tournament: Tournament, name: str) -> Tournament:
    """A defaulter turns up after all. It takes a free seat or heads the queue, and unseats nobody."""
    if name not in tournament.defaulted:
        raise Refusal(f"{quoted(name)} has not defaulted.")
    defaulted = _without(tournament.defaulted, name)
    return _reseat(replace(tournament, defaulted=defaulted, waiting=(name, *tournament.waiting)))


def withdraw(tournament: Tournament, name: str) -> Tournament:
    """Strike a team off, as if it had never entered."""
    tournament = _unseat(tournament, name)
    return replace(tournament, teams=tuple(team for team in tournament.teams if team.name != name))


def _unseat(tournament: Tournament, name: str) -> Tournament:
    if all(team.name != name for team in tournament.teams):
        raise Refusal(f"No team is called {quoted(name)}.")
    waiting = _without(tournament.waiting, name)
    for table in tournament.tables:
        if name in table.teams:
            if table.ledger:
                raise Refusal(f"{quoted(name)} has begun its game. Abandon the {table.slot} game first.")
            seat = table.teams.index(name)
            teams = table.teams[:seat] + waiting[:1] + table.teams[seat + 1 :]
            tournament, waiting = tournament.with_table(replace(table, teams=teams)), waiting[1:]
    return _reseat(replace(tournament, waiting=waiting, defaulted=_without(tournament.defaulted, name)))


def _reseat(tournament: Tournament) -> Tournament:
    """Bring the tables that have not begun to their right sizes, moving as few teams as can be."""
    free = sorted((t for t in tournament.tables if not t.ledger), key=lambda table: -len(table.teams))
    count = sum(len(table.teams) for table in free) + len(tournament.waiting)
    sizes = table_sizes(min(count, SEATS * len(free)))
    plan = list(zip(free, sizes, strict=False))
    queue = (*(name for table, size in plan for name in table.teams[size:]), *tournament.waiting)
    for table, size in plan:
        wanted = max(size - len(table.teams), 0)
        teams = table.teams[:size] + queue[:wanted]
        tournament = tournament.with_table(replace(table, teams=teams, walkover=table.walkover and size == 1))
        queue = queue[wanted:]
    return replace(tournament, waiting=queue)


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(other for other in names if other != name)
