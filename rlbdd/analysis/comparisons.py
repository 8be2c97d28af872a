"""Each arm against each baseline, task by task."""

from collections.abc import Sequence

from rlbdd.analysis.baselines import Baselines
from rlbdd.analysis.contests import Contest, Contestant
from rlbdd.analysis.estimates import TableRow, ends
from rlbdd.analysis.intervals import is_constant
from rlbdd.analysis.measures import MEASURES
from rlbdd.analysis.significance import holm, mann_whitney, welch


def compare(contests: Sequence[Contest], baselines: Baselines) -> list[TableRow]:
    rows = []
    for contest in contests:
        entries = contest.entries
        for measure in MEASURES:
            for pairs in baselines.families(entries):
                family = [_compare(entries[arm], entries[other], measure) for arm, other in pairs]
                for test in ("welch", "rank"):
                    adjusted = holm([row.get(f"{test}_p") for row in family])
                    for row, p in zip(family, adjusted, strict=True):
                        row[f"{test}_p_holm"] = p
                about = {"site": contest.site, "task": contest.task, "measure": measure}
                rows += [about | row | {"family": len(family)} for row in family]
    return rows


def _compare(entry: Contestant, baseline: Contestant, measure: str) -> TableRow:
    a, b = entry.values[measure], baseline.values[measure]
    row: TableRow = {"arm": entry.arm, "baseline": baseline.arm}
    row |= {"runs": len(a), "baseline_runs": len(b)}
    notes = [f"{each.arm}: {note}" for each in (entry, baseline) for note in each.notes[measure]]
    if not (len(a) and len(b)):
        notes.append("no run to measure: no test")
    elif measure == "reward" and len(entry.reward_functions | baseline.reward_functions) > 1:
        notes.append("not comparable: the reward functions differ")
    else:
        row["difference"] = float(a.mean() - b.mean())
        row["rank_u"], row["rank_p"] = mann_whitney(a, b)
        if test := welch(a, b):
            row |= {"welch_t": test.t, "welch_df": test.freedom, "welch_p": test.p}
            row |= {"hedges_g": test.hedges_g, **ends("difference", test.interval)}
            if is_constant(a) or is_constant(b):
                notes.append("zero variance in one arm: prefer the rank test")
        else:
            why = "one run" if min(len(a), len(b)) == 1 else "zero variance in both arms"
            notes.append(f"{why}: no t-test, interval or effect size")
    return row | {"notes": "; ".join(notes)}
