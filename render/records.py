"""A person's record, and a game's scores over time: the figures, and the same in words."""

from collections.abc import Sequence

from msgspec import Struct

from engine.cards import Clan
from engine.players import Level
from render.text.words import Words

_RATINGS_TOLD = 10


class LevelRecord(Struct, frozen=True):
    level: Level  # of the strongest computer in each of the games
    games: int
    wins: int


class Career(Struct, frozen=True):
    games: int
    wins: int
    best_score: int | None
    favourite_clan: Clan | None
    ratings: tuple[int, ...]  # oldest first
    provisional: bool
    against_computers: tuple[LevelRecord, ...] = ()


def career_facts(words: Words, career: Career) -> list[tuple[str, str]]:
    """Each figure with its label."""
    clan, nothing = career.favourite_clan, words("stats-nothing")
    rating = words.number(career.ratings[-1]) if career.ratings else nothing
    uncertain = career.ratings and career.provisional
    return [
        (words("stats-games"), words.number(career.games)),
        (words("stats-wins"), words.number(career.wins)),
        (
            words("stats-best"),
            nothing if career.best_score is None else words.number(career.best_score),
        ),
        (words("stats-clan"), words(f"clan-{clan}") if clan else nothing),
        (words("stats-provisional" if uncertain else "stats-rating"), rating),
    ]


def career_lines(words: Words, career: Career) -> list[str]:
    lines = [f"{label}: {value}." for label, value in career_facts(words, career)]
    if career.ratings:
        recent = words.listing(map(words.number, career.ratings[-_RATINGS_TOLD:]))
        lines.append(words("stats-history", ratings=recent))
    return lines


def level_lines(words: Words, career: Career) -> list[str]:
    return [
        words("stats-against", level=words(f"level-{each.level}"), wins=each.wins, games=each.games)
        for each in career.against_computers
    ]


def score_lines(words: Words, names: Sequence[str], scores: Sequence[Sequence[int]]) -> list[str]:
    """`scores` holds, for each seat, its score at the start and after each round."""
    return [
        words(
            "chart-line",
            player=words.player(names[seat], seat),
            scores=words.listing(map(words.number, series)),
        )
        for seat, series in enumerate(scores)
    ]
