"""Everything that imports a UI library."""
