"""Scenarios: a position, some moves and what must follow. See docs/scenarios.md."""

from doorkick.scenarios.files import Scenario, load_scenarios
from doorkick.scenarios.runner import ScenarioFailed, run_scenario

__all__ = ["Scenario", "ScenarioFailed", "load_scenarios", "run_scenario"]
