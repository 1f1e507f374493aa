"""A whole scenario as text that is safe anywhere in an address: `1.` and its file, deflated, in base64url."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

from searoom.core.language import template, tr
from searoom.files.limits import MOST_BYTES, compacted
from searoom.files.problems import Problem, Unreadable
from searoom.files.reading import loads
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps

VERSION = 1


_PACKED = re.compile(r"(?:^|[#?&]s=)(\d{1,6})\.([\w-]+)", re.ASCII)
_DAMAGED = template("It is cut short or damaged. Ask for it again, and copy all of it.")


def pack(scenario: Scenario) -> str:
    return deflate(compacted(dumps(scenario)))


def deflate(file: str) -> str:
    packed = urlsafe_b64encode(zlib.compress(file.encode(), 9))
    return f"{VERSION}.{packed.decode().rstrip('=')}"


def unpack(text: str) -> Scenario:
    """Takes what `pack` gave, or an address that holds it after `#s=`. Raises Unreadable."""
    return loads(inflate(text), tr("The link"))


def inflate(text: str) -> bytes:
    """The file in a link, cut off just past the limit. Raises Unreadable."""
    if len(text) > 2 * MOST_BYTES:
        raise _refusal(tr("It is over the limit of 1 MB."))
    # Mail programs break long lines, and a launch link holds the page's address percent-encoded.
    found = _PACKED.search("".join(unquote(unquote(text)).split()))
    if found is None:
        raise _refusal(tr("It holds no scenario."))
    if int(found[1]) > VERSION:
        raise _refusal(tr("It was made by a newer Searoom. Update Searoom to open it."))
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(urlsafe_b64decode(found[2] + "=="), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        raise _refusal(tr(_DAMAGED)) from None
    if len(content) <= MOST_BYTES and not inflater.eof:
        raise _refusal(tr(_DAMAGED))
    return content


def _refusal(cause: str) -> Unreadable:
    return Unreadable([Problem(tr("The link"), None, cause)])
