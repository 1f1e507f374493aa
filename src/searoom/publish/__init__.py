"""Publishing the book: served by Voila, under a Jupyter server, or as a static site."""

import sys

# Jupyter imports jsonschema, which would spend two seconds building this parser for a format that no notebook
# has. A None makes the import fail at once, and jsonschema does without.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
