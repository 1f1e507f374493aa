"""Positions whose results are easy to work out by hand."""


def broadside(*steps, structure=15):
    """A frigate with a galleon at short range to starboard: three dice, hitting on 3+."""
    return f"""\
game: amiraux
kind: position
fleets:
  - {{name: Red, ships: [{{id: r, type: frigate, at: [24, 24], heading: 0}}]}}
  - {{name: Blue, ships: [{{id: b, type: galleon, at: [30, 24], heading: 0, structure: {structure}}}]}}
steps: [{", ".join(steps)}]
"""


def fire(dice=""):
    return f"{{fire: r, side: starboard, target: b, dice: {dice} }}"


def bow_to_bow(*steps):
    """Two triremes 3 cm apart."""
    return f"""\
game: galleys
kind: position
fleets:
  - {{name: Red, ships: [{{id: r, type: triremis, at: [40, 20], heading: 0}}]}}
  - {{name: Blue, ships: [{{id: b, type: triremis, at: [40, 31], heading: 180}}]}}
steps: [{", ".join(steps)}]
"""
