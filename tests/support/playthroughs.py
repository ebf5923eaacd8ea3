"""Whole games as readable text. `python -m tests.support.playthroughs` stores them anew."""

import random
from pathlib import Path

from msgspec.structs import asdict, astuple

from engine import apply, legal_actions, new_game, result
from tests.support.positions import CARDS

FOLDER = Path(__file__).parents[1] / "engine" / "playthroughs"
TABLE_SIZES = (2, 3, 4)


def stored_file(players):
    return FOLDER / f"{players}_players.txt"


def playthrough(players):
    """A game of random moves on the test cards: what was legal, what was done, what it changed."""
    chance = random.Random(players)
    game = new_game(CARDS, players, b"playthrough", rules=CARDS.oldest_rules)
    lines = [f"Rules version {game.rules}, {players} players", *_table(game)]
    while not game.over:
        options = {_action(action): action for action in legal_actions(game)}
        names = sorted(options)
        # Of all its methods, Python promises only `random` the same results in every version.
        chosen = names[int(chance.random() * len(names))]
        lines += ["", f"Round {game.round}, seat {game.to_move}: {chosen}"]
        lines.append(f"  out of: {', '.join(names)}")
        before, game = game, apply(game, options[chosen])
        lines += [_event(event) for event in game.history[len(before.history) :]]
        lines += [line for line in _table(game) if line not in _table(before)]
    return "\n".join([*lines, "", *_result(game), ""])


def _action(action):
    details = [str(value) for value in astuple(action) if value is not None]
    return " ".join([type(action).__name__.lower(), *details])


def _event(event):
    changes = {
        name: value
        for name, value in asdict(event).items()
        if value and name not in ("seat", "round", "deed", "card", "slot", "target", "changes")
    }
    told = ", ".join(f"{name} {value}" for name, value in changes.items()) or "no change"
    return f"  {event.deed} by seat {event.seat}: {told}"


def _table(game):
    yield f"  market: {_cards(game.market)}; {len(game.deck)} in the deck"
    for seat, seated in enumerate(game.players):
        yield (
            f"  seat {seat}: {seated.gold} gold, {seated.vikings} Vikings; "
            f"hand: {_cards(seated.hand)}; front: {_cards(seated.front)}"
        )


def _result(game):
    standing = result(game)
    yield f"Ended by {game.ending} after round {game.round}"
    for seat, (score, place) in enumerate(zip(standing.scores, standing.places, strict=True)):
        parts = " + ".join(f"{points} {part}" for part, points in asdict(score).items())
        yield f"  seat {seat}: place {place} with {score.total} = {parts}"


def _cards(cards):
    return " ".join(card.id if card else "(empty)" for card in cards) or "none"


if __name__ == "__main__":
    for table_size in TABLE_SIZES:
        stored_file(table_size).write_text(playthrough(table_size), encoding="utf-8")
