"""Broken links and anchors, soft 404s, and links that lead somewhere other than they say."""

import re
from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import unquote, urlsplit

from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import origin, path_of, place
from rlbdd.defects.base import ON_PURPOSE, Oracle, Symptom, short
from rlbdd.defects.words import related
from rlbdd.language.words import FILLER, mentions, plain, stems

_THING = (
    r"(the |this |that |requested )*"
    r"(page|file|resource|document|article|post|product|item|content|record)"
)
_NOT_FOUND = re.compile(
    rf"\W*((oops|sorry|whoops|error|404)\W*)*(({_THING} (was |is )?)?not found|404|"
    rf"no such {_THING}|{_THING}( you[\w' ]{{0,30}})? (does ?n.t exist|(can|could) ?n.t be found|"
    r"is (missing|no longer (available|here)))|"
    rf"(we |i )?(can|could) ?n.?t find {_THING}[\w' ]{{0,30}})\W*(404)?\W*"
)
_SHORT_PAGE = 400
# These say where they stand in a flow, not where they lead.
_RELATIVE = stems(
    "home back more continue cancel view here next previous prev skip top start shop store browse "
    "see all read learn go get return close done details open show click visit explore main first "
    "last older newer overview dashboard index page edit now try today latest up full "
    "shopping new add create save ok apply search find switch"
)
_WRITTEN_ADDRESS = re.compile(r"(?:https?://|(?=www\.))([\w.-]+\.[a-z]{2,})(?:[/:]\S*)?")
_WRITTEN_EMAIL = re.compile(r"[\w.+-]+@[\w.-]+\.[a-z]{2,}")
_LEADING = ("link", "button", "menuitem", "tab")


class Links(Oracle):
    kinds = ("broken_link", "soft_404", "broken_anchor", "misleading_link")

    def watch(self, route: Route) -> Iterator[Symptom]:
        last = route[-1]
        if last.moved or last.reloaded:
            yield from _written_otherwise(last.after)
        control = last.element
        if not control or control.takes_value or control.submits or last.writes:
            return
        if (
            found := _missing(control, last)
            or _lost_anchor(control, last)
            or _misled(control, last)
        ):
            yield found


def says_not_found(page: Page) -> str:
    texts = [*page.subject, *page.clues.headings[:3]]
    if page.clues.prose < _SHORT_PAGE:
        texts += [*page.clues.headings, *(each.text for each in page.notices)]
        texts += re.split(r"(?<=[.!])\s", page.text)[:8]
    parts = [part for text in texts for part in (text, *re.split(r" [|·–—-] |: ", text))]
    return next((each for each in parts if _NOT_FOUND.fullmatch(plain(each))), "")


def _missing(control: Element, last: Outcome) -> Symptom | None:
    status = last.document.status if last.document else 0
    url = control.address or (last.document.url if last.document else last.after.url)
    path, name = path_of(url).partition("#")[0], control.name or "an unnamed link"
    family = f"{place(url)} from {control.column or re.sub(r'[0-9]+', '#', name)}"
    if 400 <= status < 500 and status != 429:
        doubt = ON_PURPOSE * (status in (401, 403))
        message, told = (
            f'"{name}" leads to {path}, which answers {status}',
            f"GET {path} answered {status}",
        )
        return Symptom("broken_link", path, "medium", message, (told,), doubt, url, family=family)
    said = says_not_found(last.after) if last.moved and status < 400 else ""
    if said and not mentions(name, said):
        message = f'"{name}" leads to {path}, which says "{short(said)}"'
        shown = (f"The page shown is {path_of(last.after.url)}, with no error status.",)
        return Symptom("soft_404", path, "medium", message, shown, url=url, family=family)
    return None


def _lost_anchor(control: Element, last: Outcome) -> Symptom | None:
    page, anchor = last.after, unquote(urlsplit(control.address).fragment)
    if not (anchor and page.clues.anchor_missing and page.url == control.address):
        return None
    is_same_page = last.before.url.partition("#")[0] == page.url.partition("#")[0]
    if page.text != last.before.text if is_same_page else page.clues.routes_by_hash:
        return None
    address = f"{place(page.url)}#{anchor}"
    message = f'"{control.name}" leads to #{anchor}, which is not on {urlsplit(page.url).path}'
    family = f"anchors of {place(page.url)}"
    return Symptom("broken_anchor", address, "low", message, url=control.address, family=family)


def peers_of(control: Element, page: Page) -> list[Element]:
    """The other entries of its menu, list or column. "All quotes" has those of "Quotes" too."""
    words = stems(control.name) - _RELATIVE
    namesakes = (
        each
        for each in page.elements
        if each.region == "nav"
        and each.address not in ("", control.address)
        and stems(each.name) == words
    )
    namesake = next(namesakes, control) if words and control.address else control

    def position(each: Element) -> tuple[str, str, str, bool]:
        section = "" if each.name == each.section else each.section  # a card's own heading
        return each.role, each.region, each.column or section, each.floating

    return [
        each
        for each in page.elements
        if position(each) in (position(control), position(namesake))
        and (
            each.region
            or each.floating
            or each.row
            or folder_of(each.address) == folder_of(control.address)
        )
        and plain(each.name) != plain(control.name)
        and (control.floating or not _is_of_the_same_record(each, control))
    ]


