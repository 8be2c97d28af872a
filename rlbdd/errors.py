"""Errors that end a command with a message instead of a traceback."""


class UsageError(Exception):
    """Bad input, or the site or browser is not there: exit status 2.

    The message is one line that names the cause and the remedy.
    """


class GoalMissed(Exception):
    """The run finished and was saved, but did not reach its goal: exit status 1."""
