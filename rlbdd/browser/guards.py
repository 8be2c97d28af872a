"""What exploration leaves alone: other origins, logging out, destroying things, and writing."""

import re
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from functools import lru_cache
from urllib.parse import urlsplit

from rlbdd.browser.page import Element, Page, Request
from rlbdd.browser.urls import origin, path_of
from rlbdd.language.words import mentions, spaced, stems

DELETING = (
    r"delete|remove|trash|erase|destroy|löschen|entfernen|supprimer|eliminar|borrar|excluir|"
    r"apagar|elimina|verwijder\w*|usuń|удалить|\w*(削除|删除|刪除|삭제)\w*"
)
# A sentence or an allowed label that uses a word of a group lifts the guard on that group.
_HARMFUL = (
    r"(log|sign) ?(me )?(out|off)|abmelden|ausloggen|déconne\w+|cerrar sesión|uitloggen|sair|"
    r"esci|выйти|выход|\w*(ログアウト|退出|登出|注销|로그아웃)\w*",
    DELETING,
    r"purge|wipe|danger zone|factory reset|(reset|clear|drop) (all )?(data|database|everything)",
    r"deactivate|transfer ownership|revoke|terminate|suspend|ban|uninstall|shut ?down|"
    r"(close|cancel|disable) (my |your |this )?(account|subscription|user)",
    # "Cancel appointment" and /orders/7/cancel, but not a dialog's plain "Cancel".
    r"^cancel(?= \w)|(?<=\d/)cancel|^void|^refund",
    r"(change|reset|update|set) (my |your )?password|password[ /](change|reset)",
)
_GROUPS = [re.compile(rf"\b({words})\b") for words in _HARMFUL]
_FINAL = re.compile(r"can(not| ?no?'?t) be (undone|reversed)|irreversibl|permanently|for good")
_ASKS = re.compile(r"(are you sure|do you (really )?want to|please confirm)[^?]{0,200}")
_AGREES = re.compile(r"\b(yes|ok|okay|confirm|continue|proceed|sure|understand|do it|accept)\b")
_SIGNING_IN = re.compile(r"log ?in|sign ?in|auth|session|token|csrf|sso|saml|identi")
# Words of a label that do not say what is destroyed.
_NEUTRAL = stems("yes the this it selected confirm now and from item permanently please i a")


@lru_cache(maxsize=5_000)
def _words(text: str) -> str:
    return spaced(text.replace("🗑", " trash ")).replace("-", " ")


@lru_cache(maxsize=20_000)
def _groups_in(text: str) -> frozenset[re.Pattern[str]]:
    words = _words(text)
    return frozenset(group for group in _GROUPS if group.search(words))


@lru_cache(maxsize=20_000)
def _agrees(label: str) -> bool:
    return bool(_AGREES.search(_words(label)))


def _said_by(element: Element) -> str:
    address = path_of(element.address) if element.address else element.sends_to
    return f"{element.name} / {element.label} / {element.hint} / {element.test_id} / {address}"


def signs_out(control: Element) -> bool:
    return _GROUPS[0] in _groups_in(
        f"{control.name} / {path_of(control.href)} / {control.sends_to}"
    )


