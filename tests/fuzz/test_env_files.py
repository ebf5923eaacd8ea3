"""Any `.env` gives settings, or a message that holds no secret."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.problem import Problem
from bot.settings import load_settings
from tests.fuzz.fuzzing import assert_linear, damaged, fuzz

SAMPLE = """\
NAR_DB="$HOME/nar.db" # the games
export NAR_CARDS=~/cards.csv
NAR_LANGUAGE=fa
NAR_SEARCH_WORKERS=2
NAR_PROXY=http://me:hunter2hunter2@proxy.example:8080
DISCORD_TOKEN=secretsecretsecret
"""
SECRETS = [("//me", "hunter2hunter2"), ("DISCORD_TOKEN", "secretsecretsecret")]


@pytest.fixture
def load(tmp_path):
    def load(data, environ=None):
        (tmp_path / ".env").write_bytes(data if isinstance(data, bytes) else data.encode())
        try:
            assert isinstance(load_settings(tmp_path / ".env", environ or {}).database, Path)
        except Problem as problem:
            given = f"{data} {environ}"
            for before, secret in SECRETS:  # unless the damage copied it into another setting
                if given.count(secret) == 1 and re.search(f"{before}\\W+{secret}", given):
                    assert secret not in str(problem)
            assert len(str(problem).splitlines()) == 1

    return load


@fuzz
@given(text=damaged(SAMPLE, ["${", "%A%", "socks5://"]))
def test_a_damaged_file(load, text):
    load(text)


@fuzz
@given(text=damaged(SAMPLE.replace("export ", "")))
def test_the_same_passed_on_by_docker(load, text):
    load("", dict(line.partition("=")[::2] for line in text.split("\n")))


@fuzz
@given(data=st.binary())
def test_any_bytes(load, data):
    load(data)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["NAR_DB", "NAR_PROXY"])
@pytest.mark.parametrize("piece", [" ", "\n", '"', "\\", "$A", "@a", "a.", " #", "\nA='", "\u200f"])
def test_repetition_takes_linear_time_and_memory(load, name, piece):
    assert_linear(load, lambda n: f"A=b\n{name}=a{piece * n}b")
