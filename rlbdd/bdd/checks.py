"""What each check demands of a page, and what to say when the page falls short."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from rlbdd.bdd.layout import Row, TextLayout
from rlbdd.bdd.phrases import Check, listed
from rlbdd.browser.actions import Kind, Locator
from rlbdd.browser.lists import is_paged
from rlbdd.browser.locate import NotFound, find, matches, might_match
from rlbdd.browser.page import Page
from rlbdd.browser.urls import url_matches
from rlbdd.goal import endpoints
from rlbdd.ground.comparing import holds, might_say
from rlbdd.language.words import occurrences, plain, stands

# A page that has not finished loading would pass these.
NEGATIVE = frozenset({"no_text", "no_row", "no_control", "no_dialog", "no_error", "dead_end"})
NEEDS_A_QUIET_PAGE = NEGATIVE | {"note", "formula"}  # a figure may not be the last one yet
NEED_LAYOUT = frozenset({"row", "more_row", "no_row", "beside"})
STILL_LOADING = "the page is still loading, or blank"
TOO_LARGE = "the page is too large to be read whole, so nothing can be ruled out: filter its list"
UNDRAWN = "a list draws only the rows in view, so nothing can be ruled out: filter it"
_NEAREST = 3
_FIELDS_TOLD = 12
_EXCERPT = 160
_WORDS_SEARCHED, _ROWS_SEARCHED = 5000, 500


def fault_of_page(check: Check, page: Page) -> str:
    """Why the check does not hold; empty if it does. For those that need nothing but the page."""
    if check.target:
        try:
            return _fault_of_control(check, check.target, page)
        except NotFound as error:
            return str(error)
    text = listed([check.text])
    match check.kind:
        case "text" if not stands(page.lines, check.text):
            return f"expected {text}{_near_thing(page, check.text)}"
        case "no_text" if _still_shows(page, check.text):
            return f"expected no {text}, but it is shown"
        case "no_text" if plain(check.text) in plain(page.clues.unseen):
            return f"expected no {text}, but it is on the page, though it cannot be seen just now"
        case "element" if not page.watched:
            return f"expected an element that matches {text}, but none is shown"
        case "url" if not url_matches(page.url, check.text):
            return f"expected an address that matches {text}"
        case "title" if not stands(page.title, check.text):
            return f"expected {text} in the title, which is {listed([page.title])}"
        case "fields":
            return _fault_of_form(check.cells, page)
        case "dialog" if not _has_dialog(page, page.clues.unseen_controls):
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
    return unread_part(page, check.kind) if check.kind in NEGATIVE else ""


def unread_part(page: Page, kind: str) -> str:
    """Why the page cannot show that something is absent; empty if it can."""
    is_about_controls = kind in ("no_control", "dead_end", "no_error")
    if page.truncated and (is_about_controls or not page.clues.text_is_whole):
        return TOO_LARGE
    if page.clues.has_undrawn_rows and kind in ("no_text", "no_row", "no_control"):
        return UNDRAWN
    if page.clues.unread_frames:
        return "a frame of the page cannot be read, so nothing can be ruled out"
    return STILL_LOADING if page.loading or page.clues.spinners else ""


def fault_of_more(text: str, before: Page, after: Page) -> str:
    """Of `I see one more`: the text stands there more often than it did, or in a new notice."""
    was, now = (len(list(occurrences(it.clues.lines or it.text, text))) for it in (before, after))
    new = (each.text for each in after.notices if each not in before.notices)
    if now > was or any(stands(each, text) for each in new):
        return ""
    missing = fault_of_page(Check("text", text), after)
    return missing or f"expected one more {listed([text])} than before the last action"


def _near_thing(page: Page, text: str) -> str:
    if within := next((it for it in page.lines.split("\n") if plain(text) in plain(it)), ""):
        start = max(plain(within).index(plain(text)) - _EXCERPT // 4, 0)
        return f", but it is only part of {listed([within[start : start + _EXCERPT]])}"
    if plain(text) in plain(page.clues.unseen):
        return ", but it cannot be seen"
    return _nearest(_passages(page, text))


def _fault_of_form(texts: Sequence[str], page: Page) -> str:
    contents = [each.value for each in page.fields if each.value]
    unclaimed = [each for each in page.fields if each.value]
    for text in texts:
        fitting = [each for each in unclaimed if holds(each, text)]
        if not fitting:
            shown = listed([each[:_EXCERPT] for each in contents[:_FIELDS_TOLD]]) or "nothing"
            return f"expected {listed([text])} in a field of its own, but the fields hold {shown}"
        unclaimed.remove(min(fitting, key=lambda each: len(each.value)))
    return ""


def _still_shows(page: Page, text: str) -> bool:
    """A notice that has come and gone counts only if it was an error."""
    return plain(text) in plain(" ".join([page.text, *endpoints.errors_shown(page)]))


def _has_dialog(page: Page, unseen: Container[int] = ()) -> bool:
    within = (each for each in page.elements if each.region == "dialog")
    return bool(page.dialog) or any(each.ref not in unseen for each in within)


def _fault_of_control(check: Check, target: Locator, page: Page) -> str:
    name, wanted = listed([target.text]), max(target.nth, 1)
    if check.kind == "no_control":
        there = might_match(page, "hover", target) or might_match(page, "attach", target)
        if len(there) >= wanted:
            return f"expected no control {name}, but it is there"
        return unread_part(page, check.kind)
    if check.kind == "control":
        there = matches(page, "hover", target) or matches(page, "attach", target)
        if len(there) < wanted:
            find(page, "hover", target)  # for its complaint
        seen = [each for each in there if each.ref not in page.clues.unseen_controls]
        return "" if len(seen) >= wanted else f"expected the control {name}, but it cannot be seen"
    if check.kind == "field":
        field = find(page, "fill", target)
        if holds(field, check.text):
            return ""
        return f"expected {listed([check.text])} in {name}, which holds {listed([field.value])}"
    kind: Kind = "check" if check.kind in ("checked", "unchecked") else "hover"
    control = find(page, kind, target)
    states = (
        "checked" if control.checked else "unchecked",
        "disabled" if control.disabled else "enabled",
    )
    return "" if check.kind in states else f"expected {name} to be {check.kind}, but it is not"


def fault_of_layout(
    check: Check, layout: TextLayout, earlier: TextLayout | None, page: Page
) -> str:
    """The same for those in `NEED_LAYOUT`. "One more row" is counted against `earlier`."""
    if check.kind == "beside":
        return _fault_of_caption(check, layout)
    if check.kind == "no_row":
        return _fault_of_absent_row(check.cells, layout, page)
    rows, cells = layout.rows_with(check.cells), listed(check.cells)
    if not rows and (alike := layout.rows_like(check.cells)):
        return f"expected a row with {cells}, but {_near_row(alike[0], check.cells)}"
    if not rows:
        return f"expected a row with {cells}{_nearest(_alike_rows(layout, check.cells))}"
    if check.kind == "more_row":
        if not earlier:
            return "the scenario has not been on this page before, so has no rows to count against"
        if not (earlier.is_whole and layout.is_whole):
            return TOO_LARGE
        before = len(earlier.rows_with(check.cells))
        # On a full page of a longer list, a new row pushes another out, or is itself out of sight.
        is_full = is_paged(page) and len(layout.rows) == len(earlier.rows)
        if len(rows) != before + 1 and not (is_full and len(rows) == before):
            return f"expected one more row with {cells}: there were {before}, and are {len(rows)}"
    return ""


def _near_row(row: Row, texts: Sequence[str]) -> str:
    text = next(row.lacks(texts), "")
    holder = next((each for each in (*row.lines, *row.cells) if might_say(each, text)), row.text)
    if not text:
        return f"{listed([_brief(row)])} cannot be seen whole"
    if any(might_say(each, text) for each in row.buttons):
        return f"{listed([text])} is only on a button of {listed([_brief(row)])}"
    return f"{listed([text])} is not {listed([holder[:_EXCERPT]])}, in {listed([_brief(row)])}"


def _fault_of_absent_row(texts: Sequence[str], layout: TextLayout, page: Page) -> str:
    expected = f"expected no row with {listed(texts)}"
    if rows := layout.rows_like(texts):
        return f"{expected}, but found {listed([_brief(rows[0])])}"
    if page.clues.framed and all(might_say(page.clues.framed, each) for each in texts):
        return f"{expected}, but a frame of another origin shows that, and its rows are not read"
    return unread_part(page, "no_row") if layout.is_whole else TOO_LARGE


def _fault_of_caption(check: Check, layout: TextLayout) -> str:
    if any(each.is_(check.text) for each in layout.values_beside(check.caption)):
        return ""
    shown = layout.beside(check.caption)
    expected = f"expected {listed([check.text])} next to {listed([check.caption])}"
    if shown:
        return f"{expected}, but found {listed([each[:_EXCERPT] for each in shown[:_NEAREST]])}"
    if layout.values_beside(check.caption):
        return f"{expected}, but found nothing"
    captions = _alike(check.caption, (name for name, _ in layout.pairs))
    return f"{expected}, but there is no such caption{_nearest(captions)}"


def _brief(row: Row) -> str:
    return " | ".join(row.cells)[:_EXCERPT]


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, plain(one), plain(other)).ratio()


def _alike(text: str, candidates: Iterable[str]) -> list[str]:
    scores = {each: _likeness(text, each) for each in dict.fromkeys(candidates)}
    return sorted((each for each in scores if scores[each] > 0.5), key=lambda each: -scores[each])


def _alike_rows(layout: TextLayout, cells: Sequence[str]) -> list[str]:
    def likeness(row: Row) -> tuple[int, float]:
        return sum(row.has([cell]) for cell in cells), _likeness(" ".join(cells), _brief(row))

    return list(
        dict.fromkeys(map(_brief, sorted(layout.rows[:_ROWS_SEARCHED], key=likeness, reverse=True)))
    )


def _passages(page: Page, text: str) -> list[str]:
    """Runs of the page's words that resemble the text, or else what the page is about."""
    words, wanted = page.text.split()[:_WORDS_SEARCHED], plain(text).split()
    starts = {word[:2] for word in wanted}
    runs = (
        words[index : index + len(wanted)] for index in range(max(len(words) - len(wanted), 0) + 1)
    )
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