class Guards:
    def __init__(
        self,
        url: str,
        sentence: str = "",
        allow: Iterable[str] = (),
        avoid: Iterable[str] = (),
        read_only: bool = False,
        requests: Iterable[str] = (),
    ) -> None:
        """`allow` takes origins and labels, `avoid` labels, and `requests` `[METHOD] PATH_GLOB`."""
        allow = list(allow)
        self.read_only = read_only
        self._origins = {origin(each) for each in (url, *allow) if "://" in each}
        self._allowed = [each for each in allow if "://" not in each]
        self._avoided = list(avoid)
        self._requests = [pattern.strip().rpartition(" ")[::2] for pattern in requests]
        self._sentence = stems(sentence)
        self._verb = stems(sentence.strip().partition(" ")[0])
        # "Create a task to remove the sofa" asks for no removal: only the opening words count.
        self._asked = _groups_asked(sentence)
        self._lifted = self._asked.union(*(_groups_in(f"{each} it") for each in self._allowed))

    @property
    def socket_patterns(self) -> list[str] | None:
        """In read-only mode, the paths of the web sockets that may still send, as expressions."""
        globs = [glob for method, glob in self._requests if method.upper() in ("", "WS")]
        patterns = ["^" + ".*".join(map(re.escape, glob.split("*"))) + "$" for glob in globs]
        return patterns if self.read_only else None

    @property
    def allows_leaving(self) -> bool:
        """Whether logging out is wanted."""
        return _GROUPS[0] in self._lifted

    def admit(self, url: str) -> None:
        """Allow the origin that the start page redirects to."""
        self._origins.add(origin(url))

    def allows_url(self, url: str) -> bool:
        return origin(url) in self._origins

    def allows_request(self, request: Request) -> bool:
        """The last line of defence, for a control whose label does not tell what it does."""
        methods = {request.method, *request.meant} - {"GET", "HEAD"}
        verb = "delete" if "DELETE" in methods else ""
        if not methods or self._is_listed({"DELETE"} if verb else methods, request):
            return True
        if self.read_only:
            return False
        return _groups_in(f"{verb} {urlsplit(request.url).path}") <= self._lifted

    def lists(self, request: Request) -> bool:
        """Whether the user has said that it may always be sent."""
        return self._is_listed({request.method, *request.meant}, request)

    def names(self, control: Element) -> bool:
        """Whether the user has allowed the control by its label."""
        return self._mentions_any(control.name, self._allowed)

    def _is_listed(self, methods: set[str], request: Request) -> bool:
        forms = (request.url, path_of(request.url), urlsplit(request.url).path)
        return any(
            method.upper() in ("", *methods) and fnmatchcase(form, glob)
            for method, glob in self._requests
            for form in forms
        )

    @staticmethod
    def is_for_signing_in(request: Request) -> bool:
        return bool(_SIGNING_IN.search(_words(urlsplit(request.url).path)))

    def allows_confirming(self, question: str) -> bool:
        if self._mentions_any(question, self._allowed):
            return True
        if self._mentions_any(question, self._avoided):
            return False
        if named := _groups_in(question):
            return named <= self._lifted
        # What cannot be undone may still be what the sentence asks for, like posting an invoice.
        wanted = self._lifted or stems(question) & self._verb
        return bool(wanted) or not _FINAL.search(_words(question))

    def allows(self, element: Element, page: Page, concerns_goal: Callable[[], bool]) -> bool:
        """`concerns_goal`: the control's row or page is about what the sentence names."""
        if self.forbids(element):
            return False
        said = _said_by(element)
        if element.takes_value or self._mentions_any(said, self._allowed):
            return True
        if harms := _groups_in(said):
            confirms = element.region == "dialog" or bool(_ASKS.search(page.plain_text))
            if confirms and harms <= self._lifted - self._asked:
                return True
            return harms <= self._asked and (
                confirms or (self._is_asked(element) and concerns_goal())
            )
        if _agrees(element.name):
            asked = _ASKS.search(page.plain_text)
            question = page.dialog if element.region == "dialog" else asked[0] if asked else ""
            return self.allows_confirming(question)
        return True

    def forbids(self, element: Element) -> bool:
        """Whether not even the sentence's own deed may use it."""
        own_frame = bool(element.frame) and origin(element.href) == origin(element.frame)
        leaves = element.href and not (own_frame or self.allows_url(element.href))
        return bool(leaves) or self._mentions_any(_said_by(element), self._avoided)

    def _is_asked(self, element: Element) -> bool:
        """The sentence "Delete the invoice" licenses neither "Delete account" nor "Delete all"."""
        label = _words(element.name)
        for group in self._asked:
            label = group.sub(" ", label)
        return stems(label) <= self._sentence | _NEUTRAL

    @staticmethod
    def _mentions_any(text: str, labels: list[str]) -> bool:
        return bool(labels) and any(mentions(text, label) for label in labels)


class OnlyTheOrigin(Guards):
    """For a site that can be reset: anything may be done on it."""

    def allows_request(self, request: Request) -> bool:
        return True

    def allows_confirming(self, question: str) -> bool:
        return True

    def allows(self, element: Element, page: Page, concerns_goal: Callable[[], bool]) -> bool:
        return not element.href or self.allows_url(element.href)


def _groups_asked(sentence: str) -> frozenset[re.Pattern[str]]:
    """Those that a clause opens with, where its verb stands."""
    unquoted = re.sub(r'"[^"]*"|“[^”]*”', "X", sentence)
    clauses = re.split(r"[,;.]|\b(?:and|then)\b", unquoted, flags=re.IGNORECASE)
    openings = [re.sub(r"^\s*(please|permanently)\s+", "", each, flags=re.I) for each in clauses]
    return frozenset(group for each in openings for group in _GROUPS if group.match(_words(each)))
