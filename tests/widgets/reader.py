"""Stands in for the browser and the host, so that a panel can be used without either."""

import re
from html import unescape


class KeepingPainter:
    scene = None

    def prepare(self):
        return {}

    def forget(self):
        self.scene = None

    def paint(self, scene, view, ratio):
        self.scene = scene
        return {}


class Reader:
    def __init__(self, panel, fragment="", stored=None, width=600):
        self.panel, self.stored, self.html = panel, dict(stored or {}), ""
        self.fragment, self.downloads, self.refusal = fragment, {}, None
        self.told, self.went, self.render, self.history = [], "", 0, []
        self.send(kind="opened", address="http://localhost/page.ipynb", fragment=fragment, stored=self.stored)
        if hasattr(panel, "picture"):
            panel.painter = panel.painter or KeepingPainter()
            self.send(kind="look", approach=True)
            self.send(kind="look", size=[width, width, 1], zoom=None)

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    def send(self, buffers=(), **message):
        """One message, and every tick that follows from it."""
        answer, attached = self.panel.reply({"render": self.render, **message}, buffers)
        assert "fault" not in answer, answer["fault"]
        self.html, self.render = answer.get("html", self.html), answer.get("render", self.render)
        if message["kind"] not in ("look", "tick") or "refusal" in answer:
            self.refusal = answer.get("refusal")
        for effect in answer["effects"]:
            held = self.stored.get(effect.get("key"))
            if "over" in effect and held not in (None, effect["over"], effect["text"]):
                self.send(kind="stored", key=effect["key"], text=held, refused=effect["text"])
            elif effect["kind"] == "store":
                self.stored[effect["key"]] = effect["text"]
            elif effect["kind"] == "download":
                self.downloads[effect["name"]] = attached.pop(0)
            elif effect["kind"] == "everything":
                self.send(kind="everything", stored={k: v for k, v in self.stored.items() if v is not None})
            elif effect["kind"] == "fragment":
                if effect.get("push") and effect["text"] != self.fragment:
                    self.history.append(self.fragment)
                self.fragment = effect["text"]
            elif effect["kind"] == "tell":
                self.told.append(effect["text"])
            elif effect["kind"] == "go":
                self.went = effect["address"]
        while answer.get("wait") is not None and message["kind"] != "tick":
            answer = self.send(kind="tick")
        return answer

    def back(self):
        """The browser's Back button, within the page."""
        self.fragment = self.history.pop()
        return self.send(kind="linked", fragment=self.fragment)

    def controls(self, action, /, **arguments):
        """The keys of the offered controls with an action of that name and at least these arguments."""
        return [
            key
            for key, control in self.panel.offered.items()
            if control.name == action and all(control.arguments.get(k) == v for k, v in arguments.items())
        ]

    def act(self, action, value=None, /, upload=None, **arguments):
        """Work the first such control. `value` is what is typed, a choice's value or a stepper's sign."""
        for key in self.controls(action, **arguments):
            if self.panel.offered[key].arguments.get("", value) == value:
                return self.send([upload] if upload is not None else (), kind="act", control=key, value=value)
        offered = [(control.name, control.arguments) for control in self.panel.offered.values()]
        raise AssertionError(f"No control {action} {value!r} {arguments} among {offered}")

    def fill(self, label, value):
        """Type in the first field, or choose from the first menu, whose label begins so."""
        for words, key in re.findall(
            r'<label[^>]*><span>(.*?)</span><\w+[^>]*data-control="(\w+)"', self.html
        ):
            if unescape(words).startswith(label):
                return self.send(kind="act", control=key, value=value)
        raise AssertionError(f"No field {label!r} in: {self.text}")

    def press(self, label):
        """The first button whose words, or whose name for a screen reader, begin so."""
        for attributes, inside in re.findall(r"<button([^>]*)>(.*?)</button>", self.html, flags=re.DOTALL):
            given = dict(re.findall(r'([\w-]+)="([^"]*)"', attributes))
            names = (re.sub(r"<[^>]*>", "", inside), given.get("aria-label", ""))
            if any(unescape(name).startswith(label) for name in names) and "data-control" in given:
                return self.send(kind="act", control=given["data-control"], value=None)
        raise AssertionError(f"No button {label!r} in: {self.text}")
