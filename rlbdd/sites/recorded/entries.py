"""What has been entered on a page. It is kept apart from the page, or each text would make one."""

from collections.abc import Mapping

from rlbdd.browser.page import Element, Page
from rlbdd.sites.recorded.recording import Gesture, Held

ROW = "row"


def held_on(page: Page) -> dict[str, Held]:
    return {
        str(each.ref): each.checked if each.toggles else each.value
        for each in page.elements
        if each.toggles or each.takes_value
    }


class Entries:
    def __init__(self) -> None:
        self.held: dict[str, Held] = {}  # by ref, also for fields that are now hidden
        self._at_first: dict[str, Held] = {}
        self._picked: dict[str, Held] = {}

    @property
    def entered(self) -> dict[str, Held]:
        """All that a write may depend on: changed fields, picked options and the row last used."""
        return self._picked | {
            ref: held for ref, held in self.held.items() if held != self._at_first[ref]
        }

    def note_use(self, control: Element) -> None:
        if control.role == "option":
            self._picked[str(control.ref)] = True
        elif control.row and not (control.floating or control.region or control.takes_value):
            self._picked[ROW] = " ".join(control.row)

    def hold(self, held: Mapping[str, Held]) -> None:
        self.held |= held
        self._at_first = {**held, **self._at_first}

    def follow(self, gesture: Gesture, held: Mapping[str, Held]) -> None:
        if gesture.is_new_page:
            self.held, self._at_first, self._picked = {}, {}, {}
        self.hold(held)
        if gesture.stored:
            self._at_first, self._picked = dict(self.held), {}
