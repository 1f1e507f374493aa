"""What every part of the builder stands on: opening a board, changing it, and keeping it in the browser."""

from dataclasses import replace
from random import Random
from time import time

from searoom.core.geometry import Box
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.scenario.parts import scenario_parts
from searoom.editing.board import keeping_steps, written
from searoom.editing.consequences import consequences
from searoom.editing.history import History
from searoom.editing.review import review
from searoom.editing.scenario_rules import consistent
from searoom.editing.selection import outlines, shape
from searoom.files.reading import Source, Unreadable, scenario_from
from searoom.files.scenario import Scenario
from searoom.widgets.builder.editions import as_played, as_shipped, with_table_stated
from searoom.widgets.builder.model import Design, Underlay
from searoom.widgets.gallery import linked_scenario
from searoom.widgets.toolkit.board import Board
from searoom.widgets.toolkit.storage.collections import COLLECTIONS
from searoom.widgets.toolkit.storage.kinds import BOARDS, FLEETS, UNDERLAYS, StoredBoard
from searoom.widgets.toolkit.storage.store import BIN

MOST_NAME = 80


class Editor(Board[Design]):
    stores = (BOARDS, COLLECTIONS, FLEETS, UNDERLAYS)

    def __init__(self, seed: int | None) -> None:
        super().__init__(Design())
        self.random = Random(seed)

    def edit(self, model: Design, scenario: Scenario, run: str = "") -> Design:
        """Make a change that can be undone, save it, and say what else had to change."""
        if scenario == model.scenario:
            return model
        kept = keeping_steps(model.scenario, consistent(scenario))
        after = self.with_history(model, model.edits.then(kept, run))
        if said := consequences(model.scenario, scenario, kept):
            self.browser.tell(" ".join((*said, tr("Undo takes it all back."))))
        return after

    def with_history(self, model: Design, history: History) -> Design:
        scenario, before = history.present, model.scenario
        file = written(scenario)
        if (scenario.state, scenario.kind) != (before.state, before.kind):
            model = _reviewed(model, scenario)
        return self._saved(replace(model, history=history, touched=True, news=()), file)

    def begin(self, model: Design, scenario: Scenario, *, key: str = "") -> Design:
        """Open a board. The one that was there is safe in the browser, or was never changed."""
        if scenario.kind == "edition":
            raise Refusal(tr("That is an edition, and not a board. Open it in the rulebook."))
        self.fit()
        scenario = as_played(scenario)
        return Design(
            History(scenario),
            review(scenario),
            key,
            underlay=self._underlay(key),
            browsing=False,
            game=scenario.game.key,
            overlays=frozenset({"zones"} if scenario.kind == "scenario" else ()),
            snap=model.snap,
            paper=model.paper,
        )

    def begin_own(self, model: Design, scenario: Scenario) -> Design:
        """For a board that no address would bring back."""
        key = BOARDS.new_id()
        self.browser.push_fragment(f"mine={key}")
        model = replace(self.begin(model, scenario, key=key), touched=True)
        return self._saved(model, written(model.scenario))

    def showing(self, source: Source) -> Design:
        """A program's board. Undo goes back to the open one, and nothing is saved until it is changed."""
        model, new = self.model, self.begin(self.model, scenario_from(source))
        if model.history is None:
            return new
        return replace(
            new,
            history=model.edits.then(new.scenario, "given"),
            tab=model.tab if scenario_parts(new.state) else "edit",
        )

    def edition_changed(self, model: Design) -> Design:
        """An unchanged board is opened afresh. Any other takes the rules that it does not set."""
        if model.history is None:
            return model
        if model.fragment and not model.touched:
            again = self.linked(replace(model, fragment=""), model.fragment)
            return replace(again, browsing=model.browsing or again.browsing, tab=model.tab)
        scenario = as_played(model.scenario)
        if model.touched:
            return _reviewed(self.edit(model, scenario), scenario)
        return replace(_reviewed(model, scenario), history=History(scenario))

    def opened(self, model: Design, fragment: str) -> Design:
        for id in UNDERLAYS.all(self.browser):
            key = BOARDS.key(id)
            if not self.browser.held(key) and not self.browser.holding(BIN.key(key)):
                UNDERLAYS.put(self.browser, id, None)
        # In a notebook, the board may be open already.
        return model if model.history else self.linked(model, fragment)

    def linked(self, model: Design, fragment: str) -> Design:
        if not fragment:
            return replace(model, browsing=True, problems=())
        if fragment == model.fragment:
            return replace(model, browsing=False, problems=())
        kind, _, name = fragment.partition("=")
        try:
            if scenario := linked_scenario(fragment):
                scenario, news = as_shipped(scenario) if kind == "board" else (scenario, ())
                return replace(self.begin(model, scenario), fragment=fragment, news=news)
        except Unreadable as error:
            return replace(model, browsing=True, problems=tuple(map(str, error.problems)))
        except Refusal as refusal:
            return replace(model, browsing=True, problems=(str(refusal),))
        if kind != "mine":
            return model
        stored = BOARDS.read(self.browser, name)
        if isinstance(stored, StoredBoard):
            return replace(self.begin(model, with_table_stated(stored.scenario), key=name), fragment=fragment)
        lost = tr("This browser does not hold that board. To pass a board on, send the link under Share.")
        problem = tr("That board cannot be read. {cause}", cause=str(stored)) if stored else lost
        return replace(model, browsing=True, problems=(problem,))

    def stored(self, model: Design, key: str) -> Design:
        """The open board follows another tab, and Undo goes back to what this one showed."""
        if key == UNDERLAYS.key(model.key):
            model = replace(model, underlay=self._underlay(model.key))
            return replace(model, tool="select") if model.tool == "picture" and not model.underlay else model
        stored = BOARDS.get(self.browser, model.key) if key == BOARDS.key(model.key) else None
        theirs = stored and as_played(with_table_stated(stored.scenario))
        if not theirs or theirs == model.scenario:
            return model
        return replace(_reviewed(model, theirs), history=model.edits.then(theirs, "another tab"))

    def undo(self, model: Design) -> Design:
        return self.with_history(model, model.edits.undone()) if model.edits.past else model

    def redo(self, model: Design) -> Design:
        return self.with_history(model, model.edits.redone()) if model.edits.future else model

    def _saved(self, model: Design, file: str) -> Design:
        key = model.key or BOARDS.new_id()
        BOARDS.put(self.browser, key, StoredBoard(saved=round(time(), 3), file=file))
        if not model.key:
            self.browser.set_fragment(f"mine={key}")
        return replace(model, key=key, fragment=f"mine={key}")

    def _underlay(self, id: str) -> Underlay | None:
        stored = UNDERLAYS.get(self.browser, id)
        return Underlay(stored.id, Box(*stored.box), stored.strength) if stored else None


class Pane:
    """One part of the builder's page, with the actions of its controls."""

    def __init__(self, editor: Editor) -> None:
        self.editor, self.browser, self.edit = editor, editor.browser, editor.edit


def copy_name(scenario: Scenario) -> str:
    return tr("{name} (copy)", name=board_name(scenario))


def board_name(scenario: Scenario) -> str:
    return scenario.name or tr("Unnamed board")


def _reviewed(model: Design, scenario: Scenario) -> Design:
    """With a fresh review, and without whatever was selected and has gone."""
    pieces = outlines(scenario)
    model = model.with_selection(*(piece for piece in model.selection if piece in pieces))
    if model.shape and (model.point or 0) >= len(shape(scenario, model.shape).outline):
        model = replace(model, point=None)
    fleet = model.fleet if (model.fleet or 0) < len(scenario.state.fleets) else None
    return replace(model, review=review(scenario), rolled=(), land_before_roll=None, fleet=fleet)
