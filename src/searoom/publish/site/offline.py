"""The service worker, which keeps a site for when there is no signal."""

import json
import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from searoom.book.pages import SCRIPTS

_TEMPLATE = SCRIPTS.with_name("templates") / "offline.js"
_HEAD = b"<head>\n"


def with_service_worker(site: Mapping[str, bytes], *, waits: bool) -> dict[str, bytes]:
    """In the order to write them. If it `waits`, a new version does not take over while a page is open.

    Any change to the site changes the worker, which is how a browser learns of it. It keeps only files of
    its own version: it knows each by its digest or, since some hosts add to a page, a page by its stamp.
    """
    digests = {name: sha256(site[name]).hexdigest() for name in sorted(site)}
    version = sha256(json.dumps(digests).encode()).hexdigest()[:16]
    stamp = _HEAD + f'<meta name="searoom-version" content="{version}">\n'.encode()
    pages = {name: it.replace(_HEAD, stamp, 1) for name, it in site.items() if name.endswith(".html")}
    facts = {
        "VERSION": version,
        "WAITS": waits,
        "FILES": list(digests),
        "ON_DEMAND": [name for name in digests if name.endswith(".ttf")],
        "DIGESTS": {name: digest for name, digest in digests.items() if name not in pages},
    }
    worker = "".join(f"const {name} = {json.dumps(fact)};\n" for name, fact in facts.items())
    # Pages follow what they load, and the worker is last, so that no browser meets a version half written.
    return {name: site[name] for name in site if name not in pages} | {
        **pages,
        "offline.js": worker.encode() + _TEMPLATE.read_bytes(),
    }


def written_before(folder: Path) -> list[Path]:
    """The files that the last writing's worker lists, but for any that someone has changed since."""
    worker = folder / "offline.js"
    facts = dict(re.findall(rb"(?m)^const (\w+) = (.*);$", worker.read_bytes() if worker.is_file() else b""))
    try:
        version, names, digests = (json.loads(facts[fact]) for fact in (b"VERSION", b"FILES", b"DIGESTS"))
    except (KeyError, ValueError):
        return []
    paths = {
        name: folder / name for name in names if (folder / name).resolve().is_relative_to(folder.resolve())
    }
    contents = {name: path.read_bytes() for name, path in paths.items() if path.is_file()}
    return [
        paths[name]
        for name, content in contents.items()
        if (sha256(content).hexdigest() == digests[name] if name in digests else version.encode() in content)
    ]
