"""The Edit pane: what is selected, or what the tool in hand does."""

from collections.abc import Iterable
from dataclasses import replace

from markupsafe import Markup

from searoom.core.events import counted, listed
from searoom.core.geometry import Box
from searoom.editing import land
from searoom.editing import selection as pieces
from searoom.editing.overall import with_rolled_terrain
from searoom.editing.symmetry import to_every_seat
from searoom.games.galleys.editing import formed_up
from searoom.markup.readouts import flag, story
from searoom.markup.tags import join, tag
from searoom.widgets.builder.gestures import GRID, SNAP_TURN, Gestures, with_land
from searoom.widgets.builder.model import Desk
from searoom.widgets.builder.picture import measured
from searoom.widgets.builder.workbench import MOST_NAME
from searoom.widgets.controls import button, fold, number_field, row, text_field, toggle, typed_number
from searoom.widgets.handles import TURN_STEP
from searoom.widgets.land import land_label

_ARROWS = {"west": ("←", -1, 0), "north": ("↑", 0, 1), "south": ("↓", 0, -1), "east": ("→", 1, 0)}
_ACROSS = {side: pair for pair in (("west", "east"), ("north", "south")) for side in pair}
"""The ways in which a coast can move."""
_KEYS = (
    ("Tab, Enter", "reach a piece, select it"),
    ("Shift + click", "add to the selection"),
    ("Drag on open sea", "select all in a box"),
    ("Arrows, Q, E", "move and turn; finer with Shift"),
    ("Ctrl + D, Delete", "duplicate, remove"),
    ("Ctrl + Z, Ctrl + Y", "undo, redo"),
    ("+, −, Alt + drag", "zoom, pan"),
)


class Inspector(Gestures):
    def do_nudge(self, model: Desk, way: str) -> Desk:
        if way in _ARROWS:
            (_, east, north), step = _ARROWS[way], GRID if model.snap else self.step
            if model.point is not None:
                x, y = _place(model)
                return self._placed(model, x + east * step, y + north * step, "nudge")
            scenario = pieces.moved(model.scenario, model.picked, (east * step, north * step))
        else:
            angle = (SNAP_TURN if model.snap else TURN_STEP) * (1 if way == "right" else -1)
            scenario = pieces.turned(model.scenario, model.picked, angle)
        return self.edit(model, scenario, f"nudge {model.picked}")

    def do_place(self, model: Desk, sent: str) -> Desk:
        what, _, text = sent.partition(":")
        (x, y), reach = _place(model), 2 * max(model.state.table)
        if what == "heading":
            turn = typed_number(text, "A heading", -720, 720) - _heading(model)
            return self.edit(model, pieces.turned(model.scenario, model.picked, turn))
        if what == "across":
            shore = model.state.terrain[model.land]
            factor = typed_number(text, "The size", 0.5, reach) / land.across(shore)
            return self.edit(model, with_land(model, land.sound(land.scaled(shore, factor))))
        typed = typed_number(text, "A coordinate", -reach, reach)
        return self._placed(model, *((typed, y) if what == "x" else (x, typed)))

    def do_name_land(self, model: Desk, name: str) -> Desk:
        if model.land is None:
            return model
        named = replace(model.state.terrain[model.land], name=name[:MOST_NAME].strip())
        return self.edit(model, with_land(model, named), f"name {model.land}")

    def do_points(self, model: Desk, _: str) -> Desk:
        if model.closeup or model.land is None:
            return model.but(closeup=None, point=None)
        box = model.state.terrain[model.land].box
        return model.but(closeup=Box.around([box.centre], 0.9 * max(box.width, box.height)))

    def do_seats(self, model: Desk, how: str) -> Desk:
        scenario = to_every_seat(model.scenario, model.picked, "mirror" if how == "mirror" else "rotate")
        return self.edit(model, scenario).but(closeup=None)

    def do_form(self, model: Desk, formation: str) -> Desk:
        state = formed_up(
            model.state, pieces.ships_in(model.picked), "line" if formation == "line" else "column"
        )
        return self.edit(model, replace(model.scenario, state=state))

    def do_several(self, model: Desk, on: str) -> Desk:
        return model.but(several=bool(on))

    def do_select_fleet(self, model: Desk, fleet: str) -> Desk:
        ships = pieces.fleet_of(model.scenario, int(fleet))
        return self.do_tool(model, "select").picking(*ships).but(tab="edit")

    def do_roll(self, model: Desk, _: str) -> Desk:
        scenario, events = with_rolled_terrain(model.scenario, self.random)
        return self.edit(model.picking(), scenario).but(rolled=events, tab="edit")

    def _placed(self, desk: Desk, x: float, y: float, run: str = "") -> Desk:
        if desk.land is not None and desk.point is not None:
            shore = land.with_point(desk.state.table, desk.state.terrain[desk.land], desk.point, (x, y))
            return self.edit(
                desk, with_land(desk, land.sound(shore)), run and f"{run} {desk.land} {desk.point}"
            )
        was = _place(desk)
        return self.edit(desk, pieces.moved(desk.scenario, desk.picked, (x - was[0], y - was[1])))


