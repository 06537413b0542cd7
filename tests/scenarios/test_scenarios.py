"""Every scenario in this folder and those below it, one test each."""

from pathlib import Path

import pytest

from doorkick.scenarios import ScenarioFailed, load_scenarios, run_scenario

HERE = Path(__file__).parent


def label(scenario):
    return f"{scenario.path.relative_to(HERE).with_suffix('').as_posix()}: {scenario.title}"


@pytest.mark.parametrize("scenario", load_scenarios(HERE), ids=label)
def test_scenario(scenario):
    try:
        run_scenario(scenario)
    except ScenarioFailed as failure:
        raise pytest.fail.Exception(str(failure), pytrace=False) from None
