"""From a control to the plainest locator that finds it alone, and back."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache

from rlbdd.browser.actions import NOUNS, Action, Handle, Kind, Locator
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import path_of, place
from rlbdd.core.privacy import HIDDEN, without_query_tokens
from rlbdd.language.words import is_called, mentions, plain

_COUNTER = re.compile(r"\s*[(\[]\d+\+?[)\]]$")
_ID = re.compile(r"[?&]\w*id=", re.IGNORECASE)
_HINTS = 3


class NotFound(Exception):
    """No control, or more than one, fits a locator."""


def click_kind(element: Element) -> Kind:
    if element.toggles:
        return "uncheck" if element.checked else "check"
    return "follow" if element.role == "link" else "press" if element.role == "button" else "click"


def _suits(element: Element, kind: Kind) -> bool:
    match kind:
        case "fill" | "choose" | "hit":
            return element.takes_value and element.role != "file"
        case "attach":
            return element.role == "file"
        case "check" | "uncheck":
            return element.toggles
        case "follow":
            return element.role == "link"
        case "press":
            return element.role == "button"
    return element.role != "file"


@lru_cache(maxsize=20_000)
def _name_key(name: str) -> str:
    """A name without its running count: "Basket (2)" is still "Basket"."""
    return plain(_COUNTER.sub("", name) or name)


def names_a_record(element: Element, page: Page) -> bool:
    """Whether a number in brackets may be part of its name, as in a second "Acme (2)"."""
    if element.column or place(element.href).endswith("*") or _ID.search(element.href):
        return True
    # It has fellows that are named alike: "Pause Acme (2)" beside "Pause Globex".
    first, *rest = _COUNTER.sub("", element.name).split() or [""]
    if (
        (not rest or rest[-1][0].isupper())
        and element.region != "nav"
        and any(
            each.role == element.role and each is not element and each.name.startswith(f"{first} ")
            for each in page.elements
        )
    ):
        return True
    if not element.row or element.region == "nav" or element.role in ("tab", "menuitem"):
        return False
    if element.href and re.fullmatch(r"/[^/?\d]*", place(element.href)) and "?" not in element.href:
        return False  # a part of the site
    fellows = [each for each in page.elements if each.row and each.role == element.role]
    counted = {_name_key(each.name) for each in fellows if _COUNTER.search(each.name)}
    return len(counted) < 2 or any(_name_key(each.name) not in counted for each in fellows)


def _called(
    elements: list[Element], text: str, is_counted: Callable[[Element], bool], as_shown: bool
) -> list[Element]:
    wanted = plain(text)

    def fits(element: Element, part: int) -> bool:
        name = ((as_shown and element.shown) or (element.name, element.lead))[part]
        if part and not name:
            return False
        return plain(name) == wanted or (_name_key(name) == wanted and is_counted(element))

    return [it for it in elements if fits(it, 0)] or [it for it in elements if fits(it, 1)]


def _labels_before(page: Page) -> dict[int, str]:
    labels, last = {}, ""
    for element in (each for each in page.elements if not each.implied):
        labels[element.ref] = last
        last = element.label or last
    return labels


def _noun(element: Element) -> Handle:
    if element.takes_value:
        return "field"
    nouns = (each for each in NOUNS if each.partition(" ")[0] == element.role)
    return next(nouns, "control")


def matches(page: Page, kind: Kind, locator: Locator) -> list[Element]:
    """Every control that fits, before `nth` is applied. Failing that, a field's part or a cell."""
    found = _matches(page, kind, locator)
    if len(found) < max(locator.nth, 1) and page.unjoined:
        found = _matches(replace(page, elements=page.unjoined), kind, locator) or found
    if not found and locator.row and kind in ("fill", "choose", "double-click"):
        return _matches(replace(page, elements=page.cells), kind, locator)
    return found


def _matches(page: Page, kind: Kind, locator: Locator) -> list[Element]:
    """One that shows the text comes before one that only means it, as an icon for "Delete" does."""
    found = _fitting(page, kind, locator, as_shown=True)
    if len(found) < max(locator.nth, 1):
        found += [each for each in _fitting(page, kind, locator) if each not in found]
    return found


def might_match(page: Page, kind: Kind, locator: Locator) -> list[Element]:
    """Also those of a record with a longer name: for saying so, and never for choosing one."""
    return (
        matches(page, kind, locator)
        or _fitting(page, kind, locator, as_shown=True, loosely=True)
        or _fitting(page, kind, locator, loosely=True)
    )


