"""What the project set out to show, against what it measured."""

from paper.facts import times_shortest
from paper.sources import Sources, ours_and_real, values
from paper.tables import Table, p_value, solved

_MOST_OF_BASELINE = {"heuristic": 0.5, "random": 0.1}
_ALPHA = 0.05
_MOST_TIMES_SHORTEST = 5
_LEAST_SOLVED = 0.95
_LEAST_MINIWOB, _MOST_MINIWOB_ACTIONS = 0.9, 35_000
_CRAWLERS = ("crawler", "qlearning")
Row = tuple[str, str, bool]


def _transfer(sources: Sources) -> list[Row]:
    study = sources.study("headline")
    ratios = {(it["arm"], it["baseline"]): it for it in study.table("ratios").to_dict("records")}
    rows = [
        (
            f"At most {most} of `{baseline}`'s actions, with p < {_ALPHA}",
            f"{found['ratio']:.2f}, p = {p_value(found['p_holm'])}",
            found["ratio"] <= most and found["p_holm"] < _ALPHA,
        )
        for baseline, most in _MOST_OF_BASELINE.items()
        if (found := ratios["dqn", baseline])
    ]
    times = times_shortest(sources, study.contests, "dqn")
    aim = f"A median within {_MOST_TIMES_SHORTEST} times the written route"
    return [*rows, (aim, f"{times:.1f} times", times <= _MOST_TIMES_SHORTEST)]


def _new_instances(sources: Sources) -> list[Row]:
    groups = ours_and_real(sources.study("instances").contests)
    rows = []
    for called, own in zip(("the ledger", "real applications"), groups, strict=True):
        done, tried = solved(own, "dqn")
        aim = f"{_LEAST_SOLVED:.0%} of new instances, greedily, on {called}"
        rows.append((aim, f"{done} of {tried}", done / tried >= _LEAST_SOLVED))
    done, tried = solved(sources.study("miniwob").contests, "dqn")
    actions = sources.table("training/miniwob").actions.sum()
    aim = f"{_LEAST_MINIWOB:.0%} on MiniWoB++, within {_MOST_MINIWOB_ACTIONS:,} actions"
    is_met = done / tried >= _LEAST_MINIWOB and actions <= _MOST_MINIWOB_ACTIONS
    return [*rows, (aim, f"{done / tried:.1%}, in {actions:,}", is_met)]


def _coverage(sources: Sources) -> Row:
    contests = sources.study("coverage").contests
    ahead = sum(
        values([each], "dqn", "states").mean()
        > max(values([each], arm, "states").mean() for arm in _CRAWLERS)
        for each in contests
    )
    aim = "More states than `{}` and `{}`".format(*_CRAWLERS)
    return aim, f"On {ahead} of {len(contests)} sites", ahead == len(contests)


def targets(sources: Sources) -> Table:
    rows = [*_transfer(sources), *_new_instances(sources), _coverage(sources)]
    return [["Target for `dqn`", "Measured", "Met"]] + [
        [aim, measured, "Yes" if is_met else "No"] for aim, measured, is_met in rows
    ]
