"""The names that a reader of Amiraux knows, and the book's numbers, written out afresh from the rules."""

import re

from tests.sentences.checker import name_pattern

CARDS = {
    "potion": ("A8.5", "Potion of Heroism", "Potion d’héroïsme"),
    "blunderbusses": ("A8.6", "Blunderbusses", "Tromblons à ferraille"),
    "keg": ("A8.7", "Powder Keg", "Baril explosif"),
    "anchor": ("A8.8", "Anchor", "Ancre"),
    "full-sail": ("A8.9", "Full Sail", "Grande voilure"),
    "repair": ("A8.10", "Makeshift Repair", "Réparation de fortune"),
    "chain-shot": ("A8.11", "Chain Shot", "Canon à chaînes"),
    "evasion": ("A8.12", "Evasion", "Manœuvre d’évasion"),
    "salvo": ("A8.13", "Admiral's Salvo", "Salve de l’amiral"),
    "pact": ("A8.14", "Pact of the Mists", "Pacte des brumes"),
}
TYPES = {"caravel": "caravelle", "galleon": "galion", "frigate": "frégate"}
EDGE = -1
_SIDES = {
    "port": (r"(?<=[Tt]he |its )left", "gauche"),
    "starboard": ("right", "droite"),
    "bow": ("bow", "proue"),
    "stern": ("stern", "poupe"),
}
_COLOURS = {
    "Red|Rouge": "rouge",
    "Blue|Bleu": "bleue?",
    "Green|Vert": "verte?",
    "Purple|Violet": "violet(?:te)?",
}
_LANDS = {"island": "île", "coast": "côte", "shoal": "haut-fond"}


def lexicon(state, language):
    french = language == "fr"
    yield from ((words[french], "sides", side) for side, words in _SIDES.items())
    yield from ((names[1 + french], "cards", card) for card, names in CARDS.items())
    yield ("reef at the table's edge", "récif du bord de la table")[french], "lands", EDGE
    for i, land in enumerate(state.terrain):
        alike = [j for j, other in enumerate(state.terrain) if other.kind == land.kind]
        number = f" {alike.index(i) + 1}" if alike[1:] else ""
        yield name_pattern(land.name or (_LANDS[land.kind] if french else land.kind) + number), "lands", i
    for ship in state.ships:
        yield _ship(state, ship, french), "ships", ship.id


def _ship(state, ship, french):
    if ship.name:
        return name_pattern(ship.name)
    fleet = state.fleets[ship.fleet].name
    twin = sum((other.fleet, other.type) == (ship.fleet, ship.type) for other in state.ships) > 1
    id = f" {re.escape(ship.id)}" if twin else ""
    if not french:
        return f"{name_pattern(fleet)}'s? {re.escape(ship.type)}{id}"
    type = re.escape(TYPES.get(ship.type, ship.type))
    for names, adjective in _COLOURS.items():
        if fleet in names.split("|"):
            return f"{type} {adjective}{id}"
    return f"{type}{id} (?:de |d’|du |des )(?:la |l’|The )?{name_pattern(fleet)}"


def things(*met, ships=()):
    """The keys for `holds` of these ships, and then of some ships, lands or the table's edge."""
    lands = [EDGE if thing.land is None else thing.land for thing in met if thing.ship is None]
    return {"ships": [*ships, *(thing.ship for thing in met if thing.ship)], "lands": lands}


def speed(state, ship):
    return state.kind(state.ship(ship)).speed


def side_to(angle):
    return "starboard" if angle > 0 else "port"


def side_of(pose, point):
    """The arc of a ship that faces a point most nearly."""
    aside, ahead = pose.local(point)
    if abs(aside) > abs(ahead):
        return side_to(aside)
    return "bow" if ahead > 0 else "stern"
