"""Judging a card file that someone offers, for `nar cards check` and for uploads alike.

What goes in and comes out can be pickled, so it can run in a worker process.
"""

import time
from collections.abc import Iterator

from msgspec.structs import replace

from engine import Level, apply, choose, new_game, view
from engine.cardfile import Findings, Phrase, examine_cards
from engine.cardfile.soundness import playability_problems
from engine.cards import CardSet
from engine.rules.events import Ending
from engine.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from engine.text.spelling import is_control
from render.pictures import art_names, can_draw

TRIAL_GAMES = 4  # at each size of table
TRIAL_SECONDS = 10  # of CPU, for all of them


def check_cards(data: bytes, filename: str) -> Findings:
    """Return the file's set or its problems. It plays no games, so it takes a bounded time."""
    found = examine_cards(data, art_names(), filename=filename)
    if found.cards and (problems := flaws(found.cards)):
        return replace(found, cards=None, problems=problems)
    return found


def check_and_try_out(data: bytes, filename: str) -> Findings:
    """Like `check_cards`, with a warning before the notes if a sound set's games do not end."""
    found = check_cards(data, filename)
    if found.cards and (warning := _try_out(found.cards)):
        return replace(found, notes=(warning, *found.notes))
    return found


def flaws(cards: CardSet) -> tuple[Phrase, ...]:
    """Return what spoils a set's games. Loading allows these, because release 1.0.0 did."""
    return (*playability_problems(cards), *_name_problems(cards))


def _try_out(cards: CardSet) -> Phrase | None:
    """Play a few games for at most `TRIAL_SECONDS`, and return a warning if they do not end."""
    deadline = time.process_time() + TRIAL_SECONDS
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        stalled = 0
        for number in range(TRIAL_GAMES):
            game = new_game(cards, players, bytes([number]))
            while not game.over:
                if time.process_time() >= deadline:
                    first = (players, number) == (MIN_PLAYERS, 0)
                    return Phrase("games-too-long") if first else None
                game = apply(game, choose(view(game, game.to_move), Level.NORMAL, number))
            stalled += game.ending is Ending.ROUND_LIMIT
        if warning := stalling(cards, players, stalled, TRIAL_GAMES):
            return warning
    return None


def stalling(cards: CardSet, players: int, stalled: int, games: int) -> Phrase | None:
    """Return a warning if the games that only the round limit ended are half or more."""
    if 2 * stalled < games:
        return None
    limit = cards.round_limit
    return Phrase("games-do-not-end", stalled=stalled, games=games, players=players, limit=limit)


def _name_problems(cards: CardSet) -> Iterator[Phrase]:
    for card in cards.by_id.values():
        for name in card.name.values():
            if any(map(is_control, name)):
                yield Phrase("name-with-controls", name=name)
            elif not can_draw(name):
                yield Phrase("name-not-drawn", name=name)
