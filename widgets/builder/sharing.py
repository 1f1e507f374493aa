"""The Share and Print panes: the link, the file, pictures, and printouts for a real table."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import template, tr
from searoom.files.limits import within_limit
from searoom.files.links import pack
from searoom.files.writing import dumps
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.printing.render import render
from searoom.widgets.builder.editor import Pane
from searoom.widgets.builder.model import Design
from searoom.widgets.maker_link import puzzle_link
from searoom.widgets.own_work import LONG_LINK
from searoom.widgets.toolkit.browser_link import file_name, on_this_computer
from searoom.widgets.toolkit.controls import aside, button, link_box, offer, paper_choice, row
from searoom.widgets.toolkit.storage.backup import backup_controls

_PICTURES = {"png": template("PNG"), "svg": template("SVG"), "dd2vtt": template("Virtual table map")}


class Sharing(Pane):
    def download(self, model: Design, kind: str) -> Design:
        scenario, name = model.scenario, file_name(model.scenario.name, "")
        if kind == "yaml":
            self.browser.download(f"{name}.yaml", within_limit(dumps(scenario)))
        elif kind == "kit":
            from searoom.printing.kit import table_kit

            link = partial(self.browser.link, scenario.game.key) if self._printed_link(model) else None
            kit = table_kit(scenario.game, scenario.state.rules, model.paper, scenario.state, link=link)
            self.browser.download(f"{name}-kit.pdf", kit)
        else:
            file = render(scenario, kind, self._printed_link(model), model.paper)
            self.browser.download(f"{name}-set-up.pdf" if kind == "pdf" else f"{name}.{kind}", file)
        return model

    def paper(self, model: Design, paper: str) -> Design:
        return replace(model, paper=paper)

    def play(self, model: Design) -> Design:
        if len(model.state.fleets) < 2 or any(fault.rule is None for fault in model.review.faults):
            few = len(model.state.fleets) < 2
            self.browser.tell(
                tr("A game needs two fleets.")
                if few
                else tr("This board cannot be played until these problems are fixed.")
            )
            return replace(model, tab="fleets" if few else "check")
        self.browser.go(f"play.ipynb#s={pack(model.scenario)}")
        return model

    def make_a_puzzle(self, model: Design) -> Design:
        self.browser.go(puzzle_link(model.scenario))
        return model

    def share_pane(self, model: Design) -> Markup:
        link = self._link(model)
        about = tr("This link holds the whole board as it is now, with its house rules.")
        if not link:
            about = tr("This page has no address that a friend could open. Send the file instead.")
        elif len(link) > LONG_LINK:
            about = tr(
                "This link holds the whole board. "
                "It is so long that a chat program may cut it: the file is safer."
            )
        elif on_this_computer(link):
            about = tr(
                "This link holds the whole board, but works only on this computer. "
                "To anyone else, send the file."
            )
        return join(
            tag("h2", tr("Link")),
            bool(link) and link_box(tr("A link to this board"), link),
            aside(about),
            tag("h2", tr("File")),
            self._offer(tr("Scenario file"), "yaml", tr("To keep, to send, or to open here again.")),
            tag("h2", tr("Puzzle")),
            offer(
                button(
                    tr("Make this a puzzle"),
                    self.make_a_puzzle,
                    class_="in-app",
                    disabled=not model.state.ships,
                ),
                tr("You play the answer, and Searoom proposes the goals."),
            ),
            tag("h2", tr("Pictures")),
            row(*(button(tr(label), partial(self.download, kind=kind)) for kind, label in _PICTURES.items())),
            backup_controls(self.browser),
        )

    def print_pane(self, model: Design) -> Markup:
        code = (
            tr("The sheet's QR code opens this board.")
            if self._printed_link(model)
            else tr("The sheet has no QR code, as this page has no address that a phone could open.")
        )
        return join(
            row(
                tag("h2", tr("For the table")),
                paper_choice(self.paper, model.paper),
            ),
            bool(model.review.faults)
            and verdict(tr("This board breaks a rule. Look under Check before you print it."), "warn"),
            self._offer(tr("Set-up sheet"), "pdf", tr("The map, the briefing, and where to put each ship.")),
            self._offer(
                tr("Table kit"), "kit", tr("Ships and rulers to cut out, and the rules on one page.")
            ),
            aside(tr("Print the kit at actual size (100%), and check the ruler on each page.")),
            aside(code),
        )

    def _link(self, model: Design) -> str:
        return self.browser.link("build", f"s={pack(model.scenario)}")

    def _printed_link(self, model: Design) -> str | None:
        link = self._link(model)
        return link if link and not on_this_computer(link) else None

    def _offer(self, label: str, kind: str, about: str) -> Markup:
        return offer(button(label, partial(self.download, kind=kind)), about)
