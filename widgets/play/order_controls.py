"""What each game supplies so that a person can give its orders by hand."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from markupsafe import Markup

from searoom.core.game import AnyGame, Game, O, S, State
from searoom.core.geometry import Outline, Pose
from searoom.core.language import template, tr, trn
from searoom.core.registry import screens_of
from searoom.core.scene import Shape
from searoom.markup.tags import tag
from searoom.widgets.play.caution import sound
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.handles import Gesture, Handle

_AWAY = {"waiting": template("{ship} has not arrived."), "escaped": template("{ship} has escaped.")}


class Draft(NamedTuple, Generic[O]):
    """An order in the making, the ship in hand, and the game's own word for what a drag sets."""

    order: O
    ship: str = ""
    mode: str = ""


class Decision(NamedTuple, Generic[S, O]):
    """What the controls of an order act on."""

    view: S
    draft: Draft[O]


class Offer(NamedTuple, Generic[O]):
    """Another order, on a button. It becomes the draft, unless there is nothing in it to preview."""

    order: O
    at_once: bool = False


class OrderControls(Generic[S, O]):
    """As it stands, a button for each of any game's options. A game's `order_controls` may do better.

    `view` is the state as the person knows it. `reach` is a fingertip's width in table units.
    """

    def __init__(self, game: Game[S, O]) -> None:
        self.game = game

    def propose(self, view: S, last: Draft[O] | None) -> Draft[O]:
        """What is on the table as a decision opens."""
        return self.adopt(view, self.game.options(view)[0])

    def propose_soundly(self, view: S, last: Draft[O] | None) -> Draft[O]:
        """The same for a game, where the main button must not be a trap. A lesson may want one."""
        return self.made_sound(view, self.propose(view, last))

    def made_sound(self, view: S, draft: Draft[O]) -> Draft[O]:
        order = sound(self.game, view, draft.order, steered=self.mover(draft.order) is not None)
        return draft if order == draft.order else self.adopt(view, order)

    def adopt(self, view: S, order: O) -> Draft[O]:
        return Draft(order)

    def handles(self, view: S, draft: Draft[O], reach: float) -> tuple[Handle[Draft[O]], ...]:
        return ()

    def marks(self, view: S, draft: Draft[O]) -> tuple[Shape, ...]:
        return self.game.order_marks(view, draft.order)

    def sea_tapped(self, view: S, draft: Draft[O], gesture: Gesture, reach: float) -> Draft[O]:
        return draft

    def controls(self, view: S, draft: Draft[O]) -> Markup:
        """Their actions are on a Decision."""
        return Markup()

    def steps(self, view: S, draft: Draft[O]) -> Sequence[O]:
        """The orders that the main button gives, one after another."""
        return (draft.order,)

    def label(self, view: S, draft: Draft[O]) -> str:
        """Of the main button."""
        return self.game.describe(view, draft.order)

    def wanting(self, view: S, draft: Draft[O]) -> str:
        """What must be chosen among the controls, if the draft is only a pass for want of that."""
        return ""

    def offers(self, view: S, draft: Draft[O]) -> Sequence[Offer[O]]:
        return [Offer(order) for order in self.game.options(view) if order != draft.order]

    def outlook(self, view: S, order: O) -> Markup:
        """What a legal order would come to, with its odds."""
        return Markup()

    def reckoning(self, view: S) -> Sequence[str]:
        """The steps to the result of a finished game, where its one sentence leaves any out."""
        return ()

    def mover(self, order: O) -> str | None:
        """The ship that an order steers, if it is one that is given by dragging."""
        return None

    def surroundings(self, view: S, draft: Draft[O]) -> Outline:
        """What a close-up must show. It depends on the ship in hand, and not on how far it is dragged."""
        pose = view.ship(draft.ship).pose if draft.ship else None
        return (pose.at, pose.ahead(min(view.table) / 4).at) if pose else ()

    def course(self, before: S, order: O, ship: str) -> tuple[Pose, ...]:
        """The poses that a ship passed through on the way to where an order left it."""
        return ()

    def completes(self, view: S, draft: Draft[O], gesture: Gesture) -> bool:
        """Whether the drag that made this draft leaves nothing more of it to set."""
        return True

    def drag_for(self, view: S, draft: Draft[O], handles: Sequence[Handle[M]], order: O) -> Outline:
        """The path of the drag that would turn the draft into this order."""
        return ()

    def aftermath(self, view: S, *, missed: bool) -> tuple[Shape, ...]:
        """Marks that help to explain how an attempt at a lesson came out."""
        return ()

    def heading(self, view: S) -> str:
        """The turn and phase."""
        if self.game.to_act(view) is None:
            return tr("The end, in turn {turn}", turn=view.turn)
        return tr("Turn {turn}", turn=view.turn) if view.turn else tr("Setting up")

    def score(self, view: S, fleet: int) -> str:
        """The same in a word or two, to be read across a room."""
        count = sum(ship.fleet == fleet and ship.status == "afloat" for ship in view.ships)
        return trn("{count} ship", "{count} ships", count)

    def standing(self, view: S, fleet: int) -> Markup:
        """How a fleet is doing."""
        ships = [ship for ship in view.ships if ship.fleet == fleet]
        left = sum(ship.status in ("afloat", "waiting", "escaped") for ship in ships)
        counted = trn("{left} of {count} ship left.", "{left} of {count} ships left.", len(ships), left=left)
        away = (
            tr(_AWAY[ship.status], ship=self.game.ship_name(view, ship.id))
            for ship in ships
            if ship.status in _AWAY
        )
        return tag("small", " ".join((counted, *away)))


def order_controls_for(game: AnyGame) -> OrderControls[State, object]:
    controls = screens_of(game.key).order_controls
    return controls() if controls else OrderControls(game)
