"""`nar verify`: replay a transcript, and show what to compare with the lobby."""

import sys
from pathlib import Path

from bot.cli.cardsets import read_up_to
from engine.deal import starting_player
from engine.transcript import MOST_BYTES, TranscriptError, read_transcript, verify
from render.plaintext import tidy


def verify_file(path: Path) -> bool:
    try:
        transcript = read_transcript(read_up_to(path, MOST_BYTES + 1))
        words = ", ".join(f'"{tidy(word)}"' for word in transcript.salt)
        print(f"Commitment: {transcript.commitment.lower()}")
        print(f"Words:      {words or 'none; nobody cut the deck'}", flush=True)
        verify(transcript)
    except TranscriptError as error:
        print(f"{path} does not verify: {tidy(str(error))}.", file=sys.stderr)
        return False
    first = starting_player(transcript.players, bytes.fromhex(transcript.seed), transcript.salt)
    print(f"First:      player {first + 1} in the lobby's list")
    print(f"Scores:     {', '.join(str(s.total) for s in transcript.result.scores)}, in turn order")
    print(f"{path} verifies: all {len(transcript.moves)} moves are legal and give that result.")
    print("Now check that the lobby showed this commitment and these words.")
    return True
