"""A move with its cards, and what comes of it: rams, collisions, a boarding begun, treasure picked up."""

from searoom.core.contact import Body, within
from searoom.core.frozen import replace
from searoom.core.geometry import Point, Pose
from searoom.games.amiraux import events
from searoom.games.amiraux.boarding import grapple
from searoom.games.amiraux.cards import make_pact, mend, pact_faults, reveal, timing_faults
from searoom.games.amiraux.damage import Blow, hurt, sink
from searoom.games.amiraux.faults import AnchorHeld, Chained, Locked, SailAfterContact
from searoom.games.amiraux.moves import Contact, Leg, Plan, Turn, sail, waters_of
from searoom.games.amiraux.orders import Move
from searoom.games.amiraux.state import LastStep, Log, Ship, State

TREASURE_REACH = 1


def plan_move(state: State, order: Move) -> Plan:
    """All that a move would do, and its faults, whoever's turn it is. The ships named must be afloat."""
    ship = state.ship(order.ship)
    if order.anchor and ship.id not in order.play:
        order = replace(order, play=(*order.play, ship.id))
    elif ship.power == "anchor" and ship.id in order.play and not order.anchor:
        order = replace(order, anchor="before")
    faults = []
    for holder in map(state.ship, dict.fromkeys(order.play)):
        own = ("anchor",) if order.anchor else ("full-sail", "repair", "pact")
        wrong = timing_faults(holder, own if holder.id == ship.id else ("pact",))
        if not wrong and holder.power == "pact" and not (wrong := pact_faults(state, holder, None)):
            state = make_pact(state, holder, None, [])
        faults += wrong
    waters = waters_of(state, ship, abs(order.distance))
    if state.held(ship):
        plan = Plan(waters, order, ship.place)
        _judge_held(plan)
    else:
        plan = sail(waters, order)
        if ship.power == "full-sail" and ship.id in order.play and _first_move_struck(state, plan):
            plan.faults.append(SailAfterContact(ship.id))
    plan.faults += faults
    return plan


def moves_again(state: State, order: Move) -> bool:
    return order.ship in order.play and state.ship(order.ship).power == "full-sail"


def treasure_within(state: State, ship: Ship, pose: Pose) -> list[Point]:
    """What a ship would pick up if its move ended there (A9.3)."""
    return [at for at in state.treasure if within(state.hull(ship, pose), Body((at,)), TREASURE_REACH)]


def carry_out(state: State, plan: Plan, log: Log) -> State:
    order, ship = plan.order, plan.waters.ship
    for holder in map(state.ship, dict.fromkeys(order.play)):
        if holder.power == "pact":
            state = make_pact(state, holder, None, log)
        elif holder.power == "repair":
            state = mend(reveal(state, holder.id, log), holder.id, log)
        elif order.anchor != "after":
            state = reveal(state, holder.id, log)
    late = [turn for turn in plan.turns if turn.when in ("reorient", "after")]
    _report(plan, len(plan.steps) - len(late), log)
    state = state.with_ship(ship.id, pose=late[0].start if late else plan.end)
    if run := plan.approach:
        log.append(events.CameAlongside(ship.id, run.target, run.side, run.gap, run.angle, run.shared))
        state = grapple(state, ship.id, run.target, log)
    elif plan.contact:
        state = _contact(state, plan, plan.contact, log)
    if not state.ship(ship.id).afloat:
        return state
    for turn in late:
        if turn.when == "after":
            state = reveal(state, ship.id, log)
        _report_turn(ship.id, turn, log)
        state = state.with_ship(ship.id, pose=turn.end)
    if not state.treasure or plan.waters.state.held(ship):
        return state
    return _pick_up(state, state.ship(ship.id), log)


def _judge_held(plan: Plan) -> None:
    """A ship that cannot move may still be told to stay where it is, and repair."""
    order, state, ship = plan.order, plan.waters.state, plan.waters.ship
    if order.distance or order.turns or order.board or order.anchor or moves_again(state, order):
        if others := state.locked_with(ship.id):
            plan.faults.append(Locked(ship.id, others[0]))
        else:
            plan.faults.append(Chained(ship.id))
    if order.anchor:
        plan.faults.append(AnchorHeld(ship.id))


def _first_move_struck(state: State, plan: Plan) -> bool:
    if state.last_step == LastStep("sailed", plan.order.ship):
        return False
    return state.last_step == LastStep("contact", plan.order.ship) or bool(plan.contact or plan.approach)


def _report(plan: Plan, steps: int, log: Log) -> None:
    ship = plan.order.ship
    for step in plan.steps[:steps]:
        if isinstance(step, Leg):
            log.append(
                (events.Backed if plan.order.distance < 0 else events.Sailed)(ship, abs(step.distance))
            )
        else:
            _report_turn(ship, step, log)


def _report_turn(ship: str, turn: Turn, log: Log) -> None:
    rule = {"before": "A8.8", "after": "A8.8", "reorient": "A5.6"}.get(turn.when, "A4.2")
    log.append(events.Turned(ship, rule, turn.when, turn.angle))
    if turn.eased:
        log.append(events.Eased(ship, turn.eased))


def _contact(state: State, plan: Plan, contact: Contact, log: Log) -> State:
    ship, other, speed = plan.waters.ship, contact.thing.ship, plan.waters.kind.speed
    if contact.kind == "stop":
        log.append(events.Stopped(ship.id, contact.thing, contact.damage))
        return state
    if contact.kind == "ram" and other is not None:
        log.append(events.Rammed(ship.id, contact.thing, contact.damage, other, plan.sailed, speed))
        state = _pushed(hurt(state, other, contact.damage, "A5.1", log), other, contact, log)
        return state if state.ship(other).structure else sink(state, "ram", [Blow(other, 0, ship.fleet)], log)
    truce = other is not None and state.ship(other).fleet != ship.fleet
    log.append((events.TruceCollided if truce else events.Collided)(ship.id, contact.thing, contact.damage))
    state = hurt(state, ship.id, contact.damage, "A5.5", log)
    return state if state.ship(ship.id).structure else sink(state, "collision", [Blow(ship.id, 0)], log)


def _pushed(state: State, ship: str, contact: Contact, log: Log) -> State:
    push = contact.push
    if push is None:
        log.append(events.NotPushed(ship))
        return state
    if push.stopped_by is None:
        log.append(events.Pushed(ship, push.distance))
    else:
        log.append(events.PushedInto(ship, push.stopped_by, push.damage, push.distance))
    state = state.with_ship(ship, pose=push.end)
    return (
        hurt(state, ship, push.damage, "A5.4", log) if push.damage and state.ship(ship).structure else state
    )


def _pick_up(state: State, ship: Ship, log: Log) -> State:
    found = treasure_within(state, ship, ship.place)
    if not found:
        return state
    total = ship.treasure + len(found)
    log.append(events.TreasureFound(ship.id, len(found), total))
    left = tuple(at for at in state.treasure if at not in found)
    return replace(state.with_ship(ship.id, treasure=total), treasure=left)
