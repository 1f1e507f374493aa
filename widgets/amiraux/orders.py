"""Giving the orders of Le Choc des Amiraux by hand."""

from collections.abc import Callable, Sequence
from functools import partial

from markupsafe import Markup

from searoom.core.dice import Listed
from searoom.core.geometry import Outline, Pose
from searoom.core.language import Noun, template, tr, trn
from searoom.core.palette import GOLD
from searoom.core.scene import Shape
from searoom.drawing.marks import ring
from searoom.games.amiraux import aiming, moving, shooting, turn
from searoom.games.amiraux.boarding import BOARDING_POWERS
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.orders import (
    WHENS,
    Fight,
    Fire,
    FireAll,
    Give,
    Move,
    Order,
    Pass,
    Play,
    ships_named,
)
from searoom.games.amiraux.powers import HIDDEN, Power
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.victory import standings, verdict
from searoom.games.amiraux.wording import explain
from searoom.games.amiraux.wording.names import has_twin, power_name, type_name
from searoom.markup.readouts import happened, result
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.cards import hand, power_card
from searoom.widgets.amiraux.chances import aim_words, boarding_chart, salvo_chart, salvo_sentence
from searoom.widgets.amiraux.steering import SLACK, Steering, steered, steering_handles, steering_marks
from searoom.widgets.amiraux.steering_controls import steering_controls
from searoom.widgets.play.order_controls import Decision, Draft, Offer, OrderControls
from searoom.widgets.toolkit.actions import within
from searoom.widgets.toolkit.controls import aside, bullets, choice, row
from searoom.widgets.toolkit.handles import Gesture, Handle
from searoom.widgets.toolkit.ship_handles import tap_handle

_MOVING, _FIRING = template("Turn {turn} of {turns}: moving"), template("Turn {turn} of {turns}: firing")
_HEADINGS = {
    "discussion": template("Turn {turn} of {turns}: giving out powers"),
    "pacts": _MOVING,
    "movement": _MOVING,
    "aiming": _FIRING,
    "shooting": _FIRING,
    "evasion": _FIRING,
    "boarding": template("Turn {turn} of {turns}: boarding"),
}
_AWAY = {
    "sunk": template("{ship}: sunk"),
    "waiting": template("{ship}: not here yet"),
    "escaped": template("{ship}: escaped"),
}


