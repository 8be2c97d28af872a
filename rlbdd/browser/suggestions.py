"""What a combobox or a picker offers, and which of it is meant."""

import re
from collections.abc import Callable
from dataclasses import replace

from rlbdd.browser.guards import Guards
from rlbdd.browser.page import Element, Page
from rlbdd.language.words import day, is_called, is_named, plain, stands, stems

_SUGGESTION_ROLES = {"option", "clickable", "menuitem"}
_NO_OPTION = re.compile(
    r"no .*\b(found|results?|options|matches|data)\b|(nothing|loading|searching)\b|"
    r"\W*(please )?(select|choose|type to)\b.*(…|\.\.\.|--)$"
)
_NAME = re.compile(r"[^\W\d_]+([ '’&-]+[^\W\d_]+)*")
_CHOOSES = re.compile(r"(select|choose|pick|use)\b")
_CONFIRMS = re.compile(r"(ok|apply|confirm|done|set|save|select|choose|use)\b(?! (all|none)\b)")
_MOMENT = re.compile(r"\d:\d\d|\b\d\d?(st|nd|rd|th)?\b.*\b(19|20)\d\d\b")
_DETAIL = re.compile(r"[()\[\]<>|·•]|, | [-–—] ")


def suggestions(before: Page, after: Page) -> list[Element]:
    """What a field offers: real options if there are any, else the list items that appeared."""
    options = [each for each in after.elements if each.role == "option"]
    known = {each.ref for each in before.elements if not each.floating}
    return options or [
        each
        for each in after.elements
        if each.ref not in known
        and each.name
        and not each.takes_value
        and each.floating
        and (each.role in _SUGGESTION_ROLES or each not in before.elements)
    ]


def fitting(options: list[Element], text: str, in_part: bool = False) -> list[Element]:
    """Those called so, or else whose first line or element is. "Acme" is not "Acme, Inc."."""
    usable, wanted = [each for each in options if not each.disabled], plain(text)
    if not text:
        return [each for each in usable if not _NO_OPTION.match(plain(each.name))][:1]
    named = [each for each in usable if plain(each.name) == wanted] or [
        each
        for each in usable
        if any(is_named([name], text) for name in (each.name, each.lead, *each.row[:1]))
    ]
    if named or not in_part:
        return named
    return _with_a_detail(usable, text) or [each for each in usable if stands(each.name, text)]


def _with_a_detail(options: list[Element], text: str) -> list[Element]:
    usable = (each for each in options if not each.disabled)
    return [each for each in usable if plain(text) in map(plain, _DETAIL.split(each.name))]


def best_option(options: list[Element], text: str) -> Element | None:
    """What an explorer takes: the first that is called so, or else the only one with the words."""
    if found := fitting(options, text) or _with_a_detail(options, text):
        return found[0]
    partial = [it for it in fitting(options, text, True) if not _is_a_longer_name(it.name, text)]
    return partial[0] if len(partial) == 1 else None


def _is_a_longer_name(name: str, text: str) -> bool:
    """As "New York" is for York. "Ann ann@example.com" and "Add Ann…" are not, for Ann."""
    before, _, after = plain(name).partition(plain(text))
    is_an_offer = re.search(r"^(add|create)\b|[\"“']$", before)
    goes_on = re.match(r"[ &]+[^\W\d][^\s@]*(\s|$)| \d+$", after)
    return bool(goes_on or (re.search(r"[^\W\d][ &]+$", before) and not is_an_offer))


def records(shown: list[Element], text: str, in_part: bool = False) -> list[Element]:
    """Among what a picker shows: for each record of that name, the control that chooses it.

    For no text, that of the first record.
    """
    usable = [each for each in shown if not (each.takes_value or each.disabled)]
    if options := [each for each in usable if each.role == "option"]:
        return fitting(options, text, in_part)
    if not text:
        return _surest([each for each in usable if _is_an_item(each, usable)], "")[:1]
    own = [each for each in usable if is_called([_name_in(each.row)], text)]
    named = [it for it in fitting(usable, text, in_part) if it in own or not it.column]
    return _surest([each for each in usable if each in own or each in named], text)


