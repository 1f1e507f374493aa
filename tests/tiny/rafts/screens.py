"""Rafts does with the plain controls."""

from searoom.core.hooks import Screens

SCREENS = Screens()
