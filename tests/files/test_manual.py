import json
import re
from pathlib import Path

from searoom.cli.commands import app
from searoom.files.reading import loads
from searoom.files.schema import schema_text
from searoom.play.resolve import check

DOCS = Path(__file__).parents[2] / "docs"
FORMAT = (DOCS / "file-format.md").read_text(encoding="utf-8")


def test_the_examples_are_legal():
    examples = re.findall(r"```yaml\n(.*?)```", FORMAT, re.DOTALL)
    assert [check(loads(example)) for example in examples] == [[]] * 5


def test_every_key_is_documented():
    quoted = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", FORMAT))))
    for name, part in json.loads(schema_text())["$defs"].items():
        if "lesson" not in name.lower():
            keys = part.get("properties", {})
            assert {*keys, *keys.get("house_rules", {}).get("properties", ())} <= quoted, name


def test_every_command_is_documented():
    manual = (DOCS / "commands.md").read_text(encoding="utf-8")
    assert all(f"`searoom {c.name or c.callback.__name__}" in manual for c in app.registered_commands)
