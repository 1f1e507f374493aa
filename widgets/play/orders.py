"""What stands beside a game's board: whose turn it is, the order in hand, and what has happened."""

from markupsafe import Markup

from searoom.publish.markup import join, tag
from searoom.publish.readouts import flag, objections, story, verdict
from searoom.widgets.controls import button
from searoom.widgets.play.bridge import Draft
from searoom.widgets.play.deck import rolled
from searoom.widgets.play.sitting import Sitting
from searoom.widgets.tray import throw, tray

_MOST_NEWS = 40


def call(sitting: Sitting) -> Markup:
    """Whose turn it is, and what they can do."""
    game, view, actor = sitting.game, sitting.view, sitting.match.to_act
    if actor is None:
        outcome = sitting.match.outcome
        return verdict(game.prompt(view), "good", outcome and outcome.rule)
    text = game.prompt(view)
    if sitting.stage == "gliding":
        actor = game.to_act(sitting.match.moments[sitting.sailed_from].state) or 0
        text = f"{view.fleets[actor].name} is under way…"
    elif sitting.stage == "running":
        text = f"{view.fleets[actor].name} is giving orders…"
    elif sitting.stage == "handing over":
        text = f"Hand the screen to {view.fleets[actor].name}. Everyone else, look away."
    elif sitting.stage == "rolling" and sitting.draft:
        text = f"{game.describe(view, sitting.draft.order)}: roll your dice."
    return tag("p", flag(actor), text, class_="call")


def order_desk(sitting: Sitting, tools: Markup) -> Markup:
    """The controls for whatever the sitting is waiting for. The main button and `tools` keep their places."""
    main, rest = button("…", "order", class_="commit", aria_disabled=True, aria_label="Wait"), Markup()
    if sitting.stage == "handing over":
        name = sitting.view.fleets[sitting.match.to_act].name
        main = button(f"I am {name}: show our cards", "look", "up", class_="primary commit")
    elif sitting.stage == "rolling":
        main = tray(throw(lambda dice: rolled(sitting, dice), sitting.faces), real=True)
    elif sitting.stage == "ordering" and sitting.draft:
        main, rest = _ordering(sitting, sitting.draft)
    return join(tag("div", main, data_key="main"), tools, tag("div", rest, class_="choices"))


def news(sitting: Sitting) -> Markup:
    """What has happened since a person last gave an order, in a box that shows its end."""
    events = list(sitting.news(0 if sitting.whole_log else sitting.told_from))
    told = story(sitting.game, sitting.view, events if sitting.whole_log else events[-_MOST_NEWS:])
    return tag("div", told, class_="news", role="log", aria_label="What has happened", tabindex=0)


def _ordering(sitting: Sitting, draft: Draft) -> tuple[Markup, Markup]:
    game, bridge, view, at = sitting.game, sitting.bridge, sitting.view, sitting.match.at
    faults = game.faults(view, draft.order)
    commit = button(
        game.describe(view, draft.order), "order", at, class_="primary commit", aria_disabled=bool(faults)
    )
    offers = (
        button(game.describe(view, offer.order), "order", f"{at}:{number}", data_key=f"offer-{number}")
        for number, offer in enumerate(bridge.offers(view, draft))
    )
    outlook = objections(game, view, faults) or bridge.outlook(view, draft.order)
    return commit, join(
        tag("div", bridge.controls(view, draft), data_key="controls"),
        tag("div", sitting.hint and verdict(sitting.hint), outlook, class_="readout", aria_live="polite"),
        tag("div", *offers, _peek(sitting), class_="controls offers"),
    )


def _peek(sitting: Sitting) -> Markup | None:
    """Of several people at one screen, each may turn up their own cards."""
    match, actor = sitting.match, sitting.match.to_act
    if len(sitting.people) < 2 or match.view(actor) == match.view(None):
        return None
    if sitting.looking is None:
        return button(f"{sitting.view.fleets[actor].name} only: look at our cards", "look", "up")
    return button("Hide our cards", "look", "")