def _is_of_the_same_record(link: Element, other: Element) -> bool:
    is_its_title = link.name in link.row[:1] and not other.column
    return bool(link.row) and link.row == other.row and not is_its_title


def meant_instead(name: str, url: str, about: Iterable[str], peers: Iterable[str]) -> str:
    """The name of the peer that a page is about, if it is not about the link that led there."""
    about, words = list(about), stems(name) - FILLER - _RELATIVE
    if not words or any(mentions(each, name) for each in about):
        return ""
    for peer in sorted(peers, key=len, reverse=True):
        if len(peer) > 2 and not mentions(name, peer) and any(_is_titled(it, peer) for it in about):
            own = words - related(stems(peer))
            told = related(stems(" ".join([*about, path_of(url)])))
            differs_in_number = not own and re.findall(r"\d+", name) != re.findall(r"\d+", peer)
            is_another = bool(own and not own & told) or (
                differs_in_number and stems(name) == stems(peer)
            )
            return peer if is_another else ""
    return ""


def is_another_title(name: str, url: str, about: Sequence[str]) -> bool:
    """Whether a link is a long title, and its page has another that shares no word with it."""
    words = stems(name) - FILLER - _RELATIVE
    heading = stems(next(iter(about), "")) - FILLER
    return len(words) >= 4 and len(heading) >= 3 and is_foreign_to(name, url, about)


def _is_titled(title: str, name: str) -> bool:
    last_crumb = title.rpartition(" / ")[2]
    own = re.split(r" [|·–—-] ", last_crumb)[0]  # the rest names the site
    return mentions(own, name) and len(name) >= 0.4 * len(own)


def folder_of(url: str) -> str:
    return place(url).partition("?")[0].rpartition("/")[0]


def is_foreign_to(name: str, url: str, about: Sequence[str]) -> bool:
    """Whether a name says something, and neither a page's heading nor its address has any of it."""
    words = stems(name) - FILLER - _RELATIVE
    return bool(words and about) and not words & related(stems(" ".join([*about, path_of(url)])))


def about_of(page: Page) -> list[str]:
    named = [each.value for each in page.fields[:8] if 2 < len(each.value) < 80 and not each.picks]
    return [*page.subject, *named]


def _misled(control: Element, last: Outcome) -> Symptom | None:
    page = last.after
    if (
        control.role not in _LEADING
        or not control.label
        or not last.moved
        or "#" in control.address[-1:]
    ):
        return None
    was_redirected = any(
        300 <= each.status < 400 for each in last.happenings.requests if each.kind == "document"
    )
    if control.address and (control.address != page.url or page.clues.anchor_missing):
        return None
    if "*" in place(page.url) and last.before.url.startswith(f"{page.url}/"):
        return None  # a record's first tab has the record's own address and heading
    is_brand = path_of(page.url) == "/" and control in last.before.elements[:2]
    if (
        is_brand
        or was_redirected
        or (
            urlsplit(control.address).fragment
            and page.shows(control.name)
            and not page.clues.routes_by_hash
        )
    ):
        return None
    peers = [each.lead or each.name for each in peers_of(control, last.before)]
    name = control.lead or control.name
    other = meant_instead(name, page.url, about_of(page), peers)
    folder = folder_of(control.address)
    is_in_a_list = folder and any(
        folder_of(each.address) == folder for each in peers_of(control, last.before)
    )
    # The page itself may know where that name leads.
    is_known_elsewhere = folder and any(
        each.name == name and each.address != page.url and folder_of(each.address) == folder
        for each in (*page.elements, *last.before.elements)
    )
    if (
        not other
        and is_known_elsewhere
        and not control.row[1:]
        and is_foreign_to(name, page.url, about_of(page))
    ):
        other = page.subject[0] if page.subject else ""
    if not other and is_in_a_list and is_another_title(name, page.url, about_of(page)):
        words = stems(name) - FILLER
        other = (
            page.subject[0]
            if 2 * sum(each in page.plain_text for each in words) <= len(words)
            else ""
        )
    if not other or any(mentions(each, name) for each in page.clues.headings[:2]):
        return None
    if any(_is_titled(each, other) for each in last.before.subject):
        return None  # both pages are headed by the record that they belong to
    message = f'"{name}" leads to {path_of(page.url)}, which is about "{other}"'
    evidence = (f'That page is headed "{next(iter(page.subject), "")}".',)
    family = f"{control.column or name} to {place(page.url)}"
    return Symptom(
        "misleading_link", name, "medium", message, evidence, url=last.before.url, family=family
    )


def _written_otherwise(page: Page) -> Iterator[Symptom]:
    """A link that spells out one address, and has another."""
    for link in page.elements:
        if not link.address or not ("@" in link.name or "://" in link.name or "www." in link.name):
            continue
        said, target = link.name.lower(), unquote(link.address).lower()
        if _WRITTEN_EMAIL.fullmatch(said):
            differs = target.startswith("mailto:") and said not in target
        else:
            written = _WRITTEN_ADDRESS.fullmatch(said)
            # The site's own address may be a redirector, and a test instance has another name.
            is_outside = target.startswith("http") and origin(target) != origin(page.url)
            differs = bool(written and is_outside and written[1].removeprefix("www.") not in target)
        if differs:
            message = f'"{link.name}" leads to {link.address}'
            yield Symptom("misleading_link", link.name, "medium", message, ref=link.ref)
