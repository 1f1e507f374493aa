"""Where a move goes and what it meets (A4, A5), worked out without changing anything."""

from dataclasses import dataclass, field
from math import ceil, copysign, dist, isfinite
from typing import Literal, NamedTuple

from searoom.core.events import Fault
from searoom.core.game import Status
from searoom.core.geometry import TOLERANCE, Outline, Point, Pose
from searoom.games.amiraux import faults
from searoom.games.amiraux.approach import Approach, approach
from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.orders import Move, TurnTime
from searoom.games.amiraux.powers import ANCHOR_SWING
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.waters import Thing, Waters

MOST_TURN = 30
MOST_REORIENT = 30
LIGHT_RAM, HEAVY_RAM = 1, 2
PUSH = 1
COLLISION_DAMAGE = 1


class Leg(NamedTuple):
    """A straight run. Its distance is negative when backing."""

    start: Pose
    end: Pose
    distance: float


class Turn(NamedTuple):
    when: TurnTime
    angle: float
    start: Pose
    end: Pose

    @property
    def eased(self) -> float:
        """How far the hull was shifted to clear something (A4.4)."""
        return dist(self.start.at, self.end.at)


class Push(NamedTuple):
    start: Pose
    end: Pose
    distance: float
    stopped_by: Thing | None
    damage: int


class Contact(NamedTuple):
    """`damage` is the target's in a ram and the mover's in a collision. A "stop" is harmless."""

    kind: Literal["ram", "collision", "stop"]
    thing: Thing
    pose: Pose
    damage: int = 0
    push: Push | None = None
    """None for a ram too, if the target is locked in a boarding."""

    @property
    def lost(self) -> int:
        """With whatever the push adds."""
        return self.damage + (self.push.damage if self.push else 0)


@dataclass
class Plan:
    """A move from start to end. One with faults still shows as much of its path as makes sense."""

    waters: Waters
    order: Move
    end: Pose
    steps: list[Leg | Turn] = field(default_factory=list)
    sailed: float = 0
    contact: Contact | None = None
    approach: Approach | None = None
    faults: list[Fault] = field(default_factory=list)

    @property
    def start(self) -> Pose:
        return self.waters.ship.place

    @property
    def legs(self) -> list[Leg]:
        return [step for step in self.steps if isinstance(step, Leg)]

    @property
    def turns(self) -> list[Turn]:
        return [step for step in self.steps if isinstance(step, Turn)]

    @property
    def path(self) -> Outline:
        """The track of the ship's centre."""
        return (self.start.at, *(step.end.at for step in self.steps))

    @property
    def contact_point(self) -> Point | None:
        if self.contact is None:
            return None
        hull = self.waters.state.hull(self.waters.ship, self.contact.pose)
        return self.waters.nearest(hull, self.contact.thing)[0]


def ram_damage(rules: HouseRules, speed: float, sailed: float) -> int:
    """A5.1 and A5.2."""
    if abs(sailed - speed / 2) <= TOLERANCE:
        return rules.ram_at_half
    return HEAVY_RAM if sailed > speed / 2 else LIGHT_RAM


def waters_of(state: State, ship: Ship, distance: float = 0) -> Waters:
    """All that one move could meet: its run, a beam of easing at each turn, and a boarding's berth."""
    kind = state.kind(ship)
    eased = kind.beam * (state.rules.turns_per_move + 2)  # With the anchor's swing and a reorientation.
    return Waters(state, ship, max(kind.speed, distance) + max(eased, 2 * kind.beam + kind.length))


def trapped(waters: Waters, pose: Pose | None = None) -> bool:
    """A4.6. To ram an enemy is no collision, so an enemy ahead traps nobody."""
    for angle in (0, -MOST_TURN, MOST_TURN):
        if start := waters.eased((pose or waters.ship.place).turned(angle)):
            _, things = waters.meet(start, start.heading, waters.kind.least_move)
            if not things or any(waters.is_enemy(thing) for thing in things):
                return False
    return True


def sail(waters: Waters, order: Move) -> Plan:
    """Follow an order for a ship that is free to move. `moving.plan_move` also judges its cards."""
    plan = Plan(waters, order, waters.ship.place)
    if not all(map(isfinite, (order.distance, order.start, order.middle, order.end, order.reorient))):
        plan.faults.append(faults.NotANumber(order.ship))
        return plan
    if order.anchor == "before" and not _turn(plan, "before", ANCHOR_SWING):
        return plan
    _judge_turns(plan)
    if order.distance > waters.kind.speed + TOLERANCE:
        rule = "A7.2" if order.board else "A4.1"
        plan.faults.append(faults.TooFar(order.ship, rule, order.distance, waters.kind.speed))
    if order.board is not None:
        _board(plan, waters.state.ship(order.board))
    elif order.distance < 0 or (order.distance == 0 and trapped(waters, plan.end)):
        _back(plan)
    else:
        _ahead(plan)
    if order.anchor == "after" and not plan.faults:
        _turn(plan, "after", ANCHOR_SWING, _after_the_ram(plan))
    return plan


def _after_the_ram(plan: Plan) -> Waters:
    """What the anchor's late swing must clear: a rammed ship has been pushed, or has sunk (A8.17)."""
    waters, contact = plan.waters, plan.contact
    if not contact or contact.kind != "ram" or contact.thing.ship is None:
        return waters
    target, push = waters.state.ship(contact.thing.ship), contact.push
    status: Status = "afloat" if target.structure > contact.lost else "sunk"
    state = waters.state.with_ship(target.id, pose=push.end if push else target.pose, status=status)
    return waters_of(state, waters.ship)


