"""What a room's pages say of the game: whom it waits for, the clock, and what the host has done."""

from markupsafe import Markup

from searoom.core.language import listed, template, tr, trn
from searoom.markup.readouts import flag, story_line
from searoom.markup.tags import tag
from searoom.rooms.table import COMPUTER, Note
from searoom.widgets.play.sidebar import call, log_box
from searoom.widgets.room.members import called
from searoom.widgets.room.player import Player

_NOTES = {
    "stand-in": template("The computer stands in for {ship}."),
    "timeout": template("Time is up for {ship}, so the computer stands in."),
    "back": template("The player of {ship} is back."),
    "handed-on": template("The host has handed on the seat of {ship}."),
    "taken-back": template("The host took an order back. The dice are fresh."),
}
_MOST_NAMED = 3
_MOST_STEPS_TOLD = 12


def prompt(player: Player) -> Markup:
    table, screen = player.table, player.screen
    if player.stage == "paused":
        return tag("p", tr("The host has paused the game."), class_="call")
    if player.preparing:
        text = tr("Prepare your move while you wait. Nobody sees it, and it is not made until you say.")
        return tag("p", text, class_="call")
    if player.stage != "running":
        return call(screen)
    if not table.questions:
        return tag("p", screen.view.prompt, class_="call")
    seats = [seat for seat in table.fleets if seat in table.questions]
    fleets = {table.fleets[seat] for seat in seats}
    if len(seats) > _MOST_NAMED:
        whom = trn("Waiting for {count} more ship.", "Waiting for {count} more ships.", len(seats))
    elif len(seats) == 1 and (member := table.player(seats[0])):
        whom = tr(
            "Waiting for {ship} ({name}).", ship=player.seat_name(seats[0]), name=called(player, member)
        )
    else:
        whom = tr("Waiting for {ship}.", ship=listed(map(player.seat_name, seats)))
    talk = (
        table.crews.talkers and table.crews.in_talk(table.match) and tr("The crews are making their plans.")
    )
    return tag("p", len(fleets) == 1 and flag(min(fleets)), talk or None, " ", whom, class_="call")


def clock(player: Player) -> Markup | None:
    """This page's own time, or else that of whoever has least."""
    table = player.table
    own = [seat for seat in player.seats if seat in table.questions]
    deadlines = [deadline for seat in own or table.questions if (deadline := table.deadline(seat))]
    if table.paused or not deadlines:
        return None
    return tag("span", data_until=round(min(deadlines) * 1000), class_="room-clock", role="timer")


def notes(player: Player) -> Markup | None:
    """Those of this turn."""
    table = player.table
    lines = [tag("li", _said(player, note)) for note in table.notes if note.turn == table.match.state.turn]
    return tag("ul", *lines[-_MOST_NAMED:], class_="room-notes", aria_live="polite") if lines else None


def news(player: Player) -> Markup:
    view, ui, worded = player.screen.view, player.ui, player.worded
    lines: list[Markup] = []
    for at in range(0 if ui.whole_log else max(ui.told_from, view.at - _MOST_STEPS_TOLD), view.at):
        step = worded.get(at) or [story_line(view.game, view.state, event) for event in view.log[at]]
        lines += step
        # Orders that wait for the other fleets' have no place in the log yet.
        if at < player.table.match.at:
            worded[at] = step
    return log_box(bool(lines) and tag("ol", *lines, class_="story"))


def _said(player: Player, note: Note) -> str:
    ships = listed(map(player.seat_name, note.seats))
    if note.member != COMPUTER:
        return tr("{name} stands in for {ship}.", name=called(player, note.member), ship=ships)
    return tr(_NOTES[note.kind], ship=ships)
