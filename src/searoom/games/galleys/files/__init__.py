"""This game's keys in a file, and the states and orders that they stand for."""
