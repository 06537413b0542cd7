"""All that a run found: as JSON, as Markdown, and in its places in docs/capacity.md."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from serving import capacity, report
from serving.cases import Figures
from serving.soak import Soak

PAGE = Path(__file__).resolve().parents[2] / "docs" / "capacity.md"


@dataclass
class Results:
    about: dict[str, object]
    fsync_ms: dict[str, float]
    figures: list[Figures] = field(default_factory=list)
    targets: list[report.Target] = field(default_factory=list)
    bots: capacity.Bots | None = None
    soak: Soak | None = None
    failures: list[str] = field(default_factory=list)

    @property
    def all_well(self) -> bool:
        soaked = self.soak is None or (self.soak.flat and not self.soak.errors)
        return soaked and all(it.reached for it in self.targets) and not any(it.errors for it in self.figures)

    def sections(self) -> dict[str, str]:
        setting = ", ".join(f"{name} {value}" for name, value in self.about.items())
        sync = "Adding 4 KB to a file and syncing it takes {p50:.2f} ms, with a p99 of {p99:.2f} ms."
        found = {}
        if self.figures:
            found["figures"] = (
                f"{setting}.\n{sync.format(**self.fsync_ms)}\n\n{report.markdown(self.figures)}"
            )
        if self.bots:
            found["working"] = capacity.markdown(self.figures, self.bots, self.fsync_ms["p50"])
        if self.soak:
            found["soak"] = f"{setting}.\n\n{self.soak.markdown()}"
        return found

    def write_page(self) -> None:
        """Each section replaces what is between its two comments."""
        page = PAGE.read_text()
        for name, text in self.sections().items():
            before, _, after = re.split(rf"<!-- /?{name} -->", page)
            page = f"{before}<!-- {name} -->\n\n{text}\n\n<!-- /{name} -->{after}"
        PAGE.write_text(page)
