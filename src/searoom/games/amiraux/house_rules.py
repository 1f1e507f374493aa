"""The readings and supplied numbers that a scenario may change."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from searoom.core.game import Setting, SettingValue
from searoom.core.language import template
from searoom.games.amiraux.ships import CLASSES, TYPES, ShipClass, ShipType


@dataclass(frozen=True)
class HouseRules:
    first_to_move: Literal["caravel", "frigate"] = "caravel"
    turns_per_move: int = 1
    ram_at_half: int = 1
    winner_loss_cap: Literal["before", "after"] = "before"
    powers_return: bool = False
    scoring: Literal["sum", "ranked"] = "sum"
    turns: int = 8
    arc: float = 15
    short_range: float = 8
    long_range: float = 16
    speed_caravel: float = CLASSES["caravel"].speed
    speed_galleon: float = CLASSES["galleon"].speed
    speed_frigate: float = CLASSES["frigate"].speed
    length_caravel: float = CLASSES["caravel"].length
    length_galleon: float = CLASSES["galleon"].length
    length_frigate: float = CLASSES["frigate"].length
    beam_caravel: float = CLASSES["caravel"].beam
    beam_galleon: float = CLASSES["galleon"].beam
    beam_frigate: float = CLASSES["frigate"].beam
    keg_harms: Literal["all", "enemies"] = "all"
    anchor_needs_clear_water: bool = False

    @cached_property
    def classes(self) -> dict[str, ShipClass]:
        """The ship table under these rules."""
        return {
            name: kind._replace(
                **{key: getattr(self, f"{key}_{name}") for key in ("speed", "length", "beam")}
            )
            for name, kind in CLASSES.items()
        }

    @cached_property
    def radii(self) -> dict[str, float]:
        return {name: kind.radius for name, kind in self.classes.items()}

    @property
    def moving_order(self) -> tuple[ShipType, ...]:
        return TYPES if self.first_to_move == "caravel" else TYPES[::-1]


STANDARD = HouseRules()


def _choice(key: str, label: str, clauses: str, *choices: tuple[SettingValue, str]) -> Setting:
    return Setting(key, label, tuple(clauses.split()), getattr(STANDARD, key), choices)


def _number(key: str, label: str, clauses: str, least: float, most: float, step: float, unit: str) -> Setting:
    default = getattr(STANDARD, key) if key == "turns" else float(getattr(STANDARD, key))
    return Setting(key, label, tuple(clauses.split()), default, (), least, most, step, unit)


SETTINGS: tuple[Setting, ...] = (
    _choice(
        "first_to_move",
        template("First to move"),
        "A3.4",
        ("caravel", template("Caravels")),
        ("frigate", template("Frigates")),
    ),
    _choice(
        "turns_per_move",
        template("Turns in a move"),
        "A4.3",
        (1, template("One")),
        (3, template("Three: start, middle and end")),
    ),
    _choice(
        "ram_at_half",
        template("A ram at exactly half speed"),
        "A5.2",
        (1, template("1 damage")),
        (2, template("2 damage")),
    ),
    _choice(
        "winner_loss_cap",
        template("A boarding winner loses at most"),
        "A7.7",
        ("before", template("The loser's structure before the roll")),
        ("after", template("The loser's structure after its damage")),
    ),
    _choice(
        "powers_return",
        template("A used power"),
        "A8.4",
        (False, template("Is gone")),
        (True, template("Goes back to the hand")),
    ),
    _choice(
        "keg_harms",
        template("A keg harms"),
        "A8.7",
        ("all", template("Every ship in reach, friend or foe")),
        ("enemies", template("Only the ships of other fleets")),
    ),
    _choice(
        "anchor_needs_clear_water",
        template("The anchor's swing needs"),
        "A8.8 A8.17",
        (False, template("Room only where the ship ends up")),
        (True, template("Clear water all the way round")),
    ),
    _choice(
        "scoring",
        template("Scoring"),
        "A10.3",
        ("sum", template("Structure plus trophies")),
        ("ranked", template("Structure, then trophies, then powers")),
    ),
    _number("turns", template("Length of the game"), "A10.5", 1, 100, 1, template("turns")),
    _number("arc", template("Width of the template"), "A6.4", 1, 120, 1, "°"),
    _number("short_range", template("Short range"), "A6.5", 0.5, 200, 0.5, "in"),
    _number("long_range", template("Long range"), "A6.5", 0.5, 200, 0.5, "in"),
    _number("speed_caravel", template("Speed of a caravel"), "A1.5", 1, 60, 0.5, "in"),
    _number("speed_galleon", template("Speed of a galleon"), "A1.5", 1, 60, 0.5, "in"),
    _number("speed_frigate", template("Speed of a frigate"), "A1.5", 1, 60, 0.5, "in"),
    _number("length_caravel", template("Length of a caravel"), "A1.5", 1, 24, 0.25, "in"),
    _number("length_galleon", template("Length of a galleon"), "A1.5", 1, 24, 0.25, "in"),
    _number("length_frigate", template("Length of a frigate"), "A1.5", 1, 24, 0.25, "in"),
    _number("beam_caravel", template("Beam of a caravel"), "A1.5", 0.25, 8, 0.25, "in"),
    _number("beam_galleon", template("Beam of a galleon"), "A1.5", 0.25, 8, 0.25, "in"),
    _number("beam_frigate", template("Beam of a frigate"), "A1.5", 0.25, 8, 0.25, "in"),
)
