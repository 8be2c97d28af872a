"""Each oracle on small pages with its defect, and on innocent ones that look alike."""

import pytest
import yaml

from rlbdd.config.compose import CONF
from rlbdd.defects.oracles import BUILT_IN
from tests.defects.judging import HOME, kinds, symptoms
from tests.servers import Answer, redirect

GO = 'I follow "Go"'
PRESS = 'I press "Export"'
TRACE = 'Traceback (most recent call last):\n  File "app.py", line 3\nKeyError: 7'
ARTICLE = "<p>" + "When a program fails it prints where it was, the latest call last. " * 4 + "</p>"
PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAAAAACH5BAAAAAAALAAAAAABAAEAAAICRAEAOw=="
LONG = "Quarterly figures for the northern region"
PAPERS = '<ul><li><a href="/p/{}">Tides in rivers</a><li><a href="/p/b">Salt marsh birds</a></ul>'
LINES = "<table><tr><th>Item<th>Qty<th>Price<th>Amount<tr><td>Tea<td>2<td>$3.00<td>$6.00" + (
    "<tr><td>Mug<td>1<td>$8.50<td>$8.50"
)


def leading_to(page, **more):
    return {"/": '<a href="/there">Go</a>', "/there": page, **more}


def button(handler="", attributes=""):
    return f'<button {attributes} onclick="{handler}">Export</button>'


def sorting(compare):
    rows = "".join(f"<tr><td>Lamp<td>{price}" for price in ("$25.00", "$9.00", "$150.00", "$3.00"))
    price = "row => row.cells[1].innerText.slice(1)"
    sort = f"const of = {price}; lines.append(...[...lines.rows].sort((a, b) => {compare}))"
    return f'<table><thead><tr><th>Item<th style="cursor: pointer" onclick="{sort}">Price<tbody id="lines">{rows}</table>'


def filtering(**listed):
    """`listed` gives the status of the rows that each choice shows."""

    def page(status):
        options = "".join(f"<option>{each}" for each in ("All", "Draft", "Sent", "Paid", "Unpaid"))
        choose = f'<select aria-label="Status" onchange="location = `/${{value}}?status`">{options}</select>'
        return f"{choose}<table><tr><th>No.<th>Status<tr><td>1<td>{status}<tr><td>2<td>{status}</table>"

    return {"/": page("Paid")} | {f"/{choice}": page(shown) for choice, shown in listed.items()}


def asking(status, method="GET"):
    home = button(f"fetch('/api', {{method: '{method}'}})")
    return {"/": home, "/api": Answer("{}", status)}


