"""The Edit pane: what is selected, or what the tool in hand does."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Literal

from markupsafe import Markup

from searoom.core.events import counted, listed
from searoom.core.game import State
from searoom.core.geometry import Box
from searoom.editing import land
from searoom.editing import selection as pieces
from searoom.editing.overall import with_rolled_terrain
from searoom.editing.setup import setup_of
from searoom.editing.symmetry import Symmetry, to_every_seat
from searoom.markup.readouts import flag, story
from searoom.markup.tags import join, tag
from searoom.widgets.builder.editor import MOST_NAME, Editor, Pane
from searoom.widgets.builder.fairness import Fairness
from searoom.widgets.builder.fleets import FleetsPane
from searoom.widgets.builder.gestures import GRID, SNAP_TURN, Gestures, with_land
from searoom.widgets.builder.model import Design, select_fleet, show_tab, use_tool
from searoom.widgets.builder.picture import measured
from searoom.widgets.controls import (
    button,
    fold,
    number_field,
    row,
    step_button,
    text_field,
    toggle,
    typed_number,
)
from searoom.widgets.handles import TURN_STEP
from searoom.widgets.land import land_label

_ARROWS = {"west": ("←", -1, 0), "north": ("↑", 0, 1), "south": ("↓", 0, -1), "east": ("→", 1, 0)}
_ACROSS = {side: pair for pair in (("west", "east"), ("north", "south")) for side in pair}
"""The ways in which a coast can move."""
_DRAWING = "Draw right round it in one stroke. Or tap its corners in turn, and then the first again."
_KEYS = (
    ("Tab, Enter", "reach a piece, select it"),
    ("Shift + click", "add to the selection"),
    ("Drag on open sea", "select all in a box"),
    ("Arrows, Q, E", "move and turn; finer with Shift"),
    ("Ctrl + D, Delete", "duplicate, remove"),
    ("Ctrl + Z, Ctrl + Y", "undo, redo"),
    ("+, −, Alt + drag", "zoom, pan"),
)


class Inspector(Pane):
    def __init__(self, editor: Editor, gestures: Gestures, fairness: Fairness) -> None:
        super().__init__(editor)
        self.gestures, self.fairness = gestures, fairness

    def nudge(self, model: Design, way: str) -> Design:
        (_, east, north), step = _ARROWS[way], GRID if model.snap else self.editor.step
        if model.point is not None:
            x, y = _place(model)
            return self._placed(model, x + east * step, y + north * step, "nudge")
        scenario = pieces.moved(model.scenario, model.picked, (east * step, north * step))
        return self.edit(model, scenario, f"nudge {model.picked}")

    def turn(self, model: Design, way: int) -> Design:
        scenario = pieces.turned(model.scenario, model.picked, way * (SNAP_TURN if model.snap else TURN_STEP))
        return self.edit(model, scenario, f"nudge {model.picked}")

    def place(self, model: Design, text: str, axis: Literal["x", "y"]) -> Design:
        (x, y), reach = _place(model), 2 * max(model.state.table)
        typed = typed_number(text, "A coordinate", -reach, reach)
        return self._placed(model, *((typed, y) if axis == "x" else (x, typed)))

    def heading(self, model: Design, text: str) -> Design:
        turn = typed_number(text, "A heading", -720, 720) - _heading(model)
        return self.edit(model, pieces.turned(model.scenario, model.picked, turn))

    def across(self, model: Design, text: str, index: int) -> Design:
        shore = model.state.terrain[index]
        factor = typed_number(text, "The size", 0.5, 2 * max(model.state.table)) / land.across(shore)
        return self.edit(model, with_land(model, land.sound(land.scaled(shore, factor))))

    def name_land(self, model: Design, name: str) -> Design:
        if model.land is None:
            return model
        named = replace(model.state.terrain[model.land], name=name[:MOST_NAME].strip())
        return self.edit(model, with_land(model, named), f"name {model.land}")

    def points(self, model: Design) -> Design:
        if model.closeup or model.land is None:
            return model.but(closeup=None, point=None)
        box = model.state.terrain[model.land].box
        return model.but(closeup=Box.around([box.centre], 0.9 * max(box.width, box.height)))

    def seats(self, model: Design, how: Symmetry) -> Design:
        scenario = to_every_seat(model.scenario, model.picked, how)
        return self.edit(model, scenario).but(closeup=None)

    def several(self, model: Design, on: bool) -> Design:
        return model.but(several=on)

    def roll(self, model: Design) -> Design:
        scenario, events = with_rolled_terrain(model.scenario, self.editor.random)
        return self.edit(model.picking(), scenario).but(rolled=events, tab="edit")

    def _placed(self, model: Design, x: float, y: float, run: str = "") -> Design:
        if model.land is not None and model.point is not None:
            shore = land.with_point(model.state.table, model.state.terrain[model.land], model.point, (x, y))
            run = run and f"{run} {model.land} {model.point}"
            return self.edit(model, with_land(model, land.sound(shore)), run)
        was = _place(model)
        return self.edit(model, pieces.moved(model.scenario, model.picked, (x - was[0], y - was[1])))

    def html(self, model: Design, fleets: FleetsPane[State]) -> Markup:
        if model.tool != "select":
            return self._tool_help(model)
        if not model.picked:
            return self._welcome(model, fleets.roll_label)
        ships = pieces.ships_in(model.picked)
        shore = None if model.land is None else model.state.terrain[model.land]
        side = land.side_of(model.state.table, shore) if shore else None
        coast = side is not None
        if model.point is not None:
            return join(
                tag("h2", f"Point {model.point + 1} of {land_label(model.state.terrain, model.land or 0)}"),
                self._fields(model),
                self._nudges(_ARROWS),
                row(
                    button("Remove this point", self.gestures.remove_point),
                    not coast and button("Done", self.points, primary=True),
                ),
            )
        closeup, turns = bool(model.closeup), not coast and bool(ships or shore or model.picked[1:])
        live = {"data_live": True, "maxlength": MOST_NAME, "data_key": model.land}
        whole = partial(select_fleet, fleet=model.state.ship(ships[0]).fleet) if ships else None
        rotate, mirror = partial(self.seats, how="rotate"), partial(self.seats, how="mirror")
        return join(
            tag("h2", _title(model)),
            shore and text_field("Name", self.name_land, shore.name, lines=1, **live),
            (coast or closeup) and tag("p", "Drag the shore's points. A ⊕ adds one.", class_="aside"),
            not coast and self._fields(model),
            self._nudges(_ACROSS[side] if side else _ARROWS, turns=turns),
            row(
                shore
                and not coast
                and button("Done" if closeup else "Edit points", self.points, primary=closeup),
                whole and button("Whole fleet", whole),
                not coast and button("Duplicate", self.gestures.duplicate),
                button(fleets.remove_label(model), self.gestures.remove),
            ),
            fleets.for_selection(model),
            row(
                tag("p", "Copy to every seat", class_="aside"),
                button("Rotate", rotate, aria_label="Rotate to every seat"),
                not ships and button("Mirror", mirror, aria_label="Mirror to every seat"),
            ),
            toggle("Select several", self.several, model.several),
        )

    def _welcome(self, model: Design, roll: str) -> Markup:
        notes, fleets = model.scenario.notes, len(model.state.fleets)
        keys = tag("dl", *(tag("div", tag("dt", key), tag("dd", does)) for key, does in _KEYS), class_="keys")
        return join(
            tag("h2", "Lay out the board"),
            tag("p", "Drag any ship or land, or select it to turn, copy or name it. The toolbar adds land."),
            row(
                not fleets and button("Add fleets", partial(show_tab, tab="fleets"), primary=True),
                button("Roll again" if model.rolled else roll, self.roll, title="In place of all the land"),
                fleets > 1 and not model.playtest and button("Is this board fair?", self.fairness.playtest),
            ),
            story(model.scenario.game, model.state, model.rolled),
            bool(notes) and fold("Briefing", tag("p", notes, class_="briefing"), key="briefing"),
            tag("div", fold("Mouse and keys", keys, key="keys"), class_="with-keyboard"),
        )

    def _tool_help(self, model: Design) -> Markup:
        done = button("Done" if model.tool == "ruler" else "Cancel", partial(use_tool, tool="select"))
        if model.tool == "coast":
            taken = {land.side_of(model.state.table, piece) for piece in model.state.terrain}
            coast = self.gestures.coast
            sides = row(*(button(s.title(), partial(coast, side=s), disabled=s in taken) for s in land.SIDES))
            return join(
                tag("h2", "Add a coast"), tag("p", "Pick a side, here or on the board."), sides, row(done)
            )
        if model.tool == "draw":
            finish = button("Finish", self.gestures.finish, primary=True, disabled=len(model.sketch) < 3)
            return join(tag("h2", "Draw an island"), tag("p", _DRAWING), row(finish, done))
        ends = model.sketch
        length = measured(model.scenario, *ends) if len(ends) == 2 else "Now tap the other end."
        return join(
            tag("h2", "Ruler"),
            tag("p", length, class_="verdict", role="status"),
            tag("p", "Drag across the board, tap two points, or move the ruler's ends."),
            row(done),
        )

    def _fields(self, model: Design) -> Markup:
        (x, y), unit = _place(model), model.scenario.game.unit
        fields = [
            number_field(f"East ({unit})", partial(self.place, axis="x"), round(x, 2)),
            number_field(f"North ({unit})", partial(self.place, axis="y"), round(y, 2)),
        ]
        if pieces.ships_in(model.picked):
            fields.append(number_field("Heading (°)", self.heading, round(_heading(model), 2)))
        elif model.land is not None and model.point is None:
            size = round(land.across(model.state.terrain[model.land]), 2)
            fields.append(number_field(f"Across ({unit})", partial(self.across, index=model.land), size))
        return tag("div", *fields, class_="controls spread")

    def _nudges(self, ways: Iterable[str], *, turns: bool = False) -> Markup:
        keys = [step_button(_ARROWS[w][0], partial(self.nudge, way=w), aria_label=f"Nudge {w}") for w in ways]
        if turns:
            keys.append(step_button("↺", partial(self.turn, way=-1), aria_label="Turn left"))
            keys.append(step_button("↻", partial(self.turn, way=1), aria_label="Turn right"))
        return tag("div", *keys, class_="controls spread nudges")


def _title(model: Design) -> Markup:
    ships, kinds = pieces.ships_in(model.picked), [piece.partition(":")[0] for piece in model.picked]
    token = setup_of(model.scenario).token
    if len(kinds) > 1:
        nouns = {
            "ship": ("ship", ""),
            "land": ("piece of land", "pieces of land"),
            "token": (token.noun if token else "", ""),
        }
        return join(listed(counted(kinds.count(kind), *nouns[kind]) for kind in nouns if kind in kinds))
    if ships:
        name = model.scenario.game.ship_name(model.state, ships[0])
        return join(flag(model.state.ship(ships[0]).fleet), name[:1].upper() + name[1:])
    if model.land is None:
        return join(token and token.title)
    shore = model.state.terrain[model.land]
    side = land.side_of(model.state.table, shore)
    return join(f"{side.title()} coast" if side else f"{shore.kind.title()} {model.land + 1}")


def _place(model: Design) -> tuple[float, float]:
    if model.land is not None and model.point is not None:
        x, y = model.state.terrain[model.land].outline[model.point]
        return x, y
    return pieces.middle(model.scenario, model.picked)


def _heading(model: Design) -> float:
    ships = pieces.ships_in(model.picked)
    return pieces.on_table(model.scenario)[ships[0]].heading if ships else 0
