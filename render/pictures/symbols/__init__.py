"""Coins, clans, pawns and the small read-outs that are made of them."""
