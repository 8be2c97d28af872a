"""What came of an action, and of several in a row, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rlbdd.browser.actions import Action
from rlbdd.browser.page import Element, Happenings, Notice, Page, Request
from rlbdd.browser.refusals import carries, refusals_in, texts_sent_by


@dataclass(frozen=True)
class Outcome:
    action: Action  # as it was done: a suggestion that was picked makes a fill a choose
    before: Page
    after: Page
    element: Element | None = None
    happenings: Happenings = field(default_factory=Happenings)
    error: str = ""  # why the action could not be done
    cost: int = 1  # things done to the browser
    reloaded: bool = False  # `after` is another document, so refs cannot be compared
    was_withheld: bool = False  # it had no permit to write

    @property
    def moved(self) -> bool:
        return self.before.url != self.after.url

    @cached_property
    def document(self) -> Request | None:
        """The last answer to a navigation of the tab."""
        answers = (each for each in reversed(self.happenings.requests) if each.kind == "document")
        return next(answers, None)

    @cached_property
    def writes(self) -> tuple[Request, ...]:
        return tuple(request for request in self.happenings.requests if request.writes)

    @cached_property
    def refusals(self) -> tuple[Request, ...]:
        """The writes that the site did not take, whatever the page says."""
        texts = texts_sent_by(self.element, self.before)
        return refusals_in(self.happenings, self.before.url, texts)

    @cached_property
    def has_written(self) -> bool:
        """Whether its own write has been sent: of a form, one that carries what was typed."""
        texts = texts_sent_by(self.element, self.before)
        return any(not texts or carries(each, texts) for each in self.writes)

    @cached_property
    def accepted(self) -> tuple[Request, ...]:
        return tuple(request for request in self.writes if not request.refused)

    @cached_property
    def new_notices(self) -> tuple[Notice, ...]:
        return tuple(notice for notice in self.after.notices if notice not in self.before.notices)

    @cached_property
    def appeared(self) -> frozenset[int]:
        """The controls that the action added to a page that stayed."""
        if self.reloaded or self.moved:
            return frozenset()
        known = {(each.role, each.name, each.row) for each in self.before.elements}
        return frozenset(
            each.ref
            for each in self.after.elements
            if (each.role, each.name, each.row) not in known
        )


Route = Sequence[Outcome]  # of actions that were done one after another

UNKNOWN_PAGE = Page("")


def lacks_pages(route: Route) -> bool:
    """Such a route has to be walked again before it can be shrunk."""
    return any(each.before is UNKNOWN_PAGE for each in route)
