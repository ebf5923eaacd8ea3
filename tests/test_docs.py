"""The docs say what the product does."""

import re
from pathlib import Path

import pytest

from scripts import cards_doc

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *(ROOT / "docs").glob("*.md")]


def test_the_readmes_example_runs(capsys):
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    exec(example)
    assert re.fullmatch(r"\(\d,( \d)?\)\n", capsys.readouterr().out)


def test_the_list_of_cards_is_current():
    assert cards_doc.DOC.read_text("utf-8") == cards_doc.current(), "run `make docs`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_file_leads_to_one(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
