"""The tables of statistics, on studies small enough to work by hand."""

import pandas as pd
import pytest
from pytest import approx

from rlbdd.analysis import Study
from rlbdd.core.errors import UsageError
from tests.analysis.made_up import episode, write_arm, write_failure, write_run


def row(study, table, **wanted):
    (found,) = (each for each in study.statistics[table] if each.items() >= wanted.items())
    return found


def estimate(study, measure, arm="dqn"):
    return row(study, "estimates", measure=measure, arm=arm)


def pairs(study):
    rows = study.statistics["comparisons"]
    return [(r["arm"], r["baseline"], r["family"]) for r in rows if r["measure"] == "defects"]


def test_the_unit_is_the_run(tmp_path):
    write_run(tmp_path / "many", [episode(2, True)] * 50)
    write_run(tmp_path / "few", [episode(50)] * 2, seed=1, found_at=[5, 60])
    study = Study(tmp_path)
    means = {each["measure"]: each["mean"] for each in study.statistics["estimates"]}
    assert means == approx(
        {
            "goal_reached": 0.5, "actions_to_goal": 51, "success_rate": 0.5, "reward": 0.5,
            "episode_length": 26, "states": 52, "pages": 26, "elements": 130, "defects": 1,
            "goal_reached_in_time": 0.5, "seconds_to_goal": 5.1, "states_in_time": 52,
        }
    )  # fmt: skip
    assert estimate(study, "success_rate")["runs"] == 2


def test_censored_runs_stay_in_at_the_budget(tmp_path):
    write_arm(tmp_path, "dqn", [10, 30, None, None])
    found = estimate(Study(tmp_path), "actions_to_goal")
    assert (found["runs"], found["mean"]) == (4, 60)
    assert (found["t_low"], found["t_high"]) == (0, 100)
    assert "2 of 4 censored at 100 actions" in found["notes"]


def test_unequal_budgets_are_cut_to_the_smallest(tmp_path):
    late = [episode()] * 15 + [episode(success=True)] * 5
    write_run(tmp_path / "long", late, budget=200, found_at=[40, 170])
    write_run(tmp_path / "short", agent="random")
    study = Study(tmp_path)
    measures = ("goal_reached", "actions_to_goal", "success_rate", "pages", "defects")
    assert [estimate(study, each)["mean"] for each in measures] == [0, 100, 0, 10, 1]
    assert "unequal budgets: 1 of 1 cut to 100 actions" in estimate(study, "pages")["notes"]
    assert "cut to the smallest on: shop: order (100)." in " ".join(study.notes)


def test_a_slow_arm_can_win_in_actions_and_miss_at_equal_time(tmp_path):
    write_run(tmp_path / "slow", [episode(seconds=4)] * 2 + [episode(80, True, seconds=4)])
    write_run(tmp_path / "fast", agent="random")
    write_run(tmp_path / "script", [episode(5, True)], agent="scripted")
    study = Study(tmp_path)
    measures = ("goal_reached", "goal_reached_in_time", "seconds_to_goal", "states_in_time")
    assert [estimate(study, each)["mean"] for each in measures] == [1, 0, 10, 4]
    assert "1 of 1 censored at 10.0 s" in estimate(study, "seconds_to_goal")["notes"]


def test_runs_that_stopped_early_are_named(tmp_path):
    write_run(tmp_path / "a", [episode(success=True)], config={"first": True})
    write_run(tmp_path / "b", [episode(success=True)] * 3, agent="mine", config={"enough": 2})
    write_run(tmp_path / "c", [episode(95, ending="budget")], agent="random")
    study = Study(tmp_path)
    assert "stopped early (first), so not at equal actions" in estimate(study, "pages")["notes"]
    assert "stopped early (enough)" in estimate(study, "success_rate", "mine")["notes"]
    assert "early" not in estimate(study, "pages", "random")["notes"]
    assert "early" not in estimate(study, "actions_to_goal")["notes"]


def test_lost_runs_are_counted_and_never_succeed(tmp_path):
    write_arm(tmp_path, "dqn", [10, 20])
    write_run(tmp_path / "stopped", [episode(success=True)], seed=2, interrupted=True)
    write_failure(tmp_path / "failed", seed=3)
    study = Study(tmp_path)
    counts = row(study, "arms", arm="dqn")
    keys = ("runs", "finished", "reached", "failed", "interrupted")
    assert [counts[key] for key in keys] == [4, 2, 2, 1, 1]
    assert "The browser keeps failing (1)" in counts["notes"]
    notes = estimate(study, "goal_reached")["notes"]
    assert "left out: 1 failed, 1 interrupted; 0.50 if those count as misses" in notes


