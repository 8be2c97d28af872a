"""The trace of a run: what its reader sees, what it must not hold, and how much it keeps."""

import html
import io
from itertools import count

import pytest
from PIL import Image

from rlbdd.browser.chrome import Chrome
from rlbdd.run import tracing
from tests.commands import finishing, read_json, rlbdd
from tests.servers import Answer, Server
from tests.traces import TracePage, without_pictures

pytestmark = pytest.mark.browser

QUICK = ("agent=heuristic", "mlflow.enabled=false", "evaluate=false", "--disposable")
HEADER, TOKEN, IN_A_BODY = "h3ader-s3cret-77", "k9Xq2LmZ8pRt4Vw7", "b0dy-t0ken-55"
MARKUP = "<img src=x onerror=alert(1)></style>"
PAGES = {
    "/": f"<h1>Books</h1><a href=/new>New book</a> <a href=/>{html.escape(MARKUP)}</a>"
    f"<p style='position: fixed; inset: 50% 0 auto; font-size: 99px; color: red'>{HEADER}</p>",
    "/new": f"""<h1>New book</h1><form method=post action=/books>
    <input type=hidden name=csrf value={IN_A_BODY}><label>Title <input name=title></label>
    <label>Year <input name=year value=1999 disabled></label><button>Save</button></form>
    <script>fetch("/shelves?page=2&access_token={TOKEN}")</script>""",
    "/shelves": Answer("[]", 202),
    "/books": "<h1>Books</h1><p role=status>Book saved</p><a href=/new>New book</a>",
}


@pytest.fixture(scope="module")
def miss(tmp_path_factory):
    """A run that ends one field short."""
    folder, site = tmp_path_factory.mktemp("miss"), Server(PAGES)
    goal = ("--goal", 'Create a book with title "Dune" and year "1965"', "--budget", 14)
    flags = ("--header", f"X-Key: {HEADER}", "--out", "out", *QUICK)
    assert rlbdd(folder, "explore", site.url, *goal, *flags).status == 1
    site.stop()
    return folder / "out"


def episodes_of(out):
    return read_json(out / "trace", "trace")["episodes"]


def test_a_miss_opens_at_its_nearest_episode_and_says_which_requirement_is_short(miss, chrome):
    page = TracePage(chrome, miss / "report.html")
    nearest = read_json(miss)["furthest"]["episode"]
    assert page.ask("document.querySelector('details[open] b').innerText") == f"Episode {nearest}"
    assert '✓ title "Dune"' in page.step and '✓ year "1965"' not in page.step
    assert 'year "1965"' in page.step and page.has_a_picture
    assert "Learning curve" not in page.ask("document.body.innerText")


def test_the_keyboard_leads_to_each_action_with_its_requests_and_candidates(miss, chrome):
    page = TracePage(chrome, miss / "report.html")
    page.hit("Tab", "Tab")
    seen = set()
    for _ in page.steps:
        page.hit("ArrowDown")
        seen.add(page.step)
        assert page.has_a_picture
    assert len(seen) == len(page.steps) > 2
    (following,) = (each for each in seen if 'I follow "New book"' in each)
    assert "GET /shelves?page=2&access_token=******** 202" in following
    assert '1 follow "New book" taken' in following and f'follow "{MARKUP}"' in following
    assert page.ask("performance.getEntriesByType('resource').length + document.images.length") == 0
    page.hit("Tab")
    assert page.ask("document.activeElement.clientWidth >= document.body.clientWidth")


def test_it_fits_a_phone(miss):
    phone = Chrome(width=360, height=740)
    try:
        page = TracePage(phone, miss / "report.html")
        page.ask("document.querySelectorAll('details').forEach((it) => it.open = true)")
        assert page.ask("document.documentElement.scrollWidth") <= 360
        assert page.ask("document.querySelector('label:has(:checked) + .step').clientWidth") > 280
    finally:
        phone.close()


def test_no_secret_is_in_its_text_or_its_pictures(miss):
    texts = (miss / "trace/trace.json").read_text() + (miss / "report.html").read_text()
    assert not [each for each in (HEADER, TOKEN, IN_A_BODY) if each in without_pictures(texts)]
    start = episodes_of(miss)[0]["steps"][0]["picture"]
    with Image.open(io.BytesIO((miss / f"trace/{start}.jpg").read_bytes())) as picture:
        colours = picture.getcolors(1 << 24)
    assert not [rgb for _, rgb in colours if rgb[0] > rgb[1] + 120]
    assert sum(pixels for pixels, rgb in colours if max(rgb) < 90) > 20_000  # painted over


def test_every_action_is_there_and_like_pages_share_a_picture(miss):
    steps = [step for each in episodes_of(miss) for step in each["steps"]]
    assert sum(len(each["lines"]) for each in steps) == read_json(miss)["actions"]
    pictures = {each.stem for each in miss.glob("trace/*.jpg")}
    assert pictures == {each["picture"] for each in steps} and len(pictures) < len(steps)


def test_a_long_run_keeps_the_latest_episodes_and_the_nearest(serve, tmp_path, monkeypatch):
    monkeypatch.setattr(tracing, "MOST_STEPS", 6)
    visits = count()
    pages = PAGES | {"/": lambda _: f"<h1>Books</h1><a href=/new>New book</a> Visit {next(visits)}"}
    goal = ("--goal", 'Create a book with title "Dune" and year "1965"', "--budget", 24)
    limits = ("trace.pictures=2", "episode.patience=2")
    rlbdd(tmp_path, "explore", serve(pages).url, *goal, "--out", "out", *QUICK, *limits)
    out = tmp_path / "out"
    trace, summary = read_json(out / "trace", "trace"), read_json(out)
    kept = {each["number"]: each for each in trace["episodes"]}
    assert trace["left_out"] == summary["episodes"] - len(kept) > 0
    assert kept[summary["episodes"]]["steps"][0]["is_borrowed"]
    nearest = kept[summary["furthest"]["episode"]]
    assert not nearest["steps"][nearest["opens_at"]].get("is_borrowed")
    pictures = {each.stem for each in out.glob("trace/*.jpg")}
    assert len(pictures - {each["picture"] for each in nearest["steps"]}) <= 2


@pytest.mark.parametrize(
    ("settings", "is_traced"),
    [
        (["trace.enabled=false"], False),
        (["study=a"], False),
        (["study=a", "trace.enabled=true"], True),
    ],
)
def test_a_study_has_none_unless_it_asks(serve, tmp_path, settings, is_traced):
    assert rlbdd(tmp_path, *finishing(serve, *QUICK, "routes=0", *settings)).status == 0
    assert (tmp_path / "out/trace").exists() == is_traced
    assert ("<h2>Trace" in (tmp_path / "out/report.html").read_text()) == is_traced
