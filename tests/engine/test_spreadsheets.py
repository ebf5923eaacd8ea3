"""Card sets as CSV and XLSX, as people save them."""

import csv
import io
import pickle
import struct
import tracemalloc
import zipfile

import openpyxl
import pytest
from msgspec.structs import replace

from engine import builtin_cards
from engine.cardfile import CardFileError, load_cards, read_cards, read_with_notes, write_cards
from engine.cards.sets import builtin_names
from engine.text.csvtext import unmarked, write_csv
from render.text.cardguide import effect_examples
from tests.support.positions import CARDS

FORMATS = ["a.toml", "a.csv", "a.xlsx"]
CLEAN = """\
name,cost,points,clan,kind,basic,copies,effects
Jarl,3,5,raiding,,,6,take_gold 2 + gold_per 1 raiding
Spear,1,0,raiding,one_shot,,6,take_vikings 1
کنار,0,1,,,yes,12,gain_gold 1
"""
SAME = read_cards(CLEAN.encode(), filename="a.csv")
ROWS = list(csv.reader(CLEAN.splitlines()))
FORMULAS = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "'=A1", "a;=A1", "#N/A", "''x"]


def problems(data, filename="a.csv"):
    with pytest.raises(CardFileError) as caught:
        read_cards(data if isinstance(data, bytes) else data.encode(), filename=filename)
    return str(pickle.loads(pickle.dumps(caught.value)))


