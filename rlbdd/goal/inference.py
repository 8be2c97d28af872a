"""With no endpoint given, judges from evidence whether an action did what the sentence asks.

The words of the sentence on a page prove nothing: help pages and searches have them too. A goal
that changes data needs a write that succeeded, of the right deed, to the right kind of record.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Request
from rlbdd.browser.urls import place
from rlbdd.goal import endpoints, files, signs, vocabulary
from rlbdd.goal.fields import kind_of
from rlbdd.goal.parser import Goal
from rlbdd.goal.task import Endpoint
from rlbdd.language.words import spaced, stem, stems

_ASIDE = stems("help faq guide tutorial documentation docs manual search results how")
_NOT_LAST = stems("continue next preview proceed back search filter find validate calculate")
_ASKS_TO_CONFIRM = re.compile(r"^(please )?(confirm|preview|review (and|your)|check your)\b")
_FOUND_NOTHING = re.compile(r"\b(no|0) (\w+ )?(results?|match\w*|\w+ found)|nothing (was )?found")
_MADE = r"created|added|placed|posted|submitted|registered|booked|recorded"
_ALTERED = r"updated|changed|edited|deleted|removed|archived|restored|closed|cancell?ed|marked"
# "created a client", and "client 12 was created"
_SUBJECTS = (
    re.compile(rf"\b(?:{_MADE}|{_ALTERED}|saved) (?:(?:an?|the|your|new) )*([a-z]+)"),
    re.compile(rf"^(?:(?:an?|the|your|new) )*([a-z]+) .{{0,60}}?\b(?:{_MADE}|{_ALTERED}|saved)\b"),
    re.compile(rf"^(?:(?:an?|the|your|new) )*([a-z]+) (?:{_MADE}|{_ALTERED}|saved)\b"),
)
_ADDS_TO = re.compile(r"\b(?:add|added|put) (?:to|in|into) ((?:\w+ ?){1,3})")
_NEW_THING = re.compile(r"^(?:new|add|create) (?:(?:an?|new) )*([a-z]+)$")
_GENERIC = vocabulary.FILLER | stems(
    "record change item entry data settings successfully success form details draft you we has "
    "was all everything thank thanks new api model page view one"
)


@dataclass(frozen=True)
class Inference:
    endpoint: Endpoint  # what a scenario can assert
    evidence: tuple[str, ...]


def infer(goal: Goal, outcome: Outcome, submitted: bool) -> Inference | None:
    """Whether the sentence's values had a part in it is for `Evidence` to judge."""
    if outcome.error or not outcome.element or endpoints.refused(outcome):
        return None
    if file := files.wanted_file(goal, outcome):
        name = files.lasting_name(file.name)
        return Inference(Endpoint(download=name), (f'"{file.name}" was downloaded',))
    if files.needs_a_file(goal) or (files.asks_for_a_file(goal) and outcome.happenings.downloads):
        return None
    case = _Case(goal, outcome)
    if goal.searches or case.only_looks:
        evidence = (goal.searches and case.found()) or case.arrived()
    else:
        evidence = case.changed() if submitted else []
    endpoint = evidence and signs.endpoint_after(outcome, goal, case.deed, case.thing)
    return Inference(endpoint, tuple(evidence)) if endpoint else None


