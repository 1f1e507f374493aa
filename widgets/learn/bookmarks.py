"""Keeping the attempt in hand, so that it outlasts a reload or a visit to the rulebook."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from searoom.core.refusal import Refusal
from searoom.files.writing import dumps
from searoom.lessons.script import play_through
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.play.screen import ScreenState
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.storage.kinds import (
    ATTEMPTS,
    StoredAttempt,
)
from searoom.widgets.toolkit.storage.store import digest

A = TypeVar("A", bound=Attempt)


def save_attempt(attempt: Attempt, browser: Browser) -> None:
    steps, marks = attempt.steps(), attempt.marks
    stored = StoredAttempt(steps=steps, rules=_layout_digest(attempt), marks=marks)
    if steps or marks or ATTEMPTS.get(browser, _id(attempt)):
        ATTEMPTS.put(browser, _id(attempt), stored if steps or marks else None)


def resumed(fresh: A, browser: Browser) -> A:
    """As it was left. Orders that no longer fit its rules or its layout are dropped, at no cost."""
    kept = ATTEMPTS.get(browser, _id(fresh)) or StoredAttempt()
    attempt = fresh.with_marks(kept.marks)
    if kept.steps and kept.rules == _layout_digest(fresh):
        with suppress(Refusal):
            match, script = play_through(fresh.scenario, [fresh.match.read(s).order for s in kept.steps])
            ui = ScreenState(told_from=max(0, match.at - 3))
            return replace(attempt, match=match, script=script, ui=ui).settled()
    return attempt.settled()


def _id(attempt: Attempt) -> str:
    return attempt.bookmark or attempt.name or f"own/{digest(dumps(attempt.source))}"


def _layout_digest(attempt: Attempt) -> str:
    state = attempt.scenario.state
    rules = [
        (s.key, value) for s in attempt.game.settings if (value := getattr(state.rules, s.key)) != s.default
    ]
    return digest(
        json.dumps([sorted(rules), [ship.pose and [*map(float, ship.pose)] for ship in state.ships]])
    )
