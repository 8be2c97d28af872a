"""The admin of the Wagtail CMS, run in a Python environment of its own."""

from rlbdd.sites.wagtail.site import WagtailSite

__all__ = ["WagtailSite"]
