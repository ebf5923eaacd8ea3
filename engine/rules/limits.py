"""The numbers of the rules that no card set can change."""

MIN_PLAYERS = 2
MAX_PLAYERS = 4
MARKET_SLOTS = 6
STARTING_VIKINGS = 5
OPENING_HAND = 3
MAX_FRONT = 8
MOST_MOVES = 30  # in a turn; ours, and more than any turn on the built-in cards can have
