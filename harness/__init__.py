"""Stand-ins for Discord, which the tests and the benchmarks both run the real bot against."""
