"""Imports, downloads, printing and balance, through the workers."""

import io
import os
import re
import zipfile
from pathlib import Path
from urllib.parse import unquote

import pytest
from server.client import sit
from workshop.bench import SOUP, TROLL, Author, card, document, serving, upload

from doorkick.server import workshop as routes
from doorkick.workshop import checking, jobs, tasks
from doorkick.workshop.messages import ImportRequest, SavedPack, Upload

SHEET = "My cards;;\nTitle;Kind;Shiny;Effect\nCrème;One-shot;1,000 GP;Fizz about.\n".encode("cp1252")


def test_an_import_asks_and_then_gives_the_cards_with_its_notes(author):
    request = {"files": [upload("fan_cards.csv", SHEET)]}
    (question,) = author.ask("POST", "imports", request)["questions"]
    assert (question["place"], "gold" in question["choices"]) == ("fan_cards.csv, row 2, column C", True)
    result = author.ask("POST", "imports", request | {"answers": {question["subject"]: "gold"}})
    values = {"name": "Crème", "gold": 1000, "rules": "Fizz about.", "manual": True}
    assert result["document"] == document(card(0, "one_shot", values), name="Fan Cards")
    assert result["questions"] == []
    assert any("My cards" in note["message"] for note in result["notes"])


def test_the_tutorials_sheet_comes_in_as_it_says():
    page = (Path(__file__).parents[2] / "docs" / "workshop.md").read_text(encoding="utf-8")
    header, _, *rows = re.findall(r"^\| ?(.*?) ?\|$", page.split("### 2.")[0], re.MULTILINE)
    sheet = "\n".join(row.replace("|", "\t") for row in (header, *rows)).encode()
    result = tasks.import_files(ImportRequest((Upload("cards.tsv", sheet),)))
    assert (result.questions, result.faults) == ((), ())
    report = checking.check_pack(SavedPack("", 1, result.document)).report
    troll, cake = report.cards
    assert (report.playable, troll.card, troll.flaws[0].meant.lower(), cake.card) == (4, 0, "footgear", 3)


def test_a_file_that_cannot_be_imported_gets_a_reason(author, monkeypatch):
    for files, words in [
        ([upload("a.xlsx", b"PK\x03\x04 and no more")], "a.xlsx"),
        ([upload("a.toml", b"[[item")], "not valid TOML"),
        ([upload("a.toml", b""), upload("b.csv", SHEET)], "on its own"),
        ([], "from 1 to"),
    ]:
        status, reason = author.refusal("POST", "imports", {"files": files})
        assert (status, words in reason) == (400, True), reason
    monkeypatch.setattr(routes, "LARGEST_IMPORT", 100)
    assert author.refusal("POST", "imports", {"files": [upload("a.csv", SHEET)]})[0] == 413


def test_values_that_no_key_can_hold_come_in_as_text_to_mend(author):
    text = b'format = 1\nname = "A"\n[[item]]\nname = 2020-01-02\ngold = nan\ntags = [{a = 1}]\n'
    result = author.ask("POST", "imports", {"files": [upload("a.TOML", text)]})
    assert result["document"]["cards"][0]["values"] == {
        "name": "2020-01-02",
        "gold": "nan",
        "tags": ["{'a': 1}"],
    }


@pytest.mark.parametrize("format", ["toml", "xlsx", "csv"])
def test_a_download_has_every_card_and_comes_back_the_same(author, format):
    cards = [card(0, "monster", TROLL, name="=1+1"), card(1, "item", {"name": "Rock", "bonus": "lots"})]
    state, file = author.make(author.create(*cards), kind="export", format=format)
    assert state["file"] == f"Toll Road.{format}"
    back = author.ask("POST", "imports", {"files": [upload(state["file"], file.content)]})
    assert back["document"] == document(*cards)


