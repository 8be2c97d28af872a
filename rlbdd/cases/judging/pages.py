"""Claims about which page is shown."""

import re
from urllib.parse import unquote, urlsplit

from rlbdd.bdd.phrases import Check
from rlbdd.browser.signin import asks_to_sign_in
from rlbdd.browser.urls import path_of, place
from rlbdd.cases.grammar import fits, has, without
from rlbdd.cases.judging.scene import Scene, Sight, cite
from rlbdd.cases.listings import listings
from rlbdd.cases.quoting import as_written, quotes_in, unquoted, unsealed
from rlbdd.cases.terms import is_literal, lasting, shows, terms
from rlbdd.cases.view import View
from rlbdd.defects.oracles.pages import Pages
from rlbdd.goal.endpoints import url_matches

PAGE = "page|screen|view|form|dashboard|home ?page|editor|wizard|overview"
_KIND = (
    "page|screen|view|form|editor|wizard|overview|section|area|list(?:ing)?|index|details?|"
    "category|main"
)
_SPARE = (
    "the|a|an|of|for|to|my|your|its|user's|titled|called|named|with|title|heading|all|blank|empty"
)
_MODES = terms("new edit")
_TITLE_PARTS = re.compile(r"\s+[|·–—/»-]\s+|:\s+")


def _names(view: View) -> list[str]:
    """What the page calls itself. The pages above it in its breadcrumbs are others."""
    page = view.page
    own = [each.rpartition(" / ")[2] for each in page.subject if each != page.title]
    headings = [e.text for e in view.of_kind("heading") if e.text and not e.is_chrome][:1]
    boxes = [e.text for box in view.dialogs for e in box.all if "heading" in e.kinds][:1]
    return [*boxes, *own, *headings, *_TITLE_PARTS.split(page.title)]


def _current(view: View) -> list[str]:
    marked = (node for each in view.of_kind("current") for node in each.all[:3] if node.control)
    return [each.control.name for each in marked if each.control and each.control.name]


def trouble(scene: Scene) -> str:
    """Why the page that is shown is no proper page at all."""
    document = [each for each in scene.turn.happenings.requests if each.kind == "document"]
    if document and document[-1].status >= 400 and document[-1].method == "GET":
        return f"{scene.path} answered {document[-1].status}"
    route = scene.trail.route
    symptoms = Pages().watch(route) if len(route) > 1 else ()
    for each in symptoms:
        is_over = each.kind == "endless_spinner" and not scene.view.page.clues.spinners
        has_filled = each.kind == "blank_page" and scene.view.page.text != route[-1].after.text
        if each.kind != "dead_end" and not is_over and not has_filled:
            return each.message
    return ""


def address(wanted: str, is_whole: bool, scene: Scene, ends: bool = False) -> Sight:
    url = unquote(scene.view.page.url)
    wanted = path_of(wanted) if "://" in wanted else wanted
    glob = wanted if is_whole else f"*{wanted}" if ends else f"*{wanted}*"
    return Sight(url_matches(url, glob), f"the address is {scene.path}", (Check("url", glob),))


def page(phrase: str, scene: Scene) -> Sight:
    view = scene.view
    if path := fits(
        r"(?:the )?(?:page |url |address )?(/\S*|https?://\S+)(?: page)?", unsealed(phrase)
    ):
        return address(path[1], True, scene)
    names = _names(view)
    told = (
        f"{scene.path} is {cite(names[0])}" if names and names[0] else f"the page is {scene.path}"
    )
    if fault := trouble(scene):
        return Sight(bool(has("error|404|not found", unsealed(phrase))), fault)
    checks = [
        Check("url", place(view.page.url).replace("?", "?*") + "*" * ("?" in place(view.page.url)))
    ]
    is_new = (
        scene.has_moved or names != _names(scene.before) or _current(view) != _current(scene.before)
    )
    is_new = is_new or any(
        each.reloaded or (each.element and each.element.href == view.page.url)
        for each in scene.turn.outcomes
    )
    bare = without(f"{_KIND}|{_SPARE}", phrase)
    wanted = terms(bare) if bare else frozenset()
    state = _is_page(wanted, phrase, names, scene)
    if (
        state
        and has("form|editor", unquoted(phrase))
        and not any(e.region != "nav" for e in view.page.fields)
    ):
        return Sight(False, f"{told}, which has no field")
    if state and has("list(?:ing)?", unquoted(phrase)) and not listings(view):
        return Sight(None, f"{told}, but no list was recognised on it")
    for name in [each for each in names if wanted and terms(each) == wanted][:1]:
        checks.append(Check("title" if shows(view.page.title, name) else "text", name))
    told += f": is that {as_written(phrase)}?" if state is None else ""
    return Sight(state, told, tuple(checks), nodes=(view.root,), is_new=is_new)


