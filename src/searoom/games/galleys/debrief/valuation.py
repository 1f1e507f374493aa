"""The game's part in a debrief: its score, its attacks, and which orders are judged."""

from collections.abc import Iterator, Sequence

from searoom.core.events import Event
from searoom.core.frozen import replace
from searoom.core.language import number, template, tr
from searoom.games.galleys import judge
from searoom.games.galleys.boarding import next_round
from searoom.games.galleys.cohesion import Condition
from searoom.games.galleys.debrief.choices import EvasionChoice, GalleyChoice, ShipChoice
from searoom.games.galleys.events import (
    BothFall,
    CohesionTested,
    HitsRolled,
    RallyTested,
    Rammed,
    Strained,
    Struck,
)
from searoom.games.galleys.odds import ram_odds, round_odds
from searoom.games.galleys.orders import EndTurn, Evade, Fight, Order, Rally, ShipOrder
from searoom.games.galleys.ramming import Ram
from searoom.games.galleys.state import State
from searoom.games.galleys.victory import standing
from searoom.play.debrief.valuation import Attack, Valuation


class GalleyValuation(Valuation[State, Order]):
    score_name = template("Enemy VD sunk or captured")
    damage = template("{amount} VBU of damage")
    as_good, mistake, plainly_bad = 0.25, 0.6, 0.8

    def cost_words(self, cost: float) -> str:
        return tr("{amount} VD", amount=number(cost, 1))

    def scores(self, state: State) -> tuple[float, ...]:
        lost = [standing(state, fleet).lost for fleet in range(len(state.fleets))]
        return tuple(sum(lost) - own for own in lost)

    def attacks(self, before: State, order: Order, events: Sequence[Event]) -> Iterator[Attack]:
        """An attack is its hits and the cohesion test that they force, since only both together take VBU."""
        if not (rolled := [event for event in events if isinstance(event, HitsRolled)]):
            return
        took = {
            event.ship: event.before
            - (0 if isinstance(event, CohesionTested) and event.outright else event.vbu)
            for event in events
            if isinstance(event, CohesionTested | Struck)
        }
        took |= {event.ship: 0 for event in events if isinstance(event, BothFall)}
        if isinstance(order, Fight):
            rallied = [e.ship for e in events if isinstance(e, RallyTested) and e.passed]
            strained = [e.ship for e in events[: events.index(rolled[0])] if isinstance(e, Strained)]
            state = before.with_ships(*[replace(before.ship(id), disordered=True) for id in strained])
            state = state.with_ships(*[replace(state.ship(id), disordered=False) for id in rallied])
            odds, mains = (
                round_odds(state, order.ship, order.target),
                next_round(state, order.ship, order.target),
            )
            for ours, theirs in ((side.main for side in way) for way in (mains, mains[::-1])):
                id = theirs.id
                yield Attack(
                    ours.fleet, ours.id, id, took.get(id, 0), odds.loss(id), theirs.condition.vbu, True
                )
        for ram in (event for event in events if isinstance(event, Rammed) and event.ram_kind != "friend"):
            target, periplous = before.ship(ram.target), ram.ram_kind == "periplous"
            condition = Condition(target.vbu, target.disordered or periplous, target.flagship)
            sinks = periplous and before.rules.periplous_sinks
            blow = Ram(
                ram.ship, target.id, ram.ram_kind, ram.run, rolled[0].pool, condition, sinks, target.size
            )
            fleet = before.ship(ram.ship).fleet
            yield Attack(fleet, ram.ship, target.id, took.get(target.id, 0), ram_odds(blow).loss, target.vbu)

    def choices(self, view: State, order: Order) -> list[GalleyChoice]:
        """Deployment pays beyond the horizon, and a rally leaves all open, so neither is judged."""
        if isinstance(order, Evade):
            return [EvasionChoice(view)]
        begun = view.activation
        ships = [begun.ships[0]] if begun else []
        if isinstance(order, EndTurn):
            ships += [ship.id for ship in judge.ready(view) if not judge.activation_of(view, ship.id)]
        elif isinstance(order, ShipOrder) and not isinstance(order, Rally):
            ships += [order.ship] * (not judge.activation_of(view, order.ship))
        return [ShipChoice(view, ship) for ship in ships]


VALUATION = GalleyValuation()
