"""Settings from the environment and `.env`."""

import logging
from pathlib import Path

import pytest

from bot.problem import Problem
from bot.settings import Proxy, Settings, load_settings, misspelt_settings
from render.text.words import languages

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
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        "\u200f# note\n\u200f" + CLEAN.replace("\n", "\u200e\n\u202b").replace("=", "=\u200f"),
        CLEAN.replace("=", ' = "').replace("\n", ' "  \n  '),
        CLEAN.replace("=", "=“").replace("\n", "”\n"),
        CLEAN.replace("=abc", "=Bot abc").replace("fa", "FA-ir").replace("2", "۲"),
        CLEAN.replace("DISCORD_TOKEN", "export discord_token").replace("\n", " # note\n\n"),
    ],
)
def test_an_env_file_reads_as_the_clean_one_does(load, data):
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
        ("NAR_LANGUAGE=klingon", f"one of: {', '.join(languages())}"),
        ("NAR_SEARCH_WORKERS=many", "a number from 0"),
        ("DISCORD_TOKEN=secret secret", "characters that no token has"),
        ('NAR_DB=a\n\nDISCORD_TOKEN="secret\n', r"line 3 of .*\.env"),
        ("secret.token\n", r"line 1 of .*\.env"),
        ("NAR_DB=$NOWHERE/nar.db", "a variable, command or user that is unknown"),
        ("NAR_DB=$(pwd)/nar.db", "a variable, command or user"),
        ("NAR_DB=~nobody-here/nar.db", "or user that is unknown"),
        (b"A=b\n" + "NAR_DB=added.db".encode("utf-16-le"), r"line 2 of .*UTF-8"),
        ("NAR_DB=data/", "not the path of a file"),
        ("NAR_DB=sqlite:///nar.db", "not the path of a file"),
        ("NAR_DB=nar.dbDISCORD_TOKEN=secret", "runs on into another line"),
        ("NAR_PROXY=socks5://me:secret@host:1080", "must be an HTTP proxy"),
        ("NAR_PROXY=http://me:secret", "with its port"),
        (b"NAR_DB=\xe9", r"\.env: it is not UTF-8"),
    ],
)
def test_what_cannot_be_read_is_named_without_showing_the_token(load, data, cause):
    with pytest.raises(Problem, match=cause) as caught:
        load(data)
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("data/nar.db # the games", "data/nar.db"),
        ('"data/nar.db"  #games', "data/nar.db"),
        ("\u200fdata/nar.db\u200e", "data/nar.db"),
        ("# not decided", "data/nar.db"),
        ("$HOME/nar.db", "/home/sam/nar.db"),
        ("${HOME}/nar.db # mine", "/home/sam/nar.db"),
        ("%HOME%/nar.db", "/home/sam/nar.db"),
        ('"games #2/nar.db"', "games #2/nar.db"),
    ],
)
def test_a_path_is_what_was_meant_from_a_file_or_from_docker(load, typed, meant):
    assert load("", NAR_DB=typed, HOME="/home/sam").database == Path(meant)
    assert load(f"NAR_DB={typed}", HOME="/home/sam").database == Path(meant)


@pytest.mark.parametrize("name", ["nar.db # the games", "$HOME/nar.db", "$UNSET.db", "\u200fa.db"])
def test_a_database_that_exists_under_the_literal_name_is_used(load, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).touch()
    assert load("", NAR_DB=name, HOME="/home/sam").database == Path(name)


def test_every_setting_loses_the_comment_that_docker_passes_on(load):
    passed = {f"\u200f{line}".split("=")[0]: line.split("=")[1] + " # x" for line in CLEAN.split()}
    assert load("", **passed) == load(CLEAN)


@pytest.mark.parametrize("password", ["p@ss/w:rd", "p%40ss%2Fw%3Ard"])
def test_a_proxys_password_is_kept_apart_and_never_shown(load, password):
    proxy = load(f"NAR_PROXY=me:{password}@proxy.example:80").proxy
    assert proxy == Proxy("http://proxy.example:80", "me", "p@ss/w:rd")
    assert "ss" not in repr(proxy)


def test_a_misspelt_setting_is_pointed_out(tmp_path):
    [warning] = misspelt_settings(tmp_path / ".env", {"NAR_LANG": "fa", "NAR_DB": "a", "B": "c"})
    assert warning == "NAR_LANG is not a setting, and is ignored; did you mean NAR_LANGUAGE?"


def test_a_misspelt_name_cannot_command_the_terminal(tmp_path):
    [warning] = misspelt_settings(tmp_path / ".env", {"NAR_\x1b[2J\n\u202e": "a"})
    assert warning.isprintable() and "NAR_\\u001b[2J" in warning


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("9464", "127.0.0.1:9464"),
        (":9464", "127.0.0.1:9464"),
        ("۹۴۶۴", "127.0.0.1:9464"),
        ("localhost:9464 # for Grafana", "localhost:9464"),
        ("0.0.0.0:9464", "0.0.0.0:9464"),
        ("[::1]:9464", "[::1]:9464"),
        ("http://127.0.0.1:9464/metrics", "127.0.0.1:9464"),
        ("", "None"),
    ],
)
def test_a_metrics_port_alone_means_this_machine_alone(load, text, address):
    assert str(load(f"NAR_METRICS={text}").metrics) == address


@pytest.mark.parametrize("text", ["on", "0", "1", "65536", "localhost", "::1", "https://a:9464"])
def test_a_metrics_address_with_no_usable_port_is_refused(load, text):
    with pytest.raises(Problem, match="NAR_METRICS must be a port"):
        load(f"NAR_METRICS={text}")


def test_the_log_level_is_a_name_in_any_case(load):
    levels = [load(f"NAR_LOG_LEVEL={text}").log_level for text in ("", "Debug", "warn")]
    assert levels == [logging.INFO, logging.DEBUG, logging.WARNING]
    with pytest.raises(Problem, match="debug, info, warning, error"):
        load("NAR_LOG_LEVEL=verbose")
