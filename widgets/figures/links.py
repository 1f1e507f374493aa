"""What the reader has made of a figure, as the part of a link that follows the figure's anchor."""

import json
from collections.abc import Mapping
from urllib.parse import parse_qs, quote

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.files.links import pack, unpack
from searoom.files.scenario import Scenario


def position_fragment(anchor: str, position: Scenario, choices: Mapping[str, object]) -> str:
    """Only the choices that are words, numbers or points go with it."""
    plain = {key: value for key, value in choices.items() if _is_plain(value)}
    chosen = f"&c={quote(json.dumps(plain, separators=(',', ':')), safe='')}" if plain else ""
    return f"{anchor}&s={pack(position)}{chosen}"


def linked_position(anchor: str, fragment: str) -> tuple[Scenario, dict[str, object]] | None:
    """None if the fragment is for another figure, or holds no position."""
    name, _, rest = fragment.partition("&")
    given = parse_qs(rest)
    if name != anchor or "s" not in given:
        return None
    try:
        choices = dict(json.loads(given.get("c", ["{}"])[0]))
    except (ValueError, TypeError, RecursionError):
        raise Refusal(tr("This link is damaged, so the figure is as the book has it.")) from None
    points = {key: tuple(value) for key, value in choices.items() if isinstance(value, list)}
    return unpack(given["s"][0]), choices | points


def _is_plain(value: object) -> bool:
    if type(value) is tuple:
        return all(isinstance(part, str | int | float) for part in value)
    return value is None or isinstance(value, str | int | float)
