"""The one way in which the desk says no."""


class Trouble(Exception):
    """Something cannot be read or done. The message is for the organiser, and says why."""
