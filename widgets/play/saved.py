"""Games kept in the browser: a format 1 record, with who plays each fleet and the moment reached."""

from dataclasses import replace

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.files.reading import loads
from searoom.files.writing import dumps
from searoom.play.match import Match
from searoom.widgets.play.players import CREW, PLAYERS, Players
from searoom.widgets.play.session import Session
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.storage.kinds import SAVED_GAMES, StoredGame


def save_game(browser: Browser, session: Session) -> None:
    record, match = session.record(), session.match
    # Stepping through a game changes the moment reached, and not how far the game has gone.
    furthest = match.moments[-1].state if session.stage == "paused" else match.state
    stored = StoredGame(
        saved=browser.now,
        title=record.name or tr(record.game.title),
        turn=furthest.turn,
        over=session.game.to_act(furthest) is None,
        fleets=tuple(fleet.name for fleet in furthest.fleets),
        players=session.players.by_fleet,
        crews=session.players.crews,
        real_dice=session.real_dice,
        warns=session.warns,
        quick=session.quick,
        shared=session.shared,
        branch=session.branch,
        seed=str(match.seed),
        at=match.at,
        paused=session.stage == "paused",
        record=dumps(record),
    )
    SAVED_GAMES.put(browser, SAVED_GAMES.id(session.key), stored)
    browser.set_fragment(session.key)


def keep_opened(browser: Browser, session: Session) -> Session:
    """A record from a file joins the saved games, once, so that a reload finds it at the same move."""
    record = dumps(session.record())
    same = (id for id, game in SAVED_GAMES.all(browser).items() if game.paused and game.record == record)
    key = SAVED_GAMES.key(next(same, SAVED_GAMES.new_id()))
    browser.push_fragment(key)
    save_game(browser, kept := replace(session, key=key))
    return kept


def open_game(browser: Browser, key: str) -> Session:
    stored = SAVED_GAMES.read(browser, SAVED_GAMES.id(key))
    if stored is None:
        raise Refusal(
            tr("That game is not in this browser. To move a game, save it as a file and open that.")
        )
    if isinstance(stored, Refusal):
        raise Refusal(tr("That game cannot be opened. {cause}", cause=str(stored)))
    match = Match(loads(stored.record, tr("The saved game")), stored.seed)
    whole = len(stored.players) == len(match.state.fleets) and {*stored.players} <= {*PLAYERS, CREW}
    players = whole and Players.of(match, stored.players, stored.crews)
    if not players or not {*players.by_seat.values()} <= {*PLAYERS}:
        raise Refusal(tr("That game cannot be opened. {cause}", cause=tr("It is damaged.")))
    flags = stored.model_dump(include={"real_dice", "warns", "quick", "shared", "branch"})
    session = Session(match, players, key=key, **flags)
    return session.at(stored.at, "paused" if stored.paused else "running")
