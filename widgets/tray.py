"""The dice tray: a rule is tried with the faces given so far, and the tray asks for those it still needs."""

import re
from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, TypeVar

from markupsafe import Markup

from searoom.core.dice import Dice, Listed, NeedRoll, Roll, Seeded, Tally
from searoom.core.events import counted
from searoom.publish.markup import tag
from searoom.publish.readouts import dice, die
from searoom.widgets.controls import button, fold, row, text_field
from searoom.widgets.panel import Refusal

T = TypeVar("T")
Faces = tuple[int, ...]


class Throw(NamedTuple, Generic[T]):
    """Either the rule's `result`, or the roll that it `needs` next, of which some faces may be `in_hand`."""

    result: T | None
    rolls: tuple[Roll, ...]
    needs: NeedRoll | None = None
    in_hand: Faces = ()


class _Watched(Listed):
    def __init__(self, faces: Faces) -> None:
        super().__init__(faces)
        self.rolls: list[Roll] = []

    def roll(self, count: int, tally: Tally, purpose: str) -> Roll:
        self.rolls.append(super().roll(count, tally, purpose))
        return self.rolls[-1]


def throw(rule: Callable[[Dice], T], faces: Faces) -> Throw[T]:
    listed = _Watched(faces)
    try:
        result = rule(listed)
    except NeedRoll as need:
        return Throw(None, tuple(listed.rolls), need, faces[need.used :])
    listed.finish()
    return Throw(result, tuple(listed.rolls))


def more_faces(rule: Callable[[Dice], object], faces: Faces, asked: str | Mapping[str, str]) -> Faces:
    """The faces after a press of one of the tray's controls. Pass it what `do_dice` was given."""
    match asked:
        case "clear":
            return ()
        case "back":
            return faces[:-1]
        case "roll" | "again":
            faces, random = faces if asked == "roll" else (), Seeded()
            while (so_far := throw(rule, faces)).needs:
                need = so_far.needs
                faces += random.roll(need.count - len(so_far.in_hand), need.tally, need.purpose).faces
            return faces
    typed = asked if isinstance(asked, str) else asked["faces"]
    if not re.fullmatch(r"[\d\s,;.+-]*\d[\d\s,;.+-]*", typed[:1000], flags=re.ASCII):
        raise Refusal("Type each die's face as a digit, such as 3 5 6.")
    faces += tuple(int(digit) for digit in re.findall(r"\d", typed[:1000]))
    throw(rule, faces)
    return faces


def tray(so_far: Throw[T], *, real: bool = False, label: str = "") -> Markup:
    """Controls that call `do_dice`. With `real`, the part for typing real dice starts open."""
    need = so_far.needs
    if need is None:
        again = (
            button("Roll again", "dice", "again", primary=True),
            button("Pick up the dice", "dice", "clear"),
        )
        return tag("div", row(*again), class_="tray") if so_far.rolls else Markup()
    rolls = [*so_far.rolls, *([Roll(so_far.in_hand, need.tally, need.purpose)] if so_far.in_hand else [])]
    left, sides = need.count - len(so_far.in_hand), need.tally.sides
    keys = (button(die(f, sides=sides), "dice", f, aria_label=f"A {f}") for f in range(1, sides + 1))
    typing = text_field("Or type them", None, "", name="faces", inputmode="numeric", placeholder="3 5 6")
    return tag(
        "div",
        row(
            button(
                label or (f"Roll {counted(left, 'die', 'dice')}" if sides == 6 else "Draw the lot"),
                "dice",
                "roll",
                primary=True,
            )
        ),
        fold(
            "Use real dice",
            tag("div", *(tag("p", dice(roll), f"for {roll.purpose}") for roll in rolls)),
            tag("p", f"Tap {counted(left, 'face')} for {need.purpose}."),
            tag("div", *keys, class_="die-keys"),
            tag(
                "form",
                typing,
                tag("button", "Enter"),
                button("Take one back", "dice", "back", disabled=not rolls),
                data_act="dice",
                class_="controls",
            ),
            key="real-dice",
            open=real,
        ),
        class_="tray",
    )
