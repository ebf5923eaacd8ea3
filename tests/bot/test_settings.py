"""Settings from the environment and `.env`."""

from pathlib import Path

import pytest

from bot.problem import Problem
from bot.settings import Settings, load_settings

CLEAN = "DISCORD_TOKEN=abc.def\nNAR_LANGUAGE=fa\nNAR_SEARCH_WORKERS=2\n"


@pytest.fixture
def load(tmp_path):
    def load(data, **environ):
        path = tmp_path / ".env"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return load_settings(path, environ)

    return load


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("=", ' = "').replace("\n", ' "  \n  '),
        CLEAN.replace("=", "=“").replace("\n", "”\n"),
        CLEAN.replace("=abc", "=Bot abc").replace("fa", "FA-ir").replace("2", "۲"),
        CLEAN.replace("DISCORD_TOKEN", "export discord_token").replace("\n", " # note\n\n"),
    ],
)
def test_scenario_20_an_env_file_reads_as_the_clean_one_does(load, data):
    assert load(data) == Settings(token="abc.def", language="fa", search_workers=2)


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_a_windows_path_keeps_its_backslashes(load, quote):
    assert load(rf"NAR_DB={quote}C:\nar\table.db{quote}").database == Path(r"C:\nar\table.db")


def test_the_environment_wins_unless_it_is_empty(load):
    settings = load(CLEAN, DISCORD_TOKEN="other", NAR_LANGUAGE="")
    assert (settings.token, settings.language) == ("other", "fa")


def test_the_example_file_is_the_defaults():
    assert load_settings(Path(__file__).parents[2] / ".env.example", {}) == Settings()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("NAR_LANGUAGE=klingon", "one of: en, fa"),
        ("NAR_SEARCH_WORKERS=many", "a number from 0"),
        ("DISCORD_TOKEN=secret secret", "characters that no token has"),
        ('NAR_DB=a\n\nDISCORD_TOKEN="secret\n', r"line 3 of .*\.env"),
        ("secret.token\n", r"line 1 of .*\.env"),
        (b"NAR_DB=\xe9", r"\.env: it is not UTF-8"),
    ],
)
def test_what_cannot_be_read_is_named_without_showing_the_token(load, data, cause):
    with pytest.raises(Problem, match=cause) as caught:
        load(data)
    assert "secret" not in str(caught.value)
