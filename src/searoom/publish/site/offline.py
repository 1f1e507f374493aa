"""The service worker, which keeps a site for when there is no signal."""

import json
from collections.abc import Mapping
from hashlib import sha256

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
        "DIGESTS": {name: digest for name, digest in digests.items() if name not in pages},
    }
    worker = "".join(f"const {name} = {json.dumps(fact)};\n" for name, fact in facts.items())
    # Pages follow what they load, and the worker is last, so that no browser meets a version half written.
    return {name: site[name] for name in site if name not in pages} | {
        **pages,
        "offline.js": worker.encode() + _TEMPLATE.read_bytes(),
    }
