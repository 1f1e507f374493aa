"""Takes the place of printing/font_files.py. A browser lends no fonts, so the site has its own."""

from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp

from searoom.core.language import tr
from searoom.core.refusal import Refusal


def font_file(name: str) -> str:
    if not name.startswith("Tinos-"):
        return name
    if not (fetched := import_module("outside").font(name)):
        raise Refusal(
            tr("Printing these letters needs a connection this first time. Try again when you have one.")
        )
    (path := Path(mkdtemp(), name)).write_bytes(fetched.to_bytes())
    return str(path)
