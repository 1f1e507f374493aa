"""Its lessons and puzzles in their order, and the board for a first game."""

from searoom.lessons.syllabus import Syllabus

SYLLABUS = Syllabus.of(
    "amiraux",
    "set-sail steer turn-last ram fire range broadside board power whole-turn",
    "standing-still turning-too-far reef-ahead long-run lee-shore bow-on narrow-arcs through-a-friend "
    "last-shot bow-first bigger-ship treasure hoarding keg",
    "two-fleets",
)
