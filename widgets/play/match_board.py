"""The board of a game in play: it takes a person's orders, and lets all the others make themselves."""

from dataclasses import replace
from functools import partial
from time import monotonic
from typing import TypeVar

from searoom.core.game import State
from searoom.core.scene import Label, Scene
from searoom.widgets.figures.dice_tray import throw
from searoom.widgets.play.order_controls import Draft
from searoom.widgets.play.session import Session
from searoom.widgets.toolkit.board import Board, Picture
from searoom.widgets.toolkit.handles import Action, Gesture, Glide, happening

Other = TypeVar("Other")

GLIDE_SECONDS = 0.55
_SLICE_SECONDS = 0.2
_FINGERTIP = 44


class MatchBoard(Board[Session | Other]):
    """Its model is a Session while a game is on the table. sidebar.py has the markup that goes with it."""

    def wait(self, model: Session | Other) -> float | None:
        return (
            {"gliding": GLIDE_SECONDS, "running": 0.0}.get(model.stage)
            if isinstance(model, Session)
            else None
        )

    def ticked(self, model: Session | Other) -> Session | Other:
        return run(model.landed()) if isinstance(model, Session) else model

    def picture(self, model: Session | Other) -> Picture | None:
        if not isinstance(model, Session):
            return None
        if model.stage == "gliding":
            return self._gliding(model)
        view, scene = model.view, self._scene(model, model.view)
        if not model.draft or model.stage not in ("ordering", "rolling"):
            return Picture(scene, glides=happening(model.effects))
        held = (
            model.controls.handles(view, model.draft, self.fingertip(model))
            if model.stage == "ordering"
            else ()
        )
        handles = tuple(handle.lifted(self.on_draft) for handle in held)
        return Picture(
            scene.marked(*model.controls.marks(view, model.draft)), handles, happening(model.effects)
        )

    def on_draft(
        self, model: Session | Other, gesture: Gesture, action: Action[Draft[object]]
    ) -> Session | Other:
        if not (isinstance(model, Session) and (draft := _in_hand(model))):
            return model
        return model.redrafted(action(draft, gesture))

    def dragged(self, model: Session | Other, gesture: Gesture) -> Session | Other:
        if not isinstance(model, Session):
            return model
        drag = partial(model.controls.dragged, model.view, reach=self.fingertip(model))
        return self.on_draft(model, gesture, drag)

    def tapped(self, model: Session | Other, gesture: Gesture) -> Session | Other:
        if not isinstance(model, Session):
            return model
        tap = partial(model.controls.tapped, model.view, reach=self.fingertip(model))
        return self.on_draft(model, gesture, tap)

    def keep_in_view(self, old: Session, new: Session, prompt: str) -> None:
        """When there is something new to do, bring back the prompt, with the board and button under it."""
        if new.stage in ("ordering", "handing over", "over") and (old.stage, old.match.at) != (
            new.stage,
            new.match.at,
        ):
            self.browser.reveal(prompt)

    def _scene(self, session: Session, view: State) -> Scene:
        return session.game.scene(view, zones=view.turn == 0).framed(session.frame())

    def _gliding(self, session: Session) -> Picture:
        before = session.game.view(session.match.moments[session.sailed_from].state, session.viewer)
        glides = tuple(
            Glide(session.game.ship_shapes(before, ship, poses[0]), poses, GLIDE_SECONDS * 0.9)
            for ship, poses in session.courses.items()
        )
        under_way = {shape for glide in glides for shape in glide.shapes}
        scene, places = self._scene(session, before), {poses[0].at for poses in session.courses.values()}
        under_way |= {shape for shape in scene.shapes if isinstance(shape, Label) and shape.at in places}
        return Picture(
            replace(scene, shapes=tuple(s for s in scene.shapes if s not in under_way)),
            glides=(*glides, *happening(session.effects)),
        )

    def fingertip(self, session: Session) -> float:
        """Its width in table units."""
        frame = session.frame() or session.view.table.box
        return _FINGERTIP * max(frame.width / self.size[0], frame.height / self.size[1])


def run(session: Session) -> Session:
    """Go on until there is something to watch, a person is wanted, or the page is due an answer."""
    until = monotonic() + _SLICE_SECONDS
    while session.stage != "rolling" and not (session.courses and not session.quick):
        waiting = session.settled()
        if waiting.stage != "running" or monotonic() > until:
            return session if session.courses else waiting
        menu = session.game.options(session.match.state)
        session = given(session, menu[0]) if len(menu) == 1 else session.carried_out(session.computer_order())
    return session


def given(session: Session, order: object) -> Session:
    """An order that the people at the table roll for, if they have their own dice."""
    rolling = session.drafting(order).but(stage="rolling", faces=(), courses={})
    if session.real_dice and session.people and throw(rolling.rolled, ()).needs:
        # Everybody watches the dice.
        return rolling.but(looking=None)
    return session.carried_out(order)


def _in_hand(session: Session) -> Draft[object] | None:
    return session.draft if session.stage == "ordering" else None
