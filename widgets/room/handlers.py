"""A room's addresses. Opening one is for whoever may use the app. Joining needs only its code."""

import json
import re
import secrets
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from pydantic import ValidationError
from tornado.ioloop import PeriodicCallback
from tornado.web import RequestHandler, authenticated
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from searoom.core.language import language_folder, languages, speaking, tr
from searoom.core.refusal import Refusal
from searoom.markup.style import stylesheet
from searoom.publish.server.choice import choose_language, wanted_language
from searoom.rooms import limits
from searoom.rooms.classroom import SetClass
from searoom.rooms.hub import Hub, LiveRoom
from searoom.rooms.limits import Rate
from searoom.rooms.room import BIG_SCREEN, Join, Message, Promote, member_id
from searoom.rooms.seating import SetTable, Sit
from searoom.widgets.room.device import Device
from searoom.widgets.room.invitation import reachable
from searoom.widgets.room.shell import door_page, room_page
from searoom.widgets.room.visitor import Addresses
from searoom.widgets.toolkit.scripts import joined, panel_scripts

BEAT_SECONDS, GIVE_UP_SECONDS = 2.5, 9
"""As in scripts/line.js."""

_COOKIE = "searoom-player"
_MOST_DEVICES_REMEMBERED = 200
_SWEEP_SECONDS = 600


@dataclass
class Rooms:
    """What the handlers share."""

    hub: Hub
    base: str
    """The server's prefix."""
    own_addresses: Callable[[], Iterable[str]]
    remedy: str
    """How to start this server so that phones can reach it."""
    book: str = ""
    """Where the rulebook is, if it needs no token."""
    devices: dict[tuple[str, ...], Device] = field(default_factory=dict)
    sockets: dict[Device, "SocketHandler"] = field(default_factory=dict)
    wrong_codes: Rate = field(default_factory=lambda: Rate(*limits.WRONG_CODES))
    openings: Rate = field(default_factory=lambda: Rate(*limits.OPENINGS))
    swept: float = 0

    def addresses(self, origin: str, code: str) -> Addresses:
        return reachable(f"{origin}{self.base}room/{code}", self.own_addresses(), self.remedy)


class NoEntry(Refusal):
    def __init__(self, status: int, why: str) -> None:
        super().__init__(why)
        self.status = status


class _RoomHandler(RequestHandler):
    def initialize(self, rooms: Rooms) -> None:
        self.rooms = rooms

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("X-Frame-Options", "SAMEORIGIN")

    @property
    def caller(self) -> str:
        return self.request.remote_ip or ""

    def find(self, code: str) -> LiveRoom:
        """A member is let in even while their network's address has used up its wrong codes."""
        rooms, now = self.rooms, self.rooms.hub.clock()
        if now - rooms.swept > _SWEEP_SECONDS:
            rooms.swept = now
            rooms.hub.sweep()
        live = rooms.hub.find(code)
        me = member_id(self.get_cookie(_COOKIE) or "")
        if live and (me in live.room.members or me in live.room.hosts):
            return live
        if rooms.wrong_codes.spent(self.caller, now):
            raise NoEntry(429, tr("Too many wrong codes have been tried. Wait a minute, and try again."))
        if live is None:
            rooms.wrong_codes.count(self.caller, now)
            raise NoEntry(
                404,
                tr(
                    "There is no room with that code. Check its letters. A room is deleted when its host "
                    "closes it, or after {days} days without use.",
                    days=limits.IDLE_DAYS,
                ),
            )
        return live


class OpenHandler(_RoomHandler, JupyterHandler):
    @authenticated
    def post(self) -> None:
        rooms = self.rooms
        with speaking(wanted_language(self, None)):
            try:
                if not rooms.openings.allows(self.caller, rooms.hub.clock()):
                    raise Refusal(tr("Too many rooms have been opened from here. Try again in an hour."))
                room = rooms.hub.open(self._activity()).room
            except Refusal as refusal:
                self.set_status(400)
                self.write(door_page(rooms.base, str(refusal)))
            else:
                self.redirect(f"{rooms.base}room/{room.code}?key={room.host_key}", status=303)

    def _activity(self) -> Message:
        field = self.get_body_argument
        if not (course := field("course", "")):
            shipped = bool(field("shipped", ""))
            return SetTable(board=field("board", ""), edition=field("edition", ""), shipped=shipped)
        try:
            return SetClass.model_validate_json(course)
        except ValidationError:
            raise Refusal(
                tr("The page sent something that could not be understood. Reload it, and try again.")
            ) from None


