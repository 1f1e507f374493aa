"""Giving the orders of Le Choc des Amiraux by hand."""

from collections.abc import Callable

from markupsafe import Markup

from searoom.core.dice import Listed
from searoom.core.events import counted
from searoom.core.geometry import Pose
from searoom.core.palette import GOLD
from searoom.core.scene import Area, Shape
from searoom.games.amiraux import aiming, moving, shooting, turn
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.orders import WHENS, Fire, FireAll, Give, Move, Order, Pass, Play
from searoom.games.amiraux.powers import CARDS, HIDDEN, Power
from searoom.games.amiraux.state import State
from searoom.games.amiraux.victory import standings
from searoom.markup.readouts import story
from searoom.markup.tags import join, tag
from searoom.widgets.actions import within
from searoom.widgets.amiraux import steering
from searoom.widgets.amiraux.cards import hand, power_card
from searoom.widgets.amiraux.chances import aim_words, boarding_chart, salvo_chart, salvo_sentence
from searoom.widgets.amiraux.helm_controls import helm_controls
from searoom.widgets.amiraux.steering import Helm
from searoom.widgets.controls import choice, row
from searoom.widgets.handles import Gesture, Handle
from searoom.widgets.play.order_controls import Decision, Draft, Offer, OrderControls

_PHASES = {"pacts": "movement", "aiming": "shooting", "evasion": "shooting"}


class AmirauxControls(OrderControls[State, Order]):
    def propose(self, view: State, last: Draft[Order] | None) -> Draft[Order]:
        menu, ship = GAME.options(view), turn.asked(view)
        if ship and any(isinstance(order, Move) for order in menu):
            return _steering(Helm.ahead(view, ship.id))
        if gifts := _gifts(view):
            return Draft(Pass(), gifts[0].ship)
        return self.adopt(view, menu[0] if isinstance(menu[0], Fire | FireAll) else menu[-1])

    def adopt(self, view: State, order: Order) -> Draft[Order]:
        if isinstance(order, Move):
            return _steering(Helm.of(order))
        ship = turn.asked(view) or next((view.ship(gift.ship) for gift in _gifts(view)), None)
        return Draft(order, getattr(order, "ship", ship.id if ship else ""))

    def handles(self, view: State, draft: Draft[Order], reach: float) -> tuple[Handle, ...]:
        if isinstance(draft.order, Move):
            return steering.helm_handles(view, _helm(draft))
        verb, ships = "Give a power to", [gift.ship for gift in _gifts(view)]
        if view.phase == "shooting":
            verb, ships = "Aim at", [order.target for order in _shots(view)]
        return tuple(
            Handle(id, f"{verb} {GAME.ship_name(view, id)}", view.ship(id).place.at, hull.points, drags=False)
            for id in dict.fromkeys(ships)
            if (hull := GAME.hull(view, id))
        )

    def marks(self, view: State, draft: Draft[Order]) -> tuple[Shape, ...]:
        if isinstance(draft.order, Move):
            marks = steering.helm_marks(view, _helm(draft))
        elif isinstance(draft.order, FireAll):
            marks = tuple(mark for shot in _volley(view) for mark in GAME.order_marks(view, shot))
        else:
            marks = GAME.order_marks(view, draft.order)
        if not draft.ship or isinstance(draft.order, Give | Play | Fire):
            return marks
        ship = view.ship(draft.ship)
        return (Area(view.hull(ship).points, None, GOLD, 4), *marks)

    def dragged(self, view: State, draft: Draft[Order], gesture: Gesture, reach: float) -> Draft[Order]:
        slack = max(steering.SLACK, reach / 3)
        return _steering(steering.steered(view, _helm(draft), gesture, slack))

    def tapped(self, view: State, draft: Draft[Order], gesture: Gesture, reach: float) -> Draft[Order]:
        if isinstance(draft.order, Move):
            return draft if gesture.handle else self.dragged(view, draft, gesture, reach)
        if shots := [order for order in _shots(view) if order.target == gesture.handle]:
            return self.adopt(
                view, shots[(shots.index(draft.order) + 1) % len(shots) if draft.order in shots else 0]
            )
        return Draft(Pass(), gesture.handle) if gesture.handle in (g.ship for g in _gifts(view)) else draft

    def controls(self, view: State, draft: Draft[Order]) -> Markup:
        if isinstance(draft.order, Move):
            with within(_on_helm):
                return self.helm_controls(view, _helm(draft))
        if gifts := _gifts(view):
            ships = {gift.ship: view.ship(gift.ship).type.capitalize() for gift in gifts}
            powers = [gift.power for gift in gifts if gift.ship == draft.ship]
            chosen = draft.order.power if isinstance(draft.order, Give) else None
            whom = row(choice("Give a power to the", give_to, ships, draft.ship, named=True))
            return join(whom, hand(powers, give, chosen), chosen and power_card(chosen))
        ship = turn.asked(view)
        return power_card(ship.power) if ship and ship.power else Markup()

    def helm_controls(self, view: State, helm: Helm) -> Markup:
        how = tag("p", "Drag her ghost, or tap the sea where she should go.", class_="aside")
        return join(helm_controls(view, helm), how)

    def offers(self, view: State, draft: Draft[Order]) -> list[Offer[Order]]:
        if isinstance(draft.order, Move):
            repair = Play(draft.ship)
            return [] if GAME.faults(view, repair) else [Offer(repair, at_once=True)]
        others = [order for order in GAME.options(view) if order != draft.order]
        return [
            Offer(o, at_once=not isinstance(o, Fire | FireAll)) for o in others if not isinstance(o, Give)
        ]

    def outlook(self, view: State, order: Order) -> Markup:
        if isinstance(order, Move):
            # Moving rolls nothing, so it can simply be tried. In a view, no hidden keg goes off.
            after, events = GAME.apply(view, order, Listed(), free=True)
            locked = order.board is not None and order.board in after.locked_with(order.ship)
            told = story(GAME, view, [event for event in events if event.kind not in ("sailed", "turned")])
            return join(told, locked and order.board and boarding_chart(after, order.ship, order.board))
        if isinstance(order, Fire):
            aim = _aim(view, order)
            return join(tag("p", f"{aim_words(aim)}."), salvo_chart(view, aim))
        if isinstance(order, FireAll):
            lines = (
                join(tag("b", GAME.describe(view, shot), ": "), salvo_sentence(view, _aim(view, shot)))
                for shot in _volley(view)
            )
            return tag("ul", *(tag("li", line) for line in lines), class_="story")
        return boarding_chart(view, *view.fights_due[0]) if view.fights_due else Markup()

    def is_private(self, state: State) -> bool:
        ship = turn.asked(state)
        return state.phase == "discussion" or bool(ship and (state.phase != "movement" or state.held(ship)))

    def mover(self, order: Order) -> str | None:
        return order.ship if isinstance(order, Move) else None

    def course(self, before: State, order: Order, ship: str) -> tuple[Pose, ...]:
        if isinstance(order, Move) and order.ship == ship:
            return tuple(step.end for step in moving.plan_move(before, order).steps)
        return ()

    def heading(self, view: State) -> str:
        if view.phase in ("setup", "over"):
            return "Setting up" if view.phase == "setup" else f"The end, in turn {view.turn}"
        return f"Turn {view.turn} of {view.rules.turns} · {_PHASES.get(view.phase, view.phase)}"

    def standing(self, view: State, fleet: int) -> Markup:
        line = standings(view)[fleet]
        ships = []
        for ship in view.ships:
            if ship.fleet == fleet:
                card = ship.power and (
                    ", a face-down power" if ship.power == HIDDEN else f", {CARDS[ship.power].name}"
                )
                ships.append(
                    f"{ship.type} {ship.structure}{card or ''}" if ship.afloat else f"{ship.type} sunk"
                )
        score = f"{counted(line.points, 'point')}: {line.structure} structure + {line.trophies} in trophies"
        return join(tag("span", score), tag("small", " · ".join(ships), f" · {line.treasure} treasure"))


