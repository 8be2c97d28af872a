"""A password that is written in a case is in nothing that `check` keeps or shows."""

import pytest

from rlbdd.cases.case import Case, CaseStep
from rlbdd.cases.passwords import passwords_in
from tests.cases.test_command import check, feature
from tests.commands import read_json
from tests.servers import redirect


@pytest.mark.parametrize(
    ("action", "data", "given"),
    [
        ('Log in as ada with password "tulip"', "", ""),
        ("Log in as ada@example.com with password tulip.", "", ""),
        ("Sign in as ada / tulip", "", ""),
        ('Log in with "ada" and "tulip"', "", ""),
        ("Log in", "ada/tulip", ""),
        ("Log in", "Username: ada; Password: tulip", ""),
        ("Type tulip in the password field", "", ""),
        ("Enter 'tulip' as the new password and click Save", "", ""),
        ('Set "Confirm password" to "tulip"', "", ""),
        ("Enter password tulip", "", ""),
        ("Fill in the form: Name: Ada, Password: tulip", "", ""),
        ("Enter the password", "tulip", ""),
        ("Enter the credentials", "user=ada, pwd=tulip", ""),
        ("Open https://ada:tulip@example.com/", "", ""),
        ("Click Save", "", "The user ada exists, with password tulip"),
        ("Click Save", "", "Logged in as ada / tulip"),
        ("Click Save", "", "Ada's password is tulip."),
    ],
)
def test_it_is_found_before_any_step_runs(action, data, given):
    assert passwords_in(Case("case", (CaseStep(action, data=data),), given=given)) == ["tulip"]


def test_the_words_around_a_password_are_none():
    steps = (
        CaseStep("Enter the password and click Save", 'The password field shows "Too short"'),
        CaseStep('Click "Forgot password"', "The password reset page opens"),
        CaseStep("Leave the password empty", "The password is required"),
    )
    assert passwords_in(Case("Password rules", steps, given="The password is expired")) == []


@pytest.fixture
def door(serve, monkeypatch):
    monkeypatch.delenv("RLBDD_PASSWORD", raising=False)
    form = """<h1>Sign in</h1><a href=/>admin</a><form method=post action=/in>
        <label>Name <input name=name></label>
        <label>Kennwort <input name=secret type=password></label><button>Sign in</button></form>"""

    def sign_in(asked):
        door.password = asked.form["secret"]
        return redirect("/home")

    def home(_):
        told = f"<h1>Home</h1><a href=/>admin</a><p>Your password: {door.password}</p>"
        return f"{told}<label>Kennwort <input type=password></label>"

    return serve({"/": form, "/in": sign_in, "/home": home})


def everything(folder, capsys):
    files = [each.read_bytes() for each in (folder / "out").rglob("*.*")]
    return "".join([*capsys.readouterr(), *(each.decode(errors="replace") for each in files)])


@pytest.mark.browser
@pytest.mark.parametrize("password", ["tulip", "Zq9!x#7"])
def test_the_scenario_takes_it_from_the_environment(door, tmp_path, capsys, password):
    door.pages["/home"] = f"<h1>Home</h1><p>Welcome. Your password: {password}</p><a href=/>Out</a>"
    case = f"""# Enter
1. Type "ada" in Name, type "{password}" in Kennwort and click "Sign in" => The heading is "Home"
# Look
1. Log in as ada with password "{password}" => "{password}" is not shown
2. Log in as bob with password "unreached" """
    assert check(tmp_path, case, door.url) == 1
    assert "{password}" in feature(tmp_path) and "@unverified" not in feature(tmp_path)
    assert [each.form["secret"] for each in door.asked if each.path == "/in"] == [password] * 3
    kept = everything(tmp_path, capsys)
    assert password not in kept and "unreached" not in kept


@pytest.mark.browser
def test_a_word_of_the_site_stays_a_label_and_a_second_password_is_not_kept(door, tmp_path, capsys):
    case = """1. Log in as ada with password admin
2. Type "lily" in Kennwort
3. Click admin => The heading is "Sign in" """
    assert check(tmp_path, case, door.url) == 0
    steps = read_json(tmp_path / "out", "check")["cases"][0]["steps"]
    assert steps[0]["action"] == "Log in as ada with password ********"
    assert 'I follow "admin"' in feature(tmp_path) and "@unverified" in feature(tmp_path)
    kept = everything(tmp_path, capsys)
    assert "lily" not in kept and 'with "admin"' not in kept
