"""Errors that end a command with a message instead of a traceback."""


class UsageError(Exception):
    """Bad input, or the site or browser is not there: exit status 2.

    The message is one line that names the cause and the remedy.
    """


class SiteDown(UsageError):
    """The site does not answer, or answers with an error: it may be restarting."""


class BadEndpoint(UsageError):
    """One goal's endpoint is of no use. Other goals may still be run."""


class BrowserFault(Exception):
    """The browser died or stopped answering. Never the site's defect."""


class PageHung(BrowserFault):
    """The browser lives, but the page's script never ends or its address never answers."""


class GoalMissed(Exception):
    """The run was saved, but missed its goal or met a defect to fail on: exit status 1."""


class RunsFailed(Exception):
    """Some runs of a sweep crashed, and the others were saved: exit status 1."""


class ModelDown(UsageError):
    """The endpoint is not there or turns us away, and retrying has not helped."""
