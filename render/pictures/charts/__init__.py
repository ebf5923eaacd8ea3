"""Charts of scores, ratings and simulated games."""
