"""What both games share: dice, geometry, events, the scene and the Game protocol."""
