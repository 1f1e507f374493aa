"""Python for the browser, with our libraries. It is fetched once, and kept in the user's cache folder."""

import shutil
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from searoom.publish.site import packs
from searoom.publish.site.tools import in_pyodide, mark_as_modules, run

PYTHON = "3.14"
SITE_PACKAGES = f"lib/python{PYTHON}/site-packages/"
PYODIDE = "node_modules/pyodide"
FROM_NPM = {"pyodide": "314.0.8", "geos-wasm": "3.1.1", "ws": "8.23.4"}
BUILT_FOR_THE_BROWSER = {"pydantic-core": "2.50.5"}
# Any compiled part of these only speeds them up, and is left out.
PURE = {
    "annotated-types": "0.8.0",
    "charset-normalizer": "3.5.3",
    "markdown-it-py": "4.4.0",
    "markupsafe": "3.0.4",
    "mdurl": "0.1.2",
    "pydantic": "2.14.4",
    "pyyaml": "6.0.5",
    "typing-extensions": "4.16.0",
    "typing-inspection": "0.4.5",
}
FOR_PRINTING = {"reportlab": "5.2.0"}
PACKS = ("interpreter.bin", "libraries.bin")

_RECIPE = 2  # Raise it with any change to how the runtime is made, so that no cache serves the old one.
_BROWSER, _ANY_OTHER = "pyemscripten_2026_0_wasm32", "win_amd64"
_UNUSED = ("pydantic/v1/", "pydantic/mypy.py")
_NOTICE = """The files in this folder are other people's work, unchanged but for being compiled and packed.

pyodide.js, pyodide.asm.js, interpreter.bin: Pyodide {pyodide}, under the Mozilla Public License 2.0, with
CPython, under the Python Software Foundation License. Source: https://github.com/pyodide/pyodide

geos.js: geos-wasm {geos-wasm}, a build of GEOS, under the GNU Lesser General Public License 2.1, which is in
geos-licence.txt. You may put another build in its place. Source: https://github.com/chrispahm/geos-wasm
and https://libgeos.org

libraries.bin, printing.zip: Python's standard library and the packages below, with their licences.
"""


def runtime() -> Path:
    """A folder with `site/`, which readers get, and PYODIDE, as it came."""
    recipe = sha256(repr((_RECIPE, FROM_NPM, BUILT_FOR_THE_BROWSER, PURE, FOR_PRINTING)).encode()).hexdigest()
    home = user_cache_path("searoom", ensure_exists=True) / f"runtime-{recipe[:12]}"
    if not home.is_dir():
        with TemporaryDirectory(dir=home.parent) as scratch:
            _make(made := Path(scratch, "made"), Path(scratch))
            try:
                made.rename(home)
            except OSError:
                # Another run may have got there first.
                if not home.is_dir():
                    raise
    return home


def as_in_a_browser(script: str, shared: Path, engine: Path) -> str:
    """What a script prints, run under Node by the Python that readers get. `engine` is Searoom's pack."""
    home = runtime()
    archives = [*(home / "site" / name for name in PACKS), engine]
    return in_pyodide(script, shared, pyodide=home / PYODIDE, runtime=home / "site", packs=archives)


def _make(home: Path, scratch: Path) -> None:
    (site := home / "site").mkdir(parents=True)
    mark_as_modules(home)
    wanted = (f"{name}@{version}" for name, version in FROM_NPM.items())
    run("npm", "install", "--prefix", home, "--ignore-scripts", "--no-audit", "--no-save", *wanted)
    pyodide, geos = home / PYODIDE, home / "node_modules/geos-wasm"
    for name, path in {
        "pyodide.js": pyodide / "pyodide.mjs",
        "pyodide.asm.js": pyodide / "pyodide.asm.mjs",
        "geos.js": geos / "build/package/geos.esm.js",
        "geos-licence.txt": geos / "LICENSE.md",
    }.items():
        shutil.copyfile(path, site / name)
    standard = packs.compiled(packs.unzipped(pyodide / "python_stdlib.zip"), pyodide, docstrings=False)
    libraries = _from_pip(BUILT_FOR_THE_BROWSER, _BROWSER, scratch) | _from_pip(PURE, _ANY_OTHER, scratch)
    disk = {SITE_PACKAGES + name: content for name, content in packs.compiled(libraries, pyodide).items()}
    disk[f"lib/python{PYTHON.replace('.', '')}.zip"] = packs.zipped(standard)
    printing = packs.compiled(_from_pip(FOR_PRINTING, _ANY_OTHER, scratch), pyodide)
    listed = "".join(f"{name} {pin}\n" for name, pin in (BUILT_FOR_THE_BROWSER | PURE | FOR_PRINTING).items())
    for name, content in {
        "interpreter.bin": packs.packed({"pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes()}),
        "libraries.bin": packs.packed(disk),
        "printing.zip": packs.zipped(printing),
        "NOTICE.txt": (_NOTICE.format_map(FROM_NPM) + listed).encode(),
    }.items():
        (site / name).write_bytes(content)


def _from_pip(pins: dict[str, str], platform: str, scratch: Path) -> dict[str, bytes]:
    with TemporaryDirectory(dir=scratch) as wheels:
        wanted = (f"{name}=={version}" for name, version in pins.items())
        options = ("--no-deps", "--only-binary=:all:", "--python-version", PYTHON, "--platform", platform)
        run(sys.executable, "-m", "pip", "download", *options, "--dest", wheels, *wanted)
        files = {name: it for wheel in Path(wheels).iterdir() for name, it in packs.unzipped(wheel).items()}
    # Pyodide lists each .dist-info as it starts, and then refuses to make a snapshot.
    return {
        name.replace(".dist-info/", ".egg-info/"): content
        for name, content in files.items()
        if not name.endswith((".pyd", ".pyi", ".c")) and not name.startswith(_UNUSED)
    }
