"""The balance report: a pack's figures from games between `normal` bots, and the page that shows them."""

from doorkick.lab.balance.rendering import page
from doorkick.lab.balance.report import Report
from doorkick.lab.balance.study import balance

__all__ = ["Report", "balance", "page"]
