"""A player's page, and the host's: choosing a seat, and then the game."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import tr
from searoom.files.writing import dumps
from searoom.markup.readouts import flag, verdict
from searoom.markup.tags import join, tag
from searoom.markup.users_text import formatted
from searoom.rooms.orders import KeepDown, Ready, Undo
from searoom.rooms.seating import Back, may_begin
from searoom.widgets.play.briefings import briefings
from searoom.widgets.play.debrief import Debrief
from searoom.widgets.play.debrief_page import debrief_button, with_debrief
from searoom.widgets.play.fleets import objectives
from searoom.widgets.play.sidebar import (
    call_box,
    hint,
    order_box,
    play_card,
    readout,
    situation,
    sketch_controls,
    tool_row,
    view_button,
)
from searoom.widgets.play.talk import cue
from searoom.widgets.room.hosting import begin, host_controls, stand_in
from searoom.widgets.room.invitation import invitation
from searoom.widgets.room.members import expiry, name_field
from searoom.widgets.room.player import Player
from searoom.widgets.room.seats import absent_crewmates, may_sit, seat_list
from searoom.widgets.room.status import clock, news, notes, prompt
from searoom.widgets.room.visitor import send
from searoom.widgets.toolkit.browser_link import Browser, file_name
from searoom.widgets.toolkit.controls import button, fold, row, toggle

_SLICE_SECONDS = 0.02
"""Of a debrief. Every room of the server waits for it."""


def join_page(player: Player) -> Markup:
    table, screen = player.table, player.screen
    seated, open_seats = table.held_by(player.me), any(may_sit(player, seat) for seat in table.fleets)
    if seated:
        advice = tr("You are in. Keep this page open: the game starts here.")
    elif open_seats:
        advice = tr("Tap a seat to take it. The computer takes those that stay empty.")
    else:
        advice = tr("No seat is free. You can watch the game here.")
    scenario = table.board.retold(table.match).position()
    seats = tag(
        "div",
        tag("h1", screen.view.name or tr(screen.game.title)),
        tag("p", advice, class_="call", role="status"),
        seat_list(player),
        bool(seated or open_seats) and name_field(player),
        may_begin(player.room, player.me)
        and row(button(tr("Start the game"), begin, class_="primary commit")),
        formatted(scenario.notes),
        _own_briefing(player, open=True),
        objectives(screen.game, screen.state, standing=False),
        not player.is_host and fold(tr("Invite others"), invitation(player), key="invite"),
        expiry(player),
    )
    if not player.is_host:
        return tag("div", seats, class_="card room-lobby")
    return tag("div", invitation(player), seats, host_controls(player), class_="card room-lobby hosting")


def game_page(player: Player, browser: Browser) -> Markup:
    screen, table = player.screen, player.table
    heading = tag(
        "p", _own_seats(player), screen.controls.heading(screen.state), clock(player), class_="heading"
    )
    newcomer = player.fleet is None and not table.over and any(may_sit(player, seat) for seat in table.fleets)
    choose = newcomer and not player.is_host
    advice = tag("p", tr("The game has begun. Tap a seat to take it, or watch below."), class_="call")
    game = play_card(
        screen,
        call_box(heading, prompt(player), cue(screen)),
        orders(player, _tools(player), browser),
        _card_toggles(player),
        absent_crewmates(player),
        notes(player),
        player.is_host and fold(tr("The host's controls"), host_controls(player), key="host", open=True),
        situation(screen, _own_briefing(player, open=False), news(player)),
        _room_fold(player, browser, seats=not choose),
        kind="room-play",
        data_stage="preparing" if player.preparing else player.stage,
        data_at=table.match.at,
        data_key="game",
    )
    return join(choose and tag("div", advice, seat_list(player), class_="card room-lobby"), game)


def orders(player: Player, tools: Markup, browser: Browser) -> Markup:
    """Play's own controls while this page is asked. At other times the main button is the room's."""
    table, rest = player.table, Markup()
    if player.stage in ("ordering", "talking") and not player.preparing:
        return order_box(player.screen, tools, browser)
    if player.stage == "over":
        save = button(tr("Save the game as a file"), partial(download, browser=browser), class_="commit")
        again = button(tr("Play again, with the same crews"), begin, class_="commit")
        main = join(debrief_button(open_debrief), row(save), may_begin(player.room, player.me) and row(again))
    elif any(seat in table.stand_ins for seat in table.held_by(player.me)):
        main = button(tr("I am back: I will play"), partial(send, message=Back()), class_="primary commit")
    elif player.preparing:
        main = button(tr("Keep this move for later"), partial(Player.prepare, on=False), class_="commit")
        rest = _preparation(player)
    elif player.stage != "paused" and player.to_prepare:
        label = tr("Change my prepared move") if player.prepared else tr("Prepare my move")
        main = button(label, partial(Player.prepare, on=True), class_="commit")
    elif (
        player.stage != "paused"
        and table.crews.in_talk(table.match)
        and table.crews.talkers & {*player.seats}
    ):
        unready = Ready(seats=player.seats, on=False)
        main = button(tr("Wait: I have more to say"), partial(send, message=unready), class_="commit")
    elif player.fleet is not None:
        return order_box(player.screen, tools, browser)
    else:
        main = Markup()
    return join(tag("div", main, data_key="main"), tools, tag("div", rest, data_key="choices"))


def open_debrief(player: Player) -> Player:
    table = player.table
    people, ships = () if player.fleet is None else (player.fleet,), table.held_by(player.me)
    return with_debrief(player, Debrief.of(table.board.retold(table.match), people, ships, _SLICE_SECONDS))


def show_seats(player: Player, on: bool) -> Player:
    return replace(player, shows_seats=on)


def keep_down(player: Player, on: bool, seat: str) -> Player:
    return player.send(KeepDown(seats=(seat,), on=on))


def download(player: Player, browser: Browser) -> Player:
    """Only a game that has ended: a record shows every card."""
    table = player.table
    if match := table.match if table.over else table.previous:
        record = match.record()
        browser.download(file_name(f"{record.name} {record.kind}", ".yaml"), dumps(record))
    return player


def _own_briefing(player: Player, *, open: bool) -> Markup:
    return briefings(player.screen.state, () if player.fleet is None else (player.fleet,), open=open)


def _own_seats(player: Player) -> Markup:
    seats, fleet = player.table.held_by(player.me), player.fleet
    if fleet is None:
        return tag("b", player.screen.view.name)
    names = (tag("b", tr("{ship}", ship=player.seat_name(s)), data_seat=s, data_mine=True) for s in seats)
    return join(flag(fleet), *names)


def _preparation(player: Player) -> Markup:
    screen, draft = player.screen, player.ui.draft
    faults = screen.game.faults(screen.acting, draft.order) if draft else []
    fault = bool(faults) and verdict(screen.game.say(screen.acting, faults[0]), "bad")
    return join(
        tag("div", sketch_controls(screen), data_key="controls"),
        readout(fault or (player.ui.hint and verdict(player.ui.hint))),
    )


def _tools(player: Player) -> Markup:
    table = player.table
    drafting = player.stage in ("ordering", "talking") and player.ui.draft
    own = player.fleet is not None and not table.over
    return tool_row(
        own and button(tr("Hint"), hint, disabled=not drafting),
        own and button(tr("Undo"), partial(send, message=Undo()), disabled=not table.may_undo(player.me)),
        own and view_button(player.screen),
    )


def _card_toggles(player: Player) -> Markup:
    table = player.table
    seats = [seat for seat in player.seats if table.match.seating.has_secret(table.match.state, seat)]
    toggles = (
        toggle(
            tr("{ship}: keep the card down until I say, and do not ask", ship=player.seat_name(seat)),
            partial(keep_down, seat=seat),
            seat in table.kept_down,
        )
        for seat in seats
    )
    return tag("div", *(() if table.over or table.paused else toggles), data_key="cards")


def _room_fold(player: Player, browser: Browser, *, seats: bool) -> Markup:
    """It is drawn only while it is open, since it would be a fifth of the work for every order."""
    table, shown = player.table, player.shows_seats
    label = tr("Room {code}: seats and invitation", code=player.room.code)
    opener = button(
        label, partial(show_seats, on=not shown), class_="quiet", aria_expanded=shown, data_key="opener"
    )
    if not shown:
        return tag("div", opener, data_key="seats")
    own = tuple(seat for seat in table.held_by(player.me) if seat not in table.stand_ins)
    away = button(tr("I am stepping away: let the computer stand in"), partial(stand_in, seats=own))
    previous = button(tr("Save the previous game as a file"), partial(download, browser=browser))
    return tag(
        "div",
        opener,
        player.me in player.room.members and name_field(player),
        not table.over and row(bool(own) and away, table.previous is not None and previous),
        seats and seat_list(player, marked=False),
        invitation(player),
        expiry(player),
        data_key="seats",
    )
