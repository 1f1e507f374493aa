"""An edit changes what it says, and no more: whatever else must change is told.

Every control and handle of every pane is worked on seeded boards. A new one fails here until `SAYS` has it.
"""

import ast
import inspect
import re
import sys
from dataclasses import asdict, fields
from pathlib import Path
from random import Random

import pytest

from searoom.core.refusal import Refusal
from searoom.editing.piece import Scenery, ShipPiece
from searoom.editing.selection import places, ships_in
from searoom.files.reading import load_shipped
from searoom.files.writing import dumps
from searoom.widgets.builder import editor
from searoom.widgets.toolkit.actions import Upload
from tests.design.boards import laden, opened
from tests.design.test_tracing import SALAMIS
from tests.widgets.monkey import _CONTROL, _options

PIECES = "pose terrain areas treasure"
ROSTER = "roster list own_list leader command mission fleet.name"
SAYS = {
    # The Table pane.
    "name": "name",
    "notes fleet_notes": "notes",
    "size": "table",
    "limit": "points",
    "kind": "kind",
    "beginning": "kind steps",
    "set_ruling rulings": "rules",
    "roll_later": "roll_terrain",
    # Pieces.
    "nudge turn place heading drop key": PIECES,
    "seats": PIECES,
    "duplicate": "roster terrain areas treasure",
    "remove": "roster terrain areas treasure hand",
    "across remove_point make knob finish": "terrain areas",
    "name_land": "terrain areas deploy_in objectives",
    "island coast roll clears": "terrain",
    "use_map": "terrain",
    "token": "treasure",
    "formed_up set_out": "pose",
    "take_off deploy_later": "placed",
    # Ships and fleets.
    "name_ship": "ship.name",
    "retype": "type hand",
    "arrives": "arrives status",
    "strength": "damage",
    "name_fleet with_name": "fleet.name",
    "layout": "pose fleets",
    "add_ship with_another remove_ship with_ships": "roster",
    "bring fleet_file ready with_list": f"{ROSTER} grade",
    "with_edges_swapped": "pose edge deploy_in",
    "leader": "leader",
    "command": "command",
    "mission": "mission",
    "set_marines": "marines",
    "set_grade": "grade",
    "make_flagship": "flagship",
    "add_list drop_list title usual_grade other_grade grade_cost offer_command add_line drop_line "
    "set_figure leads corvus": "fleet_lists own_list",
    # The Scenario pane.
    "add drop_objective set_fleet set_turn set_area set_count set_ships treasures reward worth include "
    "exclude": "objectives",
    "strip": "areas",
    "zone": "deploy_in",
    "free": "free_setup",
    "add_type name_type like stat drop_type": "ship_types hand",
    # These leave the board alone.
    "show_tab use_tool draw snap overlay several points select_fleet area listed_fleet roster show rename "
    "browse undo redo paper open_map flip scale centre width take_pen make_a_puzzle lock aim": "",
}
SAYS = {name: set(what.split()) for names, what in SAYS.items() for name in names.split()}
NOT_WORKED = {"download", "play", "playtest", "balance", "lay", "restore_backup", "back_up"}
"""They give out files or start work, and have tests of their own."""
ON_THE_SELECTION = {
    *["nudge", "turn", "place", "heading", "drop", "key", "remove", "across", "formed_up", "take_off"]
}
REPLACING = {"bring", "fleet_file", "ready", "with_list"}
TOLD = {
    "table": "The table is now",
    "terrain": "The land keeps|The coasts have",
    "areas": "The areas? ",
    "pose": "been moved",
    "placed": "will be placed",
    "roster": "(has|have) gone",
    "objectives": "objectives? (named|now name)",
    "deploy_in": "lost its start area",
    "type": "of a printed type",
    "damage": "less damage",
    "steps": "moves listed",
    "free_setup": "set-up is now free",
}
TYPED = ["2", "3", "7", "30", "66", "300", "Gull"]
FILES = {
    "open_map": Upload(SALAMIS.name, SALAMIS.read_bytes()),
    "fleet_file": Upload("fleet.yaml", dumps(load_shipped("galleys/fleets/athens")).encode()),
}


def facts(scenario):
    """Everything on a board, by what it is and whose. A field that is added to a state is here too."""
    state = scenario.state
    found = {(key, None): getattr(scenario, key) for key in ("name", "notes", "kind", "steps", "lesson")}
    found |= {
        (f.name, None): getattr(state, f.name) for f in fields(state) if f.name not in ("ships", "fleets")
    }
    for i, fleet in enumerate(state.fleets):
        found |= {(key.replace("name", "fleet.name"), i): value for key, value in asdict(fleet).items()}
    for ship in state.ships:
        own = {f.name.replace("name", "ship.name"): getattr(ship, f.name) for f in fields(ship)}
        if "structure" in own:
            own["damage"] = state.kind(ship).structure - own.pop("structure")
        own.pop("own")
        own["type"] = state.ship_types.index(ship.own) if ship.own else ship.type
        found |= {(key, ship.id): value for key, value in own.items()}
    return found


def differences(old, new, name):
    before, after = facts(old), facts(new)
    were, are = ({ship.id for ship in each.state.ships} for each in (old, new))
    # A fleet that is replaced may leave its ids to strangers.
    strangers = {id for id in were & are if name in REPLACING and not after["ship.name", id]}
    found = {
        key for key in before.keys() & after.keys() if before[key] != after[key] and key[1] not in strangers
    }
    found = {("placed" if what == "pose" and not after[what, id] else what, id) for what, id in found}
    found |= {("roster", id) for id in (were ^ are) | strangers}
    if len(old.state.fleets) != len(new.state.fleets):
        found = {each for each in found if each[0] != "roster" or each[1] in were} | {("fleets", None)}
    return found


