"""What every game shares: dice, geometry, events, the scene, the Game protocol and the registry."""
