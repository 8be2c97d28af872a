import pytest
from gymnasium.utils.env_checker import check_env

from tests.exploring import explore, maze_of, scenarios, walk

SITE = {
    "/": """<a href="/form">Form</a> <a href="/end">End</a> <div style="height: 2000px"></div>
        <button onclick="oops.innerHTML = '<p class=error>It failed</p>'">Break</button>
        <div id="oops"></div>""",
    "/form": """<form action="/sent"><label>Name <input name="n" required></label>
        <label>Size <select><option>S<option>L</select></label><button>Send</button></form>""",
    "/sent": '<p id="receipt">Received</p><a href="/">Home</a>',
    "/end": "Nothing here",
}


@pytest.mark.filterwarnings("ignore:.*alternative render modes")
def test_it_passes_gymnasiums_checker(chrome, serve):
    maze = maze_of(chrome, serve(SITE).url)
    check_env(maze)
    assert maze.reset(seed=1)[0] in maze.observation_space


def test_it_offers_every_kind_of_action(recorded, serve):
    maze = maze_of(recorded, serve(SITE).url)
    walk(maze)
    kinds = {each.kind for each in maze.view.candidates}
    walk(maze, 'I follow "Form"')
    kinds |= {each.kind for each in maze.view.candidates}
    assert kinds == {"click", "scroll", "type", "select", "form", "back"}


@pytest.mark.parametrize(
    ("until", "last_step"),
    [
        ({"text": "received"}, "Send"),
        ({"url": "/sent*"}, "Send"),
        ({"element": "#receipt"}, "Send"),
        ({"error": True}, "Break"),
        ({"dead_end": True}, "End"),
    ],
)
def test_each_kind_of_endpoint_is_reached_and_asserted(until, last_step, recorded, serve):
    # An empty form that is sent shows an error too, so the goal must say which is meant.
    goal = "Break it" if "error" in until else "Finish"
    maze = maze_of(recorded, serve(SITE).url, goal, until=until)
    (scenario,) = scenarios(maze, explore(maze))
    assert not scenario.unverified
    assert [each for each in scenario.steps if hasattr(each, "take_suggestion")][
        -1
    ].target.text == last_step


@pytest.mark.parametrize(
    ("step", "verdict"), [('I press "Break"', "error notice"), ('I follow "End"', "dead end")]
)
def test_an_error_or_a_dead_end_that_is_not_the_goal_is_a_failure(step, verdict, recorded, serve):
    assert walk(maze_of(recorded, serve(SITE).url), step) == verdict


def test_episodes_begin_at_each_start_point(recorded, serve):
    maze = maze_of(recorded, serve(SITE).url, start=["/", "/form"])
    starts = set()
    for seed in range(6):
        maze.reset(seed=seed)
        starts.add(maze.view.page.url.rpartition("/")[2])
    assert starts == {"", "form"}


def test_the_budget_counts_each_field_and_reset_and_is_never_passed(recorded, serve):
    maze, done = maze_of(recorded, serve(SITE).url), []
    findings = explore(
        maze, 25, after_episode=lambda each: done.extend([1, *(o.cost for o in each.walk.outcomes)])
    )
    assert 22 <= findings.actions == sum(done) <= 25


def test_the_same_seed_gives_the_same_actions(chrome, serve):
    url = serve(SITE).url

    def actions(seed):
        taken = []
        explore(
            maze_of(chrome, url),
            20,
            seed=seed,
            after_episode=lambda each: taken.extend(o.action for o in each.walk.outcomes),
        )
        return taken

    assert actions(1) == actions(1) != actions(2)


LANGUAGES = {
    "/": """<a href="/?lang=de">DE</a> <button>Français</button> <a href="/books">English</a>
        <form><select aria-label="Language" required><option value="">-<option>Polski</select>
        <button>Send</button></form>"""
}


@pytest.mark.parametrize(
    ("goal", "offered"),
    [
        ("Add a book", {"English", "Send"}),
        ("Change the language", {"English", "Send", "DE", "Français", "Language"}),
    ],
)
def test_the_language_is_changed_only_if_the_sentence_asks(goal, offered, recorded, serve):
    maze = maze_of(recorded, serve(LANGUAGES).url, goal)
    walk(maze)
    candidates = maze.view.candidates
    assert {each.label for each in candidates if each.kind != "form"} == offered
    assert [each.label for each in candidates if each.kind == "form"] == ["Language"]


@pytest.mark.parametrize(
    ("heading", "held", "is_offered"),
    [
        ("New label", "Untitled", True),
        ("Preferences", "", True),
        ("Preferences", "Administrator", False),
        ("Labels", "storefront", False),
    ],
)
def test_making_a_thing_renames_no_other(heading, held, is_offered, recorded, serve):
    form = f'<h1>{heading}</h1><form><input aria-label="Name" value="{held}"><button>Save</button>'
    goal = 'Create a label named "urgent" in the repository "storefront"'
    maze = maze_of(recorded, serve({"/": form}).url, goal)
    walk(maze)
    typed = {entry.text for each in maze.view.candidates for entry in each.entries}
    assert ("urgent" in typed) == is_offered
