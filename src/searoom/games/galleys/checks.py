"""Judging a whole table: what is impossible, and what breaks the rules of setting up."""

from searoom.core.events import Fault
from searoom.core.physical import physical_faults
from searoom.games.galleys.bases import base
from searoom.games.galleys.deployment import set_out, undeployed, zone_faults
from searoom.games.galleys.fleets import fleet_faults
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
        faults.append(Fault("G2.7", "under_way"))
    if not state.fleets:
        faults.append(Fault("G9.1", "no_fleets"))
    edges = [fleet.edge for fleet in state.fleets if not fleet.deploy_in]
    if strict and len(set(edges)) < len(edges):
        faults.append(Fault("G2.4", "same_edge", {"edge": state.fleets[0].edge}))
    for fleet in range(len(state.fleets)):
        faults += fleet_faults(state, fleet) if strict else []
        waiting = undeployed(state, fleet)
        if waiting and (left := undeployed(set_out(state, waiting), fleet)):
            facts = {"fleet": fleet, "found": len(waiting), "limit": len(waiting) - len(left)}
            faults.append(Fault("G2.5", "zone_full", facts))
    if not strict:
        return faults
    return faults + [fault for ship in state.afloat for fault in zone_faults(state, ship, ship.place)]
