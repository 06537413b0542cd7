"""Bots by name: the shipped ones, and a user's own as `module:Class`.

Such a name runs code, so it may come only from the user's own command line or program. Tables and the
server use `make_bot`, which imports nothing.
"""

import importlib
import inspect
import sys
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from types import ModuleType
from typing import Final

from doorkick.bots import Bot, make_bot

Makers = dict[str, Callable[[], Bot]]
"""The classes of a user's bots, by name."""

_local: Final[set[str]] = set()
"""The modules that were found in the current folder."""


def own_bots(names: Iterable[str]) -> Makers:
    """Checks every name, and finds the user's own among them. Raises `ValueError`."""
    makers: Makers = {}
    for name in dict.fromkeys(names):
        try:
            make_bot(name)
        except ValueError as error:
            if ":" not in name:
                raise ValueError(f"{error} Name your own as module:Class.") from None
            makers[name] = _load(name)
    return makers


def local_modules() -> list[ModuleType]:
    return [sys.modules[name] for name in sorted(_local) if name in sys.modules]


def _load(name: str) -> Callable[[], Bot]:
    module_name, _, class_name = name.rpartition(":")
    if module_name.endswith(".py") or not all(
        part.isidentifier() for part in [*module_name.split("."), class_name]
    ):
        raise ValueError(
            f"{name!r} is not of the form module:Class. "
            "The class MyBot in the file bots/mine.py is bots.mine:MyBot."
        )
    module = _import(module_name)
    if not hasattr(module, class_name):
        found = [each for each, value in vars(module).items() if _is_bot_class(value)]
        hint = f"Its bots are: {', '.join(found)}." if found else "It has no class with a `choose` method."
        raise ValueError(f"The module {module_name} has no {class_name}. {hint}")
    maker: Callable[[], Bot] = getattr(module, class_name)
    if not callable(maker):
        raise ValueError(f"{name} is not a class. Name the bot's class, not an instance of it.")
    try:
        bot = maker()
    except (Exception, SystemExit) as error:
        raise ValueError(f"{class_name}() must make a bot, but raised {described(error)}") from None
    try:
        inspect.signature(bot.choose).bind("view", "rng")
    except (AttributeError, TypeError):
        raise ValueError(f"{name} is not a bot: it needs the method choose(self, view, rng).") from None
    except ValueError:
        pass  # A compiled method may have no signature.
    return maker


def _is_bot_class(value: object) -> bool:
    return isinstance(value, type) and hasattr(value, "choose") and value is not Bot


def _import(name: str) -> ModuleType:
    folder = Path.cwd()
    # Last, so that a file of the user's never replaces a library. Workers inherit the path.
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    importlib.invalidate_caches()
    before = set(sys.modules)
    try:
        module = importlib.import_module(name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise ValueError(f"There is no module {name} in {folder}, and none is installed.") from None
        raise ValueError(f"Importing {name} raised {described(error)}") from None
    _local.update(each for each in {name, *(set(sys.modules) - before)} if _is_in(folder, each))
    own = folder / f"{name}.py"
    if own.is_file() and name not in _local:
        raise ValueError(f"Python has another module called {name}, so give {own.name} another name.")
    return module


def _is_in(folder: Path, name: str) -> bool:
    """Whether the module was found from this folder, unlike one in an environment that lies within it."""
    file = getattr(sys.modules[name], "__file__", None)
    stem = folder.joinpath(*name.split("."))
    is_ours = name.partition(".")[0] == "doorkick"
    return file is not None and not is_ours and Path(file) in (stem.with_suffix(".py"), stem / "__init__.py")


def described(error: BaseException) -> str:
    """An exception in one line, with the place that raised it."""
    words = f"{type(error).__name__}: {error}".removesuffix(": ")
    frames = traceback.extract_tb(error.__traceback__)[1:]
    if isinstance(error, SyntaxError) or not frames:
        return words
    return f"{words} ({frames[-1].filename}, line {frames[-1].lineno})"
