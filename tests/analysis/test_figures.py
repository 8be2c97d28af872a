"""What the figures draw."""

import matplotlib
import pytest
from matplotlib.colors import to_hex
from matplotlib.text import Text
from pytest import approx

from rlbdd.analysis import FIGURES, Study
from rlbdd.analysis.figures import rendered
from rlbdd.analysis.figures.curves import mean_curve
from rlbdd.analysis.figures.lettering import inches, label
from rlbdd.analysis.figures.site_layout import lay_out, usual_route
from rlbdd.analysis.figures.styles import AGENTS, styles_of
from rlbdd.analysis.figures.visits import visit_shares
from tests.analysis.made_up import episode, maze, write_arm, write_failure, write_run

# What another test left open is reported whenever it is collected, so that is no failure here.
pytestmark = pytest.mark.filterwarnings("error", "default::pytest.PytestUnraisableExceptionWarning")
AWKWARD = r"_$\frac{ 日本語 $|"


def texts(figure):
    return [each.get_text() for each in figure.findobj(Text) if each.get_visible()]


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    graph = maze([["/", AWKWARD, "/b", "/c", "/", "/c"]])
    for seed in (0, 1):
        episodes = [episode(success=True, backtracked=seed)] * (2 + seed)
        stated = {"task": AWKWARD, "seed": seed, "found_at": [5], "graph": graph}
        write_run(folder / f"a{seed}", episodes, variant=AWKWARD, hints=True, **stated)
    write_run(folder / "empty", [], agent="random", task=AWKWARD, graph=maze())
    write_run(folder / "still", agent="mine", task=AWKWARD, graph=maze([["/"]]), pages=None)
    write_failure(folder / "failed")
    return Study(folder)


@pytest.mark.parametrize("name", FIGURES)
def test_every_figure_names_its_arms_within_its_edges(awkward, name):
    figure = awkward.figure(name)
    assert rendered(figure, "png").startswith(b"\x89PNG")
    said = " ".join(" ".join(texts(figure)).split())
    assert label(f"{AWKWARD} (hints)") in said
    assert "Left out: 1 run" in said
    drawn = figure.get_tightbbox()
    assert min(drawn.x0, drawn.y0) >= 0
    assert drawn.x1 <= figure.get_figwidth() and drawn.y1 <= figure.get_figheight()


@pytest.mark.parametrize(
    ("name", "statement"),
    [
        ("goal_reached", "No run reached the goal."),
        ("success_rate", "No episode succeeded."),
        ("backtracks", "No episode backtracked."),
        ("defects_by_actions", "No run found a confirmed defect."),
        ("defects_per_episode", "No run found a confirmed defect."),
        ("routes", "No run kept a route."),
        ("coverage", "These runs did not record coverage."),
    ],
)
def test_a_figure_with_nothing_to_show_says_so(tmp_path, name, statement):
    assert statement in texts(Study(write_run(tmp_path, pages=None, elements=None)).figure(name))


def test_a_band_is_across_runs_and_an_ended_run_stays_in():
    mean, reach, shortest = mean_curve([[1], [0, 0, 0], [0, 0, 0, 0, 0, 0]])
    assert (list(mean), shortest) == (approx([1 / 3] * 3), 1)
    assert list(reach) == approx([4.3027 / 3] * 3, abs=1e-4)


def test_one_run_is_smoothed_and_has_no_band():
    mean, reach, _ = mean_curve([[5, 0, 1, 2, 2, 10]])
    assert list(mean) == approx([5, 2.5, 2, 2, 2, 3])
    assert not reach.any()


def test_a_curve_leaves_out_the_episode_that_the_budget_cut_short(tmp_path):
    write_run(tmp_path, [episode(48, True), episode(48, True), episode(4, ending="budget")])
    (axes,) = Study(tmp_path).figure("success_rate").axes
    assert axes.lines[0].get_xydata().tolist() == [[1, 1], [2, 1]]


