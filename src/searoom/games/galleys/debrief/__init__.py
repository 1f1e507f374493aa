"""What orders are worth and what the dice did, for the debrief."""
