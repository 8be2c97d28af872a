"""The `Then` steps of a scenario: its endpoint, and what it changed."""

from collections.abc import Iterator, Sequence
from itertools import islice

from rlbdd.bdd.facts import Facts, is_plain_wording, without_digits
from rlbdd.bdd.phrases import Check, Step
from rlbdd.bdd.playback import Playback, Snapshot
from rlbdd.browser.actions import ENTRIES, PASSWORD, UNIQUE, Action
from rlbdd.browser.guards import Guards
from rlbdd.browser.locate import locator_for
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element
from rlbdd.browser.relative_dates import has_date
from rlbdd.browser.urls import path_of, place
from rlbdd.goal.endpoints import is_error, shows_more
from rlbdd.goal.files import lasting_name, passages_of
from rlbdd.goal.task import Endpoint
from rlbdd.ground.comparing import says
from rlbdd.ground.field_kinds import kind_of
from rlbdd.language.words import day, number, stems

RELOAD = Action("reload")
_NOT_SHOWN_AGAIN = ("search", "password", "card_number", "card_code", "expiry", "date")
_MAKING = stems("new add create edit")
_LONGEST_VALUE = 80


def endpoint_checks(endpoint: Endpoint, last: Outcome) -> list[Check]:
    checks = []
    if endpoint.text:
        # Text that was there before the last step proves nothing by being there.
        again = last.before.shows(endpoint.text) and shows_more(last, endpoint.text)
        checks.append(Check("more" if again else "text", endpoint.text))
    if endpoint.url:
        checks.append(Check("url", endpoint.url))
    if endpoint.element:
        checks.append(Check("element", endpoint.element))
    if endpoint.download:
        checks.append(Check("download", endpoint.download))
    if endpoint.error:
        checks.append(Check("error"))
    if endpoint.dead_end:
        checks.append(Check("dead_end"))
    return checks


def looks_after(route: Sequence[Outcome]) -> list[Action]:
    """Harmless ways to see what the site has stored: this page afresh, and the record's list."""
    last = route[-1]
    is_sent = last.action.kind in ("press", "hit") and any(map(_entered, route))
    if not (last.writes or is_sent) or any(map(is_error, last.new_notices)):
        return []
    if last.document and last.document.method != "GET":
        return _way_to_list(route)  # this page exists only as the answer to a form
    return [RELOAD] * (not last.reloaded) + _way_to_list(route)


def _way_to_list(route: Sequence[Outcome]) -> list[Action]:
    """The link that is named for the record's kind, or leads to the folder of its address."""
    last = route[-1]
    page, guards = last.after, Guards(last.after.url)
    paths = [path_of(last.before.url), *(each.operation for each in last.writes)]
    about = stems(" ".join(paths)) - _MAKING

    def fit(link: Element) -> tuple[bool, int]:
        folder = path_of(link.href).rstrip("/")
        is_above = any(each.startswith(f"{folder}/") for each in paths)
        return bool(stems(link.name)) and stems(link.name) <= about, len(folder) * is_above

    links = [
        link
        for link in page.elements
        if link.role == "link"
        and link.href
        and "*" not in place(link.href)
        and place(link.href) != place(page.url)
        and any(fit(link))
        and not stems(path_of(link.href)) & _MAKING
        and guards.allows(link, page, lambda: False)
    ]
    return [Action("follow", locator_for(page, "follow", max(links, key=fit)))] if links else []


def _entered(outcome: Outcome) -> str:
    field, action = outcome.element, outcome.action
    if not field or action.kind not in ("fill", "choose") or kind_of(field) in _NOT_SHOWN_AGAIN:
        return ""
    return (
        "" if PASSWORD in action.text or has_date(action.text) or day(action.text) else action.text
    )


def _searches(outcome: Outcome) -> bool:
    field = outcome.element
    is_search = bool(field and outcome.action.kind == "fill" and kind_of(field) == "search")
    return is_search or outcome.action.kind == "choose"


