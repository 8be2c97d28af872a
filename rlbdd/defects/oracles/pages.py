"""Error pages and stack traces, blank pages, dead ends and endless spinners."""

import re
from collections.abc import Iterator

from rlbdd.browser.clues import Passage
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Page
from rlbdd.browser.urls import path_of
from rlbdd.defects.base import GUARDED, Oracle, Symptom, short, view_of
from rlbdd.defects.words import RETREAT
from rlbdd.language.words import mentions, plain, stems

_FAILURE = (
    r"(internal (server )?|server |application |unexpected |unhandled |database |fatal |system )"
    r"(error|exception)|something (has )?(went|gone) wrong|an? (\w+ )?error (has )?occurr?ed"
)
_FAILURE_HEADING = re.compile(
    rf"\W*((oops|whoops|sorry|error|http|5\d\d|40[05]|41[34])\W*)*({_FAILURE}|bad request|"
    r"bad gateway|service unavailable|method not allowed|whitelabel error page|error 5\d\d|"
    r"\w{3,}(error|exception) at /\S*)\W*(\(?5\d\d\)?)?\W*"
)
_FAILURE_NOTICE = re.compile(rf"\W*((oops|whoops|sorry|error)\W*)*({_FAILURE})")
_TRACE = re.compile(
    r"Traceback \(most recent call last\)|\bat \S+ ?\(\S+:\d+(:\d+)?\)|\bat \S+\.\w{2,4}:\d+:\d+|"
    r"(Warning|Notice|Fatal error|Parse error|Deprecated): .{5,200} in \S+ on line \d+|"
    r"SQLSTATE\[|error in your SQL syntax|\b(sqlite3|psycopg2?|sqlalchemy\.exc)\.\w+Error|"
    r"panic: .{5,200}goroutine|\b(java|System|org)\.[\w.]+Exception\b|"
    r"^(Error: |Uncaught )?(Type|Reference|Key|Value|Attribute|Index|Syntax|Operational)Error: \S"
)
_SENTENCE = re.compile(r"\b(?:[a-z]+,? ){5}[a-z]+")
_PROSE_OF_AN_ARTICLE = 120
_SHORT_PAGE = 600
_STANDS_ALONE = re.compile(r"print|preview|raw|embed|pdf|export|download|receipt|plain|feed", re.I)


class Pages(Oracle):
    kinds = ("error_page", "blank_page", "dead_end", "endless_spinner")

    def watch(self, route: Route) -> Iterator[Symptom]:
        last = route[-1]
        page, status = last.after, last.document.status if last.document else 0
        is_refusal = status >= 500 or status in (401, 403, 404, 410, 429)
        if not page.loaded or not page.url.startswith("http") or is_refusal:
            return
        is_new = last.moved or last.reloaded
        found = _failure(last) or _spinner(last, is_new)
        if not found and page.clues.is_html and (is_new or last.before.elements):
            found = _blank(last) or _dead_end(last)
        if found:
            yield found


def _failure(last: Outcome) -> Symptom | None:
    page, here = last.after, view_of(last.after.url)
    asked_for = last.element.name if last.element else ""
    known = () if last.moved or last.reloaded else last.before.clues.passages
    headings = [*page.subject, *page.clues.headings[:3]] if page.clues.prose < 20_000 else []
    heading = next((each for each in headings if _FAILURE_HEADING.fullmatch(plain(each))), "")
    is_a_status = "unavailable" in heading.lower() and heading not in page.subject
    heading = "" if is_a_status or mentions(asked_for, heading) else heading
    for passage in page.clues.passages:
        if _TRACE.search(passage.text) and (heading or _is_out_of_place(passage, last)):
            if passage in known:
                return None
            message = f"{path_of(page.url)} shows a stack trace or a program's error"
            evidence = (
                *filter(None, [heading]),
                short(passage.own if len(passage.own) > 40 else passage.text, 600),
            )
            return Symptom("error_page", here, "high", message, evidence, ref=passage.ref)
    is_new = last.moved or last.reloaded or not last.before.shows(heading)
    if heading and is_new and (page.clues.prose < _SHORT_PAGE or heading in page.subject):
        message = f'{path_of(page.url)} is an error page: "{heading}"'
        return Symptom("error_page", here, "high", message, (short(page.text, 300),))
    refused = any(each.status >= 400 for each in last.happenings.requests) or last.happenings.failed
    for notice in () if refused else last.new_notices:
        if _FAILURE_NOTICE.match(plain(notice.text)):
            doubt = GUARDED * bool(last.happenings.blocked)
            message = f'{path_of(page.url)} reports a failure: "{short(notice.text)}"'
            return Symptom("error_page", here, "medium", message, doubt=doubt)
    return None


