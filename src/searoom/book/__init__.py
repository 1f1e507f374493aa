"""Notebooks read as a book, and set as pages that can be searched."""
