"""Whole games on the real `nar run`, while it is killed and its requests fail."""
