"""A listener of the loop that keeps the run's trace in its folder, for a resumed run too."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter, ValidationError

from rlbdd.bdd.phrases import Visit, phrase
from rlbdd.bdd.trace.content import Trace, TraceEpisode, TraceStep, discreet, step_of
from rlbdd.bdd.trace.pictures import Camera, looks_of, small
from rlbdd.browser.access import Access
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Happenings
from rlbdd.core.formats import FORMAT
from rlbdd.goal.judging.bearings import Judged
from rlbdd.maze.env import Maze
from rlbdd.maze.view import View
from rlbdd.run.findings import nearest_outcomes
from rlbdd.run.folder import TRACE, RunFolder
from rlbdd.run.loop import Episode, Stepped
from rlbdd.run.report.explaining import choice_of, ending_in_words, requirements_of

MOST_STEPS = 3000  # the latest, beside those of the episode that the trace opens at
_STORED = TypeAdapter(Trace)
_FILE = f"{TRACE}/trace.json"
_PICTURE = re.compile(r"[0-9a-f]{16}")


class Tracer:
    """Pages that look alike share a picture. The second half of `most_pictures` is for new states.

    Past those limits, only a step that may prove to be the nearest is pictured, and its picture is
    kept only while the trace opens at its episode.
    """

    def __init__(self, folder: RunFolder, most_pictures: int) -> None:
        self.trace = Trace()
        self._folder, self._most_pictures, self._camera = folder, most_pictures, Camera()
        self._of_states: dict[str, str] = {}  # the first picture of each
        self._on_trial: set[str] = set()  # the pictures that are past the limits
        self._progress = 0.0  # the most so far
        self._steps: list[TraceStep] = []  # of the episode that is under way
        self._ends: list[int] = []  # how long the walk's route was after each
        self._view: View | None = None
        self._judged: Judged | None = None
        self._access = Access()

    def step(self, event: Stepped) -> None:
        maze = event.maze
        view, evidence = maze.view, maze.walk.evidence
        self._access = access = maze.entrance.session.browser.access
        outcomes = maze.walk.route[self._ends[-1] if self._ends else 0 :]
        lines = [_in_words(each) for each in outcomes] or ["Nothing can be done here"]
        happened = sum((each.happenings for each in outcomes), Happenings())
        step = step_of(event.actions, lines, view.page, outcomes, happened, access)
        step.troubles[:0] = [discreet(each.error, access) for each in outcomes if each.error]
        if event.move and self._view:
            step.choice, step.candidates = choice_of(event.move, self._view, access)
        last = evidence.last
        step.is_judged = bool(last and last is not self._judged and last.judgement.rulings)
        step.requirements = requirements_of(evidence, step.is_judged, access)
        self._picture(step, maze, may_be_nearest=step.is_judged or view.progress > self._progress)
        self._progress = max(self._progress, view.progress)
        self._view, self._judged = view, last
        self._steps.append(step)
        self._ends.append(len(maze.walk.route))

    def _picture(self, step: TraceStep, maze: Maze, may_be_nearest: bool) -> None:
        pictures, state = self.trace.pictures, maze.view.state
        looks, most = looks_of(maze.view.page), self._most_pictures
        room = most // 2 if state in self._of_states else most
        has_room = len(pictures) - len(self._on_trial) < room
        is_due = looks not in pictures and (has_room or (may_be_nearest and most))
        if is_due and (jpeg := small(self._camera.picture(maze.entrance.session.browser))):
            pictures[looks] = jpeg
            if not has_room:
                self._on_trial.add(looks)
        if looks not in pictures:
            step.picture, step.is_borrowed = self._of_states.get(state, ""), True
            return
        step.picture = looks
        if looks not in self._on_trial:
            self._of_states.setdefault(state, looks)

    def end(self, episode: Episode, opens_here: bool) -> None:
        trace, steps, ends = self.trace, self._steps, self._ends
        self._steps, self._ends = [], []
        at = len(steps) - 1
        if episode.fault:  # the action that met it was never announced
            steps.append(TraceStep(episode.ended_at, ["The browser or the site failed"]))
            steps[-1].troubles, at = [discreet(episode.fault, self._access)], at + 1
        elif episode.walk and episode.walk.evidence.goal.sentence:
            at = bisect_right(ends, len(nearest_outcomes(episode, episode.walk)), hi=at)
        else:
            at = next((index for index, each in enumerate(steps) if each.went_wrong), at)
        trace.episodes.append(TraceEpisode(episode.number, ending_in_words(episode), steps, at))
        trace.opens_at = episode.number if opens_here else trace.opens_at
        others = [each for each in trace.episodes if each.number != trace.opens_at]
        while len(others) > 1 and sum(len(each.steps) for each in others) > MOST_STEPS:
            trace.episodes.remove(others.pop(0))
            trace.left_out += 1
        opened = _pictures_of(each for each in trace.episodes if each.number == trace.opens_at)
        for key in self._on_trial - opened:
            self._on_trial.remove(key)
            del trace.pictures[key]

    def save(self) -> None:
        """Each picture is written once."""
        folder, pictures = self._folder, self.trace.pictures
        written = self._written()
        for key in pictures.keys() - written:
            folder.write(f"{TRACE}/{key}.jpg", pictures[key])
        stored = replace(self.trace, pictures={})
        content = {"format": FORMAT, **_STORED.dump_python(stored, exclude_defaults=True)}
        folder.write(_FILE, json.dumps(content))  # with indents it would take ten times as long
        for key in written - pictures.keys():
            (folder.path / TRACE / f"{key}.jpg").unlink()

    def _written(self) -> set[str]:
        names = (each.stem for each in (self._folder.path / TRACE).glob("*.jpg"))
        return set(filter(_PICTURE.fullmatch, names))

    def resume(self, episodes: int) -> None:
        """With as many as the checkpoint has. A trace that is damaged begins anew."""
        with suppress(ValidationError):
            self.trace = _STORED.validate_python(self._folder.read_json(_FILE))
        trace = self.trace
        trace.episodes = [each for each in trace.episodes if each.number <= episodes]
        trace.opens_at *= trace.opens_at <= episodes
        trace.pictures = {
            key: (self._folder.path / TRACE / f"{key}.jpg").read_bytes()
            for key in sorted(self._written() & _pictures_of(trace.episodes))
        }


def _pictures_of(episodes: Iterable[TraceEpisode]) -> set[str]:
    return {step.picture for each in episodes for step in each.steps}


def _in_words(outcome: Outcome) -> str:
    action = outcome.action
    return phrase(Visit(action.text) if action.kind == "open" else action)
