"""A false check never passes, and a name never chooses another record."""

import threading
from dataclasses import dataclass, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.bdd.checks import TOO_LARGE, fault_of_layout, fault_of_page
from rlbdd.bdd.facts import Facts
from rlbdd.bdd.layout import TextLayout
from rlbdd.bdd.phrases import Visit, read
from rlbdd.bdd.playback import Snapshot
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.access import Access
from rlbdd.browser.clues import Clues
from rlbdd.browser.session import Session
from tests.pages import button, page, seeded


@pytest.fixture
def site(serve):
    return serve()


@pytest.fixture
def opened(recorded, site):
    return opener(recorded, site)


@pytest.fixture
def opened_live(chrome, site):
    return opener(chrome, site)


def opener(browser, site):
    """Shows a page, and gives a function that says why a step fails on it."""
    session = Session(browser)

    def show(html, patience=0):
        site.pages["/"] = f"<!doctype html><meta charset=utf-8>{html}"
        player = Player(session, site.url, patience)
        player.play(Visit("/"))

        def fault(line):
            try:
                player.play(*read(line))
            except StepFailed as failure:
                return str(failure)
            return ""

        return fault

    return show


def misjudged(fault, script):
    """Each line is "+ STEP", which must pass, or "- STEP", with " => CAUSE" if that matters."""
    wrong = []
    for line in script.strip().splitlines():
        step, _, cause = line.strip()[2:].partition(" => ")
        told = fault(step)
        if bool(told) == line.strip().startswith("+") or cause not in told:
            wrong.append(f"{line.strip()} ... {told}")
    return wrong


HIDING = {
    "opacity": "opacity: 0",
    "nearly": "opacity: .01",
    "filter": "filter: opacity(0)",
    "visibility": "visibility: hidden",
    "font": "font-size: 0",
    "scale": "transform: scale(0)",
    "left": "position: absolute; left: -9999px",
    "right": "position: absolute; left: 9999px",
    "above": "position: absolute; top: -500px",
    "fixed": "position: fixed; top: 200vh",
    "indent": "text-indent: -9999px",
    "clip": "position: absolute; clip: rect(0 0 0 0)",
    "path": "clip-path: inset(50%)",
    "height": "height: 0; overflow: hidden",
    "overflow": "height: 20px; overflow: hidden; box-sizing: border-box; line-height: 200px",
    "ink": "color: transparent",
    "white": "color: white",
    "content": "content-visibility: hidden",
}


def test_what_cannot_be_seen_is_not_seen(opened_live):
    rows = (f'<li style="{css}"><b>{name}</b> <i>late</i>' for name, css in HIDING.items())
    fault = opened_live(
        f"""<style>@keyframes in {{ from {{ opacity: 0 }} 99% {{ opacity: 0 }} }}</style>
        <ul>{"".join(rows)}</ul><button id=b style="opacity: 0">Ghost</button>
        <p style="animation: in 60s">Fading in
        <h1 style="background: linear-gradient(red, blue); background-clip: text;
        color: transparent">Painted</h1><p style="background: navy; color: white">Reversed
        <div style="height: 30px; overflow: auto"><p style="margin-top: 300px">Scrolled</div>
        <div style="height: 5px; overflow: hidden"><p style="position: absolute">Escaped</div>
        <label><input type=checkbox checked style="opacity: 0; position: absolute">Styled</label>
        <p style="margin-top: 200vh">Below"""
    )
    script = [
        f'- I see "{name}"\n- I see a row with "{name}"\n- I see "late" next to "{name}"'
        for name in HIDING
    ]
    shown = ("Fading in", "Painted", "Reversed", "Scrolled", "Escaped", "Below")
    script += [f'+ I see "{text}"' for text in shown]
    script += ['- I see the control "Ghost"', '- I see the element "#b"', '+ "Styled" is checked']
    script += ['+ I see the control "Styled"', '+ I see the element "input"']
    assert misjudged(fault, "\n".join(script)) == []


def test_a_part_that_fades_in_on_scrolling_is_scrolled_to(opened_live):
    fault = opened_live(
        """<h1>Top</h1><p id=p style="margin-top: 200vh; opacity: 0">Our prices</p><script>
        new IntersectionObserver(([it]) => p.style.opacity = +it.isIntersecting).observe(p)
        </script>""",
        patience=3,
    )
    assert fault('I see "Our prices"') == ""


