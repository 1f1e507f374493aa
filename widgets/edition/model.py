"""What the edition page shows, and what a game may add to it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, Literal

from markupsafe import Markup

from searoom.core.game import S, State
from searoom.core.language import tr
from searoom.core.registry import screens_of
from searoom.core.scene import Scene
from searoom.editions.form import EditionForm
from searoom.files.scenario import Scenario
from searoom.widgets.toolkit.stored_editions import OwnEdition

Step = Literal["measure", "rules", "readings", "share"]

BOOK, PUBLISHED = "book", "published"
"""In place of an id, for the two that are not the reader's. A change to either starts an edition."""


@dataclass(frozen=True)
class View:
    selected: OwnEdition
    """The edition in use, which is the one that the form changes."""
    step: Step = "measure"
    chapter: str = ""
    clause: str = ""
    """The one that is open for rewriting."""
    printed_too: bool = False
    paper: str = "a4"
    offered: Scenario | None = None
    """One from a link or a file, which the reader has yet to adopt."""
    bad_link: str = ""

    @property
    def edition(self) -> Scenario:
        return self.selected.edition

    @property
    def game(self) -> str:
        return self.edition.game.key

    @property
    def own(self) -> bool:
        return self.selected.id not in (BOOK, PUBLISHED)

    def drafted(self, draft: EditionForm) -> "View":
        return replace(self, selected=replace(self.selected, draft=draft))

    def edited(self, edition: Scenario) -> "View":
        return self.drafted(replace(self.selected.draft, edition=edition))


@dataclass(frozen=True)
class EditionScreen(Generic[S]):
    models: tuple[str, ...] = ()
    """The settings that are measured from the models."""
    board: str = ""
    """The shipped board that is shown on the edition's table."""
    close_up: Callable[[S], Scene] | None = None
    """Ships under the rules of this empty state, with their sizes and reach marked."""
    lists: Callable[[S], Markup] | None = None
    """A form for the edition's own lists, whose controls act on the state."""


def screen_of(game: str) -> EditionScreen[State]:
    return (screens_of(game).edition or EditionScreen)()


def name_of(edition: Scenario) -> str:
    return edition.name or tr("Our edition")