def test_the_share_of_runs_rises_at_each_first_success(tmp_path):
    write_arm(tmp_path, "dqn", [20, 50, None, None])
    (axes,) = Study(tmp_path).figure("goal_reached").axes
    assert axes.lines[1].get_xydata()[1:].tolist() == [[20, 0.25], [50, 0.5], [100, 0.5]]
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("Actions (log scale)", "Share of runs")


def test_bars_are_means_in_the_agents_colours(tmp_path):
    write_run(tmp_path / "a", pages=4)
    write_run(tmp_path / "b", pages=8, seed=1)
    write_run(tmp_path / "c", pages=9, agent="random")
    pages, _ = Study(tmp_path).figure("coverage").axes
    bars = [(bar.get_width(), to_hex(bar.get_facecolor()).upper()) for bar in pages.patches]
    assert bars == [(6, AGENTS["dqn"][0]), (9, AGENTS["random"][0])]


def test_defects_are_counted_up_within_the_common_budget(tmp_path):
    write_run(tmp_path / "a", [episode()] * 20, budget=200, found_at=[30, 12, 150])
    write_run(tmp_path / "b", seed=1)
    (axes,) = Study(tmp_path).figure("defects_by_actions").axes
    assert axes.lines[0].get_xydata().tolist() == [[12, 1], [30, 2]]
    assert axes.get_title("left") == "shop: order (cut to 100 actions)"


def test_an_agent_keeps_its_colour_and_no_other_arm_takes_it():
    agents = {f"arm {n}": "dqn" for n in range(12)} | {"mine": "mine", "random": "random"}
    looks = styles_of(agents)
    assert looks["random"] == styles_of({"chance": "random"})["chance"]
    assert looks["arm 0"] == styles_of({"dqn": "dqn"})["dqn"]
    assert len(set(looks.values())) == len(agents)
    owned = {colour for colour, _ in AGENTS.values()}
    assert [arm for arm in looks if looks[arm].colour in owned] == ["arm 0", "random"]


def test_a_long_run_weighs_no_more_in_the_heatmap(tmp_path):
    write_run(tmp_path / "a", graph=maze(visits={"/": 900, "/a": 100}))
    write_run(tmp_path / "b", graph=maze(visits={"/": 1, "/b": 1}), seed=1)
    (contest,) = Study(tmp_path).contests
    assert visit_shares(contest.entries["dqn"]) == approx({"/": 0.7, "/a": 0.05, "/b": 0.25})


def test_the_usual_route_runs_down_the_left_beside_the_busiest_pages(tmp_path):
    visits = {"/": 1, "/a": 1, "/b": 1} | {f"/side{n}": n for n in range(6)}
    for seed, route in enumerate([["/", "/a", "/a", "/b"], ["/", "/a", "/b"], ["/", "/b"]]):
        graph = maze([route], visits, [("/", f"/side{n}") for n in range(6)])
        write_run(tmp_path / str(seed), graph=graph, seed=seed)
    (contest,) = Study(tmp_path).contests
    route = usual_route(contest.entries["dqn"])
    layout = lay_out(contest, [route])
    assert [layout.spots[place] for place in route] == [(0, 0), (0, 1), (0, 2)]
    assert (layout.spots["/side5"], layout.left_out) == ((1, 1), 2)


def test_a_long_label_keeps_its_ends():
    short = label("dqn " + "x" * 5000 + " (hints)", 1.5)
    assert short.startswith("dqn ") and short.endswith("(hints)")
    assert inches(short) <= 1.5


def test_the_users_settings_are_neither_used_nor_changed(awkward):
    expected = rendered(awkward.figure("reward"), "pdf")
    with matplotlib.rc_context({"text.usetex": True, "font.size": 30}):
        assert rendered(awkward.figure("reward"), "pdf") == expected
        assert matplotlib.rcParams["font.size"] == 30
