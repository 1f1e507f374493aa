"""What a player is asked, and what each answer is called."""

from searoom.core.events import counted, listed, number
from searoom.games.galleys import judge
from searoom.games.galleys.deployment import DEPLOYMENT_DEPTH, may_hold_back, undeployed
from searoom.games.galleys.discipline import discipline
from searoom.games.galleys.moves import plan
from searoom.games.galleys.names import ship_name, short_name
from searoom.games.galleys.orders import (
    Deploy,
    DeployRest,
    EndTurn,
    Evade,
    Fight,
    Hold,
    Move,
    Order,
    Rally,
    RollOff,
    ShipOrder,
    Wheel,
)
from searoom.games.galleys.state import Activation, State
from searoom.games.galleys.victory import verdict
from searoom.games.galleys.wording.events import outcome_text
from searoom.games.galleys.wording.phrases import capital, fleet_name, side


def prompt(state: State) -> str:
    if (fleet := judge.to_act(state)) is None:
        outcome = verdict(state) if state.fleets else None
        return outcome_text(state, outcome) if outcome else "There is nothing to play."
    name = fleet_name(state, fleet)
    if state.phase in ("opening", "initiative"):
        return f"{describe(state, RollOff())}."
    if state.phase != "orders":
        ships, held = counted(len(undeployed(state, fleet)), "ship"), may_hold_back(state)
        zone = f"within {DEPLOYMENT_DEPTH} cm of the {state.fleets[fleet].edge} edge"
        return f"{name}: deploy {ships} {zone}.{f' You may hold back up to {held}.' if held else ''}"
    if state.activation:
        return f"{name}: {_next_step(state, state.activation)}"
    waiting = len(judge.ready(state))
    return f"Turn {state.turn}. {name}: " + (
        f"give a ship her orders ({waiting} still to act)." if waiting else "end the turn."
    )


def _next_step(state: State, begun: Activation) -> str:
    if begun.pending:
        enemy, target = ship_name(state, begun.ships[0]), plan(state, begun.pending).met or ""
        return f"{enemy} is about to ram your {short_name(state, target)}. Evade ahead or astern, or stand."
    ship = f"your {short_name(state, begun.ships[0])}"
    if begun.rammed:
        return f"{ship} may board {ship_name(state, begun.rammed)} at once, or finish."
    if not begun.moves:
        return f"{ship} has taken her test to rally. Now give her an order."
    needs = discipline(state, begun.ships, begun.moves + 1).needs
    risk = f"Unless she rolls {needs} or more, it" if needs <= 6 else "She cannot pass the test, so it"
    return f"{ship} may finish, or push for a further move. {risk} will disorder her."


def describe(state: State, order: Order) -> str:
    match order:
        case RollOff():
            return "Roll to see who defends" if judge.setting_up(state) else "Roll for the initiative"
        case Deploy(ship, pose):
            return f"Deploy {short_name(state, ship)} at {number(pose.x, 1)}, {number(pose.y, 1)}"
        case DeployRest(hold):
            held = listed(short_name(state, ship) for ship in hold)
            return f"Hold back {held}; deploy any others in line" if hold else "Deploy the rest in line"
        case Evade(way):
            return f"Evade {way}" if way else "Stand and take the ram"
        case EndTurn():
            return "End the turn"
        case _:
            return f"{capital(short_name(state, order.ship))}: {_deed(state, order)}"


def _deed(state: State, order: ShipOrder) -> str:
    match order:
        case Move(_, distance, column):
            followers = f", with {listed(column)} in column" if column else ""
            return f"{'back off' if distance < 0 else 'ahead'} {number(abs(distance))} cm{followers}"
        case Wheel(_, angle, distance):
            run = f", then ahead {number(distance)} cm" if distance else ""
            return f"wheel {number(abs(angle), 1)}° to {side(angle)}{run}"
        case Rally():
            return "try to rally"
        case Fight(ship, target):
            verb = "fight on against" if target in state.fighting(ship) else "board"
            return f"{verb} {ship_name(state, target)}"
        case Hold(ship):
            begun = judge.activation_of(state, ship)
            return "finish" if begun and begun.moves else "stay"
