"""Tokens that a site puts in its own addresses reach no file and no terminal."""

import gzip
import html
import json
import zipfile

import pytest

from rlbdd.core import privacy
from rlbdd.core.ids import short_id
from rlbdd.core.privacy import HIDDEN, leave_in, without_query_tokens
from tests.commands import read_json, rlbdd
from tests.servers import Answer

TOKEN = "k9Xq2LmZ8pRt4Vw7"


@pytest.mark.parametrize(
    "text",
    [
        '"Old" leads to /old?a=1&access_token={}, which answers 404',
        "It comes from /app.js?X-Amz-Signature={}.",
        "(http://a.test/#code={})",
        "/a?next=/b?token={}&page=2",
    ],
)
def test_a_token_is_hidden_and_the_text_around_it_stays(text):
    for written in (str, json.dumps, html.escape):
        assert without_query_tokens(written(text.format(TOKEN))) == written(text.format(HIDDEN))


def test_what_a_scenario_needs_stays(monkeypatch):
    monkeypatch.setattr(privacy, "_given", set())
    leave_in('Add the hook "https://a.test/?key=mine"')
    kept = f"/?key=mine&action=editUserProfilePage&q=AB123456&order_id={TOKEN}"
    others = "&key=theirs&next=%2Fb%3Ftoken%3Dabc"
    assert without_query_tokens(kept + others) == f"{kept}&key={HIDDEN}&next={HIDDEN}"


def unpacked(file):
    if file.suffix == ".npz":
        with zipfile.ZipFile(file) as arrays:
            return b"".join(map(arrays.read, arrays.namelist()))
    return gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()


@pytest.mark.browser
def test_defects_are_reported_and_reproduced_without_their_token_and_keep_their_ids(
    serve, tmp_path
):
    query, home = f"?access_token={TOKEN}", "<a href=/>Home</a>"
    desk = f"""<h1>Desk</h1>{home} <a href=/old{query}>Archive</a>
    <button onclick="fetch('/shelves{query}')">Shelves</button>
    <button onclick="fetch('/loans{query}', {{method: 'POST'}})">Lend</button>"""
    refusal = json.dumps({"error": f"Cannot read {TOKEN}"})
    pages = {
        "/": f"<h1>Books</h1><a href=/desk{query}><svg width=40 height=40></svg></a>",
        "/desk": lambda asked: desk if asked.query == {"access_token": TOKEN} else home,
        "/shelves": Answer("", 500),
        "/loans": Answer(refusal, 200, {"Content-Type": "application/json"}),
    }
    site, out = serve(pages), tmp_path / "out"
    hunt = ("explore", site.url, "--budget", 20, "agent=heuristic", "--disposable")
    run = rlbdd(tmp_path, *hunt, "--out", "out", "--memory", "memory")
    assert run.status == 0, run.err
    defects = {each["kind"]: each for each in read_json(out, "defects")["defects"]}
    assert defects["server_error"]["url"] == f"{site.url}/shelves?access_token={HIDDEN}"
    assert f'token={HIDDEN} answered 200 with the error "Cannot read {HIDDEN}"' in run.out
    # As release 0.1.0 made them, for its files of known defects.
    assert {each["id"] for each in defects.values()} == {
        short_id("server_error GET /shelves 500"),
        short_id("failed_request POST /loans 200"),
        short_id(f"broken_link /old{query}"),
    }

    replay = ("replay", "out/defects", "--url", site.url, "--junit", "report.xml")
    failed = rlbdd(tmp_path, *replay)
    assert "3 failed" in failed.out and "answered 500" in failed.out and "answers 404" in failed.out

    files = [each for each in tmp_path.rglob("*") if each.is_file()]
    assert {"checkpoint.npz", "site-map.json.gz", "mlflow.db"} <= {each.name for each in files}
    kept = {str(each): unpacked(each).decode(errors="replace") for each in files}
    kept["terminal"] = run.out + run.err + failed.out + failed.err
    assert not [name for name, text in kept.items() if TOKEN.lower() in text.lower()]
