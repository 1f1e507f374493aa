"""The builder's page: the gallery, or else the board with its toolbar and its panes."""

import json

from markupsafe import Markup

from searoom.files.reading import Source, scenario_from
from searoom.files.scenario import Scenario
from searoom.markup.tags import join, tag
from searoom.widgets.board import BOARD, Picture
from searoom.widgets.builder.fairness import Fairness, fairness_pane
from searoom.widgets.builder.findings import Findings, findings
from searoom.widgets.builder.fleets import Fleets, fleets_pane
from searoom.widgets.builder.inspector import Inspector, edit_pane
from searoom.widgets.builder.model import Desk
from searoom.widgets.builder.picture import picture
from searoom.widgets.builder.sharing import Sharing
from searoom.widgets.builder.start import Start, start_page
from searoom.widgets.builder.table import TableSettings, table_pane
from searoom.widgets.builder.toolbar import switches, toolbar
from searoom.widgets.controls import button

_TABS = ("edit", "fleets", "table", "check", "share", "print")
_MOST_LISTED, _MOST_BESIDE = 60, 2


class Builder(Inspector, Findings, Fleets, TableSettings, Fairness, Sharing, Start):
    """Design a board for either game, from the gallery or from `source`. `seed` fixes new land's shapes."""

    def __init__(self, source: Source | None = None, seed: int | None = None) -> None:
        super().__init__(seed)
        if source is not None:
            self.model = self.begin(self.model, scenario_from(source))

    @property
    def scenario_now(self) -> Scenario | None:
        """The board as it stands, for use in a notebook."""
        return self.model.history.present if self.model.history else None

    def html(self, model: Desk) -> Markup:
        if model.browsing:
            return tag("div", start_page(model), class_="builder browsing", data_key="gallery")
        page = tag(
            "div",
            _heading(model),
            tag("div", toolbar(model), BOARD, class_="stage"),
            switches(model),
            tag(
                "div",
                _tabs(model),
                tag(
                    "div",
                    tag("div", class_="pane-top"),
                    self._pane(model),
                    class_="pane",
                    data_key=f"{model.tab}{model.fleet}",
                ),
                class_="side",
            ),
            class_="builder designing",
            data_key="board",
        )
        # A rule opens beside the builder, so that the selection and the undo history stay.
        return Markup(str(page).replace(' class="cite"', ' class="cite" target="_blank"'))

    def picture(self, model: Desk) -> Picture | None:
        return None if model.browsing else picture(model)

    def changed(self, old: Desk, new: Desk) -> None:
        """What has just appeared comes into view, and the arrow keys go to what has just been selected."""
        super().changed(old, new)
        if new.browsing != old.browsing:
            self.browser.focus(".builder > :first-child")
        elif new.fleet is None and _subject(new) != _subject(old):
            self.browser.reveal(".pane-top")
        if fresh := [piece for piece in new.picked if piece not in old.picked]:
            self.browser.focus(f"[data-handle={json.dumps(fresh[-1], ensure_ascii=False)}]")

    def do_tab(self, model: Desk, tab: str) -> Desk:
        return model.but(tab=tab, fleet=None)

    def do_rename(self, model: Desk, _: str) -> Desk:
        self.browser.focus("[data-act=name]")
        return self.do_tab(model, "table")

    def do_snap(self, model: Desk, on: str) -> Desk:
        return model.but(snap=bool(on))

    def do_overlay(self, model: Desk, sent: str) -> Desk:
        name, _, on = sent.partition(":")
        return model.but(overlays=model.overlays | {name} if on else model.overlays - {name})

    def _pane(self, desk: Desk) -> Markup:
        match desk.tab:
            case "fleets":
                return join(fleets_pane(desk), desk.fleet is None and findings(desk, _MOST_BESIDE))
            case "table":
                return table_pane(desk)
            case "check":
                return join(findings(desk, _MOST_LISTED), fairness_pane(desk))
            case "share":
                return self.share_pane(desk)
            case "print":
                return self.print_pane(desk)
        return join(edit_pane(desk), findings(desk, _MOST_BESIDE))


def _subject(desk: Desk) -> tuple[object, ...]:
    """What the pane is about."""
    return desk.tab, desk.fleet, desk.tool, desk.picked[:1]


def _heading(desk: Desk) -> Markup:
    scenario = desk.scenario
    kept = "saved in this browser" if desk.key in desk.stored else "saved once you change it"
    about = tag(
        "small",
        tag("span", f"{scenario.game.title} · ", class_="game"),
        tag("span", kept, class_="kept"),
        tag("span", "not saved: download it", class_="unkept"),
    )
    return tag(
        "div",
        button("‹ Boards", "browse", "all"),
        button(
            join(tag("b", scenario.name or "Unnamed board"), " ", about),
            "rename",
            class_="title",
            title="Rename it",
        ),
        button("Play", "play", class_="primary in-app"),
        class_="heading",
    )


def _tabs(desk: Desk) -> Markup:
    faults, advice = len(desk.review.faults), len(desk.review.advice)
    count = tag(
        "span",
        f"✕{faults}" if faults else f"!{advice}",
        class_=["count", not faults and "mild"],
        aria_hidden=True,
    )
    tabs = (
        button(
            join(tab.title(), tab == "check" and bool(faults or advice) and count),
            "tab",
            tab,
            aria_pressed=tab == desk.tab,
        )
        for tab in _TABS
    )
    return tag("div", *tabs, class_="tabs", role="group", aria_label="Panes")