def _fitting(
    page: Page, kind: Kind, locator: Locator, as_shown: bool = False, loosely: bool = False
) -> list[Element]:
    found = [it for it in page.elements if _suits(it, kind) and not (as_shown and it.implied)]
    wanted = _name_key(locator.text)
    match locator.by:
        case "name" | "icon":
            if locator.by == "icon":
                found = [each for each in found if each.shown and not as_shown]
            is_placed = loosely or bool(locator.row)  # then it is the row that names the record
            found = _called(
                found, locator.text, lambda it: is_placed or not names_a_record(it, page), as_shown
            )
            # "Click" is for what is neither link, button nor field, but it takes those too.
            others = [each for each in found if click_kind(each) == kind and not each.takes_value]
            # What only a gesture works may be named like a control, as after the one in it.
            gestured = [it for it in found if it.drags or it.receives or it.has_menu]
            others = [it for it in others if it.role != "hoverable" or it not in gestured] or others
            if kind in ("drag", "right-click"):  # a card, and not the link in it
                others = gestured
            found = others if kind in ("click", "drag", "right-click") and others else found
        case "test_id":
            found = [each for each in found if each.test_id == locator.text]
        case "href":
            found = [it for it in found if it.address and _leads_to(it.address, locator.text)]
        case "after":
            before = _labels_before(page)
            unnamed = [each for each in found if not (each.label or each.implied)]
            found = [each for each in unnamed if _name_key(before[each.ref]) == wanted]
        case noun:
            # "The button" is never one with a name, which may do anything.
            may_have_a_name = not as_shown and noun not in ("button", "link", "control")
            found = [
                each
                for each in _of_the_noun(page, kind, noun)
                if may_have_a_name or not each.name
                if not wanted or _name_key(each.beside or each.name) == wanted
            ]
    if locator.row and loosely:
        found = [each for each in found if mentions(" ".join(each.row), locator.row)]
    elif locator.row:
        offers = _rows_that_only_offer(page, locator.row, found)
        found = [each for each in found if each.row not in offers]
        exact = [each for each in found if plain(locator.row) in map(plain, each.row)]
        found = exact or [each for each in found if is_called(each.row, locator.row)]
    if locator.section:
        found = [each for each in found if plain(each.section) == plain(locator.section)]
    return found


def _of_the_noun(page: Page, kind: Kind, noun: Handle) -> list[Element]:
    return [each for each in page.elements if _noun(each) == noun and _suits(each, kind)]


def _rows_that_only_offer(page: Page, text: str, sought: list[Element]) -> set[tuple[str, ...]]:
    """Those where the text is an unchosen option, or a button among the row's actions."""
    wanted, columns = plain(text), {each.column for each in sought}
    return {
        each.row
        for each in page.elements
        if each.row[1:] and plain(each.label) == wanted != plain(each.row[0])
        if (each.role == "radio" and not each.checked)
        or (each.role == "button" and each.column in columns)
    }


def _all_the_same(found: list[Element]) -> bool:
    """Links to one address are one choice, not an ambiguity."""
    return len(found) == 1 or (bool(found[0].href) and len({each.href for each in found}) == 1)


def find(page: Page, kind: Kind, locator: Locator) -> Element:
    """The one control that the locator means. It never guesses."""
    found = matches(page, kind, locator)
    if len(found) < max(locator.nth, 1):
        if locator.by in NOUNS:
            raise NotFound(_no_such_noun(page, kind, locator))
        if not found and (longer := might_match(page, kind, locator)):
            raise NotFound(_only_longer(longer[0], locator, page))
        if alike := matches(page, kind, Locator(locator.text, locator.by)):
            raise NotFound(
                f'"{locator.text}" is on {path_of(page.url)} ({len(alike)} in all), '
                "but not in that row, section or position"
            )
        raise NotFound(
            f'"{locator.text}" is not on {path_of(page.url)}{_nearest(page, kind, locator)}'
        )
    if locator.nth:
        return found[locator.nth - 1]
    found = _in_front(found)
    if not (_all_the_same(found) or len({each.anchor or each.ref for each in found}) == 1):
        raise NotFound(
            f"{_said(locator)} fits {len(found)} controls on {path_of(page.url)}{_places(found)}"
        )
    return found[0]


def _in_front(found: list[Element]) -> list[Element]:
    return [each for each in found if not each.behind] or found


def _said(locator: Locator) -> str:
    if locator.by not in NOUNS:
        return f'"{locator.text}"'
    places = {"next to": locator.text, "in the row": locator.row, "in the section": locator.section}
    return f"the {locator.by}" + "".join(f' {word} "{it}"' for word, it in places.items() if it)


def _no_such_noun(page: Page, kind: Kind, locator: Locator) -> str:
    missing = f"{_said(locator)} is not on {path_of(page.url)}"
    if count := len(matches(page, kind, locator)):
        return f"{missing} {locator.nth} times, but {count}"
    others = _of_the_noun(page, kind, locator.by)
    others = [each for each in others if not locator.row or is_called(each.row, locator.row)]
    others.sort(key=lambda each: bool(each.name))
    known = dict.fromkeys(
        f'"{each.name}"' if each.name else _said(locator_for(page, kind, each))
        for each in others[:_HINTS]
    )
    return f"{missing}; it has: {', '.join(known)}" if known else missing


def _only_longer(element: Element, locator: Locator, page: Page) -> str:
    name, texts = (locator.row, element.row) if locator.row else (locator.text, ())
    longer = next((each for each in texts if mentions(each, name)), "") or element.name
    if locator.row and is_called(texts, name):
        return f'the row "{name}" is not on {path_of(page.url)}, only a control of that name'
    what = f'the row "{name}"' if locator.row else f'"{name}"'
    return f'{what} is not on {path_of(page.url)}, only "{longer}", which is a longer name'


