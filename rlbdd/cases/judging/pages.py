"""Claims about which page is shown."""

import re
from urllib.parse import unquote, urlsplit

from rlbdd.bdd.phrases import Check
from rlbdd.browser.page import Element
from rlbdd.browser.signin_form import asks_to_sign_in
from rlbdd.browser.urls import path_of, place, url_matches
from rlbdd.cases.grammar import fits, has, without
from rlbdd.cases.identity import namesake, other_subject, records_in
from rlbdd.cases.judging.scene import Scene, Sight, cite
from rlbdd.cases.listings import listings
from rlbdd.cases.naming import is_for_searching, opens_more
from rlbdd.cases.quoting import as_written, quotes_in, unquoted, unsealed
from rlbdd.cases.terms import is_exactly, is_literal, lasting, shows, terms
from rlbdd.cases.view import OutlinedPage
from rlbdd.defects.oracles.pages import Pages

PAGE = "page|screen|view|form|dashboard|home ?page|editor|wizard|overview"
KIND = (
    "page|screen|view|form|editor|wizard|overview|section|area|list(?:ing)?|index|details?|"
    "category|main"
)
_SPARE = (
    "the|a|an|of|for|to|my|your|its|user's|titled|called|named|with|title|heading|all|blank|empty"
)
_LIST = "list(?:ing)?"
_ADDRESSED = r"(?:the )?(?:page |url |address )?(/\S*|https?://\S+)(?: page)?"
_NEW, _EDITING, _MODES = terms("new"), terms("edit change modify"), terms("new edit")
_HOME = terms("home homepage start landing")
_ANY_RECORD = terms("product item record")
_TITLE_PARTS = re.compile(r"\s+[|·–—/»-]\s+|:\s+")


def _names(view: OutlinedPage) -> list[str]:
    """What the page calls itself. The pages above it in its breadcrumbs are others."""
    page = view.page
    own = [each.rpartition(" / ")[2] for each in page.subject if each != page.title]
    headings = [e.text for e in view.of_kind("heading") if e.text and not e.is_chrome][:1]
    boxes = [e.text for box in view.dialogs for e in box.all if "heading" in e.kinds][:1]
    return list(filter(None, [*boxes, *own, *headings, *_TITLE_PARTS.split(page.title)]))


def _current(view: OutlinedPage) -> list[str]:
    marked = (node for each in view.of_kind("current") for node in each.all[:3] if node.control)
    controls = (each.control for each in marked if each.control and each.control.name)
    return [each.name for each in controls if not opens_more(each, view)]  # an open menu is none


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
    view, nouns = scene.view, unquoted(phrase)
    if path := fits(_ADDRESSED, unsealed(phrase)):
        return address(path[1], True, scene)
    if fault := trouble(scene):
        return Sight(bool(has("error|404|not found", unsealed(phrase))), fault)
    names = _names(view)
    told = f"{scene.path} is {cite(names[0])}" if names else f"the page is {scene.path}"
    wanted = terms(without(f"{KIND}|{_SPARE}", phrase))
    state = _is_page(wanted, phrase, scene)
    if state and _is_of_a_namesake(phrase, scene):
        state = None
    if state and has("form|editor", nouns) and all(e.region == "nav" for e in view.page.fields):
        return Sight(False, f"{told}, which has no field")
    if state and has(_LIST, nouns) and not listings(view):
        return Sight(None, f"{told}, but no list was recognised on it")
    here = place(view.page.url)
    checks = [Check("url", here.replace("?", "?*") + "*" * ("?" in here))]
    for name in [each for each in names if wanted and terms(each) == wanted][:1]:
        checks.append(Check("title" if shows(view.page.title, name) else "text", name))
    told += f": is that {as_written(phrase)}?" if state is None else ""
    return Sight(state, told, tuple(checks), nodes=(view.root,), is_new=_has_turned(scene))


def _is_of_a_namesake(phrase: str, scene: Scene) -> bool:
    """Whether the page is that of a listed record whose name only holds the one that is meant."""
    own = records_in(_names(scene.view), scene.earlier)
    return bool(namesake(phrase, own, scene.view) or other_subject(phrase, scene.view))


def _has_turned(scene: Scene) -> bool:
    view, before = scene.view, scene.before
    return (
        scene.has_moved
        or (_names(view), _current(view)) != (_names(before), _current(before))
        or any(each.reloaded for each in scene.turn.outcomes)
        or any(each.href == view.page.url for each in scene.used)
    )


def _is_page(wanted: frozenset[str], phrase: str, scene: Scene) -> bool | None:
    view, nouns = scene.view, unquoted(phrase)
    if wanted & terms("login") and wanted <= terms("login user admin"):
        return asks_to_sign_in(view.page)
    if wanted & _HOME and wanted - _HOME <= view.subject:
        is_first = view.page.url == scene.trail.route[0].after.url
        is_first = (is_first or not _path(view).strip("/")) and not asks_to_sign_in(view.page)
        return is_first or wanted in map(terms, _names(view)) or None
    if wanted in (terms("same"), terms("previous")):
        urls = list(dict.fromkeys(each.page.url for each in scene.earlier))
        return view.page.url in (urls[:1] if wanted == terms("same") else urls[1:2])
    if wanted == terms("confirmation") and has("are you sure", view.page.text):
        return True
    if has("details?", nouns) and not wanted:
        return _is_of_one_record(scene) or None
    if not wanted or (wanted == _NEW and has("page|screen", nouns)):
        return (not _only_lists(view) or None) if has("form", nouns) else scene.has_moved
    return _is_named(wanted, phrase, scene)


