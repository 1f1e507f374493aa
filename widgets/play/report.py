"""A battle report on the table, and what can be done to it."""

from dataclasses import dataclass, field, replace
from typing import Self

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.files.limits import within_limit
from searoom.files.scenario import Scenario
from searoom.files.scenario_limits import LONGEST_CAPTION
from searoom.files.writing import dumps
from searoom.play.debrief.results import Review
from searoom.play.debrief.reviewer import Reviewer
from searoom.play.match import Match
from searoom.widgets.play.players import PERSON, Players
from searoom.widgets.play.screen import ScreenState
from searoom.widgets.play.session import Session
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.storage.authored import REPORTS, StoredReport

_SLICE_SECONDS = 0.2


@dataclass(frozen=True, kw_only=True)
class Report(Session):
    """It is always paused, and shows no card. The step in hand is the one that is drawn on the board."""

    scenario: Scenario
    """The record, with all of its words."""
    id: str = ""
    """Where it is stored, if it is the reader's own."""
    writing: bool = False
    reviewer: Reviewer | None = field(default=None, repr=False)
    """While it is being written, this finds the moments that are worth a caption."""
    found: Review | None = field(default=None, repr=False)

    @property
    def captioned(self) -> list[int]:
        """The moments before the steps that have a caption."""
        return [moment for moment, step in enumerate(self.scenario.steps) if step.caption]

    @property
    def is_reviewing(self) -> bool:
        return self.writing and not (self.found and self.found.done)

    def caption(self, moment: int) -> str:
        return "".join(step.caption for step in self.scenario.steps[moment : moment + 1])

    def ticked(self) -> Self:
        reviewer = self.reviewer or Reviewer(self.at(len(self.match.moments), "paused").match)
        return replace(self, reviewer=reviewer, found=reviewer.work(_SLICE_SECONDS))


def is_report(scenario: Scenario) -> bool:
    return scenario.kind == "game" and any(step.caption for step in scenario.steps)


def report_of(record: Scenario, id: str = "", *, writing: bool = False) -> Report:
    """At its first caption. Raises RuleBroken."""
    match = Match(record)
    players = Players.of(match, (PERSON,) * len(match.state.fleets))
    report = Report(match, players, shared=True, ui=ScreenState(), scenario=record, id=id, writing=writing)
    return report.at(next(iter(report.captioned), 0), "paused")


def may_be_reported(match: Match) -> bool:
    """A record holds every card, so not while any of them still matters."""
    last = match.moments[-1].state
    return len(match.moments) > 1 and (match.game.to_act(last) is None or not match.seating.has_secrets(last))


def begin_report(session: Session, browser: Browser) -> Report:
    """The game itself is left as it is. If it has a report already, that one is taken up again."""
    record = session.scenario if isinstance(session, Report) else session.record()
    own = (id for id, old in REPORTS.all(browser).items() if _bare(old.scenario) == _bare(record))
    if is_report(record) or not (id := next(own, "")):
        id = _saved(record, browser, REPORTS.new_id())
    return edit_report(session, browser, id)


def edit_report(_: object, browser: Browser, id: str) -> Report:
    browser.push_fragment(REPORTS.key(id))
    browser.focus(".play-call")
    return open_report(browser, id)


def open_report(browser: Browser, id: str) -> Report:
    stored = REPORTS.get(browser, id)
    if stored is None:
        raise Refusal(tr("That report is not in this browser. Ask its author for its link."))
    return report_of(stored.scenario, id, writing=True)


def set_caption(report: Report, text: str, browser: Browser, moment: int) -> Report:
    if len(text) > LONGEST_CAPTION:
        raise Refusal(tr("A caption has at most {most} characters.", most=LONGEST_CAPTION))
    steps = list(report.scenario.steps)
    steps[moment] = steps[moment]._replace(caption=text.strip())
    return _rewritten(report, browser, replace(report.scenario, steps=tuple(steps)))


def take_words(report: Report, browser: Browser, moment: int, text: str) -> Report:
    """The debrief's own words become the caption, or follow it."""
    return set_caption(report, f"{report.caption(moment)}\n{text}", browser, moment)


def set_title(report: Report, text: str, browser: Browser) -> Report:
    return _rewritten(report, browser, replace(report.scenario, name=text.strip()))


def set_opening(report: Report, text: str, browser: Browser) -> Report:
    return _rewritten(report, browser, replace(report.scenario, notes=text.strip()))


def set_writing(report: Report, browser: Browser, on: bool) -> Report:
    browser.focus(".play-call" if on else ".report h2")
    return replace(report, writing=on)


def go_to(report: Report, browser: Browser, moment: int) -> Report:
    browser.focus(".play-call")
    return report.at(moment, "paused")


def _rewritten(report: Report, browser: Browser, record: Scenario) -> Report:
    _saved(record, browser, report.id)
    return replace(report, scenario=record)


def _saved(record: Scenario, browser: Browser, id: str) -> str:
    REPORTS.put(browser, id, StoredReport(saved=browser.now, file=within_limit(dumps(record))))
    return id


def _bare(record: Scenario) -> object:
    return record.state, [(step.order, step.dice) for step in record.steps]
