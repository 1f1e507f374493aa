"""The result of a readiness check, as a short code and in a link. It is on trust: anyone could make one.

A code is the game's letter and 35 bits in Crockford's base 32: one for the part, ten for the pitfalls that
were missed, eight that tell players apart, and the CRC-16 of all that, which catches a slip in typing.
"""

import re
from binascii import crc_hqx
from typing import NamedTuple
from urllib.parse import unquote, unquote_plus, urlencode

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.registry import about
from searoom.files.spelling import quoted
from searoom.lessons.syllabus import Pitfall, syllabuses

LONGEST_NAME = 60
MARKS = 256

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_ALIKE = str.maketrans("OIL", "011")
_LONGEST_TEXT = 4000
_LINKED = re.compile(r"code=([\w-]*)(?:&name=([^&\s]*))?")


class Readiness(NamedTuple):
    """A check that has been passed."""

    game: str
    leads: bool
    missed: tuple[Pitfall, ...]
    """At the first try."""
    mark: int
    name: str = ""
    """A link has it, and a code does not."""

    @property
    def code(self) -> str:
        places = sum(1 << syllabuses()[self.game].check.index(pitfall) for pitfall in self.missed)
        letter, facts = about(self.game).letter, (self.mark << 10 | places) << 1 | self.leads
        bits = facts << 16 | crc_hqx(letter.encode() + facts.to_bytes(3), 0)
        text = letter + "".join(_DIGITS[bits >> shift & 31] for shift in range(30, -1, -5))
        return f"{text[:4]}-{text[4:]}"

    @property
    def fragment(self) -> str:
        return urlencode({"code": self.code} | ({"name": self.name} if self.name else {}))


def pitfalls(game: str, leads: bool) -> tuple[Pitfall, ...]:
    """Those that a player of this part is checked on."""
    syllabus = syllabuses()[game]
    skipped = syllabus.parts.lessons if syllabus.parts and not leads else ()
    return tuple(pitfall for pitfall in syllabus.check if pitfall.lesson not in skipped)


def tidy_name(typed: str, longest: int = LONGEST_NAME) -> str:
    return "".join(filter(str.isprintable, " ".join(typed[: 4 * longest].split())))[:longest].strip()


def read_result(text: str) -> Readiness:
    """From a code as people type it, or from a link, even within a message. Raises Refusal."""
    text = text[:_LONGEST_TEXT].strip()
    for _ in range(2):  # A launch link, or a hub's, holds the page's address percent-encoded.
        text = text if "code=" in text else unquote(text)
    linked = _LINKED.search(text)
    typed, name = (linked[1], unquote_plus(linked[2] or "")) if linked else (text, "")
    code = re.sub(r"[\W_]", "", typed).upper()
    if not code:
        raise Refusal(tr("Type the code, or paste the link, that ends the player's check."))
    digits = code[1:].translate(_ALIKE)
    game = next((key for key, s in syllabuses().items() if s.check and about(key).letter == code[0]), None)
    if game is None or len(digits) != 7 or set(digits) - set(_DIGITS):
        raise Refusal(
            tr("{found} is not a check's code. A code has eight letters and digits.", found=quoted(typed))
        )
    facts = sum(_DIGITS.index(digit) << 5 * i for i, digit in enumerate(reversed(digits))) >> 16
    leads, check = bool(facts & 1), syllabuses()[game].check
    missed = tuple(each for each in pitfalls(game, leads) if facts >> 1 + check.index(each) & 1)
    result = Readiness(game, leads, missed, facts >> 11, tidy_name(name))
    if result.code.replace("-", "") != code[0] + digits:
        raise Refusal(tr("The code {found} has a slip in it. Check each letter.", found=quoted(typed)))
    return result
