"""Results as `--json` gives them. Scripts rely on these names: add, but never rename."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from searoom.core.game import Ship, State
from searoom.core.scenario.briefing import briefing
from searoom.files.codec import Plain, codec_for
from searoom.files.scenario import Scenario
from searoom.play.debrief.results import Review
from searoom.play.fairness import Report
from searoom.play.resolve import Breach, Resolution, ShipOdds

if TYPE_CHECKING:
    from searoom.balancing.result import Balance


def problems(found: Iterable[Breach]) -> list[Plain]:
    return [problem._asdict() for problem in found]


def check(scenario: Scenario, found: Iterable[Breach]) -> Plain:
    return {
        "problems": problems(found),
        "fleets": codec_for(scenario.game.key).fleet_reports(scenario.state),
        "objectives": _objectives(scenario, scenario.state),
    }


def resolution(scenario: Scenario, result: Resolution) -> Plain:
    game, state, outcome = scenario.game, result.state, result.outcome
    names = [fleet.name for fleet in state.fleets]
    return {
        "problems": problems(result.problems),
        "events": [
            {"rule": event.rule, "text": game.say(state, event), "kind": event.kind, "step": number}
            for number, events in enumerate(result.steps, 1)
            for event in events
        ],
        "ships": {ship.id: _ship(scenario, state, ship) for ship in state.ships},
        "objectives": _objectives(scenario, state),
        "outcome": outcome
        and {
            "winners": [names[fleet] for fleet in outcome.winners],
            "rule": outcome.rule,
            "scores": dict(zip(names, outcome.scores, strict=False)),
            "text": game.say(state, outcome),
        },
    }


def odds(ships: dict[str, ShipOdds]) -> Plain:
    return {
        "ships": {
            ship: {
                "loss": {str(loss): str(chance) for loss, chance in chances.loss.items()},
                "sunk": str(chances.sunk),
                "captured": str(chances.captured),
            }
            for ship, chances in ships.items()
        }
    }


def review(result: Review) -> Plain:
    luck, well = ("fleet", "rolled", "expected", "text"), ("step", "turn", "fleet", "ship", "rule", "text")
    return {
        "luck": [{key: getattr(each, key) for key in luck} for each in result.luck],
        "moments": result.rows(),
        "done_well": [{key: getattr(each, key) for key in well} for each in result.done_well],
    }


def playtest(result: Report) -> Plain:
    keys = ("name", "win_rate", "low", "high")
    return {
        "games": result.games,
        "draws": result.draws,
        "mean_turns": result.mean_turns,
        "seats": [{key: getattr(seat, key) for key in keys} for seat in result.seats],
        "verdict": result.verdict,
        "endings": [
            {
                "winner": None if each.fleet is None else result.seats[each.fleet].name,
                "rule": each.rule or None,
                "text": each.words,
                "games": each.games,
            }
            for each in result.endings
        ],
        "objectives": [
            {
                "fleet": result.seats[each.fleet].name,
                "text": f"{each.task} {each.reward}",
                "games": each.games,
            }
            for each in result.objectives
        ],
    }


def balance(found: "Balance") -> Plain:
    return {
        "games": found.games,
        "before": list(found.before),
        "suggestions": [{"text": each.text, "after": list(each.after)} for each in found.suggestions],
        "verdict": found.verdict,
    }


def _objectives(scenario: Scenario, state: State) -> list[Plain]:
    return [
        {
            "fleet": state.fleets[each.objective.fleet].name,
            "goal": each.objective.goal,
            "text": f"{each.task} {each.reward}",
            "status": each.objective.status,
        }
        for each in briefing(scenario.game, state)
    ]


def _ship(scenario: Scenario, state: State, ship: Ship) -> Plain:
    pose = ship.pose
    report = {
        "at": pose and [round(pose.x, 6), round(pose.y, 6)],
        "heading": pose and round(pose.heading, 6) % 360,
        "status": ship.status,
    }
    return report | (
        codec_for(scenario.game.key).ship_report(state, ship.id) if ship.status == "afloat" else {}
    )
