"""The programs that the tests need and that Python's installers cannot give: Chromium and PostgreSQL."""

from __future__ import annotations

import contextlib
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from scripts.toolchain import run_quietly

HEADLESS = "chromium-headless-shell"
BROWSERS = [HEADLESS, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
POSTGRES = "postgresql"
POSTGRES_ADVICE = (
    f"To install PostgreSQL: sudo apt install {POSTGRES}, or brew install {POSTGRES}. "
    "If it is somewhere unusual, set DOORKICK_POSTGRES_BIN to the folder that holds initdb."
)
CLUSTER_SETTING = Path("/etc/postgresql-common/createcluster.d/doorkick-check.conf")


def can_install() -> bool:
    return os.geteuid() == 0 and Path("/etc/debian_version").exists()


def find_chromium() -> str | None:
    if chosen := os.environ.get("DOORKICK_CHROMIUM"):
        return shutil.which(chosen) or sys.exit(f"DOORKICK_CHROMIUM is {chosen!r}, which is not a program.")
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def has_postgres() -> bool:
    """On Debian. tests/postgres.py knows where other systems keep it."""
    named = os.environ.get("DOORKICK_POSTGRES_BIN") or shutil.which("initdb")
    return bool(named or any(Path("/usr/lib/postgresql").glob("*/bin/initdb")))


def missing_packages() -> list[str]:
    """Those that apt can supply. It exits if there is no browser and no way to get one."""
    browser = [] if find_chromium() else [HEADLESS]
    if can_install():
        return browser + ([] if has_postgres() else [POSTGRES])
    if browser:
        sys.exit(
            f"The page's tests need Chromium. Install it (on Debian: sudo apt install {HEADLESS}), "
            "or set DOORKICK_CHROMIUM to the path of Chromium or Chrome."
        )
    return []


def install(packages: list[str]) -> None:
    """The checks can go on without PostgreSQL, but not without a browser."""
    if POSTGRES in packages:
        try:
            with _no_system_cluster():
                _apt_install(packages)
        except SystemExit as failure:
            print(f"{failure}\nGoing on without PostgreSQL.", file=sys.stderr, flush=True)
            install([package for package in packages if package != POSTGRES])
    elif packages:
        _apt_install(packages)


def _apt_install(packages: list[str]) -> None:
    run_quietly("apt-get", "update", "-qq")
    run_quietly(
        "apt-get", "install", "-qq", "--no-install-recommends", *packages, DEBIAN_FRONTEND="noninteractive"
    )


@contextlib.contextmanager
def _no_system_cluster() -> Iterator[None]:
    """Debian's package would otherwise create a cluster, and start it at every boot."""
    CLUSTER_SETTING.parent.mkdir(parents=True, exist_ok=True)
    CLUSTER_SETTING.write_text("create_main_cluster = false\n")
    try:
        yield
    finally:
        CLUSTER_SETTING.unlink()
