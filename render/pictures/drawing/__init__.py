"""Shapes, colours, caches and PNG files. Nothing here knows the game."""
