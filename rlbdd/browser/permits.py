"""What an action may send. Whoever looks after the site's data decides that just before it."""

from dataclasses import dataclass
from typing import Literal, Protocol

from rlbdd.browser.actions import Action
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page, Request
from rlbdd.browser.refusals import carries


@dataclass(frozen=True)
class Permit:
    # "asked": it is the goal's deed, which no word of the guards' lists can bar.
    writes: Literal["asked", "guarded", "questions", "none"] = "guarded"
    typed: tuple[str, ...] = ()  # what no question may carry, since a page may save it unasked
    address: str = ""  # of a link that does a deed by being followed

    def drops(self, request: Request) -> bool:
        if self.writes in ("asked", "guarded"):
            return False
        if request.method == "GET" and not request.meant:
            return bool(self.address) and request.url == self.address.partition("#")[0]
        is_a_post = request.method == "POST" and not request.meant
        if is_a_post and not request.writes and self.writes == "questions":
            return False
        is_a_question = is_a_post and self.writes == "questions" and not request.is_a_mutation
        is_a_question = is_a_question and not carries(request, self.typed)
        return not is_a_question and request.method not in ("HEAD", "OPTIONS")


class Keeper(Protocol):
    """It is told of all that a session does, whoever asks for that."""

    def arrive(self) -> Permit:
        """Before an address is opened."""

    def permit(self, action: Action, control: Element | None, page: Page) -> Permit: ...

    def note(self, outcome: Outcome) -> None: ...

    def note_dismissal(self, control: Element, overlay: str, write: Request) -> None:
        """A write that the site took when an overlay was dismissed, and that is no step's."""

    def amend(self, outcome: Outcome) -> None:
        """The last outcome again, with the writes that came late."""
