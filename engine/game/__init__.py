"""The immutable public `Game` and `View`: dealing, moving, storing and verifying a game."""
