"""The admiral's ten cards (A8.5 to A8.14)."""

from typing import Final, Literal, NamedTuple

from searoom.core.language import template, tr
from searoom.core.measures import length
from searoom.games.amiraux.house_rules import STANDARD, HouseRules

Power = Literal[
    "potion",
    "blunderbusses",
    "keg",
    "anchor",
    "full-sail",
    "repair",
    "chain-shot",
    "evasion",
    "salvo",
    "pact",
]
Face = Power | Literal["hidden"]
"""What is seen of a card: another fleet's is "hidden"."""

HIDDEN: Final[Literal["hidden"]] = "hidden"
KEG_DAMAGE = 5
KEG_REACH = 1
ANCHOR_SWING = 180
REPAIR = 5


class Card(NamedTuple):
    rule: str
    french: str
    name: str
    type: str
    does: str
    when: str
    """Reads after "is played". Like `name` and `does`, it is a template."""

    @property
    def effect(self) -> str:
        """By the book, in the reader's language and units."""
        return self.effect_under(STANDARD)

    def effect_under(self, rules: HouseRules) -> str:
        reach = length(KEG_REACH, "in", exact=True)
        if self is CARDS["keg"] and rules.keg_harms == "enemies":
            return tr(
                "When this ship sinks, every ship of another fleet within {reach} takes 5 damage.",
                reach=reach,
            )
        if self is CARDS["anchor"] and rules.anchor_needs_clear_water:
            return tr(
                "Swing through 180° before or after the move, and change course as usual too. "
                "It needs clear water all the way round."
            )
        return tr(self.does, reach=reach)


CARDS: dict[Power, Card] = {
    "potion": Card(
        "A8.5",
        "Potion d'héroïsme",
        template("Potion of Heroism"),
        "boarding",
        template("For one boarding roll, this ship counts its structure twice."),
        template("in secret, just before its ship's boarding roll"),
    ),
    "blunderbusses": Card(
        "A8.6",
        "Tromblons à ferraille",
        template("Blunderbusses"),
        "boarding",
        template("For one boarding roll, this ship rolls twice as many dice."),
        template("in secret, just before its ship's boarding roll"),
    ),
    "keg": Card(
        "A8.7",
        "Baril explosif",
        template("Powder Keg"),
        "combat",
        template("When this ship sinks, every ship within {reach} takes 5 damage, friend or foe."),
        template("by nobody: it goes off by itself when its ship sinks"),
    ),
    "anchor": Card(
        "A8.8",
        "Ancre",
        template("Anchor"),
        "movement",
        template("Swing through 180° before or after the move, and change course as usual too."),
        template("with its own ship's move, before or after it"),
    ),
    "full-sail": Card(
        "A8.9",
        "Grande voilure",
        template("Full Sail"),
        "movement",
        template("Make a second move at once, if the first met nothing."),
        template("with its own ship's move"),
    ),
    "repair": Card(
        "A8.10",
        "Réparation de fortune",
        template("Makeshift Repair"),
        "movement",
        template("Regain 5 structure, up to what the ship began with."),
        template("when its own ship is next to move"),
    ),
    "chain-shot": Card(
        "A8.11",
        "Canon à chaînes",
        template("Chain Shot"),
        "shooting",
        template("One target at short range cannot move next turn. Fire as usual too."),
        template("when its own ship fires"),
    ),
    "evasion": Card(
        "A8.12",
        "Manœuvre d'évasion",
        template("Evasion"),
        "shooting",
        template("Cancel all the damage that this turn's shooting did to this ship."),
        template("once the shooting dice are rolled"),
    ),
    "salvo": Card(
        "A8.13",
        "Salve de l'amiral",
        template("Admiral's Salvo"),
        "shooting",
        template("Every arc of this ship rolls twice as many dice this turn."),
        template("when its own ship fires, before any of its dice"),
    ),
    "pact": Card(
        "A8.14",
        "Pacte des brumes",
        template("Pact of the Mists"),
        "movement",
        template("Frigate only. Name another admiral: your two fleets keep the peace this turn."),
        template("by the frigate, as movement begins"),
    ),
}
POWERS = tuple(CARDS)


def in_order(cards: tuple[Face, ...]) -> tuple[Face, ...]:
    """A hand is kept sorted, so that equal hands compare equal."""
    order: tuple[Face, ...] = (*POWERS, HIDDEN)
    return tuple(sorted(cards, key=order.index))
