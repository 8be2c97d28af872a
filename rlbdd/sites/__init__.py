"""Start, reset, check and stop sites. The only code that knows any particular site."""

from rlbdd.sites.base import Site

__all__ = ["Site"]
