"""`nar simulate`."""

import errno
import json
import re
import sys
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli.commands import app
from bot.problem import Problem
from tests.support.positions import CARDS, CARDS_FILE


@pytest.fixture
def simulate(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.delitem(sys.modules, "mine", raising=False)
    monkeypatch.setenv("NAR_CARDS", str(CARDS_FILE))

    def run(options, workers=1):
        arguments = ["simulate", "--workers", str(workers), *options.split()]
        return CliRunner().invoke(app, arguments, env={"COLUMNS": "200"})

    return run


def test_json_has_a_line_for_each_game_and_nothing_else(simulate):
    lines = simulate("--players Normal,random --games 4 --json").stdout.splitlines()
    games = [json.loads(line) for line in lines]
    assert [game["players"] for game in games] == [["normal", "random"], ["random", "normal"]] * 2
    for game in games:
        assert set(game) == {
            *("players", "rounds", "end", "turns", "cards_in_front", "scores", "winners")
        }
        assert game["end"] in ("eight_cards", "deck", "round_limit")
        assert game["turns"] == [game["rounds"]] * 2
        totals = [score.pop("total") for score in game["scores"]]
        assert totals == [sum(score.values()) for score in game["scores"]]
        assert list(game["scores"][0]) == ["front", "hand", "sets", "vikings"]
        assert {totals[seat] for seat in game["winners"]} == {max(totals)}


def test_the_seed_decides_the_games_and_the_number_of_cores_does_not(simulate):
    options = "--players easy,normal,random --games 6 --json --seed"
    alone = simulate(f"{options} 1").stdout
    assert simulate(f"{options} 1", workers=2).stdout == alone != simulate(f"{options} 2").stdout


def test_the_report_covers_levels_seats_endings_points_and_the_configured_cards(simulate):
    report = simulate("--players easy,normal --games 5").stdout
    for word in ("easy", "Seat", "median", "eight cards", "vikings", "confidence"):
        assert word in report
    card_rows = report[report.index("Card ") :].splitlines()[2:]
    assert [row.split()[0] for row in card_rows] == [card.id for card in CARDS.cards]


@pytest.mark.parametrize("games", [1, 5])
def test_the_report_can_be_saved_as_a_chart(simulate, games):
    assert simulate(f"--games {games} --chart report.png").exit_code == 0
    with Image.open("report.png") as chart:
        assert chart.format == "PNG" and len(chart.getcolors()) > 10


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--players normal,expert", "'expert' is not a level"),
        ("--players normal", "2 to 4 levels"),
        ("--players easy,easy,easy,easy,easy", "2 to 4 levels"),
        ("--games 0", "--games"),
        ("--chart report.svg", "must end in .png"),
        ("--chart missing/report.png", "no folder missing"),
    ],
)
def test_bad_options_are_explained_before_any_game_is_played(simulate, options, complaint):
    refused = simulate(options)
    assert refused.exit_code == 2
    assert complaint in refused.output


def test_the_report_says_how_lively_the_games_are(simulate):
    report = simulate("--games 5").stdout
    for measure in ("opening card", "get activated", "their starter", "take something", "afford"):
        assert re.search(rf"{measure}.* \d+\.\d", report.replace("+", " ").replace("-", " "))


def test_the_option_chooses_the_cards_then_the_setting_then_classic(simulate, monkeypatch):
    assert " norns " in simulate("--games 1 --cards saga").stdout
    assert " norns " not in simulate(f"--games 1 --cards {CARDS_FILE}").stdout
    monkeypatch.delenv("NAR_CARDS")
    assert " cattle_fair " in simulate("--games 1").stdout


def test_a_chart_that_cannot_be_written_leaves_the_old_one_whole(simulate, monkeypatch):
    def full_disk(path, data):
        with path.open("wb") as file:
            file.write(data[:10])
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("report.png").write_text("old")
    monkeypatch.setattr(Path, "write_bytes", full_disk)
    assert "No space left" in problem(simulate("--games 1 --chart report.png"))
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("report.png", "old")]


def problem(run):
    assert isinstance(run.exception, Problem)
    return str(run.exception)


@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_the_player_in_the_docs_takes_a_seat(simulate, workers):
    page = (Path(__file__).parents[3] / "docs" / "balance.md").read_text("utf-8")
    [example] = re.findall(r"```python\n(.*?)```", page, re.S)
    Path("mine.py").write_text(example)
    lines = simulate("--players random,mine:greedy --games 2 --json", workers).stdout.splitlines()
    assert [json.loads(line)["players"][1] for line in lines] == ["mine:greedy", "random"]


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("def play(view): return Buy(9)", "mine:play chose Buy(slot=9), which is not legal: empty"),
        ("def play(view): return 1 / 0", "ZeroDivisionError: division by zero (mine.py, line 2)"),
        ("def play(view): raise SystemExit", "mine:play raised SystemExit"),
        ("def play(view): pass", "returned None, which is not an action"),
        ("def play(view): return Buy('1')", "returned Buy(slot='1'), which is not an action"),
        ("def play(): pass", "raised TypeError: play() takes 0 positional arguments"),
        ("play = 3", "mine:play is not a function"),
        ("def other(view): pass", "Cannot load mine:play: AttributeError"),
        ("def play(view:", "Cannot load mine:play: SyntaxError"),
    ],
)
def test_what_a_function_does_wrong_is_one_clear_line(simulate, source, complaint):
    Path("mine.py").write_text(f"from engine import Buy\n{source}\n")
    said = problem(simulate("--players normal,mine:play --games 2"))
    assert complaint in said and "\n" not in said


@pytest.mark.slow
def test_that_line_also_comes_back_from_a_worker(simulate):
    Path("mine.py").write_text("def play(view): raise KeyError('gold')")
    said = problem(simulate("--players normal,mine:play --games 4", workers=2))
    assert said.startswith("In round 1 of game 1, mine:play raised KeyError: 'gold'")
