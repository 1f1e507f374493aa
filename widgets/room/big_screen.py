"""The page for a projector. It is drawn from an onlooker's view, so it has no secret to show."""

from markupsafe import Markup

from searoom.core.language import tr
from searoom.markup.readouts import dice, flag
from searoom.markup.tags import join, tag
from searoom.widgets.room.invitation import invitation
from searoom.widgets.room.player import Player
from searoom.widgets.room.seats import seat_list
from searoom.widgets.room.status import clock, notes, prompt
from searoom.widgets.toolkit.board import BOARD

_MOST_EVENTS = 6


def big_screen(player: Player) -> Markup:
    screen, table = player.screen, player.table
    if not table.begun:
        title = tag("h1", screen.view.name or tr(screen.game.title))
        return tag(
            "div", invitation(player), tag("div", title, seat_list(player)), class_="room-big gathering"
        )
    silence = screen.silent and tag("b", tr("Silence"), class_="silence")
    heading = tag("p", screen.controls.heading(screen.state), silence, clock(player), class_="heading")
    side = (
        tag("div", heading, prompt(player), role="status"),
        _order_of_moving(player),
        notes(player),
        _latest(player),
        _scores(player),
        not player.room.locked and invitation(player, brief=True),
    )
    return tag(
        "div",
        tag("div", BOARD),
        tag("div", *side, class_="room-big-side"),
        class_="room-big",
        data_stage=player.stage,
        data_at=table.match.at,
    )


def _order_of_moving(player: Player) -> Markup | None:
    """As far as the lots have settled it."""
    table = player.table
    groups = () if table.crews.in_talk(table.match) else table.match.seating.still_to_move(table.match.state)
    drawn = next((i for i, group in enumerate(groups) if len(group) > 1), len(groups))
    ships = [
        tag("li", flag(table.fleets[seat]), tr("{ship}", ship=player.seat_name(seat)))
        for (seat,) in groups[:drawn][:4]
    ]
    title = tag("p", tr("The order of moving"), class_="heading")
    return tag("div", title, tag("ol", *ships, class_="room-lots")) if len(ships) > 1 else None


def _latest(player: Player) -> Markup:
    """The newest first. The stylesheet hides those that do not fit."""
    view = player.screen.view
    events = view.events_since(max(view.at - _MOST_EVENTS, 0))[-_MOST_EVENTS:]
    lines = (
        tag("li", *map(dice, event.rolls), view.game.say(view.state, event)) for event in reversed(events)
    )
    return tag("ol", *lines, class_="room-latest", aria_label=tr("What has happened"))


def _scores(player: Player) -> Markup:
    screen = player.screen
    lines = (
        tag("li", tag("span", flag(i), fleet.name), tag("b", screen.controls.score(screen.state, i)))
        for i, fleet in enumerate(screen.state.fleets)
    )
    return join(tag("ul", *lines, class_="room-scores", aria_label=tr("The fleets")))