class _Case:
    def __init__(self, goal: Goal, outcome: Outcome) -> None:
        assert outcome.element
        self.goal, self.outcome, self.element = goal, outcome, outcome.element
        verb = stems(goal.verb)
        sentence = re.sub(r'"[^"]*"', " ", goal.sentence.lower())
        # "Open an issue" makes one; "Open the settings" only looks.
        makes = bool(verb & vocabulary.MAKE and re.match(r"\w+ (an?|new)\b", sentence))
        self.creates = goal.creates or makes
        self.only_looks = bool(verb & vocabulary.LOOK) and not self.creates
        self.updates = bool(verb & vocabulary.UPDATE)
        named = stems(f"{goal.object} {goal.object.replace(' ', '')}")
        self.thing = vocabulary.synonyms(named - _GENERIC or named - vocabulary.FILLER)
        complement = re.search(r"\bas (\w+)", sentence)
        light = complement and verb & stems("mark set flag")
        self.deed = vocabulary.synonyms(stems(complement[1]) if complement and light else verb)

    @cached_property
    def _writes(self) -> list[Request]:
        return list(self.outcome.accepted)

    @cached_property
    def _operations(self) -> list[str]:
        return [spaced(each.operation) for each in self._writes]

    @cached_property
    def _notices(self) -> list[str]:
        told = signs.announcement(self.outcome)
        return [each.text for each in self.outcome.new_notices] + ([told] if told else [])

    @cached_property
    def _said(self) -> str:
        """The notices, without the names that they quote."""
        said = spaced(" | ".join(self._notices))
        for value in self.goal.values:
            said = said.replace(spaced(value.text), "#") if value.amount is None else said
        return said

    @cached_property
    def _heading(self) -> str:
        """What the form that was sent says it is for."""
        before, element = self.outcome.before, self.element
        if element.region == "dialog":
            return spaced(element.section or before.dialog[:120])
        return spaced(" | ".join([*before.subject[:1], place(before.url)]))

    def _is_aside(self) -> bool:
        after = self.outcome.after
        about = stems(" ".join([place(after.url), *after.subject[:1]]))
        return bool(about & _ASIDE - self.goal.words - stems(self.goal.sentence))

    def arrived(self) -> list[str]:
        """For a goal that only asks to see something."""
        outcome, after = self.outcome, self.outcome.after
        failed = any(
            each.status >= 400 and each.url == after.url for each in outcome.happenings.requests
        )
        if (
            failed
            or self._is_aside()
            or (not outcome.moved and after.subject == outcome.before.subject)
        ):
            return []
        title = " ".join(after.subject)
        about = stems(f"{title} {place(after.url)}")
        names = [value for value in self.goal.values if value.amount is None]
        wanted = stems(self.goal.object) - _GENERIC or self.thing
        fits = (
            all(value.is_in(title) for value in names)
            if names
            else all(vocabulary.synonyms(frozenset([word])) & about for word in wanted)
            and not (about - stems(self.goal.sentence)) & stems("new create edit")
        )
        return (
            [f'the page is "{after.subject[0]}"']
            if fits and wanted | set(names) and after.subject
            else []
        )

    def found(self) -> list[str]:
        outcome, after = self.outcome, self.outcome.after
        asked = [
            value
            for value in self.goal.values
            for page in (outcome.before, after)
            if any(value.is_in(each.value) and kind_of(each) == "search" for each in page.fields)
        ]
        searched = outcome.action.kind == "hit" or self.element.submits or self.element.takes_value
        if not asked or not searched or _FOUND_NOTHING.search(after.plain_text):
            return []
        listed = [each.with_row for each in after.elements if not each.takes_value]
        answered = after.text != outcome.before.text and not any(
            each.floating for each in after.elements if each.ref in outcome.appeared
        )
        hit = answered and any(map(asked[0].is_in, listed))
        return [f'a search for "{asked[0].text}" listed it'] if hit else []

    def changed(self) -> list[str]:
        if self._is_unfinished() or self._is_other_kind() or not self._is_right_deed():
            return []
        wrote = [
            f"{each.method} {each.operation} answered {each.status}" for each in self._writes[:1]
        ]
        told = [
            f'a notice says "{text}"' for text in self._notices[:1] if signs.reports_success(text)
        ]
        listed = [f'"{text}" is now listed' for text in self._new_records()[:1]]
        label = stems(self.element.name)
        names_kind = self.thing & (label | stems(" ".join([self._said, *self._operations])))
        specific = not (self.creates or self.updates)
        fits: object
        if wrote:
            about = stems(" ".join([self._heading, *self.outcome.after.subject[:1]]))
            implied = self.thing & about or (listed and self._is_nameless())
            implied = implied or (self.updates and told) or not self.thing
            fits = names_kind or specific or (implied and self._is_plain_button())
        else:  # the page keeps its data to itself, or sends it over a socket
            implied = listed and (names_kind or self._is_plain_button())
            fits = not self.outcome.reloaded and (implied or (told and (names_kind or specific)))
            fits = fits or (told and self.thing & stems(self._said))
        return [*wrote, *told, *listed] if fits else []

    def _is_plain_button(self) -> bool:
        """A plain "Save" does what its form is for; "Add to basket" does its own thing."""
        plain = vocabulary.SUBMIT | vocabulary.UPDATE | self.deed | self.goal.words | _GENERIC
        element, label = self.element, stems(self.element.name)
        # In a language that we do not know, it is enough that it sends the sentence's values.
        sent = [each.value for each in self.outcome.before.fields if each.form == element.form]
        is_foreign = element.submits and not label & (vocabulary.CREATE | vocabulary.CHANGE)
        return (
            element.takes_value
            or label <= plain | stems("now close yes")
            or (is_foreign and any(map(self.goal.is_held_as, sent)))
        )

    def _is_nameless(self) -> bool:
        """The site has no word of ours for the thing, so its absence here tells nothing."""
        return not any(self.thing & stems(each.name) for each in self.outcome.after.elements)

    def _new_records(self) -> list[str]:
        return [
            value.text
            for value in self.goal.values
            if value.amount is None
            and not value.refers
            and endpoints.shows_more(self.outcome, value.text)
        ]

    def _is_unfinished(self) -> bool:
        """A refusal, a search, a step of a longer flow, or a page that asks to confirm."""
        before, after, element = self.outcome.before, self.outcome.after, self.element
        failures = [each.text for each in self.outcome.new_notices if endpoints.is_error(each)]
        if any(signs.reports_success(text) and text not in failures for text in self._notices):
            return False
        if failures or any(map(signs.denies, self._notices)):
            return True
        sent = [each for each in before.fields if each.form == element.form]
        searches = bool(element.form and sent) and all(kind_of(each) == "search" for each in sent)
        asks = any(_ASKS_TO_CONFIRM.search(spaced(each)) for each in after.subject)
        opened_dialog = bool(after.dialog) and after.dialog != before.dialog
        only_a_step = stems(element.name) & _NOT_LAST - self.goal.words
        # A link that opens a form may write a draft on the way.
        opens_form = element.role == "link" or not stems(element.name) & (
            vocabulary.SUBMIT | self.deed
        )
        blank = opens_form and self.creates and not self._new_records() and self.outcome.moved
        return bool(searches or asks or opened_dialog or only_a_step or blank or self._is_aside())

    def _is_other_kind(self) -> bool:
        known = self.thing | self.goal.words | _GENERIC
        if self._is_qualified() or self._only_gathers():
            return True
        if self.thing & stems(self._said) or not self.thing:
            # "Comment added to the issue" is about a comment.
            subject = next(
                (found[1] for each in _SUBJECTS[1:] if (found := each.search(self._said))), ""
            )
            return self.creates and bool(subject and self.thing) and stem(subject) not in known
        named = [found[1] for pattern in _SUBJECTS if (found := pattern.search(self._said))]
        named = [word for word in named if stem(word) not in _GENERIC]
        if named and all(stem(word) not in known for word in named):
            return True
        if not self.creates:
            return False
        targets = [self._target_of(each) for each in self._operations]
        if self.thing & set(targets) or self.thing & stems(self.element.name):
            return False
        offered = (spaced(self.element.name), self._heading.partition(" | ")[0])
        others = [found[1] for text in offered if (found := _NEW_THING.match(text))]
        nested = self.thing & stems(" ".join(self._operations))  # as in /issues/3/comments
        return bool(nested) or any(stem(word) not in known for word in others)

    def _only_gathers(self) -> bool:
        """A full basket is no order, however much its notice speaks of checking out."""
        lists = vocabulary.BASKETS | vocabulary.SETTING_ASIDE
        told = _ADDS_TO.findall(f"{spaced(self.element.name)} | {self._said}")
        return bool(stems(" ".join(told)) & lists) and not self.goal.words & lists

    @staticmethod
    def _target_of(operation: str) -> str:
        """The last word that is no verb: "comment" in /issues/*/comments/new."""
        words = [stem(word) for word in re.findall(r"[a-z]{2,}", operation)]
        verbs = vocabulary.CREATE | vocabulary.SUBMIT | stems("json php html aspx do store")
        return next((word for word in reversed(words) if word not in verbs), "")

    def _is_qualified(self) -> bool:
        """A recurring invoice is no invoice on a site whose menu has both."""
        menu = {stems(each.name) for each in self.outcome.after.elements if each.href}
        wanted = stems(self.goal.object)
        touched = [stems(text) for text in (self._said, *self._operations)]
        return wanted in menu and any(
            len(other) == len(wanted) + 1
            and other > wanted
            and not (other - wanted) & (vocabulary.CREATE | _GENERIC | self.goal.words)
            and any(other <= words for words in touched)
            for other in menu
        )

    def _is_right_deed(self) -> bool:
        said, label = self._said, stems(self.element.name)
        made = bool(re.search(rf"\b({_MADE})\b", said)) or any(
            each.status == 201 for each in self._writes
        )
        operations = stems(" ".join(self._operations))
        if self.creates:
            alters = re.search(rf"\b({_ALTERED})\b", said) or (
                self._writes
                and all(each.method in ("PUT", "PATCH", "DELETE") for each in self._writes)
                and not self._new_records()
            )
            edits = (operations | stems(self._heading)) & vocabulary.UPDATE - stems("set")
            sends = label & (vocabulary.SUBMIT | self.deed | self.thing) or self.element.submits
            sends = sends or self.outcome.action.kind in ("hit", "fill")
            return made or bool(sends and not alters and not edits)
        if self.updates:
            fresh = _NEW_THING.match(self._heading.partition(" | ")[0])
            return not (
                made or fresh or operations & stems("create new") or label & vocabulary.UNDO
            )
        asked = self.outcome.before.dialog if self.element.region == "dialog" else ""
        return bool(self.deed & (label | operations | stems(f"{said} {asked}")))