class DoorHandler(_RoomHandler):
    @allow_unauthenticated
    def get(self) -> None:
        if code := "".join(
            filter(str.isalnum, self.get_query_argument("code", "").encode("ascii", "ignore").decode())
        ):
            self.redirect(f"{self.rooms.base}room/{code[:20].upper()}")
            return
        with speaking(wanted_language(self, None)):
            self.write(door_page(self.rooms.base))


class PageHandler(_RoomHandler):
    @allow_unauthenticated
    def get(self, code: str, screen: str | None) -> None:
        with speaking(wanted_language(self, None)):
            try:
                self._show(self.find(code.upper()), screen or "")
            except Refusal as refusal:
                self.set_status(refusal.status if isinstance(refusal, NoEntry) else 503)
                self.write(door_page(self.rooms.base, str(refusal)))

    def _show(self, live: LiveRoom, screen: str) -> None:
        room, token = live.room, self.get_cookie(_COOKIE) or ""
        path = f"{self.rooms.base}room/{room.code}"
        # The cookie is sent only to that very spelling of the address.
        if self.request.path != path + screen:
            self.redirect(f"{path}{screen}?{self.request.query}".removesuffix("?"))
            return
        if not token or member_id(token) in room.removed:
            token = secrets.token_urlsafe(24)
        self.set_cookie(_COOKIE, token, path=path, expires_days=90, httponly=True, samesite="Lax")
        if secrets.compare_digest(self.get_query_argument("key", "").encode(), room.host_key.encode()):
            live.post(Promote(member=member_id(token)))
        if seat := self.get_query_argument("seat", ""):
            # A class sent them here. If the seat has gone, they choose another on the page.
            with suppress(Refusal):
                live.post(Sit(seat=seat), member_id(token))
                if name := self.get_query_argument("name", ""):
                    live.post(Join(name=name), member_id(token))
        choose_language(self, self.get_query_argument("language", ""))
        if self.request.query:
            self.redirect(path + screen)
        else:
            self.write(room_page(self.rooms.base, room.code, big=bool(screen)))


class AssetHandler(_RoomHandler):
    @allow_unauthenticated
    def get(self, kind: str) -> None:
        self.set_header("Content-Type", f"text/{'css' if kind == 'css' else 'javascript'}; charset=utf-8")
        self.write(stylesheet() if kind == "css" else _script())


class SocketHandler(_RoomHandler, WebSocketHandler):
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
            self._leave()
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
        rooms, token, argument = self.rooms, self.get_cookie(_COOKIE), self.get_query_argument
        if not token and not argument("big", ""):
            raise Refusal(tr("This page needs a cookie to keep your seat. Allow cookies, and reload it."))
        member = BIG_SCREEN if argument("big", "") else member_id(token or "")
        key = live.room.code, member, argument("page", "")[:40], self._language
        device = rooms.devices.pop(key, None)
        if device in rooms.sockets:
            rooms.sockets[device]._leave()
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
            self._leave()
        else:
            self._write(json.dumps({"beat": round(self.rooms.hub.clock() * 1000)}))

    def _write(self, text: str) -> None:
        with suppress(WebSocketClosedError):
            self.write_message(text).add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    def _refuse(self, why: str, *, final: bool = False) -> None:
        """Unless it is `final`, the page tries again in a while."""
        self._write(json.dumps({"refused": why, "final": final}))
        self._leave()

    def _leave(self) -> None:
        """At once: a dead line would never finish closing."""
        self.on_close()
        self.close()


@cache
def _script() -> str:
    worker, own = Path(__file__).parents[1] / "worker" / "scripts", Path(__file__).parent / "scripts"
    return joined(
        [*panel_scripts(), worker / "paint.js", worker / "model.js", own / "line.js", own / "page.js"]
    )
