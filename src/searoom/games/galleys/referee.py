"""The order of play: setting up, the turn, and each activation (G2, G3)."""

from collections.abc import Callable, Iterable
from random import Random

from searoom.core.dice import Dice, Listed
from searoom.core.events import Event, Illegal
from searoom.core.frozen import replace
from searoom.core.game import Result
from searoom.core.scenario.objectives import judge_game, judge_turn
from searoom.core.scenario.ships import arrive, leave
from searoom.games.galleys import boarding, discipline, events, judge, moving
from searoom.games.galleys.bases import base
from searoom.games.galleys.deployment import set_out, undeployed
from searoom.games.galleys.moves import Plan, plan
from searoom.games.galleys.orders import (
    Deploy,
    DeployRest,
    EndTurn,
    Evade,
    Fight,
    Hold,
    Manoeuvre,
    Move,
    Order,
    Rally,
    RollOff,
    Wheel,
)
from searoom.games.galleys.ramming import evasion_faults
from searoom.games.galleys.state import Activation, State
from searoom.games.galleys.terrain import roll_terrain
from searoom.games.galleys.victory import deserted, ends, standing, verdict

Round = Callable[[State, str, str, Dice], Result[State]]


def apply(
    state: State, order: Order, dice: Dice, *, free: bool = False, fight: Round = boarding.fight
) -> Result[State]:
    """The odds give a `fight` of their own, which counts a round of boarding in place of rolling it."""
    if faults := judge.faults(state, order, free=free):
        raise Illegal(faults)
    referee = _Referee(state, dice, fight)
    if free and isinstance(order, Move | Wheel | Rally | Fight | Deploy):
        referee.step(order)
    else:
        referee.play(order)
    return Result(referee.state, tuple(referee.events))


def settle(state: State) -> Result[State]:
    """A position's steps leave nothing open, unless they have taken a fleet's last ship away (S4.4)."""
    referee = _Referee(state, Listed())
    referee.end_if_deserted()
    return Result(referee.state, tuple(referee.events))


