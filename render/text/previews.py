"""What each move would change, or why it is not open, in lines short enough for a phone."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.cards import Card, Clan
from engine.game.legality import Reason, Refusal, price
from engine.game.state import ActionKind, Event
from engine.game.views import View
from engine.rules.actions import Action, Discard
from engine.rules.outcomes import outcome, score_change
from render.text import cardtext, narration
from render.text.words import Words

_CLAN_MARKS = {Clan.TRADE: "⭐", Clan.RAIDING: "🔺", Clan.SETTLING: "🟩", Clan.LORE: "🔵"}
_SHORT_REASONS = {
    Reason.NO_ACTIONS_LEFT,
    Reason.TOO_LITTLE_GOLD,
    Reason.NO_VIKINGS,
    Reason.FRONT_FULL,
    Reason.ALREADY_DISCARDED,
    Reason.JUST_PLAYED,
    Reason.ALREADY_USED,
    Reason.VIKING_ALREADY_SPENT,
}


class Previews:
    """For the seat to move in a view. Without `symbols`, all of it is words."""

    def __init__(self, words: Words, seen: View, names: Sequence[str], *, symbols: bool) -> None:
        self.words = words
        self._seen = seen
        self._names = names
        self._symbols = symbols

    def purse(self) -> list[str]:
        player, points = self._seen.current, self._seen.score(self._seen.to_move).total
        counts = {"gold": player.gold, "vikings": player.vikings, "points": points}
        return [self.words(what, count=count) for what, count in counts.items()]

    def line(
        self, kind: ActionKind, card: Card, ways: Sequence[Action], refusal: Refusal | None
    ) -> str:
        """One card: the move's changes or what prevents it, then whatever those leave unsaid."""
        facts: list[str] = []
        if refusal:
            cost = self._amount("gold", price(self._seen, card, kind))
            facts = ["" if kind is ActionKind.ACTIVATE else cost, self._why_not(refusal)]
        elif len(ways) == 1:
            facts = self.changes(ways[0]) + self._warnings(ways[0])
        else:
            cautions = dict.fromkeys(warning for way in ways for warning in self._warnings(way))
            facts = [self._price(kind, card), *cautions]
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
        return self.words.parts(self._title(card), *facts)

    def changes(self, action: Action) -> list[str]:
        """The changes to the mover, with points and any set's bonus. A price is never netted."""
        event, points = outcome(self._seen, action), score_change(self._seen, action)
        priced = event.card and event.deed is not ActionKind.DISCARD
        paid = price(self._seen, self._seen.cards[event.card or ""], event.deed) if priced else 0
        spent = int(event.deed is ActionKind.PLAY)
        amounts = [
            ("gold", -paid),
            ("gold", event.gold + paid),
            ("vikings", -spent),
            ("vikings", event.vikings + spent),
            ("cards", event.drawn),
            ("actions", event.actions),
            ("free-discards", event.discards),
            ("points", points.total),
        ]
        text = self.words.listing(self._signed(what, n) for what, n in amounts if n)
        if not text and event.deed is ActionKind.BUY:
            text = self.words("preview-free")
        return list(filter(None, [self._with_set(text, points.sets), *self._besides(event)]))

    def discard_lines(self, cards: Mapping[Card, Refusal | None]) -> list[str]:
        """Most discards are alike, so those share a line."""
        alike: dict[str, list[Card]] = {}
        for card, refusal in cards.items():
            facts = [self._why_not(refusal)] if refusal else self.changes(Discard(card.id))
            alike.setdefault(self.words.parts(*facts), []).append(card)
        usual = max(alike, key=lambda facts: len(alike[facts]), default=None)
        return [
            self.words("preview-discard", changes=facts)
            if facts == usual
            else self.words("preview-discard-of", changes=facts, cards=self._card_names(these))
            for facts, these in alike.items()
        ]

    def passive_lines(self) -> list[str]:
        """The cards in front that have nothing to activate."""
        cards = [card for card in dict.fromkeys(self._seen.current.front) if not card.abilities]
        return [self.words.parts(self._title(card), self._rules(card)) for card in cards]

    def target_lines(self, ways: Sequence[Action]) -> list[str]:
        words, seen = self.words, self._seen
        first = outcome(seen, ways[0])
        move = narration.move_name(words, seen, self._names, replace(first, target=None))
        lines = [f"**{move}**", words("choose-target")]
        for way in ways:
            seat = outcome(seen, way).target
            assert seat is not None
            player = words.player(self._names[seat], seat)
            points = words("points", count=seen.score(seat).total)
            changes = words.parts(*self.changes(way))
            lines.append(words("preview-target", player=player, points=points, changes=changes))
        cautions = (narration.warnings(words, seen, outcome(seen, way)) for way in ways)
        return lines + list(dict.fromkeys(line for each in cautions for line in each))

    def _title(self, card: Card) -> str:
        name = f"**{self.words.card(card)}**"
        if card.clan is None:
            return name
        if self._symbols:
            return f"{_CLAN_MARKS[card.clan]} {name}"
        return f"{name} ({self.words(f'clan-{card.clan}')})"

    def _rules(self, card: Card) -> str:
        if not card.effects and not card.hand_points:
            return ""
        return (cardtext.short_text if self._symbols else cardtext.rules_text)(self.words, card)

    def _price(self, kind: ActionKind, card: Card) -> str:
        """What is certain of a move whose gains depend on its target."""
        playing = kind is ActionKind.PLAY
        amounts = {"gold": -price(self._seen, card, kind), "vikings": -playing}
        return self.words.listing(self._signed(what, n) for what, n in amounts.items() if n)

    def _worth(self, card: Card) -> str:
        seen, seat = self._seen, self._seen.to_move
        laid = replace(seen.current, front=(*seen.current.front, card))
        after = replace(seen, players=(*seen.players[:seat], laid, *seen.players[seat + 1 :]))
        now, then = seen.score(seat), after.score(seat)
        worth = self.words("preview-worth", count=then.total - now.total)
        return self._with_set(worth, then.sets - now.sets)

    def _with_set(self, text: str, bonus: int) -> str:
        return self.words("preview-set", changes=text, bonus=bonus) if bonus > 0 else text

    def _besides(self, event: Event) -> list[str]:
        """What a move does to others, and to the market."""
        words, facts = self.words, [self._losses(event)]
        if event.answer:
            facts.append(words("change-answer", gain=narration.payout(words, event.answer)))
        if event.cleared:
            facts.append(words("change-cleared", card=words.card(self._seen.cards[event.cleared])))
        return facts

    def _losses(self, event: Event) -> str:
        if event.target is None:
            return ""
        taken = {"gold": event.taken_gold, "vikings": event.taken_vikings}
        loss = self.words.listing(self._amount(what, n) for what, n in taken.items() if n)
        player = self.words.player(self._names[event.target], event.target)
        return self.words("preview-loses", player=player, loss=loss) if loss else ""

    def _warnings(self, action: Action) -> list[str]:
        event = outcome(self._seen, action)
        last_viking = event.vikings < 0 and self._seen.current.vikings + event.vikings == 0
        keys = {"preview-last-viking": last_viking, "preview-ending": event.ending is not None}
        return [self.words(key) for key, applies in keys.items() if applies]

    def _why_not(self, refusal: Refusal) -> str:
        reason = refusal.reason if refusal.reason in _SHORT_REASONS else "no-target"
        return self.words(f"off-{reason}", short=refusal.need - refusal.have)

    def _signed(self, what: str, count: int) -> str:
        way = "change-up" if count > 0 else "change-down"
        return self.words(way, amount=self._amount(what, abs(count)))

    def _amount(self, what: str, count: int) -> str:
        return self.words("gold-symbol" if what == "gold" and self._symbols else what, count=count)

    def _card_names(self, cards: Sequence[Card]) -> str:
        return self.words.listing(map(self.words.card, cards))
