"""Spreadsheets as people save them."""

import datetime

import pytest
from packs.workbooks import (
    CARDS,
    HEADER,
    ROWS,
    cards_of,
    delimited,
    ods,
    ods_cell,
    ods_row,
    places,
    read,
    xlsx,
)

from doorkick.packs import PackError
from doorkick.packs.drafts import load_draft
from doorkick.packs.sheets import import_sheets

TABLE = [HEADER, *ROWS]
PLAIN = delimited(TABLE)
OTHER_WORDS = [
    "TITLE",
    "Card type",
    "Lvl",
    "Loot",
    "bonus:",
    "Body part",
    "Size",
    "Value (GP)",
    "Effect",
    "BAD_STUFF",
    "Qty",
]
SAME = {
    "semicolons": delimited(TABLE, ";", "\r\n"),
    "tabs": delimited(TABLE, "\t", "\r"),
    "bars with a last one": delimited(TABLE, "|", "|\n"),
    "a Markdown table": delimited([["", *row] for row in [HEADER, ["---"] * 11, *ROWS]], " | ", " |\n"),
    "a stated separator": "sep=;\n" + delimited(TABLE, ";"),
    "spaces around cells": PLAIN.replace(",monster,", " , monster , ").replace('Portable"', 'Portable" '),
    "a title and blank rows": delimited([["My cards, all of them"], [], HEADER, [""] * 11, *ROWS, []], ";"),
    "a header on each page": delimited([HEADER, ROWS[0], HEADER, *ROWS[1:]]),
    "a total": delimited([*TABLE, ["Total", *[""] * 9, 4]]),
    "other words": delimited([OTHER_WORDS, *ROWS]),
    "a column of remarks": delimited([[*HEADER, "Tested by"], *([*row, "Kim"] for row in ROWS)]),
    "none for nothing": delimited([[cell or "none" for cell in row] for row in TABLE]),
    "breaks": PLAIN.replace(". -1", ".<br/>-1"),
    "a break for a full stop": PLAIN.replace(
        "+2 against Elves. -1 to Run Away.", '"+2 against Elves\n-1 to Run Away"'
    ),
    "a break in a sentence": PLAIN.replace("Not usable by Thieves.", '"Not usable by\nThieves."'),
    "markup": PLAIN.replace("Fizz", "<b>**Fizz**</b>\0").replace("é", "&eacute;"),
    "wide letters and loose accents": PLAIN.replace("monster", "ＭＯＮＳＴＥＲＳ").replace("é", "e\u0301"),
    "one row a copy": delimited([HEADER, ROWS[0], *[[*ROWS[1][:-1], ""]] * 2, ROWS[2]]),
    **{
        name: PLAIN.encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac_roman")
    },
    "xlsx": xlsx({"Sheet1": [["Title"], [], *TABLE]}),
}


@pytest.mark.parametrize("name", SAME)
def test_the_same_cards_however_they_were_saved(name):
    imported = read(SAME[name])
    assert (cards_of(imported), imported.manual) == (CARDS, [])


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Crème “Brûlée”", "cp1252"),
        ("Größe Käfer", "cp850"),
        ("Größe Käfer", "mac_roman"),
        ("Żółty smok", "cp1250"),
        ("Огненный дракон", "cp1251"),
        ("Огненный дракон", "koi8_r"),
        ("炎のドラゴン", "cp932"),
    ],
)
def test_an_old_encoding_is_guessed_and_noted(name, encoding):
    imported = read(f"Name,Type\n{name},item\n".encode(encoding))
    assert cards_of(imported)[0][1] == name
    assert "was read as" in imported.notes[0].message


