"""Le Choc des Amiraux, as everything above the games sees it."""

from searoom.core.contact import Body
from searoom.core.events import Event, Fault, Outcome
from searoom.core.game import Game
from searoom.core.geometry import Pose
from searoom.core.scenario import words
from searoom.core.scene import Shape
from searoom.games.amiraux import ABOUT, captain, drawing, layouts, marks, menu, referee, turn, wording
from searoom.games.amiraux.house_rules import SETTINGS
from searoom.games.amiraux.orders import Order
from searoom.games.amiraux.state import State
from searoom.games.amiraux.victory import verdict


class Amiraux:
    key, title = ABOUT.key, ABOUT.title
    unit = drawing.UNIT
    settings = SETTINGS

    check = staticmethod(layouts.check)
    to_act = staticmethod(turn.to_act)
    options = staticmethod(menu.options)
    faults = staticmethod(referee.faults)
    apply = staticmethod(referee.apply)
    settle = staticmethod(referee.settle)
    advise = staticmethod(captain.advise)
    describe = staticmethod(wording.describe)
    ship_name = staticmethod(wording.ship_name)
    scene = staticmethod(drawing.scene)
    order_marks = staticmethod(marks.order_marks)

    def prompt(self, state: State) -> str:
        if state.objectives and (outcome := self.outcome(state)):
            return self.say(state, outcome)
        return wording.prompt(state)

    def say(self, state: State, what: Event | Fault | Outcome) -> str:
        return words.say(self, state, what, wording.say)

    def view(self, state: State, fleet: int | None) -> State:
        return state.seen_by(fleet)

    def outcome(self, state: State) -> Outcome | None:
        return verdict(state).outcome if turn.to_act(state) is None else None

    def hull(self, state: State, ship: str, pose: Pose | None = None) -> Body:
        return state.hull(state.ship(ship), pose)

    def ship_shapes(self, state: State, ship: str, pose: Pose | None = None) -> tuple[Shape, ...]:
        return drawing.ship_shapes(state, state.ship(ship), pose)


GAME: Game[State, Order] = Amiraux()