def test_a_comparison_by_hand(tmp_path):
    write_arm(tmp_path, "dqn", [10, 20, 30])
    write_arm(tmp_path, "heuristic", [40, 50, 60])
    write_arm(tmp_path, "random", [None] * 3)
    write_arm(tmp_path, "scripted", [10] * 3)
    study = Study(tmp_path)
    assert pairs(study) == [
        ("dqn", "heuristic", 2),
        ("dqn", "random", 2),
        ("heuristic", "random", 1),
    ]
    near, far = (
        row(study, "comparisons", measure="actions_to_goal", arm="dqn", baseline=each)
        for each in ("heuristic", "random")
    )
    assert (near["difference"], near["welch_df"], near["hedges_g"]) == approx((-30, 4, -2.4))
    assert near["difference_high"] == approx(-30 + 2.7764 * (200 / 3) ** 0.5, abs=1e-3)
    assert (near["welch_p_holm"], far["welch_p_holm"]) == (near["welch_p"], 2 * far["welch_p"])
    assert (near["rank_p"], near["rank_p_holm"]) == approx((0.1, 0.2))
    assert "random: 3 of 3 censored" in far["notes"]


def test_all_against_none_has_a_rank_test_and_exact_intervals(tmp_path):
    write_arm(tmp_path, "dqn", [10] * 5)
    write_arm(tmp_path, "random", [None] * 5)
    study = Study(tmp_path)
    test = row(study, "comparisons", measure="goal_reached")
    assert (test["difference"], test["welch_p_holm"]) == (1, None)
    assert test["rank_p_holm"] == approx(2 / 252)
    assert "zero variance in both arms" in test["notes"]
    assert estimate(study, "goal_reached")["exact_low"] == approx(0.478, abs=1e-3)


def test_different_reward_functions_are_not_compared(tmp_path):
    write_run(tmp_path / "a", config={"reward": {"success": 1}})
    write_run(tmp_path / "b", config={"reward": {"success": 5}}, agent="random")
    study = Study(tmp_path)
    test = row(study, "comparisons", measure="reward")
    assert "difference" not in test
    assert "the reward functions differ" in test["notes"]
    assert "not comparable" in estimate(study, "reward")["notes"]


def test_every_blank_has_a_note(tmp_path):
    for task in ("order", "review"):
        write_arm(tmp_path, "dqn", [10, 50, None], task=task)
        write_arm(tmp_path, "random", [None] * 2, task=task)
        write_run(tmp_path / f"old-{task}", agent="crawler", task=task, pages=None)
        write_run(tmp_path / f"empty-{task}", [], agent="mine", task=task)
    write_failure(tmp_path / "failed", agent="similarity")
    study = Study(tmp_path)
    for name in ("estimates", "comparisons", "across_tasks", "across_differences"):
        table = study.table(name).drop(columns=["exact_low", "exact_high"], errors="ignore")
        blank = table[table.isna().any(axis=1)]
        assert len(blank)
        assert blank.notes.str.contains(r"no (?:t|run|interval)|not comparable").all()
        assert not table.isin([float("inf"), -float("inf")]).any(axis=None)


@pytest.mark.parametrize(
    ("variants", "named", "chosen", "said"),
    [
        (["sparse", "default"], [], ["default"], "no baseline agent ran"),
        (["sparse", "dense"], [], ["dense"], "the first arm"),
        (["sparse", "default"], ["sparse"], ["sparse (hints)"], "as asked"),
        (["sparse", "default"], ["dqn"], ["default", "sparse (hints)"], "as asked"),
        (["default"], [], [], "no pair of arms"),
    ],
)
def test_the_baseline_of_an_ablation(tmp_path, variants, named, chosen, said):
    for variant in variants:
        write_run(tmp_path / variant, variant=variant, hints=variant == "sparse")
    study = Study(tmp_path, named)
    assert study.baselines.arms == chosen
    assert said in study.notes[1]


def test_unknown_names_are_refused_with_the_choices(tmp_path):
    write_run(tmp_path)
    with pytest.raises(UsageError, match="agent randon: choose among dqn"):
        Study(tmp_path, ["randon"])
    with pytest.raises(UsageError, match="no table means: choose one of runs"):
        Study(tmp_path).table("means")
    with pytest.raises(UsageError, match="no figure pie: choose one of goal_reached"):
        Study(tmp_path).figure("pie")


