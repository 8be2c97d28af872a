"""Signs that the site is broken, and that a route passes for the wrong reason."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from urllib.parse import unquote_plus

from rlbdd.bdd.checks import expanded, fault_of_page
from rlbdd.bdd.phrases import Visit, phrase
from rlbdd.browser.actions import CLICKS, PASSWORD, Action
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page, Request
from rlbdd.browser.urls import origin, path_of
from rlbdd.defects.oracles.controls import DeadControls
from rlbdd.defects.oracles.links import Links, says_not_found
from rlbdd.defects.oracles.pages import Pages
from rlbdd.defects.panel import Panel
from rlbdd.goal import endpoints
from rlbdd.ground.comparing import is_same
from rlbdd.heal import lexicon
from rlbdd.heal.meaning import ALIKE, address_words, covered, has_term, is_deed, likeness
from rlbdd.heal.script import Script, is_negative
from rlbdd.heal.search_tree import RepairMove, SearchNode, Why, is_entry
from rlbdd.language.words import day, mentions, number, plain

_PAGE_ORACLES = Panel([Pages(), Links()])
_BREAKS = ("error_page", "blank_page", "broken_link", "soft_404", "misleading_link")
ASKS_FOR_MORE = re.compile(
    r"required|mandatory|missing|must|blank|empty|please (fill|enter|choose|select|provide|give|"
    r"accept|agree|tick|check)|need",
    re.IGNORECASE,
)
_FIGURE = re.compile(r"\d+(?:\.\d+)?")


def _route(node: SearchNode) -> list[Outcome]:
    return [each.outcome for each in node.path if each.outcome]


def is_missing(node: SearchNode) -> bool:
    """Whether an address has led to no page."""
    document = node.outcome and node.outcome.document
    return bool((document and document.status in (404, 410)) or says_not_found(node.page))


def site_failure(node: SearchNode) -> str:
    """How the site failed at the node's action."""
    if not (outcome := node.outcome):
        return ""
    route, happened = _route(node), outcome.happenings
    # What every page does as it loads is no control's doing.
    arrivals = [each.happenings for each in route if each.action.kind == "open"]
    noise = {
        each.url for arrival in arrivals for each in arrival.requests if each.kind != "document"
    }
    for request in happened.requests:
        is_ours = request.writes or origin(request.url) == origin(node.page.url)
        matters = request.kind == "document" or (
            request.kind == "fetch" and request.url not in noise
        )
        if request.status >= 500 and is_ours and matters:
            return f"{request.method} {path_of(request.url)} answered {request.status}"
    if outcome.action.kind == "open":
        return ""
    usual = {each.message for arrival in arrivals for each in arrival.exceptions}
    for thrown in () if outcome.reloaded else happened.exceptions:
        if thrown.message not in usual:
            return f"it threw {thrown.message}"
    seen = _PAGE_ORACLES.watch(route)
    return next((each.message for each in seen if each.kind in _BREAKS and not each.doubt), "")


def is_dead(node: SearchNode) -> bool:
    outcome, route = node.outcome, _route(node)
    if not outcome or outcome.action.kind not in CLICKS or len(route) < 2:
        return False
    if any(DeadControls().watch(route)):
        return True
    happened = outcome.happenings
    is_quiet = not (happened.requests or happened.dialogs or happened.blocked or outcome.moved)
    is_due = node.element and node.parent and node.parent.unsent and is_deed(node.element.name)
    return bool(is_due) and is_quiet and node.page.clues.idle_click and not node.enters


def turns_no_page(node: SearchNode) -> bool:
    """Whether a new "Continue" has saved the form, and shown it again as it was."""
    if not (node.why is Why.PASSES and node.parent and node.wrote and not node.stored):
        return False
    fields = [[(it.name, it.value) for it in each.page.fields] for each in (node.parent, node)]
    return fields[0] == fields[1] and any(value for _, value in fields[0])


def refused_fields(node: SearchNode) -> list[Element]:
    outcome = node.outcome
    if not outcome or outcome.action.kind not in (*CLICKS, "hit") or not node.element:
        return []
    is_sent = outcome.writes or node.element.submits or is_deed(node.element.name)
    is_sent = (
        is_sent or has_term(node.element.name, lexicon.NEXT) or node.element.region == "dialog"
    )
    if not is_sent:
        return []
    return [each for each in node.page.elements if each.error] or _asked_for(outcome, node.page)


