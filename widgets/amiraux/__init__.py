"""The figures of Le Choc des Amiraux, and the controls that they share with lessons and play."""
