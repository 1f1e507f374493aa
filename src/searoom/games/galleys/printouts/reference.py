"""Galleys on one page. Every number comes from the engine."""

from reportlab.platypus import Flowable

from searoom.core.events import listed, number
from searoom.games.galleys import bases, boarding, cohesion, deployment, moves, ramming, victory
from searoom.games.galleys import columns as column
from searoom.games.galleys.discipline import PASS_MARKS
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.lists import COMMANDS, CORVUS_RATE
from searoom.games.galleys.types import TYPES
from searoom.printing.reference import topic
from searoom.printing.typeset import grid


def columns(rules: Rules, width: float) -> list[list[Flowable]]:
    return [
        _ships_and_turn(width),
        _moving(rules) + _dice(),
        _ramming(rules) + _boarding(rules) + _victory(rules),
    ]


def _ships_and_turn(width: float) -> list[Flowable]:
    rows = [
        (name.capitalize(), t.rate, t.vbu, t.impetus, t.marines, t.vd, f"{t.wheel}°")
        for name, t in TYPES.items()
    ]
    widths = [width * share for share in (0.3, 0.1, 0.14, 0.1, 0.1, 0.12, 0.14)]
    grades = ", ".join(f"{grade} on {mark}+" for grade, mark in PASS_MARKS.items())
    radii = ", ".join(f"{name} {command.radius}" for name, command in COMMANDS.items())
    return topic(
        "The ships",
        "G1",
        grid(("", "M", "VBU", "I", "S", "VD", "Wheel"), rows, widths, pad=1),
        "M is the move in cm, I the impetus, S the most marines, VD the worth. A corvus ship has M "
        f"{CORVUS_RATE}.",
        "Damaged.|A ship that has lost VBU has half her M, and no I.",
    ) + topic(
        "A turn",
        "G2, G3",
        f"Deploy|within {deployment.DEPLOYMENT_DEPTH} cm of your own edge, the defender first.",
        "Initiative.|Two dice plus the leader's bonus. The winner activates every ship or column, one by "
        "one; then the other side.",
        f"Discipline test.|One die: grade {grades}. +1 for the flagship, −1 outside the command radius "
        f"({radii} cm). A 1 fails.",
        "Rally.|A disordered ship may test as she activates. While disordered she makes one move only.",
        "Further moves.|The first is free. Test before each other, at −1 for every move after the second. "
        "If she fails she still makes it, then stops, disordered.",
    )


def _moving(rules: Rules) -> list[Flowable]:
    wheel = "A straight run may follow, within M." if rules.wheel_and_advance else "It takes the whole move."
    duty = (
        f"A free ship must move at least {moves.LEAST_MOVE} cm."
        if rules.must_move
        else "A ship may lie still."
    )
    light = listed((name for name, kind in TYPES.items() if kind.evades), "or")
    return topic(
        "Moving",
        "G4",
        f"Straight ahead,|up to M. {duty}",
        "Wheel|on the inner front corner, paying for the outer corner's arc: "
        f"{number(moves.wheel_cost(rules, 45), 1)} cm for 45°. {wheel}",
        f"Zone of control.|The {bases.ZONE_DEPTH} cm ahead of an enemy who is in good order and not in "
        "melee. You cannot wheel in it.",
        "Land|sinks any ship that touches it.",
        "After a ram|both ships are stationary. Either may back off by up to half M, and is disordered.",
        f"Evading.|A {light} in good order may dodge a bigger rammer by a full move ahead or astern.",
    )


def _dice() -> list[Flowable]:
    return topic(
        "Hits and cohesion",
        "G5",
        "Hits.|Each 6, and each pair of 5s. A disordered ship rolls one die fewer, but at least one.",
        "Critical number.|VBU less hits; −1 if disordered, +1 with the leader; at least 1.",
        f"Test if hit.|One die, at or under that number; a {cohesion.ALWAYS_FAILS} fails. Pass: disordered, "
        "or lose 1 VBU if already so. Fail: disordered, and lose what the die is over by, at least 1.",
    )


def _ramming(rules: Rules) -> list[Flowable]:
    fate = "A failed test sinks her." if rules.periplous_sinks else "A failed test costs the usual losses."
    return topic(
        "Ramming",
        "G6",
        f"The ram.|Roll your VBU in dice, plus I after a run of {ramming.LEAST_RUN} cm or more. Marines add "
        "nothing. Only the target tests, friend or foe, and at VBU 0 she sinks.",
        "Periplous.|Strike side or stern, keeping out of her zone: your I is doubled, and she is "
        f"disordered before the dice. {fate}",
        f"Diekplous.|Ships in good order, bow within {column.COLUMN_GAP} cm of the stern ahead and headings "
        f"within {column.COLUMN_ANGLE}°, move as a column and add their I to the front ship's ram.",
        f"Dragged down.|A ship that began with VBU {ramming.DRAGS_FROM} or more, sunk by a 6 on her test, "
        "takes every ship joined to her.",
    )


def _boarding(rules: Rules) -> list[Flowable]:
    losses = (
        "each tests if hit" if rules.boarding_losses == "cohesion" else "each hit costs 1 VBU, with no test"
    )
    support = "all roll in full" if rules.support_dice == "full" else "the others roll half, rounded up"
    return topic(
        "Boarding",
        "G7",
        "After a ram,|a ship with a marine may board. From then on, fight a round whenever either activates.",
        f"A round.|Both roll VBU plus marines, and {losses}. At VBU 0 a ship is captured; if both fall, the "
        "one who began it wins.",
        "Corvus.|Double dice in a boarding's first round.",
        f"Up to {boarding.MOST_BOARDERS} against one.|They pool their hits. The first to board takes the "
        f"losses, and {support}.",
    )


def _victory(rules: Rules) -> list[Flowable]:
    return topic(
        "Victory",
        "G8",
        "Breaking.|A fleet breaks if it has lost half its VD, rounded up, as a turn ends. The flagship is "
        f"worth {victory.FLAGSHIP_VD}, and a capture counts {victory.CAPTURE_BONUS} more.",
        f"After turn {rules.turns},|the smaller share lost wins; in a repression, unbroken pirates do.",
    )
