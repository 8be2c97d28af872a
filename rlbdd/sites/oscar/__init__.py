"""The Django Oscar shop, run in a Python environment of its own."""

from rlbdd.sites.oscar.site import OscarSite

__all__ = ["OscarSite"]
