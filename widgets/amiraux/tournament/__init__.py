"""The organiser's desk for a tournament of Le Choc des Amiraux."""
