"""The real `nar run` with thousands of tables, real pictures and a real database file."""