def edit_pane(desk: Desk) -> Markup:
    if desk.tool != "select":
        return _tool_help(desk)
    if not desk.picked:
        return _welcome(desk)
    ships = pieces.ships_in(desk.picked)
    shore = None if desk.land is None else desk.state.terrain[desk.land]
    side = land.side_of(desk.state.table, shore) if shore else None
    coast = side is not None
    galleys = desk.scenario.game.key == "galleys"
    if desk.point is not None:
        return join(
            tag("h2", f"Point {desk.point + 1} of {land_label(desk.state.terrain, desk.land or 0)}"),
            _fields(desk),
            _nudges(_ARROWS),
            row(
                button("Remove this point", "remove_point"),
                not coast and button("Done", "points", primary=True),
            ),
        )
    return join(
        tag("h2", _title(desk)),
        shore
        and text_field(
            "Name", "name_land", shore.name, data_live=True, maxlength=MOST_NAME, data_key=desk.land
        ),
        (coast or bool(desk.closeup)) and tag("p", "Drag the shore's points. A ⊕ adds one.", class_="aside"),
        not coast and _fields(desk),
        _nudges(
            _ACROSS[side] if side else _ARROWS, turns=not coast and bool(ships or shore or desk.picked[1:])
        ),
        row(
            bool(shore)
            and not coast
            and button("Done" if desk.closeup else "Edit points", "points", primary=bool(desk.closeup)),
            bool(ships) and button("Whole fleet", "select_fleet", desk.state.ship(ships[0]).fleet),
            not coast and button("Duplicate", "duplicate"),
            button("Take off" if galleys and ships and not desk.state.turn else "Remove", "remove"),
        ),
        galleys
        and len(ships) > 1
        and row(button("Form line", "form", "line"), button("Form column", "form", "column")),
        row(
            tag("p", "Copy to every seat", class_="aside"),
            button("Rotate", "seats", "rotate", aria_label="Rotate to every seat"),
            not ships and button("Mirror", "seats", "mirror", aria_label="Mirror to every seat"),
        ),
        toggle("Select several", "several", desk.several),
    )


def _welcome(desk: Desk) -> Markup:
    scenario = desk.scenario
    roll = "Roll terrain" if scenario.game.key == "galleys" else "Scatter islands"
    keys = (tag("div", tag("dt", key), tag("dd", does)) for key, does in _KEYS)
    return join(
        tag("h2", "Lay out the board"),
        tag("p", "Drag any ship or land, or select it to turn, copy or name it. The toolbar adds land."),
        row(
            not desk.state.fleets and button("Add fleets", "tab", "fleets", primary=True),
            button("Roll again" if desk.rolled else roll, "roll", title="In place of all the land"),
            len(desk.state.fleets) > 1 and not desk.trial and button("Is this board fair?", "playtest"),
        ),
        story(scenario.game, desk.state, desk.rolled),
        bool(scenario.notes)
        and fold("Briefing", tag("p", scenario.notes, class_="briefing"), key="briefing"),
        tag(
            "div", fold("Mouse and keys", tag("dl", *keys, class_="keys"), key="keys"), class_="with-keyboard"
        ),
    )


