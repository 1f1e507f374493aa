"""The list of faults and advice, numbered as they are on the board."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.editing.piece import Pieces
from searoom.editing.selection import outlines
from searoom.editing.setup import Remark
from searoom.markup.readouts import cite, verdict
from searoom.markup.tags import tag
from searoom.widgets.builder.editor import Pane
from searoom.widgets.builder.model import Design, selecting, show_tab
from searoom.widgets.toolkit.controls import button, fold


class FindingsPane(Pane):
    def show(self, model: Design, about: Pieces) -> Design:
        pieces = outlines(model.scenario)
        blamed = [piece for piece in about if piece in pieces]
        # A ship aground is put right by moving the ship, not the island with it.
        first = [piece for piece in blamed if piece.kind == blamed[0].kind]
        self.editor.fit()
        return selecting(model, *first)

    def html(self, model: Design, most: int) -> Markup:
        faults, remarks = len(model.review.faults), (*model.review.faults, *model.review.advice)
        items = [self._item(i, remark, fault=i < faults) for i, remark in enumerate(remarks[:most])]
        more = len(remarks) - most
        return tag(
            "div",
            not faults and verdict(tr("This board breaks no rule."), "good"),
            bool(items) and tag("ul", *items),
            more > 0
            and (
                tag("p", trn("And {count} more.", "And {count} more.", more))
                if model.tab == "check"
                else button(
                    trn("See {count} more", "See {count} more", more),
                    partial(show_tab, tab="check"),
                    class_="quiet",
                )
            ),
            model.tab == "check" and bool(model.review.waived) and _waived(model.review.waived[:most]),
            class_="findings",
            aria_live="polite",
            data_key="findings",
        )

    def _item(self, place: int, remark: Remark, *, fault: bool) -> Markup:
        number = tag("b", f"{place + 1}." if fault else tr("{number}. Advice:", number=place + 1))
        words = tag("span", number, " ", remark.text, " ", cite(remark.rule))
        label = tr("Select what number {number} is about", number=place + 1)
        show = button(tr("Select"), partial(self.show, about=remark.pieces), class_="quiet", aria_label=label)
        return tag("li", words, bool(remark.pieces) and show, class_=["verdict", "bad" if fault else "warn"])


def _waived(remarks: tuple[Remark, ...]) -> Markup:
    items = (
        tag("li", tag("span", each.text, " ", cite(each.rule)), class_="verdict warn") for each in remarks
    )
    summary = tr("The free set-up sets aside {count} of the usual rules", count=len(remarks))
    return fold(summary, tag("ul", *items), key="waived")
