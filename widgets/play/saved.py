"""Games kept in the browser: a format 1 record, with who plays each fleet and the moment reached."""

import json
from typing import NamedTuple

from searoom.core.refusal import Refusal
from searoom.files.reading import Unreadable, loads
from searoom.files.writing import dumps
from searoom.play.match import Match
from searoom.play.resolve import RuleBroken
from searoom.widgets.browser_link import Browser
from searoom.widgets.play.session import PLAYERS, Session

_FORMAT = 1


class Listing(NamedTuple):
    key: str
    title: str
    saved: float


class SavedGames:
    """The games in this browser, as their text by key."""

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.texts: dict[str, str] = {}

    def save(self, session: Session) -> None:
        self.texts[session.key] = stored_form(session, self.browser.now)
        self.browser.store(session.key, self.texts[session.key])
        self.browser.set_fragment(session.key)

    def open(self, key: str) -> Session:
        if key not in self.texts:
            raise Refusal(
                "That game is not in this browser. To move a game, save it as a file and open that."
            )
        self.browser.set_fragment(key)
        return restored(key, self.texts[key])

    def delete(self, key: str) -> None:
        self.browser.store(key, None)
        self.texts.pop(key, None)


def stored_form(session: Session, now: float) -> str:
    record = session.record()
    title = f"{record.name or record.game.title} · {session.controls.heading(session.view)}"
    settings = {"players": session.players, "real_dice": session.real_dice, "quick": session.quick}
    place = {"seed": str(session.match.seed), "at": session.match.at, "paused": session.stage == "paused"}
    return json.dumps(
        {"format": _FORMAT, "title": title, "saved": now, **settings, **place, "record": dumps(record)}
    )


def listing(key: str, text: str) -> Listing:
    """One that cannot be read is still listed: it is not ours to lose."""
    match _parsed(text):
        case {"title": str(title), "saved": int() | float() as saved}:
            return Listing(key, title, saved)
    return Listing(key, "A game that cannot be read", 0)


def restored(key: str, text: str) -> Session:
    match kept := _parsed(text):
        case {"format": 1, "record": str(record), "players": list(players), "seed": str(seed), "at": int(at)}:
            try:
                match = Match(loads(record, "The saved game"), seed)
            except (Unreadable, RuleBroken) as trouble:
                raise Refusal(str(trouble)) from None
            if len(players) == len(match.state.fleets) and all(str(player) in PLAYERS for player in players):
                flags = {name: kept.get(name) is True for name in ("real_dice", "quick")}
                session = Session(match, tuple(players), key=key).but(**flags)
                return session.at(at, "paused" if kept.get("paused") else "running")
        case {"format": int(newer)} if newer > _FORMAT:
            raise Refusal("That game was saved by a newer Searoom. It has been left as it is.")
    raise Refusal("That saved game is damaged, and cannot be opened. It has been left as it is.")


def _parsed(text: str) -> dict[str, object]:
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}
