"""The panel of a room whose activity is a game."""

from markupsafe import Markup

from searoom.widgets.play.match_board import MatchBoard
from searoom.widgets.room.big_screen import big_screen
from searoom.widgets.room.phone import game_page, join_page, orders
from searoom.widgets.room.player import Player
from searoom.widgets.room.visitor import RoomPanel, Visitor
from searoom.widgets.toolkit.board import Picture


class GamePanel(RoomPanel[Player], MatchBoard[Player]):
    def __init__(self, visitor: Visitor) -> None:
        player = Player(room=visitor.room, me=visitor.me, big=visitor.big, connection=visitor.connection)
        super().__init__(player)
        with self.as_reader():
            self.model = player.arrived()

    def page(self, model: Player) -> Markup:
        if model.big:
            return big_screen(model)
        return game_page(model, self.browser) if model.table.begun else join_page(model)

    def picture(self, model: Player) -> Picture[Player] | None:
        shown = model.table.begun and not model.room.closed and model.me not in model.room.removed
        return super().picture(model) if shown else None

    def previewed_parts(self, model: Player) -> Markup:
        return orders(model, Markup(), self.browser)

    def wait(self, model: Player) -> float | None:
        return max(model.lands - model.connection.clock(), 0) if model.stage == "gliding" else None

    def changed(self, old: Player, new: Player) -> None:
        asks = new.stage in ("ordering", "talking")
        if not new.big and (
            (asks and old.drafted_for != new.drafted_for) or (new.stage == "over" != old.stage)
        ):
            self.browser.reveal(".play-call")