def test_a_name_chooses_no_longer_name(opened):
    names = ["Acme Holdings", "Acme (UK)", "Acme (2)", "Acme, Inc.", "<b>Acme</b> Group"]
    names += ["<mark>Acme</mark> labs", "<span>Acme</span><span> Two</span>"]
    own = ["<a href=/c/9>Hooli</a> <small>VIP</small>", "Tyrell<br>t@x.org", "<b>Wayne</b> owes"]
    own += ['Stark<span style="margin-left: 6px">New</span>']
    rows = "".join(f"<tr><td>{it}<td><button>Edit</button>" for it in (*names, *own))
    items = "".join(f"<li>{it} <button>Drop</button>" for it in (*names, *own))
    options = "".join(f"<li role=option>{it}" for it in names)
    fault = opened(
        f"""<table><tr><th>Client<th>{rows}</table><ul>{items}</ul>
        <p><a href=/c/2>Acme (2)</a> <a href=/basket>Basket (2)</a>
        <label>Owner <select><option><option>Acme Holdings</select></label>
        <label>Payer <input role=combobox oninput="offers.hidden = !value"></label>
        <ul id=offers hidden>{options}</ul>"""
    )
    script = """
        - I press "Edit" in the row "Acme" => only "Acme Holdings", which is a longer name
        - I press "Drop" in the row "Acme" => longer name
        - I follow "Acme" => only "Acme (2)"
        - I choose "Acme" from "Owner" => only "Acme Holdings"
        - I choose "Acme" from "Payer" => only "Acme Holdings"
        - I see a row with "Acme" => is not "Acme Holdings"
        - the number of rows with "Acme" equals "0" => only "Acme Holdings"
        - the "Client" of the row "Acme" contains "Acme" => only "Acme Holdings"
        + I see the control "Basket"
        + I press "Edit" in the row "Acme Group"
        + I press "Drop" in the row "Acme (2)"
    """.rstrip()
    for name in ("Hooli", "Tyrell", "Wayne", "Stark"):
        script += f'\n+ I press "Edit" in the row "{name}"\n+ I press "Drop" in the row "{name}"'
        script += f'\n+ I see a row with "{name}"'
    assert misjudged(fault, script) == []


def _clients(*names):
    rows = "".join(f"<tr><td>{it}<td>Oslo<td><button>Edit</button>" for it in names)
    return f"<table><tr><th>Client<th>City<th>{rows}</table>"


def test_markup_parts_no_name(opened):
    names = ["<a href=/c/1>Vega</a> Labs", "<a href=/c/1>Vega</a>, Inc.", "Vega<br>Labs"]
    names += ["<span>Vega</span> <span>Labs</span>", "<a href=/c/1>Vega</a> <i>Labs</i>"]
    names += ["<b>Old</b> <b>Vega</b>", "<a href=/c/1>Vega</a> (UK)"]
    details = [
        "Vega | West",
        "Vega · West",
        "Orion<br><small>Parent: <a href=/c/1>Vega</a></small>",
    ]
    for name in (*names, *details):
        for html in (_clients(name, "Lyra"), f"<ul><li>{name} <button>Edit</button></ul>"):
            fault = opened(html)
            assert "longer name" in fault('I press "Edit" in the row "Vega"'), html
            assert name in details or fault('I see a row with "Vega"'), html
    fault = opened(_clients("Vega<br>Labs<br><small>Late</small>", "Lyra | West<br>l@x.org"))
    assert "longer name" in fault('I press "Edit" in the row "Vega"')
    assert fault('I press "Edit" in the row "Vega Labs"') == ""
    assert fault('I press "Edit" in the row "Lyra | West"') == ""
    fault = opened("<div><a href=#>Budget (2)</a></div><div><a href=#>Plans</a></div>")
    assert "longer name" in fault('I follow "Budget"')


