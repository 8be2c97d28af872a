"""Cases in JSON and YAML, such as WebTestPilot's and Qase's."""

import re
from collections.abc import Iterator

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from rlbdd.cases.case import Case
from rlbdd.cases.reading.asides import (
    TESTERS_VERDICT,
    Position,
    is_about_testing,
    speaks_of_use,
    tells_of_a_run,
)
from rlbdd.cases.reading.columns import ACTIONS, EXPECTATIONS, Part, part_of
from rlbdd.cases.reading.draft import Draft, excerpt, not_known
from rlbdd.cases.reading.steps import evened, scripted, step_of, steps_in
from rlbdd.core.documents import Unreadable
from rlbdd.core.yaml_nodes import Keys, json_document, line_of, scalars_in, yaml_documents

_COUNTING = re.compile(r"(?i)(step.?|sort.?)?(order|seq|sequence)")
_SHAPE = "give `steps`, a list in which each has an `action` and may have an `expectation`"


def from_json(text: str) -> list[Case]:
    return _Reader().cases_of([json_document(text)])


def from_yaml(text: str) -> list[Case]:
    return _Reader().cases_of(yaml_documents(text, _is_wording))


def take_front_matter(text: str, draft: Draft) -> bool:
    """The keys between two lines of --- that open Markdown. False if `text` is something else."""
    try:
        (node,) = yaml_documents(text, _is_wording)
    except (Unreadable, ValueError):
        return False
    if not _pairs(node) or any(part_of(key.value) in ACTIONS for key, _ in _pairs(node)):
        return False
    _Reader().take_metadata(node, draft)
    return True


def _is_wording(keys: Keys) -> bool:
    return not keys or part_of(keys[-1]) not in (Part.BOOKKEEPING, Part.ID, Part.URL, Part.GIVEN)


def _pairs(node: Node) -> list[tuple[ScalarNode, Node]]:
    return node.value if isinstance(node, MappingNode) else []


def _filled(node: Node) -> Iterator[tuple[Keys, ScalarNode]]:
    return (
        (keys, each)
        for keys, each in scalars_in(node)
        if each.value.strip() and not each.tag.endswith(":null")
    )


def _lists_steps(key: ScalarNode, value: Node) -> bool:
    part = part_of(key.value)
    if isinstance(value, ScalarNode):
        is_plural = part == Part.STEPS and key.value.lower().rstrip().endswith("steps")
        return (is_plural or part == Part.SCRIPT) and any(_filled(value))
    return part in ACTIONS and isinstance(value, SequenceNode)


def _is_case(node: Node) -> bool:
    return any(_lists_steps(*each) for each in _pairs(node))


def _holds_cases(node: Node) -> bool:
    inner = node.value if isinstance(node, SequenceNode) else [each for _, each in _pairs(node)]
    return _is_case(node) or any(map(_holds_cases, inner))