def aimed_at(scenario):
    return {scenario.state.ship(id).name for each in scenario.state.objectives for id in each.ships}


def judge(name, before, after, told):
    old, new = before.scenario, after.scenario
    found, told = differences(old, new, name), " ".join((*told, *after.news))
    for what in {what for what, _ in found} - SAYS[name]:
        assert what in TOLD and re.search(TOLD[what], told), f"{name} changed {what}, and said: {told!r}"
    if "objectives" not in SAYS[name] and name != "name_ship":
        assert aimed_at(new) <= aimed_at(old), f"{name} passed an objective to another ship"
    if name in ON_THE_SELECTION:
        assert {id for _, id in found if isinstance(id, str)} <= {*ships_in(before.selection)}, name
        rest = [
            land for i, land in enumerate(old.state.terrain) if Scenery("land", i) not in before.selection
        ]
        assert {*rest} <= {*new.state.terrain}, name
    assert not found or after.edits.undone().present == old, f"{name} cannot be undone"
    return bool(found)


def views(page, chance):
    """Leads the page to each state in which it offers other controls."""
    state, galleys = page.design.state, page.scenario.game.key == "galleys"
    if galleys:
        page.act("add_list", "rome-first-punic")
    page.act("set_ruling", "9", which=next(s for s in page.scenario.game.settings if s.key == "turns"))
    page.act("listed_fleet", fleet=0)
    for tab in ("edit", "fleets", "scenario", "table", "check", "share", "print"):
        page.act("show_tab", tab=tab)
        yield
    if galleys:
        page.act("roster", fleet=chance.randrange(2))
        yield
    page.act("select_fleet", fleet=0)
    yield
    ship = ShipPiece(chance.choice(list(places(page.scenario))))
    for piece in (ship, Scenery("area", 1), Scenery("land", 0), Scenery("land", len(state.terrain) - 1)):
        page.tap(str(piece))
        yield
    page.act("points")
    page.tap(f"point:{len(state.terrain) - 1}:0")
    yield
    page.act("use_tool", tool="draw")
    for corner in ((20, 20), (28, 20), (24, 28)):
        page.tap("", corner)
    yield
    page.act("use_tool", tool="coast")
    yield
    page.send([SALAMIS.read_bytes()], kind="act", control=page.controls("open_map")[0], value=SALAMIS.name)
    yield


def values(page, chance):
    """Each control that is offered, with what a browser could send it."""
    for found in _CONTROL.finditer(page.html):
        key = re.search(r'data-control="(\w+)"', found[2])[1]
        if (control := page.panel.offered.get(key)) is None or control.name in NOT_WORKED:
            continue
        if control.kind == "upload":
            sent = [FILES[control.name]]
        elif control.name == "roll":
            sent = [None] * 30
        elif found[1] == "select":
            sent = _options(page.html[found.end() :].partition("</select>")[0])
        else:
            sent = [None] if found[1] == "button" else [True, False] if "checkbox" in found[2] else TYPED
        name = "drop_objective" if control.name == "drop" else control.name
        yield from ((name, control, value) for value in chance.sample(sent, len(sent)))


def work_everything(game, seed, patch):
    """The operations that changed the board, and those that were offered."""
    chance, worked, offered, told = Random(seed), set(), set(), []
    page = opened(laden(game, seed))
    for _ in views(page, chance):
        model, tries, done = page.design, list(values(page, chance)), set()
        assert not {name for name, *_ in tries} - SAYS.keys(), "Say in SAYS what these are to change"
        chance.shuffle(tries)
        with patch.context() as watching:
            watching.setattr(type(page.panel.browser), "tell", lambda _, text: told.append(text))
            for name, control, value in tries:
                offered.add(name)
                if (
                    name in done
                    or name in ("undo", "redo")
                    or (name in worked and name not in ON_THE_SELECTION)
                ):
                    continue
                told.clear()
                try:
                    after = control.run(model, value)
                except Refusal:
                    continue
                if judge(name, model, after, told) or not SAYS[name]:
                    worked.add(name)
                    done.add(name)
        if model.tool == "select" and model.selection:
            knob = f"point:{model.shape.index}:0" if model.point is not None else ""
            handle, to = knob or str(model.selection[0]), [chance.uniform(1, 5), chance.uniform(4, 9)]
            page.told.clear()
            page.send(kind="drop", handle=handle, to=to)
            if judge("knob" if knob else "drop", model, page.design, page.told):
                page.act("undo")
    return worked, offered


def editing_functions():
    """Each function of the builder that changes a board, from the source."""
    widgets = Path(inspect.getfile(editor)).parents[1]
    for path in (*widgets.glob("builder/*.py"), *widgets.glob("*/builder.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.FunctionDef) and re.search(r"self\.(edit|on_state)\(", ast.unparse(node)):
                yield path.stem, node.name


@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in (2, 3, 4))])
def test_every_operation_changes_what_it_says_or_tells_the_rest(seed, monkeypatch):
    edit, callers = editor.Editor.edit, set()

    def watched(*given):
        frame = sys._getframe()
        while frame := frame.f_back:
            callers.add((Path(frame.f_code.co_filename).stem, frame.f_code.co_name))
        return edit(*given)

    monkeypatch.setattr(editor.Editor, "edit", watched)
    runs = [work_everything(game, seed, monkeypatch) for game in ("amiraux", "galleys")]
    worked, offered = (set().union(*each) for each in zip(*runs, strict=True))
    assert {name for name in offered if SAYS[name]} <= worked
    # A saved game, a change of edition and a suggestion have tests of their own.
    elsewhere = {("table", "beginning"), ("editor", "edition_changed"), ("balancer", "_become")}
    assert set(editing_functions()) - callers == elsewhere
