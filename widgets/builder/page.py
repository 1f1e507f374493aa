"""The builder's page: the gallery, or else the board with its toolbar and its panes."""

import json
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import template, tr
from searoom.core.scenario.parts import scenario_parts
from searoom.files.reading import Source
from searoom.files.scenario import Scenario
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.widgets.builder.balancer import Balancer
from searoom.widgets.builder.editor import Editor, board_name
from searoom.widgets.builder.fairness import Fairness
from searoom.widgets.builder.file import BoardFile, NotSaved, is_file
from searoom.widgets.builder.findings import FindingsPane
from searoom.widgets.builder.fleets import fleets_pane_for
from searoom.widgets.builder.gestures import Gestures
from searoom.widgets.builder.handles import with_handles
from searoom.widgets.builder.inspector import Inspector
from searoom.widgets.builder.maps import frame_moved, map_picture
from searoom.widgets.builder.model import Design, Tab, show_tab
from searoom.widgets.builder.picture import scene_of
from searoom.widgets.builder.scenario import ScenarioRules
from searoom.widgets.builder.sharing import Sharing
from searoom.widgets.builder.start import Start
from searoom.widgets.builder.table import TableSettings
from searoom.widgets.builder.toolbar import switches, toolbar
from searoom.widgets.builder.tools import Tools
from searoom.widgets.builder.underlay import underlay_mark
from searoom.widgets.toolkit.board import BOARD, Picture
from searoom.widgets.toolkit.controls import button
from searoom.widgets.toolkit.handles import Gesture
from searoom.widgets.toolkit.storage.kinds import BOARDS

_MOST_LISTED, _MOST_BESIDE = 60, 2
_TABS: dict[Tab, str] = {
    "edit": template("Edit"),
    "fleets": template("Fleets"),
    "scenario": template("Scenario"),
    "table": template("Table"),
    "check": template("Check"),
    "share": template("Share"),
    "print": template("Print"),
}


