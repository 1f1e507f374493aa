"""What stands beside a game's board: whose turn it is, the order in hand, and what has happened."""

from markupsafe import Markup

from searoom.markup.readouts import flag, objections, story, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.controls import button
from searoom.widgets.play.match_board import rolled
from searoom.widgets.play.order_controls import Draft
from searoom.widgets.play.session import Session
from searoom.widgets.tray import throw, tray

_MOST_NEWS = 40


def call(session: Session) -> Markup:
    """Whose turn it is, and what they can do."""
    game, view, actor = session.game, session.view, session.match.to_act
    if actor is None:
        outcome = session.match.outcome
        return verdict(game.prompt(view), "good", outcome and outcome.rule)
    text = game.prompt(view)
    if session.stage == "gliding":
        actor = game.to_act(session.match.moments[session.sailed_from].state) or 0
        text = f"{view.fleets[actor].name} is under way…"
    elif session.stage == "running":
        text = f"{view.fleets[actor].name} is giving orders…"
    elif session.stage == "handing over":
        text = f"Hand the screen to {view.fleets[actor].name}. Everyone else, look away."
    elif session.stage == "rolling" and session.draft:
        text = f"{game.describe(view, session.draft.order)}: roll your dice."
    return tag("p", flag(actor), text, class_="call")


def order_desk(session: Session, tools: Markup) -> Markup:
    """The controls for whatever the session is waiting for. The main button and `tools` keep their places."""
    main, rest = button("…", "order", class_="commit", aria_disabled=True, aria_label="Wait"), Markup()
    if session.stage == "handing over":
        name = session.view.fleets[session.match.to_act].name
        main = button(f"I am {name}: show our cards", "look", "up", class_="primary commit")
    elif session.stage == "rolling":
        main = tray(throw(lambda dice: rolled(session, dice), session.faces), real=True)
    elif session.stage == "ordering" and session.draft:
        main, rest = _ordering(session, session.draft)
    return join(tag("div", main, data_key="main"), tools, tag("div", rest, class_="choices"))


def news(session: Session) -> Markup:
    """What has happened since a person last gave an order, in a box that shows its end."""
    events = list(session.news(0 if session.whole_log else session.told_from))
    told = story(session.game, session.view, events if session.whole_log else events[-_MOST_NEWS:])
    return tag("div", told, class_="news", role="log", aria_label="What has happened", tabindex=0)


def _ordering(session: Session, draft: Draft) -> tuple[Markup, Markup]:
    game, bridge, view, at = session.game, session.bridge, session.view, session.match.at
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
        tag("div", session.hint and verdict(session.hint), outlook, class_="readout", aria_live="polite"),
        tag("div", *offers, _peek(session), class_="controls offers"),
    )


def _peek(session: Session) -> Markup | None:
    """Of several people at one screen, each may turn up their own cards."""
    match, actor = session.match, session.match.to_act
    if len(session.people) < 2 or match.view(actor) == match.view(None):
        return None
    if session.looking is None:
        return button(f"{session.view.fleets[actor].name} only: look at our cards", "look", "up")
    return button("Hide our cards", "look", "")