def name_of(control: Element) -> str:
    """Of the record that it chooses."""
    is_in_a_row = control.column or (control.row and control.name not in control.row)
    is_its_own = control.role == "option" or not (
        is_in_a_row or _CHOOSES.match(plain(control.name))
    )
    return (is_its_own and control.name) or _name_in(control.row) or control.name


def _name_in(row: tuple[str, ...]) -> str:
    """A later cell may name another record, such as this one's parent."""
    return next((each for each in row if stems(each) and not _is_an_id_or_figure(each)), "")


def _is_an_id_or_figure(cell: str) -> bool:
    """As "C-4", "12 kg" and "4 May" are. "Studio 54" and "7-Eleven" are names."""
    if not re.search(r"\d", cell):
        return False
    if _MOMENT.search(cell) or day(f"{cell} 2000") or day(f"1 {cell}"):
        return True
    if any(map(str.istitle, re.findall(r"[^\W\d_]{3,}", cell))):
        return False
    words = [it for it in cell.split() if it.isalpha() and (len(it) > 3 or not it.isupper())]
    return not (words and cell[0].isalpha())


def is_a_text_of(option: Element, text: str) -> bool:
    return plain(text) in map(plain, (option.name, option.lead, *option.row))


def is_another_record(
    held: str, option: Element, offered: list[Element], may_be_unlisted: bool
) -> bool:
    """Whether a field's value tells of a record that is not the option's.

    An id, a path, a list or a longer label may be this one in another form. So may a name that
    nothing on offer has, as a translation, unless there are records that are not on offer.
    """
    end = re.split(r"[/>›»]", held.strip("/ "))[-1].strip()  # of a path
    for text in filter(None, (held, end, end.replace("-", " "))):
        if is_a_text_of(option, text):
            return False
        if is_among(text, offered) or (
            text == held and any(is_a_text_of(each, text) for each in offered)
        ):
            return True
    is_a_name = _NAME.fullmatch(held) and held not in (held.lower(), held.upper())
    words, known = stems(held), stems(" ".join((option.name, option.lead, *option.row)))
    is_related = any(a in b or b in a for a in words for b in known if b[1:])
    return may_be_unlisted and bool(is_a_name) and not is_related


def is_among(name: str, offered: list[Element]) -> bool:
    return any(plain(name_of(each)) == plain(name) for each in offered)


def _is_an_item(control: Element, shown: list[Element]) -> bool:
    if _NO_OPTION.match(plain(control.name)) or control.region == "nav":
        return False
    if control.region != "dialog" and not any(each.row for each in shown):
        return control.role in _SUGGESTION_ROLES or control.floating
    has_cells = any(each.column for each in shown)
    return bool(control.column if has_cells else control.row or control.role == "radio")


def _surest(controls: list[Element], text: str) -> list[Element]:
    """A row may also have buttons that do other things to its record."""
    alone = [it for it in controls if sum(each.row == it.row for each in controls) == 1]
    ways: tuple[Callable[[Element], object], ...] = (
        lambda each: each.toggles,
        lambda each: each.role in ("button", "link") and _CHOOSES.match(plain(each.name)),
        lambda each: each.name and (not text or fitting([replace(each, row=())], text, True)),
        lambda each: each.role == "clickable",
        lambda each: each in alone and _is_harmless(each),
    )
    return next((found for way in ways if (found := list(filter(way, controls)))), [])


def _is_harmless(control: Element) -> bool:
    """By its label, also in a replay, which has no guards."""
    return Guards("").allows(control, Page(""), lambda: False)


def confirming(shown: list[Element], is_needed: bool) -> Element | None:
    """The button that makes a picker hand over what has been marked in it.

    If one `is_needed` and none says so in English, it is the last.
    """
    buttons = [it for it in shown if it.role in ("button", "clickable") and not it.disabled]
    apart = [it for it in buttons if sum(each.name == it.name for each in shown) == 1]
    last = [it for it in apart[-1:] if is_needed and not it.column and _is_harmless(it)]
    return next(reversed([it for it in apart if _CONFIRMS.match(plain(it.name))] or last), None)
