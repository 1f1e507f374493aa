"""How the fleets stand: their objectives, their ships, and at the end who has won and why."""

from markupsafe import Markup

from searoom.core.game import AnyGame, State
from searoom.core.language import tr
from searoom.core.scenario.briefing import Briefed, arrivals, briefing
from searoom.markup.readouts import Tone, flag, verdict, why
from searoom.markup.tags import join, tag
from searoom.widgets.play.screen import Screen


def objectives(game: AnyGame, view: State, *, standing: bool = True) -> Markup:
    """Each fleet's objectives, and the ships that it still awaits. Nothing on a board with neither."""
    fleets = []
    for i, fleet in enumerate(view.fleets):
        lines = [_objective(each, standing) for each in briefing(game, view, i)]
        if game.to_act(view) is not None:
            lines += [tag("li", arrival, class_="arrival") for arrival in arrivals(game, view, i)]
        if lines:
            fleets.append(join(tag("p", tag("b", flag(i), fleet.name)), tag("ul", *lines)))
    if not fleets:
        return Markup()
    return tag("section", *fleets, class_="objectives", aria_label=tr("Objectives and arrivals"))


def standings(screen: Screen) -> Markup:
    view = screen.state
    fleets = (
        tag("li", tag("b", flag(i), fleet.name), screen.controls.standing(view, i))
        for i, fleet in enumerate(view.fleets)
    )
    return tag("ul", *fleets, class_="fleets", aria_label=tr("The fleets"))


def ending(screen: Screen) -> Markup:
    """The result, as good or bad news to one person who played against the computer."""
    view, outcome, people = screen.state, screen.view.outcome, screen.people
    if outcome is None:
        return tag("p", screen.game.prompt(view), class_="call")
    tone: Tone = "plain"
    head = tr("The game is over.")
    if len(people) == 1 and outcome.winners:
        tone, head = ("good", tr("You win!")) if people[0] in outcome.winners else ("bad", tr("You lose."))
    said = verdict(join(tag("b", head), " ", screen.game.say(view, outcome)), tone, outcome.rule)
    steps = (tag("p", line) for line in screen.controls.reckoning(view))
    return tag("div", said, why(*steps), class_="ending")


def _objective(briefed: Briefed, standing: bool) -> Markup:
    state = standing and tag("b", briefed.standing)
    return tag("li", briefed.task, " ", briefed.reward, " ", state, class_=briefed.objective.status)
