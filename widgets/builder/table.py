"""The Table pane: the name, briefing, size and house rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal

from markupsafe import Markup

from searoom.core.game import State, changed
from searoom.core.language import template, tr, trn
from searoom.core.scenario.parts import own_briefings, scenario_parts
from searoom.core.table import Table
from searoom.editing.board import LEAST_SIDE, MOST_SIDE, judged_as, without_steps
from searoom.editing.setup import setup_of
from searoom.files.document import Kind
from searoom.files.lengths import typed_length
from searoom.markup.tags import join
from searoom.widgets.builder.editions import edition_rules
from searoom.widgets.builder.editor import MOST_NAME, Pane
from searoom.widgets.builder.fleets import FleetsPane
from searoom.widgets.builder.lengths import length_field
from searoom.widgets.builder.model import Design
from searoom.widgets.edition.rows import Rulings, rulings_of, setting_fields, under
from searoom.widgets.toolkit.actions import within
from searoom.widgets.toolkit.controls import aside, button, choice, fold, row, spread, text_field

_BRIEFING = template("What the players should know. It is printed on the set-up sheet.")


class TableSettings(Pane):
    def name(self, model: Design, name: str) -> Design:
        return self.edit(model, replace(model.scenario, name=name[:MOST_NAME].strip()), "name")

    def notes(self, model: Design, notes: str) -> Design:
        return self.edit(model, replace(model.scenario, notes=notes.strip()), "notes")

    def fleet_notes(self, model: Design, notes: str, fleet: int) -> Design:
        fleets = list(model.state.fleets)
        fleets[fleet] = changed(fleets[fleet], notes=notes.strip())
        state = changed(model.state, fleets=tuple(fleets))
        return self.edit(model, replace(model.scenario, state=state), f"notes-{fleet}")

    def _own_briefings(self, model: Design) -> Markup | None:
        written = own_briefings(model.state)
        fields = [
            text_field(
                tr("For {fleet} only", fleet=fleet.name),
                partial(self.fleet_notes, fleet=i),
                written.get(i, ""),
                lines=4,
                data_live=True,
            )
            for i, fleet in enumerate(model.state.fleets)
        ]
        if not (fields and scenario_parts(model.state)):
            return None
        about = tr(
            "Play, rooms and the sheet show a fleet only its own. The file and the link hold them all."
        )
        return fold(tr("A briefing for each fleet"), *fields, aside(about), key="own-briefings")

    def size(self, model: Design, text: str, side: Literal[0, 1]) -> Design:
        (width, height), unit = model.state.table, model.scenario.game.unit
        now = model.state.table[side]
        size = typed_length(text, tr("A side of the table"), unit, LEAST_SIDE, MOST_SIDE, now)
        state = setup_of(model.scenario).resized(
            model.state, Table(width, size) if side else Table(size, height)
        )
        return self.edit(model, replace(model.scenario, state=state))

    def kind(self, model: Design, kind: Kind) -> Design:
        return self.edit(model, judged_as(model.scenario, kind))

    def beginning(self, model: Design) -> Design:
        return self.edit(model, without_steps(model.scenario))

    def rulings(self, model: Design, own: bool) -> Design:
        return self._ruled(model, edition_rules(model.scenario) if own else {})

    def _on_rulings(self, model: Design, change: Callable[[Rulings], Rulings]) -> Design:
        return self._ruled(model, change(rulings_of(model.scenario.game, model.state)))

    def _ruled(self, model: Design, rulings: Rulings) -> Design:
        book = {setting.key: setting.default for setting in model.scenario.game.settings}
        rules = {**book, **rulings}
        # A board's file must state the book's own value, to keep it under an edition that has another.
        against = {key for key, value in edition_rules(model.scenario).items() if rules[key] != value}
        stated = frozenset({"table", *against})
        return self.edit(model, replace(model.scenario, state=under(model.state, rules), stated=stated))

    def html(self, model: Design, fleets: FleetsPane[State]) -> Markup:
        scenario, state, game = model.scenario, model.state, model.scenario.game
        rulings, own = rulings_of(game, state), edition_rules(scenario)
        sizes = (
            length_field(tr("Width"), partial(self.size, side=0), state.table.width, game.unit),
            length_field(tr("Depth"), partial(self.size, side=1), state.table.height, game.unit),
        )
        kinds: dict[Kind, str] = {"scenario": tr("The start of a game"), "position": tr("Any moment")}
        with within(self._on_rulings):
            rules = setting_fields((s for s in game.settings if s.choices), rulings)
            numbers = setting_fields((s for s in game.settings if not s.choices), rulings)
        book = bool(rulings) and button(tr("Use the standard rules"), partial(self.rulings, own=False))
        differs = any(getattr(state.rules, key) != value for key, value in own.items())
        mine = differs and button(tr("Use my edition's rules"), partial(self.rulings, own=True))
        return join(
            text_field(tr("Name"), self.name, scenario.name, data_live=True, maxlength=MOST_NAME),
            text_field(
                tr("Briefing"), self.notes, scenario.notes, lines=5, data_live=True, placeholder=tr(_BRIEFING)
            ),
            aside(tr("Write **bold** or *italics*, and start a line with a dash for a list.")),
            self._own_briefings(model),
            spread(*sizes, fleets.beside_size(model)),
            fleets.under_size(model),
            choice(tr("This board shows"), self.kind, kinds, scenario.kind, named=True),
            aside(_judging(model)),
            scenario.kind == "game" and row(button(tr("Keep only how it began"), self.beginning)),
            fold(
                trn("House rules: {count} change", "House rules: {count} changes", len(rulings))
                if rulings
                else tr("House rules: none"),
                row(book, mine),
                rules,
                numbers,
                key="house",
            ),
        )


def _judging(model: Design) -> str:
    steps = len(model.scenario.steps)
    if model.scenario.kind == "game":
        return tr(
            "This is a saved game, shown as it began. Either choice takes it as it ended, with the "
            "survivors' damage. Any change to the board removes its moves."
        )
    if model.scenario.kind == "scenario":
        if (extras := scenario_parts(model.state)) and extras.free_setup:
            return tr(
                "Its set-up is free, so the rules for fleets, land and starting places are only advice."
            )
        return tr("It is checked against every rule for fleets, land and starting places.")
    if steps:
        return trn(
            "Any ships may lie anywhere on the water. The file also lists {count} step.",
            "Any ships may lie anywhere on the water. The file also lists {count} steps.",
            steps,
        )
    return tr("Any ships may lie anywhere on the water.")