def _tool_help(desk: Desk) -> Markup:
    done = button("Done" if desk.tool == "ruler" else "Cancel", "tool", "select")
    if desk.tool == "coast":
        taken = {land.side_of(desk.state.table, piece) for piece in desk.state.terrain}
        sides = (button(side.title(), "coast", side, disabled=side in taken) for side in land.SIDES)
        return join(
            tag("h2", "Add a coast"), tag("p", "Pick a side, here or on the board."), row(*sides), row(done)
        )
    if desk.tool == "draw":
        return join(
            tag("h2", "Draw an island"),
            tag(
                "p",
                "Draw right round it in one stroke. Or tap its corners in turn, and then the first again.",
            ),
            row(button("Finish", "finish", primary=True, disabled=len(desk.sketch) < 3), done),
        )
    length = measured(desk.scenario, *desk.sketch) if len(desk.sketch) == 2 else "Now tap the other end."
    return join(
        tag("h2", "Ruler"),
        tag("p", length, class_="verdict", role="status"),
        tag("p", "Drag across the board, tap two points, or move the ruler's ends."),
        row(done),
    )


def _title(desk: Desk) -> Markup:
    ships, kinds = pieces.ships_in(desk.picked), [piece.partition(":")[0] for piece in desk.picked]
    if len(kinds) > 1:
        nouns = {
            "ship": ("ship", ""),
            "land": ("piece of land", "pieces of land"),
            "treasure": ("treasure", ""),
        }
        return join(listed(counted(kinds.count(kind), *nouns[kind]) for kind in nouns if kind in kinds))
    if ships:
        name = desk.scenario.game.ship_name(desk.state, ships[0])
        return join(flag(desk.state.ship(ships[0]).fleet), name[:1].upper() + name[1:])
    if desk.land is None:
        return join("Treasure")
    shore = desk.state.terrain[desk.land]
    side = land.side_of(desk.state.table, shore)
    return join(f"{side.title()} coast" if side else f"{shore.kind.title()} {desk.land + 1}")


def _fields(desk: Desk) -> Markup:
    (x, y), unit = _place(desk), desk.scenario.game.unit
    fields = {"x": (f"East ({unit})", x), "y": (f"North ({unit})", y)}
    if pieces.ships_in(desk.picked):
        fields["heading"] = "Heading (°)", _heading(desk)
    elif desk.land is not None and desk.point is None:
        fields["across"] = f"Across ({unit})", land.across(desk.state.terrain[desk.land])
    inputs = (number_field(label, "place", round(n, 2), data_value=key) for key, (label, n) in fields.items())
    return tag("div", *inputs, class_="controls spread")


def _nudges(ways: Iterable[str], *, turns: bool = False) -> Markup:
    arrows = (button(_ARROWS[way][0], "nudge", way, aria_label=f"Nudge {way}") for way in ways)
    swings = (
        button(sign, "nudge", way, aria_label=f"Turn {way}") for way, sign in (("left", "↺"), ("right", "↻"))
    )
    return tag("div", *arrows, *(swings if turns else ()), class_="controls spread nudges")


def _place(desk: Desk) -> tuple[float, float]:
    if desk.land is not None and desk.point is not None:
        x, y = desk.state.terrain[desk.land].outline[desk.point]
        return x, y
    return pieces.middle(desk.scenario, desk.picked)


def _heading(desk: Desk) -> float:
    ships = pieces.ships_in(desk.picked)
    return float(desk.state.ship(ships[0]).pose.heading) if ships else 0
