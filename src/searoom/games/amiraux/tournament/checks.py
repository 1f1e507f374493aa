"""Who has passed the readiness check, and what this crowd missed."""

from collections import Counter
from dataclasses import replace

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.registry import about
from searoom.files.spelling import quoted
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.tournament.seating import PassedCheck, Tournament
from searoom.games.amiraux.tournament.teams import MOST_PLAYERS, Team, identity, isolated
from searoom.lessons.readiness import Readiness, pitfalls, read_result
from searoom.lessons.syllabus import Pitfall


def result_in(text: str) -> Readiness:
    """Raises Refusal unless it is a code or a link of this game's check."""
    result = read_result(text)
    if result.game != GAME.key:
        raise Refusal(
            tr("That code is from the check of another game: {game}.", game=tr(about(result.game).title))
        )
    return result


def roster(tournament: Tournament, team: Team) -> dict[str, PassedCheck | None]:
    """Its listed players, and then any others who have given a code."""
    passed = {
        identity(c.player): c for c in tournament.checks.values() if identity(c.team) == identity(team.name)
    }
    listed = {name: passed.pop(identity(name), None) for name in team.players}
    return listed | {check.player: check for _, check in sorted(passed.items())}


def placed(tournament: Tournament, result: Readiness, team: str = "") -> PassedCheck:
    """Finds the result's player, by their whole name or their first, in that team or in any."""
    if not result.name:
        raise Refusal(tr("Whose code is it? Type the player's name."))
    teams, wanted = [each for each in tournament.teams if team in ("", each.name)], identity(result.name)
    players = [
        PassedCheck(each.name, name, result.code) for each in teams for name in roster(tournament, each)
    ]
    found = [each for each in players if identity(each.player) == wanted] or [
        each for each in players if identity(each.player.partition(" ")[0]) == wanted
    ]
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(
            tr(
                "Several players are called {name}. Give the whole name, and choose the team.",
                name=quoted(result.name),
            )
        )
    if len(teams) != 1:
        raise Refusal(
            tr(
                "No team has a player called {name}. Correct the name, or choose the team.",
                name=quoted(result.name),
            )
        )
    if len(players) >= MOST_PLAYERS:
        raise Refusal(
            tr("{team} already has {most} players.", team=isolated(teams[0].name), most=MOST_PLAYERS)
        )
    return PassedCheck(teams[0].name, result.name, result.code)


def with_check(tournament: Tournament, check: PassedCheck) -> Tournament:
    """It replaces that player's last."""
    return replace(tournament, checks={**tournament.checks, check.key: check})


def without_check(tournament: Tournament, key: str) -> Tournament:
    return replace(
        tournament, checks={each: check for each, check in tournament.checks.items() if each != key}
    )


def present(tournament: Tournament) -> list[PassedCheck]:
    """Those of a team that has been removed are kept for its return, and do not count."""
    teams = {identity(team.name) for team in tournament.teams}
    return [check for check in tournament.checks.values() if identity(check.team) in teams]


def most_missed(tournament: Tournament) -> list[tuple[Pitfall, int, int]]:
    """With how many missed it, and how many were asked. The largest number comes first."""
    results = [result_in(check.code) for check in present(tournament)]
    asked = Counter(pitfall for result in results for pitfall in pitfalls(result.game, result.leads))
    missed = Counter(pitfall for result in results for pitfall in result.missed)
    rows = [(pitfall, missed[pitfall], count) for pitfall, count in asked.items() if missed[pitfall]]
    return sorted(rows, key=lambda row: -row[1])
