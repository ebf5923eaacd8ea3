"""A finished game as a JSON file that stands alone, and checking such a file."""

import hashlib
import json
from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from engine.cardfile.soundness import card_problems, set_problems
from engine.cards import CardSet
from engine.game.deal import commitment, new_game
from engine.game.legality import IllegalAction
from engine.game.moves import apply
from engine.game.state import MAX_PLAYERS, MIN_PLAYERS, RULES_VERSION, Ending, Game, UnknownRules
from engine.rules.actions import Action
from engine.rules.scoring import result

TRANSCRIPT_FORMAT = 1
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
    end: Ending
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


def write_transcript(game: Game, seed: bytes, salt: Sequence[str]) -> bytes:
    moves = tuple(event.action for event in game.history if event.action)
    transcript = Transcript(
        format=TRANSCRIPT_FORMAT,
        rules=game.rules,
        players=len(game.players),
        commitment=commitment(seed),
        seed=seed.hex(),
        salt=tuple(salt),
        result=_result_of(game),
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
    """Deal again and replay. Returns the finished game, or raises `TranscriptError`."""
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
    if not game.over:
        raise TranscriptError(f"the game is not over after its {len(transcript.moves)} moves")
    _compare(transcript.result, _result_of(game))
    if _digest(transcript.moves) != transcript.moves_sha256.lower():
        raise TranscriptError("the moves are legal, but are not the ones that were recorded")
    return game


def _result_of(game: Game) -> RecordedResult:
    assert game.over and game.ending
    final = result(game)
    scores = tuple(RecordedScore(s.front, s.hand, s.sets, s.vikings, s.total) for s in final.scores)
    return RecordedResult(game.round, game.ending, scores, final.winners)


def _compare(recorded: RecordedResult, replayed: RecordedResult) -> None:
    def facts(of: RecordedResult) -> dict[str, object]:
        scores = {
            f"seat {seat}'s {part} score": value
            for seat, score in enumerate(of.scores)
            for part, value in msgspec.structs.asdict(score).items()
        }
        counts = {"the number of scores": len(of.scores), "the last round": of.rounds}
        return counts | {"the ending": of.end.value} | scores | {"the winners": list(of.winners)}

    claimed = facts(recorded)
    for what, actual in facts(replayed).items():
        if claimed[what] != actual:
            raise TranscriptError(
                f"it gives {what} as {claimed[what]}, and the replay gives {actual}"
            )


def _digest(moves: Sequence[Action]) -> str:
    return hashlib.sha256(msgspec.json.encode(moves)).hexdigest()
