"""Text: its direction, its shaping, and fitting it into a box."""
