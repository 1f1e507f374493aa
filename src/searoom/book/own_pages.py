"""A club's own notebooks, published beside ours."""

import ast
import json
import mimetypes
import os
import re
from base64 import b64encode
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from searoom.core.language import tr
from searoom.core.refusal import Refusal

_FOLDER = "SEAROOM_PAGES"
_PICTURE = re.compile(r"""(!\[[^\]]*\]\(|<img\b[^>]*\bsrc=["'])([^)"'\s]+)""")
_SHOWN = ("image/png", "image/jpeg", "image/gif", "image/webp")


def own_pages() -> dict[str, Path]:
    """By name. The folder is read afresh, so an author sees a change on reloading."""
    folder = os.environ.get(_FOLDER)
    return {path.stem: path for path in sorted(Path(folder).glob("[!.]*.ipynb"))} if folder else {}


def publish_pages(folder: Path, taken: Collection[str]) -> None:
    """`taken` are the names of our own pages. Raises a Refusal."""
    import nbformat

    paths = sorted(folder.glob("[!.]*.ipynb"))
    if not paths:
        raise Refusal(tr("There is no notebook in {folder}.", folder=folder))
    for path in paths:
        if path.stem.lower() in taken:
            raise Refusal(tr("Searoom has a page called {name} already. Rename yours.", name=path.name))
        try:
            nbformat.validate(json.loads(path.read_bytes()), version=4, relax_add_props=True)
        except (OSError, ValueError, TypeError, AttributeError, nbformat.ValidationError):
            raise Refusal(
                tr(
                    "{name} cannot be read as a notebook. Open it in Jupyter, and save it again.",
                    name=path.name,
                )
            ) from None
    os.environ[_FOLDER] = str(folder.resolve())


def failure(path: Path, cell: int, error: Mapping[str, Any]) -> str:
    """For its author. `cell` counts from 0, and `error` is the cell's output."""
    source = "".join(json.loads(path.read_bytes())["cells"][cell]["source"]).strip()
    return tr(
        "{page}, cell {number}, failed. It begins: {start}\n{kind}: {cause}",
        page=path.name,
        number=cell + 1,
        start=source.partition("\n")[0][:70],
        kind=error["ename"],
        cause=error["evalue"],
    )


def may_show(source: str) -> bool:
    """False for a cell that only imports, defines and assigns."""
    try:
        quiet = ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef | ast.Assign
        return not all(isinstance(statement, quiet) for statement in ast.parse(source).body)
    except SyntaxError:
        return True


def with_pictures(cell: Mapping[str, Any], folder: Path) -> str:
    """A Markdown cell's text with its pictures inside it, since readers can fetch no file."""

    def inside(found: re.Match[str]) -> str:
        name = unquote(found[2])
        kind, attached = (
            mimetypes.guess_type(name.removeprefix("attachment:"))[0],
            cell.get("attachments", {}),
        )
        if name.startswith("attachment:"):
            data = "".join(attached.get(name.removeprefix("attachment:"), {}).get(kind, ""))
        elif kind in _SHOWN and os.path.isfile(folder / name):  # noqa: PTH113
            data = b64encode((folder / name).read_bytes()).decode()
        else:
            return found[0]
        return f"{found[1]}data:{kind};base64,{''.join(data.split())}"

    return _PICTURE.sub(inside, "".join(cell["source"]))
