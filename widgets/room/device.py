"""The third host: it joins one page of a room to a panel in the server. It knows no socket."""

import asyncio
import json
import logging
import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from searoom.core.language import speaking
from searoom.rooms.classroom import Classroom
from searoom.rooms.hub import Hub, LiveRoom
from searoom.rooms.room import BIG_SCREEN, Activity, Message, Room
from searoom.rooms.table import Table
from searoom.widgets.room.classroom import ClassPanel
from searoom.widgets.room.game import GamePanel
from searoom.widgets.room.painter import ThriftyPainter
from searoom.widgets.room.visitor import Addresses, Connection, RoomPanel, Visitor
from searoom.widgets.toolkit.panel import Answer

PANELS: dict[type[Activity], Callable[[Visitor], RoomPanel[Any]]] = {Table: GamePanel, Classroom: ClassPanel}

_LINK_TO_THE_BOOK = re.compile(r'(<a\b[^>]*?) href="([\w%.~-]+\.ipynb[^"]*)"')

log = logging.getLogger("searoom")


class Device:
    """It outlives a dropped connection, so that a phone that wakes finds its draft as it was.

    `book` is the address of the rulebook's pages, if players may open them.
    """

    def __init__(
        self, hub: Hub, live: LiveRoom, member: str, language: str, addresses: Addresses, book: str = ""
    ) -> None:
        self.live, self.member, self.language, self._book = live, member, language, book
        self.write: Callable[[str], None] | None = None
        self._connection = Connection(
            self._room, self._post, live.clock, addresses, lambda first: hub.open(first).room
        )
        self._receipt, self._render = "", 0
        self._timer: asyncio.TimerHandle | None = None
        self._painter = ThriftyPainter()
        self._panel: RoomPanel[Any] | None = None

    def connect(self, write: Callable[[str], None], render: int = 0) -> None:
        """`render` is the last that the page has shown. Raises a Refusal if the room is full."""
        self.live.attach(self)
        self.write, self._render = write, max(render, self._render)
        self._painter.forget()
        self.refresh(again=True)

    def disconnect(self) -> None:
        self.write = None
        self.live.detach(self)

    def refresh(self, *, again: bool = False) -> None:
        """With `again`, the page says once more how large its board is."""
        panel, room = self._panel, self.live.room
        if panel is None or type(panel.model.room.activity) is not type(room.activity):
            self._send(self._new_panel(room).first() | {"again": True})
        elif again or panel.model.room is not room or panel.wait(panel.model) is not None:
            self._send(panel.reply({"kind": "tick"})[0] | {"again": again})

    def receive(self, message: dict[str, object]) -> None:
        if self._panel is None or type(self._panel.model.room.activity) is not type(self.live.room.activity):
            self.refresh()
        assert self._panel
        self._receipt = f"{message.get('sender')}/{message.get('id')}"[:60]
        member = self.live.room.members.get(self.member)
        if member and member.receipt == self._receipt:
            # It was stored, and the server stopped before its answer had left.
            message = message | {"kind": "tick"}
        answer, attached = self._panel.reply(message)
        self._send(answer, attached)
        if answer.get("again"):
            # A repeated answer shows the room as it was then, and has just covered whatever came since.
            self.refresh(again=True)

    def _new_panel(self, room: Room) -> RoomPanel[Any]:
        visitor = Visitor(
            room=room, me=self.member, big=self.member == BIG_SCREEN, connection=self._connection
        )
        with speaking(self.language):
            self._panel = panel = PANELS[type(room.activity)](visitor)
        panel.painter = self._painter = ThriftyPainter()
        panel.take_over(self._render)
        return panel

    def _room(self) -> Room:
        return self.live.room

    def _post(self, message: Message) -> Room:
        return self.live.post(message, self.member, self._receipt)

    def _send(self, answer: Answer, attached: Sequence[bytes] = ()) -> None:
        sent = {key: value for key, value in answer.items() if key not in ("fault", "wait")}
        if "fault" in answer:
            # A traceback could hold a secret.
            log.error("%s", answer["fault"])
        for key in ("html", "parts"):
            if isinstance(html := sent.get(key), str):
                sent[key] = _LINK_TO_THE_BOOK.sub(self._relinked, html)
        if isinstance(render := sent.get("render"), int):
            self._render = max(render, self._render)
        sent |= {"layers": self._painter.take(), "attached": [b64encode(each).decode() for each in attached]}
        if self.write:
            self.write(json.dumps(sent, separators=(",", ":"), check_circular=False))
        if self._timer:
            self._timer.cancel()
        if self._panel and (wait := self._panel.wait(self._panel.model)) is not None:
            self._timer = asyncio.get_running_loop().call_later(wait + 0.01, partial(self.live.remind, self))

    def _relinked(self, link: re.Match[str]) -> str:
        return f'{link[1]} href="{self._book}{link[2]}" target="_blank"' if self._book else link[1]
