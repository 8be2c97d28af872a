"""Cases in text or Markdown: numbered lists, and tables."""

import re
from dataclasses import dataclass, field, replace

from rlbdd.cases.case import Case, Step
from rlbdd.cases.grammar import is_claim, verb_of
from rlbdd.cases.quoting import sealed
from rlbdd.cases.reading import tables
from rlbdd.cases.reading.columns import Unreadable, candidates, names

_ITEM = re.compile(
    r"(\s*)(?:[-*] )?[*_]*(?:step\s*(\d+)\s*[.):–—-]?|\(?(\d+)(?:[.):]|\s[-–]|"
    r"\t))[*_]*(?!\d)\s*(.*)",
    re.IGNORECASE,
)
_BULLET = re.compile(r"\s*(?:[-*+•>]\s+)+(?:\[[ xX]\]\s+)?")
_LABEL = re.compile(
    r"[*_(]*\b(?:expect(?:ed|ation|s)?(?: (?:result|outcome|behaviou?r)s?)?|result|outcome)"
    r"[*_]*\s*:[*_]*\s*",
    re.IGNORECASE,
)
_ARROW = re.compile(r"\s*(?:-+>|=+>|→|⇒|➔)\s*|\s+(?:[—–|]|--?)\s+|\t+")
_CAPTION = re.compile(r"[#*_\s]*([^:*_]+?)[*_\s]*(?::[*_\s]*(.*))?")
_RULE = re.compile(r"[\s|:=*_-]{3,}|```.*|<!--.*-->")


def step_of(text: str, line: int) -> Step:
    """An action, with the expectation that may follow it on its line."""
    text = re.sub(r"(?i)^(?:\[[ x]\]\s*)?(?:[*_]*action[*_]*:[*_]*\s*)?", "", text.strip())
    if label := next((m for m in _LABEL.finditer(text) if _is_outside_quotes(m)), None):
        action, expectation = text[: label.start()], text[label.end() :]
        expectation = expectation.removesuffix(")") if "(" in label[0] else expectation
        return Step(re.sub(r"[\s,;|>=→—–-]+$", "", action), expectation.strip(), line=line)
    arrows = [each for each in _ARROW.finditer(text) if _is_outside_quotes(each)]
    for arrow, following in zip(arrows, [*arrows[1:], None], strict=False):
        part = sealed(text[arrow.end() : following.start() if following else None])
        opening = verb_of(sealed(text))
        is_name = len(part.split()) < 3 and "=" not in arrow[0]  # as in Settings -> Users
        leads_on = is_name and (not opening or opening[0] in ("go", "choose") or following)
        is_pointer = arrow[0].strip() not in ("-", "–", "—", "--")
        if is_claim(part) or (is_pointer and not leads_on):
            return Step(text[: arrow.start()], text[arrow.end() :], line=line)
    return Step(text, line=line)


def _is_outside_quotes(found: re.Match[str]) -> bool:
    marked = found.string[: found.start()] + " \0 " + found.string[found.end() :]
    return "\0" in sealed(marked.replace("*", ""))


