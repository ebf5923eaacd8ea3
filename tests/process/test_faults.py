"""A short `make faults`, and proof that its checks can fail."""

import os
import re
import subprocess
import sys

import pytest

from harness.loopback.process import CHECKOUT

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


def fault_run(options, folder):
    return subprocess.run(
        [sys.executable, "-m", "benchmarks.faults", "--rounds=0", *options.split()],
        cwd=CHECKOUT,
        env=os.environ | {"TMPDIR": str(folder)},  # a failed run leaves its files there
        capture_output=True,
        text=True,
    )


def test_whole_games_survive_kills_and_errors(tmp_path):
    options = "--kills=4 --errors=10 --tables=2 --most-seats=2 --failing-share=0.03"
    run = fault_run(options, tmp_path)
    assert run.returncode == 0, run.stdout + run.stderr
    kills, errors = re.search(r"^(\d+) kills and (\d+) errors", run.stdout, re.MULTILINE).groups()
    [games] = re.findall(r"(\d+)  games$", run.stdout, re.MULTILINE)
    assert int(kills) >= 4
    assert int(errors) >= 10
    assert int(games) >= 2


def test_a_bot_that_shows_before_it_commits_is_caught(tmp_path):
    run = fault_run("--kills=50 --errors=0 --tables=4 --show-then-commit", tmp_path)
    assert run.returncode == 1
    assert re.search("acknowledged but is not stored|tells a move that is not stored", run.stdout)
