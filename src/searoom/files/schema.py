"""The JSON Schema of format 1, with which editors complete and check a file in its tidy spelling."""

import json

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from searoom.core.game import Setting
from searoom.core.registry import games
from searoom.files.codec import Plain, Shape, codec_for
from searoom.files.collection import MOST_ITEMS
from searoom.files.collection_reading import CollectionKeys
from searoom.files.document import FORMAT
from searoom.files.house_rules import arrangement, is_whole
from searoom.files.lesson_keys import STEP_KEYS, LessonKeys
from searoom.files.limits import MOST_LANDS, MOST_POINTS, MOST_STEPS


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schema_text() -> str:
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Searoom file, format {FORMAT}",
        "type": "object",
        "if": {"required": ["kind"], "properties": {"kind": {"const": "collection"}}},
        "then": {"$ref": "#/$defs/collection"},
        "else": {"required": ["game"]},
        "properties": {"game": {"enum": list(games())}},
        "allOf": [
            {
                "if": {"required": ["game"], "properties": {"game": {"const": game}}},
                "then": {"$ref": f"#/$defs/{game}"},
            }
            for game in games()
        ],
        "$defs": {name: part for game in games() for name, part in _definitions(game).items()}
        | {"collection": _collection()},
    }
    return json.dumps(schema, indent=1) + "\n"


def _collection() -> Plain:
    schema = CollectionKeys.model_json_schema(schema_generator=_Untitled)
    item = {"$ref": "#", "required": ["game"]}
    schema["properties"]["items"] = {"type": "array", "maxItems": MOST_ITEMS, "items": item}
    return schema


def _definitions(game: str) -> Plain:
    codec = codec_for(game)
    models: list[type[BaseModel]] = [codec.document, LessonKeys, *codec.steps.values()]
    references, whole = models_json_schema(
        [(model, "validation") for model in models],
        ref_template=f"#/$defs/{game}.{{model}}",
        schema_generator=_Untitled,
    )
    parts = whole["$defs"]
    document = parts.pop(codec.document.__name__)
    keys = document["properties"]
    steps = [references[model, "validation"] for model in dict.fromkeys(codec.steps.values())]
    keys["format"] = {"const": FORMAT}
    keys["game"] = {"const": game}
    keys["house_rules"] = _rules(arrangement(codec), {s.key: s for s in codec.game.settings})
    keys["steps"] = {"type": "array", "maxItems": MOST_STEPS, "items": {"anyOf": steps}}
    keys["lesson"] = references[LessonKeys, "validation"]
    one_or_more = {"anyOf": [{"$ref": f"#/$defs/{game}/properties/steps"}, *steps]}
    parts[LessonKeys.__name__]["properties"] |= dict.fromkeys(STEP_KEYS, one_or_more)
    keys["terrain"]["maxItems"] = MOST_LANDS
    for outlined in parts.keys() & {"Terrain", "AreaKeys"}:
        parts[outlined]["properties"]["outline"] |= {"minItems": 3, "maxItems": MOST_POINTS}
    if "ship_types" in keys:
        # Any name may be a type of the file's own, but only if it has some.
        printed = {"properties": {"type": parts["ShipKeys"]["properties"]["type"]["anyOf"][0]}}
        fleets = {"items": {"properties": {"ships": {"items": printed}}}}
        document |= {"if": {"required": ["ship_types"]}, "else": {"properties": {"fleets": fleets}}}
    return {game: document, **{f"{game}.{name}": part for name, part in parts.items()}}


def _rules(shape: Shape, settings: dict[str, Setting]) -> Plain:
    if isinstance(shape, tuple):
        pair = [_rules(key, settings) for key in shape]
        return {"type": "array", "prefixItems": pair, "minItems": 2, "maxItems": 2}
    if not isinstance(shape, str):
        keys = {key: _rules(part, settings) for key, part in shape.items()}
        return {"type": "object", "properties": keys, "additionalProperties": False}
    setting = settings[shape]
    about = {"description": f"{setting.label} ({', '.join(setting.clauses)})", "default": setting.default}
    if isinstance(setting.default, bool):
        return {**about, "type": "boolean"}
    if setting.choices:
        return {**about, "enum": [value for value, _ in setting.choices]}
    kind = "integer" if is_whole(setting) else "number"
    return {**about, "type": kind, "minimum": setting.least, "maximum": setting.most}
