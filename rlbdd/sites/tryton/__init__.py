"""The Tryton ERP with its web client, run in a Python environment of its own."""

from rlbdd.sites.tryton.site import TrytonSite

__all__ = ["TrytonSite"]