def test_an_encoding_can_be_named_and_a_mix_is_refused():
    assert cards_of(read("Name,Type\nΔράκος,item\n".encode("cp1253"), encoding="cp1253"))[0][1] == "Δράκος"
    with pytest.raises(PackError, match=r"cards\.csv:3: This file is partly UTF-8"):
        read("Name,Type\nCafé,item\n".encode() + "Thé,item\n".encode("cp1252"))
    with pytest.raises(PackError, match='no encoding called "klingon"'):
        read(PLAIN, encoding="klingon")


def item(key, cell):
    return read(f"Name\tType\t{key}\nCap\titem\t{cell}\n")


@pytest.mark.parametrize(
    ("key", "cell", "value"),
    [
        *(
            ("gold", cell, 1000)
            for cell in ("1,000 GP", "1.000", "1 000", "1,000.00", "1.000,00", "$1000", "1E+03")
        ),
        *(("gold", cell, 200) for cell in ("200.0", "200.000", "200gp", '="200"', "200 Gold Pieces")),
        *(("bonus", cell, 3) for cell in ("+3", "3.0", "3,0", "+ 3", "+3 bonus", "three", "'+3", "３")),
        ("bonus", "−2", -2),
        ("copies", "x2", 2),
        ("gold", "No value", None),
        ("big", "Small", False),
        ("big", "TRUE", True),
        ("slot", "Two-handed", "2 hands"),
        ("slot", "Armour", "armor"),
        ("tags", "Fire; Undead", ["Fire", "Undead"]),
        ("icon", "Wooden Door", "wooden-door"),
    ],
)
def test_a_cell_as_it_is_typed(key, cell, value):
    imported = item(key, cell)
    assert (imported.draft.entries[0].values.get(key), imported.faults) == (value, [])


@pytest.mark.parametrize(
    ("key", "cell", "says"),
    [
        ("bonus", "2.5", 'whole number, not "2.5"'),
        ("bonus", "+2/+4", "whole number"),
        ("gold", "1,2", "whole number"),
        ("gold", "50.000", "50 or 50000?"),
        ("copies", "1,000", "from 1 to 99"),
        ("big", "maybe", '"yes" or "no"'),
        ("slot", "tail", 'Must be "headgear"'),
        ("level", "4", 'not for the kind "item"'),
        ("rules", "#NAME?", "type an apostrophe"),
        ("rules", "Sing. " * 200, "at most 1,000 characters"),
    ],
)
def test_a_doubtful_cell_is_a_fault_with_its_place(key, cell, says):
    [fault] = item(key, cell).faults
    assert (fault.row, fault.column, fault.card, fault.entry) == (2, "C", "Cap", 0)
    assert says in fault.message


def test_one_sheet_or_file_or_heading_for_each_kind():
    monsters = [["Name", "Level", "Treasures", "Rules", "Bad Stuff"], [ROWS[0][0], 8, 2, *ROWS[0][8:10]]]
    items, one_shots = ([HEADER[:1] + HEADER[2:], row[:1] + row[2:]] for row in ROWS[1:])
    kinds = {"Monsters": monsters, "Items": items, "One-Shots": one_shots}
    book = read(xlsx({"Read me": [["Made at the kitchen table"]], **kinds}))
    files = import_sheets([(f"{kind}.csv", delimited(rows).encode()) for kind, rows in kinds.items()])
    stacked = read(delimited([row for kind, rows in kinds.items() for row in [[kind], *rows]]))
    assert cards_of(book) == cards_of(files) == cards_of(stacked) == CARDS
    assert [note.sheet for note in book.notes] == ["Read me"]


def test_questions_name_their_place_and_a_mapping_settles_them():
    header = [word.replace("Bonus", "Oomph") for word in HEADER]
    sheet = delimited([header, *ROWS, ["Ideas", "todo"]]).replace("one-shot", "Scroll")
    asked = read(sheet).questions
    assert [(one.subject, one.row, one.column) for one in asked] == [
        ("Oomph", 1, "E"),
        ("Scroll", 4, "B"),
        ("todo", 5, "B"),
    ]
    assert ("bonus" in asked[0].choices, "gold" in asked[0].choices) == (True, False)
    for column in ("oomph", "E"):
        settled = read(
            sheet, mapping={column: "bonus", "Scroll": "one_shot", "todo": "ignore", "Zest": "gold"}
        )
        assert cards_of(settled) == CARDS
        assert ["as asked" in settled.notes[0].message, '"Zest"' in settled.notes[1].message] == [True, True]
    with pytest.raises(PackError, match='Did you mean "bonus"'):
        read(sheet, mapping={"Oomph": "bonsu"})


