"""What the other tests take on trust: violations are noticed, and a used window is as good as new."""

import pytest
from browser.rig import Visitor, serving

STYLE_INLINE = "() => document.body.setAttribute('style', 'color: red')"
TRACES = "() => [localStorage.left, sessionStorage.left, document.cookie, window.early, innerWidth]"


@pytest.fixture
def address():
    with serving(seed=1) as (_, address):
        yield address


@pytest.mark.parametrize("tab", ["first", "second"])
def test_a_violation_at_the_last_moment_is_noticed(browser, address, tab):
    visitor = Visitor(browser, address, "laptop")
    page = visitor.page
    if tab == "second":
        page = visitor.context.new_page()
        page.goto(address)
    page.evaluate(STYLE_INLINE)
    visitor.errors.clear()
    (violation,) = browser.finish_test()
    assert "style-src-attr inline" in violation


def test_nothing_passes_from_one_visitor_to_the_next(browser, address):
    first = Visitor(browser, address, (1000, 700), script="window.early = 1")
    first.page.evaluate("() => { localStorage.left = sessionStorage.left = document.cookie = 'a=b'; }")
    assert first.page.evaluate(TRACES) == ["a=b", "a=b", "a=b", 1, 1000]
    first.close()

    second = Visitor(browser, address, "laptop")
    assert second.page is first.page
    assert second.page.evaluate(TRACES) == [None, None, "", None, 1440]
    second.page.clock.install()
    second.close()
    assert second.page.is_closed()
