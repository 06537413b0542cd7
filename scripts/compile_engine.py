"""Compiles ./doorkick with mypyc into ./lib. The build hook runs this in a scratch folder."""

import ast
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from mypyc.build import mypycify
from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

COMPILED_PACKAGES = ["engine", "rules", "quest", "bots", "encoding"]
LIVE_MODULES = """
    audience patching stewards telling changes/clocks changes/due changes/motions changes/play
    changes/presence pacing/allowances pacing/concerns pacing/together
""".split()  # noqa: SIM905
"""Those of `tables` that every move of a live game goes through, and that no test needs to patch."""

OPT_LEVEL = os.environ.get("MYPYC_OPT_LEVEL", "2")
OWN_C = ("shortcuts.c", "spares.c")

BUSIEST = {
    "rules": """
        abilities acting card_game carrying character conditions costs fight figures flow game gear limits
        listing moments offers plain_moves playing portraits rewards roles saves selection selling state
        strength targets trade viewing zones
    """,
    "bots": "sitting",
    "bots___normal": """
        appraisal board bot bystanding character damage dressing errands mind outfit selling turns wardrobe
        worth
    """,
}
BUSIEST_MODULES = [f"{package}___{name}" for package, names in BUSIEST.items() for name in names.split()]
BUSIEST_FILES = {*OWN_C, *(f"__native_doorkick___{name}.c" for name in BUSIEST_MODULES if OPT_LEVEL != "0")}
"""These are compiled twice: to count what a rehearsal runs, and then to suit it, which takes an optimizer."""
COUNTING = ["-fprofile-generate"]
SUITING = ["-fprofile-use", "-fprofile-partial-training", "-Wno-missing-profile"]
"""Only GCC has the second of these."""
OPENINGS = {
    "module": '#include "__native_compiled.h"\n#include "__native_internal_compiled.h"\n',
    "shim": "#include <Python.h>\n\nPyMODINIT_FUNC",
}
"""How the two kinds of generated file begin. There are some two hundred of each."""


class Preludes:
    """Precompiled headers. GCC reads the plain header instead if a file's flags do not suit them."""

    def __init__(self, compile_files: Callable[..., list[str]]) -> None:
        self._compile_files = compile_files
        self._making = threading.Lock()
        self._made: set[Path] = set()

    def flags(self, source: str, options: dict[str, Any]) -> list[str]:
        text = Path(source).read_bytes()
        for kind, opening in OPENINGS.items():
            if text.startswith(opening.encode()):
                header = Path(f"{kind}_prelude.h")
                with self._making:
                    if header not in self._made:
                        self._make(header, opening[: opening.rindex("\n") + 1], options)
                return ["-include", str(header)]
        return []

    def _make(self, header: Path, includes: str, options: dict[str, Any]) -> None:
        as_source = header.with_suffix(".c")  # setuptools takes no other kind of file.
        for path in (header, as_source):
            path.write_text(includes)
        (made,) = self._compile_files([str(as_source)], **options, extra_preargs=["-x", "c-header"])
        Path(made).replace(f"{header}.gch")
        self._made.add(header)


class ParallelBuild(build_ext):
    """setuptools compiles an extension's files one at a time, and nearly all ours are in one extension."""

    busiest_flags: Sequence[str] = ()

    def build_extensions(self) -> None:
        compile_files = self.compiler.compile
        preludes = Preludes(compile_files)

        def compile_one(source: str, options: dict[str, Any]) -> str:
            (made,) = self.compiler.object_filenames([source], output_dir=options["output_dir"])
            if Path(source).name in BUSIEST_FILES:
                # Unoptimized, the shortcuts would be slower than the calls that they replace.
                flags = [*self.busiest_flags, *(["-O2"] if source.endswith(OWN_C) else [])]
                options = {**options, "extra_postargs": [*options["extra_postargs"], *flags]}
            elif self.busiest_flags == SUITING and Path(made).exists():
                return made
            elif self.busiest_flags:  # So it is GCC.
                flags = preludes.flags(source, options)
                options = {**options, "extra_postargs": [*options["extra_postargs"], *flags]}
            return compile_files([source], **options)[0]

        def compile_in_parallel(sources: list[str], **options: Any) -> list[str]:
            largest_first = sorted(sources, key=os.path.getsize, reverse=True)
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                return list(pool.map(lambda source: compile_one(source, options), largest_first))

        self.compiler.compile = compile_in_parallel
        super().build_extensions()


