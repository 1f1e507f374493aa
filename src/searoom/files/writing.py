"""Write a scenario as tidy YAML that reads back to the very same state."""

import os

from searoom.core.language import ENGLISH, speaking
from searoom.files.atomic import write_whole
from searoom.files.codec import Plain, codec_for
from searoom.files.document import FORMAT
from searoom.files.edition import lent_keys
from searoom.files.house_rules import write_rules
from searoom.files.layout import to_yaml
from searoom.files.lesson import write_lesson
from searoom.files.limits import compacted, within_limit
from searoom.files.scenario import Scenario
from searoom.files.shipped_words import colours_as_stored
from searoom.files.steps import write_steps


def dumps(scenario: Scenario) -> str:
    return compacted(to_yaml(file_keys(scenario)))


def save(scenario: Scenario, path: str | os.PathLike[str]) -> None:
    write_whole(path, within_limit(dumps(scenario)))


@speaking(ENGLISH)
def file_keys(scenario: Scenario) -> Plain:
    codec, state = codec_for(scenario.game.key), colours_as_stored(scenario.state)
    terrain = [
        {"kind": land.kind, "name": land.name or None, "clears": land.clears, "outline": land.outline}
        for land in state.terrain
    ]
    head = {
        "format": FORMAT,
        "game": scenario.game.key,
        "kind": None if scenario.kind == "scenario" else scenario.kind,
        "name": scenario.name or None,
        "notes": scenario.notes or None,
    }
    if edition := scenario.edition:
        return {
            **head,
            "table": edition.table and edition.table._asdict(),
            "units": edition.units,
            "house_rules": write_rules(state.rules, codec, edition.house_rules) or None,
            **lent_keys(state, codec),
            "rulings": edition.rulings or None,
        }
    keys = codec.write_state(state, scenario.kind)
    if "table" in scenario.stated:
        keys.pop("table", None)
    return {
        **head,
        "table": state.table._asdict(),
        "house_rules": write_rules(state.rules, codec, scenario.stated) or None,
        "terrain": terrain or None,
        **keys,
        "steps": write_steps(scenario.steps, codec, state) or None,
        "lesson": scenario.lesson and write_lesson(scenario.lesson, codec, state),
    }
