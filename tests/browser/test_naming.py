"""Icons, captions, rows and controls with no name: a scrap of HTML, and the step for its #it."""

import pytest

from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import phrase
from rlbdd.browser.actions import Action
from rlbdd.browser.guards import Guards
from rlbdd.browser.locate import NotFound, click_kind, find, locator_for
from rlbdd.browser.session import Session

HEAD = """<!doctype html><meta charset="utf-8"><style>
i, svg, img, clr-icon { display: inline-block; min-width: 16px; height: 16px }
svg { width: 16px } .m { font-family: "Material Icons" }</style>"""
TICKS = """<table><tr><td><input type=checkbox><td>Globex<td>Paid
    <tr><td><input type=checkbox id=it><td>Acme<td>Paid</table>"""
POST = """<div class="post-{0}"><div><b>{0}</b></div><p>Some words.<p>More words.
    <div><div><a href="/{0}/edit" {1}>Edit</a></div>
    <div><button>Share</button></div></div></div><hr>"""
ARTICLE = """<article><h2>{0}</h2><ul style="display: flex">
    <li><a href="/{0}/e" {1}>Edit</a><li><a href="/{0}/d">Hide</a></ul></article>"""
COMMENT = '<div class="comment"><p>{0}</p><div><button {1}>Reply</button></div>{2}</div>'
LISTENS = "<script>list.addEventListener('click', () => {})</script>"

