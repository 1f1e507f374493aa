"""What is shown with the order on the main button: its forecast, and whatever comes before it."""

from markupsafe import Markup

from searoom.core.language import listed, tr, trn
from searoom.games.galleys import judge, moves
from searoom.games.galleys.boarding import friends_in, rolls_now
from searoom.games.galleys.events import Joined, MayEvade, RallyTested
from searoom.games.galleys.game import GAME
from searoom.games.galleys.moving import evade
from searoom.games.galleys.names import ship_name
from searoom.games.galleys.orders import Evade, Fight, Manoeuvre, Move, Order, Rally, Wheel
from searoom.games.galleys.ramming import evasion_faults
from searoom.games.galleys.state import State
from searoom.games.galleys.wording import say
from searoom.markup.readouts import result, story, verdict
from searoom.markup.tags import join
from searoom.widgets.galleys.forecasts import (
    discipline_forecast,
    evasion_result,
    forecast,
    ram_forecast,
    ram_in,
)


def outlook(state: State, order: Order) -> Markup:
    """For a legal order in a game, where a test may come before it and its target may answer."""
    begun = state.activation
    if isinstance(order, Evade):
        return _answer_forecast(state, begun.pending, order) if begun and begun.pending else Markup()
    if isinstance(order, Rally):
        return discipline_forecast(state, [order.ship])
    if isinstance(order, Fight):
        if not rolls_now(state, order.ship, order.target):
            return result(say(state, Joined(order.ship)), rule=Joined.rule)
        ships = [order.ship, *friends_in(state, order.ship, order.target)]
        return join(_rallies_first(state, ships), forecast(state, order))
    if not isinstance(order, Move | Wheel):
        return Markup()
    order, begun = judge.in_full(state, order), judge.activation_of(state, order.ship)
    move = moves.plan(state, order)
    return join(
        discipline_forecast(state, begun.ships, begun.moves + 1) if begun and begun.moves else None,
        move.rams and _rallies_first(state, [order.ship]),
        forecast(state, order),
        not evasion_faults(state, move) and verdict(tr("The target may evade first."), rule=MayEvade.rule),
    )


def _rallies_first(state: State, ships: list[str]) -> Markup:
    testing = [id for id in ships if state.ship(id).disordered and not judge.activation_of(state, id)]
    sentence = trn(
        "{ships} will first try to rally. These odds are for a failed test.",
        "{ships} will first try to rally. These odds are for failed tests.",
        len(testing),
        ships=listed(ship_name(state, id) for id in testing),
    )
    return verdict(sentence, rule=RallyTested.rule) if testing else Markup()


def _answer_forecast(state: State, attack: Manoeuvre, answer: Evade) -> Markup:
    if not answer.way:
        ram = ram_in(state, attack)
        return ram_forecast(state, ram, for_target=True) if ram else Markup()
    target = moves.plan(state, attack).met or ""
    after, events = evade(state, target, answer.way)
    told, ship = story(GAME, after, events), ship_name(state, target)
    if not after.ship(target).in_play:
        return result(tr("{ship} would touch land, and sink.", ship=ship), told, tone="bad")
    return evasion_result(after, attack, target, told)
