"""Python's files as the browser gets them: compiled, and in archives that differ only if the files do."""

import gzip
import tarfile
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from searoom.files.atomic import write_whole
from searoom.publish.site.tools import in_pyodide

Files = Mapping[str, bytes]

# Only the browser's Python can write the browser's bytecode.
_COMPILE = """
import marshal, zipfile
from importlib.util import MAGIC_NUMBER
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile("/shared/in.zip") as sources, zipfile.ZipFile("/shared/out.zip", "w") as made:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize={optimize})
        made.writestr(name, MAGIC_NUMBER + UNCHECKED + marshal.dumps(code))
"""


def compiled(
    files: Files, pyodide: Path, *, docstrings: bool = True, last: Path | None = None
) -> dict[str, bytes]:
    """With bytecode in place of each module's source. `last` keeps it, so that little is compiled twice."""
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    keys = {name: sha256(name.encode() + content).hexdigest() for name, content in sources.items()}
    known = unzipped(last) if last and last.is_file() else {}
    if fresh := {name: content for name, content in sources.items() if keys[name] not in known}:
        with TemporaryDirectory() as scratch:
            Path(scratch, "in.zip").write_bytes(zipped(fresh))
            in_pyodide(_COMPILE.format(optimize=0 if docstrings else 2), Path(scratch), pyodide=pyodide)
            known |= {keys[name]: code for name, code in unzipped(Path(scratch, "out.zip")).items()}
        if last:
            write_whole(last, zipped({key: known[key] for key in keys.values()}))
    made = {f"{name}c": known[key] for name, key in keys.items()}
    return {name: content for name, content in files.items() if name not in sources} | made


def unzipped(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def zipped(files: Files) -> bytes:
    with ZipFile(made := BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED)
    return made.getvalue()


def packed(files: Files) -> bytes:
    """As scripts/python.js unpacks it. Compressed here, since not every file host would."""
    with tarfile.open(fileobj=(made := BytesIO()), mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name in sorted(files):
            entry = tarfile.TarInfo(name)
            entry.size = len(files[name])
            archive.addfile(entry, BytesIO(files[name]))
    return gzip.compress(made.getvalue(), 6, mtime=0)
