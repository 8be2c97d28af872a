"""Controls that do nothing, and controls that cannot be clicked."""

import re
from collections.abc import Iterator
from urllib.parse import urlsplit

from rlbdd.browser.actions import CLICKS, ENTRIES
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element, Page
from rlbdd.browser.session import Session
from rlbdd.browser.suggestions import best_option, suggestions
from rlbdd.browser.urls import path_of, place
from rlbdd.defects.base import Oracle, Symptom, script, visit_of
from rlbdd.language.words import stems

# There may be nothing for these to do, and no way for us to tell.
_OFTEN_IDLE = stems(
    "undo redo previous prev first last top today refresh reload all none less decrease minus "
    "zoom bold italic underline skip focus stop pause default collapse up down left right"
)
# These have something to do once a field has been changed.
_NEED_INPUT = stems(
    "save apply update clear reset discard revert search filter go send submit find"
)
_TAKE_A_FIELD = stems("add create post comment join subscribe calculate convert check ok")


def _label(control: Element, page: Page) -> str:
    name = re.sub(r"\d+", "#", control.name)
    return name if control.region == "nav" else f"{name} on {place(page.url)}"


def _alibi(outcome: Outcome) -> str:
    control, page = outcome.element, outcome.before
    assert control
    fields = [each.name for each in page.fields if each.form == control.form]
    return repr((place(page.url), control.name, control.section, control.row, fields))


def _is_quiet(outcome: Outcome) -> bool:
    """Whether the click neither went anywhere, nor sent or said anything."""
    happened = outcome.happenings
    sent = [each for each in (*happened.requests, *happened.failed) if each.kind != "image"]
    stayed = outcome.before.url.rstrip("#") == outcome.after.url.rstrip("#")
    told = happened.dialogs or happened.exceptions or happened.downloads
    return stayed and not (sent or told or happened.blocked or outcome.reloaded)


def _contents(page: Page) -> list[tuple[str, bool]]:
    return [
        (each.value, each.checked) for each in page.elements if each.takes_value or each.toggles
    ]


class DeadControls(Oracle):
    kinds = ("dead_control",)

    def watch(self, route: Route) -> Iterator[Symptom]:
        last = route[-1]
        control, page = last.element, last.after
        if not control or last.error or last.action.kind not in CLICKS or not _is_quiet(last):
            return
        if _contents(page) != _contents(last.before):
            return
        if field := _suggested_by(route):
            if set(page.text.split()) <= set(last.before.text.split()):
                message = f'The suggestion "{control.name}" of "{field.name}" does nothing'
                yield Symptom("dead_control", f"suggestions of {field.name}", "medium", message)
        elif page.clues.idle_click and page.text == last.before.text and _has_work(control, route):
            message = f'"{control.name}" does nothing on {path_of(page.url)}'
            evidence = ("The click changed nothing on the page, and sent no request.",)
            family = f"{control.column} on {place(page.url)}" if control.column else ""
            cause, alibi = _label(control, page), _alibi(last)
            yield Symptom(
                "dead_control", cause, "medium", message, evidence, family=family, alibi=alibi
            )

    def alibis(self, route: Route) -> Iterator[str]:
        last = route[-1]
        was_clicked = last.element and last.action.kind in CLICKS and not last.error
        if was_clicked and not (last.after.clues.idle_click and _is_quiet(last)):
            yield _alibi(last)


def _suggested_by(route: Route) -> Element | None:
    """The field whose typing brought out the control that was clicked, and whose text it is not."""
    typing, control = route[-2], route[-1].element
    if not control or not typing.element or typing.action.kind != "fill":
        return None
    is_offered = control.ref in {each.ref for each in suggestions(typing.before, typing.after)}
    is_real = best_option([control], "") and control.name.lower() != typing.action.text.lower()
    is_new = control.ref in typing.appeared or control.role == "option"
    return typing.element if is_offered and is_real and is_new else None


def _has_work(control: Element, route: Route) -> bool:
    page, words = route[-1].before, stems(control.name)
    if not words or words & _OFTEN_IDLE or control.role in ("option", "radio") or control.doubles:
        return False
    if control.address:
        address = urlsplit(control.address)
        is_file = re.search(r"\.(?!html?$|php$|aspx?$)\w{2,4}$", address.path)
        is_here = control.address.partition("#")[0] == page.url.partition("#")[0]
        return address.scheme.startswith("http") and not (is_file or is_here)
    earlier = visit_of(route)[:-1]
    if any(
        each.element and each.element.name == control.name
        for each in earlier[-1:]
        if not each.reloaded
    ):
        return False  # a second click has nothing left to do
    if any(each.action.kind in (*ENTRIES, "check", "uncheck") for each in earlier):
        return True
    index = page.elements.index(control)
    beside = page.elements[max(index - 2, 0) : index]
    fields = [
        each for each in page.fields if each.form == control.form and (each.form or each in beside)
    ]
    if (
        words & _NEED_INPUT
        and page.fields
        and (fields or words <= _NEED_INPUT | stems("changes filters"))
    ):
        return False
    is_blank = fields and not any(each.value for each in fields if not each.picks)
    return not (is_blank and (control.submits or words & _TAKE_A_FIELD))


class BlockedControls(Oracle):
    kinds = ("blocked_control",)

    def inspect(self, session: Session) -> Iterator[Symptom]:
        page = session.page
        for each in session.browser.evaluate(script("blocked")) or ():
            message = f'"{each["name"]}" cannot be clicked on {path_of(page.url)}'
            name = re.sub(r"\d+", "#", each["name"])
            cause = name if each["in_menu"] else f"{name} on {place(page.url)}"
            family = f"{each['why']} on {place(page.url)}"
            evidence = (f"It {each['why']}.",)
            yield Symptom(
                "blocked_control",
                cause,
                "medium",
                message,
                evidence,
                ref=each["ref"],
                family=family,
            )
