"""The rules, written once, on a `Position` that changes in place.

`engine.game` puts a `Game` or a `View` into a position to ask it. A search plays on one directly.
"""
