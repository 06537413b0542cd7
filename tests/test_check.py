"""What ./check installs, and what it says of tests that did not run."""

import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).parent.parent
SOME_SKIPPED = """
import pytest

def test_runs(): pass

@pytest.mark.parametrize("number", [1, 2])
def test_stores(number): pytest.skip("PostgreSQL was not found.")
"""


@pytest.fixture
def check(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    monkeypatch.delenv("DOORKICK_NO_SKIPS", raising=False)
    return SimpleNamespace(**runpy.run_path(str(ROOT / "check")))


def test_skips_are_named_and_fail_only_where_none_is_allowed(check, tmp_path, monkeypatch, capsys):
    (tmp_path / "test_some.py").write_text(SOME_SKIPPED)
    (tmp_path / "test_whole.py").write_text("import pytest\npytest.importorskip('absent_library')")
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    subprocess.run([sys.executable, "-m", "pytest", "--junitxml=report.xml"], cwd=tmp_path, check=True)
    skipped = check.describe_skips([tmp_path / "report.xml"])
    assert "Skipped: PostgreSQL was not found.\n     2 in test_some" in skipped
    assert "absent_library" in skipped and "1 in test_whole" in skipped
    assert "apt install postgresql" in skipped

    check.conclude(skipped)
    assert skipped in capsys.readouterr().out
    monkeypatch.setenv("DOORKICK_NO_SKIPS", "1")
    check.conclude("")
    with pytest.raises(SystemExit, match="every test must run"):
        check.conclude(skipped)


def test_a_python_that_was_chosen_is_kept(check, tmp_path, monkeypatch):
    choose = check.choice_of_python
    monkeypatch.setitem(choose.__globals__, "VENV", tmp_path / "venv")
    monkeypatch.setitem(choose.__globals__, "quicker_python", lambda: "quick")
    monkeypatch.setenv("UV_PYTHON", "3.13")
    assert choose() == []
    monkeypatch.delenv("UV_PYTHON")
    assert choose() == ["--python=quick"]
    (tmp_path / "venv").mkdir()
    assert choose() == []


def test_only_a_browser_is_worth_stopping_for(check, tmp_path, monkeypatch, capsys):
    system, setting, tried = check.system_packages, tmp_path / "settings/cluster.conf", []

    def failing_apt(packages):
        tried.append((packages, setting.exists()))
        sys.exit("apt failed")

    monkeypatch.setattr(system, "CLUSTER_SETTING", setting)
    monkeypatch.setattr(system, "_apt_install", failing_apt)
    system.install(["postgresql"])
    assert "without PostgreSQL" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        system.install(["browser", "postgresql"])
    assert tried == [(["postgresql"], True), (["browser", "postgresql"], True), (["browser"], False)]
