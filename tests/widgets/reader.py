"""Stands in for the browser, so that a panel can be used without one."""

import re
from html import unescape


class Reader:
    def __init__(self, panel, fragment="", stored=None, width=600):
        self.panel, self.stored, self.html = panel, dict(stored or {}), ""
        self.fragment, self.downloads, self.refusal = fragment, {}, None
        self.told, self.went = [], ""
        self.send(kind="opened", address="http://localhost/page.ipynb", fragment=fragment, stored=self.stored)
        if hasattr(panel, "picture"):
            self.send(kind="look", approach=True)
            self.send(kind="look", size=[width, width, 1], zoom=None)

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    def send(self, buffers=(), **message):
        """One message, and every tick that follows from it."""
        answer = self.panel.hear(message, buffers)
        assert "fault" not in answer, answer["fault"]
        self.html = answer.get("html", self.html)
        if message["kind"] not in ("look", "tick") or "refusal" in answer:
            self.refusal = answer.get("refusal")
        effects, attached = self.panel.browser.take()
        for effect in effects:
            held = self.stored.get(effect.get("key"))
            if "over" in effect and held not in (None, effect["over"]):
                self.send(kind="stored", key=effect["key"], text=held)
            elif effect["kind"] == "store":
                self.stored[effect["key"]] = effect["text"]
            elif effect["kind"] == "download":
                self.downloads[effect["name"]] = attached.pop(0)
            elif effect["kind"] == "fragment":
                self.fragment = effect["text"]
            elif effect["kind"] == "tell":
                self.told.append(effect["text"])
            elif effect["kind"] == "go":
                self.went = effect["address"]
        while answer.get("wait") is not None and message["kind"] != "tick":
            answer = self.send(kind="tick")
        return answer

    def act(self, name, value="", upload=None):
        return self.send([upload] if upload is not None else (), kind="act", name=name, value=value)

    def press(self, label):
        """The first button whose words begin so."""
        for attributes, inside in re.findall(r"<button([^>]*)>(.*?)</button>", self.html, flags=re.DOTALL):
            if unescape(re.sub(r"<[^>]*>", "", inside)).startswith(label):
                given = dict(re.findall(r'data-(act|value)="([^"]*)"', attributes))
                return self.act(given["act"], unescape(given.get("value", "")))
        raise AssertionError(f"No button {label!r} in: {self.text}")
