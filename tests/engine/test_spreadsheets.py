"""Card sets as CSV and XLSX, as people save them."""

import csv
import datetime
import io
import pickle
import re
import struct
import tracemalloc
import zipfile

import openpyxl
import pytest
from msgspec.structs import replace
from openpyxl.xml.constants import SHEET_MAIN_NS

from engine import builtin_cards
from engine.cardfile import CardFileError, examine_cards, load_cards, read_cards, write_cards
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


def edited(data, *replacements):
    """The workbook with text replaced in all its parts, as another program would have saved it."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            text = old.read(name).decode()
            for before, after in replacements:
                text = text.replace(before, after)
            new.writestr(name, text)
    return file.getvalue()


def examined(data):
    """The set, and all its notes as one text."""
    found = examine_cards(data if isinstance(data, bytes) else data.encode())
    assert not found.problems
    return found.cards, "\n".join(map(str, found.notes))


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
        {"name": {"fa": "تبر", "de": "Axt_x000D_"}},
        *({"name": {"en": f"E{n}"}, "effects": (e,)} for n, e in enumerate(effect_examples())),
    )
    for cards in (own, SAME):
        (tmp_path / filename).write_bytes(write_cards(cards, filename))
        assert load_cards(tmp_path / filename).fingerprint == cards.fingerprint


@pytest.mark.slow
@pytest.mark.parametrize("filename", FORMATS)
@pytest.mark.parametrize("name", builtin_names())
def test_every_built_in_set_survives_the_round_trip(name, filename):
    assert read_cards(write_cards(builtin_cards(name), filename)) == builtin_cards(name)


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
    "Strict Open XML": edited(
        workbook(),
        ("schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml"),
        ("schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/officeDocument"),
        ("<workbook ", '<workbook conformance="strict" '),
    ),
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


@pytest.mark.parametrize(
    ("saved", "typed"),
    [("Fur_x000D_\nJarl", "Fur Jarl"), ("A_x005F_x0041_", "A_x0041_"), ("A_xD83D__xDC09_", "A🐉")],
)
@pytest.mark.parametrize("shared", [False, True], ids=["in the cell", "as a shared string"])
def test_a_workbooks_escapes_are_undone(saved, typed, shared):
    data = edited(workbook(), (">Jarl<", f">{saved}<"))
    if shared:
        kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
        cell = f't="inlineStr"><is><t>{saved}</t></is>', 't="s"><v>0</v>'
        listed = "</Types>", f'<Override PartName="/xl/strings.xml" ContentType="{kind}"/></Types>'
        with zipfile.ZipFile(file := io.BytesIO(edited(data, cell, listed)), "a") as archive:
            strings = f'<sst xmlns="{SHEET_MAIN_NS}"><si><t>{saved}</t></si></sst>'
            archive.writestr("xl/strings.xml", strings)
        data = file.getvalue()
    assert read_cards(data).cards[0].name == {"en": typed}


def formatted(cell, value, number_format):
    def change(sheet):
        sheet[cell], sheet[cell].number_format = value, number_format

    return workbook(change)


def test_a_name_that_became_a_percentage_reads_as_it_was_typed():
    assert read_cards(formatted("A2", 0.5, "0%")).cards[0].name == {"en": "50%"}


@pytest.mark.parametrize("name", ["7", "1.00E+03", "01/02/2026", "1-Mar"])
def test_a_name_that_a_spreadsheet_may_have_changed_is_pointed_out(name):
    assert "column A (name): looks like a number" in examined(CLEAN.replace("Jarl", name))[1]


def add_sheet(title, *rows, state="visible"):
    def change(sheet):
        sheet.title, other = "Cards", sheet.parent.create_sheet(title)
        other.sheet_state = state
        for row in rows:
            other.append(row)

    return workbook(change)


def merged_into_the_next(sheet):
    sheet["E2"] = None
    sheet.merge_cells("D2:E2")


PASSED_OVER = {
    "column I (notes): is not one of Nar's": SAVED_OTHERWISE["own column"],
    'sheet "More": is not read': add_sheet("More", ROWS[0], ["Axe", 1]),
    'sheet "Settings": is not read': add_sheet("Settings", ["round_limit", 30]),
    'sheet "Guide": is not read': add_sheet("Guide", ["round_limit", 30]),
    'sheet "Old": is hidden': add_sheet("Old", ["Axe"], state="hidden"),
    "row 1 (round_limit): is above the headings": "round_limit,30\n" + CLEAN,
    "row 2 (Jarl), column E (kind): is merged": workbook(merged_into_the_next),
    "row 5 (Lore cards): has a name and nothing else": CLEAN + "Lore cards\n",
    "row 5 (round_limit), column B (cost): is not read": CLEAN.replace("effects", "effects,value")
    + "round_limit,30,,,setting\n",
}


@pytest.mark.parametrize("note", PASSED_OVER)
def test_whatever_is_not_read_is_named(note):
    cards, notes = examined(PASSED_OVER[note])
    assert cards == SAME and note in notes


def test_nothing_is_noted_of_an_export():
    assert examined(write_cards(CARDS, "a.xlsx", guide=["Edit it."])) == (CARDS, "")


def test_a_file_with_problems_has_its_notes_too():
    found = examine_cards(CLEAN.replace("basic", "notes").encode())
    assert "opening hands" in str(found.problems) and "column F (notes)" in str(found.notes)


LONGER = CLEAN + "Farm,2,3,settling,,,5,\nRaven,2,3,lore,,,5,\n"


@pytest.mark.parametrize(
    ("cards", "row"),
    [
        (CLEAN, "Total cards,,,,,,24,"),
        (CLEAN, "Zusammen,4,6,,,,24,"),
        (CLEAN, "همه,,,,,,۲۴,"),
        (CLEAN, ",4,6,,,,24,"),
        (CLEAN, "Kinds,,,,,,3,"),
        (CLEAN, "Typed long ago,,,,,,17,"),
        (CLEAN, "Average and sum,1.33,,,,,24,"),
        (CLEAN, "Dashes,4,6,-,-,-,24,-"),
        (LONGER, "Typed long ago,7,10,,,,29,"),
        (LONGER, "Before the costs changed,20,12,,,,34,"),
        (LONGER, "Before the copies changed,8,12,,,,20,"),
        (LONGER + "".join(f"E{n},2,2,lore\n" for n in range(10)), "Typed long ago,26,30"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_row_of_totals_is_known_by_its_numbers(cards, row):
    read, notes = examined(f"{cards}{row}\n")
    assert read == examined(cards)[0] and "seems to add up other rows" in notes


@pytest.mark.parametrize("row", ["Total,1,1,,,,2,", "Sum,about 4,,,,,24,", "جمع,,,,,,3,"])
def test_a_stale_total_that_the_last_release_passed_over_is_still_no_card(row):
    assert examined(f"{CLEAN}{row}\n")[0] == examined(CLEAN)[0]


def test_totals_may_stand_above_the_cards_or_after_each_part_of_them():
    lines = LONGER.splitlines()
    parts = [*lines[:4], "Part,4,6,,,,24", *lines[4:], "Rest,4,6,,,,10", "All,8,12,,,,34"]
    for sheet in (parts, [lines[0], "All,8,12,,,,34", *lines[1:]]):
        assert examined("\n".join(sheet))[0] == examined(LONGER)[0]


@pytest.mark.parametrize(
    "row",
    ["All,1,2,,,,3", "Crown,9,14", "Host,20,1,,,,30", "Blank,,,,,,2", "Hall,8,12,,permanent,,34"],
)
def test_a_card_with_no_effect_is_still_a_card(row):
    cards, notes = examined(f"{LONGER}{row}\n")
    assert len(cards.cards) == 6 and not notes


WITH_SETTINGS = CLEAN.replace("effects", "effects,value")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Gain 2 gold", "gain_gold 2"),
        ("Gain ۲ gold per Trade card", "gold_per 2 trade"),
        ("draw 3 cards", "draw_cards 3"),
        ("take_glod 2", "take_gold 2"),
        ("gain a Viking", "gain_vikings 1"),
        ("gold_per 1 trad", "gold_per 1 trade"),
        ("2 gain_gold", "gain_gold 2"),
    ],
)
def test_the_effect_that_is_suggested_is_whole_and_works(typed, meant):
    sheet = CLEAN.replace("gain_gold 1", "{}")
    said = problems(sheet.format(typed))
    assert said.endswith(f'"{typed}" is not an effect; did you mean "{meant}"?')
    assert examined(sheet.format(meant))[0].cards[-1].effects


def test_every_effect_that_is_listed_works():
    listed = problems(CLEAN.replace("gain_gold 1", "fly")).partition("use one of: ")[2].split(", ")
    assert len(listed) == len(effect_examples())
    rows = "".join(f"E{n},0,0,,,,1,{effect}\n" for n, effect in enumerate(listed))
    assert all(card.effects for card in examined(CLEAN + rows)[0].cards)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("players.۲.startng_gold", "players.2.starting_gold"),
        ("players.2.gold", "players.2.starting_gold"),
        ("player 3 dek", "players.3.deck"),
        ("rounds limit", "round_limit"),
        ("players.5.deck", None),
        ("players.deck", None),
    ],
)
def test_a_suggested_setting_is_for_the_table_size_that_was_typed(typed, meant):
    said = problems(f"{WITH_SETTINGS}{typed},,,,setting,,,,3\n")
    assert re.findall('did you mean "(.*)"', said) == ([meant] if meant else [])


def test_a_setting_may_have_persian_digits():
    cards, _ = examined(f"{WITH_SETTINGS}players.۲.starting_gold,,,,setting,,,,۱ ۲\n")
    assert cards.table_size(2).starting_gold == (1, 2)


def test_the_starter_that_is_suggested_is_a_name_that_works():
    sheet = WITH_SETTINGS + "starter,,,,setting,,,,{}\n"
    assert problems(sheet.format("spaer")).endswith('did you mean "Spear"?')
    assert examined(sheet.format("Spear"))[0].starter == "card_2"


WRONG = {
    "row 2 (Jarl), column B (cost): should be a whole number": CLEAN.replace(",3,", ",3 gold,"),
    'not "1,000"': CLEAN.replace(",3,", ',"1,000",'),
    'column H (effects): "take_glod 2" is not an effect; did': CLEAN.replace("e_gold", "e_glod"),
    "column H (effects), entry 1, amount: is missing": CLEAN.replace("vikings 1", "vikings"),
    'column B (price): there is no such column; did you mean "cost"': CLEAN.replace(
        "cost", "price"
    ),
    "row 2, column I: is filled, in a column with no heading": CLEAN.replace(" +", ","),
    "row 5 (starter): is a setting": WITH_SETTINGS + "starter,,,,settings,,,,Jarl\n",
    "row 5 (round_limit): is a setting": CLEAN + "round_limit,30\n",
    '"gain_gold 1 guard" is more than one effect': CLEAN.replace("n_gold 1", "n_gold 1 guard"),
    "row 2 (Jarl), column C (points): is merged": workbook(lambda s: s.merge_cells("B2:C2")),
    "row 2, column A (name): has been turned into a date": workbook(
        lambda sheet: sheet.cell(2, 1, datetime.date(2026, 3, 1))
    ),
    'column B (cost): should be a whole number from 0 to 99, not "300%"': formatted("B2", 3, "0%"),
    "row 2, column C (points): holds the error #REF!": workbook(lambda s: s.cell(2, 3, "#REF!")),
    "row 3, column A (name): holds the error #WERT!": CLEAN.replace("Spear", "#WERT!"),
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
    file, size = io.BytesIO(), 10_000_000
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
