"""Galleys on one page. Every number comes from the engine, and every switch has its sentence."""

from searoom.core.language import capital, listed, tr
from searoom.core.measures import length, on_tape, unit_name
from searoom.games.galleys import bases, boarding, cohesion, columns, deployment, moves, ramming, victory
from searoom.games.galleys.dice_tests import PASS_MARKS
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.lists import COMMANDS, CORVUS_RATE
from searoom.games.galleys.names import type_name
from searoom.games.galleys.types import TYPES
from searoom.printing.reference import Brief, FactTable, Topic, brief, ours


def topics(rules: Rules) -> list[Topic]:
    parts = _ships(rules), _turn(), _moving(rules), _dice(), _ramming(rules), _boarding(rules)
    return [*parts, Topic(tr("Victory"), "G8", winning(rules))]


def centimetres(value: float) -> str:
    return length(value, "cm", exact=True)


def rate(value: float) -> str:
    return on_tape(value, "cm", exact=True)


def base(rules: Rules) -> str:
    return tr(
        "A base is {width} wide and {depth} deep.",
        width=centimetres(rules.base_width),
        depth=centimetres(rules.base_depth),
    )


def _ships(rules: Rules) -> Topic:
    rows = [
        (capital(type_name(name)), rate(t.rate), t.vbu, t.impetus, t.marines, t.vd, f"{t.wheel}°")
        for name, t in TYPES.items()
    ]
    table = FactTable(
        ("", "M", "VBU", "I", "S", "VD", tr("Wheel")), rows, (0.28, 0.11, 0.13, 0.09, 0.09, 0.11, 0.19)
    )
    letters = tr(
        "M is a ship's move ({unit}), VBU its strength, I its extra dice in a ram, and VD its worth.",
        unit=unit_name("cm"),
    )
    command = (
        tr("The leader and the command structure cost points.")
        if rules.pay_for_command
        else tr("The leader and the command structure are free.")
    )
    notes = brief(
        "",
        ("G1.3", letters),
        ("G1.7", ours(tr("We read the authors' unit, U, as {length}.", length=centimetres(1)))),
        ("G1.4", tr("S is the most marines it can carry.")),
        ("", tr("A corvus ship has M {rate}.", rate=rate(CORVUS_RATE))),
        ("G1.1", base(rules)),
        ("G9.7", command),
    )
    damaged = brief(
        tr("Damaged."), ("G1.5", tr("A ship that has lost VBU has half its M, and no impetus bonus (I)."))
    )
    return Topic(tr("The ships"), "G1", [table, notes, damaged])


def _turn() -> Topic:
    zone = tr("Within {length} of your own edge.", length=centimetres(deployment.DEPLOYMENT_DEPTH))
    initiative = tr(
        "Roll two dice and add the leader's bonus. "
        "The winner plays every ship or column, one by one. Then the other side does."
    )
    test = tr(
        "Roll one die. Grade A passes on {A}+, B on {B}+ and C on {C}+. "
        "The flagship adds 1. "
        "Take 1 off outside the command radius: good {good}, average {average}, poor {poor}.",
        **{str(grade): mark for grade, mark in PASS_MARKS.items()},
        **{str(name): centimetres(command.radius) for name, command in COMMANDS.items()},
    )
    further = tr(
        "The first move is free. Test before each other one, at −1 for every move after the second. "
        "A ship that fails still makes the move, then stops, disordered."
    )
    return Topic(
        tr("A turn"),
        "G2, G3",
        [
            brief(tr("Setting up."), ("G2.5", zone), ("G2.7", tr("The defender goes first."))),
            brief(tr("Who goes first."), ("G3.1", initiative)),
            brief(tr("Discipline test."), ("G3.2", test), ("G3.5", tr("A 1 always fails."))),
            brief(
                tr("Rally."),
                ("G3.3", tr("A disordered ship may test before it moves, to regain good order.")),
                ("G3.5", tr("While disordered, it makes one move only.")),
            ),
            brief(tr("Further moves."), ("G3.4", further)),
        ],
    )


def _moving(rules: Rules) -> Topic:
    then = (
        tr("A straight run may follow, within M.")
        if rules.wheel_and_advance
        else tr("It takes the whole move.")
    )
    duty = (
        tr("A free ship must move at least {length}.", length=centimetres(moves.LEAST_MOVE))
        if rules.must_move
        else tr("A ship may lie still.")
    )
    wheel = tr(
        "Turn on the inner front corner, and measure the outer corner's path: {length} for 45°.",
        length=length(moves.wheel_cost(rules, 45), "cm"),
    )
    zone = tr(
        "The {length} ahead of an enemy that is not disordered or stationary. You cannot wheel in it.",
        length=centimetres(bases.ZONE_DEPTH),
    )
    evading = tr(
        "A {types} in good order may dodge a bigger rammer, by a full move forward or back.",
        types=listed((type_name(name) for name, kind in TYPES.items() if kind.evades), either=True),
    )
    return Topic(
        tr("Moving"),
        "G4",
        [
            brief(tr("Straight ahead."), ("G4.1", tr("Row up to M.")), ("G4.3", duty)),
            brief(tr("Wheeling."), ("G4.3", wheel), ("G4.2", then)),
            brief(tr("Zone of control."), ("G4.4", zone)),
            brief(tr("Land."), ("G4.5 G4.6", tr("It sinks any ship that touches it."))),
            brief(
                tr("After a ram."),
                ("G4.7", tr("Both ships are stationary.")),
                ("G4.8", tr("Either may back off by up to half its M, and is disordered.")),
            ),
            brief(tr("Evading."), ("G4.9 G4.10", evading)),
        ],
    )


