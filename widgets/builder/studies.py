"""What the playtest and the balancer share: games that run behind the page, with progress and Stop."""

import os
from collections.abc import Callable
from dataclasses import replace
from typing import Generic, TypeVar

from markupsafe import Markup

from searoom.core.language import template, tr, trn
from searoom.core.refusal import Refusal
from searoom.files.address import on_binder
from searoom.files.scenario import Scenario
from searoom.markup.tags import tag
from searoom.play.resolve import RuleBroken
from searoom.play.runners import Job, Study
from searoom.widgets.builder.editor import Pane
from searoom.widgets.builder.model import Design
from searoom.widgets.toolkit.controls import row

T = TypeVar("T")

FAILED = template("The games stopped early, through a fault of ours. Try again.")
_MOST_JOBS_ON_BINDER = 1  # It shows its host's cores, and lends about one.


class StudyPane(Pane, Generic[T]):
    job: Job[T] | None = None
    stop_other: Callable[[Design], Design] = staticmethod(lambda model: model)
    """One study runs at a time, since each takes every core."""

    def running(self, model: Design) -> bool:
        raise NotImplementedError

    def advanced(self, model: Design, so_far: T, running: bool, failed: bool) -> Design:
        raise NotImplementedError

    def start(self, model: Design, study_of: Callable[[Scenario], Study[T]]) -> tuple[Design, T]:
        try:
            study = study_of(replace(model.scenario, steps=(), lesson=None))
        except RuleBroken as error:
            raise Refusal(
                tr("This board cannot be played yet. {cause}", cause=error.problems[0].text)
            ) from None
        model = self.stop(self.stop_other(model))
        self.job = Job(study, _MOST_JOBS_ON_BINDER if on_binder() else os.cpu_count())
        return model, self.job.so_far

    def stop(self, model: Design) -> Design:
        job = self.job
        self.halt()
        return self.advanced(model, job.so_far, False, False) if job and self.running(model) else model

    def halt(self) -> None:
        if self.job:
            self.job.stop()
        self.job = None

    def wait(self, model: Design) -> float | None:
        return self.job.pause if self.job and self.running(model) else None

    def ticked(self, model: Design) -> Design:
        if not (self.job and self.running(model)):
            return model
        return self.advanced(model, *self.job.poll(), self.job.error is not None)


def progress_row(games: int, most: int, control: Markup) -> Markup:
    bar = tag("progress", max=most, value=games, aria_label=tr("Games played"))
    words = trn("{count} game, of at most {most}", "{count} games, of at most {most}", games, most=most)
    return row(tag("p", bar, tag("span", words), class_="progress"), control)