def test_what_stands_by_a_name_is_no_part_of_it(opened):
    names = {
        "Ann Lee": '<span style="display: inline-flex; background: pink">AL</span>Ann Lee',
        "Bo Ray": "<span aria-hidden=true>account_circle</span> Bo Ray",
        "Cy Doe": "Cy Doe <span>*</span>",
        "Di Fox": "Di Fox<br>Clerk",
        "Ed Orr": "Ed Orr<br>Chief Clerk",
        "Flo Kim": '<span>Flo Kim</span> <span style="color: gray">Owner</span>',
        "Gus Poe": "<a href=/c/1>Gus Poe</a> (you)",
    }
    fault = opened(_clients(*names.values()))
    steps = ('I press "Edit" in the row "{}"', 'I see a row with "{}" and "Oslo"')
    assert [told for name in names for step in steps if (told := fault(step.format(name)))] == []


def test_a_cell_is_read_as_a_person_reads_it(opened):
    fault = opened(
        """<table><tr><th>Name<th>Status<th>Amount
        <tr><td>Ada Lovelace<td><span>Partly</span> <b>paid</b><td><del>$30.00</del> $20.00
        <tr><td>Bo<td>Never<br>paid<td>$19<sup>99</sup>
        <tr><td>Cy<td><s>Sent</s> Returned<td>&lt; $10.00
        <tr><td><s>Di</s><td><button aria-haspopup=true>Pending</button><td>$4<sup>1</sup>
        <tr><td>Flo<td><b>Partly</b> paid<td>only half <b>paid</b>
        <tr><td>Ed<td>Overdue!<td>2031-03-06 14:22</table>"""
    )
    script = """
        + I see a row with "Ada" and "Lovelace"
        + I see a row with "Lovelace", "20" and "Ada"
        - I see a row with "Ada" and "20" => "Ada" is not "Ada Lovelace"
        - I see a row with "paid"
        - I see a row with "$30.00"
        - I see no row with "$30.00"
        + the "Amount" of the row "Ada Lovelace" equals "20"
        - I see a row with "$1999"
        - I see a row with "$19"
        + I see a row with "Bo", "Never paid" and "$19.99"
        - I see a row with "Sent"
        - I see a row with "$10.00"
        - the "Amount" of the row "Cy" equals "10"
        + I see a row with "Returned" and "< $10.00"
        + I see a row with "Di", "Pending" and "$4"
        - I see a row with "$41"
        + I see a row with "Overdue" and "2031-03-06"
    """
    assert misjudged(fault, script) == []


def test_a_row_has_its_own_state_and_a_table_its_own_figures(opened):
    fault = opened(
        """<h2>Open</h2><table><tr><th>Name<th>Amount<th>Fee<th>Weight<th>Status<th>
        <tr><td><button>Ann</button><td>$10.00<td>$1.00<td>1.500<td>Open<td><button>Paid</button>
        <tr><td><button>Bo</button><td><span style="margin: 5px">-</span>$4.00<td>€2.00<td>2.500
          <td><select><option>Open<option>Paid</select><td><ul><li>a<li>b</ul>
        <tr><td><button>Cy</button><td>($1.00)<td><td>1.000
          <td><label><input type=radio checked>Open</label><label><input type=radio>Paid</label>
          <td><button>Edit</button>
        <tfoot><tr><td>All<td>$5.00<td><td><td><td></table>
        <table><tr><th>Name<th>Fee<th>Hours<tr><td>Di<td>$7.00<td>3</table>
        <table><tr><th>Late<th>Days<tr><td colspan=2>Nothing here</table>
        <table><tr><th>Net<td>8<th>Gross<td>9</table>
        <dl><dt>Client<dd><b>Acme</b> Holdings<dt>Note<dd><dt>State<dd>Partly paid
        <dt>Plan<dd>no longer <b>active</b><dt>Batch<dd>LOT 20 copy</dl><p>Due: 1<i>,200</i>"""
    )
    script = """
        + I see a row with "Ann", "10" and "Open"
        - I see a row with "Paid" => only on a button
        - I see "Paid" next to "Ann"
        - I press "Edit" in the row "Paid" => only a control
        - I see a row with "Bo" and "$4.00"
        - I see "$4.00"
        + I see a row with "Bo", "-4" and "Open"
        + the sum of the column "Amount" equals "$5"
        - the sum of the column "Amount" equals "€5"
        - the sum of the column "Fee" equals "10" => more than one column
        - the sum of the column "Weight" equals "5"
        - the "Weight" of the row "Ann" is less than "2" => could be 1.5 or 1500
        - the "Weight" of the row "Ann" differs from "1.5"
        - the "Fee" of the row "Bo" is more than the "Fee" of the row "Ann" => not in one unit
        + the "Amount" of the row "Ann" equals "8" times "1.250"
        + the sum of the column "Hours" equals "3"
        + the sum of the column "Days" equals "0"
        - the number of rows equals "4" => 2 tables
        + the number of rows with "Open" equals "3"
        + I see "3" next to "Hours"
        - I see "3" next to "Open"
        - I see "9" next to "Net"
        - I see "Acme" next to "Client"
        + I see "Acme Holdings" next to "Client"
        - I see "State" next to "Note"
        - I see "active" next to "Plan"
        - I see "LOT 20" next to "Batch"
        - I see "1" next to "Due"
        + I see "1200" next to "Due"
        - I see "Paid" next to "State"
    """
    assert misjudged(fault, script) == []


