"""The play page: any scenario of either game, by people and computer captains."""

import secrets
from dataclasses import replace

from markupsafe import Markup

from searoom.core.refusal import Refusal
from searoom.files.links import pack
from searoom.files.reading import Source, loads, scenario_from
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.play.captains import advice
from searoom.play.match import Match
from searoom.widgets.actions import Upload
from searoom.widgets.board import Picture
from searoom.widgets.browser_link import Visit, file_name
from searoom.widgets.gallery import GAME_NAMES, linked_scenario
from searoom.widgets.play import saved
from searoom.widgets.play.lobby import Lobby, muster, shelves
from searoom.widgets.play.match_board import MatchBoard
from searoom.widgets.play.session import Session
from searoom.widgets.play.table import table

Page = Session | Lobby


class Play(MatchBoard[Lobby]):
    """Starts at the choice of boards, or with the scenario given: a file, a shipped name or a Scenario."""

    remembers = (saved.GAMES,)
    shortcuts = ("Ctrl+z", "Ctrl+y", "Ctrl+Shift+z")

    def __init__(self, source: Source | None = None) -> None:
        super().__init__(_entered(scenario_from(source)) if source else Lobby())
        self._kept: dict[str, str] = {}

    def html(self, model: Page) -> Markup:
        if isinstance(model, Session):
            return table(model)
        if model.scenario:
            return muster(model, model.scenario)
        return shelves(model, (saved.listing(key, text) for key, text in self._kept.items()))

    def picture(self, model: Page) -> Picture | None:
        picture = super().picture(model)
        if picture and isinstance(model, Session) and model.stage == "paused" and model.match.can_redo:
            coming = model.match.moments[model.match.at + 1].step
            if coming and not model.bridge.is_private(model.match.state):
                return Picture(picture.scene.marked(*model.game.order_marks(model.match.state, coming.order)))
        return picture

    def opened(self, model: Page, visit: Visit) -> Page:
        self._kept = dict(visit.stored)
        return self.linked(model, visit.fragment)

    def linked(self, model: Page, fragment: str) -> Page:
        if fragment.startswith(saved.GAMES):
            return self.do_resume(model, fragment)
        if fragment in GAME_NAMES:
            return Lobby(fragment)
        scenario = linked_scenario(fragment)
        return _entered(scenario) if scenario else model

    def stored(self, model: Page, key: str, text: str | None) -> Page:
        self._kept.pop(key, None)
        if text is not None:
            self._kept[key] = text
        if isinstance(model, Lobby):
            return replace(model)
        # Another tab is playing this game too. Each goes on with its own, and neither overwrites the other.
        return model.but(key="") if key == model.key else model

    def changed(self, old: Page, new: Page) -> None:
        if isinstance(new, Lobby):
            if isinstance(old, Session) or (old.scenario and not new.scenario):
                self.browser.set_fragment("")
        elif new.key and _worth_saving(old, new):
            self._kept[new.key] = saved.stored_form(new, self.browser.now)
            self.browser.store(new.key, self._kept[new.key])
            self.browser.set_fragment(new.key)

    def settled(self, session: Session) -> Session:
        return super().settled(
            session if session.key else session.but(key=saved.GAMES + secrets.token_hex(4))
        )

    def pressed(self, model: Page, key: str, handle: str) -> Page:
        return self._travel(model, -1 if key == "Ctrl+z" else 1)

    def do_game(self, model: Lobby, game: str) -> Page:
        return Lobby(game)

    def do_board(self, model: Page, name: str) -> Page:
        self.browser.focus(".muster")
        return self.linked(model, f"board={name}")

    def do_upload(self, model: Page, file: Upload) -> Page:
        return _entered(loads(file.content, file.name))

    def do_resume(self, model: Page, key: str) -> Page:
        if key not in self._kept:
            raise Refusal(
                "That game is not in this browser. To move a game, save it as a file and open that."
            )
        self.browser.set_fragment(key)
        return saved.restored(key, self._kept[key])

    def do_forget(self, model: Lobby, key: str) -> Page:
        if model.forgetting != key:
            return replace(model, forgetting=key)
        self.browser.store(key, None)
        return self.stored(model, key, None)

    def do_player(self, model: Page, sent: str) -> Page:
        fleet, _, player = sent.partition(":")
        players = tuple(player if str(i) == fleet else was for i, was in enumerate(model.players))
        return self._afresh(replace(model, players=players))

    def do_real_dice(self, model: Page, on: str) -> Page:
        return self._afresh(replace(model, real_dice=bool(on)))

    def do_start(self, model: Lobby, _: str) -> Page:
        assert model.scenario
        self.browser.focus(".play")
        crowded = len(model.scenario.state.ships) > 12
        return self.settled(
            Session(Match(model.scenario), model.players, real_dice=model.real_dice, quick=crowded)
        )

    def do_leave(self, model: Page, _: str) -> Page:
        return Lobby(model.game if isinstance(model, Lobby) else model.game.key)

    def do_build(self, model: Page, _: str) -> Page:
        if scenario := model.scenario if isinstance(model, Lobby) else model.match.position():
            self.browser.go(f"build.ipynb#s={pack(scenario)}")
        return model

    def do_download(self, model: Session, what: str) -> Page:
        scenario = model.match.position() if what == "position" else model.record()
        self.browser.download(file_name(f"{scenario.name} {scenario.kind}", ".yaml"), dumps(scenario))
        return model

    def do_hint(self, model: Session, _: str) -> Page:
        order, why = advice(model.match, "good")
        # The advice may be to play a card, which has then to be face up.
        session = model.but(looking=model.match.to_act, hint=why)
        return session.but(draft=session.bridge.adopt(session.view, order))

    def do_undo(self, model: Page, _: str) -> Page:
        return self._travel(model, -1)

    def do_redo(self, model: Page, _: str) -> Page:
        return self._travel(model, 1)

    def do_pause(self, model: Session, _: str) -> Page:
        return model.at(model.match.at, "paused")

    def do_step(self, model: Session, moment: str) -> Page:
        return model.at(round(float(moment)), "paused")

    def do_resume_play(self, model: Session, _: str) -> Page:
        return self.settled(model)

    def do_quick(self, model: Session, on: str) -> Page:
        return model.but(quick=bool(on))

    def do_whole_log(self, model: Session, on: str) -> Page:
        return model.but(whole_log=bool(on))

    def do_close_up(self, model: Session, _: str) -> Page:
        return model.but(close_up=not model.close_up)

    def _travel(self, model: Page, way: int) -> Page:
        if not isinstance(model, Session):
            return model
        if (moment := model.decision(way)) is None:
            raise Refusal(f"There is no order to {'take back' if way < 0 else 'give again'}.")
        return self.settled(model.at(moment, "running"))

    def _afresh(self, model: Page) -> Page:
        if isinstance(model, Lobby) or model.stage in ("paused", "over"):
            return model
        return self.settled(model.at(model.match.at, "running"))


def _entered(scenario: Scenario) -> Page:
    """A record opens at its start, to be stepped through. Anything else asks who is playing."""
    match, lobby = Match(scenario), Lobby.around(scenario)
    return (
        Session(match, lobby.players).at(0, "paused") if scenario.kind == "game" and scenario.steps else lobby
    )


def _worth_saving(old: Page, new: Session) -> bool:
    """Not for a mere change of draft. The computer's moves, being seeded, are saved a turn at a time."""
    if not isinstance(old, Session) or (old.key, old.players, old.real_dice, old.quick) != (
        new.key,
        new.players,
        new.real_dice,
        new.quick,
    ):
        return isinstance(old, Session) or not new.match.at
    if new.stage in ("running", "gliding") and old.stage in ("running", "gliding"):
        return bool(old.match.state.turn != new.match.state.turn)
    return old.match is not new.match or old.stage != new.stage
