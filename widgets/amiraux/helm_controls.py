"""The parts of a move that cannot be dragged. Each calls `do_helm`, which hands its value to `adjusted`."""

from markupsafe import Markup

from searoom.core.events import number
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import WHENS, Move
from searoom.games.amiraux.reach import boarding_runs
from searoom.games.amiraux.sailing import MOST_REORIENT, trapped, waters_of
from searoom.games.amiraux.state import State
from searoom.games.amiraux.wording import ship_name
from searoom.markup.tags import join
from searoom.widgets.amiraux.steering import Helm, setting_out
from searoom.widgets.controls import button, choice, row


def helm_controls(state: State, helm: Helm) -> Markup:
    """All of those below that have a use just now."""
    return row(
        when_control(helm),
        backing_control(state, helm),
        reorient_control(state, helm),
        boarding_controls(state, helm),
        card_control(state, helm),
    )


def when_control(helm: Helm) -> Markup:
    if helm.order.board is not None or helm.order.distance < 0:
        return Markup()
    return _choice("Turn at the", "when", {when: when.capitalize() for when in WHENS}, helm.when)


def backing_control(state: State, helm: Helm) -> Markup:
    if not trapped(waters_of(state, state.ship(helm.order.ship))):
        return Markup()
    ways = {"ahead": "Sail ahead", "back": "Back off"}
    return _choice("She is trapped", "way", ways, "back" if helm.order.distance < 0 else "ahead")


def reorient_control(state: State, helm: Helm) -> Markup:
    contact = plan_move(state, helm.order).contact
    if not contact or contact.kind != "collision":
        return Markup()
    most = number(MOST_REORIENT)
    swings = {f"-{most}": "To port", "0": "No", most: "To starboard"}
    return _choice("Swing after the collision", "reorient", swings, number(helm.order.reorient))


def boarding_controls(state: State, helm: Helm) -> Markup:
    """A button for each enemy that she could board."""
    declared = helm.order.board
    targets = dict.fromkeys([*(run.board for run in _runs(state, helm)), declared])
    return join(
        *(
            button(f"Board {ship_name(state, ship)}", "helm", f"board:{ship}", aria_pressed=ship == declared)
            for ship in targets
            if ship is not None
        )
    )


def card_control(state: State, helm: Helm) -> Markup:
    """For the two powers that are played with a move. Show it only to the ship's own fleet."""
    order, power = helm.order, state.ship(helm.order.ship).power
    if power == "anchor":
        moments = {"no": "Keep", "before": "Swing before", "after": "Swing after"}
        return _choice("The anchor", "anchor", moments, order.anchor or "no")
    if power == "full-sail":
        return button("Play Full Sail", "helm", "sail", aria_pressed=order.ship in order.play)
    return Markup()


def adjusted(state: State, helm: Helm, sent: str) -> Helm:
    order = helm.order
    match sent.split(":", 1):
        case ["when", "start" | "middle" | "end" as when]:
            if state.rules.turns_per_move == 1:
                helm = helm.but(**dict.fromkeys(WHENS, 0) | {when: sum(order.turns.values())})
            return helm._replace(when=WHENS[WHENS.index(when)])
        case ["way", way]:
            least = Helm.ahead(state, order.ship).order.distance
            return Helm(Move(order.ship, -least if way == "back" else least))
        case ["reorient", angle]:
            return helm.but(reorient=float(angle))
        case ["board", target] if target == order.board:
            return helm.but(board=None)
        case ["board", target]:
            run = next((run for run in _runs(state, helm) if run.board == target), order)
            return Helm(Move(order.ship, run.distance, board=target, play=order.play, anchor=order.anchor))
        case ["anchor", "before" | "after" as moment]:
            return helm.but(anchor=moment, play=(order.ship,))
        case ["anchor", _]:
            return helm.but(anchor=None, play=())
        case ["sail"]:
            return helm.but(play=() if order.play else (order.ship,))
    return helm


def _runs(state: State, helm: Helm) -> list[Move]:
    ship = setting_out(state, helm.order)
    return boarding_runs(waters_of(state.with_ship(ship.id, pose=ship.pose), ship))


def _choice(label: str, key: str, options: dict[str, str], chosen: str) -> Markup:
    keyed = {f"{key}:{value}": text for value, text in options.items()}
    return choice(label, "helm", keyed, f"{key}:{chosen}", named=True)
