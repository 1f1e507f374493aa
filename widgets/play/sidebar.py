"""What stands beside a game's board: whose turn it is, the order in hand, and what has happened."""

from collections.abc import Callable
from functools import partial
from random import Random

from markupsafe import Markup

from searoom.core.game import State
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.markup.readouts import flag, objections, story, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.figures.dice_tray import DiceState, throw, tray
from searoom.widgets.play.fleets import ending
from searoom.widgets.play.match_board import given, run
from searoom.widgets.play.order_controls import Decision, Draft, Offer
from searoom.widgets.play.session import Session
from searoom.widgets.toolkit.actions import within
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.controls import button, row

_MOST_NEWS = 40


def call(session: Session) -> Markup:
    """Whose turn it is, and what they can do."""
    game, view, actor = session.game, session.view, session.match.to_act
    if actor is None:
        return ending(session)
    text = game.prompt(view)
    if session.stage == "gliding":
        actor = game.to_act(session.match.moments[session.sailed_from].state) or 0
        text = tr("{fleet} is moving…", fleet=view.fleets[actor].name)
    elif session.stage == "running":
        text = tr("{fleet} is giving orders…", fleet=view.fleets[actor].name)
    elif session.stage == "handing over":
        text = tr("Hand the screen to {fleet}. Everyone else, look away.", fleet=view.fleets[actor].name)
    elif session.stage == "rolling" and session.draft:
        text = tr("{order}: roll your dice.", order=game.describe(view, session.draft.order))
    return tag("p", flag(actor), text, class_="call")


def order_box(session: Session, tools: Markup, browser: Browser) -> Markup:
    """The controls for whatever the session is waiting for. The main button keeps its place."""
    main = tag(
        "button", "…", type="button", class_="commit waiting", aria_disabled=True, aria_label=tr("Wait")
    )
    rest = Markup()
    if session.stage == "handing over":
        label = tr("I am {fleet}: show our cards", fleet=_actor(session))
        main = button(label, partial(look, fleet=session.match.to_act), class_="primary commit")
        if len(session.people) == 1:
            rest = row(
                button(tr("I am {fleet}, and alone: leave our cards up", fleet=_actor(session)), look_alone)
            )
    elif session.stage == "rolling":
        slip = tag("div", session.slip and verdict(session.slip, "bad"), role="alert", data_key="slip")
        with within(_on_dice):
            main = join(tray(throw(session.rolled, session.faces), real=True), slip)
    elif session.stage == "ordering" and session.draft:
        main, rest = _ordering(session, session.draft, browser)
    return join(
        tag("div", main, data_key="main"), tools, tag("div", rest, class_="choices", data_key="choices")
    )


def news(session: Session) -> Markup:
    """What has happened since a person last gave an order, in a box that shows its end."""
    events = list(session.news(0 if session.whole_log else session.told_from))
    told = story(session.game, session.view, events if session.whole_log else events[-_MOST_NEWS:])
    return tag("div", told, class_="news", role="log", aria_label=tr("What has happened"), tabindex=0)


def order(session: Session, at: int) -> Session:
    """Give the draft. `at` makes it another control at each moment, so that a late tap gives nothing."""
    assert session.draft
    if faults := session.game.faults(session.match.state, session.draft.order):
        raise Refusal(session.game.say(session.view, faults[0]))
    return run(given(session.but(told_from=at, effects=()), session.draft.order))


def take_offer(session: Session, offer: Offer[object], at: int) -> Session:
    session = session.drafting(offer.order).but(hint="")
    return order(session, at) if offer.at_once else session


def hint(session: Session) -> Session:
    """From what is on the screen, so that with the cards face down it gives none away."""
    dice = Random(f"{session.match.seed}/{session.match.at}/captain")
    advice = session.game.advise(session.view, "good", dice)
    return session.but(hint=advice.why).drafting(advice.order)


def look(session: Session, fleet: int | None) -> Session:
    """Turn the cards of the fleet to act face up, or with None face down again."""
    looking = session.but(looking=fleet, hint="")
    return looking if fleet is not None and session.stage == "ordering" else looking.settled()


def look_alone(session: Session) -> Session:
    return session.but(shared=False).settled()


def point_out(session: Session, browser: Browser) -> Session:
    browser.focus(session.wanted_at)
    return session


def _on_draft(
    session: Session, change: Callable[[Decision[State, object]], Decision[State, object]]
) -> Session:
    assert session.draft
    return session.redrafted(change(Decision(session.view, session.draft)).draft)


def _on_dice(session: Session, change: Callable[[DiceState], DiceState]) -> Session:
    assert session.draft
    try:
        faces = change(DiceState(session.rolled, session.faces)).faces
    except Refusal as refusal:
        # Said under the field, which a passing message would cover on a phone.
        return session.but(slip=str(refusal))
    if throw(session.rolled, faces).needs:
        return session.but(faces=faces, slip="")
    return run(session.moved(session.draft.order, faces))


def _ordering(session: Session, draft: Draft[object], browser: Browser) -> tuple[Markup, Markup]:
    game, controls, view, at = session.game, session.controls, session.view, session.match.at
    faults, label = game.faults(view, draft.order), game.describe(view, draft.order)
    commit = button(label, partial(order, at=at), class_="primary commit", aria_disabled=bool(faults))
    others = list(controls.offers(view, draft))
    # A pass that a hint advises has the main button like any other order.
    if wanted := not session.hint and session.wanting():
        commit = button(wanted, partial(point_out, browser=browser), class_="commit wanting")
        others += [] if controls.mover(draft.order) else [Offer(draft.order, at_once=True)]
    offers = (
        button(game.describe(view, o.order), partial(take_offer, offer=o, at=at), data_key=f"offer-{number}")
        for number, o in enumerate(others)
    )
    outlook = not wanted and (objections(game, view, faults) or controls.outlook(view, draft.order))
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
    if not session.watched or match.view(actor) == match.view(None):
        return None
    if session.looking is None:
        return button(
            tr("{fleet} only: look at our cards", fleet=_actor(session)), partial(look, fleet=actor)
        )
    return button(tr("Hide our cards"), partial(look, fleet=None))


def _actor(session: Session) -> str:
    return session.view.fleets[session.match.to_act or 0].name
