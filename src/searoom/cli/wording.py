"""Results in words."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from searoom.cli import reports
from searoom.core.events import counted, number
from searoom.files.codec import Plain, codec_for
from searoom.files.scenario import Scenario
from searoom.play.fairness import Report
from searoom.play.resolve import Breach, Resolution, ShipOdds


def problems(found: Iterable[Breach]) -> Iterator[str]:
    for rule, text, step in found:
        yield _cited(rule, f"Step {step}: {text}" if step else text)


def check(scenario: Scenario, found: list[Breach]) -> Iterator[str]:
    figures = codec_for(scenario.game.key).fleet_figures
    for fleet in reports.check(scenario, found)["fleets"]:
        facts = [f"{fleet[key]} {word}" for key, word in figures.items() if fleet.get(key) is not None]
        if facts:
            yield f"{fleet['name']}: {', '.join(facts)}"
    yield f"{counted(len(found), 'problem')}:" if found else "No rule is broken."
    yield from problems(found)


def resolution(scenario: Scenario, result: Resolution) -> Iterator[str]:
    game, state = scenario.game, result.state
    for count, (step, events) in enumerate(zip(scenario.steps, result.steps, strict=False), 1):
        yield f"{count}. {game.describe(state, step.order)}"
        yield from (_cited(event.rule, game.say(state, event)) for event in events)
    if result.problems:
        yield "Not allowed:"
        yield from problems(result.problems)
    yield from ending(scenario, result)


def ending(scenario: Scenario, result: Resolution) -> Iterator[str]:
    """Each ship as it ends, and the outcome if there is one."""
    ships = reports.resolution(scenario, result)["ships"]
    for i, fleet in enumerate(result.state.fleets):
        yield f"{fleet.name}:"
        yield from (f"  {s.id} ({s.type}): {_ship(ships[s.id])}" for s in result.state.ships if s.fleet == i)
    if result.outcome:
        yield f"{scenario.game.say(result.state, result.outcome)} ({result.outcome.rule})"


def odds(scenario: Scenario, ships: dict[str, ShipOdds]) -> Iterator[str]:
    yield scenario.game.describe(scenario.state, scenario.steps[-1].order)
    types = {ship.id: ship.type for ship in scenario.state.ships}
    at_risk = {ship: chances for ship, chances in ships.items() if any(chances.loss)}
    for ship, chances in at_risk.items():
        yield f"{ship} ({types[ship]}):"
        yield from (_chance(f"loses {loss or 'nothing'}", chance) for loss, chance in chances.loss.items())
        ends = {"is sunk": chances.sunk, "is captured": chances.captured}
        yield from (_chance(end, chance) for end, chance in ends.items() if chance)
    if not at_risk:
        yield "No ship can lose anything."


def playtest(result: Report) -> Iterator[str]:
    yield (
        f"{counted(result.games, 'game')} between computer captains: "
        f"{counted(result.draws, 'draw')}, and {number(result.mean_turns, 1)} turns on average."
    )
    width = max(len(seat.name) for seat in result.seats)
    for seat in result.seats:
        interval = f"95% interval {seat.low:.0%} to {seat.high:.0%}"
        yield f"  {seat.name:{width}}  wins {seat.win_rate:4.0%}  ({interval})"
    yield result.verdict


def _cited(rule: str | None, text: str) -> str:
    return f"  {rule or '':6} {text}"


def _chance(what: str, chance: Fraction) -> str:
    return f"  {what:14}{float(chance):7.1%}  {chance}"


def _ship(report: Plain) -> str:
    rest = dict(report)
    at, heading, status = rest.pop("at"), rest.pop("heading"), rest.pop("status")
    if status != "afloat":
        return str(status)
    facts = [f"at [{number(at[0])}, {number(at[1])}], heading {number(heading, 1)}" if at else "not deployed"]
    told = {key: value for key, value in rest.items() if value and key not in ("id", "type")}
    return ", ".join(facts + [key if value is True else f"{key} {value}" for key, value in told.items()])
