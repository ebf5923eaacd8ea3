"""`nar simulate`."""

import json

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli.commands import app
from tests.support.positions import CARDS, CARDS_FILE


@pytest.fixture
def simulate(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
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
