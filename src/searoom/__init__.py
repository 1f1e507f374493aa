"""An interactive, unofficial rulebook and scenario builder for two naval table games."""
