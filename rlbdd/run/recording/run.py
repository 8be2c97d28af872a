"""The agent goes as far as it can, if there is a goal, and a person does the rest in its window."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from rlbdd.bdd.feature import read_steps, write_feature
from rlbdd.bdd.phrases import Visit, phrase
from rlbdd.bdd.shrink import without_detours
from rlbdd.bdd.trace.content import TraceEpisode, step_of
from rlbdd.browser.actions import PASSWORD, Action
from rlbdd.browser.chrome import Chrome
from rlbdd.browser.launch import has_no_screen
from rlbdd.browser.locate import target_of
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.overlays import overlays_on
from rlbdd.browser.person.moves import moves_in
from rlbdd.browser.person.steps import steps_of
from rlbdd.browser.person.watching import Event, WatchedChrome
from rlbdd.browser.urls import path_of
from rlbdd.config.building import build
from rlbdd.config.building import target_of as class_of
from rlbdd.config.order import Order
from rlbdd.core.console import counted, say, short_path, warn
from rlbdd.core.errors import GoalMissed, UsageError
from rlbdd.goal import endpoints
from rlbdd.goal.evidence import Verdict
from rlbdd.goal.judging.bearings import Bearing
from rlbdd.goal.requirements import Goal
from rlbdd.goal.signs import inference_from
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.env import Maze
from rlbdd.maze.steward import is_repeatable
from rlbdd.maze.walk import Walk
from rlbdd.run import preflight
from rlbdd.run.exploring import Exploration
from rlbdd.run.folder import RECORDED
from rlbdd.run.hunt.watcher import Sightings
from rlbdd.run.loop import Episode
from rlbdd.run.recording import hindsight
from rlbdd.run.recording.ending import Ending
from rlbdd.run.recording.finishing import RecordingFinisher
from rlbdd.run.recording.passwords import signing_in, typed_passwords, without_passwords
from rlbdd.run.results import sign_in_of
from rlbdd.run.runner import Run, RunResult
from rlbdd.run.scenarios.repeats import storing_steps
from rlbdd.run.scenarios.routes import Finisher
from rlbdd.run.scenarios.set_up import as_written, scenario_from
from rlbdd.run.scenarios.successes import Found
from rlbdd.run.tracking import Tracker

_ENDING = "To end, close the window, or press Enter or Ctrl-C here."


def record(order: Order) -> RunResult:
    recording = Recording(order)
    site, settings = recording.plan.site, recording.plan.settings
    if class_of("browser", settings.browser) is not Chrome:
        raise UsageError("Only Chrome on this machine can record: drop the setting `browser`.")
    if has_no_screen():
        raise UsageError("Recording opens a window, and there is no screen: set DISPLAY.")
    if settings.guards.read_only or settings.goals or settings.sites:
        raise UsageError("A recording is of one deed: drop read_only, goals and sites.")
    watched = f"{WatchedChrome.__module__}.{WatchedChrome.__name__}"
    browser = build("browser", settings.browser | {"_target_": watched})
    preflight.ask_consent(site, settings)
    with site, closing(browser):
        return recording.on(site, browser)


class Recording(Run):
    def _begin(self, run: Exploration) -> None:
        run.folder.set_earlier_run_aside()  # a recording is never resumed
        if self.plan.task.goal:
            return super()._begin(run)
        run.names = {**run.names, "agent": "person", "task": "custom"}
        return run.begin(self.plan.recorded)

    def _work(
        self, run: Exploration, finisher: Finisher, tracker: Tracker | None
    ) -> tuple[Finisher, Exception | None]:
        maze = run.loop.maze
        entrance, browser = maze.entrance, maze.entrance.session.browser
        assert isinstance(browser, WatchedChrome)
        if maze.task.goal:
            _, failure = super()._work(run, finisher, tracker)
            if failure or run.findings.succeeded:
                browser.close_for_good()
                return finisher, failure
        start, way = _as_far_as_the_agent_came(run)
        check = run.loop.check.begin() if run.loop.check else None
        where = f"The agent came as far as {path_of(entrance.session.page.url)}. Do the rest"
        invitation = f"{where if maze.task.goal else 'Do what is to be tested'} in the window."
        with Ending() as ending:
            log = browser.watch(lambda: say(f"{invitation} {_ENDING}", "bold"), ending.has_come)
        start, arrival, own = _persons_steps(log, maze, start, is_at_the_start=not way)
        if not own:
            warn("Nothing was recorded: nothing was done in the window.")
            if maze.task.goal:
                return finisher, None
            raise GoalMissed
        route = [maze.walk.route[0] if way else arrival, *hindsight.joined(way, own)]
        _keep(run, start, route[1:])
        storing_steps(own, entrance.changes)
        finisher = _finisher(run, start, route)
        episode = Episode(len(run.findings.rows) + 1, run.findings.actions, len(route))
        episode.steps, episode.progress, episode.walk = len(route) - 1, 1.0, maze.walk
        episode.ending, episode.covered = Verdict.GOAL.value, run.loop.covered
        until = maze.task.until
        if until and not any(endpoints.made_true(until, each) for each in route[1:]):
            episode.ending = "route ended"
        entrance.session.clear()
        episode.data = check() if check else None
        run.findings.add(episode, Sightings())
        _trace(run, episode, route)
        run.save()
        return finisher, None


def _as_far_as_the_agent_came(run: Exploration) -> tuple[str, list[Outcome]]:
    """Takes the window there again, short of any write that is not a step toward the goal."""
    maze, furthest = run.loop.maze, run.findings.furthest
    entrance = maze.entrance
    if not (maze.task.goal and furthest):
        start = next(iter(maze.task.start), None)
        is_there = not (maze.task.goal or maze.task.start[1:])  # the start has just been checked
        page = entrance.session.page if is_there else entrance.enter(start)
        return start or entrance.start_of(page), []
    arrival, *actions = read_steps(furthest["steps"])
    assert isinstance(arrival, Visit)
    maze.reset(options={"start": arrival.path})
    for action in (each for each in actions if isinstance(each, Action)):
        control = target_of(action, entrance.session.page)
        if maze.walk.evidence.foresee(action, control).bearing not in (Bearing.LOOK, Bearing.STEP):
            break
        _, _, has_ended, _, info = maze.step(action)
        if has_ended or info["error"]:
            break
    return maze.walk.start, [each for each in maze.walk.outcomes if not each.error]


def _persons_steps(
    log: Sequence[Event], maze: Maze, start: str, is_at_the_start: bool
) -> tuple[str, Outcome, list[Outcome]]:
    """With their start, and the arrival there. A person's signing in becomes the run's own."""
    entrance = maze.entrance
    site, browser = entrance.site, entrance.session.browser
    moves = moves_in(log, browser.access)
    passwords = typed_passwords(moves)
    is_open = is_at_the_start and not (site.user or browser.access.saved or entrance.set_up)
    if signed := signing_in(steps_of(moves).route[1:]) if is_open else None:
        _, site.user, site.password = signed
    site.password = site.password or next(reversed(passwords), None)
    browser.access = access = replace(
        browser.access, user=site.user, password=site.password, others=passwords
    )
    (arrival, *steps), gaps = steps_of(moves_in(log, access), maze.goal.texts)
    for gap in gaps:
        warn(gap)
    if signed:
        arrival, steps = replace(arrival, after=steps[signed[0]].before), steps[signed[0] :]
        start = path_of(arrival.after.url)
    steps = [without_passwords(each, access) for each in steps if not _dismisses(each, entrance)]
    if any(each.action.text == PASSWORD for each in steps):
        say("A password that you typed is saved as {password}, which RLBDD_PASSWORD fills in.")
    return start, replace(arrival, action=Action("open", text=start)), steps


def _dismisses(step: Outcome, entrance: Entrance) -> bool:
    """A banner that the agent has met has a step of its own."""
    overlays = filter(entrance.dismissals.knows, overlays_on(step.before))
    return any(step.element in each.page.elements for each in overlays)


def _keep(run: Exploration, start: str, steps: Route) -> None:
    """Before anything is tried that could fail."""
    entrance = run.loop.maze.entrance
    scenario = scenario_from(entrance, "As recorded", start, [each.action for each in steps])
    text = write_feature("Recording", sign_in_of(entrance.site), [as_written(entrance, scenario)])
    path = run.folder.write(f"{RECORDED}/steps.feature", text)
    say(f"Recorded {counted(len(steps), 'step')}, which are kept in {short_path(path)}.")


def _trace(run: Exploration, episode: Episode, route: Route) -> None:
    """With no pictures: taking them would hold the person up."""
    if not run.tracer:
        return
    access, trace = run.loop.maze.entrance.session.browser.access, run.tracer.trace
    steps = [
        step_of(number, [phrase(each.action)], each.after, [each], each.happenings, access)
        for number, each in enumerate(route, episode.began_at + 1)
    ]
    trace.episodes.append(TraceEpisode(episode.number, "A person did it", steps, len(steps) - 1))
    trace.opens_at = episode.number


def _finisher(run: Exploration, start: str, recorded: Route) -> RecordingFinisher:
    """The maze then stands at the end of the route, with a goal that says what was done."""
    maze, (arrival, *route) = run.loop.maze, recorded
    maze.imagine(recorded)
    if maze.atlas:
        maze.atlas.note(Walk(start, list(recorded), maze.walk.evidence))
    until = maze.task.until
    ends = [at + 1 for at, each in enumerate(route) if until and endpoints.made_true(until, each)]
    route = list(route[: ends[-1]] if ends else hindsight.up_to_its_deed(route))
    first = next(iter(hindsight.deeds_in(route)), len(route) - 1)
    for at in range(first - 1, -1, -1):  # an address that was typed is the better start
        if route[at].action.kind == "open" and route[at].action.text.startswith("/"):
            start, arrival, route = route[at].action.text, route[at], route[at + 1 :]
            break
    route = without_detours(hindsight.without_refused_tries(route))
    maze.imagine([arrival])
    maze.graph.start_at(start, maze.view.node)
    maze.imagine([arrival, *route])
    evidence, deeds = maze.walk.evidence, hindsight.deeds_in(route)
    done = hindsight.judged_in_hindsight(route, deeds)
    may_repeat = all(map(hindsight.can_be_repeated, done)) and not maze.entrance.changes.deeds
    may_repeat &= all(is_repeatable(each) for each in maze.goal.parts if each.changes_data)
    if len(evidence.done) >= len(maze.goal.parts) and evidence.done[-1].effect.outcome is route[-1]:
        found = Found.of(start, route, evidence)
    else:
        is_last = bool(done) and done[-1].effect.outcome is route[-1] and not until
        found = Found(start, route, inference_from(done[-1]) if is_last else None, done)
        if maze.task.goal:
            faults = evidence.last.judgement.faults if evidence.last else []
            doubts = "; ".join(each.in_words for each in faults[:2]) or "nothing seems to do it"
            warn(f"Your steps are taken for the goal, though that is not confirmed ({doubts}).")
    title = maze.task.goal or hindsight.title_for(route, deeds)
    if not maze.task.goal:
        maze.entrance.changes.untried.clear()  # the maze has listed what a hunt would leave alone
        maze.task = maze.task.model_copy(update={"goal": title})
        maze.goal = Goal(title, tuple(each.part for each in done))
    sign_in = sign_in_of(maze.entrance.site)
    return RecordingFinisher(
        maze, sign_in, run.loop.check, bool, recorded=found, title=title, is_repeatable=may_repeat
    )
