"""The engine of any checkout of Nar, in a process of its own, answering lines of JSON.

Run as a script, this file is that process. It uses only what every release's engine has had.
"""

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from engine import Action, apply, builtin_cards, legal_actions, new_game, result, view
from engine.players import Level, choose

HERE = Path(__file__).parents[1]


class Checkout:
    """It plays one game of `classic` at a time."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process

    def ask(self, question: str, *arguments: object) -> Any:
        assert self._process.stdin and self._process.stdout
        print(json.dumps([question, *arguments]), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


@contextmanager
def checkout(place: str) -> Iterator[Checkout]:
    """`place` is a folder, or a git revision of this repository."""
    with tempfile.TemporaryDirectory() as unpacked:
        if not (Path(place) / "engine").is_dir():
            archive = subprocess.run(
                ["git", "archive", place, "engine"], cwd=HERE, capture_output=True
            )
            if archive.returncode:
                raise SystemExit(f"{place} is neither a checkout of Nar nor a git revision.")
            with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
                files.extractall(unpacked, filter="data")
            place = unpacked
        with subprocess.Popen(
            [sys.executable, __file__],
            env=os.environ | {"PYTHONPATH": str(Path(place).resolve())},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            yield Checkout(process)


class _Answers:
    def deal(self, players: int, seed: str) -> None:
        self.game = new_game(builtin_cards(), players, seed.encode())

    def choose(self, level: str) -> tuple[Action, float]:
        """A move, and the CPU seconds that it took."""
        start = time.process_time()
        action = choose(view(self.game, self.game.to_move), Level(level))
        return action, time.process_time() - start

    def apply(self, action: object) -> object:
        """What happened, and all that can happen next."""
        before, self.game = self.game, apply(self.game, msgspec.convert(action, Action))
        return {
            "events": self.game.history[len(before.history) :],
            "legal": legal_actions(self.game),
            "result": result(self.game),
            "to_move": None if self.game.over else self.game.to_move,
        }

    def time_game(self, players: int, seed: str) -> float:
        """The CPU seconds of a whole `normal` game."""
        start = time.process_time()
        self.deal(players, seed)
        while not self.game.over:
            self.game = apply(self.game, self.choose("normal")[0])
        return time.process_time() - start


if __name__ == "__main__":
    answers = _Answers()
    for line in sys.stdin:
        question, *arguments = json.loads(line)
        print(msgspec.json.encode(getattr(answers, question)(*arguments)).decode(), flush=True)