def build(extensions: list[Extension], folder: str, busiest_flags: Sequence[str] = ()) -> None:
    command = ParallelBuild(Distribution({"ext_modules": extensions}))
    command.busiest_flags = busiest_flags
    command.force = True
    command.build_lib = folder
    command.build_temp = "objects"
    command.parallel = os.cpu_count()
    command.ensure_finalized()
    command.run()


def can_build_extensions(flags: Sequence[str] = ()) -> bool:
    Path("probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    try:
        probe = Extension("probe", ["probe.c"], extra_compile_args=[*flags], extra_link_args=[*flags])
        build([probe], "probe")
    except (CCompilerError, ExecError, PlatformError, OSError):
        return False
    return True


def uses_struct(path: Path) -> bool:
    """A msgspec Struct in a compiled module silently loses its tag."""
    for node in ast.walk(ast.parse(path.read_bytes(), path)):
        match node:
            case ast.ImportFrom(module="msgspec", names=names) if any(n.name == "Struct" for n in names):
                return True
            case ast.Attribute(value=ast.Name(id="msgspec"), attr="Struct"):
                return True
            case ast.ClassDef(keywords=options) if any(option.arg == "frozen" for option in options):
                return True
    return False


def modules_to_compile() -> list[str]:
    paths = [path for package in COMPILED_PACKAGES for path in Path("doorkick", package).rglob("*.py")]
    paths += [Path("doorkick/tables", f"{name}.py") for name in LIVE_MODULES]
    return sorted(str(path) for path in paths if path.name != "__init__.py" and not uses_struct(path))


def add_shortcuts(library: Extension) -> None:
    """Every file that mypyc generates includes its internal header, and mypyc's own library does not."""
    for name in OWN_C:
        source = Path(__file__).with_name(name)
        shutil.copy(source.with_suffix(".h"), "build/doorkick")
        library.sources.append(shutil.copy(str(source), "build/doorkick"))
    with Path("build/doorkick/__native_internal_compiled.h").open("a") as header:
        header.write('#include "shortcuts.h"\n')
    # Otherwise each call from one of our functions to another goes through the dynamic linker's table.
    library.extra_compile_args += ["-fvisibility=hidden", *(["-fno-plt"] if sys.platform == "linux" else [])]


def build_to_suit(extensions: list[Extension], library: Extension) -> None:
    library.extra_link_args = [*library.extra_link_args, *COUNTING]
    build(extensions, "lib", COUNTING)
    for folder in (".", "lib"):
        shutil.copytree(Path(folder, "doorkick"), "rehearsal/doorkick", dirs_exist_ok=True)
    rehearsal = shutil.copy(Path(__file__).with_name("rehearse.py"), "rehearsal")
    subprocess.run([sys.executable, rehearsal], check=True)
    library.extra_link_args = library.extra_link_args[: -len(COUNTING)]
    build([library], "lib", SUITING)


def main() -> None:
    if not can_build_extensions():
        print(
            "No C compiler or no Python headers: Doorkick will run uncompiled, and slower.", file=sys.stderr
        )
        return
    extensions = mypycify(
        ["--config-file=", "--follow-imports=silent", *modules_to_compile()],
        opt_level=OPT_LEVEL,
        debug_level="0",
        multi_file=True,
        group_name="doorkick.compiled",
    )
    for extension in extensions:
        # With a dotted group name, mypyc puts the headers where the modules' C files do not look.
        extension.include_dirs.append("build/doorkick")
        # A newer compiler's new warning should not stop an install.
        extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
    library = max(extensions, key=lambda extension: len(extension.sources))
    if os.name == "posix":
        add_shortcuts(library)
    if os.name == "posix" and can_build_extensions([*COUNTING, SUITING[1], "-Werror"]):
        build_to_suit(extensions, library)
    else:
        build(extensions, "lib")


if __name__ == "__main__":
    main()
