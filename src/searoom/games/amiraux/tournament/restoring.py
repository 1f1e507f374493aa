"""A team or a game, put back into the tournament as it stands now."""

from dataclasses import replace

from searoom.games.amiraux.tournament import seating
from searoom.games.amiraux.tournament.seating import Tournament
from searoom.games.amiraux.tournament.teams import Team, identity, require_room


def with_team(now: Tournament, then: Tournament, team: Team) -> Tournament:
    """In the place that it had. If seats have changed since, it unseats nobody, and waits if it must."""
    if any(identity(other.name) == identity(team.name) for other in now.teams) or now.seed is None:
        return seating.enter(now, [team])
    require_room(len(now.teams) + 1)
    name, place = team.name, then.teams.index(team)
    teams = (*now.teams[:place], team, *now.teams[place:])
    if _seats(seating.withdraw(then, name)) == _seats(now):
        pairs = list(zip(now.tables, then.tables, strict=True))
        if all(table.teams == old.teams or not table.ledger for table, old in pairs):
            tables = tuple(replace(table, teams=old.teams, walkover=old.walkover) for table, old in pairs)
            return replace(now, teams=teams, tables=tables, waiting=then.waiting, defaulted=then.defaulted)
    now = replace(now, teams=teams)
    if name in then.defaulted:
        return replace(now, defaulted=(*now.defaulted, name))
    if (old := then.table_of(name)) and old.slot in seating.free_slots(now, name):
        table, seat = now.table(old.slot), old.teams.index(name)
        seated = (*table.teams[:seat], name, *table.teams[seat:])
        return now.with_table(replace(table, teams=seated, walkover=False))
    ahead = then.waiting[: then.waiting.index(name)] if name in then.waiting else () if old else now.waiting
    place = sum(other in ahead for other in now.waiting)
    return seating.reseat(replace(now, waiting=(*now.waiting[:place], name, *now.waiting[place:])))


def with_game(now: Tournament, then: Tournament, slot: str) -> Tournament:
    """Its teams take their seats again. A game that has its table, or one of its teams, is abandoned."""
    if not now.teams:
        return then
    game = then.table(slot)
    spelt = {identity(name): name for name in game.teams}

    def others(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in names if identity(name) not in spelt)

    teams = {name: team for team in then.teams if (name := team.name) in game.teams}
    kept = [team._replace(name=spelt.get(identity(team.name), team.name)) for team in now.teams]
    kept += [team for name, team in teams.items() if all(other.name != name for other in kept)]
    require_room(len(kept))
    tables = tuple(
        game
        if table.slot == slot
        else table
        if others(table.teams) == table.teams
        else replace(seating.without_game(table), teams=others(table.teams), walkover=False)
        for table in now.tables
    )
    waiting = (*now.table(slot).teams, *now.waiting) if now.seed else tuple(team.name for team in now.teams)
    back = replace(now, teams=tuple(kept), seed=now.seed or then.seed, tables=tables)
    back = replace(back, waiting=others(waiting), defaulted=others(now.defaulted), by_hand=True)
    return replace(seating.reseat(back), by_hand=now.by_hand or now.seed != then.seed)


def _seats(tournament: Tournament) -> object:
    return [table.teams for table in tournament.tables], tournament.waiting, tournament.defaulted
