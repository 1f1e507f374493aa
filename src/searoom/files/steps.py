"""Lists of steps, in and out."""

from collections.abc import Collection, Iterable, Mapping

from searoom.core.game import State
from searoom.core.language import tr
from searoom.files.codec import AnyCodec, Plain
from searoom.files.document import is_blank
from searoom.files.limits import MOST_PROBLEMS
from searoom.files.problems import Complaints, Path, Problem, Unreadable
from searoom.files.scenario import Step
from searoom.files.spelling import fold, quoted, suggestion
from searoom.files.validation import validate


def read_steps(
    given: object,
    codec: AnyCodec,
    state: State | None,
    complaints: Complaints,
    path: Path = ("steps",),
    ids: Collection[str] = (),
) -> tuple[Step, ...]:
    """`state` is the one before any step. With None, steps are only checked, against any `ids` known."""
    if is_blank("steps", given):
        return ()
    if not isinstance(given, list):
        complaints.add(
            tr("{key}: Expected a list of steps, but found {found}.", key=path[-1], found=quoted(given)),
            *path,
        )
        return ()
    ships = (ids or None) if state is None else dict.fromkeys(ship.id for ship in state.ships)
    models = {fold(key): model for key, model in codec.steps.items()}
    steps = []
    for i, keys in enumerate(given):
        if len(complaints.found) > MOST_PROBLEMS:
            break
        typed = {fold(key) for key in keys} if isinstance(keys, dict) else set()
        model = next((model for key, model in models.items() if key in typed), None)
        if model is None:
            first = next(iter(keys), "") if isinstance(keys, dict) else keys
            advice = suggestion(first if isinstance(keys, dict) else "", codec.steps)
            complaints.add(
                tr(
                    "A step starts with a key for its kind, not {found}. {advice}",
                    found=quoted(first),
                    advice=advice,
                ),
                *path,
                i,
            )
        elif (step := validate(model, keys, complaints, (*path, i), ships)) and state is not None:
            with complaints.at(*path, i):
                steps.append(Step(codec.read_order(step, state), step.dice, step.caption))
    return tuple(steps)


def read_step(keys: Mapping[str, object], codec: AnyCodec, state: State) -> Step:
    """One step on its own, with the keys that it has in a file. Raises Unreadable."""
    complaints = Complaints()
    steps = read_steps([dict(keys)], codec, state, complaints)
    if complaints.found:
        raise Unreadable(Problem(tr("The step"), None, cause) for _, cause in complaints.found)
    return steps[0]


def write_steps(steps: Iterable[Step], codec: AnyCodec, state: State) -> list[Plain]:
    return [
        {**codec.write_order(step.order, state), "dice": step.dice, "caption": step.caption or None}
        for step in steps
    ]
