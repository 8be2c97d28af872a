"""What a run has met on its way that could explain a miss, as plain data."""

from dataclasses import dataclass, field

from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element
from rlbdd.browser.urls import origin, path_of, place
from rlbdd.goal.evidence import Evidence
from rlbdd.goal.placement import Fit
from rlbdd.goal.progress import FAINT, Status
from rlbdd.ground.values import Value
from rlbdd.language.words import stems
from rlbdd.maze.candidates import is_allowed
from rlbdd.maze.env import Maze
from rlbdd.maze.view import View


@dataclass
class MissNotes:
    progress: float = 0.0  # the most that any moment had
    nearer_at: int = 0  # the action that last raised it
    was_on_topic: bool = False
    # By the text of a value of the sentence.
    statuses: dict[str, int] = field(default_factory=dict)  # the best that it had
    shown_at: dict[str, str] = field(default_factory=dict)  # the first path with a control for it
    fields: dict[str, str] = field(default_factory=dict)  # the first that it fitted
    accepted: list[str] = field(default_factory=list)  # kinds of write
    refused: dict[str, str] = field(default_factory=dict)  # by kind, if none was ever taken
    # By place or path.
    read_in_part: dict[str, str] = field(default_factory=dict)  # a path there
    crowded: dict[str, str] = field(default_factory=dict)  # a path where candidates were cut
    unusable: dict[str, float] = field(default_factory=dict)  # the progress on the way there
    guarded: dict[str, str] = field(default_factory=dict)  # by a control's name, its path

    def add(self, maze: Maze, actions: int) -> None:
        """Call after each reset and each decision."""
        view, walk = maze.view, maze.walk
        if view.progress > self.progress:
            self.progress = view.progress
            self.nearer_at = actions if view.progress >= FAINT and walk.outcomes else 0
        self.was_on_topic |= view.on_topic
        for value, status in walk.evidence.statuses.items():
            self._add_value(value, status, maze)
        if view.last:
            self._add_writes(view.last)
        self._add_limits(maze)

    def _add_value(self, value: Value, status: Status, maze: Maze) -> None:
        page, text = maze.view.page, value.text
        self.statuses[text] = max(self.statuses.get(text, 0), int(status))
        if text not in self.shown_at and any(
            any(map(value.is_in, (each.with_row, *each.options))) for each in page.elements
        ):
            self.shown_at[text] = path_of(page.url)
        for fit, home in maze.placement.homes(value, page):
            if fit >= Fit.LIKELY:
                self.fields.setdefault(text, f'"{home.name}" on {path_of(page.url)}')

    def _add_writes(self, outcome: Outcome) -> None:
        for request in outcome.refusals or outcome.accepted:
            kind = f"{request.method} {request.operation}"
            if kind in self.accepted:
                continue
            if outcome.refusals:
                self.refused[kind] = request.in_words
            else:
                self.accepted.append(kind)
                self.refused.pop(kind, None)

    def _add_limits(self, maze: Maze) -> None:
        view, nodes = maze.view, maze.graph.nodes
        here, path = place(view.page.url), path_of(view.page.url)
        if view.page.truncated:
            self.read_in_part[here] = path
        if maze.observation["mask"].all():
            self.crowded[here] = path
        is_an_answer = view.last and view.last.writes
        if not (is_an_answer or view.page.more_below or any(it.element for it in view.candidates)):
            reached = max((nodes[it].progress for it in maze.walk.nodes if it in nodes), default=0)
            self.unusable[path] = max(self.unusable.get(path, 0.0), reached)
        evidence = maze.walk.evidence
        for element in _not_offered(view):
            is_guarded = not is_allowed(element, view.page, evidence, maze.guards)
            if is_guarded and _may_matter(element, view, evidence):
                self.guarded.setdefault(element.name, path)


def _not_offered(view: View) -> list[Element]:
    offered = {each.element.ref for each in view.candidates if each.element}
    return [it for it in view.page.elements if it.name and not (it.ref in offered or it.disabled)]


def _may_matter(element: Element, view: View, evidence: Evidence) -> bool:
    """Most pages have a "Log out" and links to other sites, which few goals need."""
    is_said = bool(stems(element.name) & evidence.part.words)
    if element.href and origin(element.href) != origin(view.page.url):
        return is_said
    if evidence.part.creates:
        return False
    names = [each for each in evidence.part.values if each.identifies]
    is_its_row = any(each.is_in(element.with_row) for each in names)
    return is_said or is_its_row or (element.region != "nav" and view.on_topic and not element.row)
