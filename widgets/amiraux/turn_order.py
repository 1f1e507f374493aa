"""The four phases of a turn, with its lots drawn (A3)."""

from collections.abc import Sequence

from markupsafe import Markup

from searoom.core.dice import Dice
from searoom.core.game import Result
from searoom.core.geometry import arc
from searoom.core.language import template, tr
from searoom.core.palette import FADED
from searoom.core.scene import Label, Scene, Shape
from searoom.drawing.marks import arrow
from searoom.games.amiraux import turn
from searoom.games.amiraux.events import FiringOrder, MovingOrder
from searoom.games.amiraux.lots import shuffled
from searoom.games.amiraux.state import Log, State
from searoom.markup.readouts import cite, flag, result
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.example import Example, Found, Try, token
from searoom.widgets.figures.figure import Trial
from searoom.widgets.toolkit.controls import button, row
from searoom.widgets.toolkit.handles import Handle

_PLURALS = {"caravel": template("Caravels"), "galleon": template("Galleons"), "frigate": template("Frigates")}


class TurnOrder(Example):
    own_marks = ()
    clauses = ("A3.1", "A3.4", "A3.5", "A6.1")

    def start(self, state: State) -> Try:
        return Trial(turn.open_phase(state, "movement", []))

    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        state, log = trial.state, Log()
        while state.types_due:
            state = turn.draw(state, dice, log)
        # Nobody has sailed yet, so any fleet may come to have a shot.
        fleets, rolls = shuffled(turn.seating(state), dice, tr("the order of fire"))
        return Result(state, (*log, FiringOrder(tuple(fleets), rolls)))

    def scene(self, trial: Try, finding: Found) -> Scene:
        state = trial.state
        centre, size = state.table.centre, min(state.table)
        marks: list[Shape] = [
            *arrow(arc(centre, size / 8, -60, 240), FADED, head=size / 35),
            Label(centre, tr("clockwise"), FADED, 12, style="italic"),
        ]
        movers = [
            ship
            for event in (finding.result.events if finding.result else ())
            if isinstance(event, MovingOrder)
            for fleet in event.fleets
            for ship in state.afloat(fleet)
            if ship.type == event.type
        ]
        for place, ship in enumerate(movers, 1):
            at = ship.place.point(0, state.kind(ship).length / 2 + size / 30)
            marks += token(at, place, size / 28)
        return self.table(state).marked(*marks)

    def dice_tray(self, trial: Try, finding: Found) -> Markup:
        if finding.result:
            return row(button(tr("Draw again, for the next turn"), self.roll_again, primary=True))
        return self.tray(finding, tr("Draw the lots"))

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        return ()

    def explain(self, trial: Try, finding: Found) -> Markup:
        state = trial.state
        events = finding.result.events if finding.result else ()
        drawn = {event.type: event.fleets for event in events if isinstance(event, MovingOrder)}
        firing = next((event.fleets for event in events if isinstance(event, FiringOrder)), None)
        moves = (_queue(state, tr(_PLURALS[kind]), drawn.get(kind)) for kind in state.rules.moving_order)
        phases = (
            (tr("Discussion"), "A3.2", tr("Plan, and give out cards.")),
            (tr("Movement"), "A3.5", join(*moves)),
            (tr("Shooting"), "A6.1", _queue(state, tr("Fleets"), firing)),
            (tr("Boarding"), "A7.5", tr("Each locked pair rolls once.")),
        )
        rows = (tag("li", tag("b", name), " ", cite(rule), " ", what) for name, rule, what in phases)
        first = state.rules.moving_order[0]
        if first in drawn:
            ship = next(s.id for s in state.afloat(drawn[first][0]) if s.type == first)
            sentence = tr(
                "{ship} moves first. The others follow the numbers.", ship=self.game.ship_name(state, ship)
            )
        elif first == "caravel":
            sentence = tr("Caravels move first, then galleons, then frigates.")
        else:
            sentence = tr("Frigates move first, then galleons, then caravels.")
        return result(sentence, tag("ol", *rows, class_="story phases"))


def _queue(state: State, who: str, fleets: Sequence[int] | None) -> Markup:
    names = [tag("span", flag(fleet), state.fleets[fleet].name) for fleet in fleets or ()]
    return tag(
        "div",
        tag("span", who),
        *(join(" ", name) for name in names or [tag("i", tr("by lot"))]),
        class_="queue",
    )
