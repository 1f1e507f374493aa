"""Ship types of one's own: each is like a printed one, with some numbers changed (S6.1)."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.scenario.parts import OwnType, StatValue
from searoom.editing import scenario_rules
from searoom.editing.setup import Stat, setup_of
from searoom.files.lengths import typed_length
from searoom.files.scenario import Scenario
from searoom.files.scenario_limits import LONGEST_NAME
from searoom.markup.readouts import cite
from searoom.markup.tags import join, tag
from searoom.widgets.builder.details import type_names
from searoom.widgets.builder.editor import Pane
from searoom.widgets.builder.lengths import length_field, typed_whole
from searoom.widgets.builder.model import Design
from searoom.widgets.toolkit.controls import aside, button, menu, number_field, row, spread, text_field


class ShipTypesPane(Pane):
    def add_type(self, model: Design) -> Design:
        self.browser.focus(".own-types > :last-child input")
        return self.edit(model, scenario_rules.with_own_type_added(model.scenario))

    def name_type(self, model: Design, typed: str, index: int) -> Design:
        old = _own(model, index)
        name = scenario_rules.checked_name(typed, type_names(model.scenario).keys() - {old.name})
        return self._with(model, index, old._replace(name=name))

    def like(self, model: Design, printed: str, index: int) -> Design:
        return self._with(model, index, _own(model, index)._replace(like=printed))

    def stat(self, model: Design, text: str, index: int, which: Stat) -> Design:
        scenario, own, label = model.scenario, _own(model, index), tr(which.label)
        was = _numbers(scenario, own)[which.key]
        if which.is_length:
            typed = typed_length(text, label, scenario.game.unit, which.least, which.most, _part(was, which))
            value: float = round(typed) if which.whole else typed
        else:
            value = typed_whole(text, label, which.least, which.most)
        if value == _part(was, which):
            return model
        now = (
            tuple(value if i == which.part else n for i, n in enumerate(was))
            if isinstance(was, tuple)
            else value
        )
        changes = {key: figure for key, figure in own.changes if key != which.key}
        if now != setup_of(scenario).printed(scenario.state, own.like)[which.key]:
            changes[which.key] = now
        order = dict.fromkeys(stat.key for stat in setup_of(scenario).stats)
        return self._with(
            model, index, own._replace(changes=tuple((k, changes[k]) for k in order if k in changes))
        )

    def drop_type(self, model: Design, index: int) -> Design:
        return self._with(model, index, None)

    def _with(self, model: Design, index: int, new: OwnType | None) -> Design:
        return self.edit(model, scenario_rules.with_own_type(model.scenario, _own(model, index), new))

    def html(self, model: Design) -> Markup:
        types = scenario_rules.required_parts(model.scenario).ship_types
        about = tr(
            "Start from a printed type and change its numbers. Then select a ship and choose its Type."
        )
        return join(
            aside(about, " ", cite("S6.1")),
            tag(
                "ul", *(self._card(model.scenario, own, i) for i, own in enumerate(types)), class_="own-types"
            ),
            row(button(tr("Add a ship type"), self.add_type)),
        )

    def _card(self, scenario: Scenario, own: OwnType, index: int) -> Markup:
        numbers, printed, fields = _numbers(scenario, own), _numbers(scenario, own._replace(changes=())), []
        for stat in setup_of(scenario).stats:
            action, value = partial(self.stat, index=index, which=stat), _part(numbers[stat.key], stat)
            field = (
                length_field(tr(stat.label), action, value, scenario.game.unit)
                if stat.is_length
                else number_field(tr(stat.label), action, value)
            )
            fields.append(tag("div", field, class_=value != _part(printed[stat.key], stat) and "amended"))
        remove = tr("Remove the type {name}", name=own.name)
        return tag(
            "li",
            spread(
                text_field(
                    tr("Type's name"), partial(self.name_type, index=index), own.name, maxlength=LONGEST_NAME
                ),
                menu(tr("Like"), partial(self.like, index=index), type_names(scenario, own=False), own.like),
                button("✕", partial(self.drop_type, index=index), class_="quiet", aria_label=remove),
            ),
            tag("div", *fields, class_="stats"),
            aria_label=own.name,
        )


def _own(model: Design, index: int) -> OwnType:
    return scenario_rules.required_parts(model.scenario).ship_types[index]


def _numbers(scenario: Scenario, own: OwnType) -> dict[str, StatValue]:
    return {**setup_of(scenario).printed(scenario.state, own.like), **dict(own.changes)}


def _part(figure: StatValue, stat: Stat) -> float:
    return figure[stat.part or 0] if isinstance(figure, tuple) else figure