def _leads_to(address: str, written: str) -> bool:
    path = path_of(address)
    return path == written or (HIDDEN in written and without_query_tokens(path) == written)


def _nearest(page: Page, kind: Kind, locator: Locator) -> str:
    if others := matches(page, "hover", Locator(locator.text, locator.by)):
        return f" as a control to {kind}, but as a {others[0].role}"
    suited = [each for each in page.elements if _suits(each, kind)]
    if locator.by == "href":
        names = [path_of(each.address) for each in suited if each.address]
    else:
        names = [each.test_id if locator.by == "test_id" else each.name for each in suited]
    known = list(dict.fromkeys(filter(None, names)))
    nearest = get_close_matches(locator.text, known, n=_HINTS, cutoff=0.4)
    lead = "nearest" if nearest else "it has"
    return (
        f"; {lead}: " + ", ".join(f'"{name}"' for name in nearest or known[:_HINTS])
        if known
        else ""
    )


def _places(found: list[Element]) -> str:
    """What would tell the controls apart."""
    rows = [next((text for text in each.row if text != each.label), "") for each in found]
    for kind, names in (("rows", rows), ("sections", [each.section for each in found])):
        if len(distinct := [f'"{name}"' for name in dict.fromkeys(names) if name]) > 1:
            return f", in the {kind} {', '.join(distinct[:_HINTS])}" + ", …" * (
                len(distinct) > _HINTS
            )
    return ""


def target_of(action: Action, page: Page) -> Element | None:
    """None if the action names no control, or the page has none or several that fit."""
    try:
        return find(page, action.kind, action.target) if action.target else None
    except NotFound:
        return None


def _handles(element: Element) -> Iterator[Locator]:
    """What the control can be called, best first."""
    if element.lead:
        yield Locator(element.lead)
    if element.name:
        yield Locator(_COUNTER.sub("", element.name) or element.name)
    if element.href and "*" not in place(element.href):
        yield Locator(path_of(element.href), by="href")
    if element.test_id:
        yield Locator(element.test_id, by="test_id")
    if _COUNTER.search(element.name):  # "Seat (2)" among other seats
        yield Locator(element.name)
    if element.shown and element.name:
        if any(map(str.isalpha, element.label.lower().replace(plain(element.name), ""))):
            yield Locator(element.label)
        yield Locator(element.name, by="icon")


def _row_texts(element: Element, preferred: tuple[str, ...]) -> list[str]:
    def lasting_first(text: str) -> tuple[bool, bool]:
        named = any(mentions(text, value) for value in preferred)
        return not named, any(character.isdigit() for character in text)

    texts = (each for each in element.row if each not in (element.name, element.label))
    return sorted(texts, key=lasting_first)


def _locators(element: Element, preferred: tuple[str, ...]) -> Iterator[Locator]:
    """All but those that count, best first."""
    rows = _row_texts(element, preferred)

    def narrowed(handle: Locator) -> Iterator[Locator]:
        yield handle
        yield from (replace(handle, row=each) for each in rows)
        if element.section:
            yield replace(handle, section=element.section)

    for handle in _handles(element):
        yield from narrowed(handle)
    if not element.name:
        # Its row comes first, since it may be the only row today and not tomorrow.
        bare, *placed = narrowed(Locator("", _noun(element)))
        yield from placed[: len(rows)]
        if element.beside:
            beside, *within = narrowed(replace(bare, text=element.beside))
            yield from (*within[: len(rows)], beside, *within[len(rows) :])
        yield from (*placed[len(rows) :], *[bare] * (not element.row))


def _to_count_among(
    page: Page, kind: Kind, element: Element, preferred: tuple[str, ...]
) -> Iterator[Locator]:
    if element.name:
        yield from list(_handles(element))[bool(element.lead) :]
        return
    bare = Locator("", _noun(element))
    for locator in (replace(bare, row=each) for each in _row_texts(element, preferred)):
        if {each.row for each in matches(page, kind, locator)} == {element.row}:
            yield locator
    yield replace(bare, text=element.beside, section=element.section * (not element.beside))
    yield bare


def locator_for(
    page: Page, kind: Kind, element: Element, preferred: tuple[str, ...] = ()
) -> Locator:
    """Name, then row or section, then address or test id, then its kind, and position last.

    Of a row's texts, those that hold a `preferred` value are tried first.
    """
    in_front = None
    for locator in _locators(element, preferred):
        if element in (found := matches(page, kind, locator)):
            if _all_the_same(found):
                return locator
            in_front = in_front or (locator if _in_front(found) == [element] else None)
    if in_front:
        return in_front
    every = len(page.elements) + 1
    counted = (
        replace(handle, nth=found.index(element) + 1)
        for handle in _to_count_among(page, kind, element, preferred)
        if element in (found := matches(page, kind, replace(handle, nth=every)))
    )
    return next(counted)
