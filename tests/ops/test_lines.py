import json
import logging
import threading
import warnings

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from doorkick.server.running.logs import MOST_REPEATS, REPEAT_SECONDS, Lines, Throttle, log, logging_to_stderr


def record(message, *arguments, error=None, **more):
    details = {"msg": message, "args": arguments, "levelno": logging.ERROR, "levelname": "ERROR"}
    return logging.makeLogRecord(details | {"exc_info": error and (type(error), error, None)} | more)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(st.one_of(st.characters(), st.sampled_from('\n\r\x1b\x85\u2028"\\%'))))
@example('x\n2026-01-01 00:00:00,000 ERROR forged\r\n{"event": "stopped"}\ud800')
def test_nobody_s_text_can_make_a_line_of_its_own(text):
    fault = record("Said <%s>", text, error=ValueError(text))
    first, *trace = Lines(as_json=False).format(fault).encode().decode().splitlines()
    assert first.endswith(">")
    assert all(row.startswith("    ") for row in trace if row)
    assert "\x1b" not in first + "".join(trace)
    (line,) = Lines(as_json=True).format(fault).encode().decode().splitlines()
    assert json.loads(line)["message"] == f"Said <{text}>"


def test_a_line_has_its_fields_and_too_little_of_a_table_s_id_to_join_by():
    fault = record("Table %s: stuck", "abcdefGHIJKL", error=KeyError("abcdefGHIJKL"), name="doorkick.tables")
    fault.created = 0
    assert json.loads(Lines(as_json=True).format(fault)) == {
        "time": "1970-01-01T00:00:00.000+00:00",
        "level": "error",
        "logger": "doorkick.tables",
        "event": "fault",
        "message": "Table abcdef: stuck",
        "table": "abcdef",
        "traceback": "KeyError: 'abcdef'",
    }


@pytest.mark.parametrize("as_json", [False, True])
@pytest.mark.parametrize(
    "words",
    [
        "the password was open sesame",
        "no way to postgresql://me:sesame@localhost/games",
        "host=localhost password=sesame",
        'duplicate key in "tables"\nDETAIL:  Key (code)=(sesame) already exists.',
    ],
)
def test_secrets_that_an_error_quotes_are_blanked(words, as_json):
    line = Lines(as_json, ["open sesame", ""]).format(record("Failed: %s", words, error=OSError(words)))
    assert "sesame" not in line
    assert line.count("***") == 2


def test_a_flood_of_one_line_is_cut_short_and_counted_while_others_pass():
    throttle = Throttle()
    passed = [throttle.filter(record("Again", lineno=1, created=0)) for _ in range(MOST_REPEATS + 7)]
    assert passed == [True] * MOST_REPEATS + [False] * 7
    assert throttle.filter(record("Another", lineno=2, created=1))
    assert throttle.filter(later := record("Again", lineno=1, created=REPEAT_SECONDS))
    assert Lines(as_json=False).format(later).endswith("Again (7 more like it were left out)")


def test_warnings_and_stray_exceptions_are_lines_and_libraries_stay_quiet(capsys, caplog):
    caplog.set_level(logging.DEBUG, "chatty")
    with warnings.catch_warnings(action="always"), logging_to_stderr(True, "debug"):
        logging.getLogger("chatty").info("a frame")
        log.debug("ours")
        warnings.warn("old", stacklevel=1)
        (thread := threading.Thread(target=lambda: 1 / 0)).start()
        thread.join()
    lines = [json.loads(line) for line in capsys.readouterr().err.splitlines()]
    assert [line["level"] for line in lines] == ["debug", "warning", "error"]
    assert "ZeroDivisionError" in lines[-1]["traceback"]
