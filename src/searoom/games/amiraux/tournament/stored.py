"""A tournament as JSON, for the browser and for a saved copy. A game is kept as its entries, and replayed."""

import json
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from searoom.core.game import SettingValue
from searoom.core.language import listed, tr
from searoom.core.reader import reader_cache
from searoom.core.refusal import Refusal
from searoom.files import reading
from searoom.files.house_rules import setting_value
from searoom.files.limits import MOST_BYTES
from searoom.files.scenario import Scenario
from searoom.files.spelling import quoted
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.house_rules import SETTINGS
from searoom.games.amiraux.tournament.checks import result_in
from searoom.games.amiraux.tournament.clock import Clock
from searoom.games.amiraux.tournament.entries import Entry
from searoom.games.amiraux.tournament.ledger import MOST_ENTRIES, Ledger
from searoom.games.amiraux.tournament.seating import SEATS, SLOTS, PassedCheck, Tournament, TournamentTable
from searoom.games.amiraux.tournament.teams import LONGEST_NAME, MOST_PLAYERS, MOST_TEAMS, Team

_Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
_Seconds = Annotated[float, Field(ge=0, le=1e11)]


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)


class _Team(_Stored):
    name: _Name
    players: tuple[_Name, ...] = Field((), max_length=MOST_PLAYERS)


class _Check(_Stored):
    team: _Name
    player: _Name
    code: _Name


class _StoredTable(_Stored):
    slot: str
    teams: tuple[_Name, ...] = Field((), max_length=SEATS)
    house_rules: dict[str, SettingValue] = {}
    seconds_left: _Seconds
    runs_until: _Seconds | None = None
    walkover: bool = False
    edition: str = ""
    entries: Annotated[tuple[Entry, ...], Field(max_length=MOST_ENTRIES)] | None = None
    lots_heard: dict[str, tuple[int, ...]] = {}


class _Tournament(_Stored):
    format: Literal[1]
    kind: Literal["tournament"]
    teams: tuple[_Team, ...] = Field((), max_length=MOST_TEAMS)
    seed: _Name | None = None
    tables: tuple[_StoredTable, ...] = Field(max_length=len(SLOTS))
    waiting: tuple[_Name, ...] = ()
    defaulted: tuple[_Name, ...] = ()
    by_hand: bool = False
    edition: str | None = None
    versions: dict[str, str] = {}
    checks: tuple[_Check, ...] = Field((), max_length=2 * MOST_TEAMS * MOST_PLAYERS)


def dumps(tournament: Tournament) -> str:
    tables = tuple(
        _StoredTable(
            slot=table.slot,
            teams=table.teams,
            house_rules=dict(table.house_rules),
            seconds_left=table.clock.left,
            runs_until=table.clock.until,
            walkover=table.walkover,
            edition=table.edition,
            entries=table.ledger.entries if table.ledger else None,
            lots_heard=dict(table.ledger.heard) if table.ledger else {},
        )
        for table in tournament.tables
    )
    return _Tournament(
        format=1,
        kind="tournament",
        teams=tuple(_Team(name=team.name, players=team.players) for team in tournament.teams),
        seed=tournament.seed,
        tables=tables,
        waiting=tournament.waiting,
        defaulted=tournament.defaulted,
        by_hand=tournament.by_hand,
        edition=tournament.edition,
        versions={part: " ".join(versions) for part, versions in sorted(tournament.history.items())},
        checks=tuple(_Check(**check._asdict()) for check in sorted(tournament.checks.values())),
    ).model_dump_json(exclude_defaults=True)


def loads(source: str | bytes) -> Tournament:
    """Raises Refusal, with the cause, for anything but a whole and consistent tournament."""
    kept = _parse(source)
    names = [team.name for team in kept.teams]
    placed = [*(name for table in kept.tables for name in table.teams), *kept.waiting, *kept.defaulted]
    if len({name.casefold() for name in names}) < len(names):
        raise Refusal(tr("This saved tournament has two teams of the same name."))
    if sorted(placed) != (sorted(names) if kept.seed else []):
        raise Refusal(tr("In this saved tournament, the seats and the list of teams do not agree."))
    if tuple(table.slot for table in kept.tables) != SLOTS:
        raise Refusal(tr("A saved tournament has one table for each slot: {slots}.", slots=listed(SLOTS)))
    teams = tuple(Team(team.name, team.players) for team in kept.teams)
    read_edition(kept.edition or "")
    tables, history = tuple(map(_table, kept.tables)), {k: tuple(v.split()) for k, v in kept.versions.items()}
    passed = (PassedCheck(each.team, each.player, result_in(each.code).code) for each in kept.checks)
    checks = {check.key: check for check in passed}
    return Tournament(
        teams, kept.seed, tables, kept.waiting, kept.defaulted, kept.by_hand, kept.edition, history, checks
    )


@reader_cache(4, language_only=True)
def read_edition(file: str) -> Scenario | None:
    """The one that a tournament carries. None is the book."""
    edition = reading.loads(file, tr("The tournament's edition")) if file else None
    if edition and not (edition.edition and edition.game is GAME):
        raise Refusal(
            tr("This saved tournament is damaged at {where}. Try an earlier copy.", where=quoted("edition"))
        )
    return edition


def _parse(source: str | bytes) -> _Tournament:
    if len(source) > MOST_BYTES:
        raise Refusal(tr("This is larger than the limit of {most} MB.", most=MOST_BYTES // 1_000_000))
    try:
        plain = json.loads(source)  # It knows a BOM and UTF-16, which an editor may have added.
    except (ValueError, RecursionError):
        plain = None
    if not isinstance(plain, dict) or plain.get("kind") != "tournament":
        raise Refusal(tr("This is not a saved tournament, or it has been cut short."))
    if isinstance(plain.get("format"), int) and plain["format"] > 1:
        raise Refusal(tr("This tournament was saved by a newer Searoom. Update Searoom to open it."))
    try:
        return _Tournament.model_validate_json(json.dumps(plain))
    except ValidationError as error:
        first = error.errors()[0]
        where = quoted(".".join(map(str, first["loc"])))
        raise Refusal(
            tr("This saved tournament is damaged at {where}. Try an earlier copy.", where=where)
        ) from None


def _table(kept: _StoredTable) -> TournamentTable:
    settings = {setting.key: setting for setting in SETTINGS}
    try:
        rules = {key: setting_value(settings[key], value) for key, value in kept.house_rules.items()}
    except (KeyError, ValueError, OverflowError):
        raise Refusal(
            tr("The {slot} game has a house rule that is unknown or out of range.", slot=kept.slot)
        ) from None
    ledger = None
    if kept.entries is not None:
        if len(kept.teams) < 2:
            raise Refusal(tr("The {slot} game has fewer than two teams.", slot=kept.slot))
        ledger = replace(Ledger.open(kept.teams, rules), heard=kept.lots_heard)
        for count, entry in enumerate(kept.entries, 1):
            try:
                ledger = ledger.enter(entry)
            except Refusal as why:
                raise Refusal(
                    tr(
                        "Entry {count} of the {slot} game cannot be replayed. {why}",
                        count=count,
                        slot=kept.slot,
                        why=str(why),
                    )
                ) from None
    clock = Clock(kept.seconds_left, kept.runs_until)
    return TournamentTable(
        kept.slot, kept.teams, rules, ledger, clock, kept.walkover and len(kept.teams) == 1, kept.edition
    )
