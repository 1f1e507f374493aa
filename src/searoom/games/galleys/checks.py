"""Judging a whole table: what is impossible, and what breaks the rules of setting up."""

from searoom.core.events import Fault
from searoom.core.physical import physical_faults
from searoom.games.galleys.bases import base
from searoom.games.galleys.deployment import set_out, undeployed, zone_faults
from searoom.games.galleys.fleets import fleet_faults
from searoom.games.galleys.setup_faults import NoFleets, SameEdge, UnderWay, ZoneFull
from searoom.games.galleys.state import State
from searoom.games.galleys.terrain import terrain_faults


def check(state: State, *, setup: bool) -> list[Fault]:
    hulls = {
        ship.id: base(state.rules, ship.place)
        for ship in state.ships
        if ship.pose and ship.status in ("afloat", "waiting")
    }
    faults = physical_faults(state, hulls)
    return faults + _setup_faults(state) if setup else faults


def _setup_faults(state: State) -> list[Fault]:
    strict = not state.free_setup
    faults = list(terrain_faults(state)) if strict else []
    if state.locks or state.turn:
        faults.append(UnderWay())
    if not state.fleets:
        faults.append(NoFleets())
    edges = [fleet.edge for fleet in state.fleets if not fleet.deploy_in]
    if strict and len(set(edges)) < len(edges):
        faults.append(SameEdge(state.fleets[0].edge))
    for fleet in range(len(state.fleets)):
        faults += fleet_faults(state, fleet) if strict else []
        waiting = undeployed(state, fleet)
        if waiting and (left := undeployed(set_out(state, waiting), fleet)):
            faults.append(ZoneFull(fleet, len(waiting), len(waiting) - len(left)))
    if not strict:
        return faults
    return faults + [fault for ship in state.afloat for fault in zone_faults(state, ship, ship.place)]
