from axe_playwright_python.base import AXE_SCRIPT

# The whole report is large, and slow to carry out of the page. Rules for lesser faults are not run.
_AUDIT = """async () => (await axe.run({
        resultTypes: ["violations"],
        rules: Object.fromEntries(axe._audit.rules
            .filter((rule) => ["minor", "moderate"].includes(rule.impact))
            .map((rule) => [rule.id, { enabled: false }])),
    })).violations
    .filter((each) => ["serious", "critical"].includes(each.impact))
    .flatMap((each) => each.nodes.map((node) => [each.id, node.html, node.failureSummary]))"""


def serious(page):
    """What axe-core finds seriously wrong with the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return [tuple(fault) for fault in page.evaluate(_AUDIT)]
