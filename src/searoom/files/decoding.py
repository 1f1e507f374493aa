"""From a file's bytes to its text, however an editor saved it."""

import re
from contextlib import suppress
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
    zero = b"\0" in content
    if not zero:
        with suppress(UnicodeError):
            return Decoded(content.decode("utf-8-sig"), "utf_8")
    from charset_normalizer import from_bytes  # Most pages never need it.

    # The library judges by what looks like prose, which a short list of names does not. So nothing is turned
    # away for its looks, and unless there is a zero byte, UTF-16 needs its mark.
    among = _ENCODINGS + _UNMARKED * zero
    found = from_bytes(content, cp_isolation=among, threshold=10, preemptive_behaviour=False).best()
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