def _picked(route: Sequence[Outcome]) -> Iterator[str]:
    """The records that the route chose by their row, or opened by their name."""
    for outcome in route:
        target, control = outcome.action.target, outcome.element
        if target and target.row:
            yield target.row
        elif target and control and "*" in place(control.href) and not control.region:
            page = outcome.after
            names = [*page.subject, *(each.value for each in page.fields)]
            if any(says(each, control.name) for each in names) and not stems(target.text) & _MAKING:
                yield from [target.text] * (target.by == "name")


def result_steps(
    playbacks: Sequence[Playback], named: Sequence[str], told: Sequence[Check]
) -> list[Step]:
    """What the route changed, as far as every playback bears it out.

    `named` are a sentence's values, if there is one. `told` is the endpoint.
    """
    route = playbacks[0].route
    entered = [text for text in map(_entered, route) if text.strip()]
    values = [
        each
        for each in dict.fromkeys([*named, *entered])
        if len(each) <= _LONGEST_VALUE and not day(each)
    ]
    picked = list(dict.fromkeys(_picked(route)))
    last = route[-1]
    changes = any(each.writes for each in route) or (last.action.kind == "press" and not last.moved)
    sought = [] if changes else [each.action.text for each in route[-2:] if _searches(each)]

    entries = _last_entries(route) if changes else []

    def facts_at(look: Action | None) -> Facts:
        views = [playback.views[look] for playback in playbacks]
        is_fresh = bool(look) or last.moved or last.reloaded
        deed = last.element.name if last.element else ""
        start = playbacks[0].start
        return Facts(views, values, picked, deed, start, is_fresh, changes, sought, entries)

    looks = [
        look for look in playbacks[0].views if all(look in playback.views for playback in playbacks)
    ]
    found = {look: facts_at(look).checks() for look in looks}
    near, *further = chosen = _best(found, values, picked)
    checks = [each for look in chosen for each in found[look]]
    found[near] += facts_at(near).by_label([*_texts_of(checks), *_tells_of(checks, values)])
    steps: list[Step] = [*_of_the_file(playbacks, named, told)]
    if not _tells_of(checks, values + picked):
        steps += [
            each for each in _notices_about(values + picked, last, playbacks) if each not in told
        ]
    for look in (near, *further):
        steps += [look] if look else []
        steps += [each for each in found[look] if look or each not in told]
    if all(playback.is_sound for playback in playbacks):
        return [*steps, Check("sound")]
    failed = any(
        each.status >= 500
        for playback in playbacks
        for outcome in playback.route
        for each in outcome.happenings.requests
    )
    return steps if failed else [*steps, Check("no_5xx")]


def _of_the_file(
    playbacks: Sequence[Playback], named: Sequence[str], told: Sequence[Check]
) -> list[Check]:
    """Texts that the endpoint's download had each time: the sentence's values, and its first."""
    name = next((each.text for each in told if each.kind == "download"), "")
    got = (
        [file for it in each.route for file in it.happenings.downloads if file.is_named(name)]
        for each in playbacks
    )
    if not (name and (files := [each[-1] for each in got if each])):
        return []

    def lasts(text: str) -> bool:
        return len(text) <= _LONGEST_VALUE and all(each.contains(text) for each in files)

    first = islice(filter(lasts, filter(_is_wording, passages_of(files[0]))), 1)
    values = (each for each in named if not day(each) and lasts(each))
    return [Check("in_download", text) for text in dict.fromkeys([*first, *values])]


def _is_wording(text: str) -> bool:
    """A file's heading may name a column "date", and still be the same each time."""
    return bool(stems(text)) and not any(map(str.isdigit, text))


def _last_entries(route: Sequence[Outcome]) -> list[Outcome]:
    """Of each field and box, less the boxes that select a row."""
    entries = {
        each.action.target: each
        for each in route
        if each.element
        and (
            _entered(each)
            or (each.element.toggles and each.element.name and not each.element.column)
        )
    }
    return list(entries.values())


