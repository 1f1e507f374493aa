"""A figure without a kernel: its position as SVG, and what the engine makes of its steps."""

from dataclasses import replace

from markupsafe import Markup

from searoom.core.dice import DiceError, Listed, Seeded
from searoom.core.events import Illegal
from searoom.core.scene import Scene, Shape
from searoom.drawing.framing import action_frame
from searoom.drawing.svg import to_svg
from searoom.files.scenario import Scenario
from searoom.markup.readouts import odds_chart, percent, story, verdict
from searoom.markup.tags import join, tag
from searoom.play.resolve import RuleBroken, ShipOdds, odds, resolve

# Between a phone's width and the figure column's, so that the lettering is legible in both.
_WIDTH = 430
# The odds of a step take time that multiplies with each of its rolls: a great melee would take minutes.
_MOST_DICE = 10


def still(scenario: Scenario, live: Markup) -> Markup:
    """`live` leads to the same figure in the app."""
    worked, marks = _worked(scenario)
    picture = Markup(to_svg(_scene(scenario, marks), _WIDTH, scenario.name or "The table"))
    figure = tag("figure", tag("figcaption", tag("b", scenario.name)), picture)
    return tag("div", figure, _result(worked), _odds(worked), invitation(scenario.notes, live), class_="card")


def invitation(words: str, live: Markup) -> Markup:
    """A figure's caption says what to drag, so on a still it belongs with the link to the app."""
    return tag("div", tag("p", words, class_="aside"), live, class_="sr-invitation")


def _worked(scenario: Scenario) -> tuple[Scenario, list[Shape]]:
    """With dice rolled for each step that lists none, the same every time; and what the steps draw."""
    game, state, steps = scenario.game, scenario.state, list(scenario.steps)
    marks: list[Shape] = []
    for index, step in enumerate(steps):
        marks += game.order_marks(state, step.order)
        rolls = Seeded(f"{scenario.name} {index}") if step.dice is None else Listed(step.dice)
        try:
            state = game.apply(state, step.order, rolls, free=scenario.kind == "position").state
        except (Illegal, DiceError):
            break
        steps[index] = step._replace(dice=tuple(rolls.faces))
    return replace(scenario, steps=tuple(steps)), marks


def _scene(scenario: Scenario, marks: list[Shape]) -> Scene:
    game, state, whole_table = scenario.game, scenario.state, scenario.kind != "position"
    scene = game.scene(state, zones=whole_table).marked(*marks)
    return scene if whole_table else scene.framed(action_frame(game, state, marks))


def _result(scenario: Scenario) -> Markup:
    game, result = scenario.game, resolve(scenario)
    outcome = result.outcome
    return join(
        story(game, result.state, result.events),
        *(verdict(problem.text, "bad", problem.rule) for problem in result.problems),
        # With steps, the story has told of it; with one fleet, nobody was beaten.
        outcome
        and not scenario.steps
        and len(scenario.state.fleets) > 1
        and verdict(game.say(result.state, outcome), rule=outcome.rule),
    )


def _odds(scenario: Scenario) -> Markup:
    """What other dice might have done in the last step."""
    if not scenario.steps or not 0 < len(scenario.steps[-1].dice or ()) <= _MOST_DICE:
        return Markup()
    try:
        ships = odds(scenario)
    except RuleBroken:
        return Markup()
    name = scenario.game.ship_name
    charts = [_chart(name(scenario.state, ship), fate) for ship, fate in ships.items() if len(fate.loss) > 1]
    heading = "The odds of that roll" if len(scenario.steps) == 1 else "The odds of the last roll"
    return join(tag("p", heading, class_="kicker"), *charts) if charts else Markup()


def _chart(ship: str, fate: ShipOdds) -> Markup:
    ends = {"unharmed": fate.loss.get(0, 0), "sunk": fate.sunk, "captured": fate.captured}
    told = ", ".join(f"{percent(chance)} {end}" for end, chance in ends.items() if chance)
    chances = {str(loss): chance for loss, chance in fate.loss.items()}
    return odds_chart(
        chances, f"What {ship} loses", f"{ship[:1].upper()}{ship[1:]}: {told}." if told else None
    )
