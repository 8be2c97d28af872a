"""Results as JUnit XML: a suite for each feature, and a case for each scenario."""

import os
import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from rlbdd.core.privacy import hide
from rlbdd.replay.runner import ReplayResult

_TAGS = {"failed": "failure", "broken": "error", "down": "error", "skipped": "skipped"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _counts(results: Sequence[ReplayResult]) -> dict[str, str]:
    tags = [_TAGS.get(each.status) for each in results]
    return {
        "tests": str(len(results)),
        "failures": str(tags.count("failure")),
        "errors": str(tags.count("error")),
        "skipped": str(tags.count("skipped")),
        "time": f"{sum(each.seconds for each in results):.3f}",
    }


def _attachment(file: Path) -> str:
    """Jenkins would read a relative path from its workspace, wherever the replay has run.

    GitLab takes only a path from the project's folder.
    """
    path, project = file.resolve(), os.environ.get("CI_PROJECT_DIR")
    if project and path.is_relative_to(root := Path(project).resolve()):
        path = path.relative_to(root)
    return f"[[ATTACHMENT|{path}]]"


def _add_case(suite: Element, result: ReplayResult) -> None:
    test = result.test
    case = SubElement(
        suite,
        "testcase",
        classname=".".join(test.file.path.with_suffix("").parts).lstrip("./"),
        name=test.name,
        file=str(test.file.path),
        line=str(test.line),
        time=f"{result.seconds:.3f}",
    )
    if tag := _TAGS.get(result.status):
        step = result.report.partition("\n")[0]
        message = ": ".join(filter(None, [step, result.cause]))
        SubElement(case, tag, message=message).text = result.report
    # The screenshot comes first: GitLab shows only one.
    if files := [each for each in (result.screenshot, result.trace) if each]:
        SubElement(case, "system-out").text = "\n".join(map(_attachment, files))


def junit_xml(results: Sequence[ReplayResult]) -> bytes:
    """`results` are in the order of their files."""
    root = Element("testsuites", {"name": "rlbdd replay", **_counts(results)})
    for path, group in groupby(results, lambda each: each.test.file.path):
        members = list(group)
        name = members[0].test.file.title or path.stem
        suite = SubElement(root, "testsuite", {"name": name, "file": str(path), **_counts(members)})
        for result in members:
            _add_case(suite, result)
    indent(root)
    text = _NOT_XML.sub("\ufffd", hide(tostring(root, encoding="unicode")))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()
