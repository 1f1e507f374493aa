"""The admiral's ten cards (A8.5 to A8.14)."""

from typing import Final, Literal, NamedTuple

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

HIDDEN: Final = "hidden"
KEG_DAMAGE = 5
KEG_REACH = 1
ANCHOR_SWING = 180
REPAIR = 5


class Card(NamedTuple):
    rule: str
    french: str
    name: str
    type: str
    effect: str
    when: str
    """Reads after "is played"."""


CARDS: dict[Power, Card] = {
    "potion": Card(
        "A8.5",
        "Potion d'héroïsme",
        "Potion of Heroism",
        "boarding",
        "For one boarding roll, this ship counts its structure twice.",
        "in secret, just before its ship's boarding roll",
    ),
    "blunderbusses": Card(
        "A8.6",
        "Tromblons à ferraille",
        "Blunderbusses",
        "boarding",
        "For one boarding roll, this ship rolls twice as many dice.",
        "in secret, just before its ship's boarding roll",
    ),
    "keg": Card(
        "A8.7",
        "Baril explosif",
        "Powder Keg",
        "combat",
        f"When this ship sinks, every ship within {KEG_REACH} in takes {KEG_DAMAGE} damage, friend or foe.",
        "by nobody: it goes off by itself when its ship sinks",
    ),
    "anchor": Card(
        "A8.8",
        "Ancre",
        "Anchor",
        "movement",
        f"Swing through {ANCHOR_SWING}° before or after the move, on top of the usual turn.",
        "with its own ship's move, before or after it",
    ),
    "full-sail": Card(
        "A8.9",
        "Grande voilure",
        "Full Sail",
        "movement",
        "Make a second move at once, if the first met nothing.",
        "with its own ship's move",
    ),
    "repair": Card(
        "A8.10",
        "Réparation de fortune",
        "Makeshift Repair",
        "movement",
        f"Regain {REPAIR} structure, up to what the ship began with.",
        "when it is its own ship's turn to move",
    ),
    "chain-shot": Card(
        "A8.11",
        "Canon à chaînes",
        "Chain Shot",
        "shooting",
        "One target at short range cannot move next turn. Fire as usual too.",
        "when its own ship fires",
    ),
    "evasion": Card(
        "A8.12",
        "Manœuvre d'évasion",
        "Evasion",
        "shooting",
        "Cancel all the damage that this turn's shooting did to this ship.",
        "once the shooting dice are rolled",
    ),
    "salvo": Card(
        "A8.13",
        "Salve de l'amiral",
        "Admiral's Salvo",
        "shooting",
        "Every arc of this ship rolls twice as many dice this turn.",
        "when its own ship fires, before any of its dice",
    ),
    "pact": Card(
        "A8.14",
        "Pacte des brumes",
        "Pact of the Mists",
        "movement",
        "Frigate only. Name another admiral: your two fleets keep the peace this turn.",
        "by the frigate, as movement begins",
    ),
}
POWERS = tuple(CARDS)


def in_order(cards: tuple[Face, ...]) -> tuple[Face, ...]:
    """A hand is kept sorted, so that equal hands compare equal."""
    order: tuple[Face, ...] = (*POWERS, HIDDEN)
    return tuple(sorted(cards, key=order.index))
