"""Carries out each kind of order."""

import re
import time
from dataclasses import dataclass, field, replace
from pathlib import Path

from rlbdd.bdd.phrases import SignIn, Visit, phrase
from rlbdd.bdd.phrases import Step as GherkinStep
from rlbdd.browser.actions import KEYS, Action
from rlbdd.browser.base import LoadFailed
from rlbdd.browser.page import Element
from rlbdd.browser.session import Outcome
from rlbdd.browser.signin import sign_in
from rlbdd.browser.urls import path_of
from rlbdd.cases.acting.entering import Entering
from rlbdd.cases.acting.hands import Hands, Stuck
from rlbdd.cases.acting.orders import Order, labels
from rlbdd.cases.case import Step
from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.grounding import Focus, Match, has_words, tickable
from rlbdd.cases.places import DIALOG, MENU, menus
from rlbdd.cases.quoting import as_written, quotes_in, seal, sealed, unsealed
from rlbdd.cases.start import Start, path_on_site
from rlbdd.cases.terms import COUNT, count_of, label, terms
from rlbdd.cases.view import View, view_of
from rlbdd.errors import SiteDown, UsageError

_KEYS = {key.lower(): key for key in KEYS} | {
    "return": "Enter", "esc": "Escape", "del": "Delete", "left arrow": "ArrowLeft",
    "right arrow": "ArrowRight",
}  # fmt: skip
_YES = "ok|okay|yes|confirm|accept|continue"
_NO = "cancel|no|dismiss"
_HOME = (
    "(?:(?:home|start|main|landing|front) ?(?:page)?|site|website|app|application|browser|url|page)"
)
_LONGEST_PAUSE = 60


def declines(order: Order) -> bool:
    """Whether it says no to a question of the browser's own."""
    return order.kind != "verify" and bool(has(_NO, unsealed(order.text)))


