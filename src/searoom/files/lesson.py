"""A position's `lesson` key, kept as the text, lists and keys that the file gave."""

from typing import Any

from searoom.files.codec import AnyCodec
from searoom.files.document import is_blank
from searoom.files.problems import Complaints


def read_lesson(given: Any, codec: AnyCodec, state: Any, complaints: Complaints) -> Any:
    """`state` is None if the file has problems that left it unread."""
    return None if is_blank("lesson", given) else given


def write_lesson(lesson: Any, codec: AnyCodec, state: Any) -> Any:
    return lesson
