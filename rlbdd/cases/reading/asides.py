"""Tells the text around a case's steps, which may be left aside, from steps and checks astray."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from rlbdd.cases.grammar import is_claim, verb_of
from rlbdd.cases.quoting import sealed
from rlbdd.cases.reading.columns import Part, part_of
from rlbdd.language.words import spaced


class Position(Enum):
    CASE = auto()  # among what tells of the whole case
    UNJUDGED = auto()  # the same, of a case that has no expectation
    END = auto()  # after its steps
    OPEN_END = auto()  # after a last step that has no expectation
    STEP = auto()  # among the parts of one step


class Fate(Enum):
    PASSED_OVER = auto()
    SHOWN = auto()
    REFUSED = auto()


# No page words its own state so, as it may with "Failed" or "Pending".
TESTERS_VERDICT = re.compile(r"(?i)pass|fail|untested|retest|not? (run|tested|executed)( yet)?")
VERDICT = re.compile(
    TESTERS_VERDICT.pattern + r"|passed|failed|n?ok|blocked|skipped|pending|"
    r"(works )?as expected|\W*"
)
_REMARKED = re.compile(
    r"(?is)\W{0,4}(\w+(?: \w+){0,2}?)"
    r"(?:\W*|(?: ?[(\[,;:.!\n]| [-–—]| (?:on|in|at|by|with|see|due|because|since|after)\b).*)"
)
_STAGE = re.compile(
    r"(?i)(not |in |under |needs |to be |ready for )?(draft|new|design|ready|review(ed)?|approved|"
    r"actual|(in)?active|final|progress|started|to ?do|done|completed?|open|closed|deprecated|"
    r"obsolete|automat\w+|manual|executed|update|on hold)"
)
_QUOTATION = re.compile(r"""["“„«`]|(?<!\w)['‘]""")
EXPECTING = re.compile(r"(?i)\bexpect\w{0,6}( \w{1,12})?[*_]{0,3}:")
_DEMANDING = re.compile(  # of the page: "must be run on staging" is asked of the tester
    r"(?i)\b(should|must|shall|verify|ensure|assert|expects?|make sure|(check|confirm) that)\b"
    r"(?!( (not|only|also|always|be|to))* (re-?)?(run|test|execute|automate|review)(e?d)?\b)"
)
_SHOWING = re.compile(r"\b(show[sn]?|display(s|ed)?|(dis)?appears?|visible|sees?|says|reads)\b")
_PURPOSE = re.compile(
    r"(?i)\W*(as an? |(this|these|the) (test|case|scenario)|"
    r"(to )?(verif|check|test|ensure|validate|confirm|make sure|cover))"
)
_DAY = r"\d{1,4}(?:[-/.]\d\d?[-/.]|[- ][a-z]{3,9}[- ])\d{1,4}|[a-z]{3,9} \d\d?, \d{4}"
_DATE_OR_ID = re.compile(rf"(?i)(?:{_DAY})(?:[ T][\d:.+Z -]+(?:[ap]m)?)?|[a-z]+(?:[-_]\d+)+")
_USING = re.compile(
    r"\b(exp|should|must|shown?|display|result|output|verif|checks?\b|assert|enter|input|typ|fill|"
    r"select|search|data|value|new)"
)
_OF_THE_TRADE = re.compile(
    r"\b(test (level|phase|method|technique)|suite|module|automat|regression|qa\b|tester|sprint|"
    r"defect|execut|jira|browser)"
)
_STATE = re.compile(r"\b(status|state|verdict|fail(ed)?)\b")
_TOPIC = re.compile(  # whose value is the title of something else
    r"\b(suite|section|folder|module|component|feature|epic|story|requirement|bug|defect|ticket)"
)
_SETTING = re.compile(r"\b(enabled|disabled|skip|timeout|retries)")
_OF_A_STEP = re.compile(r"hash|attachments?|screenshots?")
_OF_A_PLACE = re.compile(r"(step |test ?case )?(id|no|nr|num|number|index|position)|#")
_KIND_OF_STEP = re.compile(r"(?i)step|action|assert(ion)?|check|manual|text|classic|gherkin")
_LONGEST_LABEL = 4  # words


def states_a_check(text: str) -> bool:
    """As `The page shows "Saved"` does, wherever it stands."""
    return bool(EXPECTING.search(text) or (_QUOTATION.search(text) and is_claim(text)))


def demands(text: str) -> bool:
    return bool(_DEMANDING.search(text))


