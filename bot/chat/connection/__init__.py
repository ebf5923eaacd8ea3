"""Reaching Discord: through a proxy, over TLS, within its limits, and again after an outage."""
