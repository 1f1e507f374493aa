"""Rooms behind real sockets in this process, and pages that speak to them with no browser."""

import asyncio
import json
import re
from contextlib import asynccontextmanager, suppress
from html import unescape
from itertools import count

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application
from tornado.websocket import WebSocketClosedError, websocket_connect

from searoom.widgets.room.serving import RoomServer

PHONE = [374, 560, 2]
_pages = count()


@asynccontextmanager
async def room_server(folder):
    """Its `url` is on loopback. When it ends, its lines are cut with no goodbye."""
    served = RoomServer(folder, "/", everywhere=False, remedy="--host 0.0.0.0")
    sockets = bind_sockets(0, "127.0.0.1")
    server = HTTPServer(Application(served.routes("")))
    server.add_sockets(sockets)
    served.rooms.url = f"http://127.0.0.1:{sockets[0].getsockname()[1]}/"
    try:
        yield served.rooms
    finally:
        server.stop()
        for socket in list(served.rooms.sockets.values()):
            socket.ws_connection.stream.close()
            socket.on_close()
        await server.close_all_connections()


async def fetch(url, cookie=""):
    headers = {"Cookie": cookie}
    return await AsyncHTTPClient().fetch(url, headers=headers, follow_redirects=False, raise_error=False)


async def until(condition, seconds=20):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.005)


class Page:
    """What panel.js does, as far as a room can tell. `frames` is all that it was sent, less the beats."""

    def __init__(self, url, code, language="en", big=False, cookie=""):
        self.url, self.code, self.language, self.big, self.cookie = url, code, language, big, cookie
        self.name, self.sent, self.render = f"page-{next(_pages)}", 0, 0
        self.html, self.frames, self.refused, self.asleep, self.closed = "", [], "", False, True
        self.heard = lambda answer: None
        self._answers, self.beats = {}, 0

    async def open(self, key="", size=PHONE):
        if not self.cookie or key:
            got = await fetch(f"{self.url}room/{self.code}" + (f"?key={key}" if key else ""), self.cookie)
            self.cookie = re.search(r"searoom-player=[^;]+", got.headers["Set-Cookie"])[0]
        query = f"page={self.name}&language={self.language}&render={self.render}&big={'1' * self.big}"
        address = f"{self.url.replace('http', 'ws')}room/{self.code}/socket?{query}"
        before, self.closed = len(self.frames), False
        request = HTTPRequest(address, headers={"Cookie": self.cookie})
        self.socket = await websocket_connect(request, on_message_callback=self._receive)
        await until(lambda: len(self.frames) > before)
        if size and not self.refused:
            await self.ask(kind="look", size=size, zoom=None)
        return self

    def message(self, **fields):
        self.sent += 1
        return {"render": self.render, "sender": "page", "id": self.sent, **fields}

    async def deliver(self, message):
        answer = self._answers[message["id"]] = asyncio.get_running_loop().create_future()
        await self.socket.write_message(json.dumps(message))
        return await asyncio.wait_for(answer, 20)

    async def ask(self, **fields):
        return await self.deliver(self.message(**fields))

    def control(self, pattern):
        """The key of the first control whose tag or label matches."""
        for element in re.findall(r"<button[^>]*>.*?</button>|<(?:input|select)[^>]*>", self.html):
            key = re.search(r'data-control="(\w+)"', element)
            if key and re.search(pattern, unescape(element)) and " disabled" not in element:
                return key[1]
        return None

    def pressing(self, pattern, value=None):
        assert self.control(pattern), f"No control has {pattern}: {self.text}"
        return self.message(kind="act", control=self.control(pattern), value=value)

    async def press(self, pattern, value=None):
        await until(lambda: self.control(pattern))
        return await self.deliver(self.pressing(pattern, value))

    async def play(self):
        """Give the order that a hint advises, or say "ready". False if this page is not being asked."""
        if self.stage == "talking":
            await self.deliver(self.pressing('data-act="say_ready"'))
        elif self.stage == "ordering":
            if not self.control('data-act="order"') or 'aria-disabled="true"' in self.html:
                await self.deliver(self.pressing('data-act="hint"'))
            if self.control('data-act="order"'):
                await self.deliver(self.pressing('data-act="order"'))
        else:
            return False
        return True

    @property
    def stage(self):
        return (re.search(r'data-stage="([^"]*)"', self.html) or [0, ""])[1]

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    def _receive(self, frame):
        if frame is None:
            self.closed = True
            return
        answer = json.loads(frame)
        if self.asleep:
            return
        if "beat" in answer:
            self.beats += 1
            with suppress(WebSocketClosedError, AttributeError):
                self.socket.write_message("{}")
            return
        self.frames.append(frame)
        self.refused = answer.get("refused", "")
        self.html, self.render = answer.get("html", self.html), answer.get("render", self.render)
        self.heard(answer)
        if (waiting := self._answers.pop(answer.get("id"), None)) and not waiting.done():
            waiting.set_result(answer)
