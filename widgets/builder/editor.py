"""What every part of the builder stands on: opening a board, changing it, and keeping it in the browser."""

from dataclasses import replace
from random import Random
from time import time

from searoom.core.language import tr
from searoom.editing import shelf
from searoom.editing.history import History
from searoom.editing.overall import keeping_steps, written
from searoom.editing.review import review
from searoom.editing.selection import outlines
from searoom.files.reading import Unreadable
from searoom.files.scenario import Scenario
from searoom.widgets.board import Board
from searoom.widgets.browser_link import Visit
from searoom.widgets.builder.model import Design
from searoom.widgets.gallery import linked_scenario

MOST_NAME = 80


class Editor:
    def __init__(self, board: Board[Design], seed: int | None) -> None:
        self.browser, self.fit, self.step = board.browser, board.fit, board.step
        self.random = Random(seed)

    def edit(self, model: Design, scenario: Scenario, run: str = "") -> Design:
        """Make a change that can be undone, and save it."""
        if scenario == model.scenario:
            return model
        kept = keeping_steps(model.scenario, scenario)
        if model.scenario.steps and not kept.steps:
            self.browser.tell(
                tr("The moves listed in this file no longer fit, so they have gone. Undo restores them.")
            )
        return self.showing(model, model.edits.then(kept, run))

    def showing(self, model: Design, history: History) -> Design:
        scenario, before = history.present, model.scenario
        file = written(scenario)
        if (scenario.state, scenario.kind) != (before.state, before.kind):
            model = _redrawn(model, scenario)
        return self._saved(model.but(history=history, touched=True), file)

    def begin(self, model: Design, scenario: Scenario, *, key: str = "") -> Design:
        """Open a board. The one that was there is safe in the browser, or was never changed."""
        self.fit()
        return Design(
            History(scenario),
            review(scenario),
            key,
            stored=model.stored,
            browsing=False,
            game=scenario.game.key,
            overlays=frozenset({"zones"} if scenario.kind == "scenario" else ()),
            snap=model.snap,
            paper=model.paper,
        )

    def begin_own(self, model: Design, scenario: Scenario) -> Design:
        """For a board that no address would bring back."""
        key = shelf.new_key()
        self.browser.push_fragment(shelf.fragment_of(key))
        return self._saved(self.begin(model, scenario, key=key).but(touched=True), written(scenario))

    def opened(self, model: Design, visit: Visit) -> Design:
        stored = {key: text for key, text in visit.stored.items() if isinstance(text, str)}
        # In a notebook, the board may be open already.
        return (
            model.but(stored=stored)
            if model.history
            else self.linked(model.but(stored=stored), visit.fragment)
        )

    def linked(self, model: Design, fragment: str) -> Design:
        if not fragment:
            return model.but(browsing=True, problems=())
        if fragment == model.fragment:
            return model.but(browsing=False, problems=())
        kind, _, name = fragment.partition("=")
        try:
            if scenario := linked_scenario(fragment):
                return self.begin(model, scenario).but(fragment=fragment)
        except Unreadable as error:
            return model.but(browsing=True, problems=tuple(map(str, error.problems)))
        if kind != "mine":
            return model
        key = shelf.PREFIX + name
        if key not in model.stored:
            lost = tr("This browser does not hold that board. To pass a board on, send the link under Share.")
            return model.but(browsing=True, problems=(lost,))
        kept = shelf.read_kept(model.stored[key])
        if kept.scenario is None:
            return model.but(
                browsing=True, problems=(tr("That board cannot be read. {cause}", cause=kept.problem),)
            )
        return self.begin(model, kept.scenario, key=key).but(fragment=fragment)

    def stored(self, model: Design, key: str, text: str | None) -> Design:
        if model.stored.get(key) == text:
            return model
        model = self.knowing(model, key, text)
        if key != model.key or text is None:
            return model
        theirs = shelf.read_kept(text).scenario
        if theirs == model.scenario:
            return model
        if theirs and not model.touched:
            return _redrawn(model, theirs).but(history=History(theirs))
        name = copy_name(model.scenario)
        self.browser.tell(
            tr("Another tab has changed this board. Both are kept: this one is now “{name}”.", name=name)
        )
        return self.edit(model.but(key=""), replace(model.scenario, name=name))

    def knowing(self, model: Design, key: str, text: str | None) -> Design:
        others = {k: held for k, held in model.stored.items() if k != key}
        return model.but(stored=others if text is None else {**others, key: text})

    def undo(self, model: Design) -> Design:
        return self.showing(model, model.edits.undone()) if model.edits.past else model

    def redo(self, model: Design) -> Design:
        return self.showing(model, model.edits.redone()) if model.edits.future else model

    def _saved(self, model: Design, file: str) -> Design:
        key, text = model.key or shelf.new_key(), shelf.stored_text(file, time())
        self.browser.store_over(key, model.stored.get(key), text)
        if not model.key:
            self.browser.set_fragment(shelf.fragment_of(key))
        return self.knowing(model, key, text).but(key=key, fragment=shelf.fragment_of(key))


class Pane:
    """One part of the builder's page, with the actions of its controls."""

    def __init__(self, editor: Editor) -> None:
        self.editor, self.browser, self.edit = editor, editor.browser, editor.edit


def copy_name(scenario: Scenario) -> str:
    return tr("{name} (copy)", name=board_name(scenario))


def board_name(scenario: Scenario) -> str:
    return scenario.name or tr("Unnamed board")


def _redrawn(model: Design, scenario: Scenario) -> Design:
    """With a fresh review, and without whatever was selected and has gone."""
    pieces = outlines(scenario)
    model = model.picking(*(piece for piece in model.picked if piece in pieces))
    if model.land is not None and (model.point or 0) >= len(scenario.state.terrain[model.land].outline):
        model = model.but(point=None)
    fleet = model.fleet if (model.fleet or 0) < len(scenario.state.fleets) else None
    return model.but(review=review(scenario), rolled=(), unrolled=None, fleet=fleet)