class _Referee:
    """Carries out one legal order, and whatever follows by itself, up to the next decision."""

    def __init__(self, state: State, dice: Dice, fight: Round = boarding.fight) -> None:
        self.state, self.dice, self.round = state, dice, fight
        self.events: list[Event] = []

    def take(self, result: Result[State]) -> None:
        self.state = result.state
        self.events += result.events

    def step(self, order: Manoeuvre | Rally | Fight | Deploy) -> None:
        """A step of a position, which leaves the turn where it was."""
        self.state = judge.as_first_move(self.state)
        if isinstance(order, Deploy):
            self.place(order)
        elif isinstance(order, Rally):
            self.take(discipline.rally(self.state, order.ship, self.dice))
        elif isinstance(order, Fight):
            self.board(order)
            self.take(self.round(self.state, order.ship, order.target, self.dice))
        else:
            if order.evade and (target := plan(self.state, order).met):
                self.take(moving.evade(self.state, target, order.evade))
            self.make(order, plan(self.state, order))

    def make(self, order: Manoeuvre, move: Plan) -> None:
        self.take(moving.sail(self.state, order, move, self.dice))
        if self.state.objectives:
            free = [part.ship for part in (move, *move.followers) if not self.state.stationary(part.ship)]
            self.state = leave(self.state, free, self.events)

    def play(self, order: Order) -> None:
        match order:
            case RollOff():
                self.roll_off()
            case Deploy():
                self.place(order)
                if not undeployed(self.state, self.state.side):
                    self.next_to_deploy()
            case DeployRest():
                self.deploy_rest(order.hold)
            case Rally():
                self.activate((order.ship,))
            case Hold():
                self.hold(order.ship)
            case Fight():
                self.fight(order)
            case Evade():
                self.answer(order)
            case EndTurn():
                self.finish()
                for ship in judge.ready(self.state):
                    self.hold(ship.id)
            case _:
                self.manoeuvre(judge.in_full(self.state, order))
        if self.state.objectives and self.state.phase == "orders":
            self.end_if_deserted()
        while self.state.phase == "orders" and not judge.ready(self.state):
            self.next_side()

    # Setting up

    def roll_off(self) -> None:
        state = self.state
        if judge.setting_up(state):
            defender, self.events = discipline.roll_off(state, self.dice, events.DefenderChosen)
            self.state = replace(
                self.state, phase="deployment", defender=defender, side=defender, roll_terrain=False
            )
            if state.roll_terrain:
                # The land takes its shape from the dice already thrown, so that a record needs no more.
                shape = Random(str([roll.faces for event in self.events for roll in event.rolls]))
                self.take(roll_terrain(self.state, self.dice, shape))
            if not undeployed(self.state, defender):
                self.next_to_deploy()
        else:
            if state.phase == "opening" or not state.turn:
                self.begin_turn(max(1, state.turn))
            first, rolls = discipline.roll_off(self.state, self.dice, events.InitiativeWon)
            self.events += rolls
            self.state = replace(self.state, phase="orders", first=first, side=first)

    def place(self, order: Deploy) -> None:
        pose = order.pose.turned(0)
        self.state = self.state.with_ships(replace(self.state.ship(order.ship), pose=pose))
        self.events.append(events.Deployed(order.ship, pose))

    def deploy_rest(self, hold: tuple[str, ...]) -> None:
        fleet = self.state.side
        ships = [id for id in undeployed(self.state, fleet) if id not in hold]
        self.state = set_out(self.state, ships)
        left = tuple(id for id in ships if self.state.ship(id).pose is None)
        if len(ships) > len(left):
            self.events.append(events.SetOut(fleet, len(ships) - len(left)))
        if left:
            self.events.append(events.NoRoom(left))
        if hold:
            self.events.append(events.HeldBack(fleet, hold))
        self.next_to_deploy()

    def next_to_deploy(self) -> None:
        """The defender, the attacker, then the ships held back (G2.7)."""
        state = self.state
        other = state.opponent(state.side)
        if state.phase == "deployment" and other != state.side and undeployed(state, other):
            self.state = replace(
                self.state, side=other, phase="deployment" if state.side == state.defender else "reserves"
            )
        else:
            self.begin_turn(1)

    # An activation

    def activate(self, ships: tuple[str, ...]) -> Activation:
        """Go on with these ships' activation, or end the last one and begin theirs."""
        if begun := judge.activation_of(self.state, ships[0]):
            return begun if begun.moves else replace(begun, ships=ships)
        self.finish()
        self.rally(ships)
        begun = Activation(ships)
        self.state = replace(self.state, activation=begun)
        return begun

    def rally(self, ships: Iterable[str]) -> None:
        """The test can do no harm, so every disordered ship takes it (G3.3)."""
        for id in ships:
            if self.state.ship(id).disordered:
                self.take(discipline.rally(self.state, id, self.dice))

    def finish(self) -> None:
        """End the activation. The disorder of a failed test comes now, after any fighting (G3.5)."""
        if (begun := self.state.activation) is None:
            return
        for ship in map(self.state.ship, begun.ships if begun.failed else ()):
            if ship.in_play and not ship.disordered:
                self.state = self.state.with_ships(replace(ship, disordered=True))
                self.events.append(events.Strained(ship.id))
        self.state = replace(self.state, activation=None, activated=self.state.activated.union(begun.ships))

    def hold(self, ship: str) -> None:
        if not self.activate((ship,)).moves:
            self.events.append(events.Held("G4.8" if self.state.stationary(ship) else "G4.3", ship))
        self.finish()

    def manoeuvre(self, order: Manoeuvre) -> None:
        begun = self.activate((order.ship, *order.column) if isinstance(order, Move) else (order.ship,))
        passed = True
        if begun.moves:
            event = discipline.push_on(self.state, begun.ships, begun.moves + 1, self.dice)
            self.events.append(event)
            passed = event.passed
        self.sail(order, replace(begun, moves=begun.moves + 1, failed=not passed))

    def answer(self, order: Evade) -> None:
        begun = self.state.activation
        assert begun is not None and begun.pending is not None
        if (target := plan(self.state, begun.pending).met) is not None:
            if order.way:
                self.take(moving.evade(self.state, target, order.way))
            else:
                self.events.append(events.Stood(target))
        asked = (*begun.evaded, target) if target else begun.evaded
        self.sail(begun.pending, replace(begun, pending=None, evaded=asked))

    def sail(self, order: Manoeuvre, begun: Activation) -> None:
        """Make the move, unless its target has first to say whether it evades."""
        self.state = replace(self.state, activation=begun)
        move = plan(self.state, order)
        if move.rams and move.met and not evasion_faults(self.state, move):
            self.state = replace(self.state, activation=replace(begun, pending=order))
            self.events.append(events.MayEvade(order.ship, move.met))
            return
        self.make(order, move)
        if move.rams:
            begun = replace(begun, rammed=move.met)
            self.state = replace(self.state, activation=begun)
        if not judge.may_go_on(self.state, begun):
            self.finish()

    def board(self, order: Fight) -> None:
        if order.target not in self.state.fighting(order.ship):
            self.events.append(events.Boarded(order.ship, order.target))
            self.state = boarding.begun(self.state, order.ship, order.target)

    def fight(self, order: Fight) -> None:
        """A melee has one round in a side's turn, which uses the activation of all its ships there."""
        self.activate((order.ship,))
        self.board(order)
        state = self.state
        friends = boarding.friends_in(state, order.ship, order.target)
        if boarding.rolls_now(state, order.ship, order.target):
            self.rally(friends)
            self.take(self.round(self.state, order.ship, order.target, self.dice))
        else:
            self.events.append(events.Joined(order.ship))
        self.state = replace(self.state, activated=state.activated.union(friends))
        self.finish()

    # The turn

    def next_side(self) -> None:
        self.finish()
        state = self.state
        other = state.opponent(state.side)
        if other != state.first:
            self.state = replace(self.state, side=other, activated=frozenset())
            self.events.append(events.NextSide(other))
            return
        friends = [(a, b) for a, b in state.locks if state.ship(a).fleet == state.ship(b).fleet]
        for a, b in friends:
            self.events.append(events.FriendsFreed(a, b))
        self.state, over = judge_turn(state, ends, self.events)
        standings = tuple(standing(self.state, fleet) for fleet in range(len(state.fleets)))
        self.events.append(events.TurnEnded(state.turn, standings))
        locks = tuple(pair for pair in state.locks if pair not in friends)
        self.state = replace(self.state, locks=locks, side=0, first=0, activated=frozenset())
        if over:
            self.end_game()
        else:
            self.begin_turn(state.turn + 1)

    def begin_turn(self, turn: int) -> None:
        state = replace(self.state, phase="initiative", turn=turn, side=0)
        self.state = arrive(state, lambda id: base(state.rules, state.ship(id).place), self.events)

    def end_if_deserted(self) -> None:
        if self.state.phase != "over" and deserted(self.state):
            self.finish()
            self.state = judge_game(self.state, self.events)
            self.end_game()

    def end_game(self) -> None:
        outcome = verdict(self.state)
        assert outcome is not None
        self.state = replace(self.state, phase="over", side=0, first=0, activated=frozenset())
        self.events.append(events.GameOver(outcome.rule, outcome))
