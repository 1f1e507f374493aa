"""Giving galleys their orders by hand."""

from collections.abc import Collection, Sequence
from functools import partial

from markupsafe import Markup

from searoom.core.geometry import Outline, Pose
from searoom.core.language import template, tr, trn
from searoom.core.measures import length
from searoom.core.palette import GOLD, INK
from searoom.core.scene import Area, Label, Shape
from searoom.drawing.marks import disc
from searoom.drawing.memo import cache_last
from searoom.games.galleys import judge, lines, menu, moves
from searoom.games.galleys.columns import followers
from searoom.games.galleys.deployment import may_hold_back, set_out, undeployed
from searoom.games.galleys.game import GAME
from searoom.games.galleys.marks import zone_mark
from searoom.games.galleys.names import short_name, shown_id
from searoom.games.galleys.orders import (
    Deploy,
    DeployRest,
    EndTurn,
    Fight,
    Hold,
    Manoeuvre,
    Move,
    Order,
    Rally,
    Wheel,
)
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.victory import standing
from searoom.games.galleys.wording.results import losses_sum
from searoom.markup.tags import join, tag
from searoom.widgets.galleys import steering
from searoom.widgets.galleys.outlook import outlook
from searoom.widgets.play.order_controls import Decision, Draft, Offer, OrderControls
from searoom.widgets.toolkit.controls import aside, button, row
from searoom.widgets.toolkit.handles import Action, Gesture, Handle
from searoom.widgets.toolkit.ship_handles import carried, ship_handles, tap_handle

_ZONES_SHOWN_WITHIN = 24
_LINE = "line"
"""The mode of a draft whose move is for the whole line."""


