"""A page with its arrangement: what lies in what, and where."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rlbdd.browser.page import Element, Page
from rlbdd.browser.page_scripts import read_script
from rlbdd.browser.session import Session
from rlbdd.language.words import stems


@dataclass(eq=False)
class OutlineNode:
    ref: int
    shape: str = ""  # its tag and first class
    kinds: frozenset[str] = frozenset()  # see js/outline.js
    marks: str = ""  # classes, id and labels that are not shown
    box: tuple[int, int, int, int] = (0, 0, 0, 0)  # left, top, right, bottom
    parts: list["OutlineNode | str"] = field(default_factory=list, repr=False)
    parent: "OutlineNode | None" = field(default=None, repr=False)
    control: Element | None = field(default=None, repr=False)

    @cached_property
    def children(self) -> list["OutlineNode"]:
        return [each for each in self.parts if isinstance(each, OutlineNode)]

    @cached_property
    def _spaced_text(self) -> str:
        if self.control and self.control.takes_value:
            return f" {self.control.value} "
        text = "".join(each if isinstance(each, str) else each._spaced_text for each in self.parts)
        return text if "inline" in self.kinds and not self.control else f" {text} "

    @cached_property
    def text(self) -> str:
        """With what its fields hold."""
        return " ".join(self._spaced_text.split())

    @cached_property
    def lines(self) -> str:
        """Its text, with a line break around all that stands apart."""
        if self.control and self.control.takes_value:
            return f"\n{self.control.value}\n"
        text = "".join(each if isinstance(each, str) else each.lines for each in self.parts)
        return text if self.is_fragment else f"\n{text}\n"

    @property
    def is_fragment(self) -> bool:
        """Whether it is only a stretch of its line, as a search's hit is."""
        return "fragment" in self.kinds and (not self.control or self.control.role == "link")

    @cached_property
    def is_text(self) -> bool:
        """Whether it has words of its own."""
        is_field = self.control and self.control.takes_value
        return bool(is_field) or any(isinstance(part, str) and part.strip() for part in self.parts)

    @cached_property
    def all(self) -> list["OutlineNode"]:
        """Itself and its descendants, in the page's order."""
        return [self, *(node for child in self.children for node in child.all)]

    @cached_property
    def texts(self) -> list["OutlineNode"]:
        return [each for each in self.all if each.is_text and each.text]

    @cached_property
    def lineage(self) -> list["OutlineNode"]:
        """Itself and its ancestors, from the inside out."""
        return [self, *self.parent.lineage] if self.parent else [self]

    @cached_property
    def area(self) -> int:
        return (self.box[2] - self.box[0]) * (self.box[3] - self.box[1])

    @cached_property
    def twins(self) -> list["OutlineNode"]:
        """Itself and the siblings that look like it."""
        return self.parent._by_shape[self.shape] if self.parent else [self]

    @cached_property
    def _by_shape(self) -> dict[str, list["OutlineNode"]]:
        groups: dict[str, list[OutlineNode]] = {}
        for child in self.children:
            groups.setdefault(child.shape, []).append(child)
        return groups

    def holds(self, other: "OutlineNode") -> bool:
        return self in other.lineage

    def inside(self, *kinds: str) -> "OutlineNode | None":
        """The innermost box of such a kind around it, itself included."""
        return next((each for each in self.lineage if not each.kinds.isdisjoint(kinds)), None)

    @cached_property
    def is_chrome(self) -> bool:
        """Whether it is in the menus that every page has."""
        around = self.inside("nav", "header", "footer", "breadcrumb", "main", "dialog", "item")
        if around and "item" in around.kinds and around.parent:
            return around.parent.is_chrome
        return around is not None and around.kinds.isdisjoint(("main", "dialog"))


def _built(data: Any, parent: OutlineNode | None, controls: dict[int, Element]) -> OutlineNode:
    ref, shape, kinds, marks, box, parts = data
    node = OutlineNode(
        ref, shape, frozenset(kinds), marks, tuple(box), [], parent, controls.get(ref)
    )
    node.parts = [each if isinstance(each, str) else _built(each, node, controls) for each in parts]
    return node


