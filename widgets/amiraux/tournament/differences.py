"""Words for what a tournament holds, and for how one differs from another."""

from searoom.core.language import listed, tr, trn
from searoom.games.amiraux.tournament.seating import Tournament, TournamentTable
from searoom.games.amiraux.tournament.stored import read_edition
from searoom.games.amiraux.tournament.teams import Team, isolated
from searoom.games.amiraux.victory import verdict


def contents(tournament: Tournament) -> list[str]:
    count = len(tournament.teams)
    teams = (
        trn("{count} team and its seat", "{count} teams and their seats", count)
        if tournament.seed
        else trn("{count} team", "{count} teams", count)
    )
    return [teams, *(game_words(table) for table in tournament.tables if table.ledger)]


def game_words(table: TournamentTable) -> str:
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


def draw_words(tournament: Tournament) -> str:
    if tournament.seed is None:
        return tr("Not drawn yet")
    return tr("Drawn with “{word}”", word=isolated(tournament.seed))


def players_words(team: Team) -> str:
    if not team.players:
        return tr("{team} has no players listed.", team=isolated(team.name))
    return tr("{team} has these players: {names}.", team=isolated(team.name), names=names(team.players))


def edition_words(tournament: Tournament) -> str:
    if edition := read_edition(tournament.edition or ""):
        return tr("Rules: the edition “{name}”.", name=isolated(edition.name or tr("No name")))
    return tr("Rules: the book's own.")


def place_words(tournament: Tournament, name: str) -> str:
    team = isolated(name)
    if table := tournament.table_of(name):
        return tr("{team} now plays at {slot}.", team=team, slot=table.slot)
    if name in tournament.defaulted:
        return tr("{team} is absent, and loses by default.", team=team)
    if name in tournament.waiting:
        place = tournament.waiting.index(name) + 1
        return tr("{team} is number {place} on the waiting list.", team=team, place=place)
    return tr("{team} is entered.", team=team)


def changes(old: Tournament, new: Tournament) -> list[str]:
    """A sentence for each thing that is different in the new one."""
    before, after = ({team.name: team for team in each.teams} for each in (old, new))
    lines = [tr("Removed {team}.", team=isolated(name)) for name in before if name not in after]
    for name, team in after.items():
        if name not in before or place_words(old, name) != place_words(new, name):
            lines.append(place_words(new, name))
        if before.get(name, team).players != team.players:
            lines.append(players_words(team))
    for was, table in zip(old.tables, new.tables, strict=True):
        if was.ledger and not carries_on(was, table):
            lines.append(tr("{game}: this goes.", game=game_words(was)))
        if table.ledger and not carries_on(table, was):
            lines.append(tr("{game}: this comes in.", game=game_words(table)))
        elif table.ledger and table.clock != was.clock:
            lines.append(tr("The {slot} clock changes.", slot=table.slot))
        elif table.teams != was.teams and set(table.teams) == set(was.teams):
            lines.append(
                tr("The seats at {slot} are now: {names}.", slot=table.slot, names=names(table.teams))
            )
    for key, check in (dict(old.checks) | dict(new.checks)).items():
        player, crew = isolated(check.player), isolated(check.team)
        if key not in new.checks:
            lines.append(tr("{player} is no longer marked as ready.", player=player))
        elif check != old.checks.get(key):
            lines.append(tr("{player}, of {team}, is ready.", player=player, team=crew))
    if (old.edition or "") != (new.edition or ""):
        lines.append(edition_words(new))
    return lines


def carries_on(old: TournamentTable, new: TournamentTable) -> bool:
    """Whether the new table has all that was scored at the old one."""
    if not (old.ledger and new.ledger):
        return not old.ledger
    return old.teams == new.teams and new.ledger.entries[: len(old.ledger.entries)] == old.ledger.entries


def names(some: tuple[str, ...]) -> str:
    return listed(isolated(name) for name in some)