@dataclass
class _Reader:
    cases: list[Case] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    results: list[tuple[int, Step]] = field(default_factory=list)  # a list of their own
    about: dict[str, str] = field(default_factory=dict)
    part: str = "action"  # what the lines now hold
    title: str = ""  # the last line that stood alone: a name, if a new list follows
    indent: int = 0
    after_gap: bool = False

    def close(self) -> None:
        if not self.steps:
            return
        given = [number for number, _ in self.results]
        is_by_step = self.numbers[-1] in given and set(given) <= set(self.numbers)
        for number, result in self.results:
            self._expect(result.expectation, self.numbers.index(number) if is_by_step else -1)
        if empty := [each for each in self.steps if not each.action and not each.expectation]:
            raise Unreadable(empty[0].line, "this step is empty: write its action")
        self.add(Case("", tuple(self.steps)))
        self.steps, self.numbers, self.results, self.about = [], [], [], {}

    def add(self, case: Case) -> None:
        name, url, given = (self.about.get(each, "") for each in ("name", "url", "given"))
        self.cases.append(Case(case.name or name, case.steps, url, case.given or given.strip()))

    def _expect(self, text: str, at: int = -1, joint: str = "\n") -> None:
        step = self.steps[at]
        self.steps[at] = replace(step, expectation=f"{step.expectation}{joint}{text}".strip())

    def take(self, text: str, line: int) -> None:
        item = _ITEM.fullmatch(text.lstrip("#") if re.match(r"(?i)#+\s*step", text) else text)
        if item and self.steps and self.part == "action" and len(item[1]) > self.indent + 1:
            self._continue(item[4], is_bullet=True)
        elif item:
            self._item(int(item[2] or item[3]), item[4], line)
            self.indent = len(item[1])
        elif not self._caption(text):
            self._prose(text, line)
        self.after_gap = False

    def _item(self, number: int, text: str, line: int) -> None:
        if self.part == "given" and not (number == 1 and self.after_gap and "given" in self.about):
            self.about["given"] = f"{self.about.get('given', '')} {text}"
        elif self.part == "expectation":
            self.results.append((number, Step("", text, line=line)))
        elif self.part != "aside":
            if number == 1 and self.numbers and self.numbers[-1] > 1:
                self.close()
                self.about["name"] = self.title
            self.part, self.title = "action", ""
            self.steps.append(step_of(text, line))
            self.numbers.append(number)

    def _caption(self, text: str) -> bool:
        """Takes a heading, or a line such as "Preconditions: none"."""
        is_heading = text.startswith("#")
        found = _CAPTION.fullmatch(text) if is_heading or not text[0].isspace() else None
        caption, rest = (found[1], found[2] or "") if found else ("", "")
        if names("expectation", caption) and not rest and self.steps:
            is_for_all = is_heading or self.after_gap or caption.lower().endswith("s")
            self.part = "expectation" if is_for_all else self.part
        elif names("action", caption) and not rest and "descr" not in caption.lower():
            self.close()
            self.part = "action"
        elif names("given", caption):
            self.close()
            self.about |= {"given": rest} if rest else {}
            self.part = "action" if rest else "given"
        elif names("url", caption) and not self.steps:
            self.about["url"] = rest
        elif re.fullmatch(r"(?i)notes?|comments?|post-?conditions?|actual results?", caption):
            self.part = self.part if rest else "aside"
        elif is_heading or (rest and names("name", re.sub(r"\s*\d+$", "", caption))):
            self.close()
            self.about["name"] = text.strip("#*_ ") if is_heading else rest
            self.part = "action"
        else:
            return False
        return True

    def _prose(self, text: str, line: int) -> None:
        bullet = _BULLET.match(text)
        bare = text[bullet.end() :] if bullet else text.strip()
        if self.part == "given":
            self.about["given"] = f"{self.about.get('given', '')} {bare}"
        elif self.part == "expectation":
            self.results.append((0, Step("", bare, line=line)))
        elif self.part == "aside":
            return
        elif not self.steps:
            self.about.setdefault("name", bare)
        elif self.after_gap and not (
            bullet or text[0].isspace() or _LABEL.match(bare) or is_claim(sealed(bare))
        ):
            self.title = bare
        else:
            self._continue(bare, bool(bullet))

    def _continue(self, text: str, is_bullet: bool) -> None:
        step = self.steps[-1]
        opening = verb_of(sealed(text))
        is_wrapped = not is_bullet and not text[:1].isupper()
        if marker := _LABEL.match(text) or _ARROW.match(text):
            self._expect(text[marker.end() :])
        elif step.expectation:
            self._expect(text, joint=" " if is_wrapped else "\n")
        elif (
            not step.action
            or step.action.endswith(":")
            or (is_wrapped and not (is_claim(sealed(text)) and text[0] in "\"'“"))
            or (opening and not is_claim(sealed(text)))
        ):
            joint = " " if is_wrapped else "\n"
            self.steps[-1] = step_of(f"{step.action}{joint}{text}", step.line)
        else:
            self._expect(text)


def from_text(text: str) -> list[Case]:
    reader, rows = _Reader(), list[tables.Row]()
    lines = [*text.split("\n"), ""]
    for number, line in enumerate(lines, 1):
        is_row = line.lstrip().startswith("|") or (
            "|" in line and (rows or re.fullmatch(r"[\s:-]+\|[\s|:-]+", lines[number]))
        )
        if is_row:
            rows += [] if _RULE.fullmatch(line) else [tables.Row(number, _cells(line))]
            continue
        if rows and (
            candidates("action", rows[0].cells) or candidates("expectation", rows[0].cells)
        ):
            reader.close()
            for case in tables.from_rows(rows):
                reader.add(case)
            reader.about = {}
        rows = []
        if not line.strip() or _RULE.fullmatch(line):
            reader.after_gap = True
        elif _is_header(line):
            return tables.from_csv(text)  # a spreadsheet's "Unicode text"
        else:
            reader.take(line.rstrip(), number)
    reader.close()
    if not reader.cases:
        raise Unreadable(1, 'there is no step: number them, as in 1. Click "Save"')
    return reader.cases


def _is_header(line: str) -> bool:
    cells = re.split("[\t,;]", line)
    return bool(candidates("action", cells) and candidates("expectation", cells))


def _cells(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
    return [re.sub(r"<br\s*/?>", "\n", each).replace("\\|", "|").strip() for each in cells]
