"""What every part of the builder stands on: opening a board, changing it, and keeping it in the browser."""

from dataclasses import replace
from random import Random
from time import time

from searoom.editing import shelf
from searoom.editing.history import History
from searoom.editing.overall import keeping_steps, written
from searoom.editing.review import review
from searoom.editing.selection import outlines
from searoom.files.reading import Unreadable
from searoom.files.scenario import Scenario
from searoom.widgets.board import Board
from searoom.widgets.browser_link import Visit
from searoom.widgets.builder.model import Desk
from searoom.widgets.gallery import linked_scenario
from searoom.widgets.galleys.fleet_builder import FLEET_KEY

MOST_NAME = 80


class Workbench(Board[Desk]):
    remembers = (shelf.SHELF, FLEET_KEY, "house/")

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(Desk())
        self.random = Random(seed)

    def edit(self, desk: Desk, scenario: Scenario, run: str = "") -> Desk:
        """Make a change that can be undone, and save it."""
        if scenario == desk.scenario:
            return desk
        kept = keeping_steps(desk.scenario, scenario)
        if desk.scenario.steps and not kept.steps:
            self.browser.tell(
                "The moves listed in this file no longer fit, so they have gone. Undo restores them."
            )
        return self.showing(desk, desk.edits.then(kept, run))

    def showing(self, desk: Desk, history: History) -> Desk:
        scenario, before = history.present, desk.scenario
        file = written(scenario)
        if (scenario.state, scenario.kind) != (before.state, before.kind):
            desk = _redrawn(desk, scenario)
        return self._saved(desk.but(history=history, touched=True), file)

    def begin(self, desk: Desk, scenario: Scenario, *, key: str = "") -> Desk:
        """Put a board on the desk. The one that was there is safe in the browser, or was never changed."""
        self.fit()
        return Desk(
            History(scenario),
            review(scenario),
            key,
            stored=desk.stored,
            browsing=False,
            game=scenario.game.key,
            overlays=frozenset({"zones"} if scenario.kind == "scenario" else ()),
            snap=desk.snap,
            paper=desk.paper,
        )

    def begin_own(self, desk: Desk, scenario: Scenario) -> Desk:
        """For a board that no address would bring back."""
        return self._saved(self.begin(desk, scenario).but(touched=True), written(scenario))

    def opened(self, model: Desk, visit: Visit) -> Desk:
        stored = {key: text for key, text in visit.stored.items() if isinstance(text, str)}
        # In a notebook, the board may be on the desk already.
        return (
            model.but(stored=stored)
            if model.history
            else self.linked(model.but(stored=stored), visit.fragment)
        )

    def linked(self, model: Desk, fragment: str) -> Desk:
        kind, _, name = fragment.partition("=")
        try:
            if scenario := linked_scenario(fragment):
                return self.begin(model, scenario)
        except Unreadable as error:
            return model.but(browsing=True, trouble=tuple(map(str, error.problems)))
        if kind != "mine":
            return model
        key = shelf.PREFIX + name
        if key not in model.stored:
            lost = "This browser does not hold that board. To pass a board on, send the link under Share."
            return model.but(browsing=True, trouble=(lost,))
        kept = shelf.read_kept(model.stored[key])
        if kept.scenario is None:
            return model.but(browsing=True, trouble=(f"That board cannot be read. {kept.trouble}",))
        return self.begin(model, kept.scenario, key=key)

    def stored(self, model: Desk, key: str, text: str | None) -> Desk:
        if model.stored.get(key) == text:
            return model
        desk = self.knowing(model, key, text)
        if key != desk.key or text is None:
            return desk
        theirs = shelf.read_kept(text).scenario
        if theirs == desk.scenario:
            return desk
        if theirs and not desk.touched:
            return _redrawn(desk, theirs).but(history=History(theirs))
        name = copy_name(desk.scenario)
        self.browser.tell(f"Another tab has changed this board. Both are kept: this one is now “{name}”.")
        return self.edit(desk.but(key=""), replace(desk.scenario, name=name))

    def knowing(self, desk: Desk, key: str, text: str | None) -> Desk:
        others = {k: held for k, held in desk.stored.items() if k != key}
        return desk.but(stored=others if text is None else {**others, key: text})

    def do_undo(self, model: Desk, _: str) -> Desk:
        return self.showing(model, model.edits.undone()) if model.edits.past else model

    def do_redo(self, model: Desk, _: str) -> Desk:
        return self.showing(model, model.edits.redone()) if model.edits.future else model

    def _saved(self, desk: Desk, file: str) -> Desk:
        key, text = desk.key or shelf.new_key(), shelf.stored_text(file, time())
        self.browser.store_over(key, desk.stored.get(key), text)
        if not desk.key:
            self.browser.set_fragment(shelf.fragment_of(key))
        return self.knowing(desk, key, text).but(key=key)


def copy_name(scenario: Scenario) -> str:
    return f"{scenario.name or 'Board'} (copy)"


def _redrawn(desk: Desk, scenario: Scenario) -> Desk:
    """With a fresh review, and without whatever was selected and has gone."""
    pieces = outlines(scenario)
    desk = desk.picking(*(piece for piece in desk.picked if piece in pieces))
    if desk.land is not None and (desk.point or 0) >= len(scenario.state.terrain[desk.land].outline):
        desk = desk.but(point=None)
    fleet = desk.fleet if (desk.fleet or 0) < len(scenario.state.fleets) else None
    return desk.but(review=review(scenario), rolled=(), fleet=fleet)