def _asked_for(outcome: Outcome, page: Page) -> list[Element]:
    """The empty fields that new words on the same form name, though nothing marks an error."""
    before, after = outcome.before.plain_text, page.plain_text
    if len(ASKS_FOR_MORE.findall(after)) <= len(ASKS_FOR_MORE.findall(before)):
        return []
    if [each.name for each in outcome.before.fields] != [each.name for each in page.fields]:
        return []
    return [
        replace(each, error="the form asks for it")
        for each in outcome.before.fields
        if each.name and not each.value
        if after.count(plain(each.name)) > before.count(plain(each.name))
    ]


def refusal(node: SearchNode) -> str:
    """What the site said against the node's action."""
    outcome = node.outcome
    if not outcome or outcome.action.kind == "open":
        return ""
    if fields := refused_fields(node):
        return f'"{fields[0].name}" was refused: {fields[0].error}'
    failed = outcome.refusals
    told = [each.text for each in outcome.new_notices if each.error and outcome.writes]
    if notice := endpoints.error_notice(outcome) or next(iter(told), ""):
        return f'a notice says "{notice}"'
    return "".join(each.in_words for each in failed[:1])


def is_meant_to_be_refused(script: Script, node: SearchNode) -> bool:
    if not node.todo:
        return False
    if action := script.action(node.todo[0]):  # the scenario goes on to put the field right
        field = node.find(action) if is_entry(action) else None
        return bool(field and field.error) and node.why is Why.KEPT
    said = plain(" ".join(endpoints.errors_shown(node.page)))
    return any(
        each.kind == "error" or (each.kind in ("text", "more") and plain(each.text) in said)
        for each in script.expected(node.todo)
    )


def is_changed(nodes: Sequence[SearchNode]) -> bool:
    return any(each.why is not Why.KEPT or (each.move and each.move.dropped) for each in nodes)


def unearned(script: Script, node: SearchNode, check: RepairMove) -> str:
    """Why the next checks would prove nothing of the route that has led to them."""
    part = node.since_last_check()
    if node.is_new_start and not _is_at_the_old_start(script, node):
        return "the page that the scenario began on was not found"
    if (
        check.dropped
        and not node.wrote
        and node.parent
        and _held_on(script, node.parent, node.todo)
    ):
        return "the outcome held before the last step"
    if check.dropped or not is_changed(part):
        return ""
    old = [at for each in part if each.move for at in (*each.move.dropped, each.move.origin)]
    indices = sorted(at for at in old if at is not None and script.action(at))
    if not indices:
        return ""
    last = indices[-1]
    start = next(at for at, each in enumerate(part) if _stands_for(each, last))
    deed, rest = part[start], part[start:]
    if deed.move and last in deed.move.dropped:
        return ""
    if is_meant_to_be_refused(script, node) and endpoints.errors_shown(node.page):
        return ""
    wants_change = not is_entry(script.steps[last]) and (
        is_deed(script.label(last)) or bool(deed.parent and deed.parent.unsent)
    )
    assert deed.parent
    was_so = _held_on(script, deed.parent, node.todo)
    stayed = not any(each.outcome and each.outcome.moved for each in rest)
    is_done = any(each.sent for each in rest) or (stayed and not was_so and not node.asks)
    is_done |= any(each.outcome and each.outcome.happenings.downloads for each in rest)
    if wants_change and not is_done and (is_changed(rest) or (node.asks and was_so)):
        return "the route would send nothing"
    if was_so and deed.why is Why.GUESS and not deed.wrote:
        return "the outcome held before the last step"
    return ""


def _is_at_the_old_start(script: Script, node: SearchNode) -> bool:
    assert node.move and node.move.origin is not None
    old = script.steps[node.move.origin]
    words = address_words(old.path) if isinstance(old, Visit) else ""
    said = " ".join([address_words(node.page.url), *node.page.subject])
    return covered(words, said) >= 0.5 or any(
        each.kind == "text" and mentions(said, each.text) for each in script.expected(node.todo)
    )


def _stands_for(node: SearchNode, index: int) -> bool:
    return bool(node.move and index in (node.move.origin, *node.move.dropped))


