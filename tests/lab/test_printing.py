import re
import zipfile
from io import BytesIO
from pathlib import Path
from random import Random
from typing import get_args

import pypdfium2
import pytest
import reportlab
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat
from typer.testing import CliRunner

from doorkick.cards.card import Card, Kind, Pack
from doorkick.cards.dungeon import Link, LinkFace
from doorkick.cli import app
from doorkick.lab import looks
from doorkick.lab.printing import cards, print_pack, shapes
from doorkick.packs import load_pack, shipped_packs
from doorkick.packs.icons import icon_body, icon_names

WEB = Path(__file__).parents[2] / "web/src"
PAGES = {"a4": (595.28, 841.89), "letter": (612, 792)}
WIDTH, HEIGHT = 180, 252


def item(name="Spoon", **keys):
    return Card("Test", name, "item", **keys)


def pack_of(*some, **keys):
    return Pack("Test", some, **keys)


def pages_of(pack, **options):
    return list(pypdfium2.PdfDocument(print_pack(pack, **options).data))


def slot(page, number, size=(WIDTH, HEIGHT), columns=3, rows=3):
    """Left, bottom, right and top, in points, of a place in a grid that is centred on the page."""
    left = (page.get_width() - columns * size[0]) / 2 + number % columns * size[0]
    top = (page.get_height() + rows * size[1]) / 2 - number // columns * size[1]
    return left, top - size[1], left + size[0], top


def behind(page, box):
    """Where a box on the front lies on the back, once the sheet is turned on its long edge."""
    left, bottom, right, top = box
    return page.get_width() - right, bottom, page.get_width() - left, top


def words_in(page, box, margin=0):
    left, bottom, right, top = box
    text = page.get_textpage().get_text_bounded(left + margin, bottom + margin, right - margin, top - margin)
    return squeezed(text)


def squeezed(text):
    # A reader takes a hyphen at the end of a line for a soft one.
    return re.sub(r"[\s\-\x02\ufffe]", "", text)


def distance(pixel, colour):
    return max(abs(a - b) for a, b in zip(pixel, bytes.fromhex(colour[1:]), strict=False))


@pytest.mark.parametrize("paper", PAGES)
def test_each_back_lies_behind_its_own_face(paper):
    kinds = ["curse", "curse", "item", "item", "seal"]
    front, back = pages_of(
        pack_of(*(Card("T", f"Card{n}", kind) for n, kind in enumerate(kinds))), paper=paper
    )
    assert front.get_size() == back.get_size() == pytest.approx(PAGES[paper], abs=0.01)
    for number, deck in enumerate(["Door", "Door", "Treasure", "Treasure", "Seal"]):
        assert f"Card{number}" in words_in(front, slot(front, number))
        assert words_in(back, behind(back, slot(front, number))) == deck
    assert words_in(back, behind(back, slot(front, 5))) == ""


