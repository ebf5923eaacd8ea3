"""The commands that read and write files: `nar cards` and `nar verify`."""

import pytest
from PIL import PdfParser

from bot.cli import main
from bot.cli.cardsets import load_cards
from engine import builtin_cards
from engine.transcript import write_transcript
from tests.support.positions import CARDS, CARDS_FILE, random_game


@pytest.fixture
def nar(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["nar", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, "".join(capsys.readouterr())

    return run


def test_the_export_is_the_built_in_set_and_overwrites_nothing(nar, tmp_path):
    assert nar("cards", "export", "mine.toml")[0] == 0
    assert load_cards(tmp_path / "mine.toml") == builtin_cards()
    assert nar("cards", "export")[1] == (tmp_path / "mine.toml").read_text("utf-8")
    status, said = nar("cards", "export", "mine.toml")
    assert status and "already exists" in said


def test_check_sums_up_a_sound_set(nar):
    status, said = nar("cards", "check", CARDS_FILE, "--games", 3)
    assert status == 0
    assert "16 different cards" in said and "4 players: median" in said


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


def test_the_sheet_has_a_place_for_every_copy(nar, tmp_path):
    assert nar("cards", "sheet", CARDS_FILE, "--language", "fa", "-o", "cards.pdf")[0] == 0
    copies = sum(card.copies for card in CARDS.cards) + 1
    with PdfParser.PdfParser(str(tmp_path / "cards.pdf")) as pdf:
        assert len(pdf.pages) == -(-copies // 9)


def test_verify_prints_what_to_compare_and_fails_a_cut_file(nar, tmp_path):
    data = write_transcript(random_game(2, 7)[0][-1], (7).to_bytes(8), ())
    (tmp_path / "game.json").write_bytes(data)
    status, said = nar("verify", "game.json")
    assert status == 0 and "nobody cut the deck" in said
    assert said.split()[1] in data.decode()
    (tmp_path / "game.json").write_bytes(data[:-50])
    status, said = nar("verify", "game.json")
    assert status == 1 and "game.json does not verify: it is cut short" in said