ABSENCES = ['I do not see "Acme"', 'I see no row with "Acme"', 'I do not see the control "Acme"']
ABSENCES += ["no dialog is open", "I see no error", 'the page\'s text does not contain "Acme"']


@pytest.mark.parametrize(
    ("html", "cause"),
    [
        ("<p>A page with no control", ""),
        ('<p>Ready<p class=spinner style="opacity: 0">.', ""),
        ("<ul aria-busy=true><li>Some</ul>", "still loading"),
        ('<p>Top<p class=spinner style="margin-top: 200vh">.', "still loading"),
        ("<p>Top</p><iframe sandbox srcdoc=Acme></iframe>", "frame"),
    ],
)
def test_absence_needs_a_page_that_is_all_there(opened_live, html, cause):
    fault = opened_live(html)
    told = list(map(fault, ABSENCES))
    assert all(cause in each if cause else not each for each in told), told


def test_absence_waits_for_a_request_that_earlier_steps_gave_up_on(
    opened_live, site, chrome, monkeypatch
):
    answered = threading.Event()
    site.pages["/rows"] = lambda _: answered.wait(30) and "ok"
    monkeypatch.setattr(chrome, "timeout", 0.5)
    fault = opened_live("<input aria-label=Find><script>fetch('/rows')</script>")
    try:
        assert fault('I fill in "Find" with "x"') == ""
        assert all("/rows has not answered" in fault(each) for each in ABSENCES)
    finally:
        answered.set()


@pytest.mark.parametrize(
    "work",
    [
        "p.append('Loading clients, one moment'); setTimeout(draw, 2600)",
        "let n = 0, ask = () => fetch('/job').then(() => ++n < 7 ? setTimeout(ask, 200) : draw());"
        "ask()",
    ],
)
def test_absence_waits_for_what_is_yet_to_be_drawn(opened_live, site, work):
    site.pages["/job"] = "busy"
    script = f"const draw = () => p.textContent = 'Acme'; {work}"
    fault = opened_live(f"<a href=/>Home</a><p id=p></p><script>{script}</script>")
    assert fault('I do not see "Acme"')


def test_a_list_that_draws_only_some_rows_rules_nothing_out(opened_live):
    grid = """<div role=grid aria-rowcount=500 style="height: 50px; overflow: auto">
        <div style="min-height: {}px">{}</div></div>"""
    rows = "<div role=row><span role=gridcell>Vega</span></div>" * 8
    fault = opened_live(grid.format(9000, rows))
    steps = [*ABSENCES[:3], ABSENCES[5], 'the number of rows equals "8"']
    assert all("only the rows in view" in fault(each) for each in steps)
    assert fault("I see no error") == ""
    assert opened_live(grid.format(0, rows))(ABSENCES[1]) == ""  # one page of a longer list


def test_absence_is_not_shown_past_the_limit_of_a_reading():
    part = page(button("Save"), text="Top", truncated=True)
    more_controls = replace(part, clues=Clues(text_is_whole=True))
    no_text, no_row, no_control = (read(each)[0] for each in ABSENCES[:3])
    assert fault_of_page(no_text, part) == fault_of_page(no_control, more_controls) == TOO_LARGE
    assert fault_of_page(no_text, more_controls) == ""
    assert fault_of_layout(no_row, TextLayout(is_whole=False), None, page()) == TOO_LARGE