# The step that is written for it, the page, and other steps that find it too.
ICONS = [
    ('press "Delete"', '<button id=it><i class="fa-trash"></i></button>'),
    ('press "Delete"',
     '<button id=it><i class="fa-solid fa-lg fa-trash-can text-info"></i></button>'),
    ('press "Edit"',
     '<button id=it class="btn btn-link"><i class="bi bi-pencil-square"></i></button>'),
    ('press "Add"', '<button id=it><svg class="lucide lucide-plus h-4 space-x-2"></svg></button>'),
    ('press "Add user"', '<button id=it><i class="fas fa-user-plus"></i></button>'),
    ('press "Rocket"', '<button id=it><i class="mdi mdi-rocket me-2"></i></button>'),
    ('press "Settings"', '<button id=it><span class="icon-gear"></span></button>'),
    ('press "Close"', '<button id=it class="btn-close"></button>'),
    ('press "Edit"', '<button id=it><clr-icon shape="pencil"></clr-icon></button>'),
    ('press "Delete"', '<button id=it><svg><use href="/all.svg#icon-bin"/></svg></button>'),
    ('press "Delete"', '<button id=it><svg data-testid="DeleteOutlinedIcon"></svg></button>'),
    ('follow "Print"', '<a id=it href="/p"><img alt="" src="/img/printer-16.png?v=2"></a>'),
    ('press "Search"', '<input id=it type=image src="/magnifier.png" width=20 height=20>'),
    ('press "Delete"', "<button id=it>🗑️</button>", 'press "🗑️"'),
    ('press "Delete"', "<button id=it>🗑 Delete</button>", 'press "🗑 Delete"'),
    ('press "Rocket"', "<button id=it>🚀</button>", 'press "🚀"'),
    ('follow "Cart"', '<a id=it href="/c">🛒 2</a>', 'follow "🛒 2"'),
    ('press "More"', "<button id=it><i class=m>more_vert</i></button>", 'press "more_vert"'),
    ('press "Remove item"', "<button id=it><i class=m>delete</i> Remove item</button>",
     'press "delete Remove item"'),
    ('press "Discard"', '<button id=it title="Discard"><i class=m>delete</i></button>',
     'press "delete"'),
    ('press "Pin it"',
     '<a href="/">Log out</a><button id=it data-bs-title="Pin it"><i></i></button>',
     'press the unnamed control after "Log out"'),
    ('follow "Reports"',
     '<a id=it href="/r"><i class="fa fa-bell"></i><span hidden>Reports</span></a>'),
    ('press "Delete"', '<button><i class="fa fa-trash"></i></button><button id=it>Delete</button>'),
    ('press the icon "Delete"', "<button id=it>🗑</button><button>Delete</button>"),
]  # fmt: skip
CAPTIONS = [
    ('fill in "Capacity"', "<label for=it>Capacity <span>Optional</span></label><input id=it>",
     'fill in "Capacity Optional"'),
    ('fill in "Phone"',
     "<label>Phone (optional) <input id=it></label>", 'fill in "Phone (optional)"'),
    ('fill in "City"', "<label>City <input id=it><ul><li>Lisbon<li>Lima</ul></label>"),
    ('fill in "City"', "<label><span>City</span><div><input id=it><div>Lisbon</div></div></label>"),
    ('fill in "Fruit"', "<label>Fruit <input id=it> One that you like</label>"),
    ('fill in "Tags"', '<label>Tags <span style="color: gray">red</span><input id=it></label>'),
    ('fill in "Notes"', '<label>Sum <input></label><p><b class="hint">Notes</b><input id=it>'),
    ('fill in "Bio"', "<label>Bio <span>0/200</span><textarea id=it></textarea></label>"),
    ('fill in "Slug"', "<label for=it>Slug <small>Letters only</small></label><input id=it>"),
    ('fill in "Slug"',
     '<div><label>Slug</label><p class="help">Letters only</p><input id=it></div>'),
    ('fill in "Volume"', "<label>Volume: <b>40</b><input id=it type=range value=40></label>"),
    ('fill in "Price (EUR)"', "<label>Price <small>(EUR)</small><input id=it></label>"),
    ('fill in "Size"', """<b id=a>Size</b>
        <div id=it role=combobox aria-labelledby="a b"><span id=b>Large</span></div>"""),
    ('fill in the field next to "Size"', "<h3>Size</h3><div id=it role=combobox>Large</div>",
     'fill in "Large"'),
    ('check "I accept the terms"',
     '<label><input id=it type=checkbox> I accept the <a href="/t">terms</a>'),
]  # fmt: skip
NAMELESS = [
    ('check the checkbox in the row "Acme"', TICKS, "check the 2nd checkbox"),
    ('press the button next to "Search"',
     '<input placeholder="Search"><button id=it><i></i></button>',
     'press the unnamed control after "Search"'),
    ('press the button next to "New client"',
     "<div role=dialog><button id=it><i></i></button><h2>New client</h2><button>Save</button>",
     'press the unnamed control after ""'),
    ('press the 2nd button in the row "Acme"', """<ul><li>Globex <button><i></i></button>
        <li>Acme <button><i></i></button><button id=it><i></i></button></ul>"""),
    ("press the button", "<button id=it><i></i></button>"),
]  # fmt: skip
ROWS = [
    ('follow "Edit" in the row "Second"',
     POST.format("First", "") + POST.format("Second", "id=it")),
    ('follow "Edit" in the row "Two"', ARTICLE.format("One", "") + ARTICLE.format("Two", "id=it")),
    ('follow "Edit"', ARTICLE.format("One", "id=it"), 'follow "Edit" in the row "One"'),
    ('press "Edit" in the row "Apple"', """<ul><li>Fruit <button>Edit</button>
        <ul><li>Apple <button id=it>Edit</button></ul></ul>"""),
    ('press "Reply" in the row "Why?"',
     COMMENT.format("Why?", "id=it", COMMENT.format("Because", "", ""))),
    ('press "Reply" in the row "Because"',
     COMMENT.format("Why?", "", COMMENT.format("Because", "id=it", ""))),
    ('follow "Edit" in the row "Globex"', """<ul><li>Globex <a id=it href="#edit">Edit</a>
        <li>Acme <a href="#edit">Edit</a></ul>""", 'follow "Edit"', 'follow the link to "/#edit"'),
]  # fmt: skip
MISSED = [
    ('click "Archive"', "<a id=it>Archive</a>"),
    ('click "Acme"', f"<table id=list><tr><td>Globex<td>1<tr><td id=it>Acme<td>2</table>{LISTENS}"),
    ('click "Acme"', f"<ul id=list><li id=it>Acme<li>Globex</ul>{LISTENS}"),
    ('click "Acme"', f"<div id=list><div>Globex</div><div id=it>Acme</div></div>{LISTENS}"),
    ('check "Billing"',
     """<input id=it type=radio style="position: absolute; clip: rect(0, 0, 0, 0);
        pointer-events: none; top: 90px"><label for=it>Billing</label>"""),
    ('click "Billing"', "<input id=it type=radio role=tab hidden><label for=it>Billing</label>"),
    ('check "Billing"', "<div hidden><input id=it type=radio></div><label for=it>Billing</label>"),
    ('press "Save"',
     """<p style="text-align: right"><button>Save</button><aside style="position: fixed;
        inset: 0 0 0 60%; background: white"><br><br><br><button id=it>Save</button></aside>"""),
    ('press "Save"',
     """<div style="position: relative"><button style="margin-top: 3000px">Save</button>
        <div style="position: absolute; inset: 0; background: white"><button id=it>Save"""),
    ('press the button next to "Help"',
     '<a href="/">Home</a> <a>Help</a> <button id=it><i></i></button>',
     'press the unnamed control after "Home"'),
]  # fmt: skip
CASES = [*ICONS, *CAPTIONS, *NAMELESS, *ROWS, *MISSED]
MARK = "<script>it.setAttribute('aria-disabled', true)</script>"


