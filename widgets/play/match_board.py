"""The board of a game in play: it takes a person's orders, and lets all the others make themselves."""

from collections.abc import Mapping
from dataclasses import replace
from time import monotonic
from typing import Any, TypeVar

from searoom.core.dice import Dice
from searoom.core.geometry import Box
from searoom.core.refusal import Refusal
from searoom.core.scene import Scene
from searoom.play.captains import advice
from searoom.widgets.board import Board, Picture
from searoom.widgets.handles import Gesture, Glide
from searoom.widgets.play.order_controls import Draft
from searoom.widgets.play.session import Session
from searoom.widgets.tray import more_faces, throw

Other = TypeVar("Other")

GLIDE_SECONDS = 0.55
_SLICE_SECONDS = 0.2
_FINGERTIP = 44


class MatchBoard(Board[Session | Other]):
    """Its model is a Session while a game is on the table. orders.py has the markup that goes with it."""

    def computer_order(self, session: Session) -> Any:
        return advice(session.match, session.players[session.match.to_act or 0]).order

    def carry_out(self, session: Session, order: Any) -> Session:
        return session.moved(order)

    def is_over(self, session: Session) -> bool:
        return session.match.to_act is None

    def frame(self, session: Session) -> Box | None:
        """The whole table, or in close-up the ship in hand and the water that she can reach."""
        draft = session.draft
        ship = draft and next((s for s in session.view.ships if s.id == draft.ship and s.pose), None)
        if not (session.close_up and ship):
            return None
        half = min(session.view.table) / 4
        return Box.around([ship.pose.ahead(half / 3).at], half)

    def settled(self, session: Session) -> Session:
        """With whatever the page must wait for at this moment."""
        state, actor = session.match.state, session.match.to_act
        if self.is_over(session):
            return session.but(stage="over", draft=None)
        if not session.asks_a_person(state):
            return session.but(stage="running")
        if session.needs_privacy(state) and session.looking != actor:
            return session.but(stage="handing over")
        return session.but(stage="ordering", draft=session.bridge.propose(session.view, session.draft))

    def wait(self, model: Session | Other) -> float | None:
        return (
            {"gliding": GLIDE_SECONDS, "running": 0.0}.get(model.stage)
            if isinstance(model, Session)
            else None
        )

    def ticked(self, model: Session | Other) -> Session | Other:
        return self._run(model.but(courses={})) if isinstance(model, Session) else model

    def picture(self, model: Session | Other) -> Picture | None:
        if not isinstance(model, Session):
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

    def dragged(self, model: Session | Other, gesture: Gesture) -> Session | Other:
        if not (isinstance(model, Session) and (draft := _in_hand(model))):
            return model
        return model.but(draft=model.bridge.dragged(model.view, draft, gesture, self._reach(model)), hint="")

    def tapped(self, model: Session | Other, gesture: Gesture) -> Session | Other:
        if not (isinstance(model, Session) and (draft := _in_hand(model))):
            return model
        return model.but(draft=model.bridge.tapped(model.view, draft, gesture, self._reach(model)))

    def do_helm(self, model: Session, sent: str) -> Session:
        assert model.draft
        return model.but(draft=model.bridge.adjusted(model.view, model.draft, sent), hint="")

    def do_order(self, model: Session, sent: str) -> Session:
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

    def do_dice(self, model: Session, asked: str | Mapping[str, str]) -> Session:
        assert model.draft
        faces = more_faces(lambda dice: rolled(model, dice), model.faces, asked)
        if throw(lambda dice: rolled(model, dice), faces).needs:
            return model.but(faces=faces)
        return self._run(model.moved(model.draft.order, faces))

    def do_look(self, model: Session, up: str) -> Session:
        """Turn the cards of the fleet to act face up, or face down again."""
        looking = model.but(looking=model.match.to_act if up else None, hint="")
        return looking if up and model.stage == "ordering" else self.settled(looking)

    def _run(self, session: Session) -> Session:
        """Go on until there is something to watch, a person is wanted, or the page is due an answer."""
        until = monotonic() + _SLICE_SECONDS
        while session.stage != "rolling" and not (session.courses and not session.quick):
            waiting = self.settled(session)
            if waiting.stage != "running" or monotonic() > until:
                return session if session.courses else waiting
            menu = session.game.options(session.match.state)
            session = (
                self._given(session, menu[0])
                if len(menu) == 1
                else self.carry_out(session, self.computer_order(session))
            )
        return session

    def _given(self, session: Session, order: Any) -> Session:
        """An order that the people at the table roll for, if they have their own dice."""
        rolling = session.but(
            stage="rolling", draft=session.bridge.adopt(session.view, order), faces=(), courses={}
        )
        if session.real_dice and session.people and throw(lambda dice: rolled(rolling, dice), ()).needs:
            return rolling
        return self.carry_out(session, order)

    def _scene(self, session: Session, view: Any) -> Scene:
        return session.game.scene(view, zones=view.turn == 0).framed(self.frame(session))

    def _gliding(self, session: Session) -> Picture:
        before = session.game.view(session.match.moments[session.sailed_from].state, session.viewer)
        glides = tuple(
            Glide(session.game.ship_shapes(before, ship, poses[0]), poses, GLIDE_SECONDS * 0.9)
            for ship, poses in session.courses.items()
        )
        under_way = {shape for glide in glides for shape in glide.shapes}
        scene = self._scene(session, before)
        return Picture(
            replace(scene, shapes=tuple(s for s in scene.shapes if s not in under_way)), glides=glides
        )

    def _reach(self, session: Session) -> float:
        frame = self.frame(session) or session.view.table.box
        return _FINGERTIP * max(frame.width / self.size[0], frame.height / self.size[1])


def rolled(session: Session, dice: Dice) -> object:
    """The draft as a rule that wants dice."""
    assert session.draft
    return session.game.apply(session.match.state, session.draft.order, dice)


def _in_hand(session: Session) -> Draft | None:
    return session.draft if session.stage == "ordering" else None
