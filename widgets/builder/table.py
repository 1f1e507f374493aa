"""The Table pane: the name, briefing, size, points and house rules."""

from dataclasses import replace

from markupsafe import Markup

from searoom.core.events import counted
from searoom.editing import overall as whole
from searoom.editing.setup import amended
from searoom.markup.tags import join, tag
from searoom.widgets.builder.model import Desk
from searoom.widgets.builder.workbench import MOST_NAME, Workbench
from searoom.widgets.controls import button, choice, fold, number_field, row, text_field, toggle, typed_number
from searoom.widgets.house import (
    Rulings,
    read_rulings,
    read_setting,
    rulings_of,
    setting_fields,
    storage_key,
    under,
)

_LEAST_SIDE, _MOST_SIDE = 6, 1000
_BRIEFING = "What the players should know. It is printed on the set-up sheet."
_KINDS = {"scenario": "A set-up", "position": "Any position"}


class TableSettings(Workbench):
    def do_name(self, model: Desk, name: str) -> Desk:
        return self.edit(model, replace(model.scenario, name=name[:MOST_NAME].strip()), "name")

    def do_notes(self, model: Desk, notes: str) -> Desk:
        return self.edit(model, replace(model.scenario, notes=notes.strip()), "notes")

    def do_size(self, model: Desk, sent: str) -> Desk:
        side, _, text = sent.partition(":")
        size = typed_number(text, "A side of the table", _LEAST_SIDE, _MOST_SIDE)
        return self.edit(model, whole.resized(model.scenario, model.state.table._replace(**{side: size})))

    def do_limit(self, model: Desk, text: str) -> Desk:
        return self.edit(
            model, whole.with_points(model.scenario, round(typed_number(text, "The points", 1, 9999)))
        )

    def do_roll_later(self, model: Desk, on: str) -> Desk:
        return self.edit(model, amended(model.scenario, roll_terrain=bool(on)))

    def do_kind(self, model: Desk, kind: str) -> Desk:
        return self.edit(
            model, whole.judged_as(model.scenario, "position" if kind == "position" else "scenario")
        )

    def do_setting(self, model: Desk, sent: str) -> Desk:
        return self._ruled(model, dict([read_setting(model.scenario.game, sent)]))

    def do_rulings(self, model: Desk, whose: str) -> Desk:
        book = {setting.key: setting.default for setting in model.scenario.game.settings}
        return self._ruled(model, {**book, **(_own_rulings(model) if whose == "own" else {})})

    def _ruled(self, desk: Desk, rulings: Rulings) -> Desk:
        return self.edit(desk, replace(desk.scenario, state=under(desk.state, rulings)))


def table_pane(desk: Desk) -> Markup:
    scenario, state, game = desk.scenario, desk.state, desk.scenario.game
    rulings, own, galleys = rulings_of(game, state), _own_rulings(desk), game.key == "galleys"
    sides = {"width": "Width", "height": "Depth"}
    sizes = (
        number_field(f"{label} ({game.unit})", "size", getattr(state.table, side), data_value=side)
        for side, label in sides.items()
    )
    return join(
        text_field("Name", "name", scenario.name, data_live=True, maxlength=MOST_NAME),
        text_field("Briefing", "notes", scenario.notes, lines=5, data_live=True, placeholder=_BRIEFING),
        tag(
            "div", *sizes, galleys and number_field("Points", "limit", state.points), class_="controls spread"
        ),
        galleys and toggle("Roll for more terrain when play begins", "roll_later", state.roll_terrain),
        choice("Judge it as", "kind", _KINDS, scenario.kind, named=True),
        tag("p", _judging(desk), class_="aside"),
        fold(
            f"House rules: {len(rulings)} in force" if rulings else "House rules: by the book",
            row(
                bool(rulings) and button("Back to the book", "rulings", "book"),
                bool(own) and own != rulings and button("Use mine from the rulebook", "rulings", "own"),
            ),
            setting_fields((s for s in game.settings if s.choices), rulings),
            setting_fields((s for s in game.settings if not s.choices), rulings),
            key="house",
        ),
    )


def _judging(desk: Desk) -> str:
    steps = counted(len(desk.scenario.steps), "step")
    if desk.scenario.kind == "game":
        return f"This is the record of a game of {steps}. Change the board, and it becomes a set-up again."
    if desk.scenario.kind == "scenario":
        return "A set-up must keep every rule of fleets, terrain and deployment."
    return "A position need only be possible: any ships, anywhere on the water." + (
        f" This one also lists {steps}." if desk.scenario.steps else ""
    )


def _own_rulings(desk: Desk) -> Rulings:
    return read_rulings(desk.scenario.game, desk.stored.get(storage_key(desk.scenario.game)))
