"""What pytest skipped, read from its JUnit reports."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree

from scripts.system_packages import POSTGRES_ADVICE


def describe_skips(reports: Iterable[Path]) -> str:
    """Empty if every test ran."""
    skips: Counter[tuple[str, str]] = Counter()
    for report in reports:
        for case in ElementTree.parse(report).iter("testcase"):
            for skip in case.iter("skipped"):
                # A module that is skipped whole has no class name, and its reason is in the text.
                module = case.get("classname")
                reason = skip.get("message") if module else skip.text
                skips[reason or "no reason given", module or case.get("name", "")] += 1
    lines = []
    for reason in sorted({reason for reason, _ in skips}):
        lines.append(f"Skipped: {reason}")
        lines += [f"{count:6} in {module}" for (why, module), count in sorted(skips.items()) if why == reason]
    if any("PostgreSQL" in reason for reason, _ in skips):
        lines.append(POSTGRES_ADVICE)
    return "\n".join(lines)
