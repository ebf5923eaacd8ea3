"""What happens in a game, in words: each move with its causes, and where the game stands."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar, assert_never

from engine.game.views import View
from engine.rules.actions import ActionKind
from engine.rules.changes import (
    Asked,
    CardMoved,
    Cause,
    Change,
    Gained,
    Paid,
    Resource,
    Rule,
    Saved,
    Took,
    Zone,
    net,
)
from engine.rules.events import Event
from engine.rules.limits import MAX_FRONT
from render.text.cardtext import ability_text, counted, effect_text
from render.text.words import Words

Fate = TypeVar("Fate")

_LOW_DECK = 3


def event_lines(words: Words, seen: View, names: Sequence[str], event: Event) -> list[str]:
    """One sentence for a move, then the last round's announcement if the move brought it on.

    A drawn card is named only if the event is from `View.event` of the seat that drew it.
    """
    story = _Story(words, seen, names, event.changes)
    # "For" gives the price of a card that is bought or played, and what any other move brings.
    priced = event.deed in (ActionKind.BUY, ActionKind.PLAY)
    main, other = (story.paid, story.gained) if priced else (story.gained, story.paid)
    move = words(
        f"did-{event.deed}-for" if main else f"did-{event.deed}",
        player=words.player(names[event.seat], event.seat),
        amount=amounts(words, main),
        **_cards(words, seen, event),
    )
    besides = words("told-gained" if priced else "told-spent", amount=amounts(words, other))
    line = _sentence(words, [move, *([besides] if other else []), *story.clauses()])
    return [line, words(f"last-round-{event.ending}")] if event.ending else [line]


def income_lines(words: Words, seen: View) -> list[str]:
    """Which cards paid the player to move as their turn started, until they have moved."""
    if seen.turn.begun or not seen.turn.income:
        return []
    clauses = _Story(words, seen, (), seen.current.income).clauses()
    return [words("told-income", payments=_sentence(words, clauses))]


def move_name(words: Words, seen: View, names: Sequence[str], event: Event) -> str:
    """A move as an instruction: 'Play Attack against Sigrid'."""
    name = words(f"do-{event.deed}", **_cards(words, seen, event))
    if event.target is None:
        return name
    return words("do-against", move=name, player=words.player(names[event.target], event.target))


def amounts(words: Words, counts: Mapping[Resource, int]) -> str:
    """'2 gold and 1 Viking'."""
    return joined(words, [words(resource, count=count) for resource, count in counts.items()])


class _Story:
    """Some changes, gathered into what one sentence says of them."""

    def __init__(
        self, words: Words, seen: View, names: Sequence[str], changes: Iterable[Change]
    ) -> None:
        self._words, self._cards, self._names = words, seen.cards, names
        self.paid: Counter[Resource] = Counter()
        self.gained: Counter[Resource] = Counter()  # from the move itself, and not as a reward
        self._taken: defaultdict[int, Counter[Resource]] = defaultdict(Counter)
        self._drawn: list[str | None] = []
        self._other_deeds: list[str] = []
        # The cards in front that did the same thing: its message, amount and beneficiary.
        self._by_cards: defaultdict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
        for change in changes:
            match change:
                case Paid(resource, amount):
                    self.paid[resource] += amount
                case Saved(amount, cause):
                    self._credit(cause, "told-saved", words("gold", count=amount))
                case Gained(resource, amount, cause, int(rival)):
                    self._credit(
                        cause, "told-paid-rival", words(resource, count=amount), self._player(rival)
                    )
                case Gained(resource, amount, cause):
                    if cause.rule in (Rule.REWARD, Rule.INCOME):
                        self._credit(cause, "told-paid", words(resource, count=amount))
                    else:
                        self.gained[resource] += amount
                case Took(resource, amount, _, rival):
                    self._taken[rival][resource] += amount
                case CardMoved(card, Zone.DECK, Zone.HAND):
                    self._drawn.append(card)
                case CardMoved(card, origin, _, cause):
                    if card and cause.rule is Rule.EFFECT:  # the move's name tells the others
                        self._other_deeds.append(
                            words(f"told-moved-from-{origin}", card=self._card(card))
                        )
                case Asked():
                    pass  # the answer is told as a move of its own
                case _:
                    assert_never(change)

    def clauses(self) -> list[str]:
        """What the mover did apart from paying and gaining, and then what cards in front did."""
        words = self._words
        losses = (
            (amounts(words, taken), self._player(seat)) for seat, taken in self._taken.items()
        )
        clauses = [
            words("told-took", amount=amount, player=players)
            for amount, players in _each_of(words, losses).items()
        ]
        if self._drawn:
            named = joined(words, [self._card(card) for card in self._drawn if card])
            clauses.append(
                words("told-drew", cards=named or words("cards", count=len(self._drawn)))
            )
        clauses += self._other_deeds
        deeds = []
        for (key, amount, player), cards in self._by_cards.items():
            subjects = [counted(words, self._card(card), copies) for card, copies in cards.items()]
            deeds.append(((key, joined(words, subjects), cards.total(), amount), player))
        for (key, payers, count, amount), players in _each_of(words, deeds).items():
            clauses.append(words(key, cards=payers, count=count, amount=amount, player=players))
        return clauses

    def _credit(self, cause: Cause, key: str, amount: str, player: str = "") -> None:
        assert cause.card is not None
        self._by_cards[key, amount, player][cause.card] += 1

    def _card(self, card: str) -> str:
        return self._words("card-in-sentence", card=self._words.card(self._cards[card]))

    def _player(self, seat: int) -> str:
        return self._words.player(self._names[seat], seat)


def aftermath(words: Words, seen: View, event: Event) -> str:
    """The gold and Vikings that a move leaves its player with."""
    own = net(event.changes)
    return words(
        "leaves-you",
        gold=words("gold", count=seen.current.gold + own[Resource.GOLD]),
        vikings=words("vikings", count=seen.current.vikings + own[Resource.VIKINGS]),
    )


def cautions(seen: View, *events: Event) -> list[str]:
    """The names of the warnings that any of these moves deserves: "last-viking" and "ending"."""
    names = []
    for event in events:
        if 0 > net(event.changes)[Resource.VIKINGS] == -seen.current.vikings:
            names.append("last-viking")
        if event.ending:
            names.append("ending")
    return list(dict.fromkeys(names))


def warnings(words: Words, seen: View, *events: Event) -> list[str]:
    return [words(f"warn-{name}") for name in cautions(seen, *events)]


def nearing_end(words: Words, seen: View) -> list[str]:
    """A warning in good time, since the last player of a round can end the game at once."""
    if seen.ending:
        return [words("this-is-last-round")]
    lines = [words("deck-low", count=seen.deck_size)] if seen.deck_size <= _LOW_DECK else []
    if any(len(player.front) == MAX_FRONT - 1 for player in seen.players):
        lines.append(words("front-nearly-full"))
    return lines


def left_to_do(words: Words, seen: View) -> str:
    """The question to answer, or else the actions and discards left in a turn that has begun."""
    if seen.turn.asking:
        card = seen.cards[seen.turn.asking]
        return words("left-to-choose", card=words.card(card), ability=ability_text(words, card))
    return words("left-to-do", left=extras(words, seen))


def extras(words: Words, seen: View) -> str:
    """What is left of a turn: '2 actions, 1 free discard'."""
    counts = {"actions": seen.turn.actions, "free-discards": seen.turn.extra_discards}
    return words.listing(words(key, count=count) for key, count in counts.items() if count)


def score_text(words: Words, seen: View, seat: int) -> str:
    score = seen.score(seat)
    return words(
        "score-breakdown",
        total=words("points", count=score.total),
        front=score.front,
        hand=score.hand,
        sets=score.sets,
        vikings=score.vikings,
    )


def _cards(words: Words, seen: View, event: Event) -> dict[str, str]:
    """The card that a move names and, for an answer to its question, what was chosen."""
    if event.card is None:
        return {}
    card = seen.cards[event.card]
    choice = words.card(seen.cards[event.chosen]) if event.chosen else ""
    if event.option is not None:
        choice = effect_text(words, card.options[event.option])
    return {"card": words.card(card), "choice": choice}


def joined(words: Words, items: Sequence[str]) -> str:
    """'Farm, Mint and Raven'."""
    if len(items) < 2:
        return "".join(items)
    return words("list-and", others=words.listing(items[:-1]), last=items[-1])


def _each_of(words: Words, fates: Iterable[tuple[Fate, str]]) -> dict[Fate, str]:
    """For each thing that happened to players, those players: 'each of Astrid and Bjorn'."""
    alike: defaultdict[Fate, list[str]] = defaultdict(list)
    for fate, player in fates:
        alike[fate].append(player)
    return {
        fate: words("told-each-of", players=joined(words, players)) if players[1:] else players[0]
        for fate, players in alike.items()
    }


def _sentence(words: Words, clauses: Sequence[str]) -> str:
    *others, last = clauses
    return words("told-clauses" if others else "told-move", others=words.listing(others), last=last)
