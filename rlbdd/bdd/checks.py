"""What each check demands of a page, and what to say when the page falls short."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from rlbdd.bdd.layout import Layout, Row, says
from rlbdd.bdd.phrases import Check, listed
from rlbdd.browser.actions import Kind, Locator
from rlbdd.browser.locate import NotFound, find, matches
from rlbdd.browser.page import Page
from rlbdd.defects.oracles.listing import is_paged
from rlbdd.goal import endpoints
from rlbdd.words import day, number, plain

# A page that has not finished loading would pass these.
NEGATIVE = frozenset({"no_text", "no_row", "no_control", "no_dialog", "no_error", "dead_end"})
NEEDS_A_QUIET_PAGE = NEGATIVE | {"note", "formula"}  # a figure may not be the last one yet
NEED_LAYOUT = frozenset({"row", "more_row", "no_row", "beside"})
_NEAREST = 3
_FIELDS_TOLD = 12
_EXCERPT = 160
_WORDS_SEARCHED = 5000


def fault_of_page(check: Check, page: Page) -> str:
    """Why the check does not hold; empty if it does. For those that need nothing but the page."""
    if check.target:
        try:
            return _fault_of_control(check, check.target, page)
        except NotFound as error:
            return str(error)
    text = listed([check.text])
    match check.kind:
        case "text" if not page.shows(check.text):
            return f"expected {text}{_nearest(_passages(page, check.text))}"
        case "no_text" if _still_shows(page, check.text):
            return f"expected no {text}, but it is shown"
        case "element" if not page.watched:
            return f"expected an element that matches {text}, but none is shown"
        case "url" if not endpoints.url_matches(page.url, check.text):
            return f"expected an address that matches {text}"
        case "title" if plain(check.text) not in plain(page.title):
            return f"expected {text} in the title, which is {listed([page.title])}"
        case "fields":
            return _fault_of_form(check.cells, page)
        case "dialog" if not _has_dialog(page):
            return "expected a dialog, but none is open"
        case "no_dialog" if _has_dialog(page):
            return f"expected no dialog, but one says {listed([page.dialog[:_EXCERPT]])}"
        case "error" if not endpoints.errors_shown(page):
            return "expected an error, but none is shown"
        case "no_error" if errors := endpoints.errors_shown(page):
            return f"expected no error, but found {listed(errors[:_NEAREST])}"
        case "dead_end" if not endpoints.is_dead_end(page):
            names = [each.name for each in page.elements if not each.disabled]
            return f"expected no control, but found {listed(names[:_NEAREST])}"
    return ""


def _fault_of_form(texts: Sequence[str], page: Page) -> str:
    contents = [each.value for each in page.fields if each.value]
    unclaimed = list(contents)
    for text in texts:
        fitting = [each for each in unclaimed if is_same(each, text)]
        if not fitting:
            shown = listed([each[:_EXCERPT] for each in contents[:_FIELDS_TOLD]]) or "nothing"
            return f"expected {listed([text])} in a field of its own, but the fields hold {shown}"
        unclaimed.remove(min(fitting, key=len))
    return ""


def _still_shows(page: Page, text: str) -> bool:
    """A notice that has come and gone counts only if it was an error."""
    return plain(text) in plain(" ".join([page.text, *endpoints.errors_shown(page)]))


def _has_dialog(page: Page) -> bool:
    return bool(page.dialog) or any(each.region == "dialog" for each in page.elements)


def _fault_of_control(check: Check, target: Locator, page: Page) -> str:
    name = listed([target.text])
    if check.kind in ("control", "no_control"):
        there = len(matches(page, "hover", target) or matches(page, "attach", target))
        if check.kind == "no_control":
            return (
                f"expected no control {name}, but it is there"
                if there >= max(target.nth, 1)
                else ""
            )
        if there < max(target.nth, 1):
            find(page, "hover", target)  # for its complaint
        return ""
    if check.kind == "field":
        content = find(page, "fill", target).value
        holds = is_same(content, check.text)
        return (
            ""
            if holds
            else f"expected {listed([check.text])} in {name}, which holds {listed([content])}"
        )
    kind: Kind = "check" if check.kind in ("checked", "unchecked") else "hover"
    control = find(page, kind, target)
    states = (
        "checked" if control.checked else "unchecked",
        "disabled" if control.disabled else "enabled",
    )
    return "" if check.kind in states else f"expected {name} to be {check.kind}, but it is not"


def is_same(content: str, text: str) -> bool:
    """Whether a field with this content holds the text: "3.00" holds 3, and so does "3 guests"."""
    if number(text) is not None:
        return says(content.partition(" ")[0], text) or number(content) == number(text)
    return says(content, text) or bool(day(text) and day(text) == day(content))


def fault_of_layout(check: Check, layout: Layout, earlier: Layout | None, page: Page) -> str:
    """The same for those in `NEED_LAYOUT`. "One more row" is counted against `earlier`."""
    if check.kind == "beside":
        return _fault_of_caption(check, layout)
    rows, cells = layout.rows_with(check.cells), listed(check.cells)
    if check.kind == "no_row":
        return (
            f"expected no row with {cells}, but found {listed([_brief(rows[0])])}" if rows else ""
        )
    if not rows:
        return f"expected a row with {cells}{_nearest(_alike_rows(layout, check.cells))}"
    if check.kind == "more_row":
        if not earlier:
            return "the scenario has not been on this page before, so has no rows to count against"
        before = len(earlier.rows_with(check.cells))
        # On a full page of a longer list, a new row pushes another out, or is itself out of sight.
        is_full = is_paged(page) and len(layout.rows) == len(earlier.rows)
        if len(rows) != before + 1 and not (is_full and len(rows) == before):
            return f"expected one more row with {cells}: there were {before}, and are {len(rows)}"
    return ""


def _fault_of_caption(check: Check, layout: Layout) -> str:
    shown = layout.beside(check.caption)
    if any(says(each, check.text) for each in shown):
        return ""
    expected = f"expected {listed([check.text])} next to {listed([check.caption])}"
    if shown:
        return f"{expected}, but found {listed([each[:_EXCERPT] for each in shown[:_NEAREST]])}"
    captions = _alike(check.caption, (name for name, _ in layout.pairs))
    return f"{expected}, but there is no such caption{_nearest(captions)}"


def _brief(row: Row) -> str:
    return " | ".join(row.cells)[:_EXCERPT]


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, plain(one), plain(other)).ratio()


def _alike(text: str, candidates: Iterable[str]) -> list[str]:
    scores = {each: _likeness(text, each) for each in dict.fromkeys(candidates)}
    return sorted((each for each in scores if scores[each] > 0.5), key=lambda each: -scores[each])


def _alike_rows(layout: Layout, cells: Sequence[str]) -> list[str]:
    def likeness(row: Row) -> tuple[int, float]:
        return sum(row.has([cell]) for cell in cells), _likeness(" ".join(cells), _brief(row))

    return list(dict.fromkeys(map(_brief, sorted(layout.rows, key=likeness, reverse=True))))


def _passages(page: Page, text: str) -> list[str]:
    """Runs of the page's words that resemble the text, or else what the page is about."""
    words, wanted = page.text.split()[:_WORDS_SEARCHED], plain(text).split()
    starts = {word[:2] for word in wanted}
    runs = (words[index : index + len(wanted)] for index in range(len(words)))
    alike = _alike(
        text, (" ".join(run) for run in runs if any(plain(word)[:2] in starts for word in run))
    )
    apart: list[str] = []
    for run in alike:
        if not any(set(run.split()) & set(other.split()) for other in apart):
            apart.append(run)
    return apart or list(dict.fromkeys(page.subject)) or [page.text[:_EXCERPT]]


def _nearest(texts: Sequence[str]) -> str:
    return "; nearest: " + ", ".join(listed([each]) for each in texts[:_NEAREST]) if texts else ""


def expanded(check: Check, expand: Callable[[str], str]) -> Check:
    """With `{unique}` and the like filled in, wherever they stand."""
    return replace(
        check,
        text=expand(check.text),
        target=check.target and check.target.expanded(expand),
        cells=tuple(map(expand, check.cells)),
        caption=expand(check.caption),
    )
