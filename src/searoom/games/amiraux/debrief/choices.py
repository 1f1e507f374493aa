"""The three kinds of choice that are judged: a move, a fleet's fire, and whether to play a card.

Each is valued to the end of its turn, with the captains' own stakes, prices and odds.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from math import dist
from random import Random

from searoom.core.dice import Listed
from searoom.core.geometry import direction
from searoom.core.later import Later
from searoom.games.amiraux import menu, moving, referee
from searoom.games.amiraux.aiming import Sighting, dice_for, open_shots, targets
from searoom.games.amiraux.boarding import GRAPPLE_DAMAGE
from searoom.games.amiraux.captain.decisions import TEMPERS, decide
from searoom.games.amiraux.captain.helm import CRAMPED, HIDDEN_CARD
from searoom.games.amiraux.captain.lookout import WITH_SALVO, Lookout, has_moved
from searoom.games.amiraux.captain.sea_room import cramped
from searoom.games.amiraux.captain.stakes import Stakes
from searoom.games.amiraux.captain.worth import boarding_worth, card_price, shot_odds
from searoom.games.amiraux.debrief import words
from searoom.games.amiraux.debrief.outlook import Outlook, Shot
from searoom.games.amiraux.orders import Fire, FireAll, Move, Order, Pass, Play
from searoom.games.amiraux.powers import REPAIR
from searoom.games.amiraux.ships import Band
from searoom.games.amiraux.shooting import nearest_shots
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.victory import standings
from searoom.play.debrief.valuation import Attack, Choice, Remark

_GOOD = TEMPERS["good"]


class TurnChoice(Choice[State, Order, Outlook]):
    def __init__(self, view: State, fleet: int, ship: str | None = None) -> None:
        self.view, self.fleet, self.ship = view, fleet, ship

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes(self.view, self.fleet)

    def covers(self, order: Order) -> bool:
        return True

    def advised(self) -> Iterable[Order]:
        return [decide(self.view, _GOOD, Random(0)).order]

    def others(self) -> Iterable[Order]:
        return menu.options(self.view)

    def fault(self, given: Outlook, better: Outlook, order: Order) -> Remark:
        kinds = words.differences(given, better)
        said = Later(words.fault, self.view, self.ship, self.fleet, kinds, given, better, order)
        if prized := [
            id
            for id in words.ships_at_stake(self.ship, kinds, given, better)
            if self.stakes.prizes.get(id, 0) > 0
        ]:
            said = Later(words.with_objective, said, self.view, prized[0])
        return Remark(kinds[0], said, *words.sources(kinds[0], given, better))

    def praise(self, given: Outlook) -> Remark:
        kind = words.merit_of(given)
        return Remark(
            kind,
            Later(words.praise, self.view, self.ship, self.fleet, kind, given),
            *words.sources(kind, given, given),
        )

    def margin(self, state: State) -> float:
        """A boarding that has begun cannot be broken off, so its next rolls count."""
        total = self._lead(state)
        for pair in state.locked if state.phase != "over" else ():
            ship, other = sorted(map(state.ship, pair), key=lambda each: each.fleet != self.fleet)
            total += self._fight(state, ship, other, grapple=0) if ship.fleet == self.fleet else 0
        return total

    def _fight(self, state: State, ship: Ship, other: Ship, grapple: int = GRAPPLE_DAMAGE) -> float:
        spoils = -self._harm(other.fleet, ship, 0, 1), self._harm(self.fleet, other, 0, 1)
        return boarding_worth(state, ship, other, spoils, self.stakes.rivals[other.fleet], grapple)

    def _lead(self, state: State) -> float:
        """Among several rivals, each counts by how near it is to the lead."""
        total = sum(self._weight(line.fleet) * line.points for line in standings(state))
        for id, prize in self.stakes.prizes.items():
            if not (ship := state.ship(id)).structure:
                total += -prize if ship.fleet == self.fleet else prize
        return total

    def worth(self, attack: Attack, loss: int) -> float:
        target = self.view.ship(attack.target)
        return self._harm(attack.fleet, target, loss, 0 < attack.left == loss)

    def within_horizon(self, state: State) -> State | None:
        return state if state.turn == self.view.turn else None

    def _weight(self, fleet: int) -> float:
        return 1 if fleet == self.fleet else -self.stakes.rivals[fleet]

    def _harm(self, by: int, target: Ship, damage: float, sinks: float) -> float:
        """To the margin, of damage to any ship and of this chance that it sinks."""
        prize = self.stakes.prizes.get(target.id, 0) * (-1 if target.fleet == self.fleet else 1)
        spoils = self._weight(by) * self.view.kind(target).trophy + prize
        return sinks * spoils - damage * self._weight(target.fleet)

    def _volley(self, state: State, shots: Iterable[Shot]) -> float:
        """Shots at one ship are one roll, as no damage counts beyond its last point."""
        aimed: dict[str, list[Shot]] = {}
        for shot in shots:
            aimed.setdefault(shot.target, []).append(shot)
        total = 0.0
        for id, volley in aimed.items():
            target, by = state.ship(id), state.ship(volley[0].ship).fleet
            rolls: list[tuple[int, Band]] = sorted((shot.dice, shot.band) for shot in volley)
            if not target.evading:
                total += self._harm(by, target, *shot_odds(target.structure, *rolls))
        return total

    def _aimed(
        self, state: State, seen: Iterable[tuple[Ship, Sighting]], fired: Iterable[Shot] = ()
    ) -> tuple[Shot, ...]:
        """Each arc at the target that adds most, or at none if all would do harm."""
        arcs: dict[tuple[str, str], list[Shot]] = {}
        for ship, each in seen:
            arcs.setdefault((ship.id, each.side), []).append(_shot(state, ship, each))
        shots = tuple(fired)
        for arc in sorted(arcs.values(), key=len):
            tries = [*((*shots, shot) for shot in arc), shots]
            shots = max(tries, key=lambda volley: self._volley(state, volley))
        return shots

    def _spent(self, ship: Ship) -> Outlook:
        assert ship.power and ship.power != "hidden"
        return Outlook(played=ship.power, later=-card_price(self.view, ship))

    def _repaired(self, ship: Ship) -> Outlook:
        saved = min(REPAIR, self.view.kind(ship).structure - ship.structure)
        return replace(self._spent(ship), card=saved, saved=saved)


def _shot(state: State, ship: Ship, seen: Sighting) -> Shot:
    return Shot(
        ship.id, seen.target, dice_for(state, ship, seen.side), seen.band, state.ship(seen.target).structure
    )


class MoveChoice(TurnChoice):
    """Only ships that have finished moving count as marks or as dangers. A guess at the rest is an aim."""

    ship: str

    @cached_property
    def _lookout(self) -> Lookout:
        lookout = Lookout(self.view, self.view.ship(self.ship), _GOOD)
        lookout.enemies = [enemy for enemy in lookout.enemies if not enemy[-1]]
        return lookout

    def advised(self) -> Iterable[Order]:
        """Less a last turn that a ram would cut off, which would only puzzle."""
        for order in super().advised():
            if isinstance(order, Move) and order.end:
                made = [turn.when for turn in moving.plan_move(self.view, order).turns]
                order = order if "end" in made else replace(order, end=0)
            yield order

    def outlook(self, order: Order) -> Outlook:
        view, ship = self.view, self.view.ship(self.ship)
        if isinstance(order, Move) and not moving.moves_again(view, order):
            sailed = self._sailed(order)
            if not (order.play or order.anchor):
                return sailed
            spent = self._repaired(ship) if ship.power == "repair" else self._spent(ship)
        else:
            # After a repair or with full sail, the same ship moves next.
            spent = self._repaired(ship) if isinstance(order, Play) else self._spent(ship)
            after = referee.apply(view, order, Listed()).state
            if after.ships_due[:1] == (ship.id,) and after.turn == view.turn:
                sailed = MoveChoice(after, self.fleet, ship.id)._best(thorough=isinstance(order, Play))
            else:
                sailed = self._sailed(order) if isinstance(order, Move) else Outlook()
        return replace(sailed, card=spent.card, later=spent.later, played=spent.played, saved=spent.saved)

    def _best(self, *, thorough: bool) -> Outlook:
        moves = [*self.advised(), *(self.others() if thorough else ())]
        outlooks = (replace(self.outlook(move), then=move) for move in moves)
        return max(outlooks, key=lambda outlook: outlook.points + outlook.aims)

    def _sailed(self, order: Move) -> Outlook:
        view, lookout, plan = self.view, self._lookout, moving.plan_move(self.view, order)
        after = moving.carry_out(view, plan, [])
        ship, end, contact = after.ship(self.ship), plan.end, plan.contact
        aims = lookout.worth(*end.at, *direction(end.heading))
        found = Outlook(contact=contact, aims=aims, moved=True)
        if plan.approach:
            target = view.ship(plan.approach.target)
            gain = self._fight(view, view.ship(ship.id), target)
            found = replace(
                found, boarding=gain, boards=target.id, aims=aims - HIDDEN_CARD * bool(target.power)
            )
        else:
            found = replace(found, aims=aims - CRAMPED * cramped(view, lookout.passage, end))
            if contact:
                mended = (
                    self._repaired(view.ship(ship.id)).card
                    if order.play and lookout.ship.power == "repair"
                    else 0
                )
                blow = self._lead(after) - self._lead(view) - mended
                found = replace(found, ram=blow) if contact.kind == "ram" else replace(found, crash=blow)
        if not ship.afloat or (lookout.passage.leaves and lookout.passage.is_out(*end.at)):
            return found
        return self._exchange(after, ship, found)

    def _exchange(self, after: State, ship: Ship, found: Outlook) -> Outlook:
        reach = after.rules.long_range + 2 * after.largest_radius
        near = [
            s for s in after.afloat() if after.hostile(ship, s) and dist(s.place.at, ship.place.at) < reach
        ]
        if not (enemies := {s.id: s for s in near if has_moved(after, s)}):
            return found
        shots = self._aimed(after, [(ship, seen) for seen in targets(after, ship) if seen.target in enemies])
        taken = [
            _shot(after, s, seen)
            for s in enemies.values()
            for seen in targets(after, s)
            if seen.target == ship.id
        ]
        fire, danger = self._volley(after, shots), self._volley(after, taken)
        if found.boards:
            # It can be lost only once, to guns or to boarders.
            whole = self._harm(after.ship(found.boards).fleet, ship, self.view.ship(ship.id).structure, 1)
            danger = max(danger, min(0, whole - min(0, found.boarding)))
        # A salvo in hand makes a good shot better, as it does for a captain.
        salvo = fire * (WITH_SALVO - 1) * (ship.power == "salvo")
        return replace(
            found, fire=fire, danger=danger, shots=shots, shots_taken=tuple(taken), aims=found.aims + salvo
        )


class FireChoice(TurnChoice):
    """An order is worth all the fire that it leaves possible, so the order of the shots costs nothing."""

    def advised(self) -> Iterable[Order]:
        salvos = filter(self._doubles, menu.options(self.view))
        return [*[FireAll(self.fleet)] * bool(open_shots(self.view, self.fleet)), *salvos, *super().advised()]

    def _doubles(self, order: Order) -> bool:
        if isinstance(order, Play) or (isinstance(order, Fire) and order.play):
            return self.view.ship(order.ship).power == "salvo"
        return False

    def outlook(self, order: Order) -> Outlook:
        state, found = self.view, Outlook()
        if isinstance(order, Pass):
            return Outlook(guns="held")
        if isinstance(order, FireAll):
            shots = tuple(_shot(state, *each) for each in nearest_shots(state, self.fleet))
            return Outlook(fire=self._volley(state, shots), shots=shots, guns="all")
        assert isinstance(order, Fire | Play)
        ship, fired = state.ship(order.ship), []
        if self._doubles(order):
            state, found = state.with_ship(ship.id, salvo=True, power=None), self._spent(ship)
        if isinstance(order, Fire):
            seen = next(s for s in targets(state, ship) if s[:2] == (order.side, order.target))
            fired = [_shot(state, state.ship(ship.id), seen)]
            state = state.with_ship(ship.id, fired=(*ship.fired, order.side))
        ways = [(state, found)]
        for holder in state.afloat(self.fleet):
            if holder.power == "salvo" and not holder.fired:
                ways.append((state.with_ship(holder.id, salvo=True), self._spent(holder)))
        return max((self._fired(*way, fired) for way in ways), key=lambda outlook: outlook.points)

    def _fired(self, state: State, found: Outlook, fired: list[Shot]) -> Outlook:
        shots = self._aimed(state, open_shots(state, self.fleet), fired)
        return replace(found, fire=self._volley(state, shots), shots=shots)


class CardChoice(TurnChoice):
    """A held ship's repair, an evasion, or a card for a boarding roll."""

    ship: str

    def advised(self) -> Iterable[Order]:
        return menu.options(self.view)

    def outlook(self, order: Order) -> Outlook:
        view, ship = self.view, self.view.ship(self.ship)
        if isinstance(order, Pass):
            return Outlook()
        if ship.power == "repair":
            return self._repaired(ship)
        if ship.power == "evasion":
            by = dict(view.holed).get(ship.id)
            saves = ship.shot if by is None else -self._harm(by, ship, ship.shot, 1)
            return replace(self._spent(ship), card=saves, saved=ship.shot)
        other = view.ship(next(id for id in view.fights_due[0] if id != ship.id))
        played, kept = (self._fight(view, each, other, 0) for each in (ship, replace(ship, power=None)))
        return replace(self._spent(ship), card=played - kept)
