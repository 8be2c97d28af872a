"""A benchmark's scores, added up for each variant: in all, by application and by kind of task."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Any

import numpy as np

Score = Mapping[str, Any]
SHARES = ("verified", "false_claim", "unclaimed_deed", "other_changes", "damage")
_MEASURES = {
    "verified": "Verified, %",
    "false_claim": "False claims, %",
    "unclaimed_deed": "Unclaimed, %",
    "other_changes": "Other changes, %",
    "damage": "Damage, %",
    "over_route": "Actions / route",
    "seconds": "Seconds",
}
_RESAMPLES = 2000
_Z = 1.96


def _grouped(scores: Iterable[Score], key: str) -> dict[str, list[Score]]:
    groups = defaultdict(list)
    for each in scores:
        groups[each[key]].append(each)
    return groups


def totals_of(scores: Sequence[Score]) -> list[dict[str, Any]]:
    rows = []
    for variant, own in _grouped(scores, "variant").items():
        groups = [("all", "all", own)]
        for by in ("site", "kind"):
            groups += [(by, *each) for each in sorted(_grouped(own, by).items())]
        for by, name, runs in groups:
            tasks = len({(each["site"], each["task"]) for each in runs})
            row = {"variant": variant, "by": by, "group": name, "tasks": tasks, "runs": len(runs)}
            row["failed"] = sum(each["failed"] for each in runs)
            for measure in _MEASURES:
                names = measure, f"{measure}_low", f"{measure}_high"
                row |= zip(names, _estimate(runs, measure), strict=True)
            rows.append(row)
    return rows


def _estimate(runs: Sequence[Score], measure: str) -> Sequence[float | None]:
    """The mean over tasks, each averaged over its seeds, and the ends of its 95% interval."""
    measured = (each for each in runs if each.get(measure) is not None)
    sites = [
        [fmean(each[measure] for each in task) for task in _grouped(site, "task").values()]
        for site in _grouped(measured, "site").values()
    ]
    values = [value for site in sites for value in site]
    if not values:
        return None, None, None
    low, high = resampled(sites)
    if measure in SHARES:  # resampling finds no doubt in 0 of 15
        least, most = wilson(fmean(values), len(values))
        low, high = min(low, least), max(high, most)
    return [round(each, 4) for each in (fmean(values), low, high)]


def resampled(sites: Sequence[Sequence[float]]) -> tuple[float, float]:
    """Draws applications, and then tasks within each one that was drawn."""
    rng, means = np.random.default_rng(0), []
    for drawn in rng.integers(len(sites), size=(_RESAMPLES, len(sites))):
        means.append(np.concatenate([rng.choice(sites[at], len(sites[at])) for at in drawn]).mean())
    low, high = np.quantile(means, [0.025, 0.975])
    return float(low), float(high)


def wilson(share: float, count: int) -> tuple[float, float]:
    pull = _Z**2 / count
    middle = (share + pull / 2) / (1 + pull)
    reach = _Z * (share * (1 - share) / count + pull / (4 * count)) ** 0.5 / (1 + pull)
    return max(middle - reach, 0.0), min(middle + reach, 1.0)


def in_words(totals: Sequence[Score]) -> str:
    """A table for each variant."""

    def cell(row: Score, measure: str) -> str:
        if row[measure] is None:
            return "-"
        ends = (row[measure + end] for end in ("", "_low", "_high"))
        scale, digits = (100, 0) if measure in SHARES else (1, int(measure == "over_route"))
        return "{} ({} to {})".format(*(f"{scale * each:.{digits}f}" for each in ends))

    lines: list[Sequence[str]] = []
    for variant, rows in _grouped(totals, "variant").items():
        lines += [[""] * (2 + len(_MEASURES)), [variant, "Tasks", *_MEASURES.values()]]
        lines += [
            [row["group"], str(row["tasks"]), *(cell(row, each) for each in _MEASURES)]
            for row in rows
        ]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
