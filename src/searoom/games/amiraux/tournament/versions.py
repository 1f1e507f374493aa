"""A tournament as separate parts, each with the versions that it has had, so that copies can be merged.

Of two copies, the later has the other's present version among its own. If neither has, both changed the part.
"""

import json
from collections.abc import Mapping
from dataclasses import astuple, replace
from hashlib import blake2b
from secrets import token_hex

from searoom.games.amiraux.tournament.seating import Tournament, TournamentTable
from searoom.games.amiraux.tournament.teams import identity

History = Mapping[str, tuple[str, ...]]
"""By part, with the present version last. A version is the value's digest, and then a random mark."""

MOST_VERSIONS = 2_000
"""Of one part. A copy that is further behind is asked about."""


def team_keys(tournament: Tournament) -> dict[str, str]:
    """By name. A team has one key however each copy spells it."""
    keys: dict[str, str] = {}
    for team in tournament.teams:
        keys[team.name] = team.name if identity(team.name) in keys.values() else identity(team.name)
    return keys


def digests(tournament: Tournament) -> dict[str, str]:
    """Of each part's value. The parts' names are stored."""
    parts: dict[str, object] = dict.fromkeys(tournament.history)
    parts |= {"draw": tournament.seed, "queue": tournament.waiting}
    parts |= {"by-hand": tournament.by_hand, "edition": tournament.edition}
    for table in tournament.tables:
        parts |= {f"table/{table.slot}": _game(table), f"clock/{table.slot}": astuple(table.clock)}
    for team, key in zip(tournament.teams, team_keys(tournament).values(), strict=True):
        parts |= {f"team/{key}": team, f"absent/{key}": team.name in tournament.defaulted or None}
    parts |= tournament.checks
    return {part: _digest(value) for part, value in parts.items()}


def history_of(tournament: Tournament) -> History:
    """One that was stored without versions gets the same first ones on every device."""
    return _extended(tournament, "")


def recorded(new: Tournament, history: History) -> Tournament:
    """With a new version of each part that has changed since."""
    return replace(new, history=_extended(replace(new, history=history), token_hex(3)))


def _extended(tournament: Tournament, mark: str) -> History:
    history = dict(tournament.history)
    for part, digest in digests(tournament).items():
        versions = history.get(part, ())
        if not (versions and versions[-1].startswith(digest)):
            history[part] = (*versions, digest + mark)[-MOST_VERSIONS:]
    return history


def _game(table: TournamentTable) -> object:
    entries = table.ledger and [list(vars(entry).values()) for entry in table.ledger.entries]
    return table.teams, table.walkover, table.edition, sorted(table.house_rules.items()), entries


def _digest(value: object) -> str:
    # A whole number may come back from storage as a float.
    plain = json.loads(json.dumps(value), parse_int=float)
    return blake2b(json.dumps(plain).encode(), digest_size=4).hexdigest()
