"""A Discord served on 127.0.0.1, and scripted people who play on it."""
