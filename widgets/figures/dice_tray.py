"""The dice tray: a rule is tried with the faces given so far, and the tray asks for those it still needs."""

import re
from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from markupsafe import Markup

from searoom.core.dice import Dice, Listed, NeedRoll, Roll, Seeded, Tally
from searoom.core.language import tr, trn
from searoom.core.later import Words
from searoom.core.refusal import Refusal
from searoom.markup.readouts import dice, die
from searoom.markup.tags import tag
from searoom.widgets.toolkit.controls import Fields, button, fold, form, row, step_button, text_field

T = TypeVar("T")
Faces = tuple[int, ...]


class Rolled(NamedTuple, Generic[T]):
    """Either the rule's `result`, or the roll that it `needs` next, of which some faces may be `in_hand`."""

    result: T | None
    rolls: tuple[Roll, ...]
    needs: NeedRoll | None = None
    in_hand: Faces = ()


class _Watched(Listed):
    def __init__(self, faces: Faces) -> None:
        super().__init__(faces)
        self.rolls: list[Roll] = []

    def roll(self, count: int, tally: Tally, purpose: Words) -> Roll:
        self.rolls.append(super().roll(count, tally, purpose))
        return self.rolls[-1]


def throw(rule: Callable[[Dice], T], faces: Faces) -> Rolled[T]:
    listed = _Watched(faces)
    try:
        result = rule(listed)
    except NeedRoll as need:
        return Rolled(None, tuple(listed.rolls), need, faces[need.used :])
    listed.finish()
    return Rolled(result, tuple(listed.rolls))


class DiceState(NamedTuple):
    """What the tray's controls act on. Draw the tray `within` a method that makes one and takes its faces."""

    rule: Callable[[Dice], object]
    faces: Faces


def roll(state: DiceState, afresh: bool = False) -> DiceState:
    faces, random = () if afresh else state.faces, Seeded()
    while need := (so_far := throw(state.rule, faces)).needs:
        faces += random.roll(need.count - len(so_far.in_hand), need.tally, need.purpose).faces
    return state._replace(faces=faces)


def pick_up(state: DiceState) -> DiceState:
    return state._replace(faces=())


def take_back(state: DiceState) -> DiceState:
    return state._replace(faces=state.faces[:-1])


def add_faces(state: DiceState, faces: Faces) -> DiceState:
    throw(state.rule, state.faces + faces)
    return state._replace(faces=state.faces + faces)


def type_faces(state: DiceState, fields: Fields) -> DiceState:
    typed = fields["faces"]
    if not re.fullmatch(r"[\d\s,;.+-]*\d[\d\s,;.+-]*", typed[:1000], flags=re.ASCII):
        raise Refusal(tr("Type each die's face as a digit, such as 3 5 6."))
    return add_faces(state, tuple(int(digit) for digit in re.findall(r"\d", typed[:1000])))


def die_keys(sides: int = 6) -> Markup:
    keys = (
        step_button(die(f, sides=sides), partial(add_faces, faces=(f,)), aria_label=tr("A {face}", face=f))
        for f in range(1, sides + 1)
    )
    return tag("div", *keys, class_="die-keys")


def tray(so_far: Rolled[T], *, real: bool = False, label: str = "") -> Markup:
    """With `real`, the part for typing real dice starts open."""
    need = so_far.needs
    if need is None:
        again = (
            button(tr("Roll again"), partial(roll, afresh=True), primary=True),
            button(tr("Pick up the dice"), pick_up),
        )
        return tag("div", row(*again), class_="tray") if so_far.rolls else Markup()
    rolls = [*so_far.rolls, *([Roll(so_far.in_hand, need.tally, need.purpose)] if so_far.in_hand else [])]
    left, sides = need.count - len(so_far.in_hand), need.tally.sides
    typing = text_field(tr("Or type them"), None, "", name="faces", inputmode="numeric", placeholder="3 5 6")
    return tag(
        "div",
        row(
            button(
                label
                or (trn("Roll {count} die", "Roll {count} dice", left) if sides == 6 else tr("Draw the lot")),
                roll,
                primary=True,
            )
        ),
        fold(
            tr("Use real dice"),
            tag("div", *(tag("p", dice(made), str(made.purpose)) for made in rolls)),
            tag(
                "p",
                trn(
                    "Tap {count} face for {purpose}.",
                    "Tap {count} faces for {purpose}.",
                    left,
                    purpose=str(need.purpose),
                ),
            ),
            die_keys(sides),
            form(
                type_faces,
                typing,
                tag("button", tr("Enter")),
                step_button(tr("Take one back"), take_back, disabled=not rolls),
                class_="controls",
            ),
            key="real-dice",
            open=real,
        ),
        class_="tray",
    )
