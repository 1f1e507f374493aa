"""The two kinds of choice that are judged: what a ship does with its activation, and whether it evades.

Each is valued up to the enemy's reply, with the captains' own stakes. A damaged ship counts as partly lost.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from math import dist, inf
from random import Random

from searoom.core.dice import Listed
from searoom.core.later import Later
from searoom.games.galleys import judge, menu, moves, moving
from searoom.games.galleys.boarding import boarding_faults, next_round, rolls_now
from searoom.games.galleys.captain.decisions import TEMPERS
from searoom.games.galleys.captain.helm import SLIPPERY, Navigator
from searoom.games.galleys.captain.lookout import ENGAGED, SECOND, Lookout
from searoom.games.galleys.captain.stakes import Stakes
from searoom.games.galleys.captain.worth import placed
from searoom.games.galleys.debrief import words
from searoom.games.galleys.debrief.outlook import Melee, Outlook, Strike
from searoom.games.galleys.discipline import discipline
from searoom.games.galleys.odds import round_odds
from searoom.games.galleys.orders import Evade, Fight, Hold, Manoeuvre, Move, Order, Wheel
from searoom.games.galleys.ramming import evasion_faults, ram_of
from searoom.games.galleys.state import Activation, Ship, State
from searoom.games.galleys.victory import CAPTURE_BONUS, standing
from searoom.play.debrief.valuation import Attack, Choice, Remark

_GOOD = TEMPERS["good"]._replace(whim=0)
_SLIGHT = 0.05  # A threat that a captain puts at less than this is not looked into.
_FRIENDS, _ENEMIES = 3, 4  # The nearest of each, itself included, that act in a trial. The rest lie still.


class GalleyChoice(Choice[State, Order, Outlook]):
    ship: str

    def __init__(self, view: State, ship: str) -> None:
        self.view, self.ship, self.fleet = view, ship, view.ship(ship).fleet

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes(self.view, self.fleet)

    def fault(self, given: Outlook, better: Outlook, order: Order) -> Remark:
        kinds = words.differences(given, better)
        said = Later(words.fault, self.view, self.ship, kinds, given, better, order)
        return Remark(kinds[0], said, *words.sources(kinds[0], given, better, order))

    def praise(self, given: Outlook) -> Remark:
        kind = words.merit_of(given)
        return Remark(
            kind, Later(words.praise, self.view, self.ship, given), *words.sources(kind, given, given)
        )

    def margin(self, state: State) -> float:
        total = 0.0
        for was, ship in zip(self.view.ships, state.ships, strict=True):
            if was.status == "afloat" and ship is not was:
                lost = ship.status in ("sunk", "captured")
                total += self._harm(
                    was, was.vbu if lost else was.vbu - ship.vbu, boarded=ship.status == "captured"
                )
        points = [standing(state, fleet).objectives for fleet in (state.opponent(self.fleet), self.fleet)]
        return total + points[0] - points[1]

    def worth(self, attack: Attack, loss: int) -> float:
        target = self.view.ship(attack.target)
        return self._harm(target, target.vbu - attack.left + loss, boarded=attack.boarding)

    def within_horizon(self, state: State) -> State | None:
        """Until the enemy has had its next go, or this fleet gives orders again first."""
        view = self.view
        if state.turn > view.turn + (view.side == self.fleet != view.first):
            return None
        if state.phase != "orders":
            return state
        if state.turn > view.turn and state.side == self.fleet:
            return None
        return (
            state if self._far <= state.activated else replace(state, activated=state.activated | self._far)
        )

    @cached_property
    def _far(self) -> frozenset[str]:
        view, at = self.view, self.view.ship(self.ship).place.at
        ships = sorted(view.afloat, key=lambda ship: dist(ship.place.at, at))
        friends = [ship.id for ship in ships if ship.fleet == self.fleet][_FRIENDS:]
        enemies = [ship.id for ship in ships if ship.fleet != self.fleet][_ENEMIES:]
        busy = {
            *(view.activation.ships if view.activation else ()),
            *(id for b in view.boardings for id in b[:2]),
        }
        return frozenset(friends + enemies) - busy

    def _harm(self, ship: Ship, loss: int, *, boarded: bool = False) -> float:
        """To the margin, if any ship loses so much of the VBU that it has now."""
        stake = self.stakes.profile(ship).stake
        harm = stake.worth + CAPTURE_BONUS * boarded if loss >= ship.vbu else loss * stake.worth_of_vbu
        return -harm if ship.fleet == self.fleet else harm


class EvasionChoice(GalleyChoice):
    def __init__(self, view: State) -> None:
        assert view.activation and view.activation.pending
        self._attack = view.activation.pending
        super().__init__(view, moves.plan(view, self._attack).met or "")

    def covers(self, order: Order) -> bool:
        return True

    def advised(self) -> Iterable[Order]:
        return menu.options(self.view)

    def others(self) -> Iterable[Order]:
        return ()

    def outlook(self, order: Order) -> Outlook:
        assert isinstance(order, Evade)
        state, ship = self.view, self.view.ship(self.ship)
        if order.way:
            if (land := moves.plan_evasion(state, ship, order.way).land) is not None:
                return Outlook(wreck=self._harm(ship, ship.vbu), aground=(ship.id, land))
            state = moving.evade(state, ship.id, order.way).state
        move = moves.plan(state, self._attack)
        if (ram := ram_of(state, move)) and ram.kind != "friend":
            return Outlook(danger=-Stakes(state, self.fleet).ram_gain(ram), threat=Strike(ram))
        rammer = state.ship(move.ship)
        return Outlook(aims=self._harm(rammer, rammer.vbu) * (move.stop == "land"))


class ShipChoice(GalleyChoice):
    """An order is worth the best that a good captain would make of the rest of the activation."""

    def covers(self, order: Order) -> bool:
        return isinstance(order, Move | Wheel | Fight | Hold) and order.ship == self.ship

    def advised(self) -> Iterable[Order]:
        view = self.view
        if view.stationary(self.ship):
            return self.others()
        order = Navigator(view, view.ship(self.ship), _GOOD, Random(0)).best().order
        return [] if judge.faults(view, order) else [order]

    def others(self) -> Iterable[Order]:
        orders = menu.orders_for(self.view, self.ship)
        return [order for order in orders if self.covers(order) and not judge.faults(self.view, order)]

    def outlook(self, order: Order) -> Outlook:
        """An order to another ship ends this one's activation."""
        if isinstance(order, Move | Wheel) and self.covers(order):
            return self._moved(self.view, order)
        found = self._resting(self.view)
        if isinstance(order, Fight) and self.covers(order):
            return self._boarding(found, order.target, fights=True)
        enemies = [id for id in self.view.locked_with(self.ship) if self.view.ship(id).fleet != self.fleet]
        return min([found, *(self._boarding(found, id) for id in enemies)], key=lambda each: each.boarding)

    @cached_property
    def _lookout(self) -> Lookout:
        ship = self.view.ship(self.ship)
        lookout = Lookout(self.view, ship, _GOOD, self.view.rate(ship))
        lookout.dangers = []
        return lookout

    def _moved(self, state: State, order: Manoeuvre) -> Outlook:
        order, ship = judge.in_full(state, order), state.ship(self.ship)
        move, begun = moves.plan(state, order), judge.activation_of(state, self.ship)
        parts, made = (move, *move.followers), begun.moves if begun else 0
        ships = tuple(part.ship for part in parts)
        if wrecks := [(part.ship, part.land) for part in parts if part.land is not None]:
            wreck = sum(self._harm(state.ship(id), state.ship(id).vbu) for id, _ in wrecks)
            # Nothing excuses it, and nothing that another order leaves undone makes it cheaper.
            return Outlook(wreck=wreck, aground=wrecks[0], aims=-inf)
        passes = float(discipline(state, ships, made + 1).chance) if made else 1.0
        disorder = (1 if order.distance < 0 else 1 - passes) * _GOOD.disorder * self.stakes.worth(ship)
        if ram := ram_of(state, move):
            after = state.with_ships(*[replace(state.ship(part.ship), pose=part.end) for part in parts])
            found = self._resting(replace(after, locks=(*after.locks, (ship.id, ram.target))), ENGAGED)
            may_evade = not evasion_faults(state, move)
            gain = self.stakes.ram_gain(ram) * (SLIPPERY if may_evade else 1)
            aims = self._lookout.engaged(move.end, ram.target) - disorder
            found = replace(found, strike=Strike(ram, 1, may_evade), aims=aims)
            return replace(found, wreck=gain) if ram.kind == "friend" else replace(found, ram=gain)
        begun = Activation(ships, made + 1)
        after = replace(moving.sail(state, order, move, Listed()).state, activation=begun)
        found = self._resting(after)
        if ship.disordered and not judge.activation_of(state, ship.id):
            passes = float(discipline(state, [ship.id]).chance)
            after = after.with_ships(replace(after.ship(ship.id), disordered=False))
        if order.distance >= 0 and begun.moves < _GOOD.moves and judge.may_go_on(after, begun):
            onward = Navigator(after, after.ship(ship.id), _GOOD, Random(0)).best().order
            if isinstance(onward, Move | Wheel) and not self._lookout.is_out(move.end):
                found = _likely(self._moved(after, onward), passes, found)
        return replace(found, aims=found.aims - disorder)

    def _resting(self, state: State, share: float = 1) -> Outlook:
        """Where the activation ends: the rams that the engine finds for the nearest enemies."""
        ship, lookout = state.ship(self.ship), self._lookout
        found, here = Outlook(aims=lookout.standing(ship.place)), placed(ship.place)
        if lookout.is_out(ship.place) or not lookout.caution:
            return found
        free = [state.ship(e.id) for e in lookout.enemies if not state.stationary(e.id)]
        guesses = [(self.stakes.threat(enemy, ship).harm(placed(enemy.place), here), enemy) for enemy in free]
        guesses = sorted((guess for guess in guesses if guess[0] > _SLIGHT), key=lambda guess: -guess[0])
        if not guesses:
            return found
        table = replace(state, side=state.opponent(self.fleet), activation=None, activated=frozenset())
        courses = [Navigator(table, enemy, _GOOD, Random(0)).ram_on(ship) for _, enemy in guesses[:2]]
        rams = sorted((c for c in courses if c and c.value > 0), key=lambda course: -course.value)
        if not rams or not rams[0].ram:
            return found
        harm = rams[0].value + SECOND * sum(course.value for course in rams[1:])
        return replace(
            found, danger=-share * lookout.caution * harm, threat=Strike(rams[0].ram, rams[0].moves)
        )

    def _boarding(self, found: Outlook, enemy: str, *, fights: bool = False) -> Outlook:
        """This side's round, if it fights one, and then the enemy's if that suits the enemy."""
        view = self.view
        if not fights and boarding_faults(view, view.ship(enemy), view.ship(self.ship)):
            return found
        pair, now = (
            (self.ship, enemy) if fights else (enemy, self.ship),
            fights and rolls_now(view, self.ship, enemy),
        )
        gains = []
        for rounds in (int(now), now + 1):
            odds = round_odds(view, *pair, rounds)
            chances = [(id, loss, chance) for id in odds.ships for loss, chance in odds.loss(id).items()]
            gains.append(
                sum(self._harm(view.ship(id), loss, boarded=True) * chance for id, loss, chance in chances)
            )
        dice = {s.main.fleet == self.fleet: sum(p.total for p in s.pools) for s in next_round(view, *pair)}
        return replace(found, boarding=min(gains), melee=Melee(enemy, dice[True], dice[False]), fights=fights)


def _likely(onward: Outlook, chance: float, stopped: Outlook) -> Outlook:
    """Going on, if the crew's test allows it and it is worth more than stopping."""
    if onward.points < stopped.points or onward.points + onward.aims <= stopped.points + stopped.aims:
        return stopped
    return replace(
        onward,
        ram=chance * onward.ram,
        danger=chance * onward.danger + (1 - chance) * stopped.danger,
        aims=chance * onward.aims + (1 - chance) * stopped.aims,
        strike=onward.strike
        and onward.strike._replace(moves=onward.strike.moves + 1, chance=chance * onward.strike.chance),
        threat=stopped.threat,
        goes_on=True,
    )
