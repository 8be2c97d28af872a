"""MiniWoB++ (Shi et al., 2017; Liu et al., 2018), from the pages of the `miniwob` package."""

from rlbdd.sites.miniwob.site import MiniWoBSite

__all__ = ["MiniWoBSite"]
