"""What an edit changed besides what it was for, in sentences. It is read off the board before and after."""

from collections.abc import Iterator, Sequence

from searoom.core.game import Ship, changed
from searoom.core.language import listed, tr, trn
from searoom.core.measures import length
from searoom.core.scenario.parts import ScenarioState, scenario_parts
from searoom.editing.resizing import is_map
from searoom.editing.setup import setup_of
from searoom.files.scenario import Scenario

_MOST_NAMED = 3


def consequences(old: Scenario, asked: Scenario, new: Scenario) -> list[str]:
    """`asked` is the board as an operation left it, and `new` is that board made consistent."""
    said = [*_of_table(old, new), *_of_ships(old, new)]
    before, meant, after = (scenario_parts(each.state) for each in (old, asked, new))
    if before and meant and after:
        said += _of_scenario_rules(old, before, meant, after)
    if old.state.turn and not new.state.turn:
        said.append(tr("The board is now before the first turn."))
    if old.steps and not new.steps:
        said.append(tr("The moves listed in this file no longer fit, so they have gone."))
    if old.lesson and not new.lesson:
        said.append(tr("The lesson in this file no longer fits, so it has gone."))
    return said


def _of_table(old: Scenario, new: Scenario) -> Iterator[str]:
    before, after = old.state, new.state
    if before.table == after.table or changed(before, table=after.table) == after:
        return
    width, depth = (length(side, new.game.unit, exact=True) for side in after.table)
    yield tr("The table is now {width} by {depth}.", width=width, depth=depth)
    were, are = (extras.areas if (extras := scenario_parts(each)) else () for each in (before, after))
    if before.terrain != after.terrain and is_map(before):
        yield tr("The land keeps its place and shape, and is carried on or cut to meet the new edge.")
    elif before.terrain != after.terrain:
        yield tr("The coasts have followed their sides of the table.")
    if were != are:
        yield tr("The areas at the edge have followed it.")


def _name(scenario: Scenario, ship: str) -> str:
    parts = scenario_parts(scenario.state)
    return parts.ship(ship).name if parts else ""


def _of_ships(old: Scenario, new: Scenario) -> Iterator[str]:
    were, are = ({ship.id: ship for ship in each.state.ships} for each in (old, new))
    both = [(ship, are[id]) for id, ship in were.items() if id in are and _name(old, id) == _name(new, id)]
    reframed = (old.state.table, _zones(old)) != (new.state.table, _zones(new))
    moved = [a for a, b in both if b.pose and a.pose != b.pose]
    if moved and (reframed or any(not a.pose and are[a.id].status == "waiting" for a in moved)):
        yield trn("{ships} has been moved.", "{ships} have been moved.", len(moved), ships=_named(old, moved))
    if lifted := [a for a, b in both if a.pose and not b.pose]:
        yield trn(
            "{ships} will be placed when play begins.",
            "{ships} will be placed when play begins.",
            len(lifted),
            ships=_named(old, lifted),
        )
    gone = [ship for id, ship in were.items() if id not in are]
    if gone and (reframed or old.kind != new.kind or old.state.turn != new.state.turn):
        yield trn("{ships} has gone.", "{ships} have gone.", len(gone), ships=_named(old, gone))
    full = setup_of(old).full_strength
    eased = [
        a
        for a, b in both
        if full(old.state, a.id) - a.strength > full(new.state, b.id) - b.strength and b.strength == 1
        if full(old.state, a.id) != full(new.state, b.id) and a.strength
    ]
    if eased:
        yield trn(
            "{ships} has less damage now, so as to stay afloat.",
            "{ships} have less damage now, so as to stay afloat.",
            len(eased),
            ships=_named(old, eased),
        )


def _of_scenario_rules(
    old: Scenario, before: ScenarioState, meant: ScenarioState, after: ScenarioState
) -> Iterator[str]:
    """`meant` differs from `after` only by what had to go."""
    if lost := len(meant.objectives) - len(after.objectives):
        yield trn(
            "{count} objective named what has gone, so it has gone too.",
            "{count} objectives named what has gone, so they have gone too.",
            lost,
        )
    if cut := sum(each not in meant.objectives for each in after.objectives):
        yield trn("{count} objective now names fewer ships.", "{count} objectives now name fewer ships.", cut)
    for was, fleet in zip(meant.fleets, after.fleets, strict=True):
        if was.deploy_in != fleet.deploy_in:
            yield tr("{fleet} has lost its start area, and starts in its usual zone.", fleet=fleet.name)
    if len(after.objectives) > len(before.objectives) and len(after.areas) > len(before.areas):
        yield tr("The area “{area}” has been added for it.", area=after.areas[-1].name)
    if len(after.ship_types) < len(before.ship_types):
        types = {ship.id: ship.type for ship in after.ships}
        if ships := [ship for ship in before.ships if types.get(ship.id, ship.type) != ship.type]:
            yield trn(
                "{ships} is now of a printed type.",
                "{ships} are now of a printed type.",
                len(ships),
                ships=_named(old, ships),
            )


def _zones(scenario: Scenario) -> list[str | None]:
    extras = scenario_parts(scenario.state)
    return [fleet.deploy_in for fleet in extras.fleets] if extras else []


def _named(scenario: Scenario, ships: Sequence[Ship]) -> str:
    if len(ships) > _MOST_NAMED:
        return trn("{count} ship", "{count} ships", len(ships))
    return listed(scenario.game.ship_name(scenario.state, ship.id) for ship in ships)
