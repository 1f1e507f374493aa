"""The board of a game in play. It is drawn from a Screen alone, and sidebar.py has the markup beside it."""

from dataclasses import replace
from functools import partial
from operator import methodcaller

from searoom.core.game import State
from searoom.core.geometry import Point
from searoom.core.palette import GOLD
from searoom.core.scene import Area, Label, Scene, Shape
from searoom.widgets.play.framing import SMALL_BOARD, frame, with_small_labels
from searoom.widgets.play.order_controls import Draft
from searoom.widgets.play.screen import GLIDE_SECONDS, MatchClient, Screen
from searoom.widgets.play.talk import plan_marks
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.board import Board, Picture
from searoom.widgets.toolkit.handles import Action, Gesture, Glide, happening

_FINGERTIP = 44


class MatchBoard(Board[M]):
    """Its model is a MatchClient while a game is on the table."""

    def wait(self, model: M) -> float | None:
        return model.in_front.wait if isinstance(model, MatchClient) else None

    def ticked(self, model: M) -> M:
        return model.with_front(methodcaller("ticked")) if isinstance(model, MatchClient) else model

    def picture(self, model: M) -> Picture[M] | None:
        if not isinstance(model, MatchClient):
            return None
        screen = model.in_front.screen
        drawn = picture_of(screen, self.fingertip(screen), self.size)
        return Picture(drawn.scene, tuple(each.lifted(self.on_draft) for each in drawn.handles), drawn.glides)

    def on_draft(self, model: M, gesture: Gesture, action: Action[Draft[object]]) -> M:
        if not (isinstance(model, MatchClient) and model.in_front.stage in ("ordering", "talking")):
            return model
        return model.with_front(partial(_dragged, gesture=gesture, action=action))

    def sea_tapped(self, model: M, gesture: Gesture) -> M:
        if not isinstance(model, MatchClient):
            return model
        screen = model.in_front.screen
        tap = partial(screen.controls.sea_tapped, screen.acting, reach=self.fingertip(screen))
        return self.on_draft(model, gesture, tap)

    def keep_in_view(self, old: MatchClient, new: MatchClient, prompt: str) -> None:
        """When there is something new to do, bring back the prompt, with the board and button under it."""
        asks = new.stage in ("ordering", "talking", "handing over", "over")
        if asks and (old.stage != new.stage or old.screen.view.at != new.screen.view.at):
            self.browser.reveal(prompt)

    def fingertip(self, screen: Screen) -> float:
        """Its width in table units."""
        return _FINGERTIP / _scale(screen, self.size)


def picture_of(
    screen: Screen, fingertip: float, size: Point = (SMALL_BOARD, SMALL_BOARD)
) -> Picture[Draft[object]]:
    ui, state, controls = screen.ui, screen.acting, screen.controls
    if ui.stage == "gliding" and ui.animation.origin:
        return _gliding(screen, ui.animation.origin, size)
    scene = _scene(screen, screen.state, size).marked(
        *screen.marks, *plan_marks(screen), *_own_ships(screen, screen.state)
    )
    effects = happening(ui.animation.effects)
    if not ui.draft or ui.stage not in ("ordering", "talking", "rolling"):
        return Picture(scene, glides=effects)
    handles = controls.handles(state, ui.draft, fingertip) if ui.stage != "rolling" else ()
    return Picture(scene.marked(*controls.marks(state, ui.draft)), handles, effects)


def _dragged(client: MatchClient, gesture: Gesture, action: Action[Draft[object]]) -> MatchClient:
    if not client.ui.draft:
        return client
    client = client.redrafted(action(client.ui.draft, gesture))
    return client if gesture.preview else client.sketched()


def _scale(screen: Screen, size: Point) -> float:
    box = frame(screen, size) or screen.state.table.box
    return min(size[0] / box.width, size[1] / box.height)


def _scene(screen: Screen, state: State, size: Point) -> Scene:
    scene = screen.game.scene(state, zones=state.turn == 0)
    if min(size) < SMALL_BOARD and not screen.box:
        scene = with_small_labels(scene, screen.game, state, _scale(screen, size))
    return scene.framed(frame(screen, size))


def _own_ships(screen: Screen, state: State) -> list[Shape]:
    """In a crew, the player's own ships are edged in gold."""
    crew = [ship for ship in state.ships if ship.fleet in screen.people]
    own = [ship for ship in crew if ship.id in screen.seats]
    return [
        Area(screen.game.hull(state, ship.id).points, None, GOLD, 2.5)
        for ship in own
        if own != crew
        and ship.pose
        and ship.status == "afloat"
        and ship.id not in screen.ui.animation.courses
    ]


def _gliding(screen: Screen, before: State, size: Point) -> Picture[Draft[object]]:
    animation = screen.ui.animation
    glides = tuple(
        Glide(screen.game.ship_shapes(before, ship, poses[0]), poses, GLIDE_SECONDS * 0.9)
        for ship, poses in animation.courses.items()
    )
    under_way = {shape for glide in glides for shape in glide.shapes}
    scene, places = (
        _scene(screen, before, size).marked(*_own_ships(screen, before)),
        {poses[0].at for poses in animation.courses.values()},
    )
    under_way |= {shape for shape in scene.shapes if isinstance(shape, Label) and shape.at in places}
    return Picture(
        replace(scene, shapes=tuple(s for s in scene.shapes if s not in under_way)),
        glides=(*glides, *happening(animation.effects)),
    )
