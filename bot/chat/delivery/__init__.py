"""Bringing Discord up to what is stored. Every step is safe to repeat and to interrupt."""
