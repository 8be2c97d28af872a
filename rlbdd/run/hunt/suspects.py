"""Collects symptoms with the ways to each, and groups those that have one cause."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from rlbdd.bdd.stored import restored_trail, stored_trail
from rlbdd.browser.actions import ENTRIES
from rlbdd.browser.outcome import Route
from rlbdd.browser.stand_ins import with_tokens
from rlbdd.browser.urls import path_of, place
from rlbdd.defects.base import Symptom, short, visit_of
from rlbdd.defects.oracles.exceptions import OF_A_REQUEST
from rlbdd.defects.trails import Trail, Trails, needs_a_basket, with_a_fuller_basket

_FAILED_REQUESTS = ("server_error", "failed_request", "redirect_loop")
_CAUSES = (*_FAILED_REQUESTS, "uncaught_exception", "error_page", "broken_link", "soft_404")
# Beside one of those, each of these is how it shows, and no defect of its own.
_EFFECTS = (
    "error_page", "soft_404", "blank_page", "endless_spinner", "dead_control", "dead_end",
    "broken_search", "lost_write", "misleading_link", "broken_anchor",
)  # fmt: skip
_PLACES_OF_A_HABIT = 3  # a failure on that many pages does not explain what one of them shows
_FILES = ("broken_image", "broken_asset")  # two with like names may well be two slips
_OF_A_LINK = ("broken_link", "soft_404", "redirect_loop", "broken_anchor")
_PAGES_KEPT, _TRAILS_KEPT = 20, 3


@dataclass
class Suspect:
    symptom: Symptom
    trails: list[Trail]  # to try in turn; the last is from the first sighting, on the freshest data
    found_at: int  # actions into the run
    pages: list[str] = field(default_factory=list)
    beside: list[str] = field(default_factory=list)  # the causes that came with it every time
    subject: str = ""  # what its scenario names, if that is not its cause
    latest: Trail | None = None  # by address, for the data as exploring left it

    @property
    def all_trails(self) -> list[Trail]:
        fuller = next(filter(None, map(with_a_fuller_basket, self.trails)), None)
        return [*self.trails, *filter(None, [self.latest, fuller])]


def _name(symptom: Symptom) -> str:
    return f"{symptom.kind} {symptom.cause}"


def _explains(cause: Symptom, symptom: Symptom) -> bool:
    if cause.kind not in _CAUSES or cause == symptom or cause.doubt:
        return False
    if symptom.kind == "uncaught_exception":
        return cause.kind in _FAILED_REQUESTS and bool(OF_A_REQUEST.search(symptom.message))
    return symptom.kind in _EFFECTS and not (cause.kind in _EFFECTS and symptom.kind in _CAUSES)


class Suspects:
    def __init__(self) -> None:
        self.trails = Trails()
        self._all: dict[str, Suspect] = {}
        self._alibis: set[str] = set()

    def __len__(self) -> int:
        return sum(not each.symptom.doubt for each in self._all.values())

    def clear(self, alibis: Iterable[str]) -> None:
        self._alibis.update(alibis)

    def note(self, seen: Sequence[Symptom], route: Route, is_jump: bool, actions: int) -> None:
        """The symptoms of a route's last outcome, which came `actions` into the run."""
        last = route[-1]
        paths = [path_of(each.url) for each in (last.after, last.before) if each.url[:4] == "http"]
        ways = list(self.trails.to(route, is_jump)) if seen else []
        for symptom in seen:
            is_refused = symptom.kind == "failed_request" and last.writes
            trails = self.trails.by_a_link(ways) if is_refused else ways
            beside = [_name(each) for each in seen if _explains(each, symptom)]
            known = self._all.get(_name(symptom))
            if not known or (known.symptom.doubt and not symptom.doubt):
                known = Suspect(
                    with_context(symptom, route), [*trails, trails[0]], actions, [], beside
                )
                self._all[_name(symptom)] = known
            elif symptom.doubt and not known.symptom.doubt:
                continue
            else:
                is_shorter = len(trails[0].actions) < len(known.trails[0].actions)
                tried = [*trails, *known.trails] if is_shorter else [*known.trails, *trails]
                earliest = known.trails[-1]
                known.trails = [*list(dict.fromkeys(tried))[:_TRAILS_KEPT], earliest]
            # Exploring may go on to change the record, so the last sighting is likeliest to last.
            if symptom.ref and not needs_a_basket(route):
                known.latest = self.trails.quickest(route)
            known.beside = [each for each in known.beside if each in beside]
            is_of_a_link = symptom.kind in _OF_A_LINK
            known.pages = list(dict.fromkeys([*known.pages, *paths[: 1 + is_of_a_link]]))
            del known.pages[_PAGES_KEPT:]

    def grouped(self, folded: Callable[[str], str] = str) -> list[Suspect]:
        """One for each cause, in the order in which they were found.

        `folded` takes the names of records out of the addresses in a text.
        """
        own = {name: replace(each) for name, each in self._all.items()}
        for name, suspect in self._all.items():
            if suspect.symptom.alibi in self._alibis:
                doubt = "The same control works at other times."
                own[name].symptom = replace(suspect.symptom, doubt=doubt)
            elif cause := next(filter(self._is_local, suspect.beside), None):
                root = own.get(cause) or next(
                    (own[each] for each in self._all[cause].beside if each in own), None
                )
                if root:
                    _absorb(root, own.pop(name))
        families = defaultdict(list)
        for name, suspect in own.items():
            symptom = suspect.symptom
            families[symptom.kind, symptom.doubt, folded(symptom.family or name)].append(suspect)
        kept = []
        for (kind, _, _), (first, *others) in families.items():
            if len(others) > (kind in _FILES):
                first.subject = first.symptom.family
                while others:
                    _absorb(first, others.pop(0))
            kept += [first, *others]
        return sorted(kept, key=lambda each: each.found_at)

    def _is_local(self, name: str) -> bool:
        return len(set(map(place, self._all[name].pages))) < _PLACES_OF_A_HABIT

    def stored(self) -> dict[str, Any]:
        suspects = [
            asdict(each)
            | {"trails": list(map(stored_trail, each.trails))}
            | {"latest": each.latest and stored_trail(each.latest)}
            for each in self._all.values()
        ]
        trails = {path: stored_trail(each) for path, each in self.trails.approaches.items()}
        return {"all": suspects, "alibis": sorted(self._alibis), "trails": trails}

    def restore(self, stored: dict[str, Any]) -> None:
        self._alibis.update(stored["alibis"])
        self.trails.approaches |= {at: restored_trail(it) for at, it in stored["trails"].items()}
        for each in stored["all"]:
            symptom = Symptom(**each["symptom"] | {"evidence": tuple(each["symptom"]["evidence"])})
            trails = [restored_trail(trail) for trail in each["trails"]]
            latest = each["latest"] and restored_trail(each["latest"])
            parts = {"symptom": symptom, "trails": trails, "latest": latest}
            self._all[_name(symptom)] = Suspect(**each | parts)


ALSO = "Also: "


def _absorb(suspect: Suspect, other: Suspect) -> None:
    evidence = (*suspect.symptom.evidence, ALSO + other.symptom.message)
    suspect.symptom = replace(suspect.symptom, evidence=evidence[:_PAGES_KEPT])
    suspect.pages = list(dict.fromkeys([*suspect.pages, *other.pages]))[:_PAGES_KEPT]


def with_context(symptom: Symptom, route: Route) -> Symptom:
    """With its page's address and, for a failure, what was entered and pressed."""
    last, evidence = route[-1], list(symptom.evidence)
    if symptom.kind in (*_CAUSES[:5], "blank_page", "endless_spinner", "dead_end") and last.element:
        for each in visit_of(route)[1:] if last.element.role != "link" else ():
            if each.element and each.action.kind in ENTRIES:
                text = with_tokens(each.action.text)
                evidence.append(f'"{each.element.name}" was given "{short(text)}".')
        if last.element.name and last.action.kind not in ENTRIES:
            evidence.append(f'It follows from "{last.element.name}".')
    page = last.after if last.after.url.startswith("http") else last.before
    return replace(symptom, url=symptom.url or page.url, evidence=tuple(evidence))
