"""Node, npm and pip, as the live site's writer uses them."""

import json
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.registry import folder_of

WORKER = folder_of("searoom.widgets") / "worker"

_OLDEST_NODE = 20


def require_node() -> None:
    found = shutil.which("node") and shutil.which("npm") and run("node", "--version")
    if not found or int(found.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
        raise Refusal(
            tr(
                "--live needs Node.js {version} or later, with npm. Install it from nodejs.org, and try "
                "again. Without --live, the site needs only Python.",
                version=_OLDEST_NODE,
            )
        )


def run(program: str, *arguments: str | Path) -> str:
    """What it printed. Raises a Refusal that ends with its complaint."""
    command = [shutil.which(program) or program, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode:
        raise Refusal(
            tr(
                "The live site could not be written, because {program} failed:\n{cause}",
                program="pip" if "pip" in arguments else program,
                cause="\n".join(line[:300] for line in done.stderr.strip().splitlines()[-12:]),
            )
        )
    return done.stdout


def in_pyodide(script: str, shared: Path, **python: object) -> str:
    """Run Python under Node, with a folder at /shared. scripts/node.js says which Python."""
    with TemporaryDirectory() as scratch:
        scripts = shutil.copytree(WORKER / "scripts", Path(scratch, "scripts"))
        mark_as_modules(scripts)
        job = Path(scratch, "job.json")
        job.write_text(json.dumps({"script": script, "shared": shared, **python}, default=str), "utf-8")
        return run("node", scripts / "node.js", job)


def mark_as_modules(folder: Path) -> None:
    """Our scripts end in .js, as not every file host knows .mjs, and so Node must be told what they are."""
    (folder / "package.json").write_text('{"type": "module"}', "utf-8")
