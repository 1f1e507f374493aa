"""The galley game, as everything above the games sees it."""

from searoom.core.contact import Body
from searoom.core.events import Event, Fault, Outcome
from searoom.core.game import Game
from searoom.core.geometry import Pose
from searoom.core.scenario import words
from searoom.games.galleys import ABOUT, captain, checks, drawing, judge, marks, menu, referee, wording
from searoom.games.galleys.bases import base
from searoom.games.galleys.house_rules import SETTINGS
from searoom.games.galleys.orders import Order
from searoom.games.galleys.state import State
from searoom.games.galleys.victory import verdict


class Galleys:
    key, title = ABOUT.key, ABOUT.title
    unit = drawing.UNIT
    settings = SETTINGS

    check = staticmethod(checks.check)
    to_act = staticmethod(judge.to_act)
    options = staticmethod(menu.options)
    faults = staticmethod(judge.faults)
    apply = staticmethod(referee.apply)
    advise = staticmethod(captain.advise)
    settle = staticmethod(referee.settle)
    describe = staticmethod(wording.describe)
    ship_name = staticmethod(wording.ship_name)
    ship_shapes = staticmethod(drawing.ship_shapes)
    scene = staticmethod(drawing.scene)
    order_marks = staticmethod(marks.order_marks)

    def prompt(self, state: State) -> str:
        outcome = self.outcome(state)
        if outcome and state.objectives:
            return self.say(state, outcome)
        return wording.prompt(state)

    def say(self, state: State, what: Event | Fault | Outcome) -> str:
        return words.say(self, state, what, wording.say)

    def view(self, state: State, fleet: int | None) -> State:
        """Nothing is hidden."""
        return state

    def outcome(self, state: State) -> Outcome | None:
        return verdict(state) if state.phase == "over" else None

    def hull(self, state: State, ship: str, pose: Pose | None = None) -> Body:
        return base(state.rules, pose or state.ship(ship).place)


GAME: Game[State, Order] = Galleys()
