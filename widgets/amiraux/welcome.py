"""The front page's board: one move and whatever fire it brings to bear, with nothing to read first."""

from markupsafe import Markup

from searoom.core.dice import Listed
from searoom.core.geometry import Box
from searoom.core.scene import Scene
from searoom.games.amiraux import aiming, shooting
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.orders import FireAll, Move, Order
from searoom.games.amiraux.overlays import arc_marks, shot_marks
from searoom.games.amiraux.state import State
from searoom.markup.readouts import story, verdict
from searoom.markup.tags import join
from searoom.widgets.amiraux.chances import aim_words, salvo_sentence
from searoom.widgets.amiraux.steering import Helm, helm_handles, helm_marks, steered
from searoom.widgets.figure import Figure, Finding, Trial
from searoom.widgets.handles import Gesture, Handle

Attempt = Trial[State, Order]


class Welcome(Figure[State, Order]):
    def start(self, state: State) -> Attempt:
        order = self.scenario.steps[0].order
        assert isinstance(order, Move)
        return _steering(Trial(state), Helm.of(order))

    def framing(self, trial: Attempt) -> Box:
        return Box(11.2, 12, 32.7, 29.5)

    def handles(self, trial: Attempt) -> tuple[Handle, ...]:
        return helm_handles(trial.state, trial.choices["helm"])

    def dragged(self, model: Attempt, gesture: Gesture) -> Attempt:
        return _steering(model, steered(model.state, model.choices["helm"], gesture))

    def scene(self, trial: Attempt, finding: Finding[State]) -> Scene:
        helm, after = trial.choices["helm"], trial.choices["after"]
        scene = GAME.scene(trial.state)
        if after and (ship := after.ship(helm.order.ship)).afloat:
            scene = scene.marked(*arc_marks(after, ship, "port"), *arc_marks(after, ship, "starboard"))
            scene = scene.marked(
                *(m for by, seen in shooting.nearest_shots(after, 0) for m in shot_marks(after, by, seen))
            )
        return scene.marked(*helm_marks(trial.state, helm))

    def explain(self, trial: Attempt, finding: Finding[State]) -> Markup:
        if finding.result and len(trial.orders) > 1:
            return story(GAME, trial.state, finding.result.events)
        after = trial.choices["after"]
        told = story(GAME, trial.state, GAME.apply(trial.state, trial.orders[0], Listed(), free=True).events)
        aims = [
            aiming.aim(after, by, seen.side, after.ship(seen.target))
            for by, seen in shooting.nearest_shots(after, 0)
        ]
        bearing = (
            f"Her {aim.side} guns bear. {aim_words(aim)}. {salvo_sentence(after, aim)}" for aim in aims
        )
        return join(
            told,
            *(verdict(text, "good", "A6.6") for text in bearing)
            if aims
            else [verdict("No gun bears from here: the templates are narrow.", rule="A6.3")],
        )


def _steering(trial: Attempt, helm: Helm) -> Attempt:
    """The move, and fire at whatever she then sees."""
    legal = not GAME.faults(trial.state, helm.order, free=True)
    after = GAME.apply(trial.state, helm.order, Listed(), free=True).state if legal else None
    fire = (FireAll(0),) if after and shooting.nearest_shots(after, 0) else ()
    return trial.edit(orders=(helm.order, *fire), choices={"helm": helm, "after": after})
