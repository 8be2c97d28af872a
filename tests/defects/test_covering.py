"""What exploring with no goal reaches, and what it leaves alone."""

from collections import Counter

import pytest

from rlbdd.bdd.stored import restored_trail, stored_trail
from rlbdd.defects.trails import with_a_fuller_basket
from rlbdd.maze.kinds import Siblings, kind_of_page, lists_on, owners_of_pages, refolded
from tests.commands import read_json, rlbdd
from tests.defects.test_audit import QUICK
from tests.pages import SITE, link, page
from tests.servers import Answer, redirect

TABS = ("issues", "wiki", "pulls", "labels")


def audit(folder, site):
    rlbdd(folder, "explore", site.url, *QUICK, "--budget", "200")
    return read_json(folder / "out", "defects")["defects"]


def test_the_same_page_of_many_records_is_no_list_of_pages():
    rows = page(*(link("Edit", f"/invoices/{number}/edit") for number in range(5)))
    posts = page(*(link(name, f"/posts/{name}") for name in TABS))
    lists = lists_on(rows) | lists_on(posts)
    kinds = [
        kind_of_page(SITE + path, lists) for path in ("/invoices/7/pdf", "/posts/a", "/posts/new")
    ]
    assert kinds == ["/invoices/*/pdf", "/posts/*", "/posts/new"]


@pytest.mark.parametrize(
    ("own", "folded"), [(TABS, ["/team"]), (("new", "edit", "7", "import"), [])]
)
def test_names_with_the_same_pages_under_them_are_records(own, folded):
    siblings = Siblings()
    first, second = (page(*(link(it, f"/team/{name}/{it}") for it in own)) for name in "ab")
    assert not list(siblings.folders_on(first))
    assert list(siblings.folders_on(second)) == folded


def test_what_was_noted_before_a_fold_reads_like_what_comes_after():
    lists = {owners_of_pages("/team")}
    for path in ("/team/shop/wiki/start", "/team/shop", "/team/new", "/teams/shop", "/a/team/b"):
        assert refolded(f"job {path}\nx", "/team") == f"job {kind_of_page(SITE + path, lists)}\nx"


@pytest.mark.browser
def test_a_button_that_does_the_same_on_every_page_is_not_pressed_first_on_each(serve, tmp_path):
    names = [f"part-{letter}" for letter in "abcdefgh"]
    menu = "<nav>" + "".join(f'<a href="/{it}">{it}</a> ' for it in names) + "</nav>"
    star = """<p>Text<button onclick="fetch('/star', {method: 'POST'})">Star</button>"""
    site = serve({"*": menu + star})
    audit(tmp_path, site)
    paths = site.paths()
    all_seen = max(paths.index(f"/{it}") for it in names)
    assert Counter(paths[:all_seen])["/star"] == 2


@pytest.mark.browser
def test_every_choice_of_a_report_is_run_and_no_language_is_chosen(serve, tmp_path):
    options = "".join(f'<li role="option" onclick="pick(this)">{it}' for it in (*TABS, "stock"))
    site = serve(
        {
            "/": f"""<input role="combobox" aria-label="Report" id="kind" value="issues" readonly
            onkeydown="choices.hidden = false" onclick="choices.hidden = false">
            <ul id="choices" role="listbox" hidden>{options}</ul>
            <button onclick="fetch('/report/' + kind.value)">Preview</button>
            <button onclick="fetch('/german')">Deutsch</button>
            <script>
            function pick(it) {{ kind.value = it.innerText; choices.hidden = true }}
            </script>""",
            "/report/stock": Answer("", 500),
            "*": "Fine",
        }
    )
    (defect,) = audit(tmp_path, site)
    assert defect["message"] == "GET /report/stock answered 500"
    assert "/german" not in site.paths()


@pytest.mark.browser
def test_a_site_that_sends_every_new_session_to_its_lobby_is_covered(serve, tmp_path):
    def inside(body):
        menu = '<nav><a href="/books">Books</a> <a href="/tax">Tax</a> <a href="/pay">Pay</a></nav>'
        return lambda asked: (
            menu + body if "company" in asked.headers.get("cookie", "") else redirect("/")
        )

    choose = "document.cookie = 'company=1'; location = '/books'"
    buttons = "".join(
        f"<button onclick=\"location = '/end-{it}'\">Show {it}</button>" for it in TABS
    )
    site = serve(
        {
            "/": f'<button onclick="{choose}">Acme</button>',
            "/pay": inside("<p>Pay<button>Export</button>"),
            "/books": inside(buttons),
            "/tax": inside(buttons),
            "*": '<a href="/"><img alt="Home" width="9" height="9"></a><p>Printed',
        }
    )
    (defect,) = audit(tmp_path, site)
    assert defect["kind"] == "dead_control"
    assert defect["steps"][:2] == ['Given I am on "/"', 'When I press "Acme"']


@pytest.mark.browser
def test_a_value_that_a_notice_refuses_by_its_label_is_corrected(serve, tmp_path):
    def form(asked):
        name = asked.form.get("tag", "")
        if name and " " not in name:
            return Answer("<a href=/>Home</a>", 500)
        notice = '<p role="alert" class="error">TagName must not have spaces.</p>' * bool(name)
        field = f'<label>Tag name <input name="tag" required value="{name}"></label>'
        return f'{notice}<form method="post">{field}<button>Create</button></form>'

    assert [each["kind"] for each in audit(tmp_path, serve({"/": form}))] == ["server_error"]


@pytest.mark.browser
def test_a_form_that_lost_its_link_when_its_record_was_archived_is_no_defect(serve, tmp_path):
    archived = []

    def home(asked):
        archived.extend(["yes"] * (asked.method == "POST"))
        links = '<a href="/edit">Edit</a><form method="post"><button>Archive</button></form>'
        return '<p>Archived <a href="/">Home</a>' if archived else links

    def edit(asked):
        if asked.method == "POST":
            return Answer("<a href=/>Home</a>", 404) if archived else redirect("/")
        return (
            '<form method="post"><label>Title <input name="a"></label><button>Save</button></form>'
        )

    assert audit(tmp_path, serve({"/": home, "/edit": edit})) == []
    notes = read_json(tmp_path / "out", "defects")["notes"]
    assert [each["message"] for each in notes] == ["POST /edit answered 404"]


@pytest.mark.browser
def test_one_fault_on_the_same_page_of_two_named_records_is_one_defect(serve, tmp_path):
    def record(asked):
        base = "/".join(asked.path.split("/")[:3])
        tabs = "".join(f'<a href="{base}/{it}">{it}</a> ' for it in TABS)
        return f"<nav>{tabs}</nav><p>Text" + '<a href="#none">Top ten</a>' * ("wiki" in asked.path)

    site = serve({"/": '<a href="/team/shop">shop</a> <a href="/team/blog">blog</a>', "*": record})
    (defect,) = audit(tmp_path, site)
    assert {path.split("/")[2] for path in defect["pages"]} == {"shop", "blog"}


def test_a_basket_that_earlier_episodes_filled_is_filled_anew_for_the_proof():
    add, keep = 'I press "Add to basket"', 'I follow "Keep"'
    trail = restored_trail(
        ["/", f'{add} in the row "Cap"', 'I follow "Basket"', f'{keep} in the row "Mug"']
    )
    assert stored_trail(with_a_fuller_basket(trail))[1:] == [
        'I press the 1st "Add to basket"',
        'I press the 2nd "Add to basket"',
        'I follow "Basket"',
        'I follow the 1st "Keep"',
    ]
    assert not with_a_fuller_basket(restored_trail(["/", f'{keep} in the row "Mug"']))