def _texts_of(checks: Sequence[Check]) -> list[str]:
    return [text for each in checks for text in (each.text, *each.cells)]


def _tells_of(checks: Sequence[Check], names: Sequence[str]) -> set[str]:
    texts = set(map(without_digits, _texts_of(checks)))
    amounts = set(map(number, texts)) - {None}
    return {name for name in names if without_digits(name) in texts or number(name) in amounts}


def _best(
    found: dict[Action | None, list[Check]], values: list[str], picked: list[str]
) -> list[Action | None]:
    """What survives a reload was stored. The list is visited only for what this page leaves out."""
    here, again, names = found[None], found.get(RELOAD, []), values + picked
    survives = again and len(_tells_of(again, names)) >= len(_tells_of(here, names))
    near = RELOAD if survives else None
    told = _tells_of(found[near], names)
    untold = [each for each in (values if told else names) if each not in told]
    lists = (look for look in found if look not in (None, RELOAD))
    return [near, *(look for look in lists if _tells_of(found[look], untold))]


def way_to_count(
    playbacks: Sequence[Playback], results: Sequence[Step]
) -> tuple[int, Action] | None:
    """A link to a list whose rows from earlier replays would pass for the new one.

    With the number of the route's actions that come before it.
    """
    playback, view = playbacks[-1], playbacks[-1].views[None]
    for step in results if any(each.writes for each in playback.route) else ():
        if isinstance(step, Action):
            view = playback.views[step]
        elif not isinstance(step, Check) or step.kind in ("fields", "beside"):
            break  # the record's own page has shown it
        elif step.kind == "row" and not view.earlier and _fits_several(step, view):
            return next(_links_to(place(view.page.url), playback.route), None)
    return None


def _fits_several(row: Check, view: Snapshot) -> bool:
    return len(view.layout.rows_with([view.expand(each) for each in row.cells])) > 1


def _links_to(where: str, route: Sequence[Outcome]) -> Iterator[tuple[int, Action]]:
    for index, outcome in enumerate(route):
        for link in outcome.before.elements:
            if link.role == "link" and link.href and place(link.href) == where:
                yield index, Action("follow", locator_for(outcome.before, "follow", link))
        if outcome.action.kind in ENTRIES:
            return


def _lasting(text: str, names: Sequence[str], token: str) -> str:
    """The text with {unique} put back; empty if it has a number or a date of the site's own."""
    text = rest = text.replace(token, UNIQUE).strip("×✕ ")
    for name in sorted(names, key=len, reverse=True):
        rest = rest.replace(name, "")
    return text if is_plain_wording(rest) and len(text) <= 2 * _LONGEST_VALUE else ""


def _always(checks: Sequence[Check], playbacks: Sequence[Playback]) -> list[Check]:
    return [
        each for each in checks if all(playback.views[None].holds(each) for playback in playbacks)
    ]


def _notices_about(
    names: Sequence[str], last: Outcome, playbacks: Sequence[Playback]
) -> list[Check]:
    view = playbacks[0].views[None]
    texts = [
        _lasting(notice.text, names, view.token)
        for notice in last.new_notices
        if any(says(notice.text, view.expand(name)) for name in names)
    ]
    return _always([Check("text", text) for text in texts if text], playbacks)[:1]


def effect_checks(playback: Playback) -> list[Check]:
    """For a route with no endpoint: its last action's notice, address or first new text."""
    last, view = playback.route[-1], playback.views[None]
    if files := [each for each in last.happenings.downloads if not each.failed]:
        return [Check("download", lasting_name(files[-1].name))]
    texts = [each.text for each in last.new_notices]
    if not last.moved:
        texts += [each for each in view.layout.pieces if not last.before.shows(each)]
    wording = (each for each in texts if is_plain_wording(each) and len(each) <= _LONGEST_VALUE)
    checks = [Check("text", text.strip("×✕ ")) for text in wording]
    checks += [Check("url", place(last.after.url).partition("?")[0])] * last.moved
    return list(islice(filter(view.holds, checks), 1))