class _Reader:
    """Keeps account of each value, so that one which nothing took is refused."""

    def __init__(self) -> None:
        self._taken: set[Node] = set()
        self._left: list[tuple[ScalarNode, Node]] = []

    def cases_of(self, documents: list[Node]) -> list[Case]:
        cases = [case for each in documents for case in self._document(each)]
        if not cases:
            raise Unreadable(1, f"there is no case: {_SHAPE}")
        # An anchor may stand under any key, if its aliases are used.
        for key, value in self._left:
            if any(each not in self._taken for _, each in _filled(value)):
                raise not_known(f"the key `{excerpt(key.value)}`", line_of(key))
        return cases

    def _document(self, node: Node) -> Iterator[Case]:
        if _holds_cases(node):
            yield from self._cases(node, None, "")
        elif isinstance(node, SequenceNode):
            self._steps(node, draft := Draft(line_of(node)))
            yield draft.case()
        else:
            raise Unreadable(line_of(node), f"there is no list of steps: {_SHAPE}")

    def _cases(self, node: Node, outer: Draft | None, name: str) -> Iterator[Case]:
        if isinstance(node, SequenceNode):
            for each in node.value:
                if not (_holds_cases(each) or self._is_empty_group(each)):
                    raise Unreadable(line_of(each), f"this case has no list of steps: {_SHAPE}")
                yield from self._cases(each, outer, "")
            return
        draft, is_case = Draft(line_of(node), outer), _is_case(node)
        groups = []
        for key, value in _pairs(node):
            if _lists_steps(key, value):
                self._steps(value, draft)
            elif _holds_cases(value):
                groups.append((key, value))
            elif key.value.lower() in ("meta", "metadata") and _pairs(value):
                self.take_metadata(value, draft)
            elif part_of(key.value) == Part.UNKNOWN and self._is_about_testing(key, value, node):
                draft.show(key.value, self._text(value))
            else:
                self._about(key, value, draft, Position.CASE)
        if is_case:
            self._left += groups
            yield draft.case(name)
        else:
            for key, value in groups:
                yield from self._cases(value, draft, key.value)

    def take_metadata(self, node: Node, draft: Draft) -> None:
        """Its place says that a key of any name is about the case."""
        for key, value in _pairs(node):
            if part_of(key.value) not in (Part.UNKNOWN, *ACTIONS):
                self._about(key, value, draft, Position.CASE)
            elif part_of(key.value) in ACTIONS or speaks_of_use(key.value):
                raise not_known(f"the key `{excerpt(key.value)}`", line_of(key))
            elif text := self._text(value):
                draft.keep_books(key.value, text, line_of(key), f"the key `{key.value}`")

    @staticmethod
    def _is_about_testing(key: ScalarNode, value: Node, case: Node) -> bool:
        if not isinstance(value, ScalarNode):
            return False
        steps = (each.value for keys, each in _filled(case) if part_of(keys[-1]) <= Part.ENDING)
        return is_about_testing(key.value, [value.value], steps)

    @staticmethod
    def _is_empty_group(node: Node) -> bool:
        return any(key.value in ("cases", "tests") and not it.value for key, it in _pairs(node))

    def _text(self, node: Node) -> str:
        lines = []
        for keys, each in _filled(node):
            self._taken.add(each)
            lines.append(": ".join([*keys, evened(each.value)]))
        return "\n".join(lines)

    def _about(self, key: ScalarNode, value: Node, draft: Draft, place: Position) -> None:
        if part_of(key.value) == Part.UNKNOWN:
            self._left.append((key, value))
        else:
            what = f"the key `{key.value}`"
            draft.take(key.value, self._text(value), line_of(key), what, place)

    def _steps(self, node: Node, draft: Draft) -> None:
        if isinstance(node, ScalarNode):
            for step in scripted(self._text(node), line_of(node)):
                draft.add(step)
            return
        if not node.value:
            raise Unreadable(line_of(node), f"the list of steps is empty: {_SHAPE}")
        for number, each in enumerate(node.value, 1):
            if isinstance(each, SequenceNode):
                self._steps(each, draft)
            elif isinstance(each, ScalarNode):
                draft.add(step_of(self._text(each), line_of(each)))
            else:
                self._step(each, number, draft)

    def _step(self, node: Node, number: int, draft: Draft) -> None:
        actions, expected, data = list[str](), list[str](), list[str]()
        parts = {part_of(key.value) for key, _ in _pairs(node)}
        nested, others = [], []
        for key, value in _pairs(node):
            part = part_of(key.value)
            if part == Part.STEPS and isinstance(value, SequenceNode):
                nested += [value] * bool(value.value)
            elif part in ACTIONS or part in EXPECTATIONS or part == Part.ENDING:
                if any(keys for keys, _ in scalars_in(value)):
                    raise Unreadable(line_of(value), f"`{key.value}` is not text: put it in quotes")
                text = self._text(value)
                if part in ACTIONS:
                    actions += [text] * (bool(text) and not text.isdigit())
                elif part != Part.RESULT or not text or not tells_of_a_run(text):
                    expected += [text] * bool(text)
                elif TESTERS_VERDICT.fullmatch(text) or parts & (EXPECTATIONS - {Part.RESULT}):
                    draft.show(key.value, text)
                else:
                    expected.append(text)
            elif part == Part.DATA:
                data.append(self._text(value))
            else:
                others.append((key, value))
        for key, value in others:
            part = part_of(key.value)
            if part == Part.DESCRIPTION and not actions:
                actions.append(self._text(value))
            elif part == Part.ID:
                if text := self._text(value):
                    what = f"the key `{key.value}`"
                    draft.keep_books(key.value, text, line_of(key), what, Position.STEP)
            elif part in (Part.NAME, Part.DESCRIPTION):
                draft.take("note", self._text(value), line_of(key), f"the key `{key.value}`")
            elif (
                part == Part.UNKNOWN
                and _COUNTING.fullmatch(key.value)
                and value.value == str(number)
            ):
                self._taken.add(value)
            elif part == Part.URL:
                self._left.append((key, value))
            else:
                self._about(key, value, draft, Position.STEP)
        is_only_a_check = bool(expected) and (Part.UNKNOWN not in parts or bool(parts & ACTIONS))
        if not (any(actions) or is_only_a_check or nested):
            raise Unreadable(line_of(node), f"this step has no action: {_SHAPE}")
        action, expectation, values = map("\n".join, (actions, expected, data))
        for step in steps_in(action, expectation, values, line_of(node)):
            draft.add(step)
        for each in nested:
            self._steps(each, draft)
