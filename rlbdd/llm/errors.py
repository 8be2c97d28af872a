"""The ways in which asking a model can fail."""


class NoAnswer(Exception):
    """The model refused, or gave no usable reply. Another question may fare better."""


class Stopped(NoAnswer):
    """The budget has no room for this question, or the user will not wait for it."""


class NoRoom(Stopped):
    """A model's reply was cut off, and none has ever fitted: asking on would only cost more."""