def test_a_column_is_asked_about_and_mapped_sheet_by_sheet():
    book = xlsx(
        {
            "Items": [["Name", "Power", "Rules", ""], ["Cap", 2, "", 300]],
            "Monsters": [["Name", "Power", "Bad Stuff", ""], ["Rat", 5, "You die.", 3]],
        }
    )

    def asked(**mapping):
        return [one.subject for one in read(book, mapping=mapping).questions]

    assert asked() == ["Power", "Items!D", "Monsters!D"]
    letters = {"Items!D": "gold", "'monsters'!d": "treasures"}
    assert asked(**letters, Power="bonus") == ["Monsters!Power"]
    settled = read(book, mapping=letters | {"Power": "bonus", "Monsters!Power": "level"})
    cap, rat = load_draft(settled.draft).cards
    assert (cap.bonus, cap.gold, rat.level, rat.treasures, settled.notes) == (2, 300, 5, 3, [])
    assert '"Curses!D"' in read(book, mapping={"Curses!D": "gold"}).notes[-1].message


def test_sheets_of_one_name_are_told_apart_by_their_files():
    files = [(f"{name}.xlsx", xlsx({"Items": [["Name", "Rules", ""], [name, "", 100]]})) for name in "ab"]
    subjects = [one.subject for one in import_sheets(files).questions]
    assert subjects == ["a.xlsx!Items!C", "b.xlsx!Items!C"]
    settled = import_sheets(files, dict(zip(subjects, ["gold", "ignore"], strict=True)))
    assert [card.gold for card in load_draft(settled.draft).cards] == [100, 0]


def test_headings_in_another_language_and_a_sheet_of_no_known_kind():
    book = xlsx({"Trucs": [["Nom", "Prix", "Atout"], ["Chapeau", 400, 1]]})
    assert [one.subject for one in read(book).questions] == ["Nom", "Prix", "Atout"]
    columns = {"Nom": "name", "Prix": "gold", "Atout": "bonus"}
    assert [one.subject for one in read(book, mapping=columns).questions] == ["Trucs"]
    assert cards_of(read(book, mapping=columns | {"Trucs": "item"}))[0][:5] == ("item", "Chapeau", 0, 0, 1)


def test_two_columns_for_one_key_and_a_cell_beyond_the_last():
    assert [
        (one.subject, one.row) for one in read("Name,Type,Text,Effect\nA,door,Die.,Die.\n").questions
    ] == [("Effect", 1)]
    [stray] = read("Name,Type,Rules\nHex,curse,Lose 1 level, then die.\n").questions
    assert (stray.row, stray.subject, "in quotes" in stray.message) == (2, "D", True)


def test_every_row_is_a_card_or_has_a_remark():
    rows = [
        ["Title"],
        HEADER,
        ROWS[0],
        ["see the back"],
        ["Lost", "", 3],
        [*ROWS[2][:-1], 0],
        ["Señor Café", "item"],
    ]
    imported = read(delimited(rows))
    assert [note.row for note in imported.notes] == [1, 4, 6]
    assert places(imported.faults) == [(5, "B"), (7, "A")]
    assert imported.faults[1].message == "A different card in row 3 has this name. Rename one of them."


