"""The passwords that are written in a case, and what is told and saved in their place."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from rlbdd.bdd.phrases import SignIn, Visit
from rlbdd.bdd.phrases import Step as GherkinStep
from rlbdd.browser.access import Access
from rlbdd.browser.actions import PASSWORD, Action
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element
from rlbdd.browser.signin_form import asks_to_sign_in
from rlbdd.cases.acting.orders import credentials, entries, orders_in, spread
from rlbdd.cases.case import Case, CaseResult, CaseStep, Finding, StepResult
from rlbdd.cases.grammar import CLAIM_VERB, VERBS, fits, has, pattern
from rlbdd.cases.naming import CONTROL
from rlbdd.cases.quoting import sealed, unsealed
from rlbdd.core.privacy import HIDDEN

_NAME = r"pass ?w\w+|pass ?(?:phrase|code)|pwd?|pin|pass(?= ?[:=])"
_SIGNING_IN = r"(?:log|sign)(?:s|ged|ed)? ?-?(?:in|on)\w*|credentials|account|user"
_QUOTED = rf"\b(?:{_NAME})(?: (?:field|is|was|of|to|contains|holds|set)\b)*,? \(?(QUOTE)"
_ASSIGNED = rf"\b(?:{_NAME}) ?[:=] ?(QUOTE|\S+(?<![,;]))"
_UNQUOTED = rf"\b(?:{_NAME})(?: (?:is|of|to|set)\b)* (\S+(?<![,;]))"
_PAIRED = r"(?<![\S/])[^\s/:]+(?: / |/|:)(QUOTE|[^\s/]+(?<![,;]))(?![^\s,;])"
_IN_AN_ADDRESS = r"://[^\s/:@]+:([^\s/]+)@"
_NO_LABEL = rf"(?!(?:(?<=the )|(?<=with )|(?<=and ))(?:{_NAME})\b)"
# After the word "password", these go on with the sentence.
_NO_VALUE = (
    rf"{CONTROL}|{CLAIM_VERB}|{_NAME}|and|or|in|into|to|of|for|with|as|the|an?|that|not|then|from|"
    r"again|set|reset|known|valid|empty|blank|required|expired|changed|policy|confirmation|\W*"
)


def is_for_a_password(field: Element | None) -> bool:
    return field is not None and (field.input_type == "password" or bool(has(_NAME, field.name)))


def _named_in(text: str, is_prose: bool = False) -> Iterator[str]:
    """In prose, such as an expectation, a word after "password" is rarely its value."""
    yield from re.findall(_IN_AN_ADDRESS, text)
    text = sealed(text)
    for way in (_QUOTED, _ASSIGNED):
        yield from pattern(way).findall(text)
    for found in pattern(_UNQUOTED).findall(text):
        is_a_word = fits(_NO_VALUE, found.rstrip(".")) or (is_prose and found.rstrip(".").isalpha())
        yield from [found] * (not is_a_word)


def _paired_in(text: str) -> list[str]:
    """As "ada / s3cret"."""
    return pattern(_PAIRED).findall(sealed(text))


def _given_in(step: CaseStep) -> Iterator[str]:
    yield from _named_in(step.data)
    yield from _named_in(step.expectation, is_prose=True)
    yield from _named_in(step.action, is_prose=True)
    for order in (each for it in orders_in(step.action) for each in spread(it, step.data)):
        if order.kind == "sign_in":
            yield credentials(f"{order.rest} {sealed(step.data)}")[1] or ""
            yield from _paired_in(f"{unsealed(order.rest)} {step.data}")
        elif order.kind in ("fill", "set", "append"):
            given = (each for each in entries(order, step.data) if each[1])
            values = [value for field, value in given if value and has(_NAME, unsealed(field))]
            yield from values[:1] or _named_in(order.rest)
            yield from _paired_in(step.data) if has(_SIGNING_IN, order.rest) else ()


def passwords_in(case: Case) -> list[str]:
    """Also those of steps that will not be reached."""
    found = [*_named_in(case.name, is_prose=True), *_named_in(case.url), *_named_in(case.given)]
    found += _named_in(case.notes, is_prose=True)
    lines = f"{case.given}\n{case.notes}".splitlines()
    for line in (each for each in lines if has(_SIGNING_IN, each)):
        is_signing_in = has(VERBS["sign_in"] + r"|(?:logg|sign)ed in", line)
        found += [*_paired_in(line), (is_signing_in and credentials(sealed(line))[1]) or ""]
    found += [each for step in case.steps for each in _given_in(step)]
    # A full stop after one may be the sentence's.
    values = (
        unsealed(each) if fits("QUOTE", each) else unsealed(each).rstrip(".)") for each in found
    )
    return [each for each in dict.fromkeys(values) if each.strip(" *") and each != "{password}"]


def knowing(access: Access, passwords: Iterable[str]) -> Access:
    return replace(access, others=tuple(dict.fromkeys([*access.others, *passwords])))


def _masked(text: str, access: Access, is_telling: bool = False) -> str:
    """Where a text speaks of a password, that is hidden even if it is also a word of the site."""
    if is_telling or has(f"{_NAME}|{_SIGNING_IN}", text.replace('"', " ")):
        passwords = filter(None, (access.password, *access.others))
        for each in sorted(passwords, key=len, reverse=True):
            word = rf"(?<![\w@{{])(?<!\w\.){re.escape(each)}(?![\w@]|\.\w)"
            quoted = rf"(?<=[\"'“‘`]){word}(?=[\"'”’`])"
            value = rf"{_NO_LABEL}{word}(?! (?:field|page|link|menu|tab)\b)"
            text = re.sub(quoted if re.search(quoted, text) else value, HIDDEN, text)
    return access.hide(text)


def _entries_of(route: Sequence[Outcome]) -> list[Outcome]:
    """Those of a password, other than the account's own."""
    fills = (each for each in route if each.action.kind == "fill" and each.action.text)
    return [e for e in fills if is_for_a_password(e.element) and e.action.text != PASSWORD]


