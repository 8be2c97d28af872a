"""The Gitea code forge, run from its own binary."""

from rlbdd.sites.gitea.site import GiteaSite

__all__ = ["GiteaSite"]
