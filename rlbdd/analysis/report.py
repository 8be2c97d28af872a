"""report.md, and the lines for the terminal: the main results and what qualifies them."""

from collections.abc import Iterator

from rlbdd.analysis import markup
from rlbdd.analysis.across import POOLED
from rlbdd.analysis.contests import Contest, Contestant
from rlbdd.analysis.estimates import TableRow
from rlbdd.analysis.figures import FIGURES
from rlbdd.analysis.measures import MEASURES
from rlbdd.analysis.sheets import SHEETS, cell, figure
from rlbdd.analysis.study import Study
from rlbdd.core.console import counted

_LEVEL = 0.05
# The first of each is the one that arms are compared on.
_WITH_GOAL = ("actions_to_goal", "seconds_to_goal", "success_rate", "pages", "defects")
_WITHOUT_GOAL = ("states", "states_in_time", "pages", "elements", "defects")
_MOST_LINES = 40
_MOST_LEFT_OUT = 5
_METHOD = (
    "The unit is the run. Means have 95% t intervals in brackets, where runs vary. A run that "
    "missed the goal counts at the common budget or time. Holm's correction is over the "
    "comparisons of one measure on one task; those between two baselines are a family apart."
)


def markdown_report(study: Study) -> str:
    parts = [markup.MARKDOWN_MARK, "# Analysis", _listed(study.notes), _METHOD]
    for contest in study.contests:
        parts += [f"## {markup.markdown(contest.title)}", *_task(study, contest)]
    has_goal = any(each.has_goal for each in study.contests)
    measure, better = (_WITH_GOAL[0], "Less") if has_goal else (_WITHOUT_GOAL[0], "More")
    if across := [row for row in study.statistics["across_tasks"] if row["measure"] == measure]:
        rows = [
            [row["pool"], row["arm"], *(cell(row, key) for key in ("iqm", "iqm_low", "notes"))]
            for row in across
        ]
        headings = ["Tasks of", "Arm", "Interquartile mean", "95% interval", "Notes"]
        parts += [
            "## Across tasks",
            f"{POOLED[measure]}. {better} is better.",
            markup.markdown_table(
                markup.PrintedTable(headings, [False, False, True, True, False], rows)
            ),
        ]
    if ratios := study.statistics["ratios"]:
        keys = ("pool", "arm", "baseline", "mean", "baseline_mean", "ratio", "ratio_low", "p_holm")
        headings = ["Tasks of", *(SHEETS["ratios"].printed[key] for key in keys[1:])]
        rows = [[cell(row, key) for key in keys] for row in ratios]
        parts += [
            "Mean actions to the goal. Intervals resample tasks and runs; the test is over tasks.",
            markup.markdown_table(markup.PrintedTable(headings, [False] * 3 + [True] * 5, rows)),
        ]
    if left_out := [run for run in study.tables.runs if run.status != "finished"]:
        rows = [[run.folder, run.arm, run.status, run.error or ""] for run in left_out]
        table = markup.PrintedTable(["Folder", "Arm", "Status", "Why"], [False] * 4, rows)
        parts += ["## Runs left out", markup.markdown_table(table)]
    links = [f"- [{sheet.title}](statistics/{name}.md)" for name, sheet in SHEETS.items()]
    parts += ["## All statistics", "\n".join(links), "## Figures"]
    parts += [f"![{each.title}](figures/{name}.png)" for name, each in FIGURES.items()]
    return "\n\n".join(parts) + "\n"


def _listed(lines: list[str]) -> str:
    return "\n".join(f"- {markup.markdown(line)}" for line in lines)


def _rows(study: Study, name: str, contest: Contest) -> list[TableRow]:
    rows = study.statistics[name]
    return [row for row in rows if row["task"] == contest.task and row["site"] == contest.site]


def _mean(row: TableRow) -> str:
    return cell(row, "mean") + (f" ({cell(row, 't_low')})" if "t_low" in row else "")


def _task(study: Study, contest: Contest) -> Iterator[str]:
    if not contest.runs:
        yield "No run finished."
        return
    yield f"At {contest.budget} actions, and at {contest.seconds:.1f} seconds."
    estimates = {(row["arm"], row["measure"]): row for row in _rows(study, "estimates", contest)}
    shown = _WITH_GOAL if contest.has_goal else _WITHOUT_GOAL
    noted, rows = ("goal_reached", *shown) if contest.has_goal else shown, []
    for arm, entry in contest.entries.items():
        notes = dict.fromkeys(note for each in noted for note in entry.notes[each])
        runs = _reached(entry) if contest.has_goal else str(len(entry.runs))
        means = [_mean(estimates[arm, measure]) for measure in shown]
        rows.append([arm, runs, *means, "; ".join(notes)])
    names = [MEASURES[each] for each in shown]
    headings = ["Arm", "Reached" if contest.has_goal else "Runs", *names, "Notes"]
    yield markup.markdown_table(markup.PrintedTable(headings, [False, *[True] * 6, False], rows))
    tests = [row for row in _rows(study, "comparisons", contest) if row["measure"] == shown[0]]
    if found := [_finding(row, contest) for row in tests if _differs(row)]:
        share = f"{len(found)} of {counted(len(tests), 'pair')}"
        yield f"In {names[0].lower()}, one test or both show a difference at {_LEVEL} in {share}:"
        yield "\n".join(f"1. Arm {markup.markdown(line)}" for line in found)
    elif tests:
        yield (
            f"In {names[0].lower()}, no difference is shown at {_LEVEL}, in "
            f"{counted(len(tests), 'pair')}. That is no evidence that the arms are equal."
        )


def _reached(entry: Contestant) -> str:
    return f"{entry.values['goal_reached'].sum():.0f} of {len(entry.runs)}"


def _differs(row: TableRow) -> bool:
    return any(p is not None and p < _LEVEL for p in (row["welch_p_holm"], row["rank_p_holm"]))


def _finding(row: TableRow, contest: Contest) -> str:
    way = "fewer" if row["difference"] < 0 else "more"
    verb = "takes" if contest.has_goal else "covers"
    return (
        f"{row['arm']} {verb} {figure(abs(row['difference']))} {way} than {row['baseline']} "
        f"(corrected p: Welch {cell(row, 'welch_p_holm')}, rank {cell(row, 'rank_p_holm')})."
    )


def _in_a_line(entry: Contestant, contest: Contest) -> str:
    if not entry.runs:
        return "no run finished"
    if not contest.has_goal:
        known = (each for each in ("states", "pages", "defects") if len(entry.values[each]))
        return "mean " + ", ".join(f"{each} {entry.values[each].mean():.1f}" for each in known)
    actions = entry.values["actions_to_goal"].mean()
    line = f"reached {_reached(entry)}, mean actions to the goal {actions:.0f}"
    if not entry.values["goal_reached"].all():
        line += " with misses at the budget"
    if tried := sum(run.row.instances or 0 for run in entry.runs):
        solved = sum(run.row.instances_solved or 0 for run in entry.runs)
        line += f"; solved {solved} of {counted(tried, 'new instance')}"
    return line


def summary(study: Study) -> list[str]:
    lines = [study.census, str(study.baselines), *study.overlaps]
    results = []
    for contest in study.contests:
        results.append(f"{contest.title}" + (f", at {contest.budget} actions" * bool(contest.runs)))
        width = max(map(len, contest.entries))
        for arm, entry in contest.entries.items():
            results.append(f"  {arm:{width}}  {_in_a_line(entry, contest)}")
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
