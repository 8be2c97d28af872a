"""For the trace: why an action was taken, how each requirement stands, and why an episode ended."""

from rlbdd.agents.episode import ROUTE_FAILED, Move
from rlbdd.bdd.phrases import phrase
from rlbdd.bdd.trace.content import ShownCandidate, ShownRequirement, Standing, discreet
from rlbdd.browser.access import Access
from rlbdd.browser.actions import Action
from rlbdd.core.console import counted
from rlbdd.goal.evidence import Evidence, Verdict
from rlbdd.goal.judging.judge import of_values
from rlbdd.goal.judging.rulings import Ruling, State
from rlbdd.goal.progress import Status
from rlbdd.goal.requirements import Part
from rlbdd.ground.values import Value
from rlbdd.maze.candidate import Candidate
from rlbdd.maze.view import View
from rlbdd.run.loop import HELD, Episode

_BEST, _FIELDS_NAMED = 5, 3
_STANDINGS: dict[State, Standing] = {
    State.MET: "met",
    State.UNKNOWN: "unknown",
    State.CONTRADICTED: "contradicted",
}
_ENDINGS = {
    Verdict.GOAL.value: "Reached the goal",
    Verdict.UNSURE.value: "May have done the deed, but a requirement was not confirmed",
    Verdict.WRONG_RESULT.value: "Did something other than the goal says",
    Verdict.DROPPED.value: "Its write was held back",
    Verdict.ERROR.value: "The site showed an error",
    Verdict.DEAD_END.value: "Came to a page with nothing to do",
    HELD: "Came to the deed, which was held back until the way to it was shortened",
    ROUTE_FAILED: "A step of its route could not be done",
    "route ended": "Its route ended",
    "out of steps": "It reached an episode's limit, or got no nearer",
    "gave up": "The agent gave this way up",
    "nothing left here": "Nothing was left to try there",
    "budget": "Its share of the budget ran out",
    "audit": "A trial of a link, form or search",
    "fault": "The browser or the site failed",
    "interrupted": "The run was stopped",
}


def ending_in_words(episode: Episode) -> str:
    if episode.verified is False:
        return "The page told of success, but the site's data did not show it"
    return _ENDINGS.get(episode.ending, episode.ending)


def choice_of(move: Move, view: View, access: Access) -> tuple[str, list[ShownCandidate]]:
    """The best candidates, the one that was taken, and the best one for each value of the goal."""
    if isinstance(move.action, Action):
        return "It was a step of a route, and not one of the page's candidates.", []
    if move.forced:
        return "It was a step back to a page that the agent wanted to go on from.", []
    among = counted(len(view.candidates), "candidate")
    if not view.candidates or len(move.scores) != len(view.candidates):
        return f"It was one of {among}, which the agent gave no scores.", []
    order = sorted(range(len(move.scores)), key=lambda at: (-move.scores[at], at != move.action))
    for_values = {value: at for at in order[::-1] for value in _values_of(view.candidates[at])}
    shown = {*order[:_BEST], move.action, *for_values.values()}
    candidates = [
        ShownCandidate(
            rank,
            discreet(_in_words(view.candidates[at], view), access),
            round(float(move.scores[at]), 3),
            at == move.action,
        )
        for rank, at in enumerate(order, 1)
        if at in shown
    ]
    if order[0] == move.action:
        return f"It scored best of {among} on the page before.", candidates
    return f"It did not score best of {among}: the agent sometimes tries another.", candidates


def _values_of(candidate: Candidate) -> list[Value]:
    values = (candidate.value, *(each.value for each in candidate.entries))
    return [each for each in values if each]


def _in_words(candidate: Candidate, view: View) -> str:
    if not candidate.entries:
        return phrase(candidate.action(view.page, ())).removeprefix("I ")
    entries = sorted(candidate.entries, key=lambda each: not each.value)
    named = [
        (f'"{each.field.name}"' if each.field.name else "a field with no name")
        + (f' with "{each.value.text}"' if each.value else "")
        for each in entries[:_FIELDS_NAMED]
    ]
    more = len(entries) - _FIELDS_NAMED
    lead = "fill the form:" if candidate.kind == "form" else "fill"
    return f"{lead} {', '.join(named)}" + f" and {more} more" * (more > 0)


def requirements_of(evidence: Evidence, is_judged: bool, access: Access) -> list[ShownRequirement]:
    """`is_judged` says that the judge has ruled on the latest action."""
    if not evidence.goal.sentence:
        return []
    parts, done, last = evidence.goal.parts, evidence.done, evidence.last
    ruled = last if is_judged else None
    rows: list[tuple[str, State, str]] = []
    for at, part in enumerate(parts):
        if ruled and ruled.part is part:
            rows += [_row(each, part) for each in ruled.judgement.rulings]
        elif at < len(done):
            rows.append((part.in_words, State.MET, "is done"))
        elif at > len(done):
            rows.append((part.in_words, State.UNKNOWN, "comes later"))
        else:
            rows += [_row(each, part) for each in _as_they_stand(evidence)]
    return [
        ShownRequirement(discreet(text, access), _STANDINGS[state], discreet(why, access))
        for text, state, why in rows
    ]


def _as_they_stand(evidence: Evidence) -> list[Ruling]:
    """As the judge would find the values, if all that the page holds were sent now."""
    part, statuses = evidence.part, evidence.statuses
    standing = evidence.foresee(Action("reload"), None).effect
    rulings = of_values(part, standing, {}) if part.values else []
    sent = {value for value, status in statuses.items() if status is Status.SENT}
    return [
        *(
            Ruling(each.matter, State.MET, "an earlier step sent it")
            if each.matter in sent
            else each
            for each in rulings
        ),
        Ruling("deed", State.UNKNOWN, "not done yet"),
    ]


def _row(ruling: Ruling, part: Part) -> tuple[str, State, str]:
    matter = ruling.matter
    names = {
        "deed": f"{part.verb.lower() or part.deed} {part.object}".strip(),
        "kind": "the right kind of record",
        "record": "the right record",
        "nothing else": "nothing else changes",
    }
    text = matter.in_words if isinstance(matter, Value) else names.get(matter, matter)
    return text, ruling.state, ruling.why
