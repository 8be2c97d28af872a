"""The server-rendered site of an invented university research group."""

from rlbdd.sites.campus.site import CampusSite

__all__ = ["CampusSite"]
