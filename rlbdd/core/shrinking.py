"""Shrinks a list of steps by cutting stretches out of it, where every trial is costly."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

Step = TypeVar("Step")
Key = TypeVar("Key", bound=Hashable)


def cut_stretches(
    steps: Sequence[Step],
    key_of: Callable[[Step], Key],
    ends: Callable[[list[Step], int], Iterable[int]],
    trial: Callable[[tuple[Key, ...]], Sequence[Step] | None],
    is_spent: Callable[[int], bool],
) -> tuple[list[Step], bool]:
    """The shortest steps found, and whether every cut was tried. The last step is never cut.

    `ends(steps, start)` gives each `end` for which `steps[start:end]` might go, best first.
    `trial` takes the keys of the other steps again, and gives the new steps if they still do
    the job. No keys are tried twice. `is_spent` is given the number of trials so far.
    """
    best, start = list(steps), 0
    tried: set[tuple[Key, ...]] = set()
    while start < len(best) - 1:
        for end in ends(best, start):
            keys = tuple(map(key_of, best[:start] + best[end:]))
            if keys in tried:
                continue
            if is_spent(len(tried)):
                return best, False
            tried.add(keys)
            if shorter := trial(keys):
                # The step before the cut may have served only the steps that are gone.
                best, start = list(shorter), max(start - 1, 0)
                break
        else:
            start += 1
    return best, True
