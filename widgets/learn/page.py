"""The lessons page: a course and puzzles for each game, or a lesson file of the reader's own."""

from dataclasses import dataclass, replace
from typing import Any, cast
from urllib.parse import unquote

from markupsafe import Markup

from searoom.core.geometry import Box
from searoom.core.refusal import Refusal
from searoom.files.links import pack
from searoom.files.reading import Source, load_shipped, loads, scenario_from
from searoom.files.scenario import Scenario
from searoom.lessons.progress import PROGRESS, read_stars, stored_form
from searoom.lessons.script import begin
from searoom.lessons.syllabus import SYLLABUS, file_of, part_of
from searoom.widgets.actions import Upload
from searoom.widgets.board import Picture
from searoom.widgets.browser_link import Visit
from searoom.widgets.gallery import linked_scenario
from searoom.widgets.learn.attempt import Trial
from searoom.widgets.learn.contents import contents
from searoom.widgets.learn.staging import frame, staged
from searoom.widgets.learn.task import task
from searoom.widgets.play.match_board import MatchBoard
from searoom.widgets.play.session import PERSON, Session


@dataclass(frozen=True)
class Contents:
    """No lesson is open."""


Page = Session | Contents


class Learn(MatchBoard[Contents]):
    """Starts at the list of lessons, or with the lesson given: a file, a shipped name or a Scenario."""

    remembers = (PROGRESS,)

    def __init__(self, source: Source | None = None) -> None:
        super().__init__(Contents())
        self._progress: dict[str, int] = {}
        if source:
            self.model = self._entered(scenario_from(source))

    def html(self, model: Page) -> Markup:
        if not isinstance(model, Trial):
            return contents(self._progress)
        return task(model, self._progress | ({model.name: model.stars} if model.stars else {}))

    def picture(self, model: Page) -> Picture | None:
        picture = super().picture(model)
        if not (picture and isinstance(model, Trial)):
            return None
        return picture._replace(scene=staged(model, picture.scene))

    def frame(self, session: Session) -> Box | None:
        return _trial(session).box

    def computer_order(self, session: Session) -> Any:
        return _trial(session).script.reply(session.match)

    def carry_out(self, session: Session, order: Any) -> Session:
        script, faces = _trial(session).script.after(session.match, order)
        return session.moved(order, faces).but(script=script)

    def is_over(self, session: Session) -> bool:
        return _trial(session).script.is_over(session.match)

    def settled(self, session: Session) -> Session:
        trial = _trial(super().settled(session))
        order = trial.suggested() if trial.stage == "ordering" else None
        if order is None or not trial.can_stand(order):
            return trial
        return trial.but(draft=trial.bridge.adopt(trial.view, order))

    def opened(self, model: Page, visit: Visit) -> Page:
        self._progress = {key.removeprefix(PROGRESS): read_stars(text) for key, text in visit.stored.items()}
        return self.linked(model, visit.fragment) if visit.fragment else model

    def linked(self, model: Page, fragment: str) -> Page:
        name = unquote(fragment).lower()
        if not name or name in SYLLABUS:
            return self.do_lesson(model, SYLLABUS[name].course[0]) if name else Contents()
        if scenario := linked_scenario(fragment):
            return self._entered(scenario)
        if part_of(name):
            return self.do_lesson(model, name)
        if "/" in name:
            raise Refusal(f"There is no lesson called “{name[:60]}”. Choose one from the list.")
        return model

    def stored(self, model: Page, key: str, text: str | None) -> Page:
        self._progress[key.removeprefix(PROGRESS)] = read_stars(text)
        return replace(model)

    def changed(self, old: Page, new: Page) -> None:
        if not isinstance(new, Trial) or new.stage != "over" or getattr(old, "stage", "") == "over":
            return
        self.browser.focus(".learn-result")
        if new.name and new.stars > self._progress.get(new.name, 0):
            self._progress[new.name] = new.stars
            self.browser.store(PROGRESS + new.name, stored_form(new.stars))

    def do_lesson(self, model: Page, name: str) -> Page:
        self.browser.set_fragment(name)
        return self._entered(load_shipped(file_of(name)), name)

    def do_upload(self, model: Page, file: Upload) -> Page:
        scenario = loads(file.content, file.name)
        self.browser.set_fragment(f"s={pack(scenario)}")
        return self._entered(scenario)

    def do_contents(self, model: Page, _: str) -> Page:
        self.browser.set_fragment("")
        self.browser.focus(".learn-games")
        return Contents()

    def do_hint(self, model: Trial, _: str) -> Page:
        return self._afresh(model, hinted=True) if model.stage == "over" else model.but(hinted=True)

    def do_show(self, model: Trial, _: str) -> Page:
        if model.stage == "ordering" and model.script.next_of_solution() is not None:
            return self.settled(model.but(shown=True))
        return self._afresh(model, shown=True)

    def do_retry(self, model: Trial, _: str) -> Page:
        return self._afresh(model, missed=model.missed or model.stage == "over")

    def do_again(self, model: Trial, _: str) -> Page:
        return self._afresh(model, missed=False, hinted=False, shown=False)

    def _entered(self, scenario: Scenario, name: str = "") -> Session:
        if scenario.lesson is None:
            raise Refusal(
                "That is not a lesson: it has no 'lesson' key with a goal. Open it under Play instead."
            )
        match, script = begin(scenario)
        players = tuple("good" if fleet else PERSON for fleet in range(len(match.state.fleets)))
        trial = self.settled(Trial(match, players, scenario=scenario, script=script, name=name))
        self.browser.focus(".learn-brief")
        self.fit()
        return trial.but(box=frame(_trial(trial)))

    def _afresh(self, trial: Trial, **changes: bool) -> Session:
        match, script = begin(trial.scenario)
        self.browser.focus(".learn-brief")
        return self.settled(trial.at(0, "running").but(match=match, script=script, **changes))


def _trial(session: Session) -> Trial:
    return cast("Trial", session)