def _judge_turns(plan: Plan) -> None:
    order = plan.order
    angles = [angle for angle in (order.start, order.middle, order.end) if abs(angle) > TOLERANCE]
    for angle in angles:
        if abs(angle) > MOST_TURN + TOLERANCE:
            plan.faults.append(faults.TurnTooSharp(order.ship, abs(angle), MOST_TURN))
    if len(angles) > plan.waters.state.rules.turns_per_move:
        plan.faults.append(faults.TooManyTurns(order.ship, len(angles)))
    if abs(order.reorient) > MOST_REORIENT + TOLERANCE:
        plan.faults.append(faults.ReorientTooSharp(order.ship, abs(order.reorient), MOST_REORIENT))


def _ahead(plan: Plan) -> None:
    order, kind = plan.order, plan.waters.kind
    if order.distance < kind.least_move - TOLERANCE:
        plan.faults.append(faults.TooShort(order.ship, order.distance, kind.least_move, kind.speed))
    if not _turn(plan, "start", order.start):
        return
    things = _run(plan, order.distance / 2 if order.middle else order.distance)
    if order.middle and not things:
        if not _turn(plan, "middle", order.middle):
            return
        things = _run(plan, order.distance / 2)
    if things:
        _strike(plan, plan.waters.foremost(plan.end, things))
    else:
        _turn(plan, "end", order.end)


def _back(plan: Plan) -> None:
    order, most = plan.order, plan.waters.kind.least_move
    if not trapped(plan.waters, plan.end):
        plan.faults.append(faults.NotTrapped(order.ship, most))
    elif -order.distance > most + TOLERANCE:
        plan.faults.append(faults.BackTooFar(order.ship, -order.distance, most))
    elif order.start or order.middle:
        plan.faults.append(faults.BackThenTurn(order.ship))
    if order.distance and (things := _run(plan, order.distance)):
        plan.contact = Contact("stop", things[0], plan.end)
    _turn(plan, "end", order.end)


def _board(plan: Plan, target: Ship) -> None:
    order = plan.order
    if order.start or order.middle or order.end or order.distance < 0:
        plan.faults.append(faults.BoardStraight(order.ship))
    if order.anchor == "after":
        plan.faults.append(faults.AnchorHeld(order.ship))
    if order.distance > 0 and (things := _run(plan, order.distance)):
        plan.contact = Contact(
            "stop", Thing(target.id) if Thing(target.id) in things else things[0], plan.end
        )
    plan.approach = approach(plan.waters, target, plan.end)
    plan.faults += plan.approach.faults
    if not plan.approach.faults:
        plan.end = plan.approach.berth


def _run(plan: Plan, distance: float) -> list[Thing]:
    start = plan.end
    gone, things = plan.waters.meet(start, start.heading + (180 if distance < 0 else 0), abs(distance))
    plan.end = start.ahead(copysign(gone, distance))
    plan.sailed += gone
    plan.steps.append(Leg(start, plan.end, copysign(gone, distance)))
    return things


def _turn(plan: Plan, when: TurnTime, angle: float, waters: Waters | None = None) -> bool:
    """Make a turn, or refuse the order if there is no room for it."""
    waters = waters or plan.waters
    if (
        when in ("before", "after")
        and waters.state.rules.anchor_needs_clear_water
        and waters.in_the_circle(plan.end)
    ):
        plan.faults.append(faults.NoClearWater(plan.order.ship, waters.radius))
        return False
    if not angle or _fits(plan, when, angle, waters):
        return True
    thing = waters.in_the_way(plan.end.turned(angle))[0]
    plan.faults.append(faults.NoRoom(plan.order.ship, thing, abs(angle), waters.kind.beam))
    return False


def _fits(plan: Plan, when: TurnTime, angle: float, waters: Waters) -> bool:
    if turned := waters.eased(plan.end.turned(angle)):
        plan.steps.append(Turn(when, angle, plan.end, turned))
        plan.end = turned
    return turned is not None


def _strike(plan: Plan, thing: Thing) -> None:
    waters, state = plan.waters, plan.waters.state
    if thing.ship is not None and waters.is_enemy(thing):
        damage = ram_damage(state.rules, waters.kind.speed, plan.sailed)
        plan.contact = Contact("ram", thing, plan.end, damage, _push(plan, state.ship(thing.ship)))
        return
    plan.contact = Contact("collision", thing, plan.end, COLLISION_DAMAGE)
    # A5.8: the reorientation is cut to the last whole degree that fits.
    angle = min(abs(plan.order.reorient), MOST_REORIENT)
    while angle > 0 and not _fits(plan, "reorient", copysign(angle, plan.order.reorient), waters):
        angle = ceil(angle) - 1


def _push(plan: Plan, target: Ship) -> Push | None:
    """A5.3 and A5.4."""
    state = plan.waters.state
    if state.locked_with(target.id):
        return None
    waters = Waters(state.with_ship(plan.order.ship, pose=plan.end), target, PUSH)
    gone, things = waters.meet(target.place, plan.end.heading, PUSH)
    harmful = [
        thing for thing in things if thing.ship is None or state.ship(thing.ship).fleet == target.fleet
    ]
    end = target.place.shifted(plan.end.heading, gone)
    return Push(
        target.place, end, gone, next(iter(harmful or things), None), COLLISION_DAMAGE if harmful else 0
    )
