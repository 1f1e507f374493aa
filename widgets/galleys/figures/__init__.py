"""The live figures of the galley rulebook, a module to a chapter."""
