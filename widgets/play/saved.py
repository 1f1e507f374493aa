"""Games kept in the browser: a format 1 record, with who plays each fleet and the moment reached."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from searoom.core.language import template, tr
from searoom.core.refusal import Refusal
from searoom.files.reading import Unreadable, loads
from searoom.files.writing import dumps
from searoom.play.match import Match
from searoom.play.resolve import RuleBroken
from searoom.widgets.keeping import discard
from searoom.widgets.play.session import GAMES, PERSON, PLAYERS, Session
from searoom.widgets.toolkit.browser_link import Browser

_FORMAT = 1
_FLAGS = ("real_dice", "quick", "shared", "branch")
_SEATS = {
    PERSON: template("{fleet}: a person"),
    "easy": template("{fleet}: the computer, easy"),
    "good": template("{fleet}: the computer, good"),
}


class Listing(NamedTuple):
    key: str
    title: str
    saved: float = 0
    players: str = ""


class SavedGames:
    """The games in this browser."""

    def __init__(self, browser: Browser) -> None:
        self.browser = browser

    def listings(self) -> list[Listing]:
        """The newest first."""
        found = (listing(*kept) for kept in self.browser.holding(GAMES).items())
        return sorted(found, key=lambda game: -game.saved)

    def save(self, session: Session) -> None:
        self.browser.store(session.key, stored_form(session, self.browser.now))
        self.browser.set_fragment(session.key)

    def open(self, key: str) -> Session:
        if (text := self.browser.held(key)) is None:
            raise Refusal(
                tr("That game is not in this browser. To move a game, save it as a file and open that.")
            )
        return restored(key, text)

    def delete(self, key: str) -> None:
        discard(self.browser, key, listing(key, self.browser.held(key) or "").title)


def stored_form(session: Session, now: float) -> str:
    record, match = session.record(), session.match
    # Stepping through a game changes the moment reached, and not how far the game has gone.
    furthest = match.moments[-1].state if session.stage == "paused" else match.state
    about = {
        "title": record.name or tr(record.game.title),
        "turn": furthest.turn,
        "over": session.game.to_act(furthest) is None,
        "fleets": [fleet.name for fleet in furthest.fleets],
    }
    settings = {"players": session.players} | {name: getattr(session, name) for name in _FLAGS}
    place = {"seed": str(match.seed), "at": match.at, "paused": session.stage == "paused"}
    return json.dumps(
        {"format": _FORMAT, "saved": now, **about, **settings, **place, "record": dumps(record)}
    )


def listing(key: str, text: str) -> Listing:
    """One that cannot be read is still listed: it is not ours to lose."""
    match kept := _parsed(text):
        case {"title": str(title), "saved": int() | float() as saved} if 0 <= saved < 1e11:
            return Listing(key, _title(title, kept), saved, _players(kept))
    return Listing(key, tr("A game that cannot be read"))


def _title(name: str, kept: Mapping[str, object]) -> str:
    if kept.get("branch") is True:
        name = tr("{name} (a branch)", name=name)
    match kept:
        case {"over": True}:
            return tr("{name}: finished", name=name)
        case {"turn": int(turn)} if turn:
            return tr("{name}: turn {turn}", name=name, turn=turn)
    return name


def _players(kept: Mapping[str, object]) -> str:
    match kept:
        case {"players": list(players), "fleets": list(fleets)}:
            seats = (
                tr(_SEATS[str(player)], fleet=str(fleet))
                for fleet, player in zip(fleets, players, strict=False)
                if str(player) in _SEATS
            )
            return " · ".join(seats)
        case {"players": list(players)}:
            return " · ".join(tr(PLAYERS[str(player)]) for player in players if str(player) in PLAYERS)
    return ""


def restored(key: str, text: str) -> Session:
    match kept := _parsed(text):
        case {"format": 1, "record": str(record), "players": list(players), "seed": str(seed), "at": int(at)}:
            try:
                match = Match(loads(record, tr("The saved game")), seed)
            except (Unreadable, RuleBroken) as trouble:
                raise Refusal(str(trouble)) from None
            if len(players) == len(match.state.fleets) and all(str(player) in PLAYERS for player in players):
                flags = {name: kept.get(name) is True for name in _FLAGS}
                session = Session(match, tuple(players), key=key).but(**flags)
                return session.at(at, "paused" if kept.get("paused") else "running")
        case {"format": int(newer)} if newer > _FORMAT:
            raise Refusal(tr("That game was saved by a newer Searoom. It has been left as it is."))
    raise Refusal(tr("That saved game is damaged, and cannot be opened. It has been left as it is."))


def _parsed(text: str) -> dict[str, object]:
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}
