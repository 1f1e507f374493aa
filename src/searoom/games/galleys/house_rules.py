"""What a club may play differently."""

from dataclasses import dataclass
from typing import Literal

from searoom.core.game import Setting
from searoom.core.language import template


@dataclass(frozen=True)
class Rules:
    wheel_and_advance: bool = False
    must_move: bool = True
    periplous_sinks: bool = True
    boarding_losses: Literal["cohesion", "hits"] = "cohesion"
    support_dice: Literal["full", "half"] = "full"
    pay_for_command: bool = True
    turns: int = 12
    base_width: float = 4
    base_depth: float = 8
    both_break: Literal["draw", "share"] = "draw"


SETTINGS: tuple[Setting, ...] = (
    Setting(
        "wheel_and_advance",
        template("A wheel"),
        ("G4.2",),
        Rules.wheel_and_advance,
        ((False, template("takes the whole move")), (True, template("may be followed by a straight run"))),
    ),
    Setting(
        "must_move",
        template("A ship that is free"),
        ("G4.2", "G4.3"),
        Rules.must_move,
        ((True, template("must move")), (False, template("may lie still"))),
    ),
    Setting(
        "periplous_sinks",
        template("A failed test after a periplous"),
        ("G6.8", "G6.9"),
        Rules.periplous_sinks,
        ((True, template("sinks the ship")), (False, template("costs the usual losses"))),
    ),
    Setting(
        "boarding_losses",
        template("Hits in a boarding"),
        ("G7.4",),
        Rules.boarding_losses,
        (("cohesion", template("bring a cohesion test")), ("hits", template("cost 1 VBU each"))),
    ),
    Setting(
        "support_dice",
        template("Supporting boarders roll"),
        ("G7.10",),
        Rules.support_dice,
        (("full", template("all their dice")), ("half", template("half their dice"))),
    ),
    Setting(
        "pay_for_command",
        template("The leader and the command structure"),
        ("G9.7", "G9.8"),
        Rules.pay_for_command,
        ((True, template("cost points")), (False, template("are free"))),
    ),
    Setting(
        "both_break",
        template("When both fleets break at once"),
        ("G8.3",),
        Rules.both_break,
        (
            ("draw", template("the game is a draw")),
            ("share", template("the one that has lost the smaller share of its VD wins")),
        ),
    ),
    Setting("turns", template("Length of the game"), ("G8.3",), Rules.turns, least=1, most=100, unit="turns"),
    Setting("base_width", template("Width of a base"), ("G1.1",), Rules.base_width, (), 1, 12, 0.5, "cm"),
    Setting("base_depth", template("Depth of a base"), ("G1.1",), Rules.base_depth, (), 1, 24, 0.5, "cm"),
)
