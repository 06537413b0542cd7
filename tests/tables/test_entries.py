import random
from functools import reduce

import pytest
from msgspec import json

from doorkick.tables.entries import Entry, Log


def test_a_log_stays_as_it_was_whatever_is_made_from_it():
    rng = random.Random(0)
    logs = [(Log(), [])]
    for made in range(200):
        log, plain = rng.choice(logs[-5:])
        count = rng.choice([0, 1, 1, 2, 9])
        new = [Entry(7 + len(plain) + n, made % 3, deed=f"{made}.{n}") for n in range(count)]
        if made % 2:
            longer = log.plus_stored(json.encode(entry).decode() for entry in new)
        else:
            longer = reduce(Log.plus, new, log)
        logs.append((longer, plain + new))
    assert len(logs[-1][0]._blocks) > 2
    everything = {entry for _, plain in logs for entry in plain}
    for log, plain in logs:
        assert (list(log), len(log), log[1:-1], log) == (plain, len(plain), plain[1:-1], Log(plain))
        assert [log[n] for n in range(-len(log), len(log))] == plain * 2
        with pytest.raises(IndexError):
            log[len(plain)]
        assert [log.numbered(entry.number) for entry in plain] == plain
        assert not plain or log.last_line() == json.encode(plain[-1]).decode()
        number = rng.randrange(len(plain) + 10)
        assert log.after(number) == [entry for entry in plain if entry.number > number]
        assert {entry for entry in everything if log.has_deed(entry.seat, entry.deed)} == set(plain)
        assert not any(log.has_deed(entry.seat + 1, entry.deed) for entry in plain)
    assert logs[0][0] != logs[-1][0]