def _held_on(script: Script, node: SearchNode, todo: Sequence[int]) -> bool:
    """Whether the node's page may already pass the next checks."""
    checks = [expanded(each, node.expand) for each in script.expected(todo)]
    cells = [
        cell for each in checks if not is_negative(each) for cell in each.cells or [each.caption]
    ]
    return (
        not any(each.kind in ("more", "more_row", "no_row", "element") for each in checks)
        and not any(each.kind in ("download", "in_download") for each in checks)
        and not any(fault_of_page(each, node.page) for each in checks)
        and all(map(node.page.shows, cells))
    )


def lost_entries(node: SearchNode) -> Iterator[SearchNode]:
    """The old steps whose data did not go with what the changed route sent."""
    part = list(node.since_last_check())
    for at, entry in enumerate(part if is_changed(part) else ()):
        later = part[at + 1 :]
        if entry.enters and entry.move and entry.move.origin is not None and _is_lost(entry, later):
            yield entry


def _is_lost(entry: SearchNode, later: list[SearchNode]) -> bool:
    assert entry.move and isinstance(entry.move.step, Action) and entry.element
    step = entry.move.step
    field, text = entry.element, entry.expand(step.text)
    senders = [each for each in later if each.sent and not each.enters]
    retyped = (each for each in later if each.enters and each.move and each.move.step != step)
    if not senders or entry.wrote or any(_target(each) == step.target for each in retyped):
        return False
    writes = [each for sender in later if sender.outcome for each in sender.outcome.writes]
    bodies = [_readable(each) for each in writes if each.body]
    is_typed = step.kind == "fill" and text and PASSWORD not in text and not day(text)
    if is_typed and any(_carries(body, text) for body in bodies):
        return False
    sender = senders[0]
    assert sender.outcome
    if sender.element and is_in_another_form(entry, sender.element, sender.outcome.before):
        return True
    alike = [each for each in sender.outcome.before.fields if each.name == field.name]
    typed = [each.value for each in entry.page.fields if each.name == field.name]
    if alike and step.kind in ("fill", "choose") and any(is_same(each, text) for each in typed):
        return not any(is_same(each.value, text) for each in alike)
    return bool(is_typed and bodies and not alike) and not later[-1].page.shows(text)


def _target(node: SearchNode) -> object:
    return getattr(node.move and node.move.step, "target", None)


def is_in_another_form(entry: SearchNode, button: Element, page: Page) -> bool:
    """Whether the field's form and the button part ways: one of them has another of its own."""
    assert entry.element
    name = (entry.element.name, entry.element.section)
    forms = {each.form for each in page.elements if (each.name, each.section) == name}
    if not forms or button.form in forms or button.region == "dialog":
        return False
    return any(button.form == each.form != 0 for each in page.fields) or any(
        each.form in forms - {0} and sends_its_form(each) for each in page.elements
    )


def sends_its_form(button: Element) -> bool:
    is_save = button.role == "button" and has_term(button.name, lexicon.SAVE - lexicon.CREATE)
    return button.submits or is_save


def has_namesakes(node: SearchNode) -> bool:
    """Whether another form of the page is like the one that was sent, and may have been meant."""
    if not (node.outcome and node.parent and (button := node.element)):
        return False
    used = [button, *filter(None, (each.element for each in node.parent.unsent))]
    elements = node.outcome.before.elements
    others = {each.form for each in elements if sends_its_form(each)} - {button.form}
    return any(
        likeness(ours.name, each.name) >= ALIKE
        for each in elements
        if each.form in others and (each.takes_value or sends_its_form(each))
        for ours in used
    )


def _readable(request: Request) -> str:
    with suppress(ValueError):
        return json.dumps(json.loads(request.body), ensure_ascii=False).replace("\\n", " ")
    return f"{request.body} {unquote_plus(request.body)}"


def _carries(body: str, text: str) -> bool:
    if (amount := number(text)) is not None:
        figures = map(float, _FIGURE.findall(body))
        return any(round(each, 2) in (abs(amount), round(abs(amount) * 100)) for each in figures)
    return re.sub(r"\W", "", plain(text)) in re.sub(r"\W", "", plain(body))


def at_step(node: SearchNode, what: str) -> str:
    assert node.move
    return f"`{phrase(node.move.step)}`: {what}"