# name: (pages or the home page, steps, the kind of its one defect)
BROKEN = {
    "exception": (button("missing()"), [PRESS], "uncaught_exception"),
    "rejection": ("<p>Hi<script>Promise.reject(new Error('no'))</script>", [], "uncaught_exception"),
    "exception after a look at the opener": ("<p>Hi<script>window.opener</script><script>null.x</script>", [], "uncaught_exception"),
    "5xx": (asking(503), [PRESS], "server_error"),
    "no such endpoint": (asking(404, "POST"), [PRESS], "failed_request"),
    "trace": (leading_to(f"{HOME}<h1>Reports</h1><pre>{TRACE}</pre>"), [GO], "error_page"),
    "trace above a list": (f"<pre>{TRACE}</pre>" + "<p>Date Number Client Amount Status" * 6, [], "error_page"),
    "php warning": ("<p><b>Warning</b>: Undefined key in /srv/a.php on line 7", [], "error_page"),
    "error page with 200": (leading_to(f"{HOME}<h1>Oops! Something went wrong</h1>"), [GO], "error_page"),
    "blank": (leading_to(""), [GO], "blank_page"),
    "nothing but menus": (leading_to(f"{HOME}<main></main>"), [GO], "blank_page"),
    "404": (leading_to(Answer("Gone", 404)), [GO], "broken_link"),
    "soft 404": (leading_to(f"{HOME}<h1>Sorry, we couldn't find that page</h1>"), [GO], "soft_404"),
    "anchor": ('<a href="#prices">Go</a><h2 id="price">Prices</h2>', [GO], "broken_anchor"),
    "redirects": (leading_to(redirect("/back"), **{"/back": redirect("/there")}), [GO], "redirect_loop"),
    "script redirects": (leading_to("<script>location.reload()</script>"), [GO], "redirect_loop"),
    "image": ('<p>Us <img src="/us.png">', [], "broken_image"),
    "page as image": ({"/": '<p>Us <img src="/us.png">', "/us.png": "Hi"}, [], "broken_image"),
    "style sheet": ('<link rel="stylesheet" href="/a.css"><p>Hi', [], "broken_asset"),
    "wrong paper": (
        {"/": PAPERS.format("b"), "/p/b": f"{HOME}<h1>Salt marsh birds</h1>"},
        ['I follow "Tides in rivers"'],
        "misleading_link",
    ),
    "wrong address": ('<a href="mailto:a@example.com">b@example.com</a>', [], "misleading_link"),
    "leak": ("<dl><dt>Due<dd>undefined</dl>", [], "leaked_value"),
    "leak in a field": ('<label>City <input value="null"></label>', [], "leaked_value"),
    "dead button": (button(), [PRESS], "dead_control"),
    "dead link": ('<p><a href="#">Go</a>', [GO], "dead_control"),
    "dead suggestion": (
        """<input aria-label="City" oninput="hints.hidden = false" onblur="hints.hidden = true">
        <ul id="hints" class="suggestions" hidden><li>Leeds</ul>""",
        ['I fill in "City" with "Le"', 'I click "Leeds"'],
        "dead_control",
    ),
    "covered": (
        f'{button("done()")}<div style="position: absolute; inset: 0 auto auto 0; width: 200px; height: 60px"></div>',
        [],
        "blocked_control",
    ),
    "no pointer": (f'<p>{button("done()", "style=pointer-events:none")}', [], "blocked_control"),
    "spinner": (f"{HOME}<h1>Orders</h1><p>Loading orders…", [], "endless_spinner"),
    "dead end": (leading_to("<h1>Sent</h1><p>It is on its way."), [GO], "dead_end"),
    "pale": ('<p style="color: #ddd">Terms apply', [], "unreadable_text"),
    "dark on dark": (
        "<style>p { color: #222 } @media (prefers-color-scheme: dark) { body { background: #111 } }</style><p>Terms",
        [],
        "unreadable_text",
    ),
    "cut": (f'<p style="width: 90px; overflow: hidden; white-space: nowrap">{LONG}', [], "clipped_text"),
    "cut below": (f'<p style="width: 90px; height: 26px; overflow: hidden">{LONG}', [], "clipped_text"),
    "overlap": (f'<p>{LONG}<p style="margin-top: -34px">Total sales', [], "overlapping_text"),
    "total": (f"{LINES}<tr><td colspan=3>Total<td>$11.50</table>", [], "wrong_total"),
    "total of a list": ("<ul><li>Tea $3.00<li>Mug $8.50</ul><p>Total: <b>$8.50</b>", [], "wrong_total"),
    "discount left out": (
        f"{LINES}</table><p>Subtotal $14.50<p>Discount -$2.00<p>Total $14.50", [], "wrong_total"
    ),
    "sorted as text": (sorting("of(a) < of(b) ? -1 : 1"), ['I click "Price"'], "wrong_order"),
    "another status": (filtering(Draft="Sent"), ['I choose "Draft" from "Status"'], "wrong_filter"),
    "form leads to 404": (
        {"/": '<form method="post" action="/send"><button>Export</button></form>', "/send": redirect("/gone")},
        [PRESS],
        "failed_request",
    ),
    "wrong entry of a row's menu": (
        {
            "/": """<table><tr><td>Acme<td>Leeds<td><div style="position: absolute">
            <a href="/new?a">New Invoice</a> <a href="/new?b">New Quote</a></div><tr><td>Ajax<td>York<td></table>""",
            "/new": f"{HOME}<h1>New Invoice</h1>",
        },
        ['I follow "New Quote"'],
        "misleading_link",
    ),
    "covered by a neighbour's overhang": (
        f"""<style>#box::after {{ content: ""; position: absolute; inset: 0 0 0 200px }}</style>
        <div style="position: relative; display: flex; gap: 60px"><div id="box"><input aria-label="Who"></div>{button("done()")}</div>""",
        [],
        "blocked_control",
    ),
    "name refused": (
        """<label>Last name <input id="last"></label><span class="error" id="said"></span>
        <button onclick="said.textContent = 'Letters only'">Export</button>""",
        ["""I fill in "Last name" with "O'Hara\"""", PRESS],
        "refused_name",
    ),
}  # fmt: skip

