"""The build hook: bundles the page for every build, and compiles the engine for wheels."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PAGE_OUTPUT = [
    "/src/doorkick/server/static/",
    "/src/doorkick/packs/icons.json.gz",
    "/src/doorkick/lab/fonts/",
]


class Hook(BuildHookInterface):
    scratch: Path | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        unpacked_sdist = (root / "PKG-INFO").exists()
        if not unpacked_sdist:  # An sdist carries the finished page.
            bundle_page(root)
        build_data["artifacts"] += PAGE_OUTPUT
        if self.target_name == "wheel" and version != "editable":
            self.add_compiled_modules(root, build_data)

    def add_compiled_modules(self, root: Path, build_data: dict[str, Any]) -> None:
        # Compile a copy: an extension left in src/ would hide every later edit to its source.
        self.scratch = Path(tempfile.mkdtemp(prefix="doorkick-build-"))
        shutil.copytree(root / "src/doorkick", self.scratch / "doorkick")
        command = [sys.executable, str(root / "scripts/compile_engine.py")]
        if subprocess.run(command, cwd=self.scratch, check=False).returncode:
            shutil.rmtree(self.scratch)
            raise SystemExit("The engine failed to compile: see the errors above.")
        built = self.scratch / "lib"
        for path in built.rglob("*"):
            if path.is_file():
                build_data["force_include"][str(path)] = path.relative_to(built).as_posix()
                build_data["pure_python"] = False
                build_data["infer_tag"] = True

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch:
            shutil.rmtree(self.scratch)


def bundle_page(root: Path) -> None:
    # deno.find_deno_bin() looks in the wrong place under pip's build isolation.
    deno = shutil.which("deno")
    if deno is None:
        raise SystemExit("Building the page needs deno on PATH: pip install deno")
    env = {"DENO_TLS_CA_STORE": "mozilla,system", "DENO_NO_UPDATE_CHECK": "1", **os.environ}
    if subprocess.run([deno, "task", "--quiet", "build"], cwd=root / "web", env=env, check=False).returncode:
        raise SystemExit("The page failed to build: see the errors above.")
