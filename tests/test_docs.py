"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from doorkick import load_pack, rl
from doorkick.lab.playing import Deal, play

ROOT = Path(__file__).parents[1]
CLASSIC = [load_pack("classic")]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    pytest.param(code, id=f"{page.name}-{number}")
    for page in PAGES
    if page.name in ("README.md", "python.md", "bots.md", "research.md", "learning.md")
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text(), re.S))
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_example_runs(code):
    names = {}
    exec(code, names)
    if "Greedy" in names:
        assert play(Deal(1, ("it", "easy", "easy"), ("quick",)), CLASSIC, {"it": names["Greedy"]}).finished
    elif "FirstAction" not in names:  # That one has its own assertion.
        assert (names["env"].game if "env" in names else names["game"]).turn_number > 0


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_architecture_names_only_modules_that_exist():
    modules = [path.as_posix() for folder in ("src", "tests") for path in (ROOT / folder).rglob("*.py")]
    named = re.findall(r"`([\w/]+\.py)`", (ROOT / "docs/architecture.md").read_text())
    assert len(named) > 20
    assert [name for name in named if not any(each.endswith(f"/{name}") for each in modules)] == []


@pytest.mark.parametrize("packs", [["classic"], ["quest", "portals"]])
def test_the_learning_page_has_the_sizes_of_the_spaces(packs):
    env = rl.env(packs=packs)
    names = " with ".join(f"`{name}`" for name in packs)
    row = f"| {names} | {len(env.action_names):,} | {len(env.observation_names):,} |"
    assert row in (ROOT / "docs/learning.md").read_text()
