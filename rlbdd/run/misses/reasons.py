"""Why a goal was missed: requirements that were never met, and then limits that were hit."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from rlbdd.core.console import counted
from rlbdd.goal.progress import FAINT, Status
from rlbdd.goal.requirements import Goal
from rlbdd.goal.task import Endpoint
from rlbdd.ground.values import Value
from rlbdd.run.findings import Findings
from rlbdd.run.misses.notes import MissNotes

_LISTED = 3
_LAST_SHARE, _LAST_ACTIONS = 0.25, 10  # the larger of these is a run's end


class Reason(NamedTuple):
    kind: Literal[
        "check", "unsure", "unusable page", "topic", "record", "value", "no write", "refused",
        "endpoint", "guards", "page size", "candidates", "budget", "stalled",
    ]  # fmt: skip
    text: str


def reasons_for_miss(findings: Findings, goal: Goal, until: Endpoint, budget: int) -> list[Reason]:
    notes = findings.miss_notes
    if findings.refuted:
        unmet = [Reason("check", "The page told of success, but the site's data did not show it.")]
    elif findings.unsure:
        unmet = [
            Reason("unsure", f"Could not confirm {each}.") for each in findings.unsure["doubts"]
        ]
        unmet += _of_writes(findings, goal) if notes.refused else ()
    else:
        unmet = [*_unusable_pages(notes), *_of_sentence(notes, goal), *_of_writes(findings, goal)]
        unmet += [_of_endpoint(until)] if not unmet or (notes.accepted and not until) else []
    return [*unmet, *_of_guards(findings), *_of_size(notes), *_of_budget(findings, budget)]


def _listed(texts: Iterable[str]) -> str:
    every = list(texts)
    more = len(every) - _LISTED
    return ", ".join(every[:_LISTED]) + f" and {more} more" * (more > 0)


def _unusable_pages(notes: MissNotes) -> Iterator[Reason]:
    """One that lies off the way to the goal explains nothing."""
    if paths := [path for path, progress in notes.unusable.items() if progress >= notes.progress]:
        yield Reason(
            "unusable page",
            f"No control could be used on {_listed(paths)}: see whether it needs a sign-in, "
            "or is drawn on a canvas.",
        )


def _of_sentence(notes: MissNotes, goal: Goal) -> Iterator[Reason]:
    kind = goal.parts[0].object
    if kind and not notes.was_on_topic and notes.progress < FAINT:
        yield Reason(
            "topic",
            f'No page was about "{kind}": use the site\'s own word for it, '
            "or give the address of a nearer page.",
        )
    for value in (each for each in goal.values if each.tag != "not"):
        yield from (_of_record if value.refers else _of_value)(notes, value)


def _of_record(notes: MissNotes, value: Value) -> Iterator[Reason]:
    is_chosen = notes.statuses.get(value.text, 0) in (Status.IN_VIEW, Status.SENT)
    path = notes.shown_at.get(value.text)
    if not (path or is_chosen):
        yield Reason(
            "record",
            f'"{value.text}" was never seen: write it in quotes, as the site shows it.',
        )
    elif notes.statuses.get(value.text, 0) < Status.IN_VIEW:
        yield Reason("record", f'"{value.text}" was seen on {path}, but never opened or chosen.')


def _of_value(notes: MissNotes, value: Value) -> Iterator[Reason]:
    status, home = notes.statuses.get(value.text, 0), notes.fields.get(value.text)
    if status in (Status.IN_VIEW, Status.SENT) or (home and status == Status.HELD):
        return
    if home:
        yield Reason("value", f'"{value.text}" was never entered, though it fits {home}.')
    else:
        yield Reason(
            "value",
            f'No field was found for "{value.text}": name its label in the goal, '
            "or give it with --data LABEL=VALUE.",
        )


def _of_writes(findings: Findings, goal: Goal) -> Iterator[Reason]:
    notes = findings.miss_notes
    if notes.refused:
        yield Reason("refused", f"The site refused a write: {_listed(notes.refused.values())}.")
    elif goal.parts[0].changes_data and not (notes.accepted or findings.blocked):
        yield Reason("no write", "No write was sent to the site.")


def _of_endpoint(until: Endpoint) -> Reason:
    if not until:
        return Reason(
            "endpoint",
            "If the goal was in fact done, it was not recognised: say how it ends with --until.",
        )
    stated = until.model_dump(exclude_defaults=True).items()
    said = ", ".join(key if it is True else f'{key} "{it}"' for key, it in stated)
    return Reason("endpoint", f"No episode did all that the goal says and ended at {said}.")


def _of_guards(findings: Findings) -> Iterator[Reason]:
    if findings.blocked:
        stopped = _listed(sorted(findings.blocked))
        yield Reason("guards", f"The guards stopped {stopped}: see --allow-request.")
    if guarded := findings.miss_notes.guarded:
        controls = _listed(f'"{name}" on {path}' for name, path in guarded.items())
        yield Reason(
            "guards", f"The guards withheld {controls}: if the goal needs it, see --allow."
        )


def _of_size(notes: MissNotes) -> Iterator[Reason]:
    if notes.read_in_part:
        paths = _listed(notes.read_in_part.values())
        yield Reason(
            "page size", f"Only the first part of {paths} was read: see docs/your-site.md."
        )
    if notes.crowded:
        yield Reason(
            "candidates",
            f"Only the best-scoring actions were offered on {_listed(notes.crowded.values())}: "
            "raise max_candidates.",
        )


def _of_budget(findings: Findings, budget: int) -> Iterator[Reason]:
    endings = [row["ending"] for row in findings.rows[-1:]]
    if findings.actions + 1 < budget and endings != ["budget"]:
        return
    nearer_at, spent = findings.miss_notes.nearer_at, counted(findings.actions, "action")
    if not nearer_at:
        yield Reason("stalled", f"None of its {spent} brought it nearer.")
    elif findings.actions - nearer_at <= max(_LAST_SHARE * budget, _LAST_ACTIONS):
        yield Reason(
            "budget", f"It was still getting nearer at action {nearer_at}. Try a larger budget."
        )
    else:
        yield Reason("stalled", f"It got no nearer after {nearer_at} of its {spent}.")
