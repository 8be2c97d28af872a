"""An export's player compares texts as a replay does, so a change to one needs one to the other."""

import json
import subprocess
from dataclasses import astuple
from datetime import date, timedelta
from random import Random

import pytest

from rlbdd.browser.body_errors import error_in_body
from rlbdd.browser.icons import meaning_of
from rlbdd.browser.relative_dates import Days, relative
from rlbdd.browser.totp import read_totp
from rlbdd.browser.typed_values import has_taken, spellings
from rlbdd.browser.urls import place, url_matches
from rlbdd.defects.oracles.leaks import leak_in
from rlbdd.export.scripts import player_script
from rlbdd.export.steps import DATE_CODES
from rlbdd.ground.comparing import is_one_of, might_say, says
from rlbdd.language.words import day, is_called, number, stands

_FIGURES = (
    "- − $ € % EUR US$ < ~ k 0 007 1 3 20 1.5 1.50 1.500 1,500 1,450.00 1.450,00 10:30 3/5 , ."
)
_NAMES = (
    "Acme acme Holdings not No never Paid unpaid Größe GRÖSSE 保存 未 l’eau Status: · | * # ( )"
)
_DAYS = "2031-03-05 05.03.2031 13/2/2031 01/02/2031 2031-02-30 March Sep 5th 5 2031 , +44"
_LEAKS = "undefined NaN null None {{x}} by the Hello &amp; items Due: $ ( ) | ada@example.com"
_WORDS = f"{_FIGURES} {_NAMES} {_DAYS} 12345678 12345678901234567 12345678901234568".split()
_PATHS = [
    "/a",
    "/42",
    "/v1",
    "/AbCdEfGh",
    "/",
    "*",
    "?page=2",
    "?tab=x",
    "#/b",
    "#c",
    "[12]",
    "/%41",
]
_ICONS = [
    "fa",
    "trash",
    "-",
    "icon",
    "plus",
    "user",
    "?",
    "x",
    "circle",
    "🗑",
    "×",
    "...",
    "Pen",
    "mdi:",
]
_BODIES = [
    '{"errors": []}',
    '{"error": {"code": 0}}',
    '{"id": 1, "error": "x", "a": 1}',
    "[{}]",
    "<p>",
]
_BODIES += [
    '{"ok": false}',
    '[{"errors": [{"message": "No"}]}]',
    '{"data": {"m": {"userErrors": ["x"]}}}',
]


def joined(dice, parts=_WORDS, gaps=(" ", " ", "")):
    return "".join(
        dice.choice(parts) + dice.choice(gaps) for _ in range(dice.randint(1, 4))
    ).strip()


def pair(dice):
    """A text, and a second that is often a part of it."""
    part = joined(dice).partition(" ")[0] if dice.random() < 0.6 else joined(dice)
    around = [joined(dice) * dice.randint(0, 1) for _ in "ab"]
    return dice.choice([" ", ""]).join([around[0], part, around[1]]).strip(), dice.choice(
        [part] * 3 + ["1500", "$20", "paid"]
    )


def lines(dice):
    text, part = pair(dice)
    return dice.sample([text, joined(dice), joined(dice)], 3), part


def a_day(dice):
    return str(
        date(2030, 12, 1) + timedelta(dice.randrange(800))
    ), f"%{dice.choice(['', '-'])}{dice.choice(DATE_CODES)}"


def path(dice):
    return joined(dice, _PATHS, [""])


def masked(dice):
    text, shown = (joined(dice, f"{_FIGURES} {_DAYS}".split(), [" "]) for _ in "ab")
    return text, shown, dice.choice(["", "INV-__", "dd/mm/yy"]), ""


def one_of(parts, gaps=(" ", " ", "")):
    return lambda dice: [joined(dice, parts, gaps)]


def written_day(text, form):
    return Days(date.fromisoformat(text)).expand(relative("today", 0, form))


def leaked(text):
    return (found := leak_in(text, "")) and found[1]


# A function of the player: its twin, and what makes arguments for both.
TWINS = {
    "stands": (stands, pair),
    "says": (says, pair),
    "mightSay": (might_say, pair),
    "hasTaken": (has_taken, pair),
    "isOneOf": (is_one_of, lines),
    "isCalled": (is_called, lines),
    "numberOf": (number, one_of(_FIGURES.split())),
    "dayOf": (lambda text: day(text) and str(day(text)), one_of(_DAYS.split())),
    "spellings": (spellings, masked),
    "strftime": (written_day, a_day),
    "placeOf": (place, lambda dice: [f"http://localhost/x{path(dice)}"]),
    "urlMatches": (
        url_matches,
        lambda dice: [f"http://localhost/a{path(dice)}", f"/a{path(dice)}"],
    ),
    "((it) => leakIn(it, '')?.token ?? null)": (leaked, one_of(_LEAKS.split())),
    "((it) => meaningOfIcons([it]))": (lambda it: meaning_of((it,)), one_of(_ICONS, ["", "-"])),
    "errorInBody": (error_in_body, lambda dice: [dice.choice(_BODIES)]),
}


def in_node(expression):
    program = f"{player_script('', True)}\nconsole.log(JSON.stringify({expression}));"
    done = subprocess.run(["node"], input=program.encode(), capture_output=True)
    assert not done.returncode, done.stderr.decode()[-2000:]
    return json.loads(done.stdout, parse_int=float)


@pytest.mark.parametrize("name", TWINS)
def test_it_answers_as_its_twin(name):
    (twin, make), dice = TWINS[name], Random(name)
    cases = [make(dice) for _ in range(1500)]
    answers = in_node(f"{json.dumps(cases)}.map((given) => {name}(...given))")
    expected = [twin(*each) for each in cases]
    assert len(set(map(str, expected))) > 1
    assert [it for it in zip(cases, expected, answers, strict=True) if it[1] != it[2]][:5] == []


@pytest.mark.parametrize(
    "pasted",
    [
        "jbsw y3dp ehpk 3pxp",
        "otpauth://totp/A?secret=JBSWY3DPEHPK&digits=8&period=60&algorithm=SHA-256",
    ],
)
def test_it_reads_a_secret_as_a_replay_does(pasted):
    key, digits, period, algorithm = astuple(read_totp(pasted))
    expected = {"key": list(key), "digits": digits, "period": 1000 * period, "algorithm": algorithm}
    assert in_node(f"totpOf({json.dumps(pasted)})") == expected
