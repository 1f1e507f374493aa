"""What this game puts on paper."""
