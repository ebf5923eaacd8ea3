"""Views turned into pictures and words. Internal: nothing here is a public API."""
