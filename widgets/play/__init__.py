"""Playing a game on the page. The lessons sit on the same deck."""
