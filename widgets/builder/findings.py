"""The list of faults and advice, numbered as they are on the board."""

from markupsafe import Markup

from searoom.editing.review import Remark
from searoom.editing.selection import outlines
from searoom.markup.readouts import cite, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.builder.gestures import Gestures
from searoom.widgets.builder.model import Desk
from searoom.widgets.controls import button


class Findings(Gestures):
    def do_show(self, model: Desk, place: str) -> Desk:
        remarks, pieces = (*model.review.faults, *model.review.advice), outlines(model.scenario)
        blamed = [piece for remark in remarks[int(place) :][:1] for piece in remark.pieces if piece in pieces]
        # A ship aground is put right by moving the ship, not the island with her.
        first = [piece for piece in blamed if piece.partition(":")[0] == blamed[0].partition(":")[0]]
        self.fit()
        return self.do_tool(model, "select").picking(*first).but(tab="edit")


def findings(desk: Desk, most: int) -> Markup:
    faults, remarks = len(desk.review.faults), (*desk.review.faults, *desk.review.advice)
    items = [_item(i, remark, fault=i < faults) for i, remark in enumerate(remarks[:most])]
    more = len(remarks) - most
    return tag(
        "div",
        not faults and verdict("This board breaks no rule.", "good"),
        bool(items) and tag("ul", *items),
        more > 0
        and (
            tag("p", f"And {more} more.")
            if desk.tab == "check"
            else button(f"{more} more", "tab", "check", class_="quiet")
        ),
        class_="findings",
        aria_live="polite",
        data_key="findings",
    )


def _item(place: int, remark: Remark, *, fault: bool) -> Markup:
    words = join(tag("b", f"{place + 1}. ", not fault and "Advice: "), remark.text, " ", cite(remark.rule))
    show = button(
        "Select", "show", place, class_="quiet", aria_label=f"Select what number {place + 1} is about"
    )
    return tag(
        "li", tag("span", words), bool(remark.pieces) and show, class_=["verdict", "bad" if fault else "warn"]
    )
