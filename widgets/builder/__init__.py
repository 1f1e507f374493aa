"""The scenario builder: a small drawing program that knows the rules of each game."""

from searoom.widgets.builder.page import Builder

__all__ = ["Builder"]
