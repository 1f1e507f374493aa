"""Rulebook figures: what every game's figures are built on."""
