"""From a file's bytes to its text, however an editor saved it."""

import re
from typing import NamedTuple

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_UNMARKED = ["utf_16_le", "utf_16_be"]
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

    # The library judges by what looks like prose, which a short list of names does not. So nothing is turned
    # away for its looks, and unless there is a zero byte, sound UTF-8 stands and UTF-16 needs its mark.
    zero = b"\0" in content
    among = _ENCODINGS + _UNMARKED * zero
    matches = from_bytes(content, cp_isolation=among, threshold=10, preemptive_behaviour=False)
    found = min(matches, key=lambda match: zero or match.encoding != "utf_8", default=None)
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
