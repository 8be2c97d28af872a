"""The ways in which a defect or a redesign can alter the ledger."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rlbdd.sites.ledger.api import ApiRequest
from rlbdd.sites.ledger.server import LedgerResponse
from rlbdd.sites.ledger.store import Record

ApiAnswer = tuple[int, Record]
Ask = Callable[[ApiRequest], ApiAnswer]


@dataclass(frozen=True)
class Patch:
    """Replaces a string that occurs exactly once in a file of the ledger's `static` folder."""

    file: str
    old: str
    new: str

    def applied_to(self, text: str) -> str:
        if (count := text.count(self.old)) != 1:
            raise LookupError(f"{self.file} holds {self.old!r} {count} times, not once")
        return text.replace(self.old, self.new)


@dataclass(frozen=True)
class Addition:
    """Goes at the end of a static file: style rules, or imports, which JavaScript hoists."""

    file: str
    text: str

    def applied_to(self, text: str) -> str:
        return f"{text}{self.text}\n"


@dataclass(frozen=True)
class Hook:
    """Answers the API calls that `calls` fits whole, such as `PUT clients/ID`.

    It may pass a request on with `ask`. An exception becomes a 500, as in the ledger.
    """

    calls: str
    answer: Callable[[ApiRequest, Ask], ApiAnswer]


@dataclass(frozen=True)
class Address:
    """Is served in place of the single page, at the paths that `paths` fits whole."""

    paths: str
    response: LedgerResponse


LedgerChange = Patch | Addition | Hook | Address
Changes = dict[str, Sequence[LedgerChange]]


# These two keep their anchor, so that other defects can use it too.
def before(file: str, anchor: str, text: str) -> Patch:
    return Patch(file, anchor, text + anchor)


def after(file: str, anchor: str, text: str) -> Patch:
    return Patch(file, anchor, anchor + text)


def style(*rules: str) -> Addition:
    return Addition("widgets.css", "\n".join(rules))
