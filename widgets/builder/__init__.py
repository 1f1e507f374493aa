"""The scenario builder: a small drawing program that knows the rules of each game."""
