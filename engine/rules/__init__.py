"""The rules, written once, on a position that changes in place.

`legality`, `outcomes`, `moves` and `scoring` put a `Game` or a `View` into a `Position` and ask
it; a search plays its games out on one directly.
"""
