"""Claims about the order of a list."""

import operator
import re
from contextlib import suppress
from datetime import datetime
from itertools import pairwise
from typing import Any

from rlbdd.cases.grammar import fits, has, without
from rlbdd.cases.judging.claims import Claim
from rlbdd.cases.judging.readings import lists_such
from rlbdd.cases.judging.scene import Scene, Sight, cite_all, unknown
from rlbdd.cases.judging.values import literal
from rlbdd.cases.listings import Listing, cells_of, listings, main_listing
from rlbdd.cases.places import scopes_of, splits
from rlbdd.cases.quoting import as_written
from rlbdd.cases.regions import LIST, ROW
from rlbdd.cases.terms import CURRENCY, figures_in, is_exactly, terms
from rlbdd.cases.view import OutlinedPage
from rlbdd.language.words import day, plain

_LISTED = "listed|shown|displayed"
_RISING = (
    "ascending|increasing|alphabetical(?:ly)?|(?:lowest|smallest|cheapest|oldest|earliest) first|"
    "(?:from )?(?:lowest|smallest|cheapest|low|oldest|A)(?: to |-)"
    "(?:highest|largest|high|most expensive|newest|Z)"
)
_FALLING = (
    "descending|decreasing|reverse(?: alphabetical)?|"
    "(?:highest|largest|most expensive|newest|latest|most recent) first|"
    "(?:from )?(?:highest|largest|high|newest|Z)(?: to |-)(?:lowest|smallest|low|oldest|A)"
)


def listing_meant(phrase: str, scene: Scene, view: OutlinedPage | None = None) -> Listing | None:
    view = view or scene.view
    head, places = splits(without("^(?:the|all|a)(?: the)?", phrase))[-1]
    if places and places[0].relation == "of" and fits(LIST, head):
        head, places = places[0].bare, places[1:]
    scopes = (
        [node for place in places for node in scopes_of(place, view) or []]
        if places
        else [view.root]
    )
    listing = main_listing(view, scopes, terms(without(f"{LIST}|{ROW}", head)))
    is_page = fits("page|screen|there|", head)
    return listing if listing and (is_page or lists_such(head, listing, view)) else None


def order(claim: Claim, scene: Scene) -> Sight | None:
    for rule in (_sorted, _before, _rearranged):
        if sight := rule(claim, scene):
            return sight
    return None


def _sorted(claim: Claim, scene: Scene) -> Sight | None:
    if not fits(
        f"is (?:sorted|ordered|arranged|(?:(?:{_LISTED}) )?(?:in .*order|alphabetically)).*",
        claim.predicate,
    ):
        return None
    rest = re.sub("[,()]", "", claim.rest)
    spare = f"sorted|ordered|arranged|{_LISTED}|in|order|by|the|their|column|of|with"
    name = without(f"{_FALLING}|{_RISING}|{spare}", rest)
    listing = listing_meant(claim.subject, scene)
    if not listing and not name:  # "The prices are in ascending order"
        listing, name = listing_meant("", scene), without("the|column|values", claim.subject)
    if not listing:
        return Sight(None, f"it is not plain which list {as_written(claim.subject)} is")
    if not name and has("oldest|newest|latest|earliest|recent", rest):
        name = "date"
    if (texts := _column(listing, name)) is None:
        return unknown(f"sorted by {as_written(name)}")
    if len(texts) < 2:
        return Sight(None, "the list has fewer than two rows to compare")
    ways = _keys(texts)
    if not ways and any(re.search(CURRENCY, each) for each in texts):
        return Sight(None, f"these amounts cannot be compared: {cite_all(texts)}")
    if not ways and has("date|time|created|updated", name):
        return Sight(None, f"these dates cannot be read: {cite_all(texts)}")
    tests = [operator.ge] if has(_FALLING, rest) else [operator.le]
    tests += [] if has(f"{_FALLING}|{_RISING}", rest) else [operator.ge]
    answers = {
        any(all(test(a, b) for a, b in pairwise(keys)) for test in tests)
        for keys in ways or [[plain(each) for each in texts]]
    }
    way = (
        "either way" if len(tests) > 1 else "descending" if tests[0] is operator.ge else "ascending"
    )
    by = f"by {as_written(name)}, " * bool(name)
    told = f"the order is {cite_all(texts, 8)} (to be {by}{way})"
    return Sight(answers.pop() if len(answers) == 1 else None, told)


def _column(listing: Listing, name: str) -> list[str] | None:
    """With no name, it is the first text of each row."""
    if (at := listing.column(name)) is not None:
        return [cells[at].text for row in listing.rows if len(cells := cells_of(row)) > at]
    if name and (listing.headings or not fits("price|name|title", name)):
        return None
    wanted = r".*[$€£¥₹].*" if fits("price", name) else r".*[^\W\d].*"
    picks = ([e.text for e in row.texts if fits(wanted, e.text)] for row in listing.rows)
    return [each[0] for each in picks if each]


def _keys(texts: list[str]) -> list[list[Any]]:
    """Each way to read them all as figures or as dates. 01/02/2030 leaves two."""
    ways: list[list[Any]] = [[day(each) for each in texts]]
    for form in ("%d/%m/%Y", "%m/%d/%Y"):
        with suppress(ValueError):
            ways.append([datetime.strptime(each, form) for each in texts])
    ways = [each for each in ways if None not in each]
    figures = [figures_in(each) for each in texts]
    return ways or [figures] * all(len(each) == 1 for each in figures)


def _before(claim: Claim, scene: Scene) -> Sight | None:
    """For "Acme is listed above Globex"."""
    found = fits(f"(?:(?:{_LISTED}) )?(?:(before|above)|after|below) (.+)", claim.rest)
    names = [literal(claim.subject), literal(found[2])] if found else []
    if not found or claim.verb not in ("is", "appears", "comes") or None in names:
        return None
    for listing in listings(scene.view):
        at = [_positions(name or "", listing) for name in names]
        if all(len(each) == 1 for each in at) and at[0] != at[1]:
            told = f"they are rows {at[0][0]} and {at[1][0]} of the list"
            return Sight((at[0] < at[1]) == bool(found[1]), told)
    return None


def _positions(name: str, listing: Listing) -> list[int]:
    rows = enumerate(listing.rows, 1)
    return [at for at, row in rows if any(is_exactly(each.text, name) for each in row.texts)]


def _rearranged(claim: Claim, scene: Scene) -> Sight | None:
    """For "The list is updated", and "The sort order changes"."""
    is_order = fits("(?:the )?sort(?:ing)? order", claim.subject)
    said = fits(
        "changes|updates|is (?:changed|updated|refreshed|filtered|(unchanged))", claim.predicate
    )
    if not said or not (is_order or fits(f".*(?:{LIST})", claim.subject)):
        return None
    subject = "" if is_order else claim.subject
    now, old = (listing_meant(subject, scene, each) for each in (scene.view, scene.before))
    if not now or not old or now.headings != old.headings:
        return None
    has_changed = [each.text for each in now.rows] != [each.text for each in old.rows]
    told = f"the list {'has changed' if has_changed else 'is as it was'}"
    return Sight(not has_changed if said[1] else has_changed or None, told)