class AmirauxControls(OrderControls[State, Order]):
    def propose(self, view: State, last: Draft[Order] | None) -> Draft[Order]:
        menu, ship = GAME.options(view), turn.asked(view)
        if ship and any(isinstance(order, Move) for order in menu):
            return _draft_of(Steering.ahead(view, ship.id))
        if gifts := _gifts(view):
            return Draft(Pass(), gifts[0].ship)
        shots = [order for order in menu if isinstance(order, Fire | FireAll)]
        cards = [order for order in menu if isinstance(order, Play) and not _wasted(view, order)]
        # A pact is a bargain, and not something to be made by pressing on.
        return self.adopt(view, [*shots, *(cards if view.phase != "pacts" else ()), menu[-1]][0])

    def adopt(self, view: State, order: Order) -> Draft[Order]:
        if isinstance(order, Move):
            return _draft_of(Steering.of(order))
        ship = turn.asked(view) or next((view.ship(gift.ship) for gift in _gifts(view)), None)
        return Draft(order, next(iter(ships_named(order)), ship.id if ship else ""))

    def handles(self, view: State, draft: Draft[Order], reach: float) -> tuple[Handle[Draft[Order]], ...]:
        if isinstance(draft.order, Move):
            return steering_handles(view, _steering_of(draft), partial(_steer, view, reach))
        verb, ships = template("Give a power to {ship}"), [gift.ship for gift in _gifts(view)]
        tap = _pick
        if view.phase == "shooting":
            tap = _aim_at
            verb, ships = template("Aim at {ship}"), [order.target for order in _shots(view)]
        return tuple(
            tap_handle(GAME, view, id, verb, partial(tap, view=view, ship=id)) for id in dict.fromkeys(ships)
        )

    def marks(self, view: State, draft: Draft[Order]) -> tuple[Shape, ...]:
        if isinstance(draft.order, Move):
            marks = steering_marks(view, _steering_of(draft))
        elif isinstance(draft.order, FireAll):
            marks = tuple(mark for shot in _volley(view) for mark in GAME.order_marks(view, shot))
        else:
            marks = GAME.order_marks(view, draft.order)
        if not draft.ship or isinstance(draft.order, Give | Play | Fire):
            return marks
        ship = view.ship(draft.ship)
        return (ring(ship.place.at, view.kind(ship).radius * 1.2, GOLD)._replace(width=3), *marks)

    def sea_tapped(self, view: State, draft: Draft[Order], gesture: Gesture, reach: float) -> Draft[Order]:
        return _steer(view, reach, draft, gesture) if isinstance(draft.order, Move) else draft

    def controls(self, view: State, draft: Draft[Order]) -> Markup:
        if isinstance(draft.order, Move):
            with within(_on_steering):
                return self.steering_controls(view, _steering_of(draft))
        if gifts := _gifts(view):
            ships = {gift.ship: _called(view, view.ship(gift.ship)) for gift in gifts}
            powers = [gift.power for gift in gifts if gift.ship == draft.ship]
            chosen = draft.order.power if isinstance(draft.order, Give) else None
            whom = row(choice(tr("The ship that gets the power"), give_to, ships, draft.ship))
            return join(
                whom, hand(powers, give, chosen, view.rules), chosen and power_card(chosen, view.rules)
            )
        ship = turn.asked(view)
        return power_card(ship.power, view.rules) if ship and ship.power else Markup()

    def steering_controls(self, view: State, steering: Steering) -> Markup:
        how = aside(tr("Drag the ship, or tap the sea where it should go."))
        return join(steering_controls(view, steering), how)

    def wanting(self, view: State, draft: Draft[Order]) -> str:
        return tr("Choose a power below") if isinstance(draft.order, Pass) and _gifts(view) else ""

    def offers(self, view: State, draft: Draft[Order]) -> list[Offer[Order]]:
        if isinstance(draft.order, Move):
            repair = Play(draft.ship)
            return [] if GAME.faults(view, repair) else [Offer(repair, at_once=not _wasted(view, repair))]
        if view.phase == "movement" and any(isinstance(order, Move) for order in GAME.options(view)):
            return [Offer(self.propose(view, None).order)]
        others = [order for order in GAME.options(view) if order != draft.order]
        return [
            Offer(o, at_once=not isinstance(o, Fire | FireAll) and not _wasted(view, o))
            for o in others
            if not isinstance(o, Give)
        ]

    def outlook(self, view: State, order: Order) -> Markup:
        if isinstance(order, Move):
            # Moving rolls nothing, so it can simply be tried. In a view, no hidden keg goes off.
            after, events = GAME.apply(view, order, Listed(), free=True)
            locked = order.board is not None and order.board in after.locked_with(order.ship)
            met = [event for event in events if event.kind not in ("sailed", "turned")]
            told = met and join(aside(tr("If you give this order:")), happened(GAME, view, after, met))
            return join(
                told or None, locked and order.board and boarding_chart(after, order.ship, order.board)
            )
        if _wasted(view, order):
            return result(
                tr("This ship is not damaged. The card would be spent, and repair nothing."), tone="warn"
            )
        if isinstance(order, Fire):
            aim = _aim(view, order)
            return join(
                tag("p", aim_words(aim, view.rules.short_range, view.rules.long_range)),
                salvo_chart(view, aim),
            )
        if isinstance(order, FireAll):
            lines = (
                tr(
                    "{order}: {odds}",
                    order=tag("b", GAME.describe(view, shot)),
                    odds=salvo_sentence(view, _aim(view, shot)),
                )
                for shot in _volley(view)
            )
            return bullets(lines, class_="story")
        if not view.fights_due:
            return Markup()
        first, second = view.fights_due[0]
        return boarding_chart(
            view, first, second, (_played(view, order, first), _played(view, order, second))
        )

    def reckoning(self, view: State) -> Sequence[str]:
        found = verdict(view)
        return explain(view, found) if found.comparisons else ()

    def mover(self, order: Order) -> str | None:
        return order.ship if isinstance(order, Move) else None

    def course(self, before: State, order: Order, ship: str) -> tuple[Pose, ...]:
        if isinstance(order, Move) and order.ship == ship:
            return tuple(step.end for step in moving.plan_move(before, order).steps)
        return ()

    def surroundings(self, view: State, draft: Draft[Order]) -> Outline:
        """The water that a ship can reach, or the ships that the decision is about."""
        ship = turn.asked(view)
        if ship and view.phase == "movement":
            return ship.place.at, ship.place.ahead(view.kind(ship).speed).at
        named = [id for order in GAME.options(view) for id in ships_named(order)]
        return tuple(view.ship(id).place.at for id in (*named, *([ship.id] if ship else ())))

    def heading(self, view: State) -> str:
        if view.phase not in _HEADINGS:
            return super().heading(view) if view.phase == "over" else tr("Setting up")
        return tr(_HEADINGS[view.phase], turn=view.turn, turns=view.rules.turns)

    def score(self, view: State, fleet: int) -> str:
        return str(standings(view)[fleet].points)

    def standing(self, view: State, fleet: int) -> Markup:
        line = standings(view)[fleet]
        parts = {"structure": line.structure, "trophies": line.trophies, "objectives": line.objectives}
        if line.objectives:
            score = trn(
                "{count} point: {structure} structure, {trophies} in trophies, {objectives} for objectives",
                "{count} points: {structure} structure, {trophies} in trophies, {objectives} for objectives",
                line.points,
                **parts,
            )
        else:
            score = trn(
                "{count} point: {structure} structure and {trophies} in trophies",
                "{count} points: {structure} structure and {trophies} in trophies",
                line.points,
                **parts,
            )
        ships = [_ship_line(view, ship) for ship in view.ships if ship.fleet == fleet]
        treasure = trn("{count} treasure aboard", "{count} treasures aboard", line.treasure)
        return join(tag("span", score), tag("small", " · ".join((*ships, treasure))))


