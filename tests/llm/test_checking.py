"""Written cases with a model's help."""

import pytest

from rlbdd.browser.session import Session
from rlbdd.cases import trail
from rlbdd.cases.guarding import CaseGuards
from rlbdd.cases.reading.lists import from_text
from rlbdd.cases.running import run_steps
from rlbdd.cases.start import Start
from rlbdd.llm.pinata import PinATA
from rlbdd.llm.tester import ModelTester
from tests.commands import read_json, rlbdd
from tests.llm.fake import DONE, HANGS, REFUSAL, act, error
from tests.llm.test_agents import METHODS


def bank(step=25):
    return f"""<h1>Savings</h1><dl><dt>Balance<dd id="sum">$100.00</dl>
    <table><thead><tr><th>Payer<th>Amount</thead><tbody id="rows"><tr><td>Ada<td>$100.00</table>
    <label>Password <input type="password"></label><label>Memo <input value="Rent"></label>
    <button onclick="sum.textContent = '${100 + step}.00';
        rows.innerHTML += '<tr><td>Bob<td>$25.00'">Deposit</button>
    <label>PIN <input type="password"></label><label>API key <input></label>
    <button onclick="fetch('/account', {{method: 'DELETE'}})">Tidy</button>
    <button onclick="confirm('Delete it for good?')">Sweep</button>
    <button onclick="fetch('/account', {{method: 'DELETE'}}).then(done)">Delete</button>"""


def value(source, name="", **more):
    return {"source": source, "name": name, **more}


def checks(left, relation, right, covers_all=True, **more):
    comparison = {"left": left, "relation": relation, "right": right, **more}
    return {"comparisons": [comparison], "covers_all": covers_all}


BALANCE, VAGUE = value("beside", "Balance"), "Click Deposit => The books add up nicely"
ROSE = checks(
    BALANCE,
    "equals",
    BALANCE | {"page": 1},
    operator="plus",
    operand=value("cell", "Amount", row="Bob"),
)


@pytest.fixture
def check(serve, fake, chrome, tmp_path, monkeypatch):
    monkeypatch.setattr(trail, "_QUIET_SECONDS", 0.05)

    def run(steps, script, method=None, judges=True):
        run.site, fake.script = serve({"*": bank()}), {it: [*script[it]] for it in script}
        numbered = (f"{n}. {each}" for n, each in enumerate(steps.split(" // "), 1))
        (case,) = from_text("\n".join(numbered).replace(" => ", " Expected: "))
        session, start = Session(chrome), Start(run.site.url)
        chrome.guards = guards = CaseGuards(run.site.url, agreed=False)
        start.enter(case, session)
        model = fake.model(tmp_path / str(run.site.port), timeout=1, retries=1)
        tester = ModelTester(
            case, session, guards, start, model=model, method=method, judges=judges
        )
        return list(run_steps(case, tester, session))

    return run


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        (ROSE, "pass"),
        (checks(BALANCE, "equals", value("sum", "Amount")), "pass"),
        (checks(value("rows"), "is more than", value("rows", page=1)), "pass"),
        (checks(value("field", "Memo"), "differs from", value("heading")), "pass"),
        (checks(value("page"), "does not contain", value("text", "Bob")), "fail"),
        (checks(BALANCE, "is less than", value("text", "125")), "fail"),
        (checks(BALANCE, "equals", value("text", "125"), covers_all=False), "undecided"),
        (checks(BALANCE, "equals", value("text", "€125")), "fail"),
        (checks(BALANCE, "equals", BALANCE), "undecided"),
        (checks(value("text", "1"), "equals", value("text", "1.0")), "undecided"),
        (checks(value("page"), "contains", value("text", " ")), "undecided"),
        (checks(value("beside", "Profit"), "differs from", BALANCE), "undecided"),
        (checks(value("heading"), "is more than", BALANCE), "undecided"),
        (checks(BALANCE, "equals", BALANCE | {"page": 7}), "undecided"),
        (checks(value("field", "Password"), "differs from", BALANCE), "undecided"),
        (checks(value("code", "done()"), "equals", BALANCE), "undecided"),
        ({"comparisons": [], "covers_all": True}, "undecided"),
        (REFUSAL, "undecided"),
        (error(429), "undecided"),
        (HANGS, "undecided"),
    ],
)
def test_we_evaluate_the_models_check_and_one_that_proves_nothing_is_no_pass(check, reply, verdict):
    (result,) = check(VAGUE, {"judge": [reply]})
    assert result.verdict == verdict, result.judgement.evidence


