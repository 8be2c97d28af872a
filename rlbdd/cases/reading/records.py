"""Cases in JSON and YAML, such as WebTestPilot's."""

import json
import re

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from rlbdd.cases.case import Case, Step
from rlbdd.cases.reading.columns import Unreadable, candidates
from rlbdd.cases.reading.lists import step_of

_SHAPE = "give `steps`, a list in which each has an `action` and may have an `expectation`"


def from_json(text: str) -> list[Case]:
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        raise Unreadable(error.lineno, f"this is not JSON ({error.msg}): correct it") from None
    except RecursionError:
        raise Unreadable(1, f"it is nested too deeply: {_SHAPE}") from None
    # YAML's parser knows the line of each value, and takes JSON once its strings are respelled.
    strings = re.sub(r'"(?:[^"\\]|\\.)*"', _respelled, text)
    return from_yaml(strings.replace("\t", " "))


def _respelled(found: re.Match[str]) -> str:
    value = json.loads(found[0]).encode(errors="replace").decode()
    return '"' + "".join(c if c.isalnum() else f"\\U{ord(c):08x}" for c in value) + '"'


def from_yaml(text: str) -> list[Case]:
    try:
        documents = list(yaml.compose_all(text, yaml.SafeLoader))
    except (yaml.YAMLError, RecursionError) as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", "")
        raise Unreadable(
            mark.line + 1 if mark else 1,
            f"this is not YAML ({problem or 'it has a control code'}): "
            "check the indenting, and quote a value that has a colon or starts with a quote",
        ) from None
    cases = [case for each in documents if each.value for case in _cases(each)]
    if not cases:
        raise Unreadable(1, f"there is no case: {_SHAPE}")
    return cases


def _line(node: Node) -> int:
    return int(node.start_mark.line) + 1


def _parts(node: Node, part: str) -> list[Node]:
    pairs = node.value if isinstance(node, MappingNode) else []
    return [pairs[each][1] for each in candidates(part, [str(key.value) for key, _ in pairs])]


def _text(node: Node, part: str) -> str:
    for each in _parts(node, part):
        items = each.value if isinstance(each, SequenceNode) else [each]
        if not all(isinstance(item, ScalarNode) for item in items):
            if part in ("action", "expectation"):
                raise Unreadable(_line(each), f"the {part} is not text: put it in quotes")
            continue
        text = "\n".join(item.value.strip() for item in items if not item.tag.endswith(":null"))
        if text and not (part == "action" and text.isdigit()):
            return text
    return ""


def _steps_in(node: Node) -> SequenceNode | None:
    return next((each for each in _parts(node, "action") if isinstance(each, SequenceNode)), None)


def _cases(node: Node) -> list[Case]:
    if listed := _steps_in(node):
        steps = _steps(listed)
        if closing := _text(node, "expectation"):
            steps += (Step("", closing, line=_line(node)),)
        name = _text(node, "name") or _text(node, "id")
        return [Case(name, steps, _text(node, "url"), _text(node, "given"))]
    if isinstance(node, SequenceNode):
        if any(map(_steps_in, node.value)):
            return [case for each in node.value for case in _listed_case(each)]
        return [Case("", _steps(node))]
    for _, value in node.value if isinstance(node, MappingNode) else ():
        if _steps_in(value) or (
            isinstance(value, SequenceNode) and any(map(_steps_in, value.value))
        ):
            return _cases(value)
    raise Unreadable(_line(node), f"there is no list of steps: {_SHAPE}")


def _listed_case(node: Node) -> list[Case]:
    if not _steps_in(node):
        raise Unreadable(_line(node), f"this case has no list of steps: {_SHAPE}")
    return _cases(node)


def _steps(listed: SequenceNode) -> tuple[Step, ...]:
    if not listed.value:
        raise Unreadable(_line(listed), f"the list of steps is empty: {_SHAPE}")
    return tuple(map(_step, listed.value))


def _step(node: Node) -> Step:
    if isinstance(node, ScalarNode) and node.value.strip():
        return step_of(node.value.strip(), _line(node))
    step = Step(_text(node, "action"), _text(node, "expectation"), _text(node, "data"), _line(node))
    keys = [str(key.value) for key, _ in node.value] if isinstance(node, MappingNode) else []
    if not step.action and not (step.expectation and (len(keys) == 1 or _parts(node, "action"))):
        raise Unreadable(_line(node), f"this step has no action: {_SHAPE}")
    # A misspelt key would leave the step unjudged, and so let it pass.
    if not _parts(node, "expectation") and (odd := [k for k in keys if re.match("(?i)ex[pc]", k)]):
        raise Unreadable(_line(node), f"the key `{odd[0]}` is not known: call it `expectation`")
    return step