def states_a_step(text: str) -> bool:
    """Beyond doubt: "Input validation" and "Mark Smith" open with verbs too."""
    kind, verb, rest = verb_of(sealed(text)) or ("", "", "")
    is_a_gesture = "click" in verb.lower() or kind == "press"
    is_aimed = _QUOTATION.search(text) or (kind == "fill" and re.search(r"\bin(to)?\b", rest))
    return bool(rest and kind != "verify" and (is_a_gesture or is_aimed))


def describes(text: str) -> bool:
    """Of a paragraph before the steps, which may retell the test in any words."""
    is_an_outcome = _QUOTATION.search(text) and _SHOWING.search(text) and not _PURPOSE.match(text)
    return not (is_an_outcome or EXPECTING.search(text) or states_a_step(text))


def tells_of_a_run(text: str) -> bool:
    """A verdict, perhaps with a remark: "Failed - see bug 12", not "Failed logins are listed"."""
    found = _REMARKED.fullmatch(text)
    return bool(VERDICT.fullmatch(found[1] if found else text))


def speaks_of_use(heading: str) -> bool:
    """Of expecting or entering."""
    return bool(_USING.search(spaced(heading)))


def is_about_testing(heading: str, values: list[str], steps: Iterable[str]) -> bool:
    """Of an unknown name, which neither asks for its values nor is in `steps`."""
    are_labels = _OF_THE_TRADE.search(spaced(heading)) and all(map(_is_a_label, values))
    are_stamps = heading and all(map(_DATE_OR_ID.fullmatch, values))
    if speaks_of_use(heading) or not (are_labels or are_stamps):
        return False
    named = set(re.findall(r"\w{3,}", spaced(heading))) - {"the", "for"}
    return not any(named.intersection(re.findall(r"\w+", each.lower())) for each in steps)


def fate_of(heading: str, text: str, place: Position) -> Fate:
    """Of text under a name for bookkeeping. It goes unseen only if value and place agree."""
    name, lines = spaced(heading), text.split("\n")
    is_a_state = _STATE.search(name)
    if is_a_state and tells_of_a_run(text):
        if TESTERS_VERDICT.fullmatch(text) or (place == Position.CASE and VERDICT.fullmatch(text)):
            return Fate.PASSED_OVER
        return Fate.REFUSED if place == Position.OPEN_END else Fate.SHOWN
    is_of_the_case = place in (Position.CASE, Position.UNJUDGED)
    if any(map(_is_worded, lines)):
        is_a_title = is_of_the_case and _TOPIC.search(name) and all(map(describes, lines))
        return Fate.SHOWN if is_a_title else Fate.REFUSED
    if _SETTING.search(name):
        return Fate.SHOWN
    if place == Position.STEP:
        return Fate.PASSED_OVER if _marks_a_step(name, text) else Fate.REFUSED
    is_a_stage = _STAGE.fullmatch(text)
    if is_a_state and (place == Position.OPEN_END or (place != Position.CASE and not is_a_stage)):
        return Fate.REFUSED  # it may be the state that the page should show
    if not is_of_the_case:
        return Fate.SHOWN
    labels = re.split(r"[\n,;|>/\\]", text)
    is_plain = is_a_stage if is_a_state else all(map(_is_a_label, labels))
    return Fate.PASSED_OVER if is_plain and part_of(heading) != Part.UNKNOWN else Fate.SHOWN


def _is_worded(line: str) -> bool:
    """As a step or a claim is."""
    label, _, rest = line.partition(": ")
    if rest and part_of(label) <= Part.DATA:
        return True
    is_a_sentence = len(line.split()) > 2 and not _STAGE.fullmatch(line)
    is_a_claim = is_a_sentence and (
        is_claim(sealed(line)) or demands(line) or bool(_SHOWING.search(line))
    )
    return is_a_claim or states_a_check(line) or states_a_step(line)


def _is_a_label(text: str) -> bool:
    words = text.split()
    is_an_order = len(words) > 1 and verb_of(text.strip())
    return len(words) <= _LONGEST_LABEL and not is_an_order


def _marks_a_step(name: str, text: str) -> bool:
    """Beside an action, `type: hello`, `key: Enter` or `date: 2031-03-15` says what to do."""
    if _OF_A_PLACE.fullmatch(name):
        return bool(re.search(r"\d", text))
    is_a_kind = name.endswith("type") and _KIND_OF_STEP.fullmatch(text)
    return bool(is_a_kind or _OF_A_STEP.fullmatch(name))
