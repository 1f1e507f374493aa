"""The game's part in a debrief: its score, its attacks, and which orders are judged."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from searoom.core.events import Event
from searoom.core.language import template
from searoom.games.amiraux import turn
from searoom.games.amiraux.boarding import Crew, losses
from searoom.games.amiraux.debrief.choices import CardChoice, FireChoice, MoveChoice, TurnChoice
from searoom.games.amiraux.events import CrewRolled, Damaged, Fired, Revealed
from searoom.games.amiraux.menu import options
from searoom.games.amiraux.odds import roll_odds, salvo_odds
from searoom.games.amiraux.orders import Order
from searoom.games.amiraux.state import State
from searoom.games.amiraux.victory import verdict
from searoom.play.debrief.valuation import Attack, Valuation


class AmirauxValuation(Valuation[State, Order]):
    score_name = template("Score")
    damage = template("{amount} damage")
    as_good, mistake, plainly_bad = 0.9, 2.0, 2.4

    def scores(self, state: State) -> tuple[float, ...]:
        return verdict(state).outcome.scores

    def attacks(self, before: State, order: Order, events: Sequence[Event]) -> Iterator[Attack]:
        """No damage counts beyond a ship's last point, nor against one that has already evaded."""
        if not any(event.clash and event.rolls for event in events):
            return
        left = {ship.id: 0 if ship.evading else ship.structure for ship in before.ships}
        for event in events:
            if isinstance(event, Fired):
                most, odds = left[event.target], salvo_odds(len(event.rolls[0].faces), event.band)
                fleet = before.ship(event.ship).fleet
                yield Attack(
                    fleet, event.ship, event.target, min(event.points, most), _capped(odds, most), most
                )
            elif isinstance(event, Damaged):
                left[event.ship] = event.after
        if crews := [event for event in events if isinstance(event, CrewRolled)]:
            yield from _boarding(before, crews, events)

    def choices(self, view: State, order: Order) -> list[TurnChoice]:
        """Giving out cards, pacts and chain shot pay beyond the turn, and are not judged."""
        if view.phase == "shooting" and view.fleets_due:
            return [FireChoice(view, view.fleets_due[0])]
        if (ship := turn.asked(view)) is None or view.phase == "pacts":
            return []
        if view.phase == "movement" and not view.held(ship):
            return [MoveChoice(view, ship.fleet, ship.id)]
        return [CardChoice(view, ship.fleet, ship.id)] if len(options(view)) > 1 else []


def _capped(odds: Mapping[int, Fraction], most: int) -> dict[int, Fraction]:
    capped: dict[int, Fraction] = defaultdict(Fraction)
    for damage, chance in odds.items():
        capped[min(damage, most)] += chance
    return capped


def _boarding(before: State, rolled: list[CrewRolled], events: Sequence[Event]) -> Iterator[Attack]:
    played = {event.ship: event.power for event in events if isinstance(event, Revealed)}
    first, second = crews = [Crew(each.structure, played.get(each.ship)) for each in rolled]
    lost = losses(before.rules, first.structure, second.structure, rolled[0].total - rolled[1].total)
    results = roll_odds(first, second, before.rules)
    for side, crew in enumerate(crews):
        odds: dict[int, Fraction] = defaultdict(Fraction)
        for left, chance in results.items():
            odds[crew.structure - left[side]] += chance
        ship, took = before.ship(rolled[1 - side].ship), min(lost[side], crew.structure)
        yield Attack(ship.fleet, ship.id, rolled[side].ship, took, odds, crew.structure, True)


VALUATION = AmirauxValuation()
