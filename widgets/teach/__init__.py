"""For an organiser: the invitation, the print pack, and the check that players take."""