def give_to(now: Decision[State, Order], ship: str) -> Decision[State, Order]:
    return now._replace(draft=Draft(Pass(), ship))


def give(now: Decision[State, Order], power: Power) -> Decision[State, Order]:
    return now._replace(draft=Draft(Give(now.draft.ship, power), now.draft.ship))


def _on_helm(now: Decision[State, Order], change: Callable[[Helm], Helm]) -> Decision[State, Order]:
    return now._replace(draft=_steering(change(_helm(now.draft))))


def _helm(draft: Draft[Order]) -> Helm:
    assert isinstance(draft.order, Move)
    return Helm(draft.order, next(when for when in WHENS if when == draft.mode))


def _steering(helm: Helm) -> Draft[Order]:
    return Draft(helm.order, helm.order.ship, helm.when)


def _gifts(view: State) -> list[Give]:
    return (
        [order for order in GAME.options(view) if isinstance(order, Give)]
        if view.phase == "discussion"
        else []
    )


def _shots(view: State) -> list[Fire]:
    return [order for order in GAME.options(view) if isinstance(order, Fire)]


def _volley(view: State) -> list[Fire]:
    shots = shooting.nearest_shots(view, turn.to_act(view) or 0)
    return [Fire(ship.id, seen.side, seen.target) for ship, seen in shots]


def _aim(view: State, shot: Fire) -> aiming.Aim:
    return aiming.aim(view, view.ship(shot.ship), shot.side, view.ship(shot.target))


ORDER_CONTROLS = AmirauxControls(GAME)
