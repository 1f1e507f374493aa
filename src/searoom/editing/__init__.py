"""The scenario builder's operations and advice, as pure functions of a state."""
