"""Cases in text or Markdown. Each line goes to a step, or to its case's draft."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from rlbdd.cases.case import Case, CaseStep
from rlbdd.cases.grammar import is_claim, verb_of
from rlbdd.cases.quoting import sealed
from rlbdd.cases.reading.asides import TESTERS_VERDICT, Position, states_a_check, tells_of_a_run
from rlbdd.cases.reading.columns import (
    ACTIONS,
    EXPECTATIONS,
    Part,
    names_actions,
    names_expectations,
    part_of,
)
from rlbdd.cases.reading.delimited import from_csv
from rlbdd.cases.reading.draft import Draft, excerpt, is_judged
from rlbdd.cases.reading.lines import (
    BULLET,
    FRONT_MATTER,
    HEADING,
    ITEM,
    PAIR,
    PICTURE,
    RULE,
    cells_of,
    fills_a_form,
    is_an_order,
    is_header,
    names_a_field,
)
from rlbdd.cases.reading.records import take_front_matter
from rlbdd.cases.reading.steps import (
    ARROW,
    LABEL,
    evened,
    expecting,
    scripted,
    step_of,
    within_limit,
)
from rlbdd.cases.reading.tables import TableLine, drafts_in
from rlbdd.core.documents import Unreadable

_LISTED = (*EXPECTATIONS, Part.ENDING, Part.DATA)  # under which "Status: Paid" is of the page
_CAPTIONED, _UNMARKED = 100, 200  # the levels of "Test case: X", and of a title on a bare line


@dataclass
class _Section(Draft):
    """A title and what stands under it: a case, or the cases under deeper titles."""

    level: int = _UNMARKED
    is_a_group: bool = False


@dataclass
class _Reader:
    sections: list[_Section] = field(default_factory=lambda: [_Section(level=0)])
    numbers: list[int] = field(default_factory=list)  # of the steps; 0 for a bullet
    results: list[tuple[int, str]] = field(default_factory=list)  # a list of their own
    caption: str = ""  # what the lines now stand under, unless they are steps
    title: tuple[str, int] | None = None  # that caption and its level, if it could be a case's
    is_filled: bool = False  # a line has stood under the caption
    under_steps: bool = False
    indent: int = 0
    after_gap: bool = False
    is_owed: bool = False  # the last line announced expectations or data
    after_pair: bool = False  # it was one of them, such as "Total: 5"
    after_aside: bool = False  # it was about the case, so the step before it is at an end

    @property
    def draft(self) -> _Section:
        return self.sections[-1]

    @property
    def _place(self) -> Position:
        if not (steps := self.draft.steps):
            return Position.CASE
        expects = is_judged(steps[-1]) or self.results or self.draft.own(Part.ENDING)
        return Position.END if expects else Position.OPEN_END

    def cases(self) -> list[Case]:
        self._place_results()
        if not any(each.steps for each in self.sections):
            raise Unreadable(1, 'there is no step: number them, as in 1. Click "Save"')
        cases: list[_Section] = []
        for each in self.sections:
            if each.steps:
                cases.append(each)
            elif each.name and not each.is_a_group:
                raise Unreadable(
                    each.line,
                    f'"{excerpt(each.name)}" belongs to no step, and would be lost: number the '
                    'steps under it, put it under "Expected results" or "Notes", or remove it',
                )
            elif cases and not each.is_a_group:  # preconditions, after the last list
                cases[-1].absorb(each)
        if len(cases) == 1 and cases[0].name and not cases[0].own(Part.ID):
            cases[0].texts[Part.ID] = dict.fromkeys(self.sections[0].own(Part.ID))
        return [each.case(each.outer.name if each.outer else "") for each in cases]

    def _begin(self, line: int, level: int = _UNMARKED, name: str = "") -> None:
        self._place_results()
        outer: Draft | None = self.draft
        if self.draft.level == _UNMARKED and not self.draft.steps and len(self.sections) == 2:
            self.draft.level = 0  # the title of the file
        while isinstance(outer, _Section) and (outer.level >= level or outer.steps):
            outer = outer.outer
        if isinstance(outer, _Section):
            outer.is_a_group = True
        self.sections.append(_Section(line, outer, level=level))
        if name:
            self.draft.put(Part.NAME, name)
        self.numbers, self.caption, self.under_steps = [], "", False

    def _place_results(self) -> None:
        given, steps = {number for number, _ in self.results}, self.draft.steps
        places = {number: at for at, number in enumerate(self.numbers)}
        is_by_step = bool(steps) and self.numbers[-1] in given - {0} and given <= places.keys()
        for number, text in self.results:
            if steps:
                at = places[number] if is_by_step else -1
                steps[at] = expecting(steps[at], text)
            else:
                self.draft.put(Part.ENDING, text)
        self.results = []

    def _add(self, step: CaseStep, number: int = 0) -> None:
        self._place_results()
        if len(self.sections) == 1:
            self._begin(step.line)
        self.draft.steps.append(step)
        self.numbers.append(number)
        self.caption = ""

    def take(self, text: str, line: int, opens_a_list: bool) -> None:
        """`opens_a_list`: the next line that has text is numbered 1."""
        within_limit(text, line)
        item = ITEM.fullmatch(text.lstrip("# ") if re.match(r"(?i)#+\s*step", text) else text)
        label = part_of(text.partition(":")[0].strip("*_ "))
        if self.is_owed or (self.after_pair and label == Part.BOOKKEEPING):
            self.after_gap = False  # a blank line ends no list that has yet to begin, or goes on
        was_owed, was_aside = self.is_owed, self.after_aside
        self.is_owed = self.after_aside = False
        is_listed = was_owed or self.after_pair
        self.after_pair = False
        if PICTURE.fullmatch(text):
            self.draft.put(Part.NOTE, text.strip())
        elif item and self.draft.steps and not self.caption and len(item[1]) > self.indent + 1:
            self._continue(item[4], is_bullet=True)
        elif item:
            self._item(int(item[2] or item[3]), item[4], line)
            self.indent = len(item[1])
        elif is_listed and not self.after_gap and names_a_field(text, label, was_owed):
            if self.caption or not self.draft.steps:
                self._prose(text, line, opens_a_list=False)
            else:
                self._expect_after_label(text.strip())
            self.after_pair = True
        else:
            self.after_gap |= was_aside and label == Part.BOOKKEEPING
            if not self._captions(text, line):
                self._prose(text, line, opens_a_list)
                self.after_pair = is_listed and bool(PAIR.fullmatch(text))
        self.after_gap = False

    def _item(self, number: int, text: str, line: int) -> None:
        if self.caption and not self._ends_section(number, text):
            self._under_caption(text, line, number)
            return
        draft = self.draft
        if self.caption and self.title and not self.is_filled:
            self._begin(line, self.title[1], self.title[0])
        elif number == 1 and self.numbers and self.numbers[-1] > 1:
            self._begin(line)
        elif number > 1 and draft.level == _UNMARKED and not draft.steps and self._has_cases():
            self._begin(line)  # which leaves the paragraph between two steps to be refused
        self._add(step_of(text, line), number)

    def _has_cases(self) -> bool:
        return len(self.sections) > 1 and bool(self.sections[-2].steps)

    def _ends_section(self, number: int, text: str) -> bool:
        """Whether an item under a caption is a step after all."""
        part = part_of(self.caption)
        if part in EXPECTATIONS or part == Part.ENDING:
            is_next = number == (self.numbers or [0])[-1] + 1 and self.is_filled
            return is_next and not any(each for each, _ in self.results) and is_an_order(text)
        begins_anew = number == 1 and self.is_filled and not self.draft.steps
        return begins_anew or (part != Part.GIVEN and is_an_order(text))

    def _under_caption(self, text: str, line: int, number: int = 0) -> None:
        self.is_filled = True
        part = part_of(self.caption)
        is_of_a_run = part == Part.RESULT and self._place == Position.END and tells_of_a_run(text)
        if part in EXPECTATIONS and not is_of_a_run:
            self.results.append((number, text))
        else:
            what = f'the text under "{self.caption}"'
            self.draft.take(self.caption, text, line, what, self._place)

    def _captions(self, text: str, line: int) -> bool:
        """Takes a heading, or a line such as "Preconditions: none"."""
        heading, steps = HEADING.match(text), self.draft.steps
        bullet = None if steps or self.caption else BULLET.match(text)
        if text[0].isspace() and not bullet:
            return False
        caption, _, rest = text[bullet.end() if bullet else 0 :].partition(":")
        caption, rest = caption.strip("#*_ \t"), rest.lstrip("*_ \t")
        part = part_of(caption)
        if part == Part.UNKNOWN and part_of(caption.rstrip("0123456789# ")) == Part.NAME:
            part = Part.NAME
        if heading and (part in (Part.UNKNOWN, Part.NAME, Part.ID) or (rest and part > Part.URL)):
            self._begin(line, len(heading[0]), text.strip("#*_ "))
        elif part == Part.UNKNOWN or (not bullet and BULLET.match(text)):
            return False
        elif part in ACTIONS:
            self._caption_of_steps(part, rest, line)
        elif part == Part.RESULT and self._place == Position.END and rest and tells_of_a_run(rest):
            self.draft.show(caption, rest)
            self.after_aside = True
        elif part in EXPECTATIONS and steps and not heading and rest:
            self._expect_after_label(rest)
        elif part in (Part.NAME, Part.ID) and rest and not self._is_data(part):
            if steps or self.draft.level != _CAPTIONED or self.draft.own(part):
                self._begin(line, _CAPTIONED)
            self.draft.put(part, rest)
            self.caption = ""
        elif rest:
            return self._labelled(caption, rest, line)
        elif part in (Part.NAME, Part.ID):
            return False
        else:
            if part == Part.GIVEN and steps and not heading:
                self._begin(line)
            is_plural = heading or self.after_gap or caption.lower().endswith(("s", "criteria"))
            self.caption = "" if part in EXPECTATIONS and steps and not is_plural else caption
            level = len(heading[0]) if heading else 0
            could_be_a_case = level <= self.draft.level or steps or not self.draft.name
            self.title = (caption, level) if level and could_be_a_case else None
            self.is_filled, self.is_owed = False, part in _LISTED
        return True

    def _is_data(self, part: Part) -> bool:
        """As "Name: Ada" is under "Test data", or right under a step."""
        is_listing = bool(self.caption) and part_of(self.caption) in (Part.DATA, Part.GIVEN)
        return not self.after_gap and (is_listing or self._awaits_more())

    def _awaits_more(self) -> bool:
        return bool(self.draft.steps) and ":" in self.draft.steps[-1].action.partition("\n")[0][-1:]

    def _caption_of_steps(self, part: Part, rest: str, line: int) -> None:
        steps = self.draft.steps
        if rest and steps and not steps[-1].action and not steps[-1].expectation:
            self._continue(rest, is_bullet=True)  # "Step 1", and then "Action: ..."
        elif item := ITEM.fullmatch(rest):
            self.caption = ""
            self._item(int(item[2] or item[3]), item[4], line)
        elif rest:
            self._add(step_of(rest, line))
        elif steps and part != Part.ACTION:
            self._begin(line)
        self.caption, self.under_steps = "", True

    def _expect_after_label(self, text: str) -> None:
        if self.caption and part_of(self.caption) in EXPECTATIONS:
            self.results.append((0, text))
        else:
            self.draft.steps[-1] = expecting(self.draft.steps[-1], text)

    def _labelled(self, label: str, text: str, line: int) -> bool:
        part, steps = part_of(label), self.draft.steps
        if part == Part.BOOKKEEPING and steps and TESTERS_VERDICT.fullmatch(text):
            self.draft.show(label, text)
            self.after_aside = True
            return True
        if self.caption and not self.after_gap and part_of(self.caption) <= Part.GIVEN:
            if part not in (Part.URL, Part.ENDING, *EXPECTATIONS):
                return False  # as "Status: Paid" under "Expected results"
        elif steps and not self.after_gap and part in (Part.NAME, Part.ID, Part.BOOKKEEPING):
            return False  # it goes on with the step
        if part == Part.DATA and steps and not self.after_gap:
            self.draft.add(CaseStep("", data=text, line=line))
            return True
        if part in (Part.GIVEN, Part.URL) and steps:
            self._begin(line)
        self.draft.take(label, text, line, f'the line "{label}"', self._place)
        self.caption, self.after_aside = "", part > Part.URL
        return True

    def _prose(self, text: str, line: int, opens_a_list: bool) -> None:
        bullet, draft = BULLET.match(text), self.draft
        bare = text[bullet.end() :] if bullet else text.strip()
        stands_alone = self.after_gap and not (bullet or text[0].isspace() or LABEL.match(bare))
        is_title = stands_alone and opens_a_list and draft.steps and not states_a_check(bare)
        is_unnumbered = not any(self.numbers[-1:]) and len(text) - len(text.lstrip()) <= self.indent
        if is_title and (self.numbers[-1] > 1 or not is_claim(sealed(bare))):
            self._begin(line, name=bare)
        elif self.caption:
            self._under_caption(bare, line)
        elif (bullet or self.under_steps) and is_unnumbered and self._is_a_step(bare):
            for step in scripted(bare, line):
                self._add(step)
            self.indent = len(text) - len(text.lstrip())
        elif not draft.steps and len(self.sections) == 1 and not states_a_check(bare):
            self._begin(line, name=bare)
        elif not draft.steps:
            draft.describe(bare, line, f'"{excerpt(bare)}"')
        elif stands_alone and not is_claim(sealed(bare)):
            self._begin(line, name=bare)
        else:
            self._continue(bare, bool(bullet))

    def _is_a_step(self, text: str) -> bool:
        """Of a line that has no number."""
        if LABEL.match(text) or ARROW.match(text):
            return False
        return is_an_order(text) or (self.under_steps and not self.draft.steps)

    def _continue(self, text: str, is_bullet: bool) -> None:
        step = self.draft.steps[-1]
        is_wrapped = not is_bullet and not text[:1].isupper()
        joint, is_a_claim = " " if is_wrapped else "\n", is_claim(sealed(text))
        label, _, rest = text.partition(":")
        if marker := LABEL.match(text) or ARROW.match(text):
            step = expecting(step, text[marker.end() :])
        elif rest and part_of(label) == Part.DATA:
            self.draft.add(CaseStep("", data=rest.strip("*_ "), line=step.line))
            return
        elif (
            not step.expectation and fills_a_form(step) and PAIR.fullmatch(text) and not is_a_claim
        ):
            self.draft.add(CaseStep("", data=text, line=step.line))
            return
        elif step.expectation:
            step = expecting(step, text, joint)
        elif (
            not step.action
            or self._awaits_more()
            or (is_wrapped and not (is_a_claim and text[0] in "\"'“"))
            or (verb_of(sealed(text)) and not is_a_claim)
        ):
            step = replace(
                step, action=within_limit(f"{step.action}{joint}{text}".strip(), step.line)
            )
            if LABEL.search(text) or ARROW.search(text) or step.action == text:
                step = replace(step_of(step.action, step.line), data=step.data)
        else:
            step = expecting(step, text)
        self.draft.steps[-1] = step

    def take_table(self, rows: list[TableLine]) -> None:
        first, line = rows[0].cells, rows[0].line
        is_of_steps = any(part_of(each) in ACTIONS for each in first) or names_expectations(first)
        if is_of_steps and names_actions(first):
            self._table_of_steps(rows)
            return
        if part_of(first[-1]) == Part.DATA:  # "Field | Value"
            self.draft.pass_over(" ".join(first), line, "this row")
            rows = rows[1:]
        for line, (label, *values) in rows:
            text = ": ".join(filter(None, (label, ", ".join(filter(None, values)))))
            if not text:
                continue
            if self.caption:
                self._under_caption(text, line)
            elif self.draft.steps and not self.draft.steps[-1].expectation and len(first) == 2:
                self.draft.add(CaseStep("", data=text, line=line))
            elif not self.draft.steps and part_of(label) in (Part.NAME, Part.ID) and any(values):
                self._captions(text, line)
            else:
                what = f'the row "{excerpt(label)}" of this table'
                self.draft.take(label, ", ".join(values) or text, line, what, self._place)

    def _table_of_steps(self, rows: list[TableLine]) -> None:
        if self.draft.steps or len(self.sections) == 1:
            self._begin(rows[0].line)
        holder = self.draft
        for each in drafts_in(rows, holder):
            if each.name:
                self._begin(each.line, _UNMARKED + 1)
                self.draft.outer, holder.is_a_group = holder, True
            self.draft.absorb(each)
            for number, step in enumerate(each.steps, 1):
                self._add(step, number)
        self.after_gap = True


def from_text(text: str) -> list[Case]:
    reader, rows = _Reader(), list[TableLine]()
    front = FRONT_MATTER.match(text)
    has_steps = front and any(map(ITEM.fullmatch, front[1].split("\n")))
    if front and not has_steps and take_front_matter(front[1], reader.draft):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    lines = [
        each[: len(each) - len(each.lstrip())][:16] + evened(each) for each in text.split("\n")
    ]
    filled = [(number, each) for number, each in enumerate(lines, 1) if each.strip()]
    following = {number: each for (number, _), (_, each) in pairwise(filled)}
    for number, line in enumerate([*lines, ""], 1):
        after = following.get(number, "")
        is_row = line.lstrip().startswith("|") or (
            "|" in line and (rows or ("|" in after and RULE.fullmatch(after)))
        )
        if is_row:
            rows += [] if RULE.fullmatch(line) else [TableLine(number, cells_of(line))]
            continue
        if rows:
            reader.take_table(rows)
        rows = []
        if not line.strip() or RULE.fullmatch(line):
            reader.after_gap = True
        elif is_header(line) and not (reader.draft.steps or len(reader.sections) > 2):
            return from_csv(text)  # a spreadsheet's "Unicode text"
        else:
            item = ITEM.fullmatch(after)
            reader.take(line, number, bool(item and int(item[2] or item[3]) == 1))
    for step in (step for each in reader.sections for step in each.steps):
        if not step.action and not step.expectation:
            raise Unreadable(step.line, "this step is empty: write its action")
    return reader.cases()
