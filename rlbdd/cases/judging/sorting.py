"""Claims about the order of a list."""

import operator
from itertools import pairwise
from typing import Any

from rlbdd.cases.grammar import fits, has, without
from rlbdd.cases.judging.claims import Claim
from rlbdd.cases.judging.readings import lists_such
from rlbdd.cases.judging.scene import Scene, Sight, cite_all, unknown
from rlbdd.cases.listings import Listing, cells_of, main_listing
from rlbdd.cases.places import scopes_of, splits
from rlbdd.cases.quoting import as_written
from rlbdd.cases.regions import LIST, ROW
from rlbdd.cases.terms import figures_in, terms
from rlbdd.cases.view import View
from rlbdd.words import day, plain


def listing_meant(phrase: str, scene: Scene, view: View | None = None) -> Listing | None:
    view = view or scene.view
    head, places = splits(without("^(?:the|all|a)(?: the)?", phrase))[-1]
    if places and places[0].relation == "of" and fits(LIST, head):
        head, places = places[0].bare, places[1:]
    scopes = (
        [node for place in places for node in scopes_of(place, view) or []]
        if places
        else [view.root]
    )
    listing = main_listing(
        view, scopes, terms(without(f"{LIST}|{ROW}", head)) if head else frozenset()
    )
    is_page = fits("page|screen|there|", head)
    return (
        listing
        if listing and (is_page or lists_such(head, listing.title, listing.box, view))
        else None
    )


def order(claim: Claim, scene: Scene) -> Sight | None:
    if not fits("is (?:sorted|ordered|arranged|(?:listed |shown )?in .*order).*", claim.predicate):
        return None
    rising = (
        "ascending|increasing|(?:from )?(?:lowest|smallest|cheapest|low|A)(?: to |-)"
        "(?:highest|largest|high|Z|most expensive)|(?:lowest|smallest|cheapest) first|"
        "alphabetical(?:ly)?"
    )
    falling = (
        "descending|decreasing|reverse(?: alphabetical)?|(?:from )?(?:highest|largest|high|Z)"
        "(?: to |-)(?:lowest|smallest|low|A)|(?:highest|largest|most expensive) first"
    )
    rest = claim.rest.replace(",", "").replace("(", "").replace(")", "")
    name = without(
        f"{falling}|{rising}|sorted|ordered|arranged|listed|shown|in|order|by|the|their|"
        "column|of|with",
        rest,
    )
    listing = listing_meant(claim.subject, scene)
    if not listing and not name:  # "The prices are in ascending order"
        listing, name = listing_meant("", scene), without("the|column|values", claim.subject)
    if not listing:
        return Sight(None, f"it is not plain which list {as_written(claim.subject)} is")
    if (column := listing.column(name)) is not None:
        texts = [cells[column].text for row in listing.rows if len(cells := cells_of(row)) > column]
    elif fits("price|name|title|", name) and not listing.headings:
        is_price = bool(fits("price", name))
        picks = (
            [e.text for e in row.texts if not is_price or fits(r".*[$€£¥₹].*", e.text)]
            for row in listing.rows
        )
        texts = [each[0] for each in picks if each]
    else:
        return unknown(f"sorted by {as_written(name)}")
    if len(texts) < 2:
        return Sight(None, "the list has fewer than two rows to compare")
    keys: list[Any] = [plain(each) for each in texts]
    if len(amounts := [f[0] for each in texts if len(f := figures_in(each)) == 1]) == len(texts):
        keys = amounts
    elif len(
        days := [d for each in texts if (d := day(each) or day(each.replace("/", " ")))]
    ) == len(texts):
        keys = days
    elif has("date|time|created|updated", name):
        return Sight(None, f"these dates cannot be read: {cite_all(texts)}")
    up, down = (all(test(a, b) for a, b in pairwise(keys)) for test in (operator.le, operator.ge))
    holds = down if has(falling, rest) else up if has(rising, rest) else up or down
    return Sight(holds, f"the order is {cite_all(texts, 8)}")
