"""The play page: any scenario of any game, by people and computer captains."""

from dataclasses import replace

from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.registry import games
from searoom.files import shipped
from searoom.files.reading import Source, scenario_from
from searoom.files.scenario import Scenario
from searoom.widgets.gallery import linked_scenario
from searoom.widgets.play.debrief_page import debrief_changed, debrief_of
from searoom.widgets.play.lobby import Lobby, Page, entered, leave, start_in_crew
from searoom.widgets.play.lobby_page import set_up_form, shelves
from searoom.widgets.play.match_board import MatchBoard
from searoom.widgets.play.report import Report, open_report
from searoom.widgets.play.report_page import report_page
from searoom.widgets.play.saved import open_game, save_game
from searoom.widgets.play.session import Session
from searoom.widgets.play.session_page import open_debrief, redo, session_page, undo
from searoom.widgets.play.sidebar import order_box
from searoom.widgets.toolkit.board import Picture
from searoom.widgets.toolkit.storage.authored import REPORTS
from searoom.widgets.toolkit.storage.collections import COLLECTIONS
from searoom.widgets.toolkit.storage.kinds import SAVED_GAMES, SUGGESTIONS

_DEBRIEF = "/debrief"
"""It follows a saved game's key in the address, so that a reload and Back find the debrief."""


class Play(MatchBoard[Page]):
    """Starts at the choice of boards, or with the scenario given: a file, a shipped name or a Scenario."""

    stores = (REPORTS, COLLECTIONS, SAVED_GAMES, SUGGESTIONS)
    shortcuts = ("Ctrl+z", "Ctrl+y", "Ctrl+Shift+z")

    def __init__(self, source: Source | None = None) -> None:
        super().__init__(_first_page(source))

    @property
    def scenario_now(self) -> Scenario | None:
        """The record so far."""
        if isinstance(self.model, Report):
            return self.model.scenario
        return self.model.match.record() if isinstance(self.model, Session) else None

    def showing(self, source: Source | None) -> Page:
        """The model for a source. A record opens at its end."""
        page = _first_page(source)
        return page.at(len(page.match.moments), "paused") if isinstance(page, Session) else page

    def html(self, model: Page) -> Markup:
        if isinstance(model, Report):
            return report_page(model, self.browser)
        if isinstance(model, Session):
            return session_page(model, self.browser)
        if model.scenario:
            return set_up_form(model, self.browser)
        return shelves(model, self.browser)

    def wait(self, model: Page) -> float | None:
        return 0.0 if isinstance(model, Report) and model.is_reviewing else super().wait(model)

    def previewed_parts(self, model: Page) -> Markup | None:
        if isinstance(model, Lobby) or model.ui.debrief:
            return None
        return order_box(model.screen, Markup(), self.browser)

    def picture(self, model: Page) -> Picture[Page] | None:
        picture = super().picture(model)
        if not (picture and isinstance(model, Session) and model.stage == "paused") or model.ui.debrief:
            return picture
        match = model.match
        coming = match.can_redo and not match.seating.is_private(match.state)
        shown = model.ui.draft or (coming and match.moments[match.at + 1].step)
        return (
            Picture(picture.scene.marked(*model.game.order_marks(match.state, shown.order)))
            if shown
            else picture
        )

    def opened(self, model: Page, fragment: str) -> Page:
        return self.linked(model, fragment) if fragment else model

    def linked(self, model: Page, fragment: str) -> Page:
        if fragment.startswith(SAVED_GAMES.prefix):
            session = open_game(self.browser, fragment.removesuffix(_DEBRIEF))
            wanted = fragment.endswith(_DEBRIEF) and session.match.is_finished
            return open_debrief(session.at(session.match.at, "paused")) if wanted else session
        if fragment.startswith(REPORTS.prefix):
            return open_report(self.browser, REPORTS.id(fragment))
        if fragment.startswith("crew=") and (board := linked_scenario(fragment.replace("crew", "board", 1))):
            page = entered(board, shipped=True)
            return start_in_crew(page, self.browser) if isinstance(page, Lobby) else page
        if scenario := linked_scenario(fragment):
            return entered(scenario, shipped=fragment.startswith("board="))
        if not fragment:
            return leave(model)
        return Lobby(fragment) if fragment in games() else model

    def stored(self, model: Page, key: str) -> Page:
        # Another tab is playing this game too. Each goes on with its own, and neither overwrites the other.
        return replace(model, key="") if isinstance(model, Session) and key == model.key else model

    def changed(self, old: Page, new: Page) -> None:
        if isinstance(new, Lobby):
            if not new.scenario and (isinstance(old, Session) or old.scenario):
                self.browser.set_fragment("")
            return
        if new.key and _worth_saving(old, new):
            save_game(self.browser, new)
        debrief_changed(old, new, self.browser)
        if new.key and bool(new.ui.debrief) != bool(debrief_of(old)):
            if new.ui.debrief:
                self.browser.push_fragment(new.key + _DEBRIEF)
            else:
                self.browser.set_fragment(new.key)
        if isinstance(old, Session):
            self.keep_in_view(old, new, ".play-call")
            if new.branch and old.key and old.key != new.key:
                self.browser.tell(
                    tr("You are playing a branch. The game as it was is still under Your games.")
                )

    def pressed(self, model: Page, key: str) -> Page:
        if isinstance(model, Lobby | Report) or model.ui.debrief:
            return model
        return undo(model) if key == "Ctrl+z" else redo(model)


def _first_page(source: Source | None) -> Page:
    ours = isinstance(source, str) and shipped.path_of(source) is not None
    return entered(scenario_from(source), shipped=ours) if source else Lobby()


def _worth_saving(old: Page, new: Session) -> bool:
    """Not for a mere change of draft. The computer's moves, being seeded, are saved a turn at a time."""
    if new.ui.debrief:
        return False
    if not isinstance(old, Session):
        return not new.match.at and new.stage != "paused"
    if _settings(old) != _settings(new):
        return True
    if new.stage in ("running", "gliding") and old.stage in ("running", "gliding"):
        return old.match.state.turn != new.match.state.turn
    return old.match is not new.match or old.stage != new.stage


def _settings(session: Session) -> tuple[object, ...]:
    return session.key, session.players, session.real_dice, session.warns, session.quick, session.shared
