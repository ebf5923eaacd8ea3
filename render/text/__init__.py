"""Views as words: translations, narration, card text and text mode."""
