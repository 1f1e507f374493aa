"""A figure without a kernel: its position as SVG, and what the engine makes of its steps."""

from dataclasses import replace
from importlib import import_module

from markupsafe import Markup

from searoom.core.dice import DiceError, Listed, Seeded
from searoom.core.events import Illegal
from searoom.core.language import percent, template, tr
from searoom.core.registry import screens_of
from searoom.core.scene import Area, Scene, Shape
from searoom.drawing.framing import action_frame
from searoom.drawing.svg import to_svg
from searoom.editions.figures import adapt_figure
from searoom.files.in_use import edition_for
from searoom.files.reading import load_shipped
from searoom.files.scenario import Scenario
from searoom.markup.readouts import odds_chart, story, verdict
from searoom.markup.tags import join, tag
from searoom.play.resolve import RuleBroken, ShipOdds, odds, resolve

# Between a phone's width and the figure column's, so that the lettering is legible in both.
_WIDTH = 430
# The odds of a step take time that multiplies with each of its rolls: a great melee would take minutes.
_MOST_DICE = 10
_SHARED_FIGURES = "searoom.widgets.figures.scenario_rules"


def still_of(widget: str, position: str, live: Markup) -> Markup:
    """A cell of the book: the figure that it names draws itself, and any other widget shows its position."""
    scenario = load_shipped(position)
    figures = screens_of(scenario.game.key).figures
    for module in (figures and figures(), import_module(_SHARED_FIGURES)):
        if kind := getattr(module, widget, None) if widget != "Figure" else None:
            figure = kind(position)
            return tag("div", figure.still(_WIDTH), invitation(figure.words()[1], live), class_="card")
    edition = edition_for(scenario.game.key)
    return still(adapt_figure(scenario, edition, shipped="/figures/" in position).scenario, live)


def still(scenario: Scenario, live: Markup) -> Markup:
    """`live` leads to the same figure in the app."""
    worked, marks = _worked(scenario)
    picture = Markup(to_svg(_scene(scenario, marks), _WIDTH, scenario.name or tr("The table")))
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
    shores = (Area(land.outline) for land in state.terrain)
    scene = game.scene(state, zones=whole_table).marked(*marks)
    return scene if whole_table else scene.framed(action_frame(game, state, [*marks, *shores]))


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
    heading = tr("The odds of that roll") if len(scenario.steps) == 1 else tr("The odds of the last roll")
    return join(tag("p", heading, class_="kicker"), *charts) if charts else Markup()


def _chart(ship: str, fate: ShipOdds) -> Markup:
    ends = {
        template("{chance} unharmed"): fate.loss.get(0, 0),
        template("{chance} sunk"): fate.sunk,
        template("{chance} captured"): fate.captured,
    }
    told = ", ".join(tr(end, chance=percent(chance)) for end, chance in ends.items() if chance)
    chances = {str(loss): chance for loss, chance in fate.loss.items()}
    sentence = tr("{ship}: {chances}.", ship=ship, chances=told) if told else None
    return odds_chart(chances, tr("What {ship} loses", ship=ship), sentence)
