"""Cuts a sentence into clauses, each with its verb, and finds the values that have no capitals."""

import re
from dataclasses import dataclass
from functools import cached_property

from rlbdd.goal import vocabulary
from rlbdd.goal.tokens import (
    ARTICLES,
    COUNTED,
    JOINTS,
    NAMING,
    PREPOSITIONS,
    STOPS,
    Token,
    capitals_tell,
    label_length,
    tokens_of,
)
from rlbdd.language.words import stems

_ACTOR = r"(?:i|we|you|(?:(?:an?|the) )?(?:user|admin|customer|visitor)s?)"
_MODAL = r"(?:can|should|must|(?:wants?|needs?|would like|(?:is|are|am) able) to)(?: be able to)?"
_PREAMBLE = re.compile(
    r"""(?:(?:please,?|when|try to|as an? [^,"]+?(?:,|(?= i ))"""
    r"|(?:verify|ensure|make sure|check|test|confirm) (?:that|if|whether)"
    rf"|(?:(?:verify|ensure|make sure|check|test) )?(?:{_ACTOR}|(?:an?|the) \w+) {_MODAL}"
    rf"|{_ACTOR})\s+(?=\w))*",
    re.IGNORECASE,
)
_PHRASAL = {
    **{verb: verb for verb in ("sign up", "sign in", "sign out", "log in", "log out")},
    "check out": "checkout",
    "check in": "check in",
    "set up": "set",
    "look up": "look",
    "fill in": "fill",
    "fill out": "fill",
}
_SETTING = stems("set change update rename edit")
_ENTERING = stems("enter type select choose pick")
_PREPARING = stems("go navigate visit open view sign log login search find")
_PICKING = stems(
    "remove delete archive rename close reopen view buy order purchase rate review reserve cancel "
    "assign approve reject move complete duplicate deactivate find"
)
# "and" also joins fields, so these leave out verbs that are labels too: "and order number 7".
_CLAUSE_VERBS = {
    "create", "add", "edit", "change", "update", "set", "rename", "delete", "remove", "archive",
    "assign", "mark", "move", "save", "send", "submit", "publish", "approve", "close", "cancel",
    "buy", "pay", "place", "enter", "select", "choose", "write", "apply", "enable", "disable",
}  # fmt: skip
_NOT_VALUES = {
    "me", "myself", "it", "them", "all", "any", "each", "every", "this", "no", "something",
    "empty", "blank", "missing", "left", "set", "only", "be", "today", "tomorrow", "next", "later",
    "approval", "review", "testing", "sale", "free", "one", "two", "three", "four",
}  # fmt: skip


@dataclass(frozen=True)
class Clause:
    verb: str
    tokens: list[Token]  # all that follows the verb

    @cached_property
    def object(self) -> str:
        """The first noun phrase: "invoice", or "basket" in `Add "Kettle" to the basket`."""
        for start, token in enumerate(self.tokens):
            is_unit = token.word in COUNTED and start and self.tokens[start - 1].is_value
            if not is_unit and (words := phrase(self.tokens[start:])):
                return " ".join(words)
        return ""

    @property
    def is_indefinite(self) -> bool:
        """It speaks of "a ticket", not of "the ticket"."""
        return bool(self.tokens) and self.tokens[0].word in ("a", "an", "new", "another")

    @property
    def prepares(self) -> bool:
        """It is only the way to what comes next, like "Go to Settings" or "Log in"."""
        return self._does(_PREPARING) and not self.is_indefinite and self.verb != "sign up"

    @property
    def picks_existing(self) -> bool:
        return self._does(_PICKING) or (self._does(stems("open edit")) and not self.is_indefinite)

    @property
    def sets(self) -> bool:
        return self._does(_SETTING)

    @property
    def enters(self) -> bool:
        return self._does(_ENTERING) and not self.is_indefinite

    def _does(self, verbs: frozenset[str]) -> bool:
        return bool(stems(self.verb) & verbs)


