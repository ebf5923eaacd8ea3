"""`nar verify`: replay a transcript, and show what to compare with the lobby."""

import json
import sys
from pathlib import Path

from bot.cli.cardsets import read_up_to
from engine.cards.sets import builtin_name
from engine.game.deal import starting_player
from engine.game.transcript import MOST_BYTES, TranscriptError, read_transcript, verify
from render.text.plaintext import tidy
from render.text.words import Words


def verify_file(path: Path) -> bool:
    try:
        transcript = read_transcript(read_up_to(path, MOST_BYTES + 1))
        words = ", ".join(f'"{tidy(word)}"' for word in transcript.salt)
        print(f"Commitment: {transcript.commitment.lower()}")
        print(f"Words:      {words or 'none; nobody cut the deck'}")
        if any(word != tidy(word) or not word.isascii() for word in transcript.salt):
            # Hidden or look-alike characters would give another deal
            print(f"Exactly:    {json.dumps(transcript.salt)}")
        name = builtin_name(transcript.cards)
        kind = f"the built-in set {name}" if name else "not a built-in set"
        print(f"Cards:      {transcript.cards.fingerprint}, {kind}")
        sys.stdout.flush()
        verify(transcript)
    except TranscriptError as error:
        print(f"{path} does not verify: {tidy(str(error))}.", file=sys.stderr)
        return False
    first = starting_player(transcript.players, bytes.fromhex(transcript.seed), transcript.salt)
    print(f"First:      player {first + 1} in the lobby's list")
    print(f"Scores:     {', '.join(str(s.total) for s in transcript.result.scores)}, in turn order")
    outcome = "that result"
    if transcript.result.end is None:
        outcome, [winner] = "those scores", transcript.result.winners
        print(f"Ended:      early, conceded to player {winner + 1} in turn order")
    print(f"{path} verifies: all {len(transcript.moves)} moves are legal and give {outcome}.")
    shown = Words("en")(f"set-{name}") if name else transcript.cards.fingerprint
    print(f'Now find in the lobby the commitment\'s first half, the words, and "{shown}".')
    return True
