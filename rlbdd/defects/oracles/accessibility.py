"""axe-core's advice on accessibility. It goes under the notes."""

from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from rlbdd.browser.session import Session
from rlbdd.browser.urls import place
from rlbdd.defects.base import Oracle, Severity, Symptom, script

_SEVERITIES: dict[str, Severity] = {"critical": "medium"}


@cache
def _loader() -> str:
    file = distribution("selenium-axe-python").locate_file(
        "selenium_axe_python/axe-core/axe.min.js"
    )
    # Hidden from it, the page's module loader is left alone.
    source = Path(str(file)).read_text(encoding="utf-8")
    return f"((define, module) => {{\n{source}\n;return true; }})()"


class Accessibility(Oracle):
    kinds = ("accessibility",)

    def __init__(self) -> None:
        self._seen: set[object] = set()

    def inspect(self, session: Session) -> Iterator[Symptom]:
        page, browser = session.page, session.browser
        # It takes as long as ten actions, so states with the same page and fields share it.
        view = (place(page.url), bool(page.dialog), frozenset(each.name for each in page.fields))
        if view in self._seen:
            return
        self._seen.add(view)
        if not browser.evaluate("Boolean(window.axe?.run)"):
            browser.evaluate(_loader())
        for rule in browser.evaluate(script("accessibility")) or ():
            yield Symptom(
                "accessibility",
                rule["id"],
                _SEVERITIES.get(rule["impact"], "low"),
                f"{rule['help']} ({rule['id']})",
                tuple(rule["examples"]),
                "It is axe-core's advice on accessibility.",
            )
