"""The server's log: one line an event, as text or JSON, with no secrets."""

import json
import logging
import re
import sys
import textwrap
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Final

log = logging.getLogger("doorkick.server")

MOST_REPEATS: Final = 20
REPEAT_SECONDS: Final = 10.0
_SHOWN_OF_TABLE: Final = 6
"""A whole id would work as an invitation."""
_SHORTEST_SECRET: Final = 6
"""Blanking a shorter one wherever it occurs would garble the log, and so give it away."""
_HIDDEN: Final = "***"
_REVEALING: Final = re.compile(
    r"(://[^\s:/@]{0,200}:)[^\s@]{1,500}(?=@)"
    r"|(\bpassword=)[^\s&]+"
    # PostgreSQL's errors quote the row or parameter that was refused.
    r"|(\b(?:DETAIL|CONTEXT):  ).+?(?= To reproduce: |$)",
    re.MULTILINE,
)
_UNPRINTABLE: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_USUAL: Final = frozenset({*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"})


class Lines(logging.Formatter):
    """What is given as `extra` becomes fields. So does the id in a message that starts "Table %s"."""

    def __init__(self, as_json: bool, secrets: Iterable[str] = ()) -> None:
        super().__init__()
        self._as_json = as_json
        self._secrets = [secret for secret in secrets if len(secret) >= _SHORTEST_SECRET]

    def format(self, record: logging.LogRecord) -> str:
        fields = self._fields(record)
        if self._as_json:
            return json.dumps(fields, default=str)
        skipped = f" ({fields['skipped']} more like it were left out)" if "skipped" in fields else ""
        line = _printable(f"{self.formatTime(record)} {record.levelname} {fields['message']}{skipped}")
        # Indented, so that nothing in it can pass for a line of the log's own.
        trace = "".join(f"\n{_printable(row)}" for row in str(fields.get("traceback", "")).splitlines())
        return line + textwrap.indent(trace, "    ")

    def _fields(self, record: logging.LogRecord) -> dict[str, object]:
        table = _table_of(record)
        fields: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "event": "fault" if record.levelno >= logging.ERROR else "note",
            "message": self._scrubbed(record.getMessage().strip(), table),
        }
        fields |= {name: value for name, value in vars(record).items() if name not in _USUAL}
        if table:
            fields["table"] = table[:_SHOWN_OF_TABLE]
        if record.exc_info:
            fields["traceback"] = self._scrubbed(self.formatException(record.exc_info), table)
        return fields

    def _scrubbed(self, text: str, table: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, _HIDDEN)
        text = _REVEALING.sub(lambda found: found[found.lastindex or 0] + _HIDDEN, text)
        return text.replace(table, table[:_SHOWN_OF_TABLE])


def _table_of(record: logging.LogRecord) -> str:
    if str(record.msg).startswith("Table %") and isinstance(record.args, tuple) and record.args:
        return str(record.args[0])
    return str(getattr(record, "table", ""))


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


class Throttle(logging.Filter):
    """Keeps an outage or a stranger from filling the disk. The next line let through counts the rest."""

    def __init__(self) -> None:
        super().__init__()
        self._sources: dict[tuple[str, int], tuple[float, int]] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno <= logging.DEBUG:
            return True
        source = (record.pathname, record.lineno)
        since, count = self._sources.get(source, (record.created, 0))
        if not 0 <= record.created - since < REPEAT_SECONDS:
            if count > MOST_REPEATS:
                record.skipped = count - MOST_REPEATS
            since, count = record.created, 0
        self._sources[source] = (since, count + 1)
        return count < MOST_REPEATS


@contextmanager
def logging_to_stderr(as_json: bool, level: str, secrets: Iterable[str] = ()) -> Iterator[None]:
    """Libraries log only warnings and worse, whatever the level: below that they quote frames and rows."""
    handler = logging.StreamHandler()
    handler.setFormatter(Lines(as_json, secrets))
    handler.setLevel(level.upper())
    handler.addFilter(lambda record: record.levelno >= logging.WARNING or record.name.startswith("doorkick"))
    handler.addFilter(Throttle())
    root, ours = logging.getLogger(), logging.getLogger("doorkick")
    before = ours.level, threading.excepthook, sys.unraisablehook
    root.addHandler(handler)
    ours.setLevel(level.upper())
    logging.captureWarnings(True)
    threading.excepthook = sys.unraisablehook = _log_stray
    try:
        yield
    finally:
        ours.level, threading.excepthook, sys.unraisablehook = before
        logging.captureWarnings(False)
        root.removeHandler(handler)


def take_over_uvicorn() -> None:
    """Making a server gives uvicorn a log of its own. This sends its lines to ours."""
    logging.getLogger("uvicorn").handlers.clear()
    logging.getLogger("uvicorn").propagate = True


def _log_stray(stray: "threading.ExceptHookArgs | sys.UnraisableHookArgs") -> None:
    log.error("An exception was not handled.", exc_info=stray.exc_value)
