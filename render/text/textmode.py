"""The board and the hand as well-ordered words, for screen readers and for alt text."""

from collections import Counter
from collections.abc import Sequence

from engine.cards import Card, Clan
from engine.game.moves import obstacle_to_playing, price
from engine.game.views import View
from engine.rules.limits import MAX_FRONT
from engine.rules.pieces import ONE_CLAN_SET
from engine.rules.scoring import clan_counts
from render.text import narration
from render.text.cardtext import card_line, counted, rules_text, type_line
from render.text.words import Words


def board_lines(words: Words, seen: View, names: Sequence[str]) -> list[str]:
    """All that the board picture shows: the turn, then the market, then each player."""
    lines = [situation(words, seen, names)]
    lines += narration.income_lines(words, seen)
    if seen.turn.begun:
        lines.append(narration.left_to_do(words, seen))
    lines.append(words("text-market"))
    lines += [
        words("text-slot", slot=slot, card=_priced_line(words, seen, card))
        for slot, card in enumerate(seen.market, start=1)
        if card
    ]
    if harbour := seen.cards.harbour:
        lines.append(card_line(words, harbour))
    for seat in range(len(names)):
        lines += [_standing(words, seen, names, seat), *_front_lines(words, seen, seat)]
    if seen.discards:
        lines.append(words("text-discards", cards=_card_names(words, seen.discards)))
    return lines


def hand_lines(words: Words, seen: View) -> list[str]:
    """All that the hand picture shows. Like it, this does not depend on whose turn it is."""
    lines = [_own_summary(words, seen)]
    assert seen.seat is not None
    for card, count in Counter(seen.hand).items():
        obstacle = obstacle_to_playing(seen.players[seen.seat], card)
        state = words("hand-playable")
        if obstacle:
            state = words(f"hand-{obstacle.reason}", short=obstacle.need - obstacle.have)
        lines.append(f"{counted(words, _priced_line(words, seen, card), count)} {state}")
    return lines


def board_alt(words: Words, seen: View, names: Sequence[str]) -> str:
    offers = (
        words("alt-offer", card=words.card(card), cost=card.cost) for card in seen.market if card
    )
    market = f"{words('text-market')} {words.listing(offers)}."
    standings = (_standing(words, seen, names, seat) for seat in range(len(names)))
    return " ".join([situation(words, seen, names), market, *standings])


def panel_alt(words: Words, seen: View, names: Sequence[str]) -> str:
    """The seat's own hand comes first, since a long alt text loses its end."""
    return f"{cards_alt(words, seen).rstrip('.')}. {board_alt(words, seen, names)}"


def player_lines(words: Words, seen: View, names: Sequence[str]) -> list[str]:
    """How each player stands, with the names of the cards in front of the seat's rivals."""
    return [
        f"{_standing(words, seen, names, seat)} {_card_names(words, player.front)}".strip()
        if seat != seen.seat
        else _standing(words, seen, names, seat)
        for seat, player in enumerate(seen.players)
    ]


def wording_lines(words: Words, seen: View, names: Sequence[str]) -> list[str]:
    """The whole wording of every card that the view shows, under where it is."""
    places: list[tuple[str, Sequence[Card | None]]] = [
        (words("panel-market"), seen.market),
        (words("panel-hand"), seen.hand),
        *(
            (words("cards-in-front-of", player=words.player(names[seat], seat)), player.front)
            for seat, player in enumerate(seen.players)
        ),
        (words("cards-for-everyone"), [seen.cards.harbour]),
    ]
    lines = []
    for title, cards in places:
        if copies := Counter(filter(None, cards)):
            lines += [
                title,
                *(f"- {counted(words, card_line(words, c), n)}" for c, n in copies.items()),
            ]
    return lines


def hand_alt(words: Words, seen: View) -> str:
    return f"{_own_summary(words, seen)} {_card_names(words, seen.hand)}"


def cards_lines(words: Words, seen: View) -> list[str]:
    """The hand's cards alone, which nothing but gaining or losing one changes."""
    held = Counter(seen.hand).items()
    return [_card_count(words, seen), *(counted(words, card_line(words, c), n) for c, n in held)]


def cards_alt(words: Words, seen: View) -> str:
    return f"{_card_count(words, seen)} {_card_names(words, seen.hand)}".strip()


def _card_count(words: Words, seen: View) -> str:
    return words("text-own-cards", cards=words("cards", count=len(seen.hand)))


def _priced_line(words: Words, seen: View, card: Card) -> str:
    """With what the view's seat would pay, if it has a discount."""
    line = card_line(words, card)
    if seen.seat is None or (paid := price(seen, card)) == card.cost:
        return line
    return f"{line} {words('text-your-price', price=paid)}"


def situation(words: Words, seen: View, names: Sequence[str]) -> str:
    turn = words("text-turn", player=words.player(names[seen.to_move], seen.to_move))
    if seen.over or seen.called_off:
        turn = words("text-over")
    elif seen.ending:
        turn += " " + words("text-last-round")
    piles = words("text-piles", deck=seen.deck_size, discards=len(seen.discards))
    return f"{words('text-round', round=seen.round, limit=seen.cards.round_limit)} {turn} {piles}"


def _standing(words: Words, seen: View, names: Sequence[str], seat: int) -> str:
    player = seen.players[seat]
    return words(
        "text-standing",
        player=words.player(names[seat], seat),
        points=words("points", count=seen.score(seat).total),
        gold=words("gold", count=player.gold),
        vikings=words("vikings", count=player.vikings),
        hand=player.hand_size,
        front=len(player.front),
        most=MAX_FRONT,
    )


def _front_lines(words: Words, seen: View, seat: int) -> list[str]:
    front = seen.players[seat].front
    lines = []
    for place, card in enumerate(front):
        line = words(
            "text-in-front",
            card=words.card(card),
            type=type_line(words, card),
            points=seen.card_points(seat, card),
        )
        line += " " + rules_text(words, card)
        if seat == seen.to_move and card.abilities and place in seen.turn.fresh + seen.turn.used:
            line += " " + words("text-not-ready")
        lines.append(line)
    return lines + [f"- {line}" for line in sets_lines(words, front)]


def sets_lines(words: Words, front: Sequence[Card]) -> list[str]:
    """A line on how near these cards are to each set, if any of them has a clan."""
    if not (clans := clan_counts(front)):
        return []
    return [
        words(
            "text-sets",
            same=min(ONE_CLAN_SET, max(clans.values())),
            same_needed=ONE_CLAN_SET,
            different=len(clans),
            different_needed=len(Clan),
        )
    ]


def _own_summary(words: Words, seen: View) -> str:
    assert seen.seat is not None
    player = seen.players[seen.seat]
    return words(
        "text-own",
        cards=words("cards", count=len(seen.hand)),
        gold=words("gold", count=player.gold),
        vikings=words("vikings", count=player.vikings),
        score=narration.score_text(words, seen, seen.seat),
    )


def _card_names(words: Words, cards: Sequence[Card]) -> str:
    return words.listing(counted(words, words.card(card), n) for card, n in Counter(cards).items())
