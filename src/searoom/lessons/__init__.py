"""Lessons without a screen: their script, the judging of their goals, and the shipped courses."""
