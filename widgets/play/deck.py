"""The board of a game in play: it takes a person's orders, and lets all the others make themselves."""

from collections.abc import Mapping
from dataclasses import replace
from time import monotonic
from typing import Any, TypeVar

from searoom.core.dice import Dice
from searoom.core.geometry import Box
from searoom.core.scene import Scene
from searoom.play.captains import advice
from searoom.widgets.board import Board, Picture
from searoom.widgets.handles import Gesture, Glide
from searoom.widgets.panel import Refusal
from searoom.widgets.play.bridge import Draft
from searoom.widgets.play.sitting import Sitting
from searoom.widgets.tray import more_faces, throw

Other = TypeVar("Other")

GLIDE_SECONDS = 0.55
_SLICE_SECONDS = 0.2
_FINGERTIP = 44


class Deck(Board[Sitting | Other]):
    """Its model is a Sitting while a game is on the table. orders.py has the markup that goes with it."""

    def computer_order(self, sitting: Sitting) -> Any:
        return advice(sitting.match, sitting.players[sitting.match.to_act or 0]).order

    def carry_out(self, sitting: Sitting, order: Any) -> Sitting:
        return sitting.moved(order)

    def is_over(self, sitting: Sitting) -> bool:
        return sitting.match.to_act is None

    def frame(self, sitting: Sitting) -> Box | None:
        """The whole table, or in close-up the ship in hand and the water that she can reach."""
        draft = sitting.draft
        ship = draft and next((s for s in sitting.view.ships if s.id == draft.ship and s.pose), None)
        if not (sitting.close_up and ship):
            return None
        half = min(sitting.view.table) / 4
        return Box.around([ship.pose.ahead(half / 3).at], half)

    def settled(self, sitting: Sitting) -> Sitting:
        """With whatever the page must wait for at this moment."""
        state, actor = sitting.match.state, sitting.match.to_act
        if self.is_over(sitting):
            return sitting.but(stage="over", draft=None)
        if not sitting.asks_a_person(state):
            return sitting.but(stage="running")
        if sitting.needs_privacy(state) and sitting.looking != actor:
            return sitting.but(stage="handing over")
        return sitting.but(stage="ordering", draft=sitting.bridge.propose(sitting.view, sitting.draft))

    def wait(self, model: Sitting | Other) -> float | None:
        return (
            {"gliding": GLIDE_SECONDS, "running": 0.0}.get(model.stage)
            if isinstance(model, Sitting)
            else None
        )

    def ticked(self, model: Sitting | Other) -> Sitting | Other:
        return self._run(model.but(courses={})) if isinstance(model, Sitting) else model

    def picture(self, model: Sitting | Other) -> Picture | None:
        if not isinstance(model, Sitting):
            return None
        if model.stage == "gliding":
            return self._gliding(model)
        view, scene = model.view, self._scene(model, model.view)
        if not model.draft or model.stage not in ("ordering", "rolling"):
            return Picture(scene)
        handles = (
            model.bridge.handles(view, model.draft, self._reach(model)) if model.stage == "ordering" else ()
        )
        return Picture(scene.marked(*model.bridge.marks(view, model.draft)), handles)

    def dragged(self, model: Sitting | Other, gesture: Gesture) -> Sitting | Other:
        if not (isinstance(model, Sitting) and (draft := _in_hand(model))):
            return model
        return model.but(draft=model.bridge.dragged(model.view, draft, gesture, self._reach(model)), hint="")

    def tapped(self, model: Sitting | Other, gesture: Gesture) -> Sitting | Other:
        if not (isinstance(model, Sitting) and (draft := _in_hand(model))):
            return model
        return model.but(draft=model.bridge.tapped(model.view, draft, gesture, self._reach(model)))

    def do_helm(self, model: Sitting, sent: str) -> Sitting:
        assert model.draft
        return model.but(draft=model.bridge.adjusted(model.view, model.draft, sent), hint="")

    def do_order(self, model: Sitting, sent: str) -> Sitting:
        """The draft, or an offer by number. The button names its moment, so a double tap gives one order."""
        if not (draft := _in_hand(model)):
            return model
        order = draft.order
        if number := sent.partition(":")[2]:
            order, at_once = model.bridge.offers(model.view, draft)[int(number)]
            model = model.but(draft=model.bridge.adopt(model.view, order), hint="")
            if not at_once:
                return model
        if faults := model.game.faults(model.match.state, order):
            raise Refusal(model.game.say(model.view, faults[0]))
        return self._run(self._given(model.but(told_from=model.match.at), order))

    def do_dice(self, model: Sitting, asked: str | Mapping[str, str]) -> Sitting:
        assert model.draft
        faces = more_faces(lambda dice: rolled(model, dice), model.faces, asked)
        if throw(lambda dice: rolled(model, dice), faces).needs:
            return model.but(faces=faces)
        return self._run(model.moved(model.draft.order, faces))

    def do_look(self, model: Sitting, up: str) -> Sitting:
        """Turn the cards of the fleet to act face up, or face down again."""
        looking = model.but(looking=model.match.to_act if up else None, hint="")
        return looking if up and model.stage == "ordering" else self.settled(looking)

    def _run(self, sitting: Sitting) -> Sitting:
        """Go on until there is something to watch, a person is wanted, or the page is due an answer."""
        until = monotonic() + _SLICE_SECONDS
        while sitting.stage != "rolling" and not (sitting.courses and not sitting.quick):
            waiting = self.settled(sitting)
            if waiting.stage != "running" or monotonic() > until:
                return sitting if sitting.courses else waiting
            menu = sitting.game.options(sitting.match.state)
            sitting = (
                self._given(sitting, menu[0])
                if len(menu) == 1
                else self.carry_out(sitting, self.computer_order(sitting))
            )
        return sitting

    def _given(self, sitting: Sitting, order: Any) -> Sitting:
        """An order that the people at the table roll for, if they have their own dice."""
        rolling = sitting.but(
            stage="rolling", draft=sitting.bridge.adopt(sitting.view, order), faces=(), courses={}
        )
        if sitting.real_dice and sitting.people and throw(lambda dice: rolled(rolling, dice), ()).needs:
            return rolling
        return self.carry_out(sitting, order)

    def _scene(self, sitting: Sitting, view: Any) -> Scene:
        return sitting.game.scene(view, zones=view.turn == 0).framed(self.frame(sitting))

    def _gliding(self, sitting: Sitting) -> Picture:
        before = sitting.game.view(sitting.match.moments[sitting.sailed_from].state, sitting.viewer)
        glides = tuple(
            Glide(sitting.game.ship_shapes(before, ship, poses[0]), poses, GLIDE_SECONDS * 0.9)
            for ship, poses in sitting.courses.items()
        )
        under_way = {shape for glide in glides for shape in glide.shapes}
        scene = self._scene(sitting, before)
        return Picture(
            replace(scene, shapes=tuple(s for s in scene.shapes if s not in under_way)), glides=glides
        )

    def _reach(self, sitting: Sitting) -> float:
        frame = self.frame(sitting) or sitting.view.table.box
        return _FINGERTIP * max(frame.width / self.size[0], frame.height / self.size[1])


def rolled(sitting: Sitting, dice: Dice) -> object:
    """The draft as a rule that wants dice."""
    assert sitting.draft
    return sitting.game.apply(sitting.match.state, sitting.draft.order, dice)


def _in_hand(sitting: Sitting) -> Draft | None:
    return sitting.draft if sitting.stage == "ordering" else None
