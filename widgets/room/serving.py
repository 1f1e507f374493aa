"""What `searoom serve` and the Jupyter extension call. They are of a lower layer, and find it by name."""

import re
from pathlib import Path

from jupyter_client.localinterfaces import public_ips

from searoom.core.language import languages, tr
from searoom.publish.server.handlers import Route
from searoom.rooms.hub import Hub, LiveRoom
from searoom.rooms.log import Log
from searoom.rooms.seating import SetTable
from searoom.rooms.table import Table
from searoom.widgets.room.handlers import AssetHandler, DoorHandler, OpenHandler, PageHandler, Rooms
from searoom.widgets.room.socket import SocketHandler


class RoomServer:
    def __init__(
        self, folder: Path | None, base: str, *, everywhere: bool, remedy: str, book: str = ""
    ) -> None:
        """`everywhere` is whether the server listens on all of this computer's addresses."""
        self.rooms = Rooms(Hub(Log(folder)), base, public_ips if everywhere else tuple, remedy, book)

    def routes(self, pages: str) -> list[Route]:
        """`pages` is a pattern for where the app's pages are, beneath the prefix."""
        base, shared = re.escape(self.rooms.base), dict[str, object](rooms=self.rooms)
        return [
            (rf"{base}{pages}(?:(?:{'|'.join(languages())})/)?open-room", OpenHandler, shared),
            (rf"{base}room/searoom\.(css|js)", AssetHandler, shared),
            (rf"{base}room/?", DoorHandler, shared),
            (rf"{base}room/([^/]+)/socket", SocketHandler, shared),
            (rf"{base}room/([^/]+)(/screen)?/?", PageHandler, shared),
        ]

    def announce(self, setting: SetTable, origin: str) -> tuple[str, str]:
        """Open a room. Returns the lines that give its addresses, and the host's address."""
        room = (self._unfinished(setting) or self.rooms.hub.open(setting)).room
        address, others, remedy = self.rooms.addresses(origin, room.code)
        hosts = f"{origin}{self.rooms.base}room/{room.code}?key={room.host_key}"
        lines = (
            *(tr("Players join at {address}", address=each) for each in (address, *others)),
            tr("The big screen is at {address}", address=f"{address}/screen"),
            tr("Host the room at {address}", address=hosts),
            *([tr("Phones cannot reach it unless you add --host 0.0.0.0.")] if remedy else []),
        )
        return "\n".join(lines), hosts

    def _unfinished(self, setting: SetTable) -> LiveRoom | None:
        """The same command again, as after a crash, finds the room that it opened."""
        for code in self.rooms.hub.log.having(setting)[:1]:
            live = self.rooms.hub.find(code)
            if live and isinstance(live.room.activity, Table) and not live.room.activity.over:
                return live
        return None
