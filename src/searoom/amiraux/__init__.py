"""Le Choc des Amiraux."""
