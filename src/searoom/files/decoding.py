"""From a file's bytes to its text, however an editor saved it."""

import re
from typing import NamedTuple

_MARKED_OR_NARROW = ["utf_8", "utf_16", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_LINE_END = re.compile(r"\r\r?\n|\r")
# Text pasted from a web page is often indented with no-break spaces.
_LEAD = re.compile(r"^[ \u00a0-]*(\w+:\u00a0)?", re.MULTILINE)
# And text pasted from a chat comes between lines of backquotes.
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)


class Decoded(NamedTuple):
    text: str
    encoding: str


def detect(content: bytes) -> Decoded:
    """Raises UnicodeError if it is not text."""
    from charset_normalizer import from_bytes  # Pages that read no file do not pay for this import.

    # The library judges by what looks like prose, which a short list of names does not. So it is offered wide
    # encodings only where there is a zero byte, turns nothing away for its looks, and sound UTF-8 stands.
    among = _WIDE if b"\0" in content else _MARKED_OR_NARROW
    matches = from_bytes(content, cp_isolation=among, threshold=10, preemptive_behaviour=False)
    found = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if found is None:
        raise UnicodeError
    return Decoded(str(found), found.encoding)


def decode(content: bytes | str) -> str:
    """The text, with plain line ends and no byte order mark. Raises UnicodeError if it is not text."""
    text = content if isinstance(content, str) else detect(content).text
    text = _LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a"))
    if "\u00a0" in text:
        text = _LEAD.sub(lambda lead: lead[0].replace("\u00a0", " "), text)
    return _FENCE.sub("", text) if text.lstrip().startswith("```") else text
