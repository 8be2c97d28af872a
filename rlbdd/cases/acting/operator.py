"""Finds the control that some words mean, and acts on it. It never guesses."""

from dataclasses import dataclass

from rlbdd.browser.actions import PASSWORD, Action, Kind
from rlbdd.browser.locate import click_kind
from rlbdd.browser.page import Element
from rlbdd.browser.signin_form import asks_to_sign_in
from rlbdd.browser.urls import origin, path_of
from rlbdd.cases.acting.pointing import pointing_at
from rlbdd.cases.acting.searching import ControlSearch
from rlbdd.cases.case import CaseVerdict, Finding
from rlbdd.cases.grammar import fits, pattern
from rlbdd.cases.grounding import Focus, Match, Suits, anything, ground, nearest_names
from rlbdd.cases.guarding import CaseGuards
from rlbdd.cases.passwords import is_for_a_password, knowing
from rlbdd.cases.places import splits
from rlbdd.cases.quoting import as_written, quotes_in, seal
from rlbdd.cases.terms import is_exactly, is_literal
from rlbdd.cases.trail import CaseHistory

_JUST_MADE = (
    r"\bthe (?-i:(?:newly |just )?(?:created|added) [a-z]+|[a-z]+ (?:you |that was )?just "
    r"(?:created|added))\b(?! (?:button|field|link|tab|column|filter))"
)


class Stuck(Exception):
    """The step cannot be carried out."""

    def __init__(self, verdict: CaseVerdict, why: str) -> None:
        super().__init__(why)
        self.finding = Finding(verdict, why)


def _listed(names: list[str]) -> str:
    return ", ".join(f'"{each}"' for each in list(dict.fromkeys(names))[:4])


def _whereabouts(control: Element) -> str:
    row = " ".join(each for each in control.row[:3] if each != control.name)
    where = row or control.section or {"nav": "the menus"}.get(control.region, "the page")
    return f'the {control.role} "{control.name}" in {where}'


@dataclass
class Operator:
    trail: CaseHistory
    guards: CaseGuards
    cited: tuple[str, ...] = ()  # what the step names, and so its Gherkin should name too
    said: str = ""  # the words of the order at hand

    def look(self, phrase: str, suits: Suits = anything) -> Match:
        trail = self.trail
        return ground(self._spelt_out(phrase), trail.view, suits, trail.focus)

    def _spelt_out(self, phrase: str) -> str:
        """With names for what only the case's earlier steps explain."""
        trail = self.trail
        if fits("it again", phrase) and not trail.focus.last and (used := trail.route[-1].element):
            return seal(used.name)
        phrase = pattern(_JUST_MADE).sub(
            lambda m: seal(name) if (name := trail.new_name) else m[0], phrase
        )
        return trail.as_shown(phrase, is_label=True)

    def seek(self, phrase: str, suits: Suits = anything, may_roam: bool = False) -> Match:
        """Also waits for it, and searches."""
        trail = self.trail
        match = trail.until(
            lambda: self.look(phrase, suits), lambda it: it.controls or not trail.view.page.loading
        )
        if match.controls:
            return match
        found = self.search(phrase, suits, may_roam)
        return found or trail.until(lambda: self.look(phrase, suits), lambda it: it.controls)

    def search(self, phrase: str, suits: Suits = anything, may_roam: bool = False) -> Match | None:
        phrase = self._spelt_out(phrase)
        return ControlSearch(self.trail, self.guards, phrase, suits, self.cited, may_roam).run()

    def find(self, phrase: str, suits: Suits = anything) -> Element:
        return self.sole(self.seek(phrase, suits), phrase, suits)

    def sole(self, match: Match, phrase: str, suits: Suits = anything) -> Element:
        if match.one:
            return match.one
        if match.controls:
            some = "; ".join(map(_whereabouts, match.controls[:3]))
            raise Stuck(
                "undecided",
                f"{as_written(phrase)} fits {len(match.controls)} controls ({some}): "
                "name its row, section or position",
            )
        raise self._miss(match, phrase, suits)

    def _miss(self, match: Match, phrase: str, suits: Suits) -> Stuck:
        view = self.trail.view
        page = view.page
        missing = f"{as_written(phrase)} is not on {path_of(page.url)}"
        if asks_to_sign_in(page) and not self.trail.entered:
            return Stuck("undecided", f"{missing}, which asks to sign in: give --user")
        if match.alike:
            return Stuck("undecided", f"{missing}; if it is {_listed(list(match.alike))}, say so")
        head, places = splits(phrase)[-1]
        if places and self.look(head, suits).controls:
            vague = [
                each for each in places if not is_literal(each.bare) and not quotes_in(each.phrase)
            ]
            is_named = len(vague) < len(places) and not (vague and view.dialogs)
            why = f"{as_written(head)} is on {path_of(page.url)}, but not in that place"
            return Stuck("fail" if is_named else "undecided", why)
        names = nearest_names(head, filter(suits, page.elements))
        missing += f"; nearest: {_listed(names)}" if names else ""
        shown = [e for e in view.root.texts if any(is_exactly(e.text, q) for q in quotes_in(head))]
        if any(box.shape.startswith(("button.", "a.")) for e in shown for box in e.lineage[:3]):
            missing += "; one of that name is covered, or is another kind of control"
        elif shown and suits is anything:
            return Stuck("undecided", f"{as_written(head)} is shown, but seems to be no control")
        return Stuck("fail" if match.is_named else "undecided", missing)

    def act(self, kind: Kind, control: Element | None, text: str = "", pick: bool = False) -> None:
        trail = self.trail
        if control and control.disabled:
            ref, name = control.ref, control.name
            control = trail.until(
                lambda: next((e for e in trail.view.page.elements if e.ref == ref), None),
                lambda it: it and not it.disabled,
            )
            if not control or control.disabled:
                raise Stuck("fail", f'"{name}" is disabled')
        browser = trail.session.browser
        is_secret = bool(text) and kind == "fill" and is_for_a_password(control)
        if text == browser.access.password and (is_secret or browser.access.hide(text) != text):
            text = PASSWORD
        elif is_secret and text != PASSWORD:
            browser.access = knowing(browser.access, [trail.session.expand(text)])
        before = trail.view
        cited = tuple(each for each in self.cited if each != text)
        said = self.said.replace(seal(text), "")
        target = pointing_at(control, kind, trail, said, cited) if control else None
        outcome = trail.attempt(Action(kind, target, text, pick))
        trail.keep(outcome, before)
        if blocked := outcome.happenings.blocked:
            raise Stuck("undecided", f"it leads to {origin(blocked[0].url)}: allow that with --yes")
        if outcome.error:
            is_ours = "does not take" in outcome.error and not (control and control.picks)
            raise Stuck("undecided" if is_ours else "fail", outcome.error)

    def click(self, control: Element) -> None:
        if control.role == "select":  # its list is the browser's, and would block the page
            self.trail.turns[-1].pointed_at, self.trail.focus = control, Focus(control)
        else:
            self.act("check" if control.role == "radio" else click_kind(control), control)