def workbook(change=lambda sheet: None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append([float(cell) if cell.isdigit() else cell or None for cell in row])
    change(book.active)
    book.save(file)
    return file.getvalue()


def with_cards(*changes):
    new = [replace(CARDS.cards[0], id=f"new_{n}", **each) for n, each in enumerate(changes)]
    return replace(CARDS, cards=(*CARDS.cards, *new))


def test_a_sheet_gives_its_cards_and_the_first_basic_one_starts():
    jarl = SAME.cards[0]
    assert (jarl.name, jarl.cost, jarl.points, jarl.copies) == ({"en": "Jarl"}, 3, 5, 6)
    assert [(e.type, e.amount) for e in jarl.effects] == [("take_gold", 2), ("gold_per", 1)]
    assert SAME[SAME.starter].name == {"en": "کنار"}


@pytest.mark.parametrize("filename", FORMATS)
def test_every_set_effect_and_language_survives_the_round_trip(filename, tmp_path):
    own = with_cards(
        {"name": {"fa": "تبر", "de": "Axt"}},
        *({"name": {"en": f"E{n}"}, "effects": (e,)} for n, e in enumerate(effect_examples())),
    )
    for cards in (own, SAME, *map(builtin_cards, builtin_names())):
        (tmp_path / filename).write_bytes(write_cards(cards, filename))
        assert load_cards(tmp_path / filename).fingerprint == cards.fingerprint


def test_a_name_never_becomes_a_formula():
    cards = with_cards(*({"name": {"en": f"{t}{n or ''}"}} for n, t in enumerate(FORMULAS)))
    sheet = openpyxl.load_workbook(io.BytesIO(write_cards(cards, "a.xlsx"))).active
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
    assert "=1+1" in [cell.value for cell in sheet["A"]]
    assert b"\n'=1+1," in write_cards(cards, "a.csv")


@pytest.mark.parametrize("text", [*FORMULAS, "\t=1", " =1", "＝1"])
def test_text_in_csv_stays_text_and_numbers_stay_numbers(text):
    [[cell, number]] = csv.reader(io.StringIO(write_csv([[text, -3]]).decode("utf-8-sig")))
    assert not any(part.lstrip().startswith(tuple("=+-@＝")) for part in cell.split(";"))
    assert (unmarked(cell), number) == (text, "-3")


SAVED_OTHERWISE = {
    "semicolons": "sep=;\r\n" + CLEAN.replace(",", ";").replace("\n", "\r\n"),
    "Unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "title and totals": f"My cards,,\n\n{CLEAN},,,\nTotal,4,6,,,,24,\n",
    "reversed": "\n".join(", ".join(reversed(row)) for row in ROWS),
    "own column": CLEAN.replace("\n", ",notes\n"),
    "as typed": CLEAN.replace("_", " ").replace("yes", "TRUE").replace("cost", " Cost "),
    "numbers": CLEAN.replace(",6,", ",6.0,").replace("12", "۱۲").replace("gold 1", "gold +۱"),
    "workbook": workbook(),
    "merged clan": workbook(lambda sheet: sheet.merge_cells("D2:D3")),
    "moved": workbook(lambda sheet: sheet.move_range("A1:H4", rows=3, cols=2)),
    "second sheet": workbook(lambda sheet: sheet.parent.create_sheet("Notes", 0).append(["Hi"])),
}


@pytest.mark.parametrize("how", SAVED_OTHERWISE)
def test_a_sheet_reads_as_the_clean_one_does(how):
    data = SAVED_OTHERWISE[how]
    assert read_cards(data if isinstance(data, bytes) else data.encode()) == SAME


def test_an_accent_that_is_kept_apart_is_joined_to_its_letter():
    apart = with_cards({"name": {"en": "Mjo\u0308lnir"}})
    assert read_cards(write_cards(apart, "a.csv")).cards[-1].name == {"en": "Mj\u00f6lnir"}


def test_what_is_passed_over_is_noted():
    _, notes = read_with_notes(SAVED_OTHERWISE["own column"].encode())
    assert notes == ["column I (notes) is not one of Nar's, and is not read"]


WRONG = {
    "row 2 (Jarl), column B (cost): should be a whole number": CLEAN.replace(",3,", ",3 gold,"),
    'not "1,000"': CLEAN.replace(",3,", ',"1,000",'),
    'column H (effects): "take_glod" is not an effect; did': CLEAN.replace("e_gold", "e_glod"),
    "column H (effects), entry 1, amount: is missing": CLEAN.replace("vikings 1", "vikings"),
    'column B (price): there is no such column; did you mean "cost"': CLEAN.replace(
        "cost", "price"
    ),
    "row 2, column I: is filled, in a column with no heading": CLEAN.replace(" +", ","),
    "row 5 (Lore cards): has a name and nothing else": CLEAN + "Lore cards\n",
    'column A (name): "jarl" is also the name of row 2 (Jarl)': CLEAN + "jarl,1\n",
    "row 4 (کنار), column D (clan): a basic card has no": CLEAN.replace(",,,yes", ",lore,,yes"),
    'row 3: a " opens a cell': CLEAN.replace("Spear", '"Spear'),
    "row 2, column A (name): holds the error #NAME?": CLEAN.replace("Jarl", "#NAME?"),
    "row 5 (round limit), column I (value): should be": CLEAN.replace("effects", "effects,value")
    + "round limit,,,,setting,,,,1\n",
    "no row has the headings": CLEAN.partition("\n")[2],
    "CSV UTF-8": CLEAN.encode("cp1256"),
    "row 2, column B (cost): is a formula": workbook(lambda sheet: sheet.cell(2, 2, "=1+2")),
    "all have cards": workbook(lambda sheet: sheet.parent.copy_worksheet(sheet)),
    "row 20000, column A: is beyond": workbook(lambda sheet: sheet.cell(20_000, 1, "Axe")),
    "is not an Excel workbook": workbook()[:-100],
}


@pytest.mark.parametrize("problem", WRONG)
def test_a_problem_has_its_row_its_column_and_its_cause(problem):
    assert problem in problems(WRONG[problem])


@pytest.mark.parametrize("lying", [False, True], ids=["stated size", "false size"])
def test_a_small_archive_that_unpacks_to_a_huge_one_is_never_unpacked(lying):
    file, size = io.BytesIO(), 30_000_000
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("[Content_Types].xml", bytes(size))
    data = file.getvalue().replace(struct.pack("<I", size), struct.pack("<I", 9 if lying else size))
    problems(workbook()[:-100])  # the imports
    tracemalloc.start()
    said = problems(data, "a.xlsx")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert ("is damaged" if lying else "unpacks to more than") in said
    assert peak < size / 10


def test_a_workbook_of_countless_empty_parts_is_refused_unparsed():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/styles.xml", "<xf/>" * 200_000)
    assert "unpacks to more than" in problems(file.getvalue(), "a.xlsx")


def test_toml_that_the_first_release_exported_under_a_sheets_name_still_loads():
    assert read_cards(write_cards(CARDS), filename="cards.csv") == CARDS