@dataclass
class Actor:
    hands: Hands
    start: Start
    folder: Path
    done: list[GherkinStep] = field(default_factory=list)  # in this step
    _recorded: int = 1  # outcomes of the route

    def take_record(self) -> tuple[GherkinStep, ...]:
        self._record()
        done, self.done = tuple(self.done), []
        return done

    def _record(self) -> None:
        route = self.hands.trail.route
        self.done += [
            e.action for e in route[self._recorded :] if e.action.kind != "open" and not e.error
        ]
        self._recorded = len(route)

    def obey(self, order: Order, step: Step, following: Order | None) -> None:
        hands = self.hands
        hands.cited = (*quotes_in(order.rest), *re.findall(r"\b[A-Z\d][\w-]+", order.rest))
        hands.guards.declines_questions = bool(following and declines(following))
        if self._answers_the_browser(order):
            return
        picks_next = (
            following
            and following.kind in ("choose", "click", "press")
            and (
                set(quotes_in(following.rest)) & set(quotes_in(order.rest))
                or has(f"{MENU}|option|enter|list", following.rest)
                or (
                    following.kind == "choose"
                    and terms(following.rest) & terms(order.rest) - terms("in from field")
                )
            )
        )
        awaits_list = picks_next or has(
            f"{MENU}|list|options|suggest\\w*", sealed(step.expectation)
        )
        entering = Entering(hands, step.data, self.folder, self.start.user, bool(awaits_list))
        match order.kind:
            case "fill" | "set" if not self._click_by_label(order):
                entering.fill(order)
            case "clear":
                entering.clear(order)
            case "choose":
                entering.choose(order)
            case "search":
                submits = following and fits(
                    ".*(?:enter|search|go|submit)\\b.*", unsealed(following.rest)
                )
                entering.search(
                    order, bool(submits and following and following.kind in ("click", "press"))
                )
            case "attach":
                entering.attach(order)
            case "click" | "press":
                self._click(order, entering)
            case "check" | "uncheck":
                self._tick(order)
            case "hover" | "double-click":
                hands.act(order.kind, hands.find(without("^(?:over|on|to|onto)", order.rest)))
            case "fill" | "set" | "leave":
                self._leave(order, entering)
            case kind:
                getattr(self, f"_{kind}" if kind in _OWN else "_do")(order, step)

    def _answers_the_browser(self, order: Order) -> bool:
        """The browser's own dialog was answered as it opened."""
        trail = self.hands.trail
        is_answer = has(f"{_YES}|{_NO}|close", unsealed(order.text)) and len(order.rest.split()) < 8
        is_open = trail.route[-1].happenings.dialogs and not trail.view.dialogs
        if is_answer and is_open and self._answered is not trail.route[-1]:
            self._answered = trail.route[-1]
            return True
        return False

    _answered: Outcome | None = None

    def _click_by_label(self, order: Order) -> bool:
        """ "Edit the profile" is a click, and so is "Enter Payment"."""
        if has("to|with|as|in|into", order.rest) and order.kind == "set":
            return False
        if order.kind == "fill" and (quotes_in(order.rest) or not order.rest[:1].isalpha()):
            return False
        if control := self._labelled(order, is_whole=order.kind == "fill").one:
            self.hands.click(control)
        return bool(control)

    def _labelled(self, order: Order, is_whole: bool = False) -> Match:
        """The control whose label is the order: "Add a contact", or "Delete" for "the Acme row"."""

        def suits(control: Element) -> bool:
            verb = terms(order.verb)
            return not control.takes_value and has_words(control, verb)

        looks = (self.hands.look(each, suits) for each in labels(order)[: 1 if is_whole else None])
        return next((each for each in looks if each.controls), Match())

    def _do(self, order: Order, step: Step) -> None:
        match = self._labelled(order)
        if not match.controls and order.kind:
            searches = (self.hands.search(each) for each in labels(order))
            match = next(filter(None, searches), match)
        if not match.controls:
            raise Stuck(
                "undecided",
                f"{as_written(order.text)} is not understood: say what to click or type",
            )
        self.hands.click(self.hands.sole(match, order.text))

    def _leave(self, order: Order, entering: Entering) -> None:
        if order.kind != "leave":
            return
        if blank := fits("(.+?) (?:empty|blank)", order.rest):
            entering.clear(Order("clear", "clear", blank[1]))
        elif state := fits("(.+?) (un)?(?:checked|ticked)", order.rest):
            self._tick(Order("uncheck" if state[2] else "check", "", state[1]))
        elif not has("as (?:it is|they are|is)|unchanged|defaults?", order.rest):
            self._do(order, Step(""))

    def _click(self, order: Order, entering: Entering) -> None:
        hands = self.hands
        rest = without("^(?:on|in|into|at|inside)(?: on)?", order.rest)
        key = fits(r"(?:the )?(.+?)(?: key)?(?: on the keyboard)?(?: (?:in|on) (.+))?", rest)
        name = _KEYS.get(unsealed(key[1]).lower()) if key and order.kind == "press" else None
        if key and name and (has("key", rest) or not hands.look(seal(unsealed(key[1]))).controls):
            return self._hit(name, key[2])
        if fits(r"(?:the )?browser(?:'s)? (?:back|reload|refresh).*", unsealed(rest)):
            return hands.act("back" if has("back", unsealed(rest)) else "reload", None)
        times = fits(rf"(.+) (?:(twice)|({COUNT}) times)", rest)
        for _ in range(min(2 if times[2] else count_of(times[3]), 50) if times else 1):
            self._click_on(times[1] if times else rest, order, entering)
        return None

    def _click_on(self, words: str, order: Order, entering: Entering) -> None:
        hands = self.hands
        path = pattern(r"\s*(?:-+>|→|>|»)\s*").split(words)
        for each in path:
            if not hands.look(each).controls and entering.choose_if_listed(
                Order("click", "", each)
            ):
                continue
            control = hands.find(each)
            if control.role == "select":  # its list is the browser's, and would block the page
                hands.trail.turns[-1].pointed_at, hands.trail.focus = control, Focus(control)
            else:
                hands.click(control)

    def _hit(self, key: str, where: str | None) -> None:
        trail = self.hands.trail
        last = trail.route[-1]
        # Typing ends by leaving the field, where the tester's cursor would still be.
        typed = [e for e in trail.view.page.fields if last.element and e.ref == last.element.ref]
        field = (
            self.hands.find(where, lambda e: e.takes_value) if where else next(iter(typed), None)
        )
        self.hands.act("hit", field if where or not last.reloaded else None, key)

    def _tick(self, order: Order) -> None:
        hands = self.hands
        rest = without("^(?:on|off)", order.rest)
        if not hands.look(rest, tickable).controls and (control := self._labelled(order).one):
            return hands.click(control)
        return hands.act(
            "check" if order.kind == "check" else "uncheck", hands.find(rest, tickable)
        )

    def _go(self, order: Order, step: Step) -> None:
        hands = self.hands
        rest = without("^(?:back )?(?:to|into|on|over to)", order.rest)
        address = re.search(
            r"(?:^|\s)(https?://\S+|/[\w#?][^\s,]*|/$)", unsealed(rest) or step.data
        )
        if address or fits(f"(?:the )?{_HOME}", rest):
            return self._visit(path_on_site(address[1]) if address else self.start.path)
        for part in pattern(r"\s*(?:-+>|→|>|»| / )\s*").split(rest):
            bare = without(
                "^(?:the|my|your)|(?:page|screen|section|list|listing|view|form|area)$", part
            )
            looks = [
                hands.look(each) for each in (part, bare, order.text, f"view {unsealed(bare)}")
            ]
            match = next((each for each in looks if each.controls), Match())
            links = [each for each in match.controls if each.region == "nav" and each.href]
            if (
                len(match.controls) > 1
                and len({e.href for e in links}) == 1
                and not has("tab", part)
            ):
                match = Match(links[:1])  # a place is gone to through the menus
            if not match.controls and terms(bare) and terms(bare) <= hands.trail.view.subject:
                continue  # already there
            if not match.controls:
                match = hands.seek(bare or part, may_roam=True)
            self._click_on_match(match, part)
        return None

    def _click_on_match(self, match: Match, words: str) -> None:
        control = self.hands.sole(match, words)
        if control.role == "select":
            self.hands.trail.turns[-1].pointed_at, self.hands.trail.focus = control, Focus(control)
        else:
            self.hands.click(control)

    def _visit(self, path: str) -> None:
        trail = self.hands.trail
        before = trail.view
        try:
            trail.session.open(self.start.address_of(path))
        except LoadFailed as error:
            raise Stuck("fail", f"{path} does not load ({error})") from None
        self._arrive(Visit(path), before)

    def _arrive(self, step: Visit | SignIn, before: View) -> None:
        trail, session = self.hands.trail, self.hands.trail.session
        self._record()
        self.done.append(step)
        trail.view = view_of(session)
        opened = Action("open", text=phrase(step))
        outcome = Outcome(
            opened, before.page, session.page, None, session.happenings(), reloaded=True
        )
        trail.keep(outcome, before)

    def _sign_in(self, order: Order, step: Step) -> None:
        trail = self.hands.trail
        browser, before = trail.session.browser, trail.view
        if any(e.input_type == "password" and e.value for e in before.page.fields):
            return self._submit(order, step)
        user, password = credentials(f"{order.rest} {sealed(step.data)}")
        user = user or self.start.user
        if has("invalid|wrong|incorrect", order.rest) or not user:
            raise Stuck("undecided", "the step does not say as whom: give --user, or the steps")
        own = browser.access.password
        browser.access = replace(browser.access, user=user, password=password or own)
        try:
            sign_in(trail.session, user, browser.access.password, browser.timeout)
        except UsageError as error:
            is_sites = isinstance(error, SiteDown) or (password and "refused" in str(error))
            if not is_sites:
                raise
            raise Stuck("fail", f"signing in as {user} did not succeed") from None
        return self._arrive(SignIn(user), before)

    def _sign_out(self, order: Order, step: Step) -> None:
        self.hands.click(self.hands.find("logout"))

    def _back(self, order: Order, step: Step) -> None:
        if fits("(?:to the (?:previous|last) page|(?:in|with|using) the browser.*)?", order.rest):
            return self.hands.act("back", None)
        return self._go(order, step)

    def _reload(self, order: Order, step: Step) -> None:
        self.hands.act("reload", None)

    def _scroll(self, order: Order, step: Step) -> None:
        way = "up" if has("up|top", order.text) or order.verb.lower().endswith("up") else "down"
        for _ in range(20 if has("top|bottom|end", order.rest) else 1):
            page = self.hands.trail.view.page
            if page.more_above if way == "up" else page.more_below:
                self.hands.act("scroll", None, way)

    def _wait(self, order: Order, step: Step) -> None:
        trail = self.hands.trail
        if span := fits(rf"(?:for |about )*({COUNT}|a few) ?(?:s|secs?|seconds?)", order.rest):
            end = time.monotonic() + min(
                3 if span[1] == "a few" else count_of(span[1]), _LONGEST_PAUSE
            )
            while time.monotonic() < end:
                trail.session.browser.script("nextChange", 200)
            trail.look_again()
        goes = has("disappears?|gone|closes?|vanish(?:es)?|go(?:es)? away", order.rest)

        def is_over() -> bool:
            page = trail.view.page
            return (
                all(page.shows(e) != bool(goes) for e in quotes_in(order.rest)) and not page.loading
            )

        end = time.monotonic() + trail.session.browser.timeout
        while not trail.until(is_over, bool) and time.monotonic() < end:
            pass
        if quotes_in(order.rest) and not is_over():
            raise Stuck(
                "fail", f"waited in vain {as_written(order.rest)} on {path_of(trail.view.page.url)}"
            )

    def _sort(self, order: Order, step: Step) -> None:
        found = fits(r".*?\b(?:by|on) (.+?)(?:,? (?:in )?((?:a|de)scending).*)?", order.rest)
        if not found or has("descending", order.rest):
            return self._do(order, step)
        return self.hands.click(self.hands.find(found[1], lambda each: not each.takes_value))

    def _close(self, order: Order, step: Step) -> None:
        view = self.hands.trail.view
        if not fits(f"(?:the |this )?(?:.* )?(?:{DIALOG}|{MENU})|it|", order.rest):
            return self._do(order, step)
        inside = [
            e for e in view.page.elements if any(d.holds(view.node_of(e)) for d in view.dialogs)
        ]
        if not inside and not menus(view):
            raise Stuck("fail", "no dialog or menu is open")
        button = self.hands.look("close or cancel", lambda each: each in inside).controls
        if button and not has(MENU, order.rest):
            return self.hands.click(button[0])
        return self.hands.act("hit", None, "Escape")

    def _agree(self, order: Order, step: Step) -> None:
        view = self.hands.trail.view
        if self._labelled(order).controls:
            return self._do(order, step)
        inside = [
            e for e in view.page.elements if any(d.holds(view.node_of(e)) for d in view.dialogs)
        ]
        buttons = [
            e for e in inside if e.role == "button" and e.name and not has(f"{_NO}|close|×", e.name)
        ]
        if not inside and (tick := self.hands.look(order.rest, tickable).one):
            return self.hands.act("check", tick)
        return self.hands.click(self.hands.sole(Match(buttons), order.text))

    def _submit(self, order: Order, step: Step) -> None:
        hands = self.hands
        match = self._labelled(order)
        match = match if match.controls else hands.look(seal(order.verb))
        if not match.controls:
            last = hands.trail.entered[-1].element if hands.trail.entered else None
            buttons = [
                each
                for each in hands.trail.view.page.elements
                if each.role == "button" and (not last or each.form == last.form)
            ]
            named = [e for e in buttons if label(e.name).startswith(label(order.verb))]
            is_any = not has("save", order.verb)
            match = Match(
                named or [e for e in buttons if e.submits and is_any and not has(_NO, e.name)]
            )
        hands.click(hands.sole(match, order.text))


_OWN = (
    "go",
    "sign_in",
    "sign_out",
    "back",
    "reload",
    "scroll",
    "wait",
    "sort",
    "close",
    "agree",
    "submit",
)


def credentials(words: str) -> tuple[str | None, str | None]:
    value = r"(QUOTE|[^\s,;]+)"
    secret = pattern(rf"password(?: is|:|=)? ?{value}|\s/ ?{value}").search(words)
    named = pattern(
        rf"(?:user ?name|user|e-?mail|login)(?: is|:|=)? (QUOTE|\S+@[^\s,;]+)|(?:user ?name:?|user:) (?!and\b){value}"
    )
    user = named.search(words) or pattern(
        r"(QUOTE|[^\s,;]+@[^\s,;]+)|\bas (?!an?\b|the\b)([^\s,;]+)"
    ).search(words[: secret.start()] if secret else words)
    pair = quotes_in(words)
    password = unsealed(secret[1] or secret[2]) if secret else pair[1] if len(pair) == 2 else None
    return user and unsealed(user[1] or user[2]), None if password == "{password}" else password