class GalleysControls(OrderControls[State, Order]):
    hidden: Collection[str] = ()
    """What a lesson leaves out: "rowing" or "wheels"."""
    has_lines = True

    def propose(self, view: State, last: Draft[Order] | None) -> Draft[Order]:
        begun = view.activation
        if _deploying(view):
            by_hand = last and isinstance(last.order, Deploy) and undeployed(view, view.side)
            return _picked(view, by_hand[0]) if by_hand else Draft(DeployRest())
        if view.phase != "orders" or (begun and begun.pending):
            return Draft(GAME.options(view)[-1])
        return _picked(view, begun.ships[0] if begun else judge.ready(view)[0].id)

    def adopt(self, view: State, order: Order) -> Draft[Order]:
        return Draft(order, getattr(order, "ship", ""))

    def handles(self, view: State, draft: Draft[Order], reach: float) -> tuple[Handle[Draft[Order]], ...]:
        if isinstance(draft.order, Deploy):
            return ship_handles(GAME, view, draft.ship, draft.order.pose, on_drag=_carried)
        picks = _picks(view, draft.ship)
        if not (order := _manoeuvre(view, draft)):
            return picks
        alone = not view.stationary(draft.ship) and not (isinstance(order, Move) and order.column)
        alone = alone and draft.mode != _LINE
        sail, wheel = "rowing" not in self.hidden, alone and "wheels" not in self.hidden
        helm = steering.steering_handles(view, order, sail=sail, wheel=wheel, reach=max(5, reach * 0.8))
        return (*picks, *(handle.lifted(partial(_steered, view)) for handle in helm))

    def marks(self, view: State, draft: Draft[Order]) -> tuple[Shape, ...]:
        if isinstance(draft.order, DeployRest):
            placed = set_out(view, [id for id in undeployed(view, view.side) if id not in draft.order.hold])
            ships = [ship for ship in placed.afloat if not view.ship(ship.id).pose]
            return tuple(shape for ship in ships for shape in GAME.ship_shapes(placed, ship.id))
        if isinstance(draft.order, Deploy):
            return (
                *GAME.ship_shapes(view, draft.ship, draft.order.pose),
                *GAME.order_marks(view, draft.order),
            )
        marks: list[Shape] = [*_dots(view)]
        if draft.ship:
            here = view.ship(draft.ship).place
            near = [
                s
                for s in view.afloat
                if s.fleet != view.side and max(map(abs, here.local(s.place.at))) < _ZONES_SHOWN_WITHIN
            ]
            marks += [zone_mark(view, ship.id) for ship in near]
            marks.append(Area(GAME.hull(view, draft.ship).points, None, GOLD, 3))
        if view.activation and view.activation.pending:
            marks += GAME.order_marks(view, view.activation.pending)
        for move in _advance(view, draft):
            if move != draft.order:
                marks += [mark for mark in GAME.order_marks(view, move) if not isinstance(mark, Label)]
        return (*marks, *GAME.order_marks(view, draft.order))

    def steps(self, view: State, draft: Draft[Order]) -> Sequence[Order]:
        return _advance(view, draft) or (draft.order,)

    def label(self, view: State, draft: Draft[Order]) -> str:
        rowing = [step for step in _advance(view, draft) if isinstance(step, Move)]
        if not rowing:
            return super().label(view, draft)
        far = length(rowing[0].distance, "cm", moves.LEAST_MOVE, _line_rate(view, draft.ship))
        return trn(
            "{count} ship in line: ahead {far}", "{count} ships in line: ahead {far}", len(rowing), far=far
        )

    def surroundings(self, view: State, draft: Draft[Order]) -> Outline:
        line = lines.line_of(view, draft.ship) if draft.mode == _LINE else ()
        return (*super().surroundings(view, draft), *(ship.place.at for ship in line))

    def sea_tapped(self, view: State, draft: Draft[Order], gesture: Gesture, reach: float) -> Draft[Order]:
        if not isinstance(draft.order, Deploy):
            return draft
        x, y = (round(part, 1) for part in gesture.to)
        return self.adopt(view, Deploy(draft.ship, Pose(x, y, draft.order.pose.heading)))

    def controls(self, view: State, draft: Draft[Order]) -> Markup:
        if _deploying(view):
            return _deployment_controls(view, draft)
        order = _manoeuvre(view, draft)
        moved = (begun := judge.activation_of(view, draft.ship)) and begun.moves
        if not order:
            return Markup()
        how = aside(
            tr("Drag the ship to row, or a white knob to turn."),
            " ",
            len(_choosable(view)) > 1 and tr("Tap another ship with a gold dot to give it orders first."),
        )
        if moved or view.stationary(draft.ship):
            return how
        leading, in_line, groups = bool(getattr(order, "column", ())), draft.mode == _LINE, []
        if self.has_lines and len(lines.line_of(view, draft.ship)) > 1:
            action = partial(advance_line, wanted=not in_line)
            groups.append(button(tr("Advance the whole line"), action, aria_pressed=in_line))
        if followers(view, view.ship(draft.ship)):
            action = partial(lead_column, wanted=not leading)
            groups.append(button(tr("Lead a column"), action, aria_pressed=leading))
        if in_line:
            note = tr(
                "Each ship makes this one move, and is done for the turn. "
                "One that would meet something, or need a roll, waits for its own order."
            )
            how = aside(note)
        return join(bool(groups) and row(*groups), how)

    def offers(self, view: State, draft: Draft[Order]) -> list[Offer[Order]]:
        if _deploying(view):
            return [Offer(DeployRest())] if isinstance(draft.order, Deploy) else []
        if not draft.ship:
            return list(super().offers(view, draft))
        own = [order for order in menu.orders_for(view, draft.ship) if not isinstance(order, Move | Wheel)]
        ending = [EndTurn()] if _may_end(view) else []
        return [Offer(o, at_once=not isinstance(o, Fight)) for o in (*own, *ending) if o != draft.order]

    def outlook(self, view: State, order: Order) -> Markup:
        return outlook(view, order)

    def mover(self, order: Order) -> str | None:
        return order.ship if isinstance(order, Move | Wheel) else None

    def course(self, before: State, order: Order, ship: str) -> tuple[Pose, ...]:
        if not isinstance(order, Wheel) or order.ship != ship:
            return ()
        move, pivot = moves.plan(before, order), moves.wheel_pivot(before, before.ship(ship), order.angle)
        return tuple(move.start.pivoted(pivot, move.angle * i / 4) for i in range(1, 5))

    def heading(self, view: State) -> str:
        playing = view.turn and view.phase != "over"
        return (
            tr("Turn {turn} of {turns}", turn=view.turn, turns=view.rules.turns)
            if playing
            else super().heading(view)
        )

    def score(self, view: State, fleet: int) -> str:
        line = standing(view, fleet)
        return tr("VD lost: {lost}/{most}", lost=line.lost, most=line.break_point)

    def standing(self, view: State, fleet: int) -> Markup:
        line = standing(view, fleet)
        lost = losses_sum(line)
        if line.broken:
            text = template("VD lost: {lost}. That reaches the fleet's break point of {most}.")
        else:
            text = template("VD lost: {lost}. The fleet breaks at {most}.")
        losses = tr(text, lost=lost, most=line.break_point)
        return join(tag("span", losses), super().standing(view, fleet))


def pick(now: Decision[State, Order], ship: str) -> Decision[State, Order]:
    return now._replace(draft=_picked(now.view, ship))


def lead_column(now: Decision[State, Order], wanted: bool) -> Decision[State, Order]:
    order = _manoeuvre(*now)
    return (
        now._replace(draft=Draft(steering.in_column(now.view, order, wanted), order.ship)) if order else now
    )


def advance_line(now: Decision[State, Order], wanted: bool) -> Decision[State, Order]:
    view, (order, ship, _) = now
    if not wanted:
        return now._replace(draft=Draft(order, ship))
    rowing = order.distance if isinstance(order, Move) and order.distance > 0 else _line_rate(view, ship)
    return now._replace(draft=_in_line(view, ship, rowing))


def _in_line(view: State, ship: str, distance: float) -> Draft[Order]:
    return Draft(Move(ship, max(moves.LEAST_MOVE, min(distance, _line_rate(view, ship)))), ship, _LINE)


