"""The panel of a room whose activity is a game."""

from collections.abc import Sequence

from markupsafe import Markup

from searoom.widgets.play.debrief_page import debrief_of, debrief_page, keep_debrief_in_view, note_lessons
from searoom.widgets.play.match_board import MatchBoard
from searoom.widgets.room.big_screen import big_screen
from searoom.widgets.room.phone import game_page, join_page, orders
from searoom.widgets.room.player import Player
from searoom.widgets.room.visitor import RoomPanel, Visitor
from searoom.widgets.toolkit.board import Picture
from searoom.widgets.toolkit.panel import Message


class GamePanel(RoomPanel[Player], MatchBoard[Player]):
    def __init__(self, visitor: Visitor) -> None:
        player = Player(room=visitor.room, me=visitor.me, big=visitor.big, connection=visitor.connection)
        super().__init__(player)
        with self.as_reader():
            self.model = player.arrived()

    def page(self, model: Player) -> Markup:
        if model.big:
            return big_screen(model)
        if debrief := debrief_of(model):
            return debrief_page(debrief, self.browser)
        return game_page(model, self.browser) if model.table.begun else join_page(model)

    def picture(self, model: Player) -> Picture[Player] | None:
        shown = model.table.begun and not model.room.closed and model.me not in model.room.removed
        return super().picture(model) if shown else None

    def previewed_parts(self, model: Player) -> Markup | None:
        return None if model.ui.debrief else orders(model, Markup(), self.browser)

    def wait(self, model: Player) -> float | None:
        if model.ui.debrief:
            return model.ui.debrief.wait
        return max(model.lands - model.connection.clock(), 0) if model.stage == "gliding" else None

    def changed(self, old: Player, new: Player) -> None:
        keep_debrief_in_view(old, new, self.browser)
        asks = new.stage in ("ordering", "talking")
        if not new.big and (
            (asks and old.drafted_for != new.drafted_for) or (new.stage == "over" != old.stage)
        ):
            self.browser.reveal(".play-call")

    def _next(self, model: Player, message: Message, buffers: Sequence[bytes]) -> Player:
        player = super()._next(model, message, buffers)
        if message.get("kind") == "tick":
            return self.ticked(player) if player.ui.debrief and player.ui.debrief.wait is not None else player
        # A page stores only what comes in answer to a message of its own, and a room's ticks do not.
        if debrief := debrief_of(model):
            note_lessons(debrief, self.browser)
        return player
