from engine.cards import Card


class Refused(Exception):
    """A request that changes nothing. `key` names the message that says why.

    Among the values, strings are someone's own text and are escaped when the message is written.
    """

    def __init__(self, key: str, **values: str | int | Card) -> None:
        super().__init__(key)
        self.key = key
        self.values = values