def test_a_packs_name_stays_a_file_name(author):
    name = '../Жук";\r\nSet-Cookie: a=b\u202e.exe'
    _, file = author.make(author.create(name=name), kind="export", format="toml")
    how, plain, wide = file.headers["content-disposition"].split("; ")
    assert (how, plain) == ("attachment", 'filename="___ _ Set-Cookie a_b exe.toml"')
    assert unquote(wide) == "filename*=UTF-8''Жук ; Set-Cookie a=b exe.toml"
    assert "set-cookie" not in file.headers


def test_printing_makes_each_format_and_says_what_it_left_out(author):
    pack = author.create(card(1, "monster", TROLL), card(2, "one_shot", SOUP, gold=-1))
    state, file = author.make(pack, kind="print", format="letter")
    assert (file.content[:4], b"612 792" in file.content) == (b"%PDF", True)
    assert state["notes"] == ["It leaves out 1 card with faults."]
    state, file = author.make(pack, kind="print", format="tts")
    assert zipfile.ZipFile(io.BytesIO(file.content)).namelist()


def test_balance_shows_progress_can_be_cancelled_and_makes_a_report_that_cannot_act(site, author):
    pack = author.create(card(1, "monster", TROLL, name="<script>Troll"))
    job = author.start(pack, kind="balance", games=20_000)
    state = author.wait(job, lambda state: state["done"] or state["stage"] != "working")
    assert (state["stage"], state["total"]) == ("working", 20_000)
    (pid,) = site.hall.box.lender._players.pids
    assert os.getpriority(os.PRIO_PROCESS, pid) >= min(19, os.getpriority(os.PRIO_PROCESS, 0) + 1)
    author.ask("DELETE", f"jobs/{job}")
    assert author.refusal("GET", f"jobs/{job}")[0] == 404
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)

    state, file = author.make(pack, kind="balance", games=10)
    assert ("&lt;script&gt;Troll" in file.text, "<script" in file.text) == (True, False)
    shown = site.get(f"{file.url}?view")
    assert shown.headers["content-disposition"].startswith("inline")
    assert all(rule in shown.headers["content-security-policy"] for rule in ("sandbox;", "frame-ancestors"))


def test_a_job_says_that_it_is_queued_until_its_turn_comes(site, author):
    first = author.start(author.create(), kind="balance", games=20_000)
    assert not author.wait(first, lambda state: state["total"])["queued"]
    other = Author(site)
    second = other.start(other.create(), kind="balance", games=20_000)
    state = other.wait(second, lambda state: state["queued"] or state["total"])
    assert (state["stage"], state["queued"], state["done"]) == ("working", True, 0)
    author.ask("DELETE", f"jobs/{first}")
    assert not other.wait(second, lambda state: state["total"])["queued"]
    other.ask("DELETE", f"jobs/{second}")


def test_either_of_two_servers_answers_for_packs_jobs_and_trials(postgres_place, monkeypatch):
    monkeypatch.setattr(jobs, "_STOPPING_SECONDS", 60)
    with serving(postgres_place) as other:
        there = Author(other)
        with serving(postgres_place) as site:
            here = Author(site, there.token)
            pack = there.create()
            assert here.ask("GET", f"packs/{pack}/report")["playable"] == 2
            there.change(pack, put=[card(3, "monster", TROLL, name="Bridge Troll")])
            assert here.ask("GET", f"packs/{pack}/report")["playable"] == 3
            with sit(other, here.try_card(pack, 3)) as page:
                assert "Bridge Troll" in [face.name for face in page.welcome.cards]

            export = here.start(pack, kind="export", format="toml")
            assert there.wait(export)["stage"] == "done"
            balance = here.start(pack, kind="balance", games=20_000)
            state = there.wait(balance, lambda state: state["total"] or state["stage"] != "working")
            assert (state["stage"], state["total"]) == ("working", 20_000)
        state = there.ask("GET", f"jobs/{balance}")
        assert (state["stage"], state["notes"]) == ("failed", [jobs.LOST])
        assert b"Bridge Troll" in there.send("GET", f"jobs/{export}/file").content
