"""The HTML round a room's panel, and the page at which a code is typed. Neither links to the app."""

import json

from markupsafe import Markup

from searoom.core.language import language, languages, speaking, tr, trc
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.widgets.toolkit.controls import row


def room_page(base: str, code: str, *, big: bool) -> str:
    words = {"connecting": tr("Connecting to the room…"), "cut": tr("The connection is lost. Trying again…")}
    settings = {"socket": f"{base}room/{code}/socket", "language": language(), "big": big, "words": words}
    here = code + ("/screen" if big else "")
    body = join(
        tag("p", words["connecting"], class_="room-line", role="status"),
        tag("main", data_room=json.dumps(settings)),
        tag("nav", *(_language_link(here, other) for other in languages() if other != language())),
        tag("script", type="module", src="searoom.js"),
    )
    return _page(base, tr("Room {code}", code=code), body, "big" if big else "")


def door_page(base: str, trouble: str = "") -> str:
    field = tag(
        "input", type="text", name="code", autocomplete="off", autocapitalize="characters", required=True
    )
    form = tag(
        "form",
        tag("h1", tr("Join a room")),
        trouble and verdict(trouble, "warn"),
        tag("label", tag("span", tr("The room's code")), field, class_="field"),
        row(tag("button", tr("Join"), class_="primary commit")),
        action=f"{base}room/",
        class_="card room-lobby",
    )
    return _page(base, tr("Join a room"), tag("main", form, class_="searoom"))


def _language_link(here: str, code: str) -> Markup:
    with speaking(code):
        return tag("a", trc("this language's own name", "English"), href=f"{here}?language={code}", lang=code)


def _page(base: str, title: str, body: Markup, kind: str = "") -> str:
    head = Markup(
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        '<base href="{}room/"><link rel="icon" href="data:,"><link rel="stylesheet" href="searoom.css">'
    ).format(base)
    page = join(
        tag("head", head, tag("title", title, " · Searoom")),
        tag("body", body, class_=["sr-page sr-room", kind]),
    )
    return f"<!doctype html>{tag('html', page, lang=trc('language tag', 'en-GB'))}"