def test_values_that_a_cell_shows_together_are_asserted_together():
    cells = (["cell", False, each] for each in ("Ada Lovelace", "Oslo"))
    view = Snapshot(
        page(), TextLayout(["table", False, ["line", False, *cells]]), None, None, "20481024"
    )
    facts = Facts([view], ["Ada", "Lovelace", "Oslo"], [], "Save", TextLayout(), False, True)
    assert facts.checks() == read('I see a row with "Ada", "Lovelace" and "Oslo"')


def test_a_secret_that_is_hidden_from_us_is_not_absent(opened_live, chrome, site):
    chrome.access = Access(site.url, "ada", "tr0ub4dor&3")
    fault = opened_live("<ul><li>tr0ub4dor&amp;3</ul>")
    script = """
        - I do not see "{password}"
        - I see no row with "{password}"
        - the page's text does not contain "{password}"
        + I see "{password}"
    """
    assert misjudged(fault, script) == []


def test_the_lines_of_a_card_are_not_counted_as_rows(opened):
    card = "<div class=card><p>{}<p>Open<p><button>Paid</button></div>"
    fault = opened(f"<p>Our<p>clients<div>{card.format('Ann')}{card.format('Bo')}</div>")
    script = """
        + the number of rows equals "2"
        + the number of rows with "Open" equals "2"
        + the number of rows with "Paid" equals "0"
        - I see a row with "Paid"
    """
    assert misjudged(fault, script) == []


def test_what_is_entered_is_read_back(opened_live):
    fault = opened_live(
        """<label>Short <input maxlength=4></label><label>Count <input type=number></label>
        <label>Pin <input type=password maxlength=4></label>
        <label>Till <input oninput="value = (value.replace(/\\D/g, '') / 100).toFixed(2)"></label>
        <label>Capped <input onblur="value = Math.min(value, 10)"></label>
        <label>Card <input oninput="value = value.replace(/ /g, '').replace(/(....)(?=.)/g, '$1 ')">
        </label><label>Wiped <input onblur="value = ''"></label>
        <label>Tags <input onblur="tags.append(value); value = ''"></label><p id=tags></p>
        <div contenteditable aria-label=Story style="height: 40px"></div>
        <label>Day <input type=date onchange="value = '2030-01-01'"></label>
        <label><input type=checkbox onclick="return false">Locked</label>
        <label><input type=radio checked>Only</label><label><input type=checkbox>Free</label>
        <label>Size <select onchange="value = 'S'"><option>S<option>L</select></label>"""
    )
    script = """
        + I fill in "Short" with "Acme"
        - I fill in "Short" with "Acme Holdings" => "Short" holds "Acme"
        - I fill in "Count" with "many"
        + I fill in "Count" with "1.5"
        + I fill in "Pin" with "s3cr"
        + I fill in "Till" with "45"
        + "Till" holds "45.00"
        - I fill in "Till" with "-3" => holds "0.03"
        - I fill in "Capped" with "12" => holds "10"
        + I fill in "Card" with "4242424242424242"
        - I fill in "Wiped" with "gone"
        + I fill in "Tags" with "urgent"
        + I fill in "Story" with "Once\\nupon a time"
        - I fill in "Day" with "2030-06-15"
        - I check "Locked" => still unchecked
        - I uncheck "Only" => still checked
        + I check "Free"
        - I choose "L" from "Size" => holds "S"
    """
    assert misjudged(fault, script) == []
    assert fault('I fill in "Pin" with "s3cret"') == '"Pin" does not hold what was typed into it'