SOUND = {
    "popup that closes": ({"/": button("window.open('/there')"), "/there": "<script>close()</script>"}, [PRESS]),
    "popup's close button": (button("window.close()"), [PRESS]),
    "opener that tidies its popups": ({"/": button("popup = window.open('/there')") + "<script>function tidy() { popup.closed || popup.tidy() }; onpagehide = tidy</script>", "/there": f"{HOME}<p>Pick one"}, [PRESS]),
    "expected 401": (asking(401), [PRESS]),
    "validation": (asking(422, "POST"), [PRESS]),
    "cancelled request": (
        button("const c = new AbortController(); fetch('/slow?ms=900', {signal: c.signal}).catch(done); c.abort()"),
        [PRESS],
    ),
    "article with a trace": (f"<h1>Reading errors</h1>{ARTICLE}<pre>{TRACE}</pre>", []),
    "article about 404": (leading_to(f"{HOME}<h1>Designing a 404 page</h1>{ARTICLE}"), [GO]),
    "no results": (leading_to(f"{HOME}<h1>Search</h1><p>No results found."), [GO]),
    "pdf": (leading_to(Answer("%PDF-1.4", headers={"Content-Type": "application/pdf"})), [GO]),
    "plain text": (leading_to(Answer("Hello", headers={"Content-Type": "text/plain"})), [GO]),
    "picture alone": (leading_to(f'{HOME}<main><img src="{PIXEL}" width="50"></main>'), [GO]),
    "print view": ({"/": '<a href="/print">Go</a>', "/print": "<h1>Invoice</h1>"}, [GO]),
    "anchor": ('<a href="#prices">Go</a><h2 id="prices">Prices</h2>', [GO]),
    "hash route": ('<a href="#about">Go</a><script>onhashchange = done</script>', [GO]),
    "right paper": (
        {"/": PAPERS.format("a"), "/p/a": f"{HOME}<h1>Tides in rivers</h1>"},
        ['I follow "Tides in rivers"'],
    ),
    "first tab of a record": (
        {
            "/": redirect("/clients/7/quotes"),
            "*": '<nav><a href="/clients/7">Globex</a> <a href="/clients/7">Invoices</a></nav><h1>Globex</h1>',
        },
        ['I follow "Invoices"'],
    ),
    "sent to sign in": (
        {"/": '<a href="/orders">Orders</a> <a href="/in">Sign in</a>', "/orders": redirect("/in"), "/in": f"{HOME}<h1>Sign in</h1>"},
        ['I follow "Orders"'],
    ),
    "code": ("<p>It gives <code>undefined</code><table><tr><th>Default<tr><td>null</table>", []),
    "print button": (button("print()"), [PRESS]),
    "copy button": (button("navigator.clipboard.writeText('a').catch(() => {})"), [PRESS]),
    "class toggled": (button("document.body.classList.toggle('wide')"), [PRESS]),
    "own state toggled": (button("this.ariaPressed = 'true'"), [PRESS]),
    "late answer": (button("setTimeout(done, 300)"), [PRESS]),
    "current tab": (button(attributes='class="tab active"'), [PRESS]),
    "nothing to add": ('<input aria-label="Task"><button>Add</button>', ['I press "Add"']),
    "disabled": (button(attributes='disabled style="color: #ccc; pointer-events: none"'), []),
    "modal": (
        f"""{button("done()")}<div style="position: fixed; inset: 0; background: #0008">
        <div role="dialog" style="background: white">Sure? <button>Yes</button></div></div>""",
        [],
    ),
    "progress bar": ('<p>Goal<div role="progressbar" aria-valuenow="4" style="height: 9px"></div>', []),
    "text over a picture": (
        f'<img src="{PIXEL}" width="300" height="80"><p style="position: absolute; top: 9px; color: white">Hello',
        [],
    ),
    "ellipsis": (
        f'<p style="width: 90px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis">{LONG}', []
    ),
    "scrolls": (f'<p style="width: 90px; height: 26px; overflow: auto">{LONG}', []),
    "for screen readers": (f'<p>Hi <span style="position: absolute; width: 1px; height: 1px; overflow: hidden">{LONG}', []),
    "menu over text": (f'<p>{LONG}<p style="position: absolute; top: 0; background: white">Settings', []),
    "total": (f"{LINES}<tr><td colspan=3>Total<td>$14.50</table>", []),
    "total with charges": (
        f"{LINES}</table><p>Subtotal $14.50<p>Discount -$2.00<p>Shipping $4.00<p>Tax (10%) $1.25<p>Total $17.75", []
    ),
    "gift card": ("<table><tr><td>Subtotal<td>$20.00<tr><td>Store card<td>$2.00<tr><td>Total<td>$18.00</table>", []),
    "thousands apart": ("<ul><li>Desk 2 100,00 €<li>Lamp 40,00 €</ul><p>Total 2 140,00 €", []),
    "refund in brackets": ("<ul><li>Desk $90.00<li>Return ($30.00)</ul><p>Total $60.00", []),
    "cancelled line": ("<ul><li>Desk $90.00<li>Lamp, cancelled $30.00</ul><p>Total $90.00", []),
    "no address at all": ('<a href="http://[www.example.com">www.example.com</a>', []),
    "sorted": (sorting("of(b) - of(a)"), ['I click "Price"']),
    "unsorted again": (sorting("of(a) === '9.00' ? -1 : 1"), ['I click "Price"']),
    "its status": (filtering(Draft="Draft"), ['I choose "Draft" from "Status"']),
    "a group of statuses": (filtering(Unpaid="Sent"), ['I choose "Unpaid" from "Status"']),
    "faded zero": ('<p style="color: #eee">$0.00', []),
    "asks a worker": (button("new Worker(window.URL.createObjectURL(new Blob([]))).postMessage('go')"), [PRESS]),
    "page of the same record": (
        {
            "/": '<h1>shop</h1><nav><a href="/find">Go to file</a> <a href="/">shop</a></nav>',
            "/find": f"<h1>shop</h1>{HOME}",
        },
        ['I follow "Go to file"'],
    ),
    "no translation": ("<p>Hi<script>fetch('/locales/en-GB/app.json')</script>", []),
    "glossary": ("<ul><li>null<li>undefined<li>NaN</ul>", []),
    "status page": ("<h1>Status</h1><h2>Service unavailable</h2><table><tr><td>Processing...</table>", []),
    "date picker": ('<input type="date" role="button" aria-label="Export">', [PRESS]),
    "total of all pages": (f'{LINES}<tr><td colspan=3>Total<td>$99.00</table><a href="/?p=2">Next</a>', []),
    "catalogue above a basket": (
        "<ul><li>Tea $3.00 <button>Add to cart</button></ul><p>Total: $12.00", []
    ),
}  # fmt: skip

