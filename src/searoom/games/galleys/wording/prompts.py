"""What a player is asked, and what each answer is called."""

from searoom.core.language import listed, number, template, tr, trn
from searoom.core.measures import Least, length
from searoom.core.scenario.ships import own_zone
from searoom.games.galleys import judge
from searoom.games.galleys.deployment import DEPLOYMENT_DEPTH, may_hold_back, undeployed
from searoom.games.galleys.discipline import discipline
from searoom.games.galleys.moves import LEAST_MOVE, plan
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
from searoom.games.galleys.wording.phrases import fleet_name, side, word
from searoom.games.galleys.wording.results import outcome_text


def prompt(state: State) -> str:
    if (fleet := judge.to_act(state)) is None:
        outcome = verdict(state) if state.fleets else None
        return outcome_text(state, outcome) if outcome else tr("There is nothing to play.")
    name = fleet_name(state, fleet)
    if state.phase in ("opening", "initiative"):
        return (
            tr("Roll to see who defends.") if judge.setting_up(state) else tr("Roll to see who goes first.")
        )
    if state.phase != "orders":
        return _to_deploy(state, fleet)
    if state.activation:
        return _next_step(state, state.activation, name)
    if not (waiting := len(judge.ready(state))):
        return tr("{fleet}: end the turn.", fleet=name)
    return trn(
        "{fleet}: give orders to your last ship.",
        "{fleet}: give orders to a ship. {count} ships are waiting.",
        waiting,
        fleet=name,
    )


def _to_deploy(state: State, fleet: int) -> str:
    count, name = len(undeployed(state, fleet)), fleet_name(state, fleet)
    if area := own_zone(state, fleet):
        text = trn(
            "{fleet}: deploy {count} ship in {area}.",
            "{fleet}: deploy {count} ships in {area}.",
            count,
            fleet=name,
            area=area.name,
        )
    else:
        text = trn(
            "{fleet}: deploy {count} ship within {depth} of the {edge} edge.",
            "{fleet}: deploy {count} ships within {depth} of the {edge} edge.",
            count,
            fleet=name,
            depth=length(DEPLOYMENT_DEPTH, "cm", exact=True),
            edge=word(state.fleets[fleet].edge),
        )
    held = min(count, may_hold_back(state))
    return " ".join((text, tr("You may hold back up to {most}.", most=held))) if held else text


def _next_step(state: State, begun: Activation, fleet: str) -> str:
    if begun.pending:
        return tr(
            "{fleet}: {enemy} is about to ram your {ship}. Evade forwards or backwards, or stand.",
            fleet=fleet,
            enemy=ship_name(state, begun.ships[0]),
            ship=short_name(state, plan(state, begun.pending).met or ""),
        )
    names = {"fleet": fleet, "ship": short_name(state, begun.ships[0])}
    if begun.rammed:
        target = ship_name(state, begun.rammed)
        return tr("{fleet}: your {ship} may board {target} at once, or finish.", target=target, **names)
    if not begun.moves:
        return tr("{fleet}: your {ship} has taken its test to rally. Now give it an order.", **names)
    needs = discipline(state, begun.ships, begun.moves + 1).needs
    if needs <= 6:
        text = template(
            "{fleet}: your {ship} may finish, or move again. A roll under {needs} would disorder it."
        )
    else:
        text = template(
            "{fleet}: your {ship} may finish, or move again. Another move is sure to disorder it."
        )
    return tr(text, needs=needs, **names)


def describe(state: State, order: Order) -> str:
    match order:
        case RollOff():
            return (
                tr("Roll to see who defends") if judge.setting_up(state) else tr("Roll to see who goes first")
            )
        case Deploy(ship, pose):
            place = {
                "x": length(pose.x, "cm"),
                "y": length(pose.y, "cm"),
                "heading": number(pose.heading % 360, 1),
            }
            return tr("Deploy {ship} at {x}, {y}, heading {heading}°", ship=short_name(state, ship), **place)
        case DeployRest(hold) if hold:
            held = listed(short_name(state, ship) for ship in hold)
            return tr("Hold back {ships}; deploy any others in line", ships=held)
        case DeployRest():
            return tr("Deploy the rest in line")
        case Evade(way) if way:
            return tr("Evade forwards") if way == "ahead" else tr("Evade backwards")
        case Evade():
            return tr("Stand and take the ram")
        case EndTurn():
            return tr("End the turn")
        case Move(evade=way) | Wheel(evade=way) if way:
            ahead, astern = (
                template("{order}; its target evades forwards"),
                template("{order}; its target evades backwards"),
            )
            return tr(ahead if way == "ahead" else astern, order=_deed(state, order))
        case _:
            return _deed(state, order)


def _ordered(state: State, order: Move | Wheel) -> str:
    """A distance on a button is never rounded to the wrong side of what the ship may do."""
    ships = [id for id in (order.ship, *getattr(order, "column", ())) if id in state.by_id]
    rates = [state.rate(state.ship(id)) for id in ships]
    return length(abs(order.distance), "cm", Least(LEAST_MOVE), *rates, *(rate / 2 for rate in rates))


def _deed(state: State, order: ShipOrder) -> str:
    name = short_name(state, order.ship)
    match order:
        case Move(_, distance, column):
            if distance < 0:
                text = template("{ship}: back off {far}")
            elif column:
                text = template("{ship}: ahead {far}, with {column} in column")
            else:
                text = template("{ship}: ahead {far}")
            behind = listed(ship_name(state, id) for id in column)
            return tr(text, ship=name, far=_ordered(state, order), column=behind)
        case Wheel(_, angle, distance):
            if distance:
                text = template("{ship}: wheel {angle}° to {side}, then ahead {far}")
            else:
                text = template("{ship}: wheel {angle}° to {side}")
            return tr(
                text, ship=name, angle=number(abs(angle), 1), side=side(angle), far=_ordered(state, order)
            )
        case Rally():
            return tr("{ship}: try to rally", ship=name)
        case Fight(ship, target):
            again = target in state.fighting(ship)
            text = (
                template("{ship}: fight on against {target}") if again else template("{ship}: board {target}")
            )
            return tr(text, ship=name, target=ship_name(state, target))
        case Hold(ship):
            begun = judge.activation_of(state, ship)
            return tr("{ship}: finish", ship=name) if begun and begun.moves else tr("{ship}: stay", ship=name)
