"""The edition panel, under the name that users' notebooks import."""

from searoom.widgets.edition.page import HouseRules
from searoom.widgets.edition.rows import Rulings, rulings_of, setting_fields, under

__all__ = ["HouseRules", "Rulings", "rulings_of", "setting_fields", "under"]
