"""A scenario with an edition's table, house rules and lists, wherever it has none of its own."""

from dataclasses import replace

from searoom.core.game import changed, with_settings
from searoom.files.codec import codec_for
from searoom.files.data import from_dict, to_dict
from searoom.files.edition import lent_keys
from searoom.files.house_rules import write_rules
from searoom.files.scenario import Scenario


def merged_rules(scenario: Scenario, edition: Scenario) -> object:
    """A house rule is the scenario's own if its file states it, or if it is not the book's."""
    rules = scenario.state.rules
    unset = {s.key for s in scenario.game.settings if getattr(rules, s.key) == s.default} - scenario.stated
    return with_settings(rules, {key: getattr(edition.state.rules, key) for key in unset})


def with_rules(scenario: Scenario, rules: object) -> Scenario:
    """A position at the last turn stays at the last turn."""
    state, was = scenario.state, getattr(scenario.state.rules, "turns", None)
    last = getattr(rules, "turns", state.turn)
    turn = last if state.turn == was else min(state.turn, last)
    return replace(scenario, state=changed(state, rules=rules, turn=turn))


def with_edition(scenario: Scenario, edition: Scenario, *, replace_table: bool = False) -> Scenario:
    """It goes through the file's keys, so that a standard layout is laid afresh on the new table."""
    codec = codec_for(scenario.game.key)
    data = to_dict(scenario) | {"house_rules": write_rules(merged_rules(scenario, edition), codec)}
    own_table = "table" in scenario.stated or "table" not in codec.write_state(scenario.state, scenario.kind)
    if edition.terms.table and (replace_table or not own_table):
        data["table"] = edition.terms.table._asdict()
    for key, lent in lent_keys(edition.state, codec).items():
        data[key] = lent | data.get(key, {})
    return replace(from_dict(data), stated=scenario.stated)