@pytest.mark.parametrize("paper", PAGES)
def test_the_ink_of_both_sides_is_centred_on_one_poker_card_between_the_cut_marks(paper):
    zoom = 3
    front, back = pages_of(pack_of(item()), paper=paper)
    left, bottom, right, top = slot(front, 0)
    tall = front.get_height()
    card = [zoom * edge for edge in (left, tall - top, right, tall - bottom)]
    face, reverse = (page.render(zoom).to_pil().convert("L") for page in (front, back))

    def inked(image):
        return image.crop((0, 0, image.width, image.height // 2)).point(lambda grey: grey < 200).getbbox()

    through = inked(reverse.transpose(Image.Transpose.FLIP_LEFT_RIGHT))
    bleeds = [card[0] - through[0], card[1] - through[1], through[2] - card[2], through[3] - card[3]]
    assert min(bleeds) > 5 * zoom
    assert max(bleeds) - min(bleeds) <= 3
    above, beside = round(card[1] - 8 * zoom), round(card[0] - 8 * zoom)
    across = [x for x in range(face.width) if face.getpixel((x, above)) < 200]
    down = [y for y in range(face.height // 2) if face.getpixel((beside, y)) < 200]
    assert [across[0], down[0], across[-1], down[-1]] == pytest.approx(card, abs=2)


def test_copies_fill_sheets_of_nine_and_backs_can_be_left_out():
    pack = pack_of(item(copies=10))
    assert len(pages_of(pack)) == 4
    assert [page.get_textpage().get_text_range().count("Spoon") for page in pages_of(pack, backs=False)] == [
        9,
        1,
    ]


def test_the_wordiest_shipped_card_of_every_kind_prints_all_its_text_inside_its_frame():
    shipped = [card for name in shipped_packs() for card in load_pack(name).cards if card.kind != "room"]
    by_length = sorted(shipped, key=lambda card: len(card.rules + card.epic + card.bad_stuff + card.flavor))
    chosen = {(card.kind, looks.dress_of(card).look): replace(card, copies=1) for card in by_length}
    assert {kind for kind, _ in chosen} == set(get_args(Kind)) - {"room"}
    printed = print_pack(pack_of(*chosen.values()), backs=False)
    assert printed.warnings == ()
    faces = [
        words_in(page, slot(page, n), 10) for page in pypdfium2.PdfDocument(printed.data) for n in range(9)
    ]
    for card in chosen.values():
        texts = [squeezed(text) for text in (card.name, card.rules, card.epic, card.bad_stuff, card.flavor)]
        assert any(all(text in face for text in texts) for face in faces), card.name


@pytest.mark.parametrize(("sentences", "warned"), [(20, False), (120, True)])
def test_long_text_fits_and_is_reported_once_it_is_too_small_to_read(sentences, warned):
    card = item("W" * 60, rules="Do this, and then do that. " * sentences + "x" * 90, flavor="The end.")
    printed = print_pack(pack_of(card), backs=False)
    page = pypdfium2.PdfDocument(printed.data)[0]
    left, bottom, right, top = slot(page, 0)
    above_the_foot = words_in(page, (left, bottom + 14, right, top), 10)
    assert squeezed(card.name + card.rules + card.flavor) in above_the_foot
    assert ["hard to read" in warning for warning in printed.warnings] == [True] * warned


@pytest.mark.parametrize(
    "text",
    ["Crème Brûlée", "Žluťoučký Łoś", "Змей Горыныч", "Ґудзик Қазан", "Đặng", "=1+1 <b>&amp; (a\\) Tj"],
)
def test_names_and_rules_print_as_they_are_written(text):
    printed = print_pack(Pack(text, (item(text, rules=text, flavor=text),)), backs=False)
    document = pypdfium2.PdfDocument(printed.data)
    assert printed.warnings == ()
    assert squeezed(text) * 3 in words_in(document[0], slot(document[0], 0))
    assert document.get_metadata_value("Title") == text


@pytest.mark.parametrize("format", ["pdf", "tts"])
def test_a_character_that_no_font_has_is_reported(format):
    (warning,) = print_pack(pack_of(item("Lóng 龍", flavor="Hot 🔥\ufe0f", copies=2)), format).warnings
    assert warning.startswith('"Lóng 龍": no font has 龍 (U+9F8D), 🔥 (U+1F525).')


@pytest.mark.parametrize("seed", range(12))
def test_any_text_prints_and_leaves_the_next_card_alone(seed):
    rng, letters = Random(seed), "Wi1-:. \n\t\0()\\<Жé\u0301\u200b\u202e\xa0龍🔥"
    name, rules = ("".join(rng.choices(letters, k=rng.randint(1, most))) for most in (59, 400))
    name += rng.choice("W\u200b")
    odd = item(name, rules=rules, flavor=name, tags=(name,), type=name)
    (page,) = pages_of(Pack(name, (odd, item())), backs=False)
    assert sorted(words_in(page, slot(page, 1))) == sorted("SpoonItem0")


def test_a_font_of_ones_own_supplies_what_ours_lack(tmp_path):
    pack = pack_of(item("Slice of π"))
    assert print_pack(pack).warnings
    assert not print_pack(pack, fonts=[Path(reportlab.__file__).parent / "fonts/Vera.ttf"]).warnings
    (tmp_path / "bad.ttf").write_text("not a font")
    for name in "bad.ttf", "absent.ttf":
        with pytest.raises(ValueError, match=name):
            print_pack(pack, fonts=[tmp_path / name])


def test_the_faces_of_a_tile_or_a_link_are_back_to_back():
    names = {"Larder": 1, "Attic": 2, "Cellar": 1, "Porch": 2}
    rooms = [Card("T", name, "room", tile=tile, arrows=(0, 0, 1, 2, 2, 3)) for name, tile in names.items()]
    pack = pack_of(*rooms, game="quest", links=(Link(("door", "wall")), Link(("red", "wild"))))
    tiles, their_backs, links, other_sides = pages_of(pack)
    for number, (face, other) in enumerate([("Larder", "Cellar"), ("Attic", "Porch")]):
        box = slot(tiles, number, (252, 252), 2, 3)
        assert face in words_in(tiles, box)
        assert other in words_in(their_backs, behind(tiles, box))
        left, bottom, right, top = box
        assert words_in(tiles, (left, top - 30, right, top)) == "RB"
        assert words_in(tiles, (right - 30, bottom, right, top)) == "G"
    for number, (face, other) in enumerate([("Door", "Wall"), ("RedPortal", "WildPortal")]):
        box = slot(links, number, (126, 63), 4, 12)
        assert (words_in(links, box), words_in(other_sides, behind(links, box))) == (face, other)
    one_sided = "".join(page.get_textpage().get_text_range() for page in pages_of(pack, backs=False))
    assert all(name in one_sided for name in [*names, "Door", "Wall", "Red", "Wild"])


def test_every_link_can_be_drawn():
    faces = get_args(LinkFace)
    assert print_pack(pack_of(game="quest", links=tuple(Link((face, face)) for face in faces))).cards == len(
        faces
    )


def sheets_of(pack):
    zipped = zipfile.ZipFile(BytesIO(print_pack(pack, "tts").data))
    notes = [note for note in zipped.read("README.txt").decode().split("\n\n") if note.startswith("Face:")]
    for settings in (dict(line.split(": ") for line in note.splitlines()) for note in notes):
        yield settings, *(Image.open(BytesIO(zipped.read(settings[side]))) for side in ("Face", "Back"))


def cell(sheet, settings, number):
    columns, rows = int(settings["Width"]), int(settings["Height"])
    width, height = sheet.width / columns, sheet.height / rows
    x, y = number % columns * width, number // columns * height
    return sheet.crop((x, y, x + width, y + height)).resize((50, 70))


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def test_tabletop_sheets_keep_to_the_grid_and_show_what_the_pdf_shows():
    pack = pack_of(item(copies=69), Card("T", "Soup", "one_shot"))
    (full, faces, back), (rest, last_face, _) = sheets_of(pack)
    assert [(each["Width"], each["Height"], each["Number"]) for each in (full, rest)] == [
        ("10", "7", "69"),
        ("2", "2", "1"),
    ]
    assert faces.mode == "RGB"
    assert 4000 < max(faces.size) <= 4096
    assert faces.width / 10 / (faces.height / 7) == pytest.approx(WIDTH / HEIGHT, abs=0.002)
    assert difference(cell(faces, full, 69), back.resize((50, 70))) < 4
    page = pages_of(pack_of(pack.cards[1]))[0]
    left, bottom, right, top = slot(page, 0)
    crop = (left, bottom, page.get_width() - right, page.get_height() - top)
    on_paper = page.render(3, crop=crop).to_pil().convert("RGB").resize((50, 70))
    assert difference(cell(last_face, rest, 0), on_paper) < 5 < difference(cell(faces, full, 68), on_paper)
    assert distance(on_paper.getpixel((25, 66)), looks.LOOKS["one-shot"].frame) < 12


def test_two_faced_pieces_get_a_sheet_of_backs_in_the_same_order():
    ((settings, faces, backs),) = sheets_of(pack_of(links=(Link(("red", "blue")), Link(("blue", "red")))))
    assert settings["Unique Backs"] == "on"
    assert difference(cell(faces, settings, 0), cell(backs, settings, 1)) < 3
    assert difference(cell(faces, settings, 0), cell(backs, settings, 0)) > 20


def test_the_looks_are_those_of_the_page():
    css = " ".join(((WEB / "base.css").read_text() + (WEB / "parts/card.css").read_text()).split())
    tokens = dict(re.findall(r"--([\w-]+): ([^;]+);", css.partition("}")[0]))
    for name in "INK", "INK_SOFT", "PAPER", "PAPER_DEEP", "CREAM", "GOLD", "BAD_INK":
        assert getattr(looks, name) == tokens[name.lower().replace("_", "-")]
    assert dict(re.findall(r"\.(\w+) \{ --who: (#\w+); \}", css)) == looks.COLOURS
    on_page = {}
    for name, rule in re.findall(r"\.([\w-]+) \{ (--kind: #.*?)\}", css):
        rule = re.sub(r"var\(--(burst|shield)\)", lambda match: tokens[match[1]], rule)  # noqa: PLW2901
        values = dict(re.findall(r"--(\w+): (.*?);", rule))
        badge = values.get("shape") or on_page["add-on"][2]
        window = values.get("window", badge).replace("var(--shape)", badge)
        on_page[name] = (values["kind"], values["sky"], badge, window)
    assert on_page == {name: (*look[:3], look.window or look.badge) for name, look in looks.LOOKS.items()}
    for name in "door", "treasure", "monster", "dxm":
        assert f"), {cards.BACKS[name].colour};" in css

    script = (WEB / "words/cardFace.ts").read_text()
    kinds = re.findall(r'(\w+): \{ label: "(.*?)", look: "(.*?)", glyph: "(.*?)"', script)
    assert {kind: tuple(dress) for kind, *dress in kinds} == looks.KINDS
    types = re.findall(r'"(\w+) (.*?)": \{ look: "(.*?)", glyph: "(.*?)"', script)
    assert {(kind, name): (name, look.split()[-1], glyph) for kind, name, look, glyph in types} == looks.TYPES
    assert tuple(re.findall(r"#\w{6}", script)) == looks.TINTS


def test_every_icon_is_the_one_path_that_printing_expects():
    assert all(
        re.fullmatch(r'<path fill="currentColor" d="[^"]+"/>', icon_body(name)) for name in icon_names()
    )
    assert shapes.icon("sloth").getCode() != shapes.icon("sparkles").getCode()


def test_too_many_cards_are_refused_before_any_is_drawn():
    with pytest.raises(ValueError, match="5,000 cards, and with its copies this pack has 5,049"):
        print_pack(pack_of(*(item(f"Spoon {n}", copies=99) for n in range(51))))


def test_the_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.toml").write_text('format = 1\nname = "Mine"\n[[item]]\nname = "龍"\n', encoding="utf-8")

    def run(*words):
        return CliRunner().invoke(app, ["pack", "print", *words])

    done = run("mine.toml", "--paper", "Letter")
    assert (done.exit_code, "U+9F8D" in done.stderr, "1 card in mine.pdf" in done.stdout) == (0, True, True)
    assert pypdfium2.PdfDocument("mine.pdf")[0].get_size() == pytest.approx(PAGES["letter"])
    assert run("mine.toml", "--format", "tts").exit_code == 0
    assert sorted(path.name for path in Path("mine-tts").iterdir()) == [
        "README.txt",
        "treasure-1.jpg",
        "treasure-back.jpg",
    ]
    for words, message in [
        (["clasic"], 'Did you mean "classic"'),
        (["mine.toml", "-o", "mine.toml"], "must end in .pdf"),
        (["mine.toml", "-o", "nowhere/cards.pdf"], "no folder nowhere"),
        (["mine.toml", "--format", "tts", "-o", "cards.pdf"], "a .zip or a folder"),
    ]:
        refused = run(*words)
        assert (refused.exit_code, message in refused.stderr) == (2, True), refused.stderr
