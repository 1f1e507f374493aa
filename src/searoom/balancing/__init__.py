"""Make it fair: small changes to a board, raced against each other and confirmed on fresh seeds."""