def phrase(tokens: list[Token]) -> list[str]:
    """The plain words that the tokens start with, without articles."""
    words = []
    for token in tokens:
        if token.is_value or token.word in STOPS:
            break
        if token.word not in ARTICLES:
            words.append(token.word)
    return words


def clauses_of(sentence: str) -> list[Clause]:
    """Empty if the sentence has no words."""
    capitals = capitals_tell(sentence)
    runs: list[list[Token]] = [[]]
    for token in tokens_of(_PREAMBLE.sub("", " ".join(sentence.split()), count=1)):
        last = runs[-1][-1].word if runs[-1] else ""
        if token.word in _CLAUSE_VERBS and last in ("and", "then", ",", ";", ".", ":"):
            runs.append([])
        if runs[-1] or any(map(str.isalnum, token.text)):
            runs[-1].append(token)
    clauses = [_clause(run) for run in runs if run]
    for clause in clauses:
        _mark_bare_values(clause, capitals)
    return clauses


def _clause(tokens: list[Token]) -> Clause:
    if verb := _PHRASAL.get(" ".join(token.word for token in tokens[:2])):
        return Clause(verb, tokens[2:])
    return Clause(tokens[0].word, tokens[1:] if tokens[0].word else tokens)


def _mark_bare_values(clause: Clause, capitals: bool) -> None:
    tokens, index = clause.tokens, 0
    while index < len(tokens):
        token = tokens[index]
        if token.shape == "name" and clause.enters and _follows_entry(tokens, index):
            token.is_value = False  # the field, in `Type "Leeds" into City`
        elif count := _bare_length(clause, index, capitals):
            words = [each.text for each in tokens[index : index + count]]
            tokens[index : index + count] = [Token(" ".join(words), is_value=True)]
        index += 1


def _follows_entry(tokens: list[Token], index: int) -> bool:
    before = [each for each in tokens[:index] if each.word not in ARTICLES]
    return len(before) == 2 and before[0].is_value and before[1].word in ("in", "into", "from")


def _bare_length(clause: Clause, index: int, capitals: bool) -> int:
    """How many tokens from here make a value that only its place in the sentence gives away."""
    before, rest = clause.tokens[:index], clause.tokens[index:]
    link = before[-1].word if before else ""
    run = next((n for n, each in enumerate(rest) if each.word in STOPS), len(rest))
    if any(each.shape not in ("", "name") for each in rest[:run]):
        return 0
    if link in NAMING or link in ("=", ":"):
        if rest[0].is_value:
            return 0
        # In `name=acme city=leeds` the last word is the next label.
        return run - (run > 1 and run < len(rest) and rest[run].word in ("=", ":"))
    if not run or rest[0].word in _NOT_VALUES:
        return 0
    if any(each.is_value or each.word in ARTICLES for each in rest[:run]):
        return 0
    if _ends_with_label(before):
        return run if run == len(rest) or rest[run].word in JOINTS | PREPOSITIONS - {"of"} else 0
    verb = stems(clause.verb)
    creates = bool(verb & vocabulary.CREATE)
    is_last = run == len(rest) or rest[run].word in JOINTS
    is_purpose = rest[0].word in _CLAUSE_VERBS | {"show", "hide", "include", "allow", "use"}
    is_value = {
        "to": is_last and not is_purpose and (clause.sets or "assign" in verb),
        "of": len(before) > 1 and before[-2].word in COUNTED,
        "for": is_last and ("search" in verb or (creates and not capitals)),
    }
    return run if is_value.get(link) else 0


def _ends_with_label(tokens: list[Token]) -> bool:
    """`with priority`, `and first name`."""
    return any(
        len(tokens) > count
        and tokens[-count - 1].word in ("with", "and", ",")
        and label_length(tokens[-count:]) == count
        for count in (1, 2)
    )
