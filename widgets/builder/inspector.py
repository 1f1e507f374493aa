"""The Edit pane: what is selected."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Literal

from markupsafe import Markup

from searoom.core.game import State
from searoom.core.geometry import Box
from searoom.core.language import capital, template, tr, trn
from searoom.core.physical import land_name
from searoom.core.scenario.parts import scenario_parts
from searoom.core.table import Land
from searoom.editing import land
from searoom.editing import selection as pieces
from searoom.editing.board import with_rolled_terrain
from searoom.editing.piece import Scenery
from searoom.editing.scenario_rules import with_area_named
from searoom.editing.setup import amended, setup_of
from searoom.editing.symmetry import Symmetry, to_every_seat
from searoom.files.lengths import typed_length
from searoom.markup.readouts import flag, story
from searoom.markup.tags import join, tag
from searoom.markup.users_text import formatted
from searoom.widgets.builder.details import Details
from searoom.widgets.builder.editor import MOST_NAME, Editor, Pane
from searoom.widgets.builder.fairness import Fairness
from searoom.widgets.builder.fleets import FleetsPane
from searoom.widgets.builder.gestures import GRID, SNAP_TURN, Gestures, with_land
from searoom.widgets.builder.lengths import length_field
from searoom.widgets.builder.model import Design, select_fleet, show_tab, use_tool
from searoom.widgets.toolkit.controls import (
    aside,
    button,
    fold,
    number_field,
    row,
    spread,
    step_button,
    text_field,
    toggle,
    typed_number,
)
from searoom.widgets.toolkit.handles import TURN_STEP

_ARROWS = {
    "west": ("←", -1, 0, template("Nudge west")),
    "north": ("↑", 0, 1, template("Nudge north")),
    "south": ("↓", 0, -1, template("Nudge south")),
    "east": ("→", 1, 0, template("Nudge east")),
}
_ACROSS = {side: pair for pair in (("west", "east"), ("north", "south")) for side in pair}
"""The ways in which a coast can move."""
_KEYS = (
    (template("Tab, Enter"), template("reach a piece, select it")),
    (template("Shift + click"), template("add to the selection")),
    (template("Drag on open sea"), template("select all in a box")),
    (template("Arrows, Q, E"), template("move and turn; finer with Shift")),
    (template("Ctrl + D, Delete"), template("duplicate, remove")),
    (template("Ctrl + Z, Ctrl + Y"), template("undo, redo")),
    (template("+, −, Alt + drag"), template("zoom, move the view")),
)


class Inspector(Pane):
    def __init__(self, editor: Editor, gestures: Gestures, fairness: Fairness) -> None:
        super().__init__(editor)
        self.gestures, self.fairness, self.details = gestures, fairness, Details(editor)

    def nudge(self, model: Design, way: str) -> Design:
        (_, east, north, _), step = _ARROWS[way], GRID if model.snap else self.editor.step
        if model.point is not None:
            x, y = _place(model)
            return self._placed(model, x + east * step, y + north * step, "nudge")
        scenario = pieces.moved(model.scenario, model.selection, (east * step, north * step))
        return self.edit(model, scenario, f"nudge {model.selection}")

    def turn(self, model: Design, way: int) -> Design:
        scenario = pieces.turned(
            model.scenario, model.selection, way * (SNAP_TURN if model.snap else TURN_STEP)
        )
        return self.edit(model, scenario, f"nudge {model.selection}")

    def place(self, model: Design, text: str, axis: Literal["x", "y"]) -> Design:
        (x, y), reach = _place(model), 2 * max(model.state.table)
        now = x if axis == "x" else y
        typed = typed_length(text, tr("The distance"), model.scenario.game.unit, -reach, reach, now)
        return model if typed == now else self._placed(model, *((typed, y) if axis == "x" else (x, typed)))

    def heading(self, model: Design, text: str) -> Design:
        now, typed = (
            pieces.heading(model.scenario, model.selection),
            typed_number(text, tr("A heading"), -720, 720),
        )
        if typed == round(now, 2):
            return model
        return self.edit(model, pieces.turned(model.scenario, model.selection, typed - now))

    def across(self, model: Design, text: str, piece: Scenery) -> Design:
        shore, most = pieces.shape(model.scenario, piece), 2 * max(model.state.table)
        now = land.across(shore)
        typed = typed_length(text, tr("The size"), model.scenario.game.unit, 0.5, most, now)
        if typed == now:
            return model
        return self.edit(model, with_land(model, land.validated(land.scaled(shore, typed / now))))

    def name_land(self, model: Design, name: str) -> Design:
        if areas := pieces.indexes_in(model.selection, "area"):
            return self.edit(model, with_area_named(model.scenario, areas[0], name))
        if (shore := _shore(model)) is None:
            return model
        named = replace(shore, name=name[:MOST_NAME].strip())
        return self.edit(model, with_land(model, named), f"name {model.shape}")

    def points(self, model: Design) -> Design:
        if model.closeup or (shore := _shore(model)) is None:
            return replace(model, closeup=None, point=None)
        return replace(
            model, closeup=Box.around([shore.box.centre], 0.9 * max(shore.box.width, shore.box.height))
        )

    def seats(self, model: Design, how: Symmetry) -> Design:
        scenario = to_every_seat(model.scenario, model.selection, how)
        return replace(self.edit(model, scenario), closeup=None)

    def several(self, model: Design, on: bool) -> Design:
        return replace(model, several=on)

    def roll(self, model: Design) -> Design:
        """Adds to the land. Rolling again at once takes the place of the last roll, and of nothing else."""
        before = model.state.terrain if model.land_before_roll is None else model.land_before_roll
        scenario, events = with_rolled_terrain(amended(model.scenario, terrain=before), self.editor.random)
        if scenario.state.terrain == before and not events:
            self.browser.tell(tr("There is no room for more land."))
        return replace(
            self.edit(model.with_selection(), scenario), rolled=events, land_before_roll=before, tab="edit"
        )

    def _placed(self, model: Design, x: float, y: float, run: str = "") -> Design:
        if (shore := _shore(model)) and model.point is not None:
            shore = land.with_point(model.state.table, shore, model.point, (x, y))
            run = run and f"{run} {model.shape} {model.point}"
            return self.edit(model, with_land(model, land.validated(shore)), run)
        was = _place(model)
        return self.edit(model, pieces.moved(model.scenario, model.selection, (x - was[0], y - was[1])))

    def html(self, model: Design, fleets: FleetsPane[State]) -> Markup:
        if not model.selection:
            return self._welcome(model, fleets.roll_label)
        ships = pieces.ships_in(model.selection)
        shore = _shore(model)
        side = land.side_of(model.state.table, shore) if shore else None
        coast = side is not None
        if model.point is not None:
            return join(
                tag(
                    "h2",
                    tr(
                        "Point {number} of {land}",
                        number=model.point + 1,
                        land=_shape_name(model),
                    ),
                ),
                self._fields(model),
                self._nudges(_ARROWS),
                row(
                    button(tr("Remove this point"), self.gestures.remove_point),
                    not coast and button(tr("Done"), self.points, primary=True),
                ),
            )
        closeup, turns = bool(model.closeup), not coast and bool(ships or shore or model.selection[1:])
        # An area's name must differ from the others', so it is not taken letter by letter.
        live = {
            "data_live": model.selection[0].kind == "land",
            "maxlength": MOST_NAME,
            "data_key": model.shape and str(model.shape),
        }
        whole = partial(select_fleet, fleet=model.state.ship(ships[0]).fleet) if ships else None
        rotate, mirror = partial(self.seats, how="rotate"), partial(self.seats, how="mirror")
        return join(
            tag("h2", _title(model)),
            shore and text_field(tr("Name"), self.name_land, shore.name, lines=1, **live),
            model.shape and self.details.of_shape(model, model.shape),
            self.details.of_ships(model, tuple(ships)),
            (coast or closeup) and aside(tr("Drag the shore's points. A ⊕ adds one.")),
            not coast and self._fields(model),
            self._nudges(_ACROSS[side] if side else _ARROWS, turns=turns),
            row(
                shore
                and not coast
                and button(tr("Done") if closeup else tr("Edit points"), self.points, primary=closeup),
                whole and button(tr("Whole fleet"), whole),
                not coast and button(tr("Duplicate"), self.gestures.duplicate),
                button(tr("Remove"), self.gestures.remove),
            ),
            fleets.for_selection(model),
            row(
                aside(tr("Give each fleet the same")),
                button(tr("Rotate"), rotate, aria_label=tr("Rotate a copy for each fleet")),
                not ships and button(tr("Mirror"), mirror, aria_label=tr("Mirror a copy for each fleet")),
            ),
            toggle(tr("Select several"), self.several, model.several),
        )

    def _welcome(self, model: Design, roll: str) -> Markup:
        notes, fleets = model.scenario.notes, len(model.state.fleets)
        keys = tag(
            "dl", *(tag("div", tag("dt", tr(key)), tag("dd", tr(does))) for key, does in _KEYS), class_="keys"
        )
        return join(
            tag("h2", tr("Lay out the board")),
            tag(
                "p",
                tr(
                    "Drag a ship or an island to move it. Tap it to turn, copy or name it. "
                    "The tools by the board add land."
                ),
            ),
            row(
                not fleets and button(tr("Add fleets"), partial(show_tab, tab="fleets"), primary=True),
                button(
                    tr(roll) if model.land_before_roll is None else tr("Roll again"),
                    self.roll,
                    title=tr("Adds land. Yours stays."),
                ),
                button(tr("Real coast…"), partial(use_tool, tool="coast")),
                fleets > 1
                and scenario_parts(model.state) is not None
                and button(tr("Objectives…"), partial(show_tab, tab="scenario")),
                fleets > 1
                and not model.playtest
                and button(tr("Is this board fair?"), self.fairness.playtest),
            ),
            story(model.scenario.game, model.state, model.rolled),
            bool(notes) and fold(tr("Briefing"), formatted(notes), key="briefing"),
            tag("div", fold(tr("Mouse and keys"), keys, key="keys"), class_="with-keyboard"),
        )

    def _fields(self, model: Design) -> Markup:
        (x, y), unit = _place(model), model.scenario.game.unit
        fields = [
            length_field(tr("From west"), partial(self.place, axis="x"), x, unit),
            length_field(tr("From south"), partial(self.place, axis="y"), y, unit),
        ]
        if pieces.ships_in(model.selection):
            fields.append(
                number_field(
                    tr("Heading (°)"), self.heading, round(pieces.heading(model.scenario, model.selection), 2)
                )
            )
        elif model.shape and model.point is None:
            size = land.across(pieces.shape(model.scenario, model.shape))
            fields.append(length_field(tr("Size"), partial(self.across, piece=model.shape), size, unit))
        return spread(*fields)

    def _nudges(self, ways: Iterable[str], *, turns: bool = False) -> Markup:
        keys = [
            step_button(_ARROWS[w][0], partial(self.nudge, way=w), aria_label=tr(_ARROWS[w][3])) for w in ways
        ]
        if turns:
            keys.append(step_button("↺", partial(self.turn, way=-1), aria_label=tr("Turn left")))
            keys.append(step_button("↻", partial(self.turn, way=1), aria_label=tr("Turn right")))
        return tag("div", *keys, class_="controls spread nudges")


def _title(model: Design) -> Markup:
    ships, kinds = pieces.ships_in(model.selection), [piece.kind for piece in model.selection]
    token = setup_of(model.scenario).token
    if len(kinds) > 1:
        lands, areas, tokens = kinds.count("land"), kinds.count("area"), kinds.count("token")
        counts = (
            ships and trn("{count} ship", "{count} ships", len(ships)),
            lands and trn("{count} piece of land", "{count} pieces of land", lands),
            areas and trn("{count} area", "{count} areas", areas),
            tokens and token and tr(token.counted, count=tokens),
        )
        return join(" · ".join(count for count in counts if count))
    if ships:
        name = model.scenario.game.ship_name(model.state, ships[0])
        return join(flag(model.state.ship(ships[0]).fleet), capital(name))
    return join(tr("{name}", name=_shape_name(model)) if model.shape else token and tr(token.title))


def _shore(model: Design) -> Land | None:
    return pieces.shape(model.scenario, model.shape) if model.shape else None


def _shape_name(model: Design) -> str:
    (piece,) = pieces.shapes_in(model.selection)
    return land_name(pieces.shapes_like(model.scenario, piece), piece.index)


def _place(model: Design) -> tuple[float, float]:
    if (shore := _shore(model)) and model.point is not None:
        return shore.outline[model.point]
    return pieces.middle(model.scenario, model.selection)
