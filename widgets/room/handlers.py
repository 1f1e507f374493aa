"""A room's addresses. Opening one is for whoever may use the app. Joining needs only its code."""

import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from pydantic import ValidationError
from tornado.web import RequestHandler, authenticated
from tornado.websocket import WebSocketHandler

from searoom.core.language import speaking, tr
from searoom.core.refusal import Refusal
from searoom.markup.style import stylesheet
from searoom.publish.server.choice import choose_language, wanted_language
from searoom.rooms import limits
from searoom.rooms.classroom import SetClass
from searoom.rooms.hub import Hub, LiveRoom
from searoom.rooms.limits import Rate
from searoom.rooms.room import Join, Message, Promote, member_id
from searoom.rooms.seating import SetTable, Sit
from searoom.widgets.room.device import Device
from searoom.widgets.room.invitation import reachable
from searoom.widgets.room.shell import door_page, room_page
from searoom.widgets.room.visitor import Addresses
from searoom.widgets.toolkit.scripts import joined, panel_scripts

COOKIE = "searoom-player"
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
    sockets: dict[Device, WebSocketHandler] = field(default_factory=dict)
    wrong_codes: Rate = field(default_factory=lambda: Rate(*limits.WRONG_CODES))
    openings: Rate = field(default_factory=lambda: Rate(*limits.OPENINGS))
    swept: float = 0

    def addresses(self, origin: str, code: str) -> Addresses:
        return reachable(f"{origin}{self.base}room/{code}", self.own_addresses(), self.remedy)


class NoEntry(Refusal):
    def __init__(self, status: int, why: str) -> None:
        super().__init__(why)
        self.status = status


class RoomHandler(RequestHandler):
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
        me = member_id(self.get_cookie(COOKIE) or "")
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


class OpenHandler(RoomHandler, JupyterHandler):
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


class DoorHandler(RoomHandler):
    @allow_unauthenticated
    def get(self) -> None:
        if code := "".join(
            filter(str.isalnum, self.get_query_argument("code", "").encode("ascii", "ignore").decode())
        ):
            self.redirect(f"{self.rooms.base}room/{code[:20].upper()}")
            return
        with speaking(wanted_language(self, None)):
            self.write(door_page(self.rooms.base))


class PageHandler(RoomHandler):
    @allow_unauthenticated
    def get(self, code: str, screen: str | None) -> None:
        with speaking(wanted_language(self, None)):
            try:
                self._show(self.find(code.upper()), screen or "")
            except Refusal as refusal:
                self.set_status(refusal.status if isinstance(refusal, NoEntry) else 503)
                self.write(door_page(self.rooms.base, str(refusal)))

    def _show(self, live: LiveRoom, screen: str) -> None:
        room, token = live.room, self.get_cookie(COOKIE) or ""
        path = f"{self.rooms.base}room/{room.code}"
        # The cookie is sent only to that very spelling of the address.
        if self.request.path != path + screen:
            self.redirect(f"{path}{screen}?{self.request.query}".removesuffix("?"))
            return
        if not token or member_id(token) in room.removed:
            token = secrets.token_urlsafe(24)
        self.set_cookie(COOKIE, token, path=path, expires_days=90, httponly=True, samesite="Lax")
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


class AssetHandler(RoomHandler):
    @allow_unauthenticated
    def get(self, kind: str) -> None:
        self.set_header("Content-Type", f"text/{'css' if kind == 'css' else 'javascript'}; charset=utf-8")
        self.write(stylesheet() if kind == "css" else _script())


@cache
def _script() -> str:
    worker, own = Path(__file__).parents[1] / "worker" / "scripts", Path(__file__).parent / "scripts"
    return joined(
        [*panel_scripts(), worker / "paint.js", worker / "model.js", own / "line.js", own / "page.js"]
    )
