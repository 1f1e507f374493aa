"""A course for a whole class: choosing it, and its slides on a projector."""