@dataclass(frozen=True)
class Bill:
    client: str
    status: str
    cents: int
    currency: str
    notation: str
    zip: str
    version: str
    found: int
    note_style: str = ""

    @property
    def sum(self):
        digits = f"{abs(self.cents) / 100:,.2f}".translate(str.maketrans(",.", self.notation[:2]))
        money = (
            f"{self.currency}{digits}" if self.notation[1] == "." else f"{digits} {self.currency}"
        )
        return self.notation[2:].format(money) if self.cents < 0 else money

    def html(self, shape):
        facts = {"Client": self.client, "Status": self.status, "Amount": self.sum}
        cells = "".join(f"<td>{each}" for each in facts.values())
        heads = "<th>".join(facts)
        record = {
            "table": f"<table><tr><th>No.<th>{heads}<th><tr><td>B-1{cells}<td>{{}}</table>",
            "list": f"<ul><li><h3>B-1</h3>{cells.replace('td', 'p')}<p>{{}}</ul>",
        }[shape].format("<button>Paid</button><button>Verified</button>")
        facts |= {"Zip": self.zip, "Version": self.version}
        terms = "".join(f"<dt>{name}<dd>{text}" for name, text in facts.items())
        return f"""{record}<dl>{terms}</dl><p>{self.found} results</p><input aria-label=Payer
            value="{self.client}"><p style="{self.note_style}">Thank you</p>"""

    def checks(self):
        plain_sum = f"{'-' * (self.cents < 0)}{self.currency}{abs(self.cents) / 100:.2f}"

        def of(caption, text):
            beside = [
                f'I see "{text}" next to "{caption}"',
                f'the value next to "{caption}" equals "{text}"',
            ]
            return beside + [f'I see a row with "B-1" and "{text}"'] * (
                caption in ("Client", "Status", "Amount")
            )

        money = [*of("Amount", plain_sum), *of("Amount", self.sum), f'I see "{self.sum}"']
        return {
            "client": [
                *of("Client", self.client),
                f'"Payer" holds "{self.client}"',
                f'the form holds "{self.client}"',
                f'I see the control "Paid" in the row "{self.client}"',
            ],
            "status": [
                *of("Status", self.status),
                f'I see "Status {self.status}"',
                f'the number of rows with "{self.status}" equals "1"',
            ],
            "cents": money,
            "currency": money,
            "zip": [*of("Zip", self.zip), f'I see "{self.zip}"'],
            "version": [*of("Version", self.version), f'I see "Version {self.version}"'],
            "found": [
                f'I see "{self.found} results"',
                f'the page\'s text contains "{self.found} results"',
            ],
            "note_style": ['I see "Thank you"', 'the page\'s text contains "Thank you"'],
        }

    def changes(self):
        longer = ("{} Holdings", "{} (2)", "{}, Inc.", "{}-Smith", "New {}", "{}0")
        denied = ("Un{}", "Not {}", "Not yet {}", "Partly {}", "Open")
        return {
            "client": [each.format(self.client) for each in longer],
            "status": [each.format(self.status.lower()) for each in denied],
            "cents": [
                -self.cents,
                self.cents * 10,
                self.cents * 1000,
                self.cents + 1,
                int(f"{self.cents}".replace("-", "-1") if self.cents < 0 else f"1{self.cents}"),
            ],
            "currency": [each for each in "$€£" if each != self.currency],
            "zip": [
                f"0{self.zip}",
                f"{self.zip}0",
                str(int(self.zip) + 1),
                self.zip.lstrip("0") if self.zip[0] == "0" else f"-{self.zip}",
            ],
            "version": [f"{self.version}0", f"{self.version}.1", f"1{self.version}"],
            "found": [int(f"1{self.found}"), -self.found, f"1.{self.found}"],
            "note_style": list(HIDING.values()),
        }


BILLS = st.builds(
    Bill,
    client=st.sampled_from(["Acme", "Ann Lee", "INV-1", "Иван"]),
    status=st.sampled_from(["Paid", "Verified"]),
    cents=st.integers(100, 10**8) | st.integers(-(10**8), -100),
    currency=st.sampled_from("$€£"),
    notation=st.builds(
        str.__add__,
        st.sampled_from([",.", ".,", " ,", "'."]),
        st.sampled_from(["-{}", "−{}", "({})", "{}-"]),
    ),
    zip=st.sampled_from(["01234", "90210"]),
    version=st.sampled_from(["1.1", "3.12"]),
    found=st.integers(2, 99),
)


def test_when_one_fact_of_a_page_changes_every_check_of_it_fails(opened_live):
    @seeded(10)
    @given(BILLS, st.sampled_from(["table", "list"]), st.randoms(use_true_random=False))
    def one_page(bill, shape, random):
        checks, fault = bill.checks(), opened_live(bill.html(shape))
        assert {
            line: told for lines in checks.values() for line in lines if (told := fault(line))
        } == {}
        for fact in random.sample(sorted(checks), 4):
            other = replace(bill, **{fact: random.choice(bill.changes()[fact])})
            fault = opened_live(other.html(shape))
            assert [line for line in checks[fact] if not fault(line)] == [], other

    one_page()
