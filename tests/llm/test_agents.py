"""Each method's control flow, in a real browser."""

import base64
import io
import re
from types import SimpleNamespace

import pytest
from PIL import Image

from rlbdd.agents.base import Brief
from rlbdd.bdd.feature import lines_of
from rlbdd.browser.actions import UNIQUE
from rlbdd.core.errors import ModelDown
from rlbdd.encoders.base import NoFeatures
from rlbdd.llm.agent import ModelAgent
from rlbdd.llm.lavague import LaVague
from rlbdd.llm.naviqate import NaviQAte
from rlbdd.llm.pinata import PinATA
from rlbdd.run.hunt.pictures import MARK
from tests.exploring import explore, maze_of, scenarios
from tests.llm.fake import DONE, HANGS, REFUSAL, act, error

FORM = """<h1>Guests</h1><a href="/">Home</a> <a href="/logout">Log out</a>
<a href="http://localhost:1/">Elsewhere</a> <button>Delete all</button> <button>Nothing</button>
<label>Guest <input id="guest"></label><label>Meal <select><option>Fish<option>Soup</select></label>
<button onclick="guest.value == 'Ada' && done()">Invite</button>"""
ROUTE = [act('type into textbox "Guest"', "Ada"), act('"Invite"')]
GO = {"engine": "navigation", "instruction": "Invite the guest"}
METHODS = {
    "lavague": (LaVague, {"world": [GO]}, "navigation"),
    "naviqate": (
        NaviQAte,
        {"concretise": [{"task": "Invite"}], "predict": [{"is_finished": False}]},
        "choose",
    ),
    "pinata": (
        PinATA,
        {"orchestrator": [{"steps": [{"action": "Invite"}], "instruction": "Invite"}]},
        "actor",
    ),
}


@pytest.fixture
def run(fake, chrome, serve, tmp_path):
    def explore_with(method, script, page=FORM, steps=8, attempts=1, model=(), **task):
        run.site = serve({"*": page})
        run.maze = maze = maze_of(chrome, run.site.url, 'Invite the guest "Ada"', **task)
        fake.script = {stage: list(replies) for stage, replies in script.items()}
        run.model = fake.model(tmp_path, **dict(model))
        run.model.works_in(maze.entrance.session)
        brief = Brief(NoFeatures(), 0, assistant=SimpleNamespace(model=run.model))
        agent = ModelAgent(brief, method=method, steps=steps, attempts=attempts)
        agent.enter(maze)
        return explore(maze, agent=lambda _: agent)

    run = explore_with
    return run


@pytest.mark.parametrize("name", METHODS)
def test_a_route_becomes_gherkin_despite_bad_replies(run, fake, name):
    method, script, chooser = METHODS[name]
    invented = {"answer": "act", "number": 99}
    choices = ["Hello", invented, error(429), HANGS, act('"Nothing"'), *ROUTE]
    findings = run(method(), script | {chooser: choices}, model={"timeout": 1.5})
    assert [row["success"] for row in findings.rows] == [1]
    assert findings.rows[0]["model_tokens"] == run.model.tokens > 0
    (scenario,) = scenarios(run.maze, findings)
    assert lines_of(scenario.steps)[1:3] == [
        'When I fill in "Guest" with "Ada"',
        'And I press "Invite"',
    ]
    last = fake.prompts(chooser)[-1]
    assert 'click button "Nothing" -> nothing changed' in last
    offered = last.partition("Actions:")[2]
    assert not any(each in offered for each in ("Log out", "Delete all", "Elsewhere"))


@pytest.mark.parametrize("name", METHODS)
@pytest.mark.parametrize("reply", [REFUSAL, "{}", DONE])
def test_a_failed_attempt_is_told_to_the_next_and_no_claim_is_a_success(run, fake, name, reply):
    method, script, chooser = METHODS[name]
    findings = run(method(), script | {chooser: [reply]}, attempts=2)
    assert [row["ending"] for row in findings.rows] == ["gave up", "gave up"]
    assert "An earlier attempt failed" in fake.prompts(chooser)[-1]


@pytest.mark.parametrize("name", METHODS)
def test_a_run_ends_with_its_tokens_or_its_endpoint(run, fake, name):
    method, script, chooser = METHODS[name]
    idling = script | {chooser: [act('"Nothing"')]}
    limits = {"tokens": 1200, "images": False}
    assert len(run(method(), idling, steps=50, attempts=5, model=limits).rows) == 1
    assert 0 < run.model.tokens <= 1200
    with pytest.raises(ModelDown, match="429"):
        run(method(), script | {chooser: [error(429)]})


