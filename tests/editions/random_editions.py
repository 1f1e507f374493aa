"""Seeded random editions of any shipped game, as an organiser might make them."""

from random import Random

from searoom.core.registry import game_for
from searoom.files.codec import codec_for
from searoom.files.data import from_dict
from searoom.files.house_rules import write_rules
from searoom.files.problems import Unreadable

TABLES = {"in": [(36, 36), (72, 48), (60, 60), (96, 72)], "cm": [(90, 90), (120, 90), (180, 120)]}
CLAUSES = {
    "amiraux": ["A3.3", "A4.6", "A5.3", "A7.3", "A8.7", "A8.12", "A8.20", "A9.1", "A10.4"],
    "galleys": ["G2.3", "G3.3", "G4.5", "G4.9", "G5.1", "G6.6", "G7.6", "G9.3"],
}


def random_edition(game_key, seed, share=0.6):
    """Each house rule is changed with the chance `share`: a number to between half and 2.2 times the book's.

    It has a table of its own, the other unit and some rulings as often. It has no contradiction.
    """
    random, game = Random(f"{game_key} {seed}"), game_for(game_key)
    book = from_dict({"game": game_key, "kind": "edition"}).state.rules
    for _ in range(100):
        own = {s.key: _other_value(s, random) for s in game.settings if random.random() < share}
        data = {
            "game": game_key,
            "kind": "edition",
            "name": f"Regatta <i>{seed}</i> & Co",
            "house_rules": write_rules(type(book)(**own), codec_for(game_key)),
            "rulings": {c: ruling_on(c) for c in CLAUSES[game_key] if random.random() < share / 2},
        }
        if random.random() < share:
            data["table"] = dict(zip(("width", "height"), random.choice(TABLES[game.unit]), strict=True))
        if random.random() < share / 2:
            data["units"] = "cm" if game.unit == "in" else "in"
        try:
            return from_dict(data)
        except Unreadable as error:  # Such as a short range beyond the long one.
            refusal = error
    raise refusal


def ruling_on(clause):
    """With markup in it, which must stay text."""
    return f"The umpire <b>decides</b> {clause} & {{that}} is | final."


def _other_value(setting, random):
    if setting.choices:
        return random.choice([value for value, _ in setting.choices if value != setting.default])
    steps = range(round(setting.default / 2 / setting.step), round(setting.default * 2.2 / setting.step) + 1)
    values = [n * setting.step for n in steps if setting.least <= n * setting.step <= setting.most]
    return random.choice([value for value in values if value != setting.default])
