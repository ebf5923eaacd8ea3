"""Any bytes are a card set that can be dealt, or problems that are safe to print."""

import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.services.card_check import check_cards
from engine import new_game
from engine.cardfile import write_cards
from engine.text.spelling import is_control
from render.text.words import Words
from tests.fuzz.fuzzing import assert_linear, damaged, fuzz
from tests.support.positions import CARDS

FEW = replace(CARDS, cards=tuple(replace(card, copies=20) for card in CARDS.cards[:3]))
TOML, CSV = (write_cards(FEW, name).decode() for name in ("a.toml", "a.csv"))
with zipfile.ZipFile(io.BytesIO(WORKBOOK := write_cards(FEW, "a.xlsx"))) as archive:
    PARTS = {name: archive.read(name).decode() for name in archive.namelist()}
PERSIAN = Words("fa")
SHEET = "xl/worksheets/sheet1.xml"


def judged(data, filename):
    found = check_cards(data if isinstance(data, bytes) else data.encode(), filename)
    assert bool(found.cards) != bool(found.problems)
    for remark in (*found.problems, *found.notes)[:10]:
        assert len(str(remark)) < 5000 and not any(map(is_control, str(remark)))
        assert "\n" not in remark.worded(PERSIAN, PERSIAN.foreign)
    if found.cards:
        new_game(found.cards, 4, b"seed")


def workbook(part, text):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as copy:
        for name, content in (PARTS | {part: text}).items():
            copy.writestr(name, content)
    return file.getvalue()


@fuzz
@given(damaged(TOML, ["[]", "{}", "1.5", "nan", '"""', "1979-05-27"]))
def test_damaged_toml(text):
    judged(text, "cards.toml")


@fuzz
@given(damaged(CSV, ["#N/A", "1e99", "name_de", "Total"]))
def test_damaged_csv(text):
    judged(text, "cards.csv")


@pytest.mark.slow
@fuzz
@given(st.data(), st.sampled_from([SHEET] * 9 + sorted(PARTS)))
def test_damaged_parts_of_a_workbook(data, part):
    pieces = ["XFD1048576", "1e999", "<f>1</f>", "e", "d", "b"]
    judged(workbook(part, data.draw(damaged(PARTS[part], pieces))), "cards.xlsx")


@pytest.mark.slow
@fuzz
@given(st.integers(0, len(WORKBOOK)), st.binary(max_size=8), st.booleans())
def test_damaged_archives(at, junk, cut_short):
    rest = b"" if cut_short else WORKBOOK[at + len(junk) :]
    judged(WORKBOOK[:at] + junk + rest, "cards.xlsx")


@fuzz
@given(st.binary(), st.sampled_from(["", "a.toml", "a.csv", "a.xlsx"]))
def test_any_bytes(data, filename):
    judged(data, filename)


@pytest.mark.slow
@pytest.mark.parametrize(
    "piece", ['"a".', "'a'.", "“a”.", "a .", "[", "{a=", "“", "’a", "«", '"""\\', "a ", " ", "\n"]
)
def test_repetitive_toml_takes_linear_time_and_memory(piece):
    assert_linear(lambda text: judged(text, "a.toml"), lambda n: piece * n + "a=1")


@pytest.mark.slow
@pytest.mark.parametrize("piece", [",", "\n", '"', "a,1\n", ";'", "a,guard+", " "])
def test_repetitive_csv_takes_linear_time_and_memory(piece):
    assert_linear(lambda text: judged(text, "a.csv"), lambda n: "name,effects\n" + piece * n, 2000)


@pytest.mark.slow
@pytest.mark.parametrize(
    "piece", ['<mergeCell ref="A1:XFD1048576"/>', '<row r="999999999"><c r="XFD9"/></row>', "<a>"]
)
def test_repetitive_sheets_take_linear_time_and_memory(piece):
    def make(n):
        return workbook(SHEET, PARTS[SHEET].replace("</sheetData>", piece * n + "</sheetData>"))

    assert_linear(lambda data: judged(data, "a.xlsx"), make, 1000)
