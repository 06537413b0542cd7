from axe_playwright_python.sync_playwright import Axe


def serious(page):
    """What axe-core finds seriously wrong with the page as it stands."""
    found = Axe().run(page).response["violations"]
    grave = (each for each in found if each["impact"] in ("serious", "critical"))
    return [(each["id"], node["html"], node["failureSummary"]) for each in grave for node in each["nodes"]]
