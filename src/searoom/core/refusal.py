"""The one kind of exception whose text is meant for people."""


class Refusal(Exception):
    """Something cannot be read or done. Its text says why, and everything is left as it was."""
