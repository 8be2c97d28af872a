"""What an oracle is, and what it reports."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from rlbdd.browser.outcome import Route
from rlbdd.browser.page_scripts import read_script
from rlbdd.browser.session import Session
from rlbdd.browser.urls import place
from rlbdd.core.privacy import without_query_tokens

Severity = Literal["low", "medium", "high"]
SEVERITIES: tuple[Severity, ...] = ("low", "medium", "high")
# Doubts that several oracles have.
GUARDED = "One of our guards had stopped a request."
ON_PURPOSE = "The site may refuse this on purpose."


@dataclass(frozen=True)
class Symptom:
    """Symptoms of one kind and cause are equal, whatever the page and the record."""

    kind: str
    cause: str
    severity: Severity = field(compare=False)
    message: str = field(compare=False)
    evidence: tuple[str, ...] = field(compare=False, default=())
    doubt: str = field(compare=False, default="")  # why it is only a note
    url: str = field(compare=False, default="")  # the address at fault, if that is not the page's
    ref: int = field(compare=False, default=0)  # where it shows; 0: at the control that was used
    family: str = field(compare=False, default="")  # its cause without any record's id
    alibi: str = field(compare=False, default="")  # see `Oracle.alibis`
    in_the_dark: bool = field(compare=False, default=False)  # it shows in that colour scheme

    def is_like(self, subject: str) -> bool:
        """A token may be new in each session, and files hold none."""
        own = map(without_query_tokens, ("", self.cause, self.family))
        return without_query_tokens(subject) in own


class Oracle:
    kinds: tuple[str, ...] = ()

    def watch(self, route: Route) -> Iterable[Symptom]:
        """Judge the last outcome. Called after every action, so it must be quick."""
        return ()

    def inspect(self, session: Session) -> Iterable[Symptom]:
        """Look at the live page and leave it as it was. An audit calls this once for a state."""
        return ()

    def alibis(self, route: Route) -> Iterable[str]:
        """What the last outcome clears: a symptom with one of these as its `alibi` is a note."""
        return ()


def visit_of(route: Route) -> Route:
    """The outcomes on the last action's page, from the one that led there."""
    arrivals = (n for n in range(len(route) - 2, 0, -1) if route[n].moved or route[n].reloaded)
    return route[next(arrivals, 0) :]


def view_of(url: str) -> str:
    """Its place, with an anchor that may choose a tab."""
    anchor = url.partition("#")[2]
    return place(url) + (f"#{anchor}" if anchor.isalpha() else "")


def section_of(url: str) -> str:
    """`/quotes` for both /quotes/new and /quotes/7/edit, which share their code."""
    return "/".join(view_of(url).split("/")[: 3 if "#/" in url else 2])


def script(name: str) -> str:
    """An expression that calls the function `name` of js/NAME.js."""
    source = "\n".join(read_script(__file__, each) for each in ("shown", name))
    return f"(() => {{\n{source}\nreturn {name}();\n}})()"


def short(text: str, limit: int = 80) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