def told_case(case: Case, access: Access) -> Case:
    steps = tuple(_told_step(each, access) for each in case.steps)
    name, given, notes = (_masked(each, access) for each in (case.name, case.given, case.notes))
    return replace(case, name=name, given=given, notes=notes, steps=steps)


def _told_step(step: CaseStep, access: Access, is_telling: bool = False) -> CaseStep:
    action = _masked(step.action, access, is_telling)
    return replace(step, action=action, expectation=_masked(step.expectation, access), data="")


def told_result(
    result: StepResult, route: Sequence[Outcome], access: Access, as_token: str = ""
) -> StepResult:
    """Without any password. The one that is `as_token` becomes `{password}`."""
    typed = {each.action for each in _entries_of(route)}
    has_typed = not typed.isdisjoint(result.deed.gherkin)

    def step(it: GherkinStep) -> GherkinStep:
        if isinstance(it, Visit):
            return replace(it, path=access.hide(it.path))
        if not isinstance(it, Action):
            return it
        text = HIDDEN if it in typed else access.hide(it.text)
        return replace(it, text=PASSWORD if text == HIDDEN and it.text == as_token else text)

    def finding(it: Finding) -> Finding:
        evidence = _masked(it.evidence, access, has_typed and it is result.deed)
        return replace(it, evidence=evidence, gherkin=tuple(map(step, it.gherkin)))

    return replace(
        result,
        step=_told_step(result.step, access, has_typed),
        deed=finding(result.deed),
        judgement=result.judgement and finding(result.judgement),
    )


@dataclass(frozen=True)
class SavedResult:
    """A case's result as it may be saved."""

    result: CaseResult
    password: str = ""  # the case's own, if `{password}` stands for it
    lacks_one: bool = False  # it cannot run as it is saved


def kept(result: CaseResult, route: Sequence[Outcome], access: Access) -> SavedResult:
    """A password that signing in refused needs no keeping: any wrong one will do."""
    done = [*result.opening, *(each for it in result.steps for each in it.deed.gherkin)]
    typed = [each.text for each in done if isinstance(each, Action)]
    needed = {each.action.text for each in _entries_of(route) if not _is_refused(each, route)}
    refused = {each.action.text for each in _entries_of(route)} - needed
    needed |= {each for each in typed if access.hide(each) != each} - refused
    is_taken = any(isinstance(each, SignIn) for each in done) or PASSWORD in typed
    own = next(iter(needed)) if len(needed) == 1 and not is_taken else ""
    own *= own in access.others
    steps = tuple(told_result(each, route, access, own) for each in result.steps)
    told = replace(result, case=told_case(result.case, access), steps=steps)
    return SavedResult(told, own, bool(needed) and not own)


def _is_refused(entry: Outcome, route: Sequence[Outcome]) -> bool:
    later = route[next(at for at, each in enumerate(route) if each is entry) :]
    sent = next((each for each in later if each.action.kind not in ("fill", "check")), None)
    secrets = [each for each in entry.before.fields if each.input_type == "password"]
    if not sent or len(secrets) != 1 or not asks_to_sign_in(entry.before):
        return False
    return sent.action.kind in ("press", "hit") and asks_to_sign_in(sent.after)
