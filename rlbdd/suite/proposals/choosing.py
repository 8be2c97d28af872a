"""Keeps, for each offer, the first wording that means its route and no other offer's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rlbdd.browser.actions import Action, Locator
from rlbdd.browser.outcome import Route
from rlbdd.browser.urls import path_of
from rlbdd.defects.probes.texts import names_in_turn
from rlbdd.defects.trails import Trail
from rlbdd.goal.parser import parse
from rlbdd.ground.values import Value
from rlbdd.maze.known_routes import with_texts_replaced
from rlbdd.suite.proposals.drafts import Draft, Offer, is_taken_for
from rlbdd.suite.proposals.offers import NAME, NEW_NAME, Offers, section_of

_MOST_GOALS, _MOST_PAGES = 60, 10


class Proposal(NamedTuple):
    sentence: str
    tags: tuple[str, str]  # the site's section, and the kind of deed
    trail: Trail


def _first_sound(offer: Offer, others: Sequence[Offer], opening: str = "") -> Draft | None:
    """`opening` is an earlier part, which makes the record."""
    rivals = [it for it in others if it is not offer and it.drafts]

    def means(words: str, route: Route, record: str) -> bool:
        sentence = opening.replace(NAME, record) + words
        parts = parse(sentence).parts
        is_whole = len(parts) == 1 + bool(opening) and parts[-1].follows == bool(opening)
        is_its_kind = (parts[-1].deed == "find") == (offer.deed == "find")
        return is_whole and is_its_kind and is_taken_for(sentence, route)

    for draft in offer.drafts:
        if means(*draft, offer.record) and not any(
            means(draft.words, each.drafts[-1].route, each.record) for each in rivals
        ):
            return draft
    return None


def _trail_of(route: Route) -> Trail:
    return Trail(route[0].action.text, tuple(each.action for each in route[1:]))


def _for_the_new_record(offer: Offer, route: Route) -> list[Action]:
    """The steps from the list on, each of which names our record where it had another."""
    at = next(at for at, it in enumerate(route) if it.element and offer.record in it.element.row)
    pick, rest = route[at], [each.action for each in route[at + 1 :]]
    assert pick.element and pick.action.target
    is_its_name = pick.element.name == offer.record
    target = Locator(NAME) if is_its_name else replace(pick.action.target, row=NAME, nth=0)
    to_the_list = Action("follow", Locator(path_of(pick.before.url), by="href"))
    return [to_the_list, Action("find", text=NAME), replace(pick.action, target=target), *rest]


@dataclass
class Proposer:
    offers: Offers
    is_free: bool  # what was on the site before may be changed

    def proposals(self) -> list[Proposal]:
        pages = [each[-1].after for each in self.offers.routes]
        # A name that the site has already would be a rival of our own record's.
        names = (it for it in names_in_turn() if not any(page.shows(it) for page in pages))
        named: list[Proposal] = []
        for each in self._unnamed():
            own = {it: next(names, "") for it in (NAME, NEW_NAME) if it in each.sentence}
            if len(named) == _MOST_GOALS or not all(own.values()):
                break
            named.append(_with_names(each, own))
        return list({each.sentence: each for each in named}.values())

    def _unnamed(self) -> Iterator[Proposal]:
        creations = list(self.offers.creations())
        for offer in creations:
            if draft := _first_sound(offer, creations):
                tags = section_of(draft.route[-1].after), "create"
                yield Proposal(draft.words, tags, _trail_of(draft.route))
                yield from self._after(offer, creations) if offer.record else ()
        settings = self.offers.settings() if self.is_free else ()
        for offers in (
            [*settings],
            [*self.offers.downloads()],
            [*self.offers.pages()][:_MOST_PAGES],
        ):
            for offer in offers:
                if draft := _first_sound(offer, offers):
                    tags = section_of(draft.route[-1].after), offer.deed
                    yield Proposal(draft.words, tags, _trail_of(draft.route))

    def _after(self, creation: Offer, creations: Sequence[Offer]) -> Iterator[Proposal]:
        """Each makes a record of its own first, so that it can run at any time, and again."""
        barest = tuple(it for it in creation.drafts if it.route is creation.drafts[-1].route)
        others = [each for each in creations if each is not creation]
        first = _first_sound(replace(creation, drafts=barest), others)
        if not (first := first or _first_sound(creation, others)):
            return
        offers, opening = list(self.offers.for_a_record_of(first.route)), f"{first.words}, then "
        for offer in offers:
            if draft := _first_sound(offer, offers, opening):
                trail = _trail_of(first.route).then(*_for_the_new_record(offer, draft.route))
                tags = section_of(first.route[-1].after), offer.deed
                yield Proposal(opening + draft.words, tags, trail)


def _with_names(proposal: Proposal, names: dict[str, str]) -> Proposal:
    """The route adds fresh digits, so that no run of its scenario meets another's record."""
    sentence = proposal.sentence
    for stand_in, name in names.items():
        sentence = sentence.replace(stand_in, name)
    fresh = {stand_in: Value(name).fresh for stand_in, name in names.items()}
    return Proposal(sentence, proposal.tags, with_texts_replaced(proposal.trail, fresh))
