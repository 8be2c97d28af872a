"""The version that every stored file states, and the refusal of one from a later release."""

from pathlib import Path

from rlbdd.core.errors import UsageError

FORMAT = 1


def refuse_later_format(stated: object, where: Path | str) -> None:
    """`stated` is what the file gives as its format. Its reader judges any that is no number."""
    if isinstance(stated, int | float) and stated > FORMAT:
        raise UsageError(f"{where} is of format {stated}, from a later rlbdd: upgrade.")
