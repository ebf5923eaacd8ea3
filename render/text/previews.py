"""What each move would change, or why it is not open, in lines short enough for a phone."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import assert_never

from msgspec.structs import replace

from engine.cards import Card, Kind
from engine.game.moves import outcome, points_if_laid, price, score_change
from engine.game.views import View
from engine.rules.actions import Action, ActionKind, Discard
from engine.rules.changes import Asked, CardMoved, Gained, Paid, Resource, Rule, Saved, Took, Zone
from engine.rules.checks import Reason
from engine.rules.events import Event
from engine.rules.refusals import Refusal
from render.text import cardtext, narration
from render.text.words import Words

_SHORT_REASONS = {
    Reason.NO_ACTIONS_LEFT,
    Reason.TOO_LITTLE_GOLD,
    Reason.NO_VIKINGS,
    Reason.FRONT_FULL,
    Reason.ALREADY_DISCARDED,
    Reason.JUST_PLAYED,
    Reason.ALREADY_USED,
    Reason.VIKING_ALREADY_SPENT,
    Reason.NOTHING_TO_CHOOSE,
}


class Previews:
    """For the seat to move in a view. Without `symbols`, all of it is words."""

    def __init__(self, words: Words, seen: View, names: Sequence[str], *, symbols: bool) -> None:
        self.words = words
        self._seen = seen
        self._names = names
        self._symbols = symbols

    def line(
        self,
        kind: ActionKind,
        card: Card,
        ways: Sequence[Action],
        refusal: Refusal | None,
        copies: int,
    ) -> str:
        """One card: the move's changes or what prevents it, then whatever those leave unsaid."""
        if refusal:
            cost = self._amount("gold", price(self._seen, card, kind))
            facts = ["" if kind is ActionKind.ACTIVATE else cost, self._why_not(refusal)]
        else:
            facts = self.changes(ways[0]) if len(ways) == 1 else [self._price(kind, card)]
            cautions = narration.cautions(self._seen, *(outcome(self._seen, way) for way in ways))
            facts += [self.words(f"preview-{name}") for name in cautions]
        laid = kind is ActionKind.PLAY and len(ways) == 1  # its changes already give its points
        if kind is not ActionKind.ACTIVATE and not card.one_shot and not laid:
            facts.append(self._worth(card))
        used = kind is ActionKind.ACTIVATE or (kind is ActionKind.PLAY and card.one_shot)
        told = used and len(ways) == 1  # its changes already say what its ability does
        facts.append(self._rules(replace(card, effects=card.lasting) if told else card))
        if told and card.one_shot:
            facts.insert(0, self.words("kind-one_shot"))
        elif told and card.lasting:
            facts[0] = self.words("card-activate", ability=facts[0])
        return self.words.parts(self._title(card, copies), *facts)

    def changes(self, action: Action) -> list[str]:
        """What a move costs and brings, with its points, and then what else it does."""
        event, points = outcome(self._seen, action), score_change(self._seen, action)
        own, besides = self._read(event)
        text = self.words.listing(own + [self._signed("points", points.total)] * bool(points.total))
        if not text and event.deed is ActionKind.BUY:
            text = self.words("preview-free")
        return list(filter(None, [self._with_set(text, points.sets), *besides]))

    def discard_lines(self, cards: Mapping[Card, Refusal | None]) -> list[str]:
        """Most discards are alike, so those share a line."""
        alike: dict[str, list[str]] = {}
        for card, refusal in cards.items():
            facts = [self._why_not(refusal)] if refusal else self.changes(Discard(card.id))
            if any(facts):
                alike.setdefault(self.words.parts(*facts), []).append(self.words.card(card))
        usual = max(alike, key=lambda facts: len(alike[facts]), default=None)
        return [
            self.words("preview-discard", changes=facts)
            if facts == usual
            else self.words("preview-discard-of", changes=facts, cards=self.words.listing(these))
            for facts, these in alike.items()
        ]

    def passive_lines(self) -> list[str]:
        """The cards in front that have nothing to activate."""
        copies = Counter(card for card in self._seen.current.front if not card.abilities)
        return [self.words.parts(self._title(c, n), self._rules(c)) for c, n in copies.items()]

    def target_lines(self, ways: Sequence[Action]) -> list[str]:
        words, seen = self.words, self._seen
        events = [outcome(seen, way) for way in ways]
        move = narration.move_name(words, seen, self._names, replace(events[0], target=None))
        lines = [f"**{move}**", words("choose-target")]
        for way, event in zip(ways, events, strict=True):
            assert event.target is not None
            player = self._player(event.target)
            points = words("points", count=seen.score(event.target).total)
            changes = words.parts(*self.changes(way))
            lines.append(words("preview-target", player=player, points=points, changes=changes))
        return lines + narration.warnings(words, seen, *events)

    def _title(self, card: Card, copies: int) -> str:
        """'2 × **Farm** (Settling, Location)'."""
        words = self.words
        title = cardtext.counted(words, f"**{words.card(card)}**", copies)
        traits = [words(f"clan-{card.clan}")] if card.clan else []
        traits += [words("kind-location")] if card.kind is Kind.LOCATION else []
        return f"{title} ({words.listing(traits)})" if traits else title

    def _rules(self, card: Card) -> str:
        return cardtext.rules_text(self.words, card) if card.effects or card.hand_points else ""

    def _price(self, kind: ActionKind, card: Card) -> str:
        """What is certain of a move whose gains depend on its target."""
        playing = kind is ActionKind.PLAY
        amounts = {"gold": -price(self._seen, card, kind), "vikings": -playing}
        return self.words.listing(self._signed(what, n) for what, n in amounts.items() if n)

    def _worth(self, card: Card) -> str:
        added = points_if_laid(self._seen, self._seen.to_move, [card])[card]
        return self._with_set(self.words("preview-worth", count=added.total), added.sets)

    def _with_set(self, text: str, bonus: int) -> str:
        return self.words("preview-set", changes=text, bonus=bonus) if bonus > 0 else text

    def _read(self, event: Event) -> tuple[list[str], list[str]]:
        """The mover's own changes and all the others. A price is never netted against a gain."""
        words = self.words
        amounts: Counter[tuple[int, str, str]] = Counter()  # by sign, resource and source
        besides = []
        for change in event.changes:
            match change:
                case Paid(resource, amount):
                    amounts[-1, resource, ""] += amount
                case Saved(amount, cause):
                    gold = self._amount(Resource.GOLD, amount)
                    besides.append(
                        words("change-discount", amount=gold, card=self._name(cause.card))
                    )
                case Gained(resource, amount, cause, int(rival)):
                    gain, payer = self._amount(resource, amount), self._name(cause.card)
                    besides.append(
                        words("change-answer", player=self._player(rival), gain=gain, card=payer)
                    )
                case Gained(resource, amount, cause):
                    source = self._name(cause.card) if cause.rule is Rule.REWARD else ""
                    amounts[1, resource, source] += amount
                case Took(resource, amount, _, rival):
                    amounts[1, resource, self._player(rival)] += amount
                case CardMoved(_, Zone.DECK, Zone.HAND):
                    amounts[1, "cards", ""] += 1
                case CardMoved(card, origin, _, cause):
                    if cause.rule is Rule.EFFECT:  # the move's name tells the others
                        besides.append(words(f"change-moved-from-{origin}", card=self._name(card)))
                case Asked(question):
                    besides.append(words(f"change-asks-{question}"))
                case _:
                    assert_never(change)
        own = []
        for (sign, what, source), count in amounts.items():
            text = self._signed(what, sign * count)
            own.append(words("change-from", change=text, source=source) if source else text)
        return own, besides

    def _name(self, card: str | None) -> str:
        return self.words.card(self._seen.cards[card]) if card else ""

    def _player(self, seat: int) -> str:
        return self.words.player(self._names[seat], seat)

    def _why_not(self, refusal: Refusal) -> str:
        if refusal.reason is Reason.MUST_CHOOSE:  # it holds for every card, and is said once
            return ""
        reason = refusal.reason if refusal.reason in _SHORT_REASONS else "no-target"
        return self.words(f"off-{reason}", short=refusal.need - refusal.have)

    def _signed(self, what: str, count: int) -> str:
        return signed(self.words, what, count, symbols=self._symbols)

    def _amount(self, what: str, count: int) -> str:
        return _amount(self.words, what, count, self._symbols)


def signed(words: Words, what: str, count: int, *, symbols: bool) -> str:
    """Such as '+3🪙' or '−1 Viking'."""
    way = "change-up" if count > 0 else "change-down"
    return words(way, amount=_amount(words, what, abs(count), symbols))


def _amount(words: Words, what: str, count: int, symbols: bool) -> str:
    return words("gold-symbol" if what == "gold" and symbols else what, count=count)
