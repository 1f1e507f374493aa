"""Playing a game on the page. The lessons use the same board."""
