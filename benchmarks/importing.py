"""Times the import of ever larger spreadsheets, and the refusal of ones that are past a limit."""

import argparse
import io
import time
import zipfile
from collections.abc import Callable
from functools import partial

from doorkick.packs import PackError, load_text
from doorkick.packs.drafts import Draft, Entry, to_toml
from doorkick.packs.limits import MAX_CARDS
from doorkick.packs.sheets import export_sheet, import_sheets


def draft_of(size: int) -> Draft:
    """No two cards share a text or a tag, so nothing is remembered. A tenth are unreadable."""
    entries = []
    for number in range(size):
        low, high = number % 99 + 1, number // 99 + 1
        tag = "Z" + "".join(chr(ord("a") + int(digit)) for digit in str(number))
        rules = f"+{low} against Elves. -{high} against {'Clerics' if number % 10 else 'hats'}."
        fate = f"Lose {high} Items. If you cannot, lose {low} levels."
        values = {"name": f"Card {number}", "level": low, "treasures": 1, "tags": [tag]}
        entries.append(Entry("monster", values | {"rules": rules, "bad_stuff": fate}))
    return Draft("Many", entries=entries)


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def imported(data: bytes, size: int) -> Draft:
    found = import_sheets([("cards", data)])
    assert (len(found.draft.entries), found.faults) == (size, [])
    return found.draft


def refused(work: Callable[[], object]) -> None:
    try:
        work()
    except PackError:
        return
    raise AssertionError("It was not refused.")


def with_part(workbook: bytes, name: str, change: Callable[[bytes], bytes]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as old, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return out.getvalue()


def too_large() -> dict[str, Callable[[], object]]:
    xlsx, ods = (export_sheet(draft_of(1), format) for format in ("xlsx", "ods"))
    endless = b'<table:table-row table:number-rows-repeated="999999999"'
    sheets = {
        "5,001 cards": export_sheet(draft_of(MAX_CARDS + 1), "csv"),
        "a million rows": b"Name,Type\n" + b"Cap,item\n" * 1_000_000,
        "an xlsx that unpacks to 100 MB": with_part(xlsx, "xl/styles.xml", lambda _: b" " * 100_000_000),
        "an ods row repeated a billion times": with_part(
            ods, "content.xml", lambda part: part.replace(b"<table:table-row", endless, 1)
        ),
    }
    work = {name: partial(import_sheets, [("cards", data)]) for name, data in sheets.items()}
    return {**work, "a TOML key 500,000 levels deep": partial(load_text, "a." * 500_000 + "a = 1")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[200, 2000], metavar="CARDS")
    sizes = parser.parse_args().sizes
    if not all(1 <= size <= MAX_CARDS for size in sizes):
        parser.error(f"A size is from 1 to {MAX_CARDS}.")
    formats = ("csv", "xlsx", "ods")
    for format in formats:  # The libraries and the grammar load once.
        imported(export_sheet(draft_of(20), format), 20)
    print("CPU milliseconds a card, at each size, and the last as a multiple of the first")
    print(" " * 12 + "".join(f"{size:8,}" for size in sizes))
    costs: dict[str, list[float]] = {}
    for size in sizes:
        draft = draft_of(size)
        for format in formats:
            start = time.process_time()
            data = export_sheet(draft, format)
            written = time.process_time()
            marked = imported(data, size)
            costs.setdefault(f"export {format}", []).append((written - start) / size)
            costs.setdefault(f"import {format}", []).append((time.process_time() - written) / size)
        costs.setdefault("load toml", []).append(seconds(partial(load_text, to_toml(marked))) / size)
    for name, each in sorted(costs.items()):
        print(f"{name:12}" + "".join(f"{1000 * cost:8.2f}" for cost in each) + f"{each[-1] / each[0]:8.2f}x")
    print("\nCPU seconds to refuse")
    for name, work in too_large().items():
        print(f"{seconds(partial(refused, work)):8.2f}  {name}")


if __name__ == "__main__":
    main()