def _line_rate(view: State, ship: str) -> float:
    return min(map(view.rate, lines.line_of(view, ship)))


@cache_last
def _advance(view: State, draft: Draft[Order]) -> Sequence[Order]:
    """Nothing if the ship in hand would itself meet something: its own move is then the order."""
    if draft.mode != _LINE or not isinstance(draft.order, Move):
        return ()
    steps = lines.advance(view, draft.ship, draft.order.distance)
    return steps if draft.order in steps else ()


def hold_back(now: Decision[State, Order], ship: str) -> Decision[State, Order]:
    held = now.draft.order.hold if isinstance(now.draft.order, DeployRest) else ()
    held = tuple(id for id in held if id != ship) if ship in held else (*held, ship)
    return now._replace(draft=Draft(DeployRest(held[-may_hold_back(now.view) :])))


def _carried(draft: Draft[Order], gesture: Gesture) -> Draft[Order]:
    assert isinstance(draft.order, Deploy)
    return Draft(Deploy(draft.ship, carried(draft.order.pose, gesture)), draft.ship)


def _steered(view: State, draft: Draft[Order], gesture: Gesture, steer: Action[Manoeuvre]) -> Draft[Order]:
    order = _manoeuvre(view, draft)
    if order and draft.mode == _LINE:
        return _in_line(view, draft.ship, steer(order, gesture).distance)
    return Draft(steer(order, gesture), draft.ship) if order else draft


def _tapped(view: State, ship: str, draft: Draft[Order], gesture: Gesture) -> Draft[Order]:
    return ORDER_CONTROLS.made_sound(view, _picked(view, ship))


def _deploying(view: State) -> bool:
    return view.phase in ("deployment", "reserves")


def _choosable(view: State) -> list[Ship]:
    asking = view.activation and view.activation.pending
    return judge.ready(view) if view.phase == "orders" and not asking else []


@cache_last
def _picks(view: State, in_hand: str) -> tuple[Handle[Draft[Order]], ...]:
    verb, others = template("Give orders to {ship}"), (s.id for s in _choosable(view) if s.id != in_hand)
    return tuple(tap_handle(GAME, view, id, verb, partial(_tapped, view, id), "pick:") for id in others)


@cache_last
def _dots(view: State) -> tuple[Shape, ...]:
    corner = -view.rules.base_width * 0.3, -view.rules.base_depth * 0.39
    return tuple(disc(ship.place.point(*corner), 0.7, GOLD, INK) for ship in _choosable(view))


@cache_last
def _may_end(view: State) -> bool:
    return len(judge.ready(view)) > 1 and not GAME.faults(view, EndTurn())


def _picked(view: State, ship: str) -> Draft[Order]:
    """A ship in hand, with the order that it is most likely to want."""
    if _deploying(view):
        pose = set_out(view, [ship]).ship(ship).pose
        return Draft(Deploy(ship, pose), ship) if pose else Draft(DeployRest())
    orders = menu.orders_for(view, ship)
    begun = judge.activation_of(view, ship)
    moved = view.stationary(ship) or (begun and begun.moves)
    liking = (Rally, Fight, Hold) if moved else (Rally, Move, Wheel, Hold)
    liked = (o for kind in liking for o in orders if isinstance(o, kind) and not _runs_aground(view, o))
    return Draft(next(liked, orders[0]), ship)


def _runs_aground(view: State, order: Order) -> bool:
    return isinstance(order, Move | Wheel) and moves.plan(view, order).stop == "land"


def _manoeuvre(view: State, draft: Draft[Order]) -> Manoeuvre | None:
    """The order that the handles stand for, if the ship in hand may move at all."""
    if isinstance(draft.order, Move | Wheel):
        return judge.in_full(view, draft.order)
    begun = judge.activation_of(view, draft.ship)
    if not draft.ship or view.phase != "orders" or (begun and begun.rammed):
        return None
    return judge.in_full(view, steering.at_rest(draft.ship))


def _deployment_controls(view: State, draft: Draft[Order]) -> Markup:
    names = {id: short_name(view, id) for id in undeployed(view, view.side)}
    picks = (
        button(name, partial(pick, ship=id), aria_pressed=id == draft.ship) for id, name in names.items()
    )
    parts = [tag("p", tr("Or place them one by one"), class_="kicker"), row(*picks)]
    if isinstance(draft.order, DeployRest) and (most := may_hold_back(view)):
        holds = (
            button(
                view.ship(id).name or shown_id(view, id) or name,
                partial(hold_back, ship=id),
                aria_pressed=id in draft.order.hold,
                aria_label=tr("Hold back {ship}", ship=name),
            )
            for id, name in names.items()
        )
        parts += [tag("p", tr("Hold back up to {most}", most=most), class_="kicker"), row(*holds)]
    return join(*parts)


ORDER_CONTROLS = GalleysControls(GAME)
