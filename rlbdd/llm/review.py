"""A model reads what an agent has seen, and says what it suspects."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import path_of
from rlbdd.config.model_settings import ReviewSettings
from rlbdd.core.console import counted, say, warn
from rlbdd.core.errors import ModelDown, UsageError
from rlbdd.defects.trails import Trail, Trails
from rlbdd.llm import describing
from rlbdd.llm.briefing import Briefing, brief
from rlbdd.llm.bugs import Bugs
from rlbdd.llm.errors import NoAnswer, NoRoom, Stopped
from rlbdd.llm.model import Model
from rlbdd.llm.replies import Reply, ReplyText
from rlbdd.llm.workspace import Workspace
from rlbdd.maze.env import Maze

_REPORT = """You write the bug report of a visit to a website, from its numbered steps and their \
screenshots. Report only what a visitor would call a bug: a link that leads to the wrong thing, \
content that contradicts itself or the calendar, text that is leaked or unreadable, a control \
that fails. A file, another site, or a request that the guards stopped is no bug. For each bug \
give the `step` that shows it, a `quote` of the page's own words there, the label of the \
`control` at fault if there is one, and a `summary`. An empty list is a good report."""
_MOST_KEPT = 400
_MOST_OF_A_REPORT = 8
_LINKS_TOLD = 40

BugKind = Literal[
    "broken link", "wrong link", "dead control", "error", "leaked value", "unreadable",
    "broken image", "search", "wrong figure", "content", "other",
]  # fmt: skip


class BugClaim(Reply):
    step: int
    quote: ReplyText = ""
    control: ReplyText = ""
    summary: ReplyText
    kind: BugKind


class Report(Reply):
    bugs: list[BugClaim]


@dataclass(frozen=True)
class ReviewedPage:
    page: Page
    came_by: str
    trails: tuple[Trail, ...]  # the ways here from a fresh session
    controls: tuple[Element, ...]  # those that the guards allow
    images: Sequence[bytes]
    place: str
    found_at: int  # actions into the run

    def in_words(self, letters: int) -> str:
        links = [describing.control_in_words(it) for it in self.page.elements if it.href]
        around = "\n".join([self.came_by, "Links:", *dict.fromkeys(links[:_LINKS_TOLD])])
        return f"{describing.page_in_words(self.page, letters)}\n{describing.fenced(around)}"


class Review:
    def __init__(self, model: Model, settings: ReviewSettings) -> None:
        self.model, self._settings = model, settings
        self._bugs = Bugs(Path(settings.bugs)) if settings.bugs else None
        self.keeps_every_step = False  # and reads them in their order, as one trajectory
        self.reviewed = 0
        self._moments: dict[object, ReviewedPage] = {}
        self._briefing: Briefing | None = None
        self._workspace: Workspace | None = None

    def look(self, maze: Maze, trails: Trails, actions: int) -> None:
        """Call after every reset and step."""
        view, walk = maze.view, maze.walk
        key = actions if self.keeps_every_step else (path_of(view.page.url), view.state)
        is_ours = view.page.clues.is_html and view.page.url.startswith("http")
        is_a_probe = self.keeps_every_step and maze.auditing
        if is_a_probe or key in self._moments or len(self._moments) == _MOST_KEPT:
            return
        if not is_ours and self._moments:
            return
        self._workspace = self._workspace or Workspace(self.model, maze.entrance.session)
        last = walk.route[-1]
        used = describing.control_in_words(last.element) if last.element else last.action.text
        self._moments[key] = ReviewedPage(
            view.page,
            f"Came by: {last.action.kind} {used} -> {describing.result_in_words(last)}",
            tuple(trails.to(walk.route, walk.is_jump)),
            tuple(it.element for it in view.candidates if it.element and it.kind == "click"),
            self._workspace.screenshot(),
            maze.graph.page_at(view.page.url),
            actions,
        )

    def briefing(self) -> Briefing:
        if not self._briefing:
            start = next(iter(self._moments.values()), None)
            told = start.in_words(self.model.settings.page_letters) if start else ""
            self._briefing = brief(self.model, told, self._bugs)
        return self._briefing

    def suspicions(self, hurried: Callable[[], bool]) -> list[tuple[BugClaim, ReviewedPage]]:
        """If the model fails on the way, those that it had until then."""
        chosen, size = self._chosen(), self._settings.together
        waiting = [chosen[at : at + size] for at in range(0, len(chosen), size)]
        found: list[tuple[BugClaim, ReviewedPage]] = []
        if waiting and not hurried():
            say(f"The model reviews {counted(len(chosen), 'page')}...")
        while waiting and not hurried():
            batch = waiting.pop(0)
            try:
                found += [(each, batch[each.step - 1]) for each in self._report(batch).bugs]
                self.reviewed += len(batch)
            except ModelDown:
                break
            except NoAnswer as error:
                # Fewer may fit its context, its wits or the budget.
                if len(batch) > 1 and not isinstance(error, NoRoom):
                    waiting[:0] = batch[: len(batch) // 2], batch[len(batch) // 2 :]
                    continue
                warn(f"The model did not review {path_of(batch[0].page.url)}: {error}.")
                if isinstance(error, Stopped):
                    break
        return found

    def remember(self, site: str, defects: Sequence[Mapping[str, Any]]) -> None:
        """Confirmed defects refine the briefings for later sites."""
        if self._bugs and self._briefing:
            try:
                self._bugs.add(self._briefing.site_kind, site, defects)
            except (OSError, UsageError) as error:
                warn(f"The bug database was not added to ({error}); the run folder is whole.")

    def _chosen(self) -> list[ReviewedPage]:
        """One of each kind of page before a second of any, and the deepest first."""
        moments = list(self._moments.values())
        if self.keeps_every_step:
            return moments
        earlier: Counter[str] = Counter()
        ranks = {}
        for moment in moments:
            ranks[moment.found_at] = (earlier[moment.place], -len(moment.trails[0].actions))
            earlier[moment.place] += 1
        best = sorted(moments, key=lambda each: ranks[each.found_at])[: self._settings.pages]
        return sorted(best, key=lambda each: each.found_at)

    def _report(self, batch: Sequence[ReviewedPage]) -> Report:
        def check(report: Report) -> None:
            if not all(1 <= each.step <= len(batch) for each in report.bugs):
                raise ValueError(f"`step` must be from 1 to {len(batch)}")

        steps, images = [], list[bytes]()
        for number, moment in enumerate(batch, 1):
            images += moment.images
            shown = f" (screenshot {len(images)})" * bool(moment.images)
            steps.append(
                f"Step {number}{shown}\n{moment.in_words(self.model.settings.page_letters)}"
            )
        text = "\n\n".join([*steps, f"The tester's brief: {self.briefing().told}"])
        narrowed = {
            "step": {"minimum": 1, "maximum": len(batch)},
            "bugs": {"maxItems": _MOST_OF_A_REPORT},
        }
        return self.model.ask(
            "report", _REPORT, text, Report, images, narrowed=narrowed, check=check
        )