def _called(view: State, ship: Ship) -> str:
    """Among the ships of its own fleet."""
    if ship.name:
        return ship.name
    kind = tr("{ship}", ship=type_name(ship.type))
    called = Noun(f"{kind} {ship.id}" if has_twin(view, ship) else kind)
    called.feminine = type_name(ship.type).feminine
    return called


def _ship_line(view: State, ship: Ship) -> str:
    name, left = _called(view, ship), ship.structure
    if ship.status in _AWAY:
        return tr(_AWAY[ship.status], ship=name)
    if ship.power == HIDDEN:
        return tr("{ship}: {left}, with a face-down power", ship=name, left=left)
    if ship.power:
        return tr("{ship}: {left}, with {power}", ship=name, left=left, power=power_name(ship.power))
    return tr("{ship}: {left}", ship=name, left=left)


def _played(view: State, order: Order, id: str) -> str | None:
    """The boarding power that this ship will use if the order is given, as far as this fleet knows."""
    ship = view.ship(id)
    plays = ship.choice == "play" or order == Play(id) or (isinstance(order, Fight) and id in order.play)
    return ship.power if plays and ship.power in BOARDING_POWERS else None


def _wasted(view: State, order: Order) -> bool:
    """Whether it plays the repair on a ship that has no damage."""
    if not isinstance(order, Play):
        return False
    ship = view.ship(order.ship)
    return ship.power == "repair" and ship.structure >= view.kind(ship).structure


def _steer(view: State, reach: float, draft: Draft[Order], gesture: Gesture) -> Draft[Order]:
    return _draft_of(steered(view, _steering_of(draft), gesture, max(SLACK, reach / 3)))


def _pick(draft: Draft[Order], gesture: Gesture, view: State, ship: str) -> Draft[Order]:
    return Draft(Pass(), ship)


def _aim_at(draft: Draft[Order], gesture: Gesture, view: State, ship: str) -> Draft[Order]:
    """Each tap takes the next shot that bears on it."""
    shots = [order for order in _shots(view) if order.target == ship]
    shot = shots[(shots.index(draft.order) + 1) % len(shots) if draft.order in shots else 0]
    return Draft(shot, shot.ship)


def give_to(now: Decision[State, Order], ship: str) -> Decision[State, Order]:
    return now._replace(draft=Draft(Pass(), ship))


def give(now: Decision[State, Order], power: Power) -> Decision[State, Order]:
    return now._replace(draft=Draft(Give(now.draft.ship, power), now.draft.ship))


def _on_steering(
    now: Decision[State, Order], change: Callable[[Steering], Steering]
) -> Decision[State, Order]:
    return now._replace(draft=_draft_of(change(_steering_of(now.draft))))


def _steering_of(draft: Draft[Order]) -> Steering:
    assert isinstance(draft.order, Move)
    return Steering(draft.order, next(when for when in WHENS if when == draft.mode))


def _draft_of(steering: Steering) -> Draft[Order]:
    return Draft(steering.order, steering.order.ship, steering.when)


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
    if shot.ship in shot.play and view.ship(shot.ship).power == "salvo":
        view = view.with_ship(shot.ship, salvo=True)
    return aiming.aim(view, view.ship(shot.ship), shot.side, view.ship(shot.target))


ORDER_CONTROLS = AmirauxControls(GAME)
