"""The edition panel, under the name that users' notebooks import."""

from searoom.widgets.edition.page import HouseRules

__all__ = ["HouseRules"]
