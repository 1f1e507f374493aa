"""The galley variant of Impetus."""
