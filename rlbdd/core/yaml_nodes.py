"""YAML and JSON as nodes with lines. Refuses what YAML would lose silently, or read without end."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from rlbdd.core.documents import DEEPEST, TOO_DEEP, Unreadable, json_value

Keys = tuple[str, ...]  # that lead to a value
_NODE_SIZE = 10  # in letters
_COMMENT = re.compile(r"([ \t]+)#(.*)")
_COMMENT_BELOW = re.compile(r"(?:[ \t\r]*+\n)++( *+)#(.*)")
_SWITCHED_OFF = re.compile(r"#|- |[\w-]+:(\s|$)")  # a key or an item that was made a comment


def line_of(node: Node) -> int:
    return int(node.start_mark.line) + 1


class _Loader(yaml.SafeLoader):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._depth = 0
        self._extents: dict[Node, tuple[int, int]] = {}  # size and depth, with aliases spelt out
        self.margins: dict[Node, int] = {}  # a line that is indented further goes on with the value
        self._allowance = 100_000 + 10 * len(text)  # for all that aliases repeat

    def compose_node(self, parent: Node | None, index: Any) -> Node:
        event = self.peek_event()
        line, is_alias = event.start_mark.line + 1, isinstance(event, yaml.AliasEvent)
        if self._depth > DEEPEST:
            raise Unreadable(line, TOO_DEEP)
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        assert node
        if not is_alias:
            self._extents[node] = self._extent_of(node)
            is_keyed = isinstance(index, Node)
            self.margins[node] = index.start_mark.column if is_keyed else node.start_mark.column - 1
        elif node not in self._extents:
            raise Unreadable(line, "this alias stands within its own anchor: remove it")
        size, depth = self._extents[node]
        self._allowance -= size * is_alias
        if self._allowance < 0:
            raise Unreadable(line, "its aliases repeat too much: write the values out")
        if self._depth + depth > DEEPEST:
            raise Unreadable(line, TOO_DEEP)
        return node

    def _extent_of(self, node: Node) -> tuple[int, int]:
        if node.tag.startswith("!"):
            raise Unreadable(line_of(node), f"YAML takes {node.tag} for a tag: put it in quotes")
        if isinstance(node, ScalarNode):
            return _NODE_SIZE + len(node.value), 0
        if isinstance(node, MappingNode):
            self._settle_keys(node)
        is_list = isinstance(node, SequenceNode)
        parts = node.value if is_list else [each for pair in node.value for each in pair]
        sizes, depths = zip((_NODE_SIZE, 0), *(self._extents[each] for each in parts), strict=True)
        return sum(sizes), 1 + max(depths)

    def _settle_keys(self, node: MappingNode) -> None:
        """Each key once. One of its own may replace one that `<<` brings."""
        seen = set()
        for key, _ in node.value:
            if not isinstance(key, ScalarNode):
                raise Unreadable(line_of(key), "a key is not text: put braces in quotes")
            if key.value in seen:
                raise Unreadable(
                    line_of(key),
                    f"the key {key.value[:80]} is there twice: remove one, "
                    "or begin a new item of the list before it",
                )
            seen.add(key.value)
        self.flatten_mapping(node)
        node.value = list({key.value: (key, value) for key, value in node.value}.values())


def yaml_documents(text: str, is_wording: Callable[[Keys], bool]) -> list[Node]:
    """Those that are not empty. `is_wording` tells the values that may speak of a page."""
    try:
        loader, found = _Loader(text), list[Any]()
        while loader.check_node():
            found.append(loader.get_node())
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(
            error.problem_mark.line if error.problem_mark else 0, error.problem
        ) from None
    except yaml.reader.ReaderError as error:
        raise _not_yaml(text.count("\n", 0, error.position), "it has a control code") from None
    except (ValueError, OverflowError):
        raise _not_yaml(loader.line, "an escape names no letter") from None
    documents = [each for each in found if each.value != ""]
    for keys, node in (each for document in documents for each in scalars_in(document)):
        if not node.style:
            _refuse_cut_value(text, node, is_wording(keys))
            _refuse_cut_line(text, node, is_wording(keys), loader.margins[node])
    return documents


def yaml_document(text: str, is_wording: Callable[[Keys], bool]) -> Node | None:
    documents = yaml_documents(text, is_wording)
    if len(documents) > 1:
        raise Unreadable(line_of(documents[1]), "a second document begins: remove the --- above")
    return documents[0] if documents else None


def _not_yaml(lines_before: int, problem: str | None) -> Unreadable:
    return Unreadable(
        lines_before + 1,
        f"this is not YAML ({problem}): "
        "check the indenting, and quote a value that has a colon or starts with a quote",
    )


def scalars_in(node: Node, keys: Keys = ()) -> Iterator[tuple[Keys, ScalarNode]]:
    if isinstance(node, ScalarNode):
        yield keys, node
    elif isinstance(node, MappingNode):
        for key, value in node.value:
            yield from scalars_in(value, (*keys, key.value))
    else:
        for each in node.value:
            yield from scalars_in(each, keys)


def _refuse_cut_value(text: str, node: ScalarNode, is_wording: bool) -> None:
    """YAML ends "Close issue #12" and "Fill in the PO # field" at the #."""
    comment = _COMMENT.match(text, node.end_mark.index)
    if not comment:
        return
    is_words = node.tag.endswith(":str")
    is_attached = bool(comment[2][:1].strip())
    is_near = len(comment[1]) < 2 and (is_words or comment[2][1:2].isdigit())
    is_cut = (is_attached or is_near) if is_wording else (is_attached and is_words)
    if is_cut:
        raise Unreadable(
            node.end_mark.line + 1,
            "YAML would drop all from the # on: put the value in quotes, "
            "or give a comment two spaces before its # and one after",
        )


def _refuse_cut_line(text: str, node: ScalarNode, is_wording: bool, margin: int) -> None:
    """Nor does a value go on with a line that opens with a #, however it is indented."""
    comment = _COMMENT_BELOW.match(text, node.end_mark.index)
    if not comment or len(comment[1]) <= margin or _SWITCHED_OFF.match(comment[2].lstrip()):
        return
    is_attached, is_words = bool(comment[2][:1].strip()), node.tag.endswith(":str")
    if (is_attached or is_words) if is_wording else (is_attached and is_words):
        raise Unreadable(
            node.end_mark.line + 1 + comment[0].count("\n"),
            "YAML would drop this line from the value above: put the value in quotes, "
            "or indent a comment no further than the key",
        )


def value_of(node: Node | None) -> Any:
    try:
        return yaml.SafeLoader("").construct_document(node) if node else None
    except (yaml.YAMLError, ValueError, LookupError, AttributeError):
        assert node
        raise Unreadable(
            line_of(node), "a date, number or tag is amiss: put it in quotes"
        ) from None


def json_document(text: str) -> Node:
    """As YAML's nodes, which know their lines. YAML takes JSON once its strings are respelt."""
    json_value(text, once=False)
    respelt = re.sub(r'("(?:[^"\\]|\\.)*+")(?:(\s*+):)?', _respelt, text).replace("\t", " ")
    if not (node := yaml_document(respelt, lambda keys: False)):
        raise Unreadable(1, "it holds nothing: fill it in")
    return node


def _respelt(found: re.Match[str]) -> str:
    value = json.loads(found[1]).encode(errors="replace").decode()
    inner = re.sub(r"[^\w !#-\[\]-~]", lambda each: f"\\U{ord(each[0]):08x}", value)
    return f'"{inner}"' + ("" if found[2] is None else f":{found[2]}")