def _is_named(wanted: frozenset[str], phrase: str, scene: Scene) -> bool | None:
    view, nouns, names = scene.view, unquoted(phrase), _names(scene.view)
    own = [terms(lasting(each)) for each in names]
    mode, is_record = _mode(view), _is_of_one_record(scene)
    if terms(without(f"page|screen|{_SPARE}", phrase)) in own:
        return True
    if has(_LIST, nouns) and mode and not view.dialogs:
        return False
    if wanted in own and (is_record or not has("details?", nouns)):
        return True
    known = _known(view) | mode
    is_plural = any(word.endswith("s") for word in without(f"{KIND}|\\w+'s", nouns).split())
    is_of_one = has("details?|product|item|record", nouns) or not (is_plural or has(_LIST, nouns))
    is_elsewhere = _is_elsewhere(wanted, known, scene) and wanted not in map(terms, _current(view))
    if (
        quotes_in(phrase)
        and any(shows(e, quotes_in(phrase)[0]) for e in names)
        and not is_elsewhere
    ):
        return terms(without(f"{KIND}|{_SPARE}", nouns)) <= known | _ANY_RECORD or None
    if is_record and is_of_one and not quotes_in(phrase) and wanted <= known | _ANY_RECORD:
        return True
    asked = wanted & _NEW or (terms("edit") if wanted & _EDITING else frozenset())
    if is_elsewhere or (asked and (mode != asked if mode else _only_lists(view))):
        return False
    if wanted <= known:
        is_other_kind = has("details?", nouns) or (is_record and has(_LIST, nouns))
        is_other_mode = mode and not asked and not has("form|editor", nouns)
        return None if is_other_kind or is_other_mode else True
    if quotes_in(phrase) and not view.page.shows(quotes_in(phrase)[0]):
        return False
    menus = frozenset(
        word for link in _links(scene) if link.region == "nav" for word in terms(link.name)
    )
    is_a_name = is_literal(without(_SPARE, phrase).rpartition(" ")[0] or phrase)
    is_another = own and (is_a_name or wanted - known & menus) and not wanted & known - _MODES
    return False if is_another or (scene.has_acted and scene.is_unchanged) else None


def _path(view: OutlinedPage) -> str:
    parts = urlsplit(view.page.url)
    return unquote(f"{parts.path}/{parts.fragment}")


def _known(view: OutlinedPage) -> frozenset[str]:
    """The words by which one might call the page."""
    return view.subject | terms(" ".join([_path(view), *_names(view), *_current(view)]))


def _mode(view: OutlinedPage) -> frozenset[str]:
    """ "New" or "edit", for a page that says it is such a form."""
    openings = [each.partition(" ")[0] for each in _names(view)[:1]]
    said = terms(" ".join([*openings, *_path(view).replace("/", " ").split()[-2:]]))
    is_form = any(each.region != "nav" for each in view.page.fields)
    mode = _NEW if said & _NEW else terms("edit") if said & _EDITING else frozenset()
    return mode if is_form else frozenset()


def _only_lists(view: OutlinedPage) -> bool:
    """Whether it has no field to fill in, apart from those that work a list."""
    fields = [e for e in view.page.fields if e.role == "textbox" and not is_for_searching(e)]
    return bool(listings(view)) and all(view.node_of(each).inside("row") for each in fields)


def _is_of_one_record(scene: Scene) -> bool:
    """By a number in its address, or by bearing the name of a record that the case has met."""
    view = scene.view
    if _mode(view) == _NEW:
        return False
    if "*" in "".join(place(view.page.url).split("/")[-2:]):
        return True
    met = [scene.trail.new_name]
    for turn in scene.trail.turns:
        for outcome, before in zip(turn.outcomes, turn.views, strict=False):
            link = before.node_of(outcome.element) if outcome.element and outcome.moved else None
            if link and any(row.holds(link) for each in listings(before) for row in each.rows):
                met += [each.text for each in link.texts[:1]]
    return any(is_exactly(name, each) for name in _names(view) for each in met if each)


def _links(scene: Scene) -> list[Element]:
    views = [scene.view, *scene.earlier]
    return [each for view in views for each in view.page.elements if each.href and each.name]


def _is_elsewhere(wanted: frozenset[str], known: frozenset[str], scene: Scene) -> bool:
    """Whether a link leads to a page of that very name, which this is not."""
    links = [e for e in _links(scene) if e.region == "nav" or not wanted <= known]
    paths = {place(each.href) for each in links if terms(lasting(each.name)) == wanted}
    clicked = {place(each.href) for each in scene.used if each.href}
    is_redirected = bool(paths & clicked) and not asks_to_sign_in(scene.view.page)
    return bool(paths) and place(scene.view.page.url) not in paths and not is_redirected
