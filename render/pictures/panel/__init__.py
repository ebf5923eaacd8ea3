"""The turn panel's picture."""