@pytest.mark.parametrize(
    "row", ['"Cap,item,,,\nHat,item,,,', '"Cap,item,,,\nHat",item,,,', '"Cap" II,item,,,']
)
def test_a_stray_quote_cannot_swallow_rows(row):
    with pytest.raises(PackError, match=r"cards\.csv:2: A quote in this row"):
        read(f"Name,Type,Gold,Bonus,Rules\n{row}\n")


def test_tabs_need_no_quoting():
    assert cards_of(read('Name\tType\n"Lucky" Cap\titem\n'))[0][1] == '"Lucky" Cap'


def test_what_a_sheet_leaves_unsaid_is_filled_in_and_noted():
    sheet = "Name,Type,Level,Treasures,Bonus,Bad Stuff,Icon\n"
    sheet += "Pup,monster,1,1,,none,pup.png\nAle,one-shot,,,3,,\nNil,Headgear\n"
    imported = read(sheet)
    pup, ale, nil = load_draft(imported.draft).cards
    assert (pup.bad_stuff, pup.icon, ale.rules) == ("Nothing happens.", "", "+3 to either side.")
    assert (nil.name, nil.kind, nil.slot) == ("Nil", "item", "headgear")
    assert places(imported.notes) == [(2, "F"), (2, "G"), (3, "E")]


def test_unreadable_text_comes_in_as_manual_with_the_nearest_sentences():
    sheet = PLAIN.replace("Lose 1 level.", "Lose 1 lvel.").replace("+2 to either side.", "Burp the alphabet.")
    imported = read(sheet)
    monster, _, fizz = load_draft(imported.draft).cards
    assert (monster.manual, monster.level, len(monster.program.standing)) == (("bad_stuff",), 8, 2)
    assert (fizz.manual, fizz.gold, imported.draft.entries[2].values["manual"]) == (("rules",), 100, True)
    typo = imported.manual[0]
    assert (typo.text[typo.start : typo.end], typo.nearest[0]) == ("lvel", "Lose 1 level.")
    assert imported.manual[1].nearest == ()
    assert places(imported.manual) == [(2, "J"), (4, "I")]


def test_a_mended_text_that_is_still_marked_manual_gets_a_note():
    imported = read("Name,Type,Rules,Manual\nHex,curse,Lose 1 level.,yes\n")
    assert (imported.draft.entries[0].values["manual"], "Clear that cell" in imported.notes[0].message) == (
        True,
        True,
    )


def test_a_workbooks_own_traps():
    def change(book):
        book["Cards"].merge_cells("B2:B3")
        book["Old"].sheet_state = "hidden"

    rows = [["Name", "Type", "Gold"], ["Cap", "item", "=50*2"], ["Hat", "", datetime.date(2020, 1, 2)]]
    rows += [["Wig", "item", "#REF!"], ["Fez", "item", 1.125]]
    imported = read(xlsx({"Cards": rows, "Old": TABLE}, change))
    assert [entry.table for entry in imported.draft.entries] == ["item"] * 4
    for fault, says in zip(imported.faults, ["no result yet", "into a date", "#REF!", "whole"], strict=True):
        assert says in fault.message
    assert [(note.sheet, "hidden" in note.message) for note in imported.notes] == [("Old", True)]


def test_an_ods_with_repeats_spans_and_a_comment():
    gap = '<table:table-cell table:number-columns-repeated="16000"/>'
    comment = "<table:table-cell><office:annotation><text:p>Hm</text:p></office:annotation><text:p>Big<text:s/>Cap</text:p></table:table-cell>"  # noqa: E501
    three = ods_cell(
        "3,00 €", 'office:value-type="currency" office:value="3" table:number-columns-repeated="2"'
    )
    rows = [
        ods_row("Name", "Type", "Gold", "Bonus", gap),
        ods_row(gap, attributes='table:number-rows-repeated="5"'),
        ods_row(comment, ods_cell("item", 'table:number-rows-spanned="2"'), three),
        ods_row("Hat", "<table:covered-table-cell/>", "x"),
        ods_row(gap, attributes='table:number-rows-repeated="1048000"'),
    ]
    imported = read(ods("".join(rows)))
    assert imported.draft.entries[0].values == {"name": "Big Cap", "bonus": 3, "gold": 3}
    assert (imported.draft.entries[1].table, places(imported.faults)) == ("item", [(8, "C")])


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"\xd0\xcf\x11\xe0" + bytes(99), "old Excel file"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a spreadsheet"),
        (SAME["xlsx"][:900], "damaged"),
    ],
    ids=["xls", "picture", "cut short"],
)
def test_other_files_are_refused_by_name(data, says):
    with pytest.raises(PackError, match=says):
        read(data)


