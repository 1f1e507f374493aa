"""What stands beside a game's board: whose turn it is, the order in hand, and what has happened."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from searoom.core.game import State
from searoom.core.refusal import Refusal
from searoom.markup.readouts import flag, objections, story, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.actions import within
from searoom.widgets.controls import button
from searoom.widgets.play.match_board import given, run
from searoom.widgets.play.order_controls import Decision, Draft, Offer
from searoom.widgets.play.session import Session
from searoom.widgets.tray import Cup, throw, tray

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


def order_box(session: Session, tools: Markup) -> Markup:
    """The controls for whatever the session is waiting for. The main button and `tools` keep their places."""
    main = tag("button", "…", type="button", class_="commit", aria_disabled=True, aria_label="Wait")
    rest = Markup()
    if session.stage == "handing over":
        label = f"I am {_actor(session)}: show our cards"
        main = button(label, partial(look, fleet=session.match.to_act), class_="primary commit")
    elif session.stage == "rolling":
        with within(_on_dice):
            main = tray(throw(session.rolled, session.faces), real=True)
    elif session.stage == "ordering" and session.draft:
        main, rest = _ordering(session, session.draft)
    return join(tag("div", main, data_key="main"), tools, tag("div", rest, class_="choices"))


def news(session: Session) -> Markup:
    """What has happened since a person last gave an order, in a box that shows its end."""
    events = list(session.news(0 if session.whole_log else session.told_from))
    told = story(session.game, session.view, events if session.whole_log else events[-_MOST_NEWS:])
    return tag("div", told, class_="news", role="log", aria_label="What has happened", tabindex=0)


def order(session: Session, at: int) -> Session:
    """Give the draft. `at` makes it another control at each moment, so that a late tap gives nothing."""
    assert session.draft
    if faults := session.game.faults(session.match.state, session.draft.order):
        raise Refusal(session.game.say(session.view, faults[0]))
    return run(given(session.but(told_from=at), session.draft.order))


def take_offer(session: Session, offer: Offer[object], at: int) -> Session:
    session = session.drafting(offer.order).but(hint="")
    return order(session, at) if offer.at_once else session


def look(session: Session, fleet: int | None) -> Session:
    """Turn the cards of the fleet to act face up, or with None face down again."""
    looking = session.but(looking=fleet, hint="")
    return looking if fleet is not None and session.stage == "ordering" else looking.settled()


def _on_draft(
    session: Session, change: Callable[[Decision[State, object]], Decision[State, object]]
) -> Session:
    assert session.draft
    return session.but(draft=change(Decision(session.view, session.draft)).draft, hint="")


def _on_dice(session: Session, change: Callable[[Cup], Cup]) -> Session:
    assert session.draft
    faces = change(Cup(session.rolled, session.faces)).faces
    if throw(session.rolled, faces).needs:
        return session.but(faces=faces)
    return run(session.moved(session.draft.order, faces))


def _ordering(session: Session, draft: Draft[object]) -> tuple[Markup, Markup]:
    game, controls, view, at = session.game, session.controls, session.view, session.match.at
    faults, label = game.faults(view, draft.order), game.describe(view, draft.order)
    commit = button(label, partial(order, at=at), class_="primary commit", aria_disabled=bool(faults))
    offers = (
        button(game.describe(view, o.order), partial(take_offer, offer=o, at=at), data_key=f"offer-{number}")
        for number, o in enumerate(controls.offers(view, draft))
    )
    outlook = objections(game, view, faults) or controls.outlook(view, draft.order)
    with within(_on_draft):
        adjustments = controls.controls(view, draft)
    return commit, join(
        tag("div", adjustments, data_key="controls"),
        tag("div", session.hint and verdict(session.hint), outlook, class_="readout", aria_live="polite"),
        tag("div", *offers, _peek(session), class_="controls offers"),
    )


def _peek(session: Session) -> Markup | None:
    """Of several people at one screen, each may turn up their own cards."""
    match, actor = session.match, session.match.to_act
    if len(session.people) < 2 or match.view(actor) == match.view(None):
        return None
    if session.looking is None:
        return button(f"{_actor(session)} only: look at our cards", partial(look, fleet=actor))
    return button("Hide our cards", partial(look, fleet=None))


def _actor(session: Session) -> str:
    return session.view.fleets[session.match.to_act or 0].name
