"""The container's entry point, with a stand-in for `nar`."""

import os
import signal
import subprocess

import pytest

from bot.problem import EXIT_NEEDS_A_PERSON, EXIT_TRY_AGAIN
from harness.loopback.model import PATIENCE_SECONDS
from harness.loopback.process import CHECKOUT

pytestmark = pytest.mark.slow


@pytest.fixture
def enter(tmp_path):
    """Starts the entry point. `sleep` is a stand-in too, which only says that it was called."""

    def enter(nar, *arguments):
        for name, script in {"nar": nar, "sleep": 'echo "paused $1"'}.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)
        return subprocess.Popen(
            [CHECKOUT / "deploy" / "entrypoint.sh", *arguments],
            env={"PATH": f"{tmp_path}:{os.environ['PATH']}"},
            stdout=subprocess.PIPE,
            text=True,
        )

    return enter


def outcome(process):
    output, _ = process.communicate(timeout=PATIENCE_SECONDS)
    return process.returncode, output


@pytest.mark.parametrize(
    ("status", "expected"),
    [
        (0, (0, "")),
        (EXIT_NEEDS_A_PERSON, (0, "")),
        (EXIT_TRY_AGAIN, (EXIT_TRY_AGAIN, "paused 120\n")),
        (1, (1, "paused 120\n")),
    ],
)
def test_only_a_passing_failure_asks_for_a_restart_and_after_a_pause(enter, status, expected):
    assert outcome(enter(f"exit {status}", "run")) == expected


def test_other_commands_keep_their_arguments_and_their_status(enter):
    process = enter(f'echo "$1|$2"; exit {EXIT_NEEDS_A_PERSON}', "backup", "a file")
    assert outcome(process) == (EXIT_NEEDS_A_PERSON, "backup|a file\n")


def test_sigterm_reaches_the_bot_and_its_last_moves_are_waited_for(enter, tmp_path):
    finished = tmp_path / "finished"
    process = enter(
        f"trap '/bin/sleep 0.2; touch \"{finished}\"; exit 0' TERM\n"
        "echo running; while :; do /bin/sleep 0.02; done",
        "run",
    )
    assert process.stdout.readline() == "running\n"
    process.send_signal(signal.SIGTERM)
    assert process.wait(PATIENCE_SECONDS) == 0
    assert finished.exists()
    process.stdout.close()