def _dice() -> Topic:
    critical = tr("The ship's VBU less the hits: −1 if disordered, +1 with the leader, and at least 1.")
    test = tr(
        "Roll one die, at or under that number. A {face} always fails. "
        "A ship that fails is disordered, and loses the die minus that number, at least 1.",
        face=cohesion.ALWAYS_FAILS,
    )
    return Topic(
        tr("Hits and cohesion"),
        "G5",
        [
            brief(
                tr("Hits."),
                ("G5.1", tr("Each 6 is a hit, and so is each pair of 5s.")),
                ("G5.5", tr("A disordered ship rolls one die fewer, but at least one.")),
            ),
            brief(tr("Critical number."), ("G5.2", critical)),
            brief(
                tr("Test if hit."),
                ("G5.3", test),
                ("G5.4", tr("A ship that passes is disordered, or loses 1 VBU if it already was.")),
            ),
        ],
    )


def _ramming(rules: Rules) -> Topic:
    fate = (
        tr("A failed test sinks the target.")
        if rules.periplous_sinks
        else tr("A failed test costs the usual losses.")
    )
    dice = tr(
        "Roll your VBU in dice, plus I after a run of {length} or more. Marines add nothing.",
        length=ours(centimetres(ramming.LEAST_RUN)),
    )
    flank = tr(
        "Hit an enemy's side or back, and keep out of its zone. "
        "Your impetus bonus is doubled, and the target is disordered first."
    )
    column = tr(
        "Ships in good order, each within {gap} of the one ahead and {angle} of the front ship's heading, "
        "move as a column. They add their impetus bonuses to the front ship's ram.",
        gap=centimetres(columns.COLUMN_GAP),
        angle=ours(f"{columns.COLUMN_ANGLE}°"),
    )
    dragged = tr(
        "If a ship that began with VBU {size} or more is sunk by a 6 on its test, "
        "every ship joined to it sinks.",
        size=ramming.DRAGS_FROM,
    )
    return Topic(
        tr("Ramming"),
        "G6",
        [
            brief(
                tr("The ram."),
                ("G6.2 G6.3", dice),
                ("G6.1 G6.4", tr("Only the target tests, friend or enemy.")),
                ("G6.5", tr("At VBU 0 it sinks.")),
            ),
            brief(tr("Periplous."), ("G6.8", flank), ("G6.8 G6.9", fate)),
            brief(tr("Diekplous."), ("G6.10 G6.11", column)),
            brief(tr("Dragged down."), ("G6.6 G6.7", dragged)),
        ],
    )


def _boarding(rules: Rules) -> Topic:
    losses = (
        tr("Each ship tests if hit.")
        if rules.boarding_losses == "cohesion"
        else tr("Each hit costs 1 VBU, with no test.")
    )
    support = (
        tr("All roll their full dice.")
        if rules.support_dice == "full"
        else tr("The others roll half, rounded up.")
    )
    start = tr("After a ram, a ship with a marine may board. Then fight a round whenever either ship acts.")
    return Topic(
        tr("Boarding"),
        "G7",
        [
            brief(tr("Starting."), ("G7.1 G7.2", start)),
            brief(
                tr("A round."),
                ("G7.3", tr("Both roll VBU plus marines. At VBU 0 a ship is captured.")),
                ("G7.4", losses),
                ("G7.5", tr("If both fall, the ship that boarded wins.")),
            ),
            brief(tr("Corvus."), ("G7.6 G7.7", tr("Double dice in a boarding's first round."))),
            brief(
                tr("Several against one."),
                ("G7.8", tr("Up to {most} may board one ship.", most=boarding.MOST_BOARDERS)),
                ("G7.10 G7.11", tr("Add their hits. The first to board takes the losses.")),
                ("G7.10", support),
            ),
        ],
    )


def winning(rules: Rules) -> list[Brief]:
    both = (
        tr("If both break, it is a draw.")
        if rules.both_break == "draw"
        else tr("If both break, the one that lost the smaller share wins.")
    )
    return [
        brief(
            tr("Breaking."),
            ("G8.1", tr("A fleet breaks and loses if half its VD, rounded up, is gone as a turn ends.")),
            ("G8.3", both),
            ("G9.4", tr("The flagship is worth {vd}.", vd=victory.FLAGSHIP_VD)),
            ("G8.2", tr("A captured ship counts {bonus} more.", bonus=victory.CAPTURE_BONUS)),
        ),
        brief(
            tr("Time."),
            ("G8.3", tr("After turn {turn}, the fleet that lost the smaller share wins.", turn=rules.turns)),
            ("G8.4", tr("In a repression, unbroken pirates win.")),
        ),
    ]
