"""report.md, and the lines for the terminal: the main results and what qualifies them."""

from collections.abc import Iterator

from rlbdd.analysis import markup
from rlbdd.analysis.contests import Contest, counted
from rlbdd.analysis.estimates import Record
from rlbdd.analysis.figures import FIGURES
from rlbdd.analysis.measures import MEASURES
from rlbdd.analysis.sheets import SHEETS, cell, figure
from rlbdd.analysis.study import Study

_LEVEL = 0.05
_SHOWN = ("actions_to_goal", "seconds_to_goal", "success_rate", "pages", "defects")
_MOST_LINES = 40
_MOST_LEFT_OUT = 5
_METHOD = (
    "The unit is the run. Means have 95% t intervals in brackets, where runs vary. A run that "
    "missed the goal counts at the common budget or time. Holm's correction is over the "
    "comparisons of one measure on one task; those between two baselines are a family apart."
)


def report(study: Study) -> str:
    parts = [markup.MARKDOWN_MARK, "# Analysis", _listed(study.notes), _METHOD]
    for contest in study.contests:
        parts += [f"## {markup.markdown(contest.title)}", *_task(study, contest)]
    across = [row for row in study.statistics["across_tasks"] if row["measure"] == _SHOWN[0]]
    if across:
        rows = [
            [row["pool"], row["arm"], *(cell(row, key) for key in ("iqm", "iqm_low", "notes"))]
            for row in across
        ]
        headings = ["Tasks of", "Arm", "Interquartile mean", "95% interval", "Notes"]
        parts += [
            "## Across tasks",
            "Actions to the goal, as a share of the budget. Less is better.",
            markup.markdown_table(markup.Table(headings, [False, False, True, True, False], rows)),
        ]
    if ratios := study.statistics["ratios"]:
        keys = ("pool", "arm", "baseline", "mean", "baseline_mean", "ratio", "ratio_low", "p_holm")
        headings = ["Tasks of", *(SHEETS["ratios"].printed[key] for key in keys[1:])]
        rows = [[cell(row, key) for key in keys] for row in ratios]
        parts += [
            "Mean actions to the goal. Intervals resample tasks and runs; the test is over tasks.",
            markup.markdown_table(markup.Table(headings, [False] * 3 + [True] * 5, rows)),
        ]
    if left_out := [run for run in study.tables.runs if run.status != "finished"]:
        rows = [[run.folder, run.arm, run.status, run.error or ""] for run in left_out]
        table = markup.Table(["Folder", "Arm", "Status", "Why"], [False] * 4, rows)
        parts += ["## Runs left out", markup.markdown_table(table)]
    links = [f"- [{sheet.title}](statistics/{name}.md)" for name, sheet in SHEETS.items()]
    parts += ["## All statistics", "\n".join(links), "## Figures"]
    parts += [f"![{each.title}](figures/{name}.png)" for name, each in FIGURES.items()]
    return "\n\n".join(parts) + "\n"


def _listed(lines: list[str]) -> str:
    return "\n".join(f"- {markup.markdown(line)}" for line in lines)


def _rows(study: Study, name: str, contest: Contest) -> list[Record]:
    rows = study.statistics[name]
    return [row for row in rows if row["task"] == contest.task and row["site"] == contest.site]


def _mean(row: Record) -> str:
    return cell(row, "mean") + (f" ({cell(row, 't_low')})" if "t_low" in row else "")


def _task(study: Study, contest: Contest) -> Iterator[str]:
    if not contest.runs:
        yield "No run finished."
        return
    yield f"At {contest.budget} actions, and at {contest.seconds:.1f} seconds."
    estimates = {(row["arm"], row["measure"]): row for row in _rows(study, "estimates", contest)}
    rows = []
    for arm, entry in contest.entries.items():
        notes = dict.fromkeys(
            note for each in ("goal_reached", *_SHOWN) for note in entry.notes[each]
        )
        reached = f"{entry.values['goal_reached'].sum():.0f} of {len(entry.runs)}"
        means = [_mean(estimates[arm, measure]) for measure in _SHOWN]
        rows.append([arm, reached, *means, "; ".join(notes)])
    headings = ["Arm", "Reached", *(MEASURES[each] for each in _SHOWN), "Notes"]
    yield markup.markdown_table(markup.Table(headings, [False, *[True] * 6, False], rows))
    tests = [row for row in _rows(study, "comparisons", contest) if row["measure"] == _SHOWN[0]]
    if found := [_finding(row) for row in tests if _differs(row)]:
        share = f"{len(found)} of {counted(len(tests), 'pair')}"
        yield f"In actions to the goal, one test or both show a difference at {_LEVEL} in {share}:"
        yield "\n".join(f"1. Arm {markup.markdown(line)}" for line in found)
    elif tests:
        yield (
            f"In actions to the goal, no difference is shown at {_LEVEL}, in "
            f"{counted(len(tests), 'pair')}. That is no evidence that the arms are equal."
        )


def _differs(row: Record) -> bool:
    return any(p is not None and p < _LEVEL for p in (row["welch_p_holm"], row["rank_p_holm"]))


def _finding(row: Record) -> str:
    way = "fewer" if row["difference"] < 0 else "more"
    return (
        f"{row['arm']} takes {figure(abs(row['difference']))} {way} than {row['baseline']} "
        f"(corrected p: Welch {cell(row, 'welch_p_holm')}, rank {cell(row, 'rank_p_holm')})."
    )


def summary(study: Study) -> list[str]:
    lines = [study.census, str(study.baselines), *study.overlaps]
    results = []
    for contest in study.contests:
        results.append(f"{contest.title}" + (f", at {contest.budget} actions" * bool(contest.runs)))
        width = max(map(len, contest.entries))
        for arm, entry in contest.entries.items():
            result = "no run finished"
            if entry.runs:
                result = (
                    f"reached {entry.values['goal_reached'].sum():.0f} of {len(entry.runs)}, "
                    f"mean actions to the goal {entry.values['actions_to_goal'].mean():.0f}"
                )
                if not entry.values["goal_reached"].all():
                    result += " with misses at the budget"
                if tried := sum(run.row.instances or 0 for run in entry.runs):
                    solved = sum(run.row.instances_solved or 0 for run in entry.runs)
                    result += f"; solved {solved} of {counted(tried, 'new instance')}"
            results.append(f"  {arm:{width}}  {result}")
    if len(results) > _MOST_LINES:
        cut = max(n for n in range(_MOST_LINES + 1) if not results[n].startswith("  "))
        results = [*results[: cut or _MOST_LINES], "The report has the rest."]
    left_out = [run for run in study.tables.runs if run.status != "finished"]
    results += [
        f"Left out, {run.status}: {run.folder}: {run.error}" for run in left_out[:_MOST_LEFT_OUT]
    ]
    if len(left_out) > _MOST_LEFT_OUT:
        results.append(f"The report lists {len(left_out) - _MOST_LEFT_OUT} more that are left out.")
    return lines + results
