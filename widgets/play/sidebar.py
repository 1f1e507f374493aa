"""What stands beside a game's board. It is drawn from a Screen alone, and acts on a MatchClient."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from markupsafe import Markup

from searoom.core.game import State
from searoom.core.language import tr
from searoom.markup.readouts import flag, objections, story, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.figures.dice_tray import DiceState, tray
from searoom.widgets.play.caution import warning
from searoom.widgets.play.fleets import ending, objectives, standings
from searoom.widgets.play.order_controls import Decision, Draft, Offer
from searoom.widgets.play.screen import Client, Screen
from searoom.widgets.play.talk import plan_list, ready_button, ship_choice, talk_prompt
from searoom.widgets.toolkit.actions import within
from searoom.widgets.toolkit.board import BOARD
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.controls import button, row, toggle

_MOST_NEWS = 40


def play_card(screen: Screen, top: object, *side: object, kind: str = "", **more: object) -> Markup:
    """The layout of every page with a game on it: a prompt, the board, and what stands beside that."""
    look = ["card play", kind, screen.is_choosing_in_private and "choosing"]
    parts = top, tag("div", BOARD, class_="play-board"), tag("div", *side, class_="play-side")
    return tag("div", *parts, **{"class_": look, "data_stage": screen.ui.stage, **more})


def call_box(*lines: object) -> Markup:
    return tag("div", *lines, class_="play-call", role="status")


def tool_row(*tools: object) -> Markup:
    return tag("div", *tools, class_="controls play-tools")


def readout(*findings: object) -> Markup:
    return tag("div", *findings, class_="readout", aria_live="polite")


def situation(screen: Screen, briefing: Markup, log: Markup) -> Markup:
    """What a player may look up beside any game."""
    whole = toggle(tr("Show the whole log"), set_whole_log, screen.ui.whole_log)
    return join(objectives(screen.game, screen.state), briefing, log, whole, standings(screen))


def call(screen: Screen) -> Markup:
    """Whose turn it is, and what they can do."""
    game, state, ui, actor = screen.game, screen.state, screen.ui, screen.actor
    if actor is None:
        return ending(screen)
    if ui.stage == "gliding" and ui.animation.origin:
        actor = game.to_act(ui.animation.origin) or 0
        text = tr("{fleet} is moving…", fleet=state.fleets[actor].name)
        if len(ui.animation.courses) == 1:
            text = tr("{ship} is moving…", ship=game.ship_name(state, *ui.animation.courses))
    elif ui.stage == "running":
        text = tr("{fleet} is giving orders…", fleet=_actor(screen))
    elif ui.stage == "talking":
        actor, text = screen.view.fleet or 0, talk_prompt(screen)
    elif ui.stage == "handing over":
        text = tr("Hand the screen to {fleet}. Everyone else, look away.", fleet=_actor(screen))
    elif ui.stage == "rolling" and ui.draft:
        text = tr("{order}: roll your dice.", order=game.describe(state, ui.draft.order))
    else:
        text = screen.view.prompt
    return tag("p", flag(actor), text, class_="call")


def order_box(screen: Screen, tools: Markup, browser: Browser) -> Markup:
    """The controls for whatever the screen is waiting for. The main button keeps its place."""
    main = tag(
        "button", "…", type="button", class_="commit waiting", aria_disabled=True, aria_label=tr("Wait")
    )
    ui, rest = screen.ui, Markup()
    if ui.stage == "handing over":
        label = tr("I am {fleet}: show our cards", fleet=_actor(screen))
        main = button(label, partial(look, fleet=screen.actor), class_="primary commit")
        if alone := _alone(screen):
            rest = row(alone)
    elif screen.dice:
        error = tag("div", ui.dice_error and verdict(ui.dice_error, "bad"), role="alert", data_key="slip")
        with within(_on_dice):
            main = join(tray(screen.dice, real=True), error)
    elif ui.stage == "talking":
        main, rest = ready_button(screen), _sketching(screen)
    elif ui.stage == "ordering" and ui.draft:
        main, rest = _ordering(screen, ui.draft, browser)
    return join(
        tag("div", main, data_key="main"), tools, tag("div", rest, class_="choices", data_key="choices")
    )


def sketch_controls(screen: Screen) -> Markup | None:
    with within(_on_draft):
        return screen.controls.controls(screen.acting, screen.ui.draft) if screen.ui.draft else None


def view_button(screen: Screen) -> Markup:
    """Until the player has chosen there are two, and the stylesheet shows the one for this size of screen."""
    chosen = screen.ui.close_up
    ways = (True, tr("Close up"), "if-large"), (False, tr("Whole table"), "if-small")
    return join(
        *(
            button(label, partial(close_up, on=on), class_=chosen is None and size)
            for on, label, size in ways
            if on != chosen
        )
    )


def news(screen: Screen) -> Markup:
    """What has happened since a person last gave an order, in a box that shows its end."""
    view, ui = screen.view, screen.ui
    events = view.events_since(0) if ui.whole_log else view.events_since(ui.told_from)[-_MOST_NEWS:]
    return log_box(story(view.game, view.state, events))


def log_box(told: object) -> Markup:
    return tag("div", told, class_="news", role="log", aria_label=tr("What has happened"), tabindex=0)


def order(client: Client, at: int) -> Client:
    """Give the draft. `at` makes it another control at each moment, so that a late tap gives nothing."""
    assert client.ui.draft
    screen = client.screen
    ui, steps = client.ui, screen.controls.steps(screen.acting, client.ui.draft)
    if screen.warns and not (ui.warning or ui.hint) and (said := warning(screen.game, screen.acting, steps)):
        return client.with_ui(replace(ui, warning=said))
    return client.give(*steps)


def take_offer(client: Client, offer: Offer[object], at: int) -> Client:
    client = client.drafting(offer.order)
    return order(client, at) if offer.at_once else client


def hint(client: Client) -> Client:
    """From the view, so that with the cards face down it gives none away."""
    screen = client.screen
    advice = screen.game.advise(screen.acting, "good", Random(f"{screen.view.at}/hint"))
    return client.drafting(advice.order, advice.why).sketched()


def look(client: Client, fleet: int | None) -> Client:
    return client.look(fleet)


def look_alone(client: Client) -> Client:
    return client.look(None, alone=True)


def set_whole_log(client: Client, on: bool) -> Client:
    return client.with_ui(replace(client.ui, whole_log=on))


def close_up(client: Client, on: bool) -> Client:
    return client.with_ui(replace(client.ui, close_up=on))


def point_out(client: Client, browser: Browser) -> Client:
    browser.focus(client.screen.wanted_at)
    return client


def _on_draft(client: Client, change: Callable[[Decision[State, object]], Decision[State, object]]) -> Client:
    assert client.ui.draft
    return client.redrafted(change(Decision(client.screen.acting, client.ui.draft)).draft).sketched()


def _on_dice(client: Client, change: Callable[[DiceState], DiceState]) -> Client:
    return client.roll(change)


def _ordering(screen: Screen, draft: Draft[object], browser: Browser) -> tuple[Markup, Markup]:
    game, controls, state, at = screen.game, screen.controls, screen.acting, screen.view.at
    faults, label = game.faults(state, draft.order), controls.label(state, draft)
    commit = button(label, partial(order, at=at), class_="primary commit", aria_disabled=bool(faults))
    if screen.ui.warning:
        anyway = button(tr("Give it anyway: {order}", order=label), partial(order, at=at), class_="commit")
        commit = join(anyway, tag("div", screen.ui.warning, role="alert"))
    others, why = list(controls.offers(state, draft)), screen.ui.hint
    # A pass that a hint advises has the main button like any other order.
    if wanted := not (why or screen.ui.warning) and (screen.first_step or controls.wanting(state, draft)):
        commit = button(wanted, partial(point_out, browser=browser), class_="commit wanting")
        others += [] if controls.mover(draft.order) else [Offer(draft.order, at_once=True)]
    offers = (
        button(game.describe(state, o.order), partial(take_offer, offer=o, at=at), data_key=f"offer-{number}")
        for number, o in enumerate(others)
    )
    outlook = not wanted and (objections(game, state, faults) or controls.outlook(state, draft.order))
    with within(_on_draft):
        adjustments = controls.controls(state, draft)
    return commit, join(
        tag("div", adjustments, data_key="controls"),
        readout(why and verdict(why), outlook),
        tag("div", *offers, screen.can_peek and _peek(screen), class_="controls offers"),
    )


def _sketching(screen: Screen) -> Markup:
    why = screen.ui.hint
    return join(
        tag("div", ship_choice(screen), sketch_controls(screen), data_key="controls"),
        readout(why and verdict(why), plan_list(screen)),
    )


def _peek(screen: Screen) -> Markup:
    """Of several people at one screen, each may turn up their own cards."""
    if screen.view.fleet is not None:
        return button(tr("Hide our cards"), partial(look, fleet=None))
    label = tr("{fleet} only: look at our cards", fleet=_actor(screen))
    return join(button(label, partial(look, fleet=screen.view.to_act)), _alone(screen))


def _alone(screen: Screen) -> Markup | None:
    label = tr("I am {fleet}, and alone: leave our cards up", fleet=_actor(screen))
    return button(label, look_alone) if len(screen.people) == 1 else None


def _actor(screen: Screen) -> str:
    return screen.state.fleets[screen.actor or 0].name