def test_only_what_the_rules_leave_open_is_asked_and_its_quotations_must_be_checked(check, fake):
    steps = 'Type "hunter22" in the Password field // Click Deposit => The page shows "Bob" // '
    beside_the_point = checks(value("page"), "does not contain", value("text", "zzz"))
    results = check(steps + 'Click Deposit => "Savings" feel safe', {"judge": [beside_the_point]})
    assert [each.verdict for each in results] == ["pass", "pass", "undecided"]
    assert all('Expected now: "Savings"' in each for each in fake.prompts("judge"))
    assert "hunter22" not in str(fake.requests)


@pytest.mark.parametrize("name", METHODS)
def test_each_method_does_a_step_and_may_harm_only_as_the_step_says(check, fake, name):
    method, script, chooser = METHODS[name]
    ending = {
        "lavague": {"world": [*[*script.get("world", ()), {"engine": "complete"}] * 3]},
        "pinata": {"assertor": [{"verdict": "pass"}]},
    }.get(name, {})
    choices = ["?", act('"Deposit"'), DONE, act('"Delete"'), DONE]
    choices = [each for each in choices if name != "lavague" or each is not DONE] + [DONE]
    steps = 'Put some money in => The page shows "Bob" // Click Delete => "Done!" is shown // Dance'
    results = check(steps, script | ending | {chooser: choices}, method(), judges=False)
    assert [each.verdict for each in results] == ["pass", "pass", "undecided"]
    assert results[0].deed.gherkin[0].target.text == "Deposit" and results[0].judgement.gherkin
    assert '"Delete"' not in fake.prompts(chooser)[0].partition("Actions:")[2]
    assert "DELETE" in check.site.methods()


@pytest.mark.parametrize(
    ("expected", "opinion", "verdict"),
    [
        ("It looks calm", "pass", "pass"),
        ("It looks calm", "fail", "fail"),
        ("It looks calm", "undecided", "undecided"),
        ('The page shows "Eve"', "pass", "fail"),
        ('The page shows "Bob"', "fail", "undecided"),
    ],
)
def test_the_assertor_never_overturns_the_rules(check, expected, opinion, verdict):
    script = METHODS["pinata"][1] | {
        "actor": [act('"Deposit"'), DONE],
        "assertor": [{"verdict": opinion}],
    }
    (result,) = check(f"Pay in => {expected}", script, PinATA(), judges=False)
    assert result.verdict == verdict


@pytest.mark.parametrize(
    ("step", "moves", "verdict"),
    [
        ("Pay in", ["Tidy", "Deposit"], "undecided"),
        ("Pay in", ["Sweep", "Deposit"], "undecided"),
        ('Pay in => The page shows "$150.00"', ["Deposit"], "fail"),
        ('Verify that the page shows "Bob" and then click Deposit', ["Deposit"], "fail"),
    ],
)
def test_a_model_cannot_work_its_way_to_a_pass(check, fake, step, moves, verdict):
    script = METHODS["pinata"][1] | {
        "actor": [*(act(f'"{each}"') for each in moves), DONE, act('"Deposit"')],
        "assertor": [{"verdict": "fail"}],
    }
    (result,) = check(step, script, PinATA(), judges=False)
    assert result.verdict == verdict and len(result.deed.gherkin) == 1
    assert "DELETE" not in check.site.methods()


def test_a_cases_own_secrets_reach_no_prompt(check, fake):
    key = "sk-live-" + "7" * 120
    steps = f'Type "hunter22" in the PIN field // Type "{key}" in the API key field // {VAGUE}'
    assert check(steps, {"judge": [ROSE]})[-1].verdict == "pass"
    assert "hunter22" not in str(fake.requests) and "sk-live" not in str(fake.requests)


@pytest.mark.browser
def test_a_saved_check_bites_on_replay_with_no_model(serve, fake, tmp_path):
    site, fake.script = serve({"*": bank()}), {"judge": [ROSE]}
    (tmp_path / "case.md").write_text("1. " + VAGUE)
    checking = ("check", "case.md", "--url", site.url, "--out", "out")
    assert rlbdd(tmp_path, *checking).status == 3
    unset = rlbdd(tmp_path, *checking, "--judge")
    assert unset.status == 2 and "RLBDD_MODEL_URL" in unset.err
    assert rlbdd(tmp_path, *checking, "--judge", *fake.settings).status == 0
    result = read_json(tmp_path / "out", "check")
    assert result["cases"][0]["verified"] and result["model"]["tokens"] == 110
    feature = (tmp_path / "out" / result["cases"][0]["feature"]).read_text()
    assert 'And I note the value next to "Balance" as "Balance before step 1"' in feature

    site.pages["*"] = bank(step=20)
    replay = rlbdd(tmp_path, "replay", "out/features", "--url", site.url, "--timeout", "1")
    assert replay.status == 1 and '"$120.00" against "125"' in replay.out + replay.err
    assert len(fake.requests) == 1
