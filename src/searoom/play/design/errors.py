"""How an operation declines."""


class CannotDo(ValueError):
    """An edit that cannot be made. Its text tells the player why."""
