"""Listens to the loop: gathers findings, shows progress, and keeps the run resumable."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from rlbdd.browser.urls import path_of, place
from rlbdd.config.settings import Settings
from rlbdd.core.console import say, warn
from rlbdd.core.errors import BrowserFault
from rlbdd.core.privacy import HIDDEN
from rlbdd.defects.panel import Panel
from rlbdd.goal.task import Endpoint
from rlbdd.run.assistant import Assistant
from rlbdd.run.checkpoint import CHECKPOINT, Checkpoint, read_checkpoint
from rlbdd.run.findings import Findings
from rlbdd.run.folder import RunFolder
from rlbdd.run.hunt.audit import Audit
from rlbdd.run.hunt.watcher import Watcher
from rlbdd.run.loop import Episode, Loop, Stepped
from rlbdd.run.progress import Progress
from rlbdd.run.tracing import Tracer
from rlbdd.run.tracking import Tracker

_SAVE_EVERY_SECONDS = 5.0
_LEAST_TURN = 150  # actions, for exploring and the audit together
_SAVING_SHARE = 0.03  # of the run's time, at most, when the checkpoint has grown large


@dataclass
class Exploration:
    settings: Settings
    names: Mapping[str, Any]
    loop: Loop
    folder: RunFolder
    began: float  # when the run did, by `time.perf_counter`
    panel: Panel
    audit: Audit | None
    assistant: Assistant
    trained_on: Sequence[str] = ()  # the sites that the first weights had learned from
    findings: Findings = field(default_factory=Findings)
    seconds: float = 0.0
    resumed: bool = False
    watcher: Watcher = field(init=False)
    tracer: Tracer | None = None
    _next_save: float = 0.0
    _warned: set[str] = field(default_factory=set)

    def begin(self, config: Mapping[str, Any]) -> None:
        """Go on with a run of these settings that was killed in this folder, or start anew."""
        wanted = self.settings.trace
        if not self.names["study"] if wanted.enabled is None else wanted.enabled:
            self.tracer = Tracer(self.folder, wanted.pictures)
        keeps_weights = self.loop.maze.atlas or self.settings.instances or self.names["study"]
        self.loop.agent.stops_at_a_success = self._wants_one_success and not keeps_weights
        was_killed = self.folder.holds_unfinished_run(config)
        if was_killed and self.assistant.can_resume:
            self._resume(read_checkpoint(self.folder.path))
        else:
            was_cut_short = was_killed or self.folder.read_json("summary.json").get("interrupted")
            kept = self.assistant.files_to_keep(self.folder, bool(was_cut_short))
            self.folder.set_earlier_run_aside(*kept)
        self.watcher = Watcher(self.panel, self.findings.suspects.trails)
        self.save()
        self.folder.write_json("config.json", config)

    def _resume(self, checkpoint: Checkpoint) -> None:
        loop, progress = self.loop, checkpoint.progress
        self.findings = Findings.restored(progress["findings"])
        self.seconds = progress["seconds"]
        self.began -= self.seconds
        loop.maze.entrance.changes.restore(progress.get("changes", {}))
        loop.maze.forget(loop.seed)
        loop.maze.np_random = np.random.default_rng([loop.seed, len(self.findings.rows)])
        self.resumed = True
        (graph := loop.maze.graph).restore(progress["graph"])
        # An address that was saved without its token has to be reached by clicks again.
        graph.jumps = {node: path for node, path in graph.jumps.items() if HIDDEN not in path}
        if self.audit and self.audit.probes:  # the trials that were waiting are not in a checkpoint
            for path in dict.fromkeys(graph.jumps.values()):
                self.audit.probes[0].revisit(path)
        loop.agent.load(checkpoint.weights)
        loop.agent.recall(checkpoint.memory)
        loop.agent.rng.bit_generator.state = progress["rng"]
        loop.best_cost = progress["best_cost"]
        self.assistant.resume(self.folder)
        if self.tracer:
            self.tracer.resume(len(self.findings.rows))
        say(f"Resuming the run in this folder after {self.findings.actions} actions.")

    def save(self) -> None:
        began, loop = time.monotonic(), self.loop
        progress = {
            "findings": self.findings.stored(),
            "graph": loop.maze.graph.stored(),
            "seconds": self.seconds,
            "rng": loop.agent.rng.bit_generator.state,
            "best_cost": loop.best_cost,
            "changes": vars(loop.maze.entrance.changes),
        }
        about = {**self.names, "trained_on": sorted({*self.trained_on, self.names["site"]})}
        checkpoint = Checkpoint(about, loop.agent.weights(), loop.agent.memory(), progress)
        if self.tracer and self.tracer.trace.episodes:  # first: one that is ahead can be cut short
            self.tracer.save()
        self.folder.write(CHECKPOINT, checkpoint.as_bytes())
        self.folder.write_csv("episodes.csv", self.findings.rows)
        self.folder.write_json("maze.json", loop.maze.graph.as_data() | {"routes": []})
        self.assistant.save(self.folder)
        now = time.monotonic()
        self._next_save = now + max(_SAVE_EVERY_SECONDS, (now - began) / _SAVING_SHARE)

    def explore(self, tracker: Tracker | None) -> None:
        findings, origin = self.findings, time.perf_counter() - self.seconds
        sought = "successes" if self.loop.maze.task.goal else "suspects"
        if tracker:
            for row in findings.rows:
                tracker.log(row, row["total_actions"], "episode/")
        try:
            with Progress(self.settings.budget, findings.actions, sought) as progress:
                for event in self._events():
                    if not isinstance(event, Episode):
                        self._look(event)
                        progress.update(event.actions, event.states, self._found)
                        continue
                    findings.add(event, self.watcher.end(event))
                    first_success = event.succeeded and findings.succeeded == 1
                    if self.tracer:
                        self.tracer.end(event, opens_here=first_success or self._is_nearest(event))
                    if (atlas := self.loop.maze.atlas) and event.walk:
                        atlas.note(event.walk)
                    self.seconds = time.perf_counter() - origin
                    progress.update(event.ended_at, event.covered.states, self._found)
                    self._tell_of_trouble(event)
                    if tracker:
                        tracker.log(findings.rows[-1], event.ended_at, "episode/")
                    if first_success or event.number == 1 or time.monotonic() >= self._next_save:
                        self.save()
        finally:
            self.seconds = time.perf_counter() - origin
            self.save()

    @property
    def _found(self) -> int:
        return self.findings.succeeded if self.loop.maze.task.goal else len(self.findings.suspects)

    def _is_nearest(self, episode: Episode) -> bool:
        furthest = self.findings.furthest or {}
        return not self.findings.succeeded and furthest.get("episode") == episode.number

    def _look(self, event: Stepped) -> None:
        if self.tracer:  # first, since the audit may change how the page looks
            self.tracer.step(event)
        self.watcher.step(event)
        if event.maze.task.goal and not self.findings.succeeded:
            self.findings.miss_notes.add(event.maze, event.actions)
        try:
            self.assistant.look(event, self.watcher)
            if self.audit:
                self.audit.look(event.maze, self.watcher)
        except BrowserFault as fault:  # the loop meets it too, if the browser is at fault
            self._warn_once(str(fault), f"A page could not be inspected ({fault}); going on.")

    def _warn_once(self, key: str, text: str) -> None:
        if key and key not in self._warned:
            self._warned.add(key)
            warn(text)

    def _events(self) -> Iterator[Stepped | Episode]:
        """Exploring and the audit take turns, since each may find more for the other to do."""
        budget, findings, audit = self.settings.budget, self.findings, self.audit
        if not audit:
            yield from self._exploring(budget)
            return
        maze = self.loop.maze
        if maze.task.goal:
            maze = maze.blank(maze.task.model_copy(update={"goal": "", "until": Endpoint()}))
        for thorough in (False, True):  # the lesser jobs and trials wait for all greater ones
            before = -1
            while before < findings.actions and not self.loop.stopped():
                before = findings.actions
                left = budget - before
                turn = left if self.loop.maze.task.goal else min(max(left // 2, _LEAST_TURN), left)
                kept = int(turn * self.settings.defects.share)
                yield from self._exploring(before + turn - kept, thorough)
                trials = self._from_here(budget, maze=maze)
                for event in audit.trial_pass(trials, self.watcher.trails, thorough, before + turn):
                    if isinstance(event, Episode):
                        event.covered = self.loop.covered
                    yield event

    def _from_here(self, budget: int, **changes: Any) -> Loop:
        changes |= {"episodes_before": len(self.findings.rows), "budget": budget}
        return replace(self.loop, actions_before=self.findings.actions, **changes)

    def _exploring(self, budget: int, thorough: bool = True) -> Iterator[Stepped | Episode]:
        def is_done() -> bool:
            return self._has_enough() or not (thorough or self.loop.maze.objective.has_major_work)

        has_run = self.loop.agent.follows_route and self.audit and self.findings.rows
        if is_done() or has_run or self.loop.maze.objective.is_exhausted:
            return
        self.loop = self._from_here(budget)
        for event in self.loop:
            yield event
            if isinstance(event, Episode) and is_done():
                return

    def _has_enough(self) -> bool:
        settings, findings = self.settings, self.findings
        if settings.first == "claim":
            return bool(findings.claimed)
        is_enough = self._wants_one_success or findings.repeats == settings.enough
        return bool(findings.succeeded) and is_enough

    @property
    def _wants_one_success(self) -> bool:
        maze = self.loop.maze
        is_for_good = not maze.steward.is_free and any(it.changes_data for it in maze.goal.parts)
        return bool(self.settings.first or self.loop.agent.asks_a_model or is_for_good)

    def _tell_of_trouble(self, episode: Episode) -> None:
        troubles = {episode.fault: f"An episode was lost ({episode.fault}); going on."}
        walk = episode.walk
        pages = [walk.start_page, *(each.after for each in walk.outcomes)] if walk else []
        for page in pages:
            if page.truncated:
                troubles[place(page.url)] = (
                    f"{path_of(page.url)} is past the limits on page size (docs/your-site.md); "
                    "going on with its first part."
                )
        for key, text in troubles.items():
            self._warn_once(key, text)
