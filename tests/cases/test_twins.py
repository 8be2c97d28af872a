"""True claims, each with a false twin."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.cases.judging.judge import judge
from rlbdd.cases.judging.scene import Scene
from rlbdd.cases.quoting import sealed
from tests.pages import seeded

HERE = Path(__file__).parent
VISITS = [
    pytest.param(site, visit, id=f"{site}: {visit.splitlines()[0]}")
    for site in ("office", "orders")
    for visit in (HERE / f"{site}.txt").read_text(encoding="utf-8").strip().split("\n\n")[1:]
]


@pytest.mark.parametrize(("site", "visit"), VISITS)
def test_the_false_twin_never_passes(site, visit, serve, walk):
    page = (HERE / f"{site}.html").read_text(encoding="utf-8")
    parts = [each.splitlines() for each in re.split(r"\n(?=\S)", visit)]
    trails = walk([lines[0] for lines in parts], serve({"/": page, "*": "done"}).url)
    wrong = []
    for trail, lines in zip(trails, parts, strict=True):
        for true, false in (each.strip().split(" | ") for each in lines[1:]):
            right = {"pass", "undecided"} if true.startswith("? ") else {"pass"}
            for claim, allowed in ((true.lstrip("? "), right), (false, {"fail", "undecided"})):
                found = judge(sealed(claim), Scene(trail, trail.view))
                if found.verdict not in allowed:
                    wrong.append(f"{found.verdict}: {claim}, as {found.evidence}")
    assert not wrong, "\n".join(wrong)


FACTS = {
    "name": ["Vega", "Vega Labs", "Vega-Nord", "Old Vega", "Vega (2)"],
    "status": ["Paid", "Unpaid", "Not paid", "Partly paid", "Open"],
    "amount": ["$20.00", "-$20.00", "€20.00", "$2,000.00", "$120.00", "$20.05", "($20.00)"],
    "code": ["0123", "123", "1230", "0123-4", "01.23"],
}
CLAIMS = {
    "name": ['"{name}" is listed', 'The client of B-1 is "{name}"', 'The "{name}" row shows "B-1"'],
    "status": [
        'The status of B-1 is "{status}"',
        'B-1 is "{status}"',
        'There is a row with "B-1" and "{status}"',
        'The delivery is "{status}"',
    ],
    "amount": ['The amount of B-1 is "{amount}"', 'The total is "{amount}"', '"{amount}" is shown'],
    "code": ['The code is "{code}"', 'The Zip field is "{code}"', 'The page shows "{code}"'],
}
FACTS_PAGE = """<h1>Bills</h1><table><tr><th>Number<th>Client<th>Status<th>Amount<th>
<tr><td>B-1<td>{name}<td>{status}<td>{amount}<td><button>Mark paid</button>
<tr><td>B-10<td>Orion<td>Paid<td>$7.00<td><button>Mark paid</button></table>
<dl><dt>Total<dd>{amount}<dt>Delivery<dd>{status}<dt>Code<dd>{code}</dl>
<label>Zip <input value="{code}"></label><p style="opacity: 0">{unseen}</p>"""


def test_no_claim_of_a_fact_passes_once_the_fact_has_changed(serve, walk_live):
    site = serve()

    def verdicts(shown, unseen, claims):
        site.pages["/"] = FACTS_PAGE.format(**shown, unseen=unseen)
        trail = next(walk_live(["Scroll down"], site.url))
        return {each: judge(sealed(each), Scene(trail, trail.view)).verdict for each in claims}

    @seeded(25)
    @given(st.fixed_dictionaries({k: st.sampled_from(v) for k, v in FACTS.items()}), st.data())
    def prove(facts, data):
        key = data.draw(st.sampled_from(list(FACTS)))
        other = data.draw(st.sampled_from([each for each in FACTS[key] if each != facts[key]]))
        claims = [each.format(**facts) for each in CLAIMS[key]]
        assert verdicts(facts, "", claims) == dict.fromkeys(claims, "pass")
        after = verdicts(facts | {key: other}, facts[key], claims)
        assert "pass" not in after.values(), (other, after)

    prove()