@dataclass(eq=False)
class OutlinedPage:
    page: Page
    document: int = 0  # refs can be compared within one document
    outline: Any = None

    @cached_property
    def root(self) -> OutlineNode:
        controls = {each.ref: each for each in self.page.elements}
        tree = self.outline and self.outline["root"]
        return _built(tree, None, controls) if tree else OutlineNode(0, parts=[self.page.text])

    @property
    def size(self) -> tuple[int, int]:
        return (self.outline["width"], self.outline["height"]) if self.outline else (1, 1)

    @property
    def is_partial(self) -> bool:
        """Whether there is more to the page than was read."""
        return self.page.truncated or bool(self.outline and self.outline["cut"])

    @cached_property
    def by_ref(self) -> dict[int, OutlineNode]:
        return {each.ref: each for each in self.root.all}

    def node_of(self, control: Element) -> OutlineNode:
        """A control in a frame of another origin has no place in the tree."""
        return self.by_ref.get(control.ref) or OutlineNode(
            control.ref, parent=self.root, control=control
        )

    def of_kind(self, *kinds: str) -> list[OutlineNode]:
        return [each for each in self.root.all if not each.kinds.isdisjoint(kinds)]

    @cached_property
    def subject(self) -> frozenset[str]:
        return stems(" ".join(self.page.subject))

    @cached_property
    def focused(self) -> Element | None:
        around = (node for each in self.of_kind("focused") for node in each.lineage)
        return next((node.control for node in around if node.control and node.parent), None)

    @cached_property
    def dialogs(self) -> list[OutlineNode]:
        """Those that say so, and boxes that lie over the whole window or float in its middle."""
        width, height = self.size

        def lies_over(node: OutlineNode) -> bool:
            left, top, right, bottom = node.box
            is_across = 0 < left < 0.6 * width and 0.35 * width < right < width
            floats = is_across and 0 < top < 0.6 * height and bottom > 0.3 * height
            is_veil = node.area >= 0.9 * width * height
            return (floats or is_veil) and 1 < len(node.texts) < len(self.root.texts)

        over = [each for each in self.of_kind("fixed") if lies_over(each) and _has_controls(each)]
        over = [
            each for each in over if _is_seen(each) and not any("main" in e.kinds for e in each.all)
        ]
        marked = [each for each in self.of_kind("dialog") if each.text and _is_seen(each)]
        return outermost(marked or [each for each in over if not each.inside("nav", "menu")])

    def around(self, field: Element) -> OutlineNode:
        """The box that has the field with its label and its errors, and no other field."""
        node = self.node_of(field)
        for box in node.lineage[1:]:
            others = (e.control for e in box.all if e.control and not node.holds(e))
            if "form" in box.kinds or any(e.takes_value or e.submits for e in others):
                break
            node = box
        return node

    def texts_before(self, control: Element) -> list[OutlineNode]:
        """Those that are close to it and belong to no control, which may be its caption."""
        node = self.node_of(control)
        near = node.lineage[:4][-1].all
        earlier = near[: near.index(node)] if node in near else []
        return [e for e in earlier if e.is_text and not any(b.control for b in e.lineage[:3])]

    def is_notice(self, node: OutlineNode) -> bool:
        """Whether it is a message of the page, or part of one."""
        # The tree has spaces around a link, and the message need not.
        told = {each.text.replace(" ", "") for each in self.page.notices}
        return bool(told) and any(box.text.replace(" ", "") in told for box in node.lineage[:5])

    def shows_control(self, ref: int) -> bool:
        """Though it may be covered. One in a drawer that is slid away is not shown."""
        node = self.by_ref.get(ref)
        return node is not None and node.box[2] > 0 and node.box[0] < self.size[0]

    def new_since(self, earlier: "OutlinedPage") -> list[OutlineNode]:
        """The outermost boxes that have been added to a document that stayed."""
        if earlier.document != self.document:
            return []
        return outermost([each for each in self.root.all if each.ref not in earlier.by_ref])


def _has_controls(node: OutlineNode) -> bool:
    return any(each.control for each in node.all)


def _is_seen(node: OutlineNode) -> bool:
    return not node.inside("clear") and any(each.area > 0 for each in node.all)


def outermost(nodes: list[OutlineNode]) -> list[OutlineNode]:
    known = set(nodes)
    return [each for each in nodes if known.isdisjoint(each.lineage[1:])]


def innermost(nodes: list[OutlineNode]) -> list[OutlineNode]:
    around = {outer for each in nodes for outer in each.lineage[1:]}
    return [each for each in nodes if each not in around]


def within(scopes: list[OutlineNode]) -> Iterator[OutlineNode]:
    return (node for scope in outermost(scopes) for node in scope.all)


def outline_of(session: Session) -> OutlinedPage:
    """Of the page that the session has last read."""
    outline = session.browser.evaluate(f"(\n{read_script(__file__, 'outline')})()")
    return OutlinedPage(session.page, session.browser.documents, outline)
