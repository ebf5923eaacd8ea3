"""The docs say what the product does."""

import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from engine.cardfile import examine_cards
from engine.cards.sets import builtin_toml
from engine.rules.versions import RULES_VERSION
from render.pictures import art_names
from scripts import cards_doc

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *(ROOT / "docs").glob("*.md")]
EXTENDING = ROOT / "docs" / "extending.md"


def test_the_readmes_example_runs(capsys):
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    exec(example)
    assert re.fullmatch(r"\(\d,( \d)?\)\n", capsys.readouterr().out)


@pytest.fixture
def project(tmp_path):
    """A copy to follow the steps in."""
    for folder in ("engine", "render", "bot", "harness", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path


def assert_tests_pass(project, *tests):
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-m", "not slow", *tests],
        cwd=project,
        env=os.environ | {"PYTHONPATH": str(project)},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.slow
def test_the_steps_for_adding_an_effect_work_in_a_copy_of_the_project(project):
    section = EXTENDING.read_text("utf-8").partition("\n## An effect")[2].partition("\n## ")[0]
    code, sentence = map(textwrap.dedent, re.findall(r"```\w+\n(.*?) *```", section, re.S))
    effects = project / "engine/cards/effects.py"
    source = effects.read_text("utf-8").replace(
        "AnyEffect = (", f"{code}\nAnyEffect = VikingsPer | ("
    )
    effects.write_text(
        source.replace(f" {RULES_VERSION}: (", f" {RULES_VERSION}: (VikingsPer, "), "utf-8"
    )
    for cards in project.glob("render/text/locales/*/cards.ftl"):
        cards.write_text(cards.read_text("utf-8") + sentence, "utf-8")
    assert_tests_pass(
        project,
        "tests/engine/test_builtin_cards.py",
        "tests/engine/test_rules_versions.py",
        "tests/render/text",
        "tests/render/pictures/test_cards.py",
    )


@pytest.mark.slow
def test_the_steps_for_adding_a_command_work_in_a_copy_of_the_project(project):
    section = EXTENDING.read_text("utf-8").split("\n## ")[1]
    files = dict(re.findall(r"Create `(\S+)`:\s+```\w+\n(.*?) *```", section, re.S))
    for name, text in files.items():
        (project / name).write_text(textwrap.dedent(text), "utf-8")

    [its_test] = [name for name in files if name.startswith("tests/")]
    tests_of_every_feature = [
        "tests/bot/chat/interactions/test_commands.py",
        "tests/bot/chat/screens/test_controls.py"
        "::test_a_control_fits_an_id_at_its_longest_reads_back_and_is_answered",
        "tests/render/text/test_words.py",
    ]
    assert_tests_pass(project, its_test, *tests_of_every_feature)


def test_the_example_card_can_be_added_to_an_exported_set():
    [card] = re.findall(r"```toml\n(.*?)```", EXTENDING.read_text("utf-8"), re.S)
    cards = examine_cards(f"{builtin_toml('saga')}\n{card}".encode(), art_names()).cards
    assert cards["mjolnir"].points == 5


def test_the_list_of_cards_is_current():
    assert cards_doc.DOC.read_text("utf-8") == cards_doc.current(), "run `make docs`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_file_leads_to_one(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
