"""A testing prompt for the kind of site at hand, refined from the defects of others like it."""

from typing import NamedTuple

from rlbdd.llm.bugs import Bugs, SiteKind
from rlbdd.llm.describing import fenced
from rlbdd.llm.errors import NoAnswer
from rlbdd.llm.model import Model
from rlbdd.llm.replies import Reply, ReplyText

_USUAL: dict[SiteKind, str] = {
    "personal": "links to papers and projects, dates and affiliations, images, a dark mode",
    "institution": "schedules and deadlines, staff and contact pages, menus, the search",
    "documentation": "the search and its suggestions, anchors, cross-references, code samples",
    "shop": "the search, filters and sorting, prices, the basket's totals, the checkout",
    "application": "saving a form and what it then shows, lists and filters, totals, row menus",
    "other": "links, menus, forms, the search, and text that contradicts itself",
}
_CLASSIFY = "You say what kind of site a start page belongs to."
_REFINE = """You brief a tester of a website. Write up to six short `checks`: what to try on this \
site, and what going wrong would look like. Build on the defects of similar sites, if any are \
listed."""
_MOST_CHECKS = 6


class SiteKindReply(Reply):
    site_kind: SiteKind


class Checks(Reply):
    checks: list[ReplyText]


class Briefing(NamedTuple):
    site_kind: SiteKind
    checks: tuple[str, ...] = ()

    @property
    def told(self) -> str:
        usual = f"On a site of the kind {self.site_kind}, look at {_USUAL[self.site_kind]}."
        return "\n- ".join([usual, *self.checks])


def brief(model: Model, start_page: str, bugs: Bugs | None) -> Briefing:
    """As far as the model's replies allow: the usual prompt needs none."""
    briefing = Briefing("other")
    try:
        briefing = Briefing(model.ask("briefing", _CLASSIFY, start_page, SiteKindReply).site_kind)
        known = "\n".join(
            f"- {bug.message}" for bug in (bugs.of(briefing.site_kind) if bugs else ())
        )
        reply = model.ask(
            "briefing",
            _REFINE,
            f"{start_page}\n\n{briefing.told}",
            Checks,
            narrowed={"checks": {"maxItems": _MOST_CHECKS}},
            # The first run's own findings are among them by the time that it is repeated.
            aside=f"\n\nConfirmed defects of similar sites:\n{fenced(known)}" * bool(known),
        )
    except NoAnswer:
        return briefing
    return briefing._replace(checks=tuple(reply.checks[:_MOST_CHECKS]))
