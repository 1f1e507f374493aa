"""What each fleet has lost, and how a game ended."""

from searoom.core.events import Outcome
from searoom.core.language import tr
from searoom.games.galleys.state import State
from searoom.games.galleys.sums import Term
from searoom.games.galleys.victory import Standing, deserted, standing
from searoom.games.galleys.wording.phrases import added, fleet_name


def losses_sum(line: Standing) -> str:
    """Such as "4 + 1 for captures + 3 for enemy objectives = 8", or else the one figure."""
    extras = Term("captures", line.captures, "G8.2"), Term("objectives", line.objectives, "S5.2")
    terms = [term for term in extras if term.value]
    return f"{line.in_ships}{added(terms)} = {line.lost}" if terms else str(line.lost)


def losses_text(fleet: str, line: Standing) -> str:
    blanks = {"fleet": fleet, "lost": line.in_ships, "vd": line.vd}
    if line.lost == line.in_ships:
        return tr("{fleet} has lost {lost} of {vd} VD.", **blanks)
    return tr(
        "{fleet} has lost {lost} of {vd} VD in ships. Its losses count as {sum}.",
        sum=losses_sum(line),
        **blanks,
    )


def standing_text(fleet: str, line: Standing) -> str:
    if line.broken:
        limit = tr("It has reached its break point of {limit}.", limit=line.break_point)
    else:
        limit = tr("It breaks at {limit}.", limit=line.break_point)
    return f"{losses_text(fleet, line)} {limit}"


def outcome_text(state: State, outcome: Outcome) -> str:
    lines = [standing(state, fleet) for fleet in range(len(state.fleets))]
    losses = (losses_text(fleet.name, line) for fleet, line in zip(state.fleets, lines, strict=True))
    return " ".join((headline(state, outcome), *losses))


def headline(state: State, outcome: Outcome) -> str:
    """Who won by the galley rules themselves, and why."""
    all_broken = all(standing(state, fleet).broken for fleet in range(len(state.fleets)))
    if len(state.fleets) < 2:
        return tr("The game is over.")
    if not outcome.winners:
        if all_broken:
            return tr("The game is drawn: both fleets broke in the same turn.")
        if deserted(state):
            return tr("Nobody is left to fight. Both have lost the same share of their VD, so it is a draw.")
        return tr("The game is drawn: time is up, and both fleets have lost the same share.")
    winner = fleet_name(state, outcome.winners[0])
    if outcome.rule == "G8.1":
        loser = fleet_name(state, state.opponent(outcome.winners[0]))
        return tr("{fleet} wins, because {loser} breaks.", fleet=winner, loser=loser)
    if outcome.rule == "G8.4":
        return tr("{fleet} wins: the game is over, and the pirates are unbroken.", fleet=winner)
    if all_broken:
        return tr("Both fleets break. {fleet} wins, having lost the smaller share of its VD.", fleet=winner)
    if deserted(state):
        return tr(
            "Nobody is left to fight. {fleet} wins, having lost the smaller share of its VD.", fleet=winner
        )
    return tr("{fleet} wins: time is up, and it has lost the smaller share of its VD.", fleet=winner)
