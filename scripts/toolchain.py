"""What ./play and ./check share. It runs on the system's python3, so it uses only the standard library."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"
DEBIAN_PYTHON = Path("/usr/bin/python3")
_CAN_BUILD = """
import os, sys, sysconfig
sys.exit(sys.version_info < (3, 11) or not os.path.exists(sysconfig.get_path("include") + "/Python.h"))
"""


def run(*command: str | Path, cwd: Path = ROOT, **env: str | Path) -> None:
    """Runs a command with extra environment variables, and exits as it did if it fails."""
    code = subprocess.run(command, cwd=cwd, env=_environment(env), check=False).returncode
    if code:
        sys.exit(code)


def run_quietly(*command: str | Path, **env: str | Path) -> None:
    """As `run`, but the output is shown only if the command fails."""
    done = subprocess.run(
        command,
        cwd=ROOT,
        env=_environment(env),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    if done.returncode:
        sys.exit(f"{done.stdout.decode(errors='replace')}\nFailed: {' '.join(map(str, command))}")


def _environment(extra: dict[str, str | Path]) -> dict[str, str]:
    environment = {**os.environ, **{name: str(value) for name, value in extra.items()}}
    environment.pop("VIRTUAL_ENV", None)  # uv would warn that it is not the one we name.
    return environment


def find_uv() -> str:
    fetched = TOOLS / "uv"
    found = shutil.which("uv", path=str(fetched / "bin")) or shutil.which("uv")
    if found:
        return found
    print("Fetching uv into .tools/ ...", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        pip = [python_with_pip(Path(scratch)), "-m", "pip"]
        run(*pip, "install", "--quiet", "--upgrade", "--target", fetched, "uv", PIP_ROOT_USER_ACTION="ignore")
    return str(fetched / "bin/uv")


def python_with_pip(scratch: Path) -> str:
    def works(*arguments: str) -> bool:
        return subprocess.run([sys.executable, *arguments], capture_output=True, check=False).returncode == 0

    if works("-m", "pip", "--version"):
        return sys.executable
    if works("-m", "venv", str(scratch)):
        return str(scratch / "bin/python")
    sys.exit(
        "This python3 has no pip to fetch uv with. Install uv, or pip (on Debian: apt install python3-pip)."
    )


def quicker_python() -> Path | None:
    """pyenv and a plain `make` leave out the optimizations that Debian builds its Python with."""
    optimized = "--enable-optimizations" in (sysconfig.get_config_var("CONFIG_ARGS") or "")
    if optimized or not (Path("/etc/debian_version").exists() and DEBIAN_PYTHON.exists()):
        return None
    probe = subprocess.run([DEBIAN_PYTHON, "-I", "-c", _CAN_BUILD], capture_output=True, check=False)
    return None if probe.returncode else DEBIAN_PYTHON


def sync(uv: str, environment: Path, *options: str) -> None:
    """Brings an editable install up to date, the page included."""
    # Where Python is told not to cache bytecode, every start would otherwise compile the libraries again.
    run(uv, "sync", "--quiet", "--compile-bytecode", *options, UV_PROJECT_ENVIRONMENT=environment)
