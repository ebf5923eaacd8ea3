"""A card at each size."""