def test_lavague_has_three_engines_and_retrieves_ten_controls(run, fake):
    told = [{"engine": each, "instruction": "Who?"} for each in ("computing", "back", "wait")]
    filling = {"engine": "navigation", "instruction": 'Type into the textbox "Guest"'}
    script = {
        "world": [*told, {"engine": "scan"}, filling, GO],
        "computing": [{"fact": "Ada is missing"}],
        "navigation": ROUTE,
    }
    shelves = "".join(f"<button>Shelf {each}</button>" for each in "ABCDEFGHIJKLMNOPQRST")
    findings = run(LaVague(), script, f"{FORM}{shelves}<p>{'word ' * 1000}The end")
    assert findings.succeeded
    prompts = fake.prompts("world")
    for each in ("Ada is missing", 'back "Who?" -> FAILED', "wait -> done"):
        assert each in prompts[-1]
    assert ["The end" in each for each in prompts] == [False] * 4 + [True, False]
    assert (
        "\n10. " in fake.prompts("navigation")[0] and "\n11. " not in fake.prompts("navigation")[0]
    )


def test_naviqate_ranks_by_the_predicted_step_and_halves_what_was_used(run, fake):
    script = {
        "concretise": [{"task": "Invite Ada to dinner"}],
        "predict": [{"next_step": 'click button "Nothing"', "is_finished": False}],
        "choose": [*[{"answer": "act", "number": 1}] * 2, DONE],
    }
    run(NaviQAte(top=3), script)
    assert fake.stages == ["concretise", *["predict", "choose"] * 3]
    first, _, second = fake.prompts("choose")
    assert '1. click button "Nothing"' in first and '1. click button "Nothing"' not in second
    assert "Invite Ada to dinner" in second and "\n4. " not in first


def test_pinata_tries_a_step_four_times_on_a_marked_page(run, fake):
    plan = {"steps": [{"action": "Pick soup", "expected": "Soup is picked"}, {"action": "Leave"}]}
    script = {
        "orchestrator": [plan, {"instruction": "Pick it"}],
        "actor": [act('"Meal"', "Cake"), act('"Meal"', "soup"), DONE],
        "assertor": [{"verdict": "fail", "evidence": "It is cold"}],
    }
    assert not run(PinATA(), script).succeeded
    assert "must be one of the options" in fake.prompts("actor")[1]
    assert 'holding "Soup"' in fake.prompts("actor")[2]
    assert len(fake.prompts("orchestrator")) == 1 + 4
    assert "Try 3 failed: It is cold" in fake.prompts("orchestrator")[-1]
    assert [_marks(fake.images(each)[0][0]) > 500 for each in ("actor", "assertor")] == [
        True,
        False,
    ]


def _marks(part):
    jpeg = base64.b64decode(part["image_url"]["url"].partition(",")[2])
    colours = Image.open(io.BytesIO(jpeg)).getcolors(1 << 24)
    near = (n for n, it in colours if all(abs(a - b) < 40 for a, b in zip(it, MARK, strict=True)))
    return sum(near)


def test_a_reply_names_no_file_and_no_password_and_the_users_data_wins(run, fake, tmp_path):
    (private := tmp_path / "private.txt").write_text("mine")
    page = f'{FORM}<label>List <input type="file"></label><input type="password" aria-label="Pin">'
    choices = [
        act('"List"', str(private)),
        act('type.*"Pin"', "guess"),
        act('type.*"Guest"', "Eve"),
    ]
    script = METHODS["pinata"][1] | {"actor": [*choices, choices[-1], DONE]}
    run(PinATA(), script, page, data={"Guest": "Grace"})
    entered = [each.action.text for each in run.maze.walk.outcomes]
    assert len(entered) == 4 and not {str(private), "guess", "Eve"} & set(entered)
    assert entered[1] not in str(fake.requests)


def test_fresh_digits_stay_fresh_and_out_of_every_attempts_prompts(run, fake):
    typing = [act('type.*"Guest"', "Eve{unique}"), act('type.*"Guest"', "Bo"), act('"Nothing"')]
    script = METHODS["pinata"][1] | {"actor": [*typing, REFUSAL, typing[0], REFUSAL]}
    run(PinATA(), script, attempts=2)
    assert run.maze.walk.outcomes[0].action.text == f"Eve{UNIQUE}"
    assert not re.search(r"Eve\d", "".join(fake.prompts("actor")))
