"""A club's own rules: what an edition changes, its form, and how scenarios are adapted to it."""