# The browser decides these, by how it draws, loads or waits. The others are judged as recorded.
LIVE = {
    "redirects", "script redirects", "covered", "no pointer", "pale", "dark on dark", "cut",
    "cut below", "overlap", "covered by a neighbour's overhang",
    "popup that closes", "popup's close button", "opener that tidies its popups",
    "cancelled request", "pdf", "print button", "copy button", "late answer", "disabled", "modal",
    "text over a picture", "ellipsis", "scrolls", "for screen readers", "menu over text",
    "faded zero", "asks a worker", "date picker",
}  # fmt: skip


def site_of(serve, pages):
    return serve({"/": pages} if isinstance(pages, str) else pages)


@pytest.mark.parametrize("name", [each for each in BROKEN if each not in LIVE])
def test_a_defect_is_seen_as_its_kind_alone(recorded, serve, name):
    pages, steps, kind = BROKEN[name]
    assert kinds(recorded, site_of(serve, pages), *steps) == {kind}


@pytest.mark.parametrize("name", [each for each in BROKEN if each in LIVE])
def test_a_defect_of_drawing_or_loading_is_seen_as_its_kind_alone(chrome, serve, name):
    pages, steps, kind = BROKEN[name]
    assert kinds(chrome, site_of(serve, pages), *steps) == {kind}


@pytest.mark.parametrize("name", [each for each in SOUND if each not in LIVE])
def test_what_only_looks_like_a_defect_is_none(recorded, serve, name):
    pages, steps = SOUND[name]
    assert not kinds(recorded, site_of(serve, pages), *steps)


@pytest.mark.parametrize("name", [each for each in SOUND if each in LIVE])
def test_what_only_looks_like_a_defect_of_drawing_or_loading_is_none(chrome, serve, name):
    pages, steps = SOUND[name]
    assert not kinds(chrome, site_of(serve, pages), *steps)


@pytest.mark.parametrize("name", ["404", "redirects", "style sheet", "dead button", "pale"])
@pytest.mark.extended
def test_every_back_end_sees_it(browser, serve, name):
    pages, steps, kind = BROKEN[name]
    assert kinds(browser, site_of(serve, pages), *steps) == {kind}


@pytest.mark.parametrize("name", ["popup that closes", "popup's close button"])
def test_no_back_end_takes_a_closing_popup_for_one(browser, serve, name):
    pages, steps = SOUND[name]
    assert not kinds(browser, site_of(serve, pages), *steps)


def test_a_library_that_another_host_failed_to_serve_makes_notes(chrome, serve):
    other = serve({"*": Answer("", 502)})
    home = f'<script src="{other.url}/jquery.js"></script><script>$("p")</script><p>Hi'
    seen = symptoms(chrome, serve({"/": home}))
    assert {each.kind for each in seen if each.doubt} == {"broken_asset", "uncaught_exception"}
    assert all(each.doubt for each in seen)


def test_runs_and_replays_have_the_same_oracles():
    listed = yaml.safe_load((CONF / "oracles/all.yaml").read_bytes()).values()
    names = {each["_target_"] for each in listed if ".oracles." in each["_target_"]}
    assert names == {f"{each.__module__}.{each.__name__}" for each in BUILT_IN}
