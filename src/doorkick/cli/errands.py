"""What the commands that turn a pack into a file share: how they speak, and how they refuse."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from doorkick.cli.runs import INTERRUPTED, fail, printable


def say(text: str, err: bool = False) -> None:
    typer.echo(printable(text), err=err)


@contextmanager
def refusing() -> Iterator[None]:
    """Bad input ends the command with its message alone."""
    try:
        yield
    except ValueError as error:
        fail(str(error), 2)
    except OSError as error:
        fail(f"{error.filename or 'The output'}: {error.strerror}.")
    except KeyboardInterrupt:
        fail("Interrupted. Nothing was written.", INTERRUPTED)


def check_writable(path: Path, folder: bool = False) -> None:
    """Before the work, which may be long."""
    if path.exists() and path.is_dir() != folder:
        raise ValueError(f"Cannot write {path}: it is a {'file' if folder else 'folder'} already.")
    if not path.parent.is_dir():
        raise ValueError(f"Cannot write {path}: there is no folder {path.parent}.")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise ValueError(f"Cannot write {path}: permission is denied.")
