"""Keeping the attempt in hand, so that it outlasts a reload or a visit to the rulebook."""

import json
from contextlib import suppress
from hashlib import blake2b

from searoom.core.refusal import Refusal
from searoom.files.codec import codec_for
from searoom.files.steps import read_step
from searoom.files.writing import dumps
from searoom.lessons.progress import Bookmark, bookmark_form, bookmark_key, read_bookmark
from searoom.lessons.script import play_through
from searoom.widgets.learn.attempt import MARKS, Attempt
from searoom.widgets.toolkit.browser_link import Browser


def keep(attempt: Attempt, browser: Browser) -> None:
    codec, state = codec_for(attempt.game.key), attempt.scenario.state
    written = (codec.write_order(order, state) for order in attempt.script.given)
    steps = [{key: value for key, value in step.items() if value is not None} for step in written]
    marks = frozenset(mark for mark in MARKS if getattr(attempt, mark))
    key, text = _key(attempt), bookmark_form(Bookmark(steps, _staging(attempt), marks))
    if (text if steps or marks else None) != browser.held(key):
        browser.store(key, text if steps or marks else None)


def resumed(fresh: Attempt, browser: Browser) -> Attempt:
    """As it was left. Orders that were given under other rules are dropped, and count as a miss."""
    kept = read_bookmark(browser.held(_key(fresh)))
    attempt = fresh.but(**{mark: True for mark in MARKS if mark in kept.marks})
    if kept.steps and kept.rules == _staging(fresh):
        with suppress(Refusal):
            codec, state = codec_for(fresh.game.key), fresh.scenario.state
            match, script = play_through(
                fresh.scenario, [read_step(s, codec, state).order for s in kept.steps]
            )
            return (
                attempt.at(0, "running")
                .but(match=match, script=script, told_from=max(0, match.at - 3))
                .settled()
            )
    return attempt.but(missed=attempt.missed or bool(kept.steps)).settled()


def _key(attempt: Attempt) -> str:
    return bookmark_key(attempt.name or f"own/{_digest(dumps(attempt.source))}")


def _staging(attempt: Attempt) -> str:
    state = attempt.scenario.state
    rules = [
        (s.key, value) for s in attempt.game.settings if (value := getattr(state.rules, s.key)) != s.default
    ]
    return _digest(
        json.dumps([sorted(rules), [ship.pose and [*map(float, ship.pose)] for ship in state.ships]])
    )


def _digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=5).hexdigest()
