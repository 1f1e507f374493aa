"""From a file's bytes to its text, however an editor saved it."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile(r"\r\r?\n|\r")
# Text pasted from a web page is often indented with no-break spaces.
_LEAD = re.compile(r"^[ \u00a0-]*(\w+:\u00a0)?", re.MULTILINE)
# And text pasted from a chat comes between lines of backquotes.
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)


def decode(content: bytes | str) -> str:
    """The text, with plain line ends and no byte order mark. Raises UnicodeError if it is not text."""
    text = content if isinstance(content, str) else _text(content)
    text = _LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a"))
    if "\u00a0" in text:
        text = _LEAD.sub(lambda lead: lead[0].replace("\u00a0", " "), text)
    return _FENCE.sub("", text) if text.lstrip().startswith("```") else text


def _text(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding)
    start = content[:40]
    if start.count(0) * 3 > len(start):
        return content.decode("utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be")
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return content.decode("cp1252")
