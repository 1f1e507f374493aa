"""All that the reader's browser stores. A new kind of thing is one `Store` in kinds.py, or beside it."""
