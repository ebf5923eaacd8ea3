"""Messages as data, which can be built, compared and tested without Discord."""
