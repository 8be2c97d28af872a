"""The Actual budgeting application with its sync server, run by Node.js."""

from rlbdd.sites.actual.site import ActualSite

__all__ = ["ActualSite"]
