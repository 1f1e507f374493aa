"""The scenario rules (S1 to S6), written once for every game whose state inherits `parts.ScenarioParts`."""
