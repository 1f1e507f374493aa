"""What a finished game has to teach: the luck, the score's story, and the orders that cost most."""