@pytest.mark.parametrize(
    ("data", "says"), [("", "no cards"), ("Name,Type\n", "no cards"), ("Cap,item,4\n", "headings")]
)
def test_a_file_without_cards_says_so(data, says):
    [fault] = read(data).faults
    assert says in fault.message


@pytest.mark.parametrize(
    ("copies", "treasures"),
    [("# of copies", "# of Treasures"), ("No. of copies", "Number of Treasures"), ("# Cards", "Num. loot")],
)
def test_a_heading_may_ask_how_many(copies, treasures):
    imported = read(f"Name,Type,Level,Bad Stuff,{copies},{treasures}\nRat,Monster,1,Lose 1 level.,3,2")
    (rat,) = load_draft(imported.draft).cards
    assert (rat.copies, rat.treasures, imported.questions) == (3, 2, [])


def test_a_level_card_with_no_rules_is_given_them():
    imported = read("Name,Type,Effect\nBribe,Go Up a Level,\nFeast,GUAL,Go up 2 levels.")
    assert [card.rules for card in load_draft(imported.draft).cards] == ["Go up a level.", "Go up 2 levels."]
    assert places(imported.notes) == [(2, "C")]


@pytest.mark.parametrize(
    ("cells", "rules", "notes", "manual"),
    [
        ("Use during any combat. +2 to either side. Usable once only.,,", "+2 to either side.", 1, False),
        ('"Use during any combat\n+2 to either side\nUsable once only",,', "+2 to either side.", 1, False),
        ('"Play in combat. +2 to\neither side. One use only!",,', "+2 to either side.", 1, False),
        ("Use during any combat. Usable once only.,3,", "+3 to either side.", 2, False),
        ("Use in combat. Draw 1 Door. Usable once only.,,", "Use in combat. Draw 1 Door.", 1, True),
        ("Usable once only.,,", "Usable once only.", 0, True),
        ("Sing. Usable once only.,,yes", "Sing. Usable once only.", 0, True),
    ],
)
def test_a_one_shot_loses_only_the_stock_phrases_that_say_nothing(cells, rules, notes, manual):
    imported = read(f"Name,Type,Gold,Effect,Bonus,Manual\nFizz,One-shot,100,{cells}")
    (fizz,) = load_draft(imported.draft).cards
    assert (fizz.rules, len(imported.notes), bool(fizz.manual)) == (rules, notes, manual)


@pytest.mark.parametrize("who", ["He", "She"])
def test_a_pronoun_is_not_taken_for_a_slip(who):
    (remark,) = read(f"Name,Type,Level,Treasures,Bad Stuff\nRat,Monster,1,1,{who} steals your lunch.").manual
    assert "Did you mean" not in remark.message


def test_a_pitfall_comes_in_as_manual_and_a_stored_pack_that_has_one_still_loads():
    imported = import_sheets([("cards.csv", b"Name,Type,Rules\nBow,item,Elves only: +2 in combat.\n")])
    assert imported.draft.entries[0].values["manual"] is True
    assert [remark.nearest for remark in imported.manual] == [("+2 in combat for Elves.",)]
    del imported.draft.entries[0].values["manual"]
    (bow,) = load_draft(imported.draft).cards
    assert (bow.manual, len(bow.program.standing)) == ((), 1)
