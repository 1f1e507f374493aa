"""The scenario builder: a small drawing program that knows the rules of both games."""

from searoom.widgets.builder.page import Builder

__all__ = ["Builder"]
