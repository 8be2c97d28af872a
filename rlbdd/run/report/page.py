"""Fills the report's template. Jinja escapes all that comes from the site."""

import base64
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Template

from rlbdd.bdd.feature import background, step_lines
from rlbdd.bdd.phrases import Check, NoDefect, SignIn
from rlbdd.bdd.trace import page
from rlbdd.bdd.trace.content import Trace
from rlbdd.run.hunt.reports import Reports
from rlbdd.run.report.curve import learning_curve
from rlbdd.run.report.sitemap import site_map
from rlbdd.run.scenarios.kept import KeptScenario

# Okabe and Ito's colours, which stay apart for colour-blind readers.
ROUTE_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00")


def template(name: str) -> Template:
    return page.template(name, Path(__file__).parent)


def pictured_steps(kept: KeptScenario) -> list[dict[str, str]]:
    """Each step with the screenshot taken after it. Checks change nothing, and share that one."""
    done, shown = 0, list[dict[str, str]]()
    for lines, count in step_lines(kept.scenario.steps):
        done += count
        if shown and isinstance(kept.scenario.steps[done - 1], Check | NoDefect):
            shown[-1]["text"] = "\n".join([shown[-1]["text"], *lines])
        else:
            shot = base64.b64encode(kept.screenshots[done - 1]).decode() if kept.screenshots else ""
            shown.append({"text": "\n".join(lines), "screenshot": shot})
    return shown


def _picture(entry: Mapping[str, Any], reports: Reports) -> str:
    picture = reports.files.get(entry["screenshot"])
    return base64.b64encode(picture).decode() if isinstance(picture, bytes) else ""


def _with_files(defect: Mapping[str, Any], reports: Reports) -> dict[str, Any]:
    check = str(reports.files[defect["scenario"]]).splitlines()[-1].strip()
    return {**defect, "picture": _picture(defect, reports), "steps": [*defect["steps"], check]}


def render_report(
    summary: Mapping[str, Any],
    kept: Sequence[KeptScenario],
    sign_in: SignIn | None,
    reports: Reports,
    episodes: Sequence[Mapping[str, Any]],
    maze: Mapping[str, Any],
    trace: Trace | None,
) -> str:
    """`episodes` are those that the agent has learned from."""
    scenarios = [
        {
            "name": each.scenario.name,
            "unverified": each.scenario.unverified,
            "inferred": each.scenario.inferred,
            "steps": pictured_steps(each),
            "colour": ROUTE_COLOURS[index % len(ROUTE_COLOURS)],
        }
        for index, each in enumerate(kept)
    ]
    return template("report").render(
        summary=summary,
        background="\n".join(background(sign_in, kept[0].scenario.after if kept else None)),
        scenarios=scenarios,
        defects=[_with_files(each, reports) for each in reports.defects],
        notes=reports.notes,
        known=reports.known,
        opinions=[each | {"picture": _picture(each, reports)} for each in reports.opinions],
        curve=learning_curve(episodes),
        trace=trace if trace and trace.episodes else None,
        map=site_map(maze, maze["routes"]),
    )
