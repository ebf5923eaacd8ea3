"""`make fit`."""

import json
import subprocess
import sys
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from engine.players.weights import Weights, fitted
from scripts.fit_weights import mean_margin

ROOT = Path(__file__).parents[3]


@pytest.mark.slow
def test_the_seed_decides_the_weights_and_the_number_of_cores_does_not(tmp_path):
    def refitted(seed, workers):
        output = tmp_path / "weights.json"
        options = (
            f"general --generations 1 --candidates 4 --games 2 --seed {seed} --workers {workers}"
        )
        command = [
            sys.executable,
            "-m",
            "scripts.fit_weights",
            *options.split(),
            "--output",
            output,
        ]
        subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
        return Weights(**json.loads(output.read_text()))

    first = refitted(1, workers=1)
    assert refitted(1, workers=2) == first != refitted(2, workers=1)
    assert first != fitted() and min(asdict(first).values()) > 0


def test_weights_that_play_badly_score_lower():
    hoarder = replace(fitted(), needed_gold=20.0, needed_viking=20.0)
    assert (
        mean_margin("general", "test", 12, fitted(), hoarder)
        < -5
        < mean_margin("general", "test", 12, hoarder, fitted())
    )
