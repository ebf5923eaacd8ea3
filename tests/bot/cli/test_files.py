"""The commands that read and write files: `nar cards`, `verify`, `backup` and `restore`."""

import errno
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import PdfParser

from bot.chat.screens.terms import card_set_name
from bot.cli.cardsets import configured_cards, load_cards, named_cards
from bot.settings import Settings
from bot.store import files
from engine import builtin_cards
from engine.cardfile import write_cards
from engine.cards.sets import builtin_names
from engine.game.transcript import write_transcript
from render.text.words import Words
from tests.support.positions import CARDS, CARDS_FILE, random_game


def test_the_export_is_the_built_in_set_and_overwrites_nothing(nar, tmp_path):
    assert nar("cards", "export", "mine.toml")[0] == 0
    assert load_cards(tmp_path / "mine.toml") == builtin_cards()
    assert nar("cards", "export")[1] == (tmp_path / "mine.toml").read_text("utf-8")
    status, said = nar("cards", "export", "mine.toml")
    assert status and "already exists" in said


def test_check_sums_up_a_sound_set(nar):
    status, said = nar("cards", "check", CARDS_FILE, "--games", 1)
    assert status == 0 and "warning" not in said
    assert "16 different cards" in said and "4 players: median" in said


def test_check_warns_of_games_that_do_not_end_and_shows_its_progress(nar, monkeypatch):
    monkeypatch.setattr("bot.cli.cards.PROGRESS_SECONDS", 0)
    Path("mine.toml").write_bytes(write_cards(replace(CARDS, round_limit=2)))
    status, said = nar("cards", "check", "mine.toml", "--games", 2)
    assert status == 0 and "Played 1 of 2 games of 3 players" in said
    assert "warning: games may not end: 2 of 2 trial games of 4 players" in said


def test_every_command_that_loads_a_sheet_says_what_it_passed_over(nar):
    Path("mine.csv").write_text("Ours\nname,basic,copies\nSkiff,yes,19\n")
    assert "note: row 1 (Ours): is above" in nar("cards", "export", "--cards", "mine.csv")[1]


@pytest.mark.parametrize("command", ["", "cards", "cards export", "demo"])
def test_help_gives_flags_no_value_and_cuts_no_sentence_short(nar, command):
    status, said = nar(*command.split(), "--help")
    assert status == 0 and "--help" in said and "bool" not in said
    assert not re.search(r"\w\.\.\.", said)


@pytest.mark.parametrize("name", [*builtin_names(), None])
def test_verify_names_the_cards_as_the_lobby_does(nar, name):
    cards = builtin_cards(name) if name else CARDS
    game = random_game(2, 7, cards=cards)[0][-1]
    Path("game.json").write_bytes(write_transcript(game, (7).to_bytes(8), ()))
    said = nar("verify", "game.json")[1]
    kind = f"the built-in set {name}" if name else "not a built-in set"
    assert f"Cards:      {cards.fingerprint}, {kind}\n" in said
    assert re.search('lobby .* "(.+)"', said)[1] in card_set_name(Words("en"), cards)


def test_verify_says_that_a_game_was_conceded(nar):
    game = random_game(2, 7)[0][4]
    Path("game.json").write_bytes(write_transcript(game, (7).to_bytes(8), (), conceded_to=1))
    status, said = nar("verify", "game.json")
    assert status == 0 and "conceded to player 2" in said and "all 4 moves are legal" in said


def test_check_and_run_name_the_same_problems(nar, tmp_path, monkeypatch):
    broken = CARDS_FILE.read_text("utf-8").replace("one_shot", "oneshot")
    (tmp_path / "mine.toml").write_text(broken, "utf-8")
    monkeypatch.setenv("NAR_CARDS", "mine.toml")
    monkeypatch.setenv("DISCORD_TOKEN", "unused")
    monkeypatch.setattr("bot.cli.running.NarBot", None)  # it must stop before it would connect
    status, said = nar("cards", "check", "mine.toml")
    assert status and said.count('did you mean "one_shot"?') == 2
    assert said.startswith("mine.toml: card 2 (Attack), kind: ")
    assert nar("run") == (status, said)


def test_a_missing_file_is_named(nar):
    assert "Cannot read nothing.toml: No such file" in nar("cards", "check", "nothing.toml")[1]


def test_the_sheet_has_a_place_for_every_copy(nar):
    Path("mine.csv").write_text("name,basic,copies\nSkiff,yes,19\n")
    assert nar("cards", "sheet", "mine.csv", "--language", "fa", "-o", "cards.pdf")[0] == 0
    with PdfParser.PdfParser("cards.pdf") as pdf:
        assert len(pdf.pages) == 3  # nine cards to a page


def test_verify_prints_what_to_compare_and_fails_a_cut_file(nar, tmp_path):
    data = write_transcript(random_game(2, 7)[0][-1], (7).to_bytes(8), ())
    (tmp_path / "game.json").write_bytes(data)
    status, said = nar("verify", "game.json")
    assert status == 0 and "nobody cut the deck" in said
    assert said.split()[1] in data.decode()
    (tmp_path / "game.json").write_bytes(data[:-50])
    status, said = nar("verify", "game.json")
    assert status == 1 and "game.json does not verify: it is cut short" in said


