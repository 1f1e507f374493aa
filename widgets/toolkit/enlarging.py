"""A board on a big screen is laid out as a small one, and then enlarged with its lettering."""

from searoom.widgets.toolkit.panel import Message

_MOST_PIXELS = 100_000


def enlarged(message: Message, pixels: int) -> Message:
    """What the browser says of its board, as if that were at most so high."""
    match message:
        case {
            "kind": "look",
            "size": [int() | float() as width, int() | float() as height, int() | float() as ratio],
        } if pixels < height < _MOST_PIXELS and 0 < width < _MOST_PIXELS and ratio < 100:
            by = height / pixels
            return {**message, "size": [width / by, height / by, ratio * by]}
    return message
