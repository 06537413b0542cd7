"""Chromium, and windows that serve one test after another.

A new window starts a process, which must fetch and compile the page and its fonts. That costs as much as
most tests do, so a window is emptied and used again.
"""

import contextlib
import os
import shutil

from playwright.sync_api import sync_playwright

BROWSERS = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
]
FLAGS = ["--disable-gpu", "--mute-audio", "--disable-site-isolation-trials"]
# With no memory for tiles, Chromium styles, lays out, animates and takes clicks, but fills in no pixels.
NO_PIXELS = "--force-gpu-mem-available-mb=0"
PATIENCE_MS = 20_000

_VIOLATION = "The content security policy was violated:"
_REPORT_VIOLATIONS = f"""addEventListener("securitypolicyviolation", (event) => console.warn(
    "{_VIOLATION}", event.effectiveDirective, event.blockedURI, "at",
    `${{event.sourceFile || event.documentURI}}:${{event.lineNumber}}`,
), true);"""
_LASTING = ("add_init_script", "expose_binding", "expose_function", "on", "route", "route_web_socket")
_LASTING_IN_CONTEXT = ("grant_permissions", "new_cdp_session", "set_extra_http_headers", "set_offline")
_LASTING_IN_CLOCK = ("install", "pause_at", "set_fixed_time", "set_system_time")


class Window:
    """`errors` gathers what its tabs complain of, and `violations` what their policy forbade."""

    def __init__(self, chromium, touch):
        self.touch = touch
        self.origin = None
        self.errors, self.violations = [], []
        self.context = chromium.new_context(has_touch=touch)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(_REPORT_VIOLATIONS)
        self.context.on("console", self._hear)
        self.context.on("weberror", lambda it: self.errors.append(it.error.stack or it.error.message))
        self.page = self.context.new_page()
        self._add_script = self.context.add_init_script
        self._scripts = contextlib.ExitStack()
        self._spoilt = False
        self._spoil_on(self.page, _LASTING)
        self._spoil_on(self.context, _LASTING + _LASTING_IN_CONTEXT)
        self._spoil_on(self.context.clock, _LASTING_IN_CLOCK)

    def _hear(self, said):
        if said.text.startswith(_VIOLATION):
            self.violations.append(said.text)
        elif said.type == "error":
            self.errors.append(said.text)

    def _spoil_on(self, owner, names):
        """What these methods do would outlast the test, so a window on which one is called is not kept."""

        def spoiling(method):
            def call(*arguments, **options):
                self._spoilt = True
                return method(*arguments, **options)

            return call

        for name in names:
            setattr(owner, name, spoiling(getattr(owner, name)))

    def add_script(self, script):
        """It runs before each page that this test loads."""
        self._scripts.enter_context(self._add_script(f'if (location.protocol !== "about:") {{\n{script}\n}}'))

    def empty(self):
        """Whether it can be used again. If not, it is closed."""
        if not self._spoilt and self.context.pages == [self.page] and self.page.url.startswith(self.origin):
            self._scripts.close()
            # Unlike `goto`, this keeps the origin, and so the process and the way to its storage.
            with self.page.expect_navigation(url="about:blank"):
                self.page.evaluate("() => void setTimeout(() => location.replace('about:blank'))")
            self.page.evaluate("() => { localStorage.clear(); sessionStorage.clear(); }")
            self.context.clear_cookies()
            self.page.mouse.move(-1, -1)
            return True
        for page in self.context.pages:
            page.evaluate("0")  # Its last reports arrive before the answer.
        self.context.close()
        return False


class Browser:
    def __init__(self, chromium):
        self._chromium = chromium
        self._idle = []
        self._lent = []
        self.violations = []

    def lend(self, origin, touch):
        fitting = [each for each in reversed(self._idle) if each.touch == touch]
        window = max(fitting, key=lambda each: each.origin == origin, default=None)
        if window:
            self._idle.remove(window)
        else:
            window = Window(self._chromium, touch)
        window.origin, window.errors, window.violations = origin, [], self.violations
        self._lent.append(window)
        return window

    def take_back(self, window):
        self._lent.remove(window)
        try:
            if window.empty():
                self._idle.append(window)
        except Exception:
            window.context.close()
            raise

    def finish_test(self):
        """Gives the violations since the last call."""
        with contextlib.ExitStack() as stack:
            for window in self._lent:
                stack.callback(self.take_back, window)
        found, self.violations = self.violations, []
        return found


@contextlib.contextmanager
def launched():
    names = [os.environ["DOORKICK_CHROMIUM"]] if os.environ.get("DOORKICK_CHROMIUM") else BROWSERS
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"None of {names} is on PATH. Install Chromium, or set DOORKICK_CHROMIUM."
    flags = [*FLAGS, NO_PIXELS] if os.environ.get("DOORKICK_NO_PIXELS") else FLAGS
    with sync_playwright() as playwright:
        yield Browser(playwright.chromium.launch(executable_path=path, args=flags))
