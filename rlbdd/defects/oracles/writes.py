"""What the site said it had saved, and is gone or changed after a reload."""

import re
from collections import Counter
from collections.abc import Iterator

from rlbdd.browser.lists import is_paged
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import path_of, place
from rlbdd.defects.base import Oracle, Symptom, section_of, short, view_of, visit_of
from rlbdd.defects.oracles.listing import text_without_notices
from rlbdd.defects.oracles.saves import (
    MAKING,
    STORED,
    edits_a_record,
    entered_in,
    first_field,
    first_seen,
    said_saved,
)
from rlbdd.language.words import day, mentions, number, plain, stems

_HELD_BACK = re.compile(r"moderat|approv|review|confirm|verif|pending|shortly|will ", re.IGNORECASE)
# What is typed here goes with one request, or is never shown again.
_PASSING = stems(
    "comment reason message commit confirm current password code token secret key coupon search"
)


def _twin(field: Element, before: Page, page: Page) -> Element | None:
    def alike(on: Page) -> list[Element]:
        return [each for each in on.elements if (each.role, each.name) == (field.role, field.name)]

    then, now = alike(before), alike(page)
    return now[then.index(field)] if len(then) == len(now) else None


def _letters(text: str) -> str:
    return re.sub(r"[\s()./_-]+", "", plain(text))


def _is_kept(field: Element, twin: Element) -> bool:
    """A site may change a value's case, spacing and notation."""
    sent, kept = field.value, twin.value
    if field.toggles:
        return field.checked == twin.checked
    if (number(sent) is not None and number(sent) == number(kept)) or (
        day(sent) and day(kept) in (None, day(sent)) and kept
    ):
        return True
    digits = re.sub(r"\D", "", sent)
    is_phone = len(digits) >= 7 and re.fullmatch(r"[\d\s()+.-]+", sent)
    return digits[-7:] in re.sub(r"\D", "", kept) if is_phone else _letters(sent) in _letters(kept)


def _mangled(sent: str, page: Page) -> str:
    """The text as the page has it, if only its plain letters have survived."""
    runs = re.findall(r"[a-z]+", plain(sent))
    if page.shows(sent) or re.fullmatch(r"[\w @.+:/-]*", sent, re.ASCII) or len(runs) < 3:
        return ""
    found = re.search(r"\S{0,8}? ?\S{0,8}?".join(runs), page.text, re.IGNORECASE)
    return found[0] if found and " " in found[0] else ""


class Writes(Oracle):
    kinds = ("lost_write",)

    def watch(self, route: Route) -> Iterator[Symptom]:
        last = route[-1]
        if (
            last.action.kind != "reload"
            or last.error
            or (last.document and last.document.status >= 400)
        ):
            return
        index = max(n for n, each in enumerate(route) if each.action.kind not in ("reload", "back"))
        if claim := said_saved(route[index]):
            visit = visit_of(route[: index + 1])
            in_fields = list(_lost_in_fields(visit, last.after))
            for field, what, ref in in_fields or _lost_in_text(visit, last.after, claim):
                here = f"{view_of(visit[-1].before.url)} with {first_field(visit)}"
                evidence = tuple(
                    f'The site had answered "{each.text}".' for each in visit[-1].new_notices[:1]
                )
                yield Symptom(
                    "lost_write", f"{field} in {section_of(visit[-1].before.url)}", "high",
                    f"After a reload of {path_of(last.after.url)}, {what}", evidence,
                    url=visit[-1].before.url, ref=ref, family=f"the form on {here}",
                )  # fmt: skip


Loss = tuple[str, str, int]  # the field, what became of it, and where that shows


def _lost_in_fields(visit: Route, page: Page) -> Iterator[Loss]:
    save = visit[-1]
    pairs = [(each, _twin(each, save.before, page)) for each in entered_in(visit)]
    texts = [
        (field, twin)
        for field, twin in pairs
        if twin and not (field.toggles or field.picks) and number(field.value) is None
    ]
    opened_it = place(save.after.url) != place(save.before.url) and any(
        (shown := _twin(field, save.before, save.after)) and shown.value == field.value
        for field, _ in texts
    )
    address, form_address = (each.url.partition("?")[0] for each in (page, save.before))
    is_reopened = address == form_address and edits_a_record(visit)
    is_same_record = any(twin and twin.value[:8] == field.value[:8] for field, twin in texts)
    if not (opened_it or is_reopened or (is_same_record and "*" in place(page.url))):
        return
    was_blank = {each.name for each in first_seen(visit) if not each.value}
    for field, twin in pairs:
        if not twin or _is_kept(field, twin) or _may_be_under_a_tab(field, visit):
            continue
        is_spent = stems(field.name) & (_PASSING | MAKING) and (
            field.toggles or field.name in was_blank
        )
        if is_spent or (not twin.value and not field.toggles and page.shows(field.value)):
            continue
        if field.toggles:
            what = f'"{field.name}" is {"on" if twin.checked else "off"} again'
        else:
            now = f'holds "{short(twin.value, 50)}"' if twin.value else "is empty"
            what = f'"{field.name}" {now}, though "{short(field.value, 50)}" was saved'
        yield field.name, what, twin.ref


