"""What a crew's screen shows of the talk and the silence, and of when a player's own move comes."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.core.scene import Label, Shape
from searoom.markup.tags import join, tag
from searoom.play.crews import as_planned
from searoom.widgets.play.screen import Client, Screen
from searoom.widgets.toolkit.controls import aside, button, choice, row


def talk_prompt(screen: Screen) -> str:
    if screen.ui.draft:
        return tr("Talk: plan this turn with your crew. Drag your ship to sketch its move.")
    return tr("Talk: you have no move to sketch this turn. Look over your crew's plan.")


def ready_button(screen: Screen) -> Markup:
    return button(tr("Ready: no more talk"), partial(say_ready, at=screen.view.at), class_="primary commit")


def ship_choice(screen: Screen) -> Markup | None:
    """For a screen that holds several of a crew's ships."""
    names = {seat: _named(screen, seat) for seat in screen.sketchers}
    draft = screen.ui.draft
    if not draft or len(names) < 2:
        return None
    return row(choice(tr("The ship whose move is sketched"), take_up, names, draft.ship))


def plan_list(screen: Screen) -> Markup:
    lines = [
        tag("li", tr("{ship}: {plan}", ship=_named(screen, seat), plan=screen.game.describe(view, order)))
        for seat, order in screen.plans.items()
        if (view := screen.view.seating.sketching(screen.state, seat))
    ]
    note = tr("Only your crew sees these sketches. They bind nobody, and vanish when the ships move.")
    return join(bool(lines) and tag("ul", *lines, class_="story plans"), aside(note))


def plan_marks(screen: Screen) -> tuple[Shape, ...]:
    """The sketches but the one in hand, without their measurements."""
    draft = screen.ui.stage == "talking" and screen.ui.draft
    return tuple(
        mark
        for seat, order in screen.plans.items()
        if not (draft and draft.ship == seat)
        and (view := as_planned(screen.view.seating, screen.state, seat, screen.plans))
        for mark in screen.game.order_marks(view, order)
        if not isinstance(mark, Label)
    )


def cue(screen: Screen) -> Markup:
    """One line under the prompt: the silence, and how long the player has to wait."""
    silence = screen.silent and tag("b", tr("Silence"), class_="silence")
    return tag("p", silence, " ", _own_move(screen), class_="cue")


def say_ready(client: Client, at: int) -> Client:
    return client.ready()


def take_up(client: Client, seat: str) -> Client:
    return client.redrafted(client.screen.sketch_of(seat))


def _own_move(screen: Screen) -> str:
    """Where people of several fleets share the screen, nobody is "you"."""
    state, mine, before = screen.state, set(screen.seats), 0
    if len(screen.people) != 1 or screen.ui.stage in ("paused", "over", "handing over"):
        return ""
    ships = [ship for ship in state.ships if ship.fleet == screen.people[0]]
    if {ship.status for ship in ships if ship.id in mine} == {"sunk"}:
        return (
            tr("You are sunk, but stay with your crew.") if any(s.status == "afloat" for s in ships) else ""
        )
    if screen.ui.stage in ("ordering", "rolling"):
        return tr("You play now.")
    for group in screen.view.seating.still_to_move(state):
        if mine.intersection(group):
            return _after(before, before + len(set(group) - mine))
        before += len(group)
    return ""


def _after(least: int, most: int) -> str:
    if not most:
        return tr("You move next.")
    if least == most:
        return trn("You move after {count} more ship.", "You move after {count} more ships.", most)
    if least:
        return tr("You move after {least} to {most} more ships.", least=least, most=most)
    return trn("At most {count} ship moves before you.", "At most {count} ships move before you.", most)


def _named(screen: Screen, seat: str) -> str:
    return tr("{ship}", ship=screen.game.ship_name(screen.state, seat))