class Builder(Editor):
    """Design a board for any game, from the gallery or from `source`. `seed` fixes new land's shapes."""

    shortcuts = ("Delete", "Backspace", "Escape", "Ctrl+a", "Ctrl+d", "Ctrl+y", "Ctrl+z", "Ctrl+Shift+z")

    def __init__(
        self, source: Source | None = None, seed: int | None = None, *, may_write: bool = False
    ) -> None:
        super().__init__(seed)
        self.gestures, self.fairness = Gestures(self), Fairness(self)
        self.balancer = Balancer(self)
        self.fairness.stop_other, self.balancer.stop_other = self.balancer.stop, self.fairness.stop
        self.inspector = Inspector(self, self.gestures, self.fairness)
        self.start, self.findings = Start(self), FindingsPane(self)
        self.table, self.sharing = TableSettings(self), Sharing(self)
        self.tools, self.rules = Tools(self.gestures), ScenarioRules(self)
        self.file: BoardFile | None = None
        if source is not None:
            self.model = self.showing(source)
        if may_write and is_file(source):
            self.file = BoardFile(self, source)
            self.model = self.file.reopen(self.model)

    def showing(self, source: Source) -> Design:
        model = super().showing(source)
        return replace(model, key=self.file.key_after(self.model)) if self.file else model

    def save(self, *, overwrite: bool) -> Design:
        """For a program, which cannot be asked a question."""
        if self.file is None:
            raise NotSaved(
                tr("Only a builder that was opened on a file, in your own notebook, can save to it.")
            )
        return self.file.save_unasked(self.model, overwrite=overwrite)

    @property
    def scenario_now(self) -> Scenario | None:
        """The board as it stands, for use in a notebook."""
        return self.model.history.present if self.model.history else None

    def html(self, model: Design) -> Markup:
        return join(self.file and self.file.html(model), self._page(model))

    def _page(self, model: Design) -> Markup:
        if model.browsing:
            return tag("div", self.start.html(model), class_="builder browsing", data_key="gallery")
        news = bool(model.news) and tag("div", verdict(" ".join(model.news)), role="status", data_key="news")
        contents = tag("div", class_="pane-top"), news, self._pane(model)
        pane = tag("div", *contents, class_="pane", data_key=f"{model.tab}{model.fleet}")
        stage = tag("div", toolbar(model, self.gestures), BOARD, underlay_mark(model), class_="stage")
        parts = self._heading(model), stage, switches(model), tag("div", _tabs(model), pane, class_="side")
        # A rule opens beside the builder, so that the selection and the undo history stay.
        return tag("div", *parts, class_="builder designing", data_key="board", data_rules_beside=True)

    def previewed_parts(self, model: Design) -> Markup:
        return Markup()

    def picture(self, model: Design) -> Picture[Design] | None:
        if model.browsing:
            return None
        if model.tool == "map":
            return map_picture(model)
        if model.tool == "picture":
            return self.tools.underlays.picture(model, scene_of(model))
        return with_handles(model, scene_of(model), self.gestures)

    def changed(self, old: Design, new: Design) -> None:
        """What has just appeared comes into view, and the arrow keys go to what has just been selected."""
        for study in (self.fairness, self.balancer):
            if not study.running(new):
                study.halt()
        if new.browsing != old.browsing:
            self.browser.focus(".builder > :first-child")
        elif new.fleet is None and _subject(new) != _subject(old):
            self.browser.reveal(".pane-top")
        if fresh := [piece for piece in new.selection if piece not in old.selection]:
            self.browser.focus(f"[data-handle={json.dumps(str(fresh[-1]), ensure_ascii=False)}]")

    def sea_dragged(self, model: Design, gesture: Gesture) -> Design:
        return self.gestures.sea_dragged(model, gesture)

    def sea_tapped(self, model: Design, gesture: Gesture) -> Design:
        return (frame_moved if model.tool == "map" else self.gestures.sea_tapped)(model, gesture)

    def pressed(self, model: Design, key: str) -> Design:
        return self.gestures.pressed(model, key)

    def wait(self, model: Design) -> float | None:
        return self.fairness.wait(model) or self.balancer.wait(model)

    def ticked(self, model: Design) -> Design:
        return self.balancer.ticked(self.fairness.ticked(model))

    def rename(self, model: Design) -> Design:
        self.browser.focus("[data-act=name]")
        return show_tab(model, "table")

    def _pane(self, model: Design) -> Markup:
        fleets = fleets_pane_for(model.scenario.game.key)(self)
        findings = self.findings.html
        match model.tab:
            case "fleets":
                return join(fleets.html(model), model.fleet is None and findings(model, _MOST_BESIDE))
            case "scenario" if scenario_parts(model.state):
                return self.rules.html(model)
            case "table":
                return self.table.html(model, fleets)
            case "check":
                return join(
                    findings(model, _MOST_LISTED), self.fairness.html(model, self.balancer.html(model))
                )
            case "share":
                return self.sharing.share_pane(model)
            case "print":
                return self.sharing.print_pane(model)
        if model.tool != "select":
            return self.tools.html(model)
        return join(self.inspector.html(model, fleets), findings(model, _MOST_BESIDE))

    def _heading(self, model: Design) -> Markup:
        scenario = model.scenario
        kept = (
            tr("saved in this browser")
            if BOARDS.get(self.browser, model.key)
            else tr("saved once you change it")
        )
        if self.file and self.file.is_shown(model):
            kept = self.file.path.name
        about = tag(
            "small",
            tag("span", f"{tr(scenario.game.title)} · ", class_="game"),
            tag("span", kept, class_="kept"),
            tag("span", tr("not saved: download it"), class_="unkept"),
        )
        title = join(tag("b", board_name(scenario)), " ", about)
        return tag(
            "div",
            button(tr("‹ Boards"), partial(self.start.browse, wanted=True)),
            button(title, self.rename, class_="title", title=tr("Rename it")),
            button(tr("Play"), self.sharing.play, class_="primary in-app"),
            class_="heading",
        )


def _subject(model: Design) -> tuple[object, ...]:
    """What the pane is about."""
    return model.tab, model.fleet, model.tool, model.selection[:1]


def _tabs(model: Design) -> Markup:
    faults, advice = len(model.review.faults), len(model.review.advice)
    sign = f"✕{faults}" if faults else f"!{advice}"
    count = tag("span", sign, class_=["count", not faults and "mild"], aria_hidden=True)
    labels = {
        tab: join(tr(label), tab == "check" and faults + advice > 0 and count)
        for tab, label in _TABS.items()
        if tab != "scenario" or scenario_parts(model.state)
    }
    tabs = (button(labels[tab], partial(show_tab, tab=tab), aria_pressed=tab == model.tab) for tab in labels)
    return tag("div", *tabs, class_="tabs", role="group", aria_label=tr("Parts of the builder"))
