"""Names each page of a survey by how it is reached, and lists what could be done on it."""

from collections import Counter
from collections.abc import Iterator

from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import path_of, place
from rlbdd.goal.meanings import label_of
from rlbdd.ground.fields import caption
from rlbdd.language.words import folded
from rlbdd.training.hindsight.survey import Survey

_PAGES_OF_A_KIND, _TWINS, _FIELDS, _CONTROLS, _OPTIONS = 2, 3, 24, 30, 5


def _short(text: str) -> str:
    return " ".join(text.replace("|", " ").replace(" = ", " ").split())[:50].strip()


def name_of(control: Element) -> str:
    """As a file of goals has it."""
    own = _short(caption(control) if control.takes_value else control.name or label_of(control))
    others = [each for each in control.row if each != control.name and any(map(str.isalpha, each))]
    is_listed = others and (control.column or not (control.takes_value or control.floating))
    return f"{own} @ {_short(others[0])}".strip() if is_listed else own


def named_pages(survey: Survey) -> dict[str, tuple[Page, tuple[Element, ...]]]:
    """By its address and the clicks after that: each page, and the controls that came with it."""
    start = survey.pages[0]
    names, found = {id(start): path_of(start.url)}, {path_of(start.url): (start, start.elements)}
    for step in survey.steps:
        page = step.after
        if id(page) in names or id(step.before) not in names or not step.element:
            continue
        is_new = step.moved or (step.reloaded and step.element.href)
        own = f"{names[id(step.before)]} > {name_of(step.element)}"
        names[id(page)] = path_of(page.url) if is_new else own
        new = tuple(
            it for it in page.elements if is_new or step.reloaded or it.ref in step.appeared
        )
        found.setdefault(names[id(page)], (page, new))
    return found


def _field(field: Element) -> str:
    if field.toggles:
        return f"{name_of(field)} = {'on' if field.checked else 'off'}"
    options = " / ".join(map(_short, field.options[:_OPTIONS]))
    sort = field.input_type if field.input_type not in ("", "text") else field.role
    return f"{name_of(field)} = {_short(field.value)} ({options or sort}{'*' * field.required})"


def sheet_of(survey: Survey) -> Iterator[str]:
    """For whoever words the goals."""
    kinds, menus = Counter[object](), set[str]()
    for name, (page, new) in named_pages(survey).items():
        own = [it for it in new if not (it.region == "nav" and name_of(it) in menus)]
        menus |= {name_of(each) for each in new if each.region == "nav" and each.href}
        kinds[kind := (place(page.url), name.count(">"), len(own) // 3)] += 1
        if not own or kinds[kind] > _PAGES_OF_A_KIND:
            continue
        twins, fields, controls = Counter[object](), list[str](), list[str]()
        for each in own:
            twins[like := (each.role, each.column or folded(each.name), each.takes_value)] += 1
            if twins[like] <= _TWINS and name_of(each):
                is_a_field = each.takes_value or each.toggles
                (fields if is_a_field else controls).append(
                    (_field if is_a_field else name_of)(each)
                )
        yield f"@ {name}"
        yield f"  shows: {_short(page.dialog or next(iter(page.subject), ''))}"
        for title, texts, most in (("fields", fields, _FIELDS), ("controls", controls, _CONTROLS)):
            texts = list(dict.fromkeys(texts))
            kept = texts if len(texts) <= most else [*texts[: most - 6], *texts[-6:]]
            yield from [f"  {title}: {' | '.join(kept)}"] * bool(kept)