def _may_be_under_a_tab(field: Element, visit: Route) -> bool:
    """A reload shows the first tab again, and its field may have the same name."""
    return field.input_type == "textarea" and any(
        each.element
        and each.element.role in ("tab", "button", "clickable")
        and not (each.writes or each.element.floating or each.element.submits)
        and [it.name for it in each.before.fields] == [it.name for it in each.after.fields]
        for each in visit[1:-1]
    )


def _lost_in_text(visit: Route, page: Page, claim: str) -> Iterator[Loss]:
    save, entered = visit[-1], entered_in(visit)
    assert save.element
    is_answer_to_post = save.document is not None and save.document.method != "GET"
    if (
        page.url != save.after.url
        or is_answer_to_post
        or _HELD_BACK.search(claim)
        or save.after.dialog
    ):
        return
    texts = [
        each
        for each in entered
        if not (each.toggles or each.picks)
        and len(each.value) > 4
        and re.search(r"[^\W\d]{3}", each.value)
    ]
    for field in texts:
        if changed := _mangled(field.value, page):
            yield (
                field.name,
                f'"{field.name}" reads "{changed}", though "{field.value}" was saved',
                0,
            )
    if save.before.dialog and {it.value for it in texts} & {it.value for it in save.after.fields}:
        return  # a dialog has made a record for the form beneath it, which is not saved yet
    held = " ".join(each.value for each in page.fields)
    gone = [
        each
        for each in texts
        if not page.shows(each.value[:16])
        and each.value[:16] not in held
        and not _mangled(each.value, page)
    ]
    if is_paged(page):
        return
    if not entered and claim != save.element.name and _is_undone(save, page):
        yield save.element.name, f'"{save.element.name}" is undone', 0
    elif gone and len(gone) == len(texts):
        was_shown = any(plain(each.value[:16]) in text_without_notices(save.after) for each in gone)
        if (was_shown and _is_same_view(save.after, page)) or _should_list_it(visit, page, claim):
            yield (
                gone[0].name,
                f'"{short(gone[0].value, 50)}", saved as "{gone[0].name}", is not there',
                0,
            )
    elif any(
        re.search(
            rf"{re.escape(plain(it.name))}:? {re.escape(plain(it.value[:16]))}", page.plain_text
        )
        for it in texts
    ):
        controls = {plain(each.name) for each in page.elements}
        for field in gone:
            if (
                mentions(page.text, field.name)
                and plain(field.name) not in controls
                and not stems(field.name) & _PASSING
            ):
                yield (
                    field.name,
                    f'"{field.name}" lacks "{short(field.value, 50)}", which was saved',
                    0,
                )


def _is_same_view(one: Page, other: Page) -> bool:
    """A reload may close the tab or pane that showed it."""
    names = {each.name for each in one.fields} | set(one.clues.headings[:2])
    return names <= {each.name for each in other.fields} | set(other.clues.headings)


def _should_list_it(visit: Route, page: Page, claim: str) -> bool:
    """Whether a form for a new record has led to the list of such records."""
    save = visit[-1]
    form, here = place(save.before.url), place(page.url)
    is_its_list = form.rpartition("/")[0] == here and stems(form.rpartition("/")[2]) & MAKING
    says_added = re.search(r"created|added|saved|posted", claim, re.IGNORECASE)
    listed = (each for each in page.elements if not (each.region or each.form or each.takes_value))
    rows = {each.row for each in listed if each.row}
    is_beside_its_list = form == here and re.search("created|added|posted", claim) and len(rows) > 1
    return bool(says_added and (is_its_list or is_beside_its_list) and not edits_a_record(visit))


def _is_undone(save: Outcome, page: Page) -> bool:
    """Whether all that the action changed in the page's text is back as it was."""

    def words(on: Page) -> Counter[str]:
        labels = " ".join(
            each.name
            for each in on.elements
            if each.role in ("button", "menuitem") or each.floating
        )
        return Counter(text_without_notices(on).split()) - Counter(plain(labels).split())

    before, after = words(save.before), words(save.after)
    changed = [word for word in before.keys() | after.keys() if before[word] != after[word]]
    is_lasting = (
        any(not STORED.search(word) or before[word] for word in changed) or len(changed) > 1
    )
    return not save.moved and not save.before.dialog and is_lasting and words(page) == before