def test_across_tasks_keeps_the_bundled_site_apart_and_uses_shared_tasks(tmp_path):
    for site, task, to_goal in [
        ("ledger", "a", [10, 10]), ("ledger", "b", [10, 10]),
        ("shop", "a", [20, 40]), ("forum", "b", [60, None]),
    ]:  # fmt: skip
        write_arm(tmp_path, "dqn", to_goal, site=site, task=task)
        write_arm(tmp_path, "random", [None, None], site=site, task=task)
    write_arm(tmp_path, "dqn", [10, 10], site="shop", task="alone")
    write_arm(tmp_path, "scripted", [10], site="shop", task="a")
    study = Study(tmp_path)
    wanted = {"measure": "actions_to_goal", "arm": "dqn"}
    assert row(study, "across_tasks", pool="bundled site", **wanted)["iqm"] == approx(0.1)
    real = row(study, "across_tasks", pool="real applications", **wanted)
    assert (real["tasks"], real["runs"], real["iqm"]) == (2, 4, approx(0.5))
    assert (real["iqm_low"], real["iqm_high"]) == approx((0.4, 0.7))
    gap = row(study, "across_differences", pool="real applications", **wanted)
    assert (gap["difference"], gap["difference_high"]) == approx((-0.5, -0.3))
    assert study.notes[-1].endswith("no finished run there: shop: alone.")
    pd.testing.assert_frame_equal(
        study.table("across_tasks"), Study(tmp_path).table("across_tasks")
    )


def write_tasks(folder, agent, by_task):
    for task, to_goal in enumerate(by_task):
        write_arm(folder, agent, to_goal, task=f"task{task}")


def test_the_ratio_weighs_tasks_alike_and_is_tested_over_them(tmp_path):
    write_tasks(tmp_path, "dqn", [[10, 30], [20] * 4, [10], [30], [20], [20]])
    write_tasks(tmp_path, "heuristic", [[40], [30], [50], [40], [30], [50]])
    write_tasks(tmp_path, "random", [[None]] * 6)
    found = row(Study(tmp_path), "ratios", arm="dqn", baseline="heuristic")
    assert (found["mean"], found["baseline_mean"], found["ratio"]) == (20, 40, 0.5)
    assert found["ratio_low"] < 0.5 < found["ratio_high"] < 1
    # All six differences have one sign, and the family is dqn against two baselines.
    assert (found["p"], found["p_holm"]) == approx((2 / 2**6, 4 / 2**6))


def test_many_seeds_do_not_narrow_a_ratio_that_differs_between_tasks(tmp_path):
    write_tasks(tmp_path, "dqn", [[10] * 8, [90] * 8, [20] * 8])
    write_tasks(tmp_path, "heuristic", [[60] * 8] * 3)
    found = row(Study(tmp_path), "ratios", arm="dqn")
    assert found["ratio_low"] < 0.3 and found["ratio_high"] > 1 and found["p"] > 0.2


@pytest.mark.parametrize(
    ("site", "trained_on", "flagged"),
    [
        ("shop", ["other", "shop"], True),
        ("shop+planted", ["shop"], True),
        ("shop", ["shops"], False),
    ],
)
def test_a_run_on_a_site_that_it_was_trained_on_is_flagged(site, trained_on, flagged, tmp_path):
    write_run(tmp_path / "run", site=site, trained_on=trained_on)
    study = Study(tmp_path)
    assert any("no evidence of transfer" in each for each in study.notes) == flagged
    assert ("trained on this site" in estimate(study, "actions_to_goal")["notes"]) == flagged


def test_the_tables_of_a_study_that_was_run_in_parts_are_joined(tmp_path):
    for seed, part in enumerate(("one", "two", "again")):
        write_run(tmp_path / part, [episode(10 + 20 * seed, True)], seed=seed % 2, study="mine")
        (tmp_path / "tables" / part).mkdir(parents=True)
        for name, text in Study(tmp_path / part).tables.as_files().items():
            (tmp_path / "tables" / part / name).write_text(text)
    study = Study(tmp_path / "tables")
    assert estimate(study, "actions_to_goal")["runs"] == 2 and "1 duplicate" in study.census
    assert estimate(study, "episode_length")["mean"] == 20
