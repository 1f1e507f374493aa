"""The Share and Print panes: the link, the file, pictures, and printouts for a real table."""

import re

from markupsafe import Markup

from searoom.files.links import pack
from searoom.files.writing import dumps
from searoom.markup.tags import join, tag
from searoom.printing.render import render
from searoom.widgets.browser_link import file_name
from searoom.widgets.builder.model import Desk
from searoom.widgets.builder.workbench import Workbench
from searoom.widgets.controls import button, choice, link_box, row

_PAPERS = {"a4": "A4", "letter": "Letter"}
_PICTURES = {"png": "PNG", "svg": "SVG", "dd2vtt": "Virtual table map"}
_LONG_LINK = 8000
_THIS_COMPUTER = re.compile(r"https?://(localhost|127[.\d]+|\[::1\])[:/]")


class Sharing(Workbench):
    def do_download(self, model: Desk, kind: str) -> Desk:
        scenario, name = model.scenario, file_name(model.scenario.name, "")
        if kind == "yaml":
            self.browser.download(f"{name}.yaml", dumps(scenario))
        elif kind == "kit":
            from searoom.printing.kit import table_kit

            kit = table_kit(scenario.game, scenario.state.rules, model.paper, scenario.state)
            self.browser.download(f"{name}-kit.pdf", kit)
        else:
            file = render(scenario, kind, self._printed_link(model), model.paper)
            self.browser.download(f"{name}-set-up.pdf" if kind == "pdf" else f"{name}.{kind}", file)
        return model

    def do_paper(self, model: Desk, paper: str) -> Desk:
        return model.but(paper=paper)

    def do_play(self, model: Desk, _: str) -> Desk:
        if len(model.state.fleets) < 2 or any(fault.rule is None for fault in model.review.faults):
            few = len(model.state.fleets) < 2
            self.browser.tell(
                "A game needs two fleets." if few else "This board cannot be played until these are mended."
            )
            return model.but(tab="fleets" if few else "check")
        self.browser.go(f"play.ipynb#s={pack(model.scenario)}")
        return model

    def share_pane(self, desk: Desk) -> Markup:
        link = self._link(desk)
        about = "It holds the whole board as it is now, house rules and all."
        if not link:
            about = "This page has no address that a friend could open. Send the file instead."
        elif len(link) > _LONG_LINK:
            about += " It is so long that a chat program may cut it: the file is safer."
        elif _THIS_COMPUTER.match(link):
            about += " It names this computer, so for anyone else send the file."
        return join(
            tag("h2", "Link"),
            bool(link) and link_box("A link to this board", link),
            tag("p", about, class_="aside"),
            tag("h2", "File"),
            _offer("Scenario file", "yaml", "To keep, to send, or to open here again."),
            tag("h2", "Pictures"),
            row(*(button(label, "download", kind) for kind, label in _PICTURES.items())),
        )

    def print_pane(self, desk: Desk) -> Markup:
        code = (
            "The sheet's QR code opens this board."
            if self._printed_link(desk)
            else "The sheet has no QR code, as this page has no address that a phone could open."
        )
        return join(
            row(tag("h2", "For the table"), choice("Paper", "paper", _PAPERS, desk.paper)),
            _offer("Set-up sheet", "pdf", "The map, briefing, rosters, and where to lay each ship."),
            _offer("Table kit", "kit", "Counters, gauges and a one-page reference."),
            tag(
                "p", "Print the kit at actual size (100%), and check the ruler on each page.", class_="aside"
            ),
            tag("p", code, class_="aside"),
        )

    def _link(self, desk: Desk) -> str:
        return self.browser.link("build", f"s={pack(desk.scenario)}")

    def _printed_link(self, desk: Desk) -> str | None:
        link = self._link(desk)
        return link if link and not _THIS_COMPUTER.match(link) else None


def _offer(label: str, kind: str, about: str) -> Markup:
    return tag(
        "div", button(label, "download", kind), tag("p", about, class_="aside"), class_="controls offer"
    )
