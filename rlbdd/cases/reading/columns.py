"""What the columns of a table, the keys of a record and the sections of a text are called."""

import re
from enum import IntEnum, auto
from functools import lru_cache

from rlbdd.language.words import spaced


class Part(IntEnum):
    """Of a case. Where several could hold the actions, the earliest does."""

    STEP_ACTION = auto()  # an export's column for one step, beside one for the whole case
    ACTION = auto()
    STEPS = auto()
    SCRIPT = auto()  # lines of Given, When and Then, or of plain text
    STEP_EXPECTATION = auto()
    EXPECTATION = auto()
    RESULT = auto()  # what is expected, or how an earlier run went
    ENDING = auto()
    DATA = auto()
    NAME = auto()
    ID = auto()
    GIVEN = auto()
    URL = auto()
    DESCRIPTION = auto()
    PURPOSE = auto()
    NOTE = auto()
    ACTUAL = auto()
    BOOKKEEPING = auto()
    UNKNOWN = auto()


ACTIONS = frozenset({Part.STEP_ACTION, Part.ACTION, Part.STEPS, Part.SCRIPT})
EXPECTATIONS = frozenset({Part.STEP_EXPECTATION, Part.EXPECTATION, Part.RESULT})
_LONGEST_HEADING = 100
_CASE = "(test ?case|test|case|scenario|tc)"
_EXPECTED = (
    "(expect(ed|ations?|s)?|exp)( (result|outcome|behaviou?r|output|response|value)s?)?( s)?"
)
_NAMES = {
    Part.STEP_ACTION: "steps? (step|actions?)",
    Part.ACTION: "(test |user )?actions?( to (perform|take))?|"
    "(test )?steps? (description|detail|text)s?|instructions?|what to do|do|when",
    Part.STEPS: "(test |execution )?(step|procedure)s?( to (reproduce|execute|perform|follow))?",
    Part.SCRIPT: "(test )?script|gherkin|bdd|(gherkin|unstructured) definition",
    Part.STEP_EXPECTATION: f"steps? ({_EXPECTED}|results?)",
    Part.EXPECTATION: f"{_EXPECTED}|what should happen|then|verif(y|ications?)|validations?|"
    "checks?|assert(s|ions?)?|(acceptance|pass|success) criteri(a|on)",
    Part.RESULT: "(test )?(result|outcome)s?",
    Part.ENDING: "post ?conditions?",
    Part.DATA: "(steps? )?(test |input )?data|inputs?|values?",
    Part.NAME: f"({_CASE} )?(name|title|summary)|(test )?{_CASE}",
    Part.ID: f"({_CASE}|issue) ?(id|no|number|key)|tc|(v2 )?id|key",
    Part.GIVEN: "pre ?(condition|requisite|req)s?|set ?up( function)?|given|background|assumptions",
    Part.URL: "(start |base )?url",
    Part.DESCRIPTION: f"({_CASE} )?descriptions?",
    Part.PURPOSE: f"({_CASE} )?(objective|purpose|goal|mission|overview|introduction|scope)s?",
    Part.NOTE: "(steps? |test |tester )?((note|comment|remark)s?|additional info(rmation)?)|"
    "steps? (name|title)|clean ?up|tear ?down",
    Part.ACTUAL: "(steps? )?actual( (result|outcome|behaviou?r|output)s?)?|ground truth",
}
# A heading is bookkeeping if all its words are: "Suite ID" is, and "Customer ID" is test data.
_BOOKKEEPING = re.compile(
    r"(id|key|no|nr|num|number|index|position|hash|format|project|suite|section|folder|module|"
    r"component|feature|category|label|tag|priority|severity|type|template|statu|state|owner|"
    r"author|tester|reviewer|reporter|assignee|assigned|created|updated|modified|executed|tested|"
    r"reviewed|approved|date|time|estimate|forecast|duration|version|build|release|sprint|"
    r"milestone|epic|story|requirement|reference|ref|link|ticket|jira|bug|defect|coverage|"
    r"automation|automated|flaky|muted|converted|layer|behaviou?r|repo|repository|path|set|"
    r"browser|environment|env|platform|device|os|attach|attachment|screenshot|evidence|fail|"
    r"verdict|team|qa|executor|designer|designed|written|prepared|creation|execution|revision|"
    r"cycle|plan|risk|complexity|effort|req|schema|meta|metadata|enabled|disabled|skip|timeout|"
    r"retries)s?"
)
_QUALIFYING = re.compile(
    r"(test|case|step|issue|page|work|item|run|precondition|description|depth|hierarchy|"
    r"parent|shared|nested|area|iteration|estimated|last|user|member|pass|without|my|is|by|on|at|to|"
    r"s|sl|sr|serial|of|name|point|level|review|linked|related|not|sub|taken)s?"
)


@lru_cache(maxsize=4096)
def part_of(heading: str) -> Part:
    if len(heading) > _LONGEST_HEADING:
        return Part.UNKNOWN
    if heading.strip() in ("#", "№"):
        return Part.BOOKKEEPING
    if re.match(r"(?i)\W*pass(ed)?\W+fail", heading):  # and whatever other verdicts it offers
        return Part.BOOKKEEPING
    # Brackets count in "Steps (Expected Result)", and not in "Action (required)".
    for text in (heading, re.sub(r"\(.*?\)", "", heading)):
        for spelling in (spaced(text), text.lower()):
            words = re.findall(r"[^\W_]+", spelling)
            form = re.sub("^test script (?!bdd|plain)", "step ", " ".join(words))
            if part := next(
                (it for it, names in _NAMES.items() if re.fullmatch(names, form)), None
            ):
                return part
            telling = [each for each in words if not _QUALIFYING.fullmatch(each)]
            if telling and all(map(_BOOKKEEPING.fullmatch, telling)):
                return Part.BOOKKEEPING
    return Part.UNKNOWN


def names_actions(headings: list[str]) -> bool:
    return any(part_of(each) in {*ACTIONS, Part.DESCRIPTION} for each in headings)


def names_expectations(headings: list[str]) -> bool:
    return any(part_of(each) in EXPECTATIONS for each in headings)
