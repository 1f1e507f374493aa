"""A page's websocket: it finds the page its device, passes messages both ways, and notices a dead line."""

import json
import re
import time
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.ioloop import PeriodicCallback
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from searoom.core.language import language_folder, languages, speaking, tr
from searoom.core.refusal import Refusal
from searoom.rooms import limits
from searoom.rooms.hub import LiveRoom
from searoom.rooms.limits import Rate
from searoom.rooms.room import BIG_SCREEN, member_id
from searoom.widgets.room.device import Device
from searoom.widgets.room.handlers import COOKIE, NoEntry, RoomHandler

BEAT_SECONDS, GIVE_UP_SECONDS = 2.5, 9
"""As in scripts/line.js."""

_MOST_DEVICES_REMEMBERED = 200


class SocketHandler(RoomHandler, WebSocketHandler):
    """Tornado refuses a socket that another site's page opens."""

    _device: Device | None = None
    _pulse: PeriodicCallback | None = None

    @property
    def max_message_size(self) -> int:
        return limits.MOST_MESSAGE_BYTES

    @allow_unauthenticated
    async def get(self, *args: Any, **kwargs: Any) -> None:
        await super().get(*args, **kwargs)

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self._heard, self._rate = time.monotonic(), Rate(*limits.MESSAGES)
        language = self.get_query_argument("language", "")
        self._language = language if language in languages() else languages()[0]
        with speaking(self._language):
            try:
                self._join(self.find(args[0]))
            except Refusal as refusal:
                self._refuse(str(refusal), final=isinstance(refusal, NoEntry) and refusal.status == 404)

    def on_message(self, message: str | bytes) -> None:
        self._heard = time.monotonic()
        if self._device is None:
            return
        if not self._rate.allows("", self._heard):
            with speaking(self._language):
                self._refuse(tr("That is too much at once. Wait a few seconds, and try again."))
            return
        try:
            sent = json.loads(message)
        except (ValueError, RecursionError):
            sent = None
        if not isinstance(sent, dict):
            _hang_up(self)
        elif sent:
            # Binder stops a server that seems to be idle.
            self.settings.get("last_activity_times", {})["searoom"] = datetime.now(UTC)
            self._device.receive(sent)

    def on_close(self) -> None:
        if self._pulse:
            self._pulse.stop()
        if device := self._device:
            self._device = None
            del self.rooms.sockets[device]
            device.disconnect()

    def _join(self, live: LiveRoom) -> None:
        rooms, token, argument = self.rooms, self.get_cookie(COOKIE), self.get_query_argument
        if not token and not argument("big", ""):
            raise Refusal(tr("This page needs a cookie to keep your seat. Allow cookies, and reload it."))
        member = BIG_SCREEN if argument("big", "") else member_id(token or "")
        key = live.room.code, member, argument("page", "")[:40], self._language
        device = rooms.devices.pop(key, None)
        if device in rooms.sockets:
            _hang_up(rooms.sockets[device])
        if (
            member != BIG_SCREEN
            and sum(page.member == member for page in live.pages) >= limits.MOST_DEVICES_EACH
        ):
            raise Refusal(tr("This room is open in too many of your tabs. Close one."))
        if device is None or device.live is not live:
            origin = self.request.headers.get("Origin") or f"{self.request.protocol}://{self.request.host}"
            book = rooms.book and rooms.book + language_folder()
            device = Device(
                rooms.hub, live, member, self._language, rooms.addresses(origin, live.room.code), book
            )
        render = argument("render", "")
        self._device, rooms.devices[key], rooms.sockets[device] = device, device, self
        idle = [key for key, each in rooms.devices.items() if each not in rooms.sockets]
        for old in idle[:-_MOST_DEVICES_REMEMBERED]:
            del rooms.devices[old]
        device.connect(self._write, int(render) if re.fullmatch("[0-9]{1,9}", render) else 0)
        self._pulse = PeriodicCallback(self._beat, BEAT_SECONDS * 1000)
        self._pulse.start()
        self._beat()

    def _beat(self) -> None:
        """The server leads, since a browser slows the timers of a page that is out of sight."""
        if time.monotonic() - self._heard > GIVE_UP_SECONDS:
            _hang_up(self)
        else:
            self._write(json.dumps({"beat": round(self.rooms.hub.clock() * 1000)}))

    def _write(self, text: str) -> None:
        with suppress(WebSocketClosedError):
            self.write_message(text).add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    def _refuse(self, why: str, *, final: bool = False) -> None:
        """Unless it is `final`, the page tries again in a while."""
        self._write(json.dumps({"refused": why, "final": final}))
        _hang_up(self)


def _hang_up(socket: WebSocketHandler) -> None:
    """At once: a dead line would never finish closing."""
    socket.on_close()
    socket.close()
