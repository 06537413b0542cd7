"""Sentences as fans write them, each with the language's way to say it, or "-" if it has none.

The sentences and their labels are model-written. A held-out sentence that the phrasebook is changed for
must be marked "tuning". To see the figures, and each miss: cd tests && python -m language.fans
"""

import csv
import re
import sys
from collections import Counter
from pathlib import Path

from language.reading import reading

with Path(__file__).with_name("fan_sentences.tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.DictReader(file, delimiter="\t"))


def meaning(on, text):
    found = reading(on, text)
    assert found.faults == [], text
    return re.sub(r"""text=('[^']*'|"[^"]*")""", "", repr(found.program))


def offered(row):
    return reading(row["on"], row["typed"]).faults[0].nearest


def outcome(row):
    """What the first suggestion is: one that parses to the same tree as the label, another, or nothing."""
    meanings = [meaning(row["on"], sentence) for sentence in offered(row)]
    if not meanings:
        return "nothing"
    return (
        "the same" if row["meant"] != "-" and meanings[0] == meaning(row["on"], row["meant"]) else "another"
    )


if __name__ == "__main__":
    for half in sys.argv[1:] or ["tuning", "held out"]:
        rows = [row for row in ROWS if row["half"] == half]
        for can_be_said in (True, False):
            some = [row for row in rows if (row["meant"] != "-") == can_be_said]
            print(f"{half}, can{'' if can_be_said else 'not'} be said:", dict(Counter(map(outcome, some))))
            for row in some:
                if outcome(row) != ("the same" if can_be_said else "nothing"):
                    print("   ", row["typed"], "->", *offered(row))