@pytest.mark.parametrize("file", ["mine.csv", "MINE.XLSX"])
def test_a_spreadsheet_is_exported_and_checked(nar, file, monkeypatch):
    monkeypatch.setenv("NAR_LANGUAGE", "klingon")  # export obeys only --cards
    assert nar("cards", "export", file, "--cards", CARDS_FILE)[0] == 0
    assert named_cards(file) == CARDS
    assert "is sound" in nar("cards", "check", file, "--games", 0)[1]


def test_a_file_comes_before_the_built_in_set_of_its_name(nar):
    assert configured_cards(Settings()) == builtin_cards("saga")
    assert configured_cards(Settings(cards=Path("classic"))) == builtin_cards()
    shutil.copyfile(CARDS_FILE, "classic")
    assert configured_cards(Settings(cards=Path("classic"))) == CARDS
    assert "Those are: classic, saga, jarls" in nar("cards", "export", "--cards", "sage")[1]


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("Ship,1,yes,30,gain_gold 1", "nobody can ever get any"),
        ("さくら,0,yes,30,gain_gold 1", "pictures cannot draw"),
        ("Ship\x1b[2J,0,yes,30,gain_gold 1", 'Ship\\u001b[2J" has control characters'),
    ],
)
def test_check_refuses_a_set_that_makes_no_game_though_it_still_loads(nar, row, problem):
    Path("mine.csv").write_text(f"name,cost,basic,copies,effects\n{row}\n", "utf-8")
    status, said = nar("cards", "check", "mine.csv")
    assert status and problem in said and "\x1b" not in said
    assert len(named_cards("mine.csv").cards) == 1


@pytest.fixture
def database(nar):
    path = Path("data/nar.db")
    files.prepare(path)
    set_downtime(path, 1)
    return path


def set_downtime(path, seconds):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("REPLACE INTO uptime (id, last_seen, downtime) VALUES (1, 0, ?)", [seconds])


def uptime(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("SELECT downtime, restored FROM uptime").fetchone()


@pytest.mark.parametrize("command", ["cards export --force", "cards sheet --force -o", "backup"])
def test_no_output_lands_on_the_database(nar, database, command):
    Path("link").symlink_to(database)
    before = {path: path.read_bytes() for path in database.parent.iterdir()}
    for name in ("data/nar.db", "data/nar.db-wal", "data/nar.db.lock", "link"):
        status, said = nar(*command.split(), name)
        assert status and len(said.splitlines()) == 1
    assert {path: path.read_bytes() for path in database.parent.iterdir()} == before


def test_no_chart_lands_on_the_database(nar, database):
    Path("report.png").symlink_to(database)
    before = database.read_bytes()
    status, said = nar("simulate", "--games", 1, "--workers", 1, "--chart", "report.png")
    assert status and "part of a database" in said and database.read_bytes() == before


@pytest.mark.parametrize("command", ["cards export --force", "cards sheet --force -o"])
def test_a_full_disk_leaves_the_old_file_whole(nar, tmp_path, monkeypatch, command):
    def full(path, data):
        path.write_text("the first half")
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("old").write_text("mine")
    monkeypatch.setattr(Path, "write_bytes", full)
    monkeypatch.setattr("render.pictures.cards.printing.print_sheets", lambda *_: b"pages")
    said = nar(*command.split(), "old")[1]
    assert said == "Cannot write old: No space left on device.\n"
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_name_that_ends_in_a_slash_is_a_folder(nar, database):
    assert "names a folder" in nar("cards", "export", "new/")[1]
    assert nar("backup", "new/")[0] == 0
    [copy] = Path("new").iterdir()
    assert uptime(copy) == (1, 0)


@pytest.mark.parametrize("command", ["cards export", "cards check", "backup", "restore", "verify"])
def test_a_path_that_cannot_be_looked_at_gets_one_line(nar, database, command):
    status, said = nar(*command.split(), "x" * 300 + "/a.toml")  # unlike a mode, this stops root
    assert status and said.startswith("Cannot ") and len(said.splitlines()) == 1


def test_restore_keeps_what_it_replaces_with_the_moves_in_its_log(nar, database):
    nar("backup", "copy.db")
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        db.execute("UPDATE uptime SET downtime = 2")
        as_killed = {path: path.read_bytes() for path in database.parent.iterdir()}
    for path, data in as_killed.items():
        path.write_bytes(data)

    assert nar("restore", "copy.db")[0] == 0
    [kept] = database.parent.glob("*replaced*")
    assert (uptime(database), uptime(kept), uptime("copy.db")) == ((1, 1), (2, 0), (1, 0))


def test_restore_migrates_an_older_backup_over_a_damaged_database(nar, database):
    database.write_bytes(b"damaged" * 100)
    shutil.copyfile(Path(__file__).parents[2] / "released/1.0.0/nar.db", "old.db")
    assert nar("restore", "old.db")[0] == 0
    [kept] = database.parent.glob("*replaced*")
    assert kept.read_bytes() == b"damaged" * 100
    assert files.inspect(database) == len(files.migrations()) and uptime(database)[1] == 1


@pytest.mark.parametrize("length", [0, 10, 10_000, -5000])
def test_restore_refuses_a_backup_that_is_cut_short(nar, database, length):
    nar("backup", "copy.db")
    Path("copy.db").write_bytes(Path("copy.db").read_bytes()[:length])
    status, said = nar("restore", "copy.db")
    assert status and "Nothing has been changed" in said
    assert uptime(database) == (1, 0) and not list(database.parent.glob(".*"))
