"""The scenario rules in the Edit pane: an outline's kind, a shoal's ships, and a ship's particulars."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import template, tr
from searoom.core.scenario.parts import scenario_parts
from searoom.editing import kinds, scenario_rules, selection
from searoom.editing.kinds import ShapeKind
from searoom.editing.piece import Scenery
from searoom.editing.setup import setup_of
from searoom.files.scenario import Scenario
from searoom.files.scenario_limits import LONGEST_NAME
from searoom.markup.readouts import cite
from searoom.markup.tags import join, tag
from searoom.widgets.builder.editor import Pane
from searoom.widgets.builder.model import Design
from searoom.widgets.toolkit.controls import aside, choice, menu, text_field, toggle

_KINDS: dict[ShapeKind, str] = {
    "island": template("Island"),
    "coast": template("Coast"),
    "shoal": template("Shoal"),
    "area": template("Area"),
}


def kind_names(scenario: Scenario) -> dict[ShapeKind, str]:
    plain = scenario_parts(scenario.state) is None
    return {kind: tr(name) for kind, name in _KINDS.items() if not plain or kind in ("island", "coast")}


def type_names(scenario: Scenario, *, own: bool = True) -> dict[str, str]:
    setup, made = setup_of(scenario), scenario_rules.required_parts(scenario).ship_types if own else ()
    printed = {type: tr("{name}", name=setup.type_name(type)) for type in setup.types}
    return printed | {each.name: each.name for each in made}


def turn_names(scenario: Scenario, first: int, chosen: int | None) -> dict[int | None, str]:
    turns = sorted({*range(first, setup_of(scenario).last_turn(scenario.state) + 1), *filter(None, [chosen])})
    return {turn: tr("turn {number}", number=turn) for turn in turns}


class Details(Pane):
    def make(self, model: Design, kind: ShapeKind, piece: Scenery) -> Design:
        scenario, now = kinds.made(model.scenario, piece, kind)
        return self.edit(model.with_selection(), scenario).with_selection(now)

    def clears(self, model: Design, on: bool, piece: Scenery, type: str) -> Design:
        shoal = selection.shape(model.scenario, piece)
        was = scenario_rules.required_parts(model.scenario).clears(shoal)
        now = tuple(each for each in type_names(model.scenario) if (on if each == type else each in was))
        return self.edit(model, selection.with_shape(model.scenario, piece, replace(shoal, clears=now)))

    def name_ship(self, model: Design, name: str, ship: str) -> Design:
        return self.edit(model, scenario_rules.with_ship_named(model.scenario, ship, name))

    def retype(self, model: Design, type: str, ships: tuple[str, ...]) -> Design:
        return self.edit(model, scenario_rules.with_type(model.scenario, ships, type)) if type else model

    def arrives(self, model: Design, turn: int | None, ships: tuple[str, ...]) -> Design:
        return (
            model if turn == 0 else self.edit(model, scenario_rules.with_arrival(model.scenario, ships, turn))
        )

    def strength(self, model: Design, left: int, ship: str) -> Design:
        return self.edit(model, scenario_rules.with_strength(model.scenario, ship, left)) if left else model

    def of_shape(self, model: Design, piece: Scenery) -> Markup:
        scenario, kind = model.scenario, kinds.kind_of(model.scenario, piece)
        return join(
            choice(tr("It is"), partial(self.make, piece=piece), kind_names(scenario), kind, named=True),
            kind == "shoal" and self._shoal(scenario, piece),
            kind == "area"
            and aside(
                tr("It blocks nothing. Under Scenario, make it a start zone, an exit or a place to hold.")
            ),
        )

    def of_ships(self, model: Design, ids: tuple[str, ...]) -> Markup:
        """One ship's name, type, arrival and damage, or the type and arrival of several."""
        scenario, state = model.scenario, scenario_parts(model.state)
        if state is None or not ids:
            return Markup()
        ships = [state.ship(id) for id in ids]
        types, turns = {s.type for s in ships}, {s.arrives if s.status == "waiting" else None for s in ships}
        type, turn = types.pop() if len(types) == 1 else "", turns.pop() if len(turns) == 1 else 0
        several = tr("Several")
        type_options = {**({} if type else {"": several}), **type_names(scenario)}
        turn_options: dict[int | None, str] = {0: several} if turn == 0 else {}
        turn_options |= {None: tr("at the start"), **turn_names(scenario, 2, turn)}
        rename = partial(self.name_ship, ship=ids[0])
        return tag(
            "div",
            len(ids) == 1 and text_field(tr("Ship's name"), rename, ships[0].name, maxlength=LONGEST_NAME),
            menu(tr("Type"), partial(self.retype, ships=ids), type_options, type),
            menu(tr("Arrives"), partial(self.arrives, ships=ids), turn_options, turn),
            len(ids) == 1 and self._strength(scenario, ids[0]),
            class_="controls spread particulars",
            data_key=ids[0],
        )

    def _strength(self, scenario: Scenario, ship: str) -> Markup:
        full, now = setup_of(scenario).full_strength(scenario.state, ship), scenario.state.ship(ship).strength
        options = {
            n: tr("{lost} ({left} of {full} left)", lost=full - n, left=n, full=full)
            for n in range(full - 1, min(now, 1) - 1, -1)
        }
        options = {full: tr("undamaged"), **options}
        return menu(tr("Damage"), partial(self.strength, ship=ship), options, now, class_="damage")

    def _shoal(self, scenario: Scenario, piece: Scenery) -> Markup:
        state = scenario_rules.required_parts(scenario)
        clear = state.clears(selection.shape(scenario, piece))
        follows = {own.name for own in state.ship_types if own.like in clear}
        boxes = (
            toggle(
                name,
                partial(self.clears, piece=piece, type=type),
                type in clear or type in follows,
                disabled=type in follows,
            )
            for type, name in type_names(scenario).items()
        )
        legend = tag("legend", tr("These ships sail over it. To all others it is land."), " ", cite("S2.1"))
        return tag("fieldset", legend, *boxes, class_="ticks")
