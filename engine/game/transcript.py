"""A finished or conceded game as a JSON file that stands alone, and checking such a file."""

import hashlib
import json
from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from engine.cardfile.soundness import card_problems, set_problems
from engine.cards import CardSet
from engine.game.deal import commitment, new_game
from engine.game.moves import IllegalAction, apply
from engine.game.state import Game, result
from engine.rules.actions import Action
from engine.rules.events import Ending
from engine.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from engine.rules.versions import RULES_VERSION, UnknownRules

TRANSCRIPT_FORMAT = 2  # which only a conceded game needs
MOST_BYTES = 4_000_000
_MOST_MOVES = 20_000

Hex = Annotated[str, Meta(pattern=r"^([0-9a-fA-F]{2})+\Z", max_length=128)]


class TranscriptError(ValueError):
    """Names the first thing that is wrong with a transcript."""


class _Strict(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class RecordedScore(_Strict, frozen=True):
    front: int
    hand: int
    sets: int
    vikings: int
    total: int


class RecordedResult(_Strict, frozen=True):
    rounds: int
    end: Ending | None  # None if the game was conceded before its last move
    scores: tuple[RecordedScore, ...]
    winners: tuple[int, ...]


class Transcript(_Strict, frozen=True):
    format: int
    rules: int
    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
    commitment: Hex
    seed: Hex
    salt: Annotated[tuple[Annotated[str, Meta(max_length=100)], ...], Meta(max_length=100)]
    result: RecordedResult
    moves_sha256: Hex  # finds a changed move even if the game then ends the same
    moves: Annotated[tuple[Action, ...], Meta(max_length=_MOST_MOVES)]
    cards: CardSet


class _Versions(Struct):
    format: int
    rules: int = RULES_VERSION


def write_transcript(
    game: Game, seed: bytes, salt: Sequence[str], *, conceded_to: int | None = None
) -> bytes:
    """A game that is not over needs `conceded_to`: the seat that the others left it to."""
    moves = tuple(event.action for event in game.history if event.action)
    transcript = Transcript(
        format=1 if game.over else TRANSCRIPT_FORMAT,
        rules=game.rules,
        players=len(game.players),
        commitment=commitment(seed),
        seed=seed.hex(),
        salt=tuple(salt),
        result=_result_of(game, conceded_to),
        moves_sha256=_digest(moves),
        moves=moves,
        cards=game.cards,
    )
    return msgspec.json.format(msgspec.json.encode(transcript), indent=1) + b"\n"


def read_transcript(data: bytes) -> Transcript:
    if len(data) > MOST_BYTES:
        raise TranscriptError(f"it is larger than any transcript ({MOST_BYTES:,} bytes)")
    try:
        text = data.decode(json.detect_encoding(data))
        versions = msgspec.json.decode(text, type=_Versions)
        if versions.format > TRANSCRIPT_FORMAT or versions.rules > RULES_VERSION:
            raise TranscriptError("it is from a newer version of Nar; upgrade Nar to check it")
        if min(versions.format, versions.rules) < 1:
            raise TranscriptError("its format or rules version is not one that Nar has had")
        return msgspec.json.decode(text, type=Transcript)
    except RecursionError as error:
        raise TranscriptError("it is nested too deeply to be a transcript") from error
    except UnicodeError as error:
        raise TranscriptError("it is cut short, or is not Unicode text") from error
    except msgspec.ValidationError as error:
        raise TranscriptError(f"it is not a Nar transcript: {str(error)[:200]}") from error
    except msgspec.DecodeError as error:
        raise TranscriptError(f"it is cut short, or is not JSON: {error}") from error


def verify(transcript: Transcript) -> Game:
    """Deal again and replay. Returns the game after its last move, or raises `TranscriptError`."""
    seed, cards = bytes.fromhex(transcript.seed), transcript.cards
    if commitment(seed) != transcript.commitment.lower():
        raise TranscriptError(
            f"the seed does not match the commitment: it hashes to {commitment(seed)}"
        )
    problems = set_problems(cards) + [p for c in cards.by_id.values() for p in card_problems(c)]
    if problems:
        raise TranscriptError(f"its card set is not sound: {problems[0]}")
    try:
        game = new_game(cards, transcript.players, seed, transcript.salt, transcript.rules)
    except UnknownRules as error:
        raise TranscriptError(str(error)) from error
    for number, move in enumerate(transcript.moves, start=1):
        try:
            game = apply(game, move)
        except IllegalAction as illegal:
            shown = msgspec.json.encode(move).decode()[:100]
            reason = illegal.refusal.reason.replace("-", " ")
            raise TranscriptError(f"move {number}, {shown}, is not legal: {reason}") from illegal
    _compare(transcript.result, _result_of(game, None if game.over else _conceded_to(transcript)))
    if _digest(transcript.moves) != transcript.moves_sha256.lower():
        raise TranscriptError("the moves are legal, but are not the ones that were recorded")
    return game


def _conceded_to(transcript: Transcript) -> int:
    """The winner of a game that its moves do not end. Raises `TranscriptError` if it has none."""
    if transcript.format == 1 or transcript.result.end is not None:
        raise TranscriptError(f"the game is not over after its {len(transcript.moves)} moves")
    winners = transcript.result.winners
    if len(winners) != 1 or winners[0] not in range(transcript.players):
        raise TranscriptError("a conceded game has one winner, which is one of its seats")
    return winners[0]


def _result_of(game: Game, conceded_to: int | None) -> RecordedResult:
    final = result(game)
    scores = tuple(RecordedScore(s.front, s.hand, s.sets, s.vikings, s.total) for s in final.scores)
    if game.over:
        return RecordedResult(game.round, game.ending, scores, final.winners)
    assert conceded_to is not None
    return RecordedResult(game.round, None, scores, (conceded_to,))


def _compare(recorded: RecordedResult, replayed: RecordedResult) -> None:
    def facts(of: RecordedResult) -> dict[str, object]:
        scores = {
            f"seat {seat}'s {part} score": value
            for seat, score in enumerate(of.scores)
            for part, value in msgspec.structs.asdict(score).items()
        }
        counts = {"the number of scores": len(of.scores), "the last round": of.rounds}
        ending = of.end.value if of.end else "conceded"
        return counts | {"the ending": ending} | scores | {"the winners": list(of.winners)}

    claimed = facts(recorded)
    for what, actual in facts(replayed).items():
        if claimed[what] != actual:
            raise TranscriptError(
                f"it gives {what} as {claimed[what]}, and the replay gives {actual}"
            )


def _digest(moves: Sequence[Action]) -> str:
    return hashlib.sha256(msgspec.json.encode(moves)).hexdigest()
