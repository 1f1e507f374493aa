"""Takes the place of printing/png.py, as the browser has a canvas and no Pillow."""

import json
import struct
import zlib
from importlib import import_module

from searoom.core.scene import Shape
from searoom.drawing.viewport import Viewport
from searoom.widgets.worker.painter import drawing

_EIGHT_BIT_RGBA = bytes((8, 6, 0, 0, 0))


def to_png(shapes: tuple[Shape, ...], view: Viewport, ratio: float) -> bytes:
    """The canvas's own encoder answers later, and a panel cannot wait, so its pixels are wrapped here."""
    width, height = max(1, round(view.width * ratio)), max(1, round(view.height * ratio))
    painted = import_module("outside").pixels(json.dumps(drawing(shapes, view, ratio)), width, height)
    pixels, row = memoryview(painted.to_bytes()), 4 * width
    squeezer = zlib.compressobj()
    rows = b"".join(squeezer.compress(b"\0" + pixels[y * row : (y + 1) * row]) for y in range(height))
    chunks = (
        b"IHDR" + struct.pack(">II", width, height) + _EIGHT_BIT_RGBA,
        b"IDAT" + rows + squeezer.flush(),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(_framed, (*chunks, b"IEND")))


def _framed(chunk: bytes) -> bytes:
    return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