def opened(browser, serve, html):
    session = Session(browser)
    session.clear()
    return session.open(serve({"/": HEAD + html}).url)


def found_by(step, page):
    (action,) = read_route([f"I {step}" + ' with ""' * step.startswith("fill")])
    return find(page, action.kind, action.target)


def steps_of(browser, serve, cases):
    session, server = Session(browser), serve()
    session.clear()
    for at, (_, html, *others) in enumerate(cases):
        server.pages["/"] = HEAD + html + MARK
        page = session.open(server.url)
        marked = [each for each in page.elements if each.disabled]
        if len(marked) != 1:
            yield f"case {at} has no such control"
            continue
        kind = "fill" if marked[0].takes_value else click_kind(marked[0])
        step = phrase(Action(kind, locator_for(page, kind, marked[0])))
        step = step.removeprefix("I ").removesuffix(' with ""')
        assert all(found_by(each, page) == marked[0] for each in (step, *others)), step
        yield step


@pytest.mark.parametrize("cases", ["ICONS", "CAPTIONS", "NAMELESS", "ROWS", "MISSED"])
def test_a_control_gets_a_plain_step_and_its_other_names_find_it(cases, chrome, serve):
    cases = globals()[cases]
    assert list(steps_of(chrome, serve, cases)) == [each[0] for each in cases]


@pytest.mark.extended
def test_every_browser_reads_them_alike(browser, serve):
    assert list(steps_of(browser, serve, CASES)) == [each[0] for each in CASES]


@pytest.mark.parametrize(
    "icon", ['<clr-icon shape="trash"></clr-icon>', "🗑", "<i class=m>delete</i> Tidy up"]
)
def test_guards_see_what_an_icon_means(icon, chrome, serve):
    page = opened(chrome, serve, f"<button>{icon}</button>")
    assert not Guards(page.url).allows(page.elements[0], page, lambda: True)


def test_the_button_is_never_one_with_a_name(chrome, serve):
    page = opened(chrome, serve, "<ul><li>Acme <button>🗑</button></ul>")
    complaint = 'the button in the row "Acme" is not on /; it has: "Delete"'
    with pytest.raises(NotFound, match=complaint):
        found_by('press the button in the row "Acme"', page)


def test_a_row_under_a_bar_is_still_a_second_match(chrome, serve):
    bar = '<div style="position: fixed; inset: 0 0 auto; height: 40px; background: red"></div>'
    page = opened(chrome, serve, f"{bar}<p><button>Pay</button><br><br><br><p><button>Pay</button>")
    with pytest.raises(NotFound, match="fits 2 controls"):
        found_by('press "Pay"', page)


def test_only_an_anchor_that_merely_scrolls_is_a_link_to_this_page(chrome, serve):
    html = """<style>#add:not(:target) { display: none }</style><a href="#add">Add</a>
        <a href="#faq" data-bs-toggle="modal">Ask</a> <a href="#faq">FAQ</a> <a href="#/all">All</a>
        <div id=add>New</div><h2 id=faq>Questions</h2>"""
    page = opened(chrome, serve, html)
    assert [each.name for each in page.elements if each.href] == ["FAQ", "All"]
