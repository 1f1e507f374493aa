"""A position's `lesson` key, in and out."""

from collections.abc import Sequence

from searoom.core.game import State
from searoom.core.language import listed, tr
from searoom.core.registry import about
from searoom.files.codec import AnyCodec, Plain
from searoom.files.document import is_blank
from searoom.files.lesson_keys import STEP_KEYS, LessonCondition, LessonKeys
from searoom.files.lesson_terms import lesson_terms
from searoom.files.problems import Complaints, Path
from searoom.files.scenario import Lesson, Step
from searoom.files.spelling import quoted
from searoom.files.steps import read_steps, write_steps
from searoom.files.validation import validate


def read_lesson(
    given: object, codec: AnyCodec, state: State | None, complaints: Complaints, kind: str
) -> Lesson | None:
    """`state` is None if the file has problems that left it unread."""
    if is_blank("lesson", given):
        return None
    if kind != "position":
        complaints.add(tr("Only a position can be a lesson. Add the line 'kind: position'."), "lesson")
    ships = None if state is None else dict.fromkeys(ship.id for ship in state.ships)
    keys = validate(LessonKeys, given, complaints, ("lesson",), ships)
    if keys is None:
        return None
    orders = {
        key: _orders(getattr(keys, key), codec, state, complaints, ("lesson", key)) for key in STEP_KEYS
    }
    if len(orders["opening"]) > 1:
        complaints.add(
            tr("opening: Only one order can stand on the board as a lesson opens."), "lesson", "opening"
        )
    _check_clause(keys.rule, codec, complaints, ("lesson", "rule"))
    for key in ("goal", "misses"):
        for i, condition in enumerate(getattr(keys, key)):
            _check_condition(condition, codec, complaints, ("lesson", key, i))
    _check_names(keys, codec, complaints)
    plain = keys.model_dump(by_alias=True, exclude_defaults=True, exclude=set(STEP_KEYS))
    return Lesson(LessonKeys.model_validate(plain), **orders)


def write_lesson(lesson: Lesson, codec: AnyCodec, state: State) -> Plain:
    steps = {key: write_steps(map(Step, getattr(lesson, key)), codec, state) or None for key in STEP_KEYS}
    return {**lesson.keys.model_dump(by_alias=True, exclude_defaults=True), **steps}


def _orders(
    given: object, codec: AnyCodec, state: State | None, complaints: Complaints, path: Path
) -> tuple[object, ...]:
    steps = read_steps([given] if isinstance(given, dict) else given, codec, state, complaints, path)
    if any(step.dice for step in steps):
        complaints.add(
            tr("{key}: These steps list no dice. Put those under the lesson's own 'dice'.", key=path[-1]),
            *path,
        )
    return tuple(step.order for step in steps)


def _check_names(keys: LessonKeys, codec: AnyCodec, complaints: Complaints) -> None:
    def among(name: str, known: Sequence[str], *path: str | int) -> None:
        if name not in known:
            cause = tr(
                "Expected {names}, but found {found}.", names=listed(known, either=True), found=quoted(name)
            )
            complaints.add(cause, "lesson", *path)

    for i, note in enumerate(keys.coach):
        among(note.when, lesson_terms(codec.game.key).topics, "coach", i, "when")
        _check_clause(note.rule, codec, complaints, ("lesson", "coach", i, "rule"))
    for key in keys.assumes:
        among(key, [setting.key for setting in codec.game.settings], "assumes")
    for i, miss in enumerate(keys.misses):
        if miss.unmet:
            among(str(miss.unmet), [str(n + 1) for n in range(len(keys.goal))], "misses", i, "unmet")


def _check_clause(clause: str | None, codec: AnyCodec, complaints: Complaints, path: Path) -> None:
    if clause and clause[0] != about(codec.game.key).letter:
        complaints.add(tr("{clause} is a clause of the other game.", clause=clause), *path)


def _check_condition(condition: LessonCondition, codec: AnyCodec, complaints: Complaints, path: Path) -> None:
    _check_clause(condition.happens, codec, complaints, (*path, "happens"))
    terms = lesson_terms(codec.game.key)
    if condition.treasure is not None and not terms.has_treasure:
        complaints.add(tr("treasure: There is no treasure in this game."), *path, "treasure")
    if condition.is_ and condition.is_ not in terms.fates:
        complaints.add(tr("is: No ship is ever {fate} in this game.", fate=condition.is_), *path, "is")
