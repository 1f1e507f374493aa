"""Write a scenario as tidy YAML that reads back to the very same state."""

import os

from searoom.files.atomic import write_whole
from searoom.files.codec import Plain, codec_for
from searoom.files.document import FORMAT
from searoom.files.house_rules import write_rules
from searoom.files.layout import to_yaml
from searoom.files.lesson import write_lesson
from searoom.files.scenario import Scenario
from searoom.files.steps import write_steps


def dumps(scenario: Scenario) -> str:
    return to_yaml(_plain(scenario))


def save(scenario: Scenario, path: str | os.PathLike[str]) -> None:
    write_whole(path, dumps(scenario))


def _plain(scenario: Scenario) -> Plain:
    codec, state = codec_for(scenario.game.key), scenario.state
    terrain = [
        {"kind": land.kind, "name": land.name or None, "outline": land.outline} for land in state.terrain
    ]
    return {
        "format": FORMAT,
        "game": scenario.game.key,
        "kind": None if scenario.kind == "scenario" else scenario.kind,
        "name": scenario.name or None,
        "notes": scenario.notes or None,
        "table": state.table._asdict(),
        "house_rules": write_rules(state.rules, codec) or None,
        "terrain": terrain or None,
        **codec.write_state(state, scenario.kind),
        "steps": write_steps(scenario.steps, codec, state) or None,
        "lesson": scenario.lesson and write_lesson(scenario.lesson, codec, state),
    }