def _is_page(wanted: frozenset[str], phrase: str, names: list[str], scene: Scene) -> bool | None:
    view = scene.view
    path = urlsplit(view.page.url).path + "/" + urlsplit(view.page.url).fragment
    if wanted in (terms("login"), terms("login user")):
        return asks_to_sign_in(view.page)
    if wanted <= terms("home homepage start landing") and wanted:
        is_first = view.page.url == scene.trail.route[0].after.url and not asks_to_sign_in(
            view.page
        )
        return not path.strip("/") or is_first or any(terms(e) == wanted for e in names) or None
    if not wanted or (wanted == terms("new") and has("page|screen", phrase)):
        return (
            True if has("form", phrase) or (not wanted and has("same", phrase)) else scene.has_moved
        )
    if wanted in (terms("same"), terms("previous")):
        urls = [e.page.url for e in scene.earlier]
        other = next((each for each in urls if each != urls[0]), None)
        return view.page.url == (urls[0] if wanted == terms("same") else other)
    own = [terms(lasting(each)) for each in names if each]
    is_detail = has("details?", unquoted(phrase))
    whole = terms(without(f"page|screen|{_SPARE}", phrase))
    if whole in own or (wanted in own and (not is_detail or "*" in place(view.page.url))):
        return True
    if (
        quotes_in(phrase)
        and any(shows(each, quotes_in(phrase)[0]) for each in names)
        and not _is_elsewhere(wanted, scene)
    ):
        words = terms(
            without(f"{_KIND}|{_SPARE}|product|item|record", unquoted(phrase)) or "the"
        ) - terms("the")
        return words <= terms(" ".join([*view.page.subject, path])) or None
    in_path = terms(unquote(path))
    known = view.subject | in_path | terms(" ".join([*names, *_current(view)]))
    modes = (in_path | (own[0] if own else frozenset())) & _MODES
    if is_detail or has("product|item|record", phrase):
        clicked = [each.element.name for each in scene.turn.outcomes if each.element]
        is_its_own = any(shows(name, each) for name in names for each in clicked if each)
        if (
            is_its_own
            and "*" in place(view.page.url)
            and wanted <= known | terms("product item record")
        ):
            return True
    if _is_elsewhere(wanted, scene) and wanted not in map(terms, _current(view)):
        return False
    if wanted <= known:
        if is_detail:
            return ("*" in place(view.page.url) and not modes & terms("new")) or None
        is_other_mode = modes - wanted and not has("form|editor", phrase)
        return None if is_other_mode else True
    if wanted - known <= _MODES and modes:
        return False  # the form to edit, and not the one to create
    is_idle = scene.has_acted and scene.is_unchanged
    is_other = own and (
        is_literal(without(_SPARE, phrase).rpartition(" ")[0] or phrase)
        or wanted - known & _places_known(scene)
    )
    return (
        False
        if is_idle
        or (is_other and not (wanted & known - _MODES))
        or (quotes_in(phrase) and not view.page.shows(quotes_in(phrase)[0]))
        else None
    )


def _links(scene: Scene) -> list[tuple[frozenset[str], str]]:
    views = [scene.view, *scene.earlier]
    return [
        (terms(lasting(e.name)), e.href)
        for v in views
        for e in v.page.elements
        if e.href and e.name and e.region == "nav"
    ]


def _places_known(scene: Scene) -> frozenset[str]:
    return frozenset(word for name, _ in _links(scene) for word in name)


def _is_elsewhere(wanted: frozenset[str], scene: Scene) -> bool:
    """Whether the menus have a page of that very name, which this is not."""
    here = place(scene.view.page.url)
    paths = {place(href) for name, href in _links(scene) if name == wanted}
    clicked = {place(e.element.href) for e in scene.turn.outcomes if e.element and e.element.href}
    is_redirected = bool(paths & clicked) and not asks_to_sign_in(scene.view.page)
    return bool(paths) and here not in paths and not is_redirected