def _is_out_of_place(passage: Passage, last: Outcome) -> bool:
    """An article, a bug report or a source file may show a trace on purpose."""
    clues = last.after.clues
    is_answer = any(passage.own[:40] in each.text for each in last.new_notices) or last.writes
    if passage.quoted:
        is_file = re.search(r"\.\w{1,4}$|\blogs?\b", last.after.url.partition("?")[0])
        # A list's headers and buttons are text too, but they make no sentence.
        rest = last.after.text.replace(passage.text, "")
        is_writing = _SENTENCE.search(rest) or any(
            each.input_type == "textarea" for each in last.after.fields
        )
        is_an_article = clues.prose >= (_PROSE_OF_AN_ARTICLE if is_writing else _SHORT_PAGE)
        return bool(is_answer) or not (is_an_article or is_file)
    start = _TRACE.search(passage.text)
    is_in_a_sentence = start and len(passage.text[: start.start()].split()) > 12
    return not is_in_a_sentence


def _spinner(last: Outcome, is_new: bool) -> Symptom | None:
    page = last.after
    known = set() if is_new else {each.ref for each in last.before.clues.spinners}
    spinner = next((each for each in page.clues.spinners if each.ref not in known), None)
    if not spinner:
        return None
    lost = [each for each in last.happenings.failed if each.kind == "fetch"]
    doubt = "A request had been stopped, or had not got through." * bool(
        last.happenings.blocked or lost
    )
    said = f'"{spinner.text}"' if spinner.text else "A spinner"
    under = f' under "{spinner.caption}"' if spinner.caption else ""
    message = f"{said}{under} keeps loading on {path_of(page.url)}"
    return Symptom(
        "endless_spinner",
        view_of(page.url),
        "medium",
        message,
        (),
        doubt,
        ref=spinner.ref,
        family=_of_any_record(page),
    )


def _has_content(page: Page) -> bool:
    clues = page.clues
    if clues.media or page.dialog or any(each.region != "nav" for each in page.elements):
        return True
    in_notices = sum(len(each.text) for each in page.notices)
    return not clues.main_is_empty if clues.has_main else clues.prose + clues.code > in_notices


def _blank(last: Outcome) -> Symptom | None:
    page = last.after
    if _has_content(page) or page.truncated or not (last.moved or _has_content(last.before)):
        return None
    # Without a main part, all that there is may stand in what we take for menus.
    if page.text and not page.clues.has_main and not _has_content(last.before):
        return None
    # A workspace is empty until something is opened in it, and again once that is closed.
    words = stems(last.element.name) if last.element else None
    if page.text and (not last.moved or (words is not None and (not words or words & RETREAT))):
        return None
    doubt = GUARDED * bool(last.happenings.blocked)
    what = "has nothing but its menus" if page.text else "is blank"
    return Symptom(
        "blank_page",
        view_of(page.url),
        "high",
        f"{path_of(page.url)} {what}",
        (),
        doubt,
        family=_of_any_record(page),
    )


def _can_go_on(page: Page) -> bool:
    return any(
        not each.disabled and not (each.role == "clickable" and each.name == each.section)
        for each in page.elements
    )


def _dead_end(last: Outcome) -> Symptom | None:
    page, control = last.after, last.element
    if not control or page.has_opener or last.before.has_opener or (page.loading and not page.text):
        return None
    if _can_go_on(page) or page.clues.spinners or not (last.moved or _can_go_on(last.before)):
        return None
    if (
        _STANDS_ALONE.search(f"{control.name} {path_of(page.url)}")
        or page.clues.code > page.clues.prose
    ):
        return None
    message = f"{path_of(page.url)} is a dead end: it has no link or control that can be used"
    evidence = (f'It shows "{short(page.dialog or page.text, 200)}".',)
    return Symptom("dead_end", view_of(page.url), "low", message, evidence)


def _of_any_record(page: Page) -> str:
    """/team/shop/projects/new and /team/blog/projects/new are one page of two records."""
    parts = view_of(page.url).split("/")
    return "/".join(["…", *parts[-2:]]) if len(parts) > 4 and "*" not in parts[-2:] else ""
