"""What a person does in a real window, as steps that then pass in a replay."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from rlbdd.bdd.phrases import phrase, read
from rlbdd.bdd.player import Player
from rlbdd.browser.access import Access
from rlbdd.browser.person.moves import moves_in
from rlbdd.browser.person.steps import steps_of
from rlbdd.browser.person.watching import WatchedChrome
from rlbdd.browser.session import Session
from tests.record.person import until, xdotool
from tests.servers import Answer, redirect

pytestmark = pytest.mark.browser

FORM = """<h1>New order</h1><form method=post action=/orders>
<p><label>Name <input name=name></label> <label>Copy <input name=copy></label>
<label>Left alone <input name=alone value=x></label>
<p><label>Notes <textarea name=notes></textarea></label>
<p><label>Size <select name=size><option>Small<option>Medium<option>Large</select></label>
<p><label><input type=checkbox name=gift> Gift wrap</label>
<input type=checkbox id=fast name=fast hidden><label for=fast>Express</label>
<label><input type=checkbox name=spam> Adverts</label>
<p style="position: relative"><label>City <input id=city name=city role=combobox autocomplete=off></label>
<span id=list role=listbox style="position: absolute; top: 24px; left: 0; background: white"></span>
<p><br><br><br><button>Save</button></form>
<script>
city.oninput = () => list.innerHTML = ["Leeds", "Leicester", "York"]
  .filter((it) => it.startsWith(city.value)).map((it) => `<div role=option>${it}</div>`).join("");
list.onmousedown = (event) => { city.value = event.target.textContent; list.innerHTML = ""; };
city.onkeydown = (event) => {
  if (event.key !== "Enter" || !list.firstChild) return;
  event.preventDefault();
  city.value = list.lastChild.textContent; list.innerHTML = "";
};
</script>"""  # noqa: E501
POST = "fetch('/did/%s', {method: 'POST', body: %s})"


@pytest.fixture
def recorded_steps(person):
    """Gives the lines and the gaps, once a replay has sent the site the same writes."""

    def writes(site):
        sent, site.asked[:] = [it for it in site.asked if it.method == "POST"], []
        return [(each.path, each.body) for each in sent]

    def record(site, deed, is_replayed=True):
        with closing(WatchedChrome(arguments=[person.flag], timeout=5)) as browser:
            browser.access = Access(site.url)
            session, jobs = Session(browser), []
            session.clear()
            session.open(site.url)
            with ThreadPoolExecutor(1) as hands:
                log = browser.watch(lambda: jobs.append(hands.submit(deed)), lambda: jobs[0].done())
            jobs[0].result()
            route, gaps = steps_of(moves_in(log, browser.access))
            lines, sent = [phrase(each.action) for each in route[1:]], writes(site)
            assert len(sent) == sum(len(each.writes) for each in route), lines
            if is_replayed:
                player = Player(session, site.url, 2)
                for line in lines:
                    player.play(*read(line))
                assert writes(site) == sent, lines
        return lines, gaps

    return record


def test_a_form_is_filled_as_people_do(person, recorded_steps, serve):
    site = serve({"/": FORM, "/orders": redirect("/done"), "/done": "<h1>Done</h1>"})

    def deed():
        person.clicks("css=[name=name]").types("Adx").hits("BackSpace").types("a")
        person.hits("ctrl+a", "ctrl+c", "Tab", "ctrl+v", "Tab", "Tab")
        person.types("One").hits("Return").types("Two")
        person.clicks("css=select").pauses().hits("Down", "Down", "Return")
        person.clicks("Gift wrap").clicks("Express").clicks("Adverts").hits("space")
        person.clicks("css=[name=name]").hits("End").types(" King")
        person.clicks("css=#city").types("Le").clicks("Leeds").clicks("New order")
        person.clicks("css=[name=copy]").hits("Return").sees("Done")

    assert recorded_steps(site, deed) == (
        [
            'I fill in "Copy" with "Ada"',
            'I fill in "Notes" with "One\\nTwo"',
            'I choose "Large" from "Size"',
            'I check "Gift wrap"',
            'I check "Express"',
            'I fill in "Name" with "Ada King"',
            'I choose "Leeds" from "City"',
            'I press "Save"',
        ],
        [],
    )


@pytest.mark.extended
def test_the_keyboard_alone_will_do(person, recorded_steps, serve):
    site = serve({"/": FORM, "/orders": redirect("/done"), "/done": "<h1>Done</h1>"})

    def deed():
        person.clicks("css=textarea").hits("Tab", "m", "Tab", "space", "Tab", "Tab")
        person.types("Le").pauses().hits("Down", "Return", "Tab", "Return").sees("Done")

    assert recorded_steps(site, deed)[0] == [
        'I choose "Medium" from "Size"',
        'I check "Gift wrap"',
        'I choose "Leicester" from "City"',
        'I press "Save"',
    ]


@pytest.mark.extended
def test_the_browsers_own_buttons_are_steps(person, recorded_steps, serve):
    site = serve(
        {
            "/": "<a href=/a>First</a> <a onmousedown=\"location='/b'\" href=#>Quick</a>",
            "/a": "<h1>A</h1><button onclick=history.back()>Return</button>",
            "/b": "<h1>B</h1><a href=/>Home</a>",
            "/c": f'<h1>C</h1><button onclick="{POST % ("it", 1)}">Do</button>',
        }
    )

    def deed():
        person.clicks("First").clicks("Return").clicks("Quick").sees("B")
        person.pauses().hits("alt+Left").sees("Quick")
        person.pauses().hits("ctrl+l").types(f"{site.url}/c\n").sees("C")
        person.pauses().hits("F5").pauses().clicks("Do")

    assert recorded_steps(site, deed)[0] == [
        'I follow "First"',
        'I press "Return"',
        'I follow "Quick"',
        "I go back",
        'I am on "/c"',
        "I reload the page",
        'I press "Do"',
    ]


@pytest.mark.extended
def test_frames_shadow_roots_and_windows_are_followed(person, recorded_steps, serve):
    def form(name):
        sending = POST % (name, "this.previousSibling.value")
        return f'<input aria-label={name}><button onclick="{sending}">Send {name}</button>'

    site = serve({"/near": form("Near"), "/far": form("Far"), "*": Answer(status=204)})
    far = site.url.replace("127.0.0.1", "localhost")
    site.pages["/"] = f"""<title>Main</title><iframe src=/near></iframe>
        <iframe id=far src={far}/far height=40></iframe>
        <div><template shadowrootmode=open>{form("Shadow")}</template></div>
        <a href=/tab target=_blank>More</a>"""
    site.pages["/tab"] = (
        f"<title>Tab</title>{form('Tab')}<button onclick=window.close()>Shut</button>"
    )

    def deed():
        person.clicks("css=[aria-label=Near]").types("one").clicks("Send Near")
        person.clicks("css=#far").types("two").hits("Tab", "Return")
        person.clicks("css=[aria-label=Shadow]").types("three").clicks("Send Shadow")
        person.clicks("More").clicks("css=[aria-label=Tab]").types("four").clicks("Send Tab")
        person.hits("ctrl+1").pauses().clicks("Send Near").hits("ctrl+2").pauses().clicks("Shut")
        person.clicks("More").sees("Shut")
        person.pauses().hits("ctrl+w").pauses().clicks("Send Shadow")

    entries = {"Near": "one", "Far": "two", "Shadow": "three", "Tab": "four"}
    sent = [(f'I fill in "{k}" with "{it}"', f'I press "Send {k}"') for k, it in entries.items()]
    assert recorded_steps(site, deed)[0] == [
        *(*sent[0], *sent[1], *sent[2], 'I follow "More"', *sent[3]),
        *('I switch to the window "Main"', sent[0][1], 'I switch to the window "Tab"'),
        *('I press "Shut"', 'I follow "More"', "I close the window", sent[2][1]),
    ]


@pytest.mark.extended
def test_dialogs_are_the_persons_to_answer(person, recorded_steps, serve, tmp_path):
    def asking(name):
        return f"<button onclick=\"confirm('Sure?') && {POST % (name, 1)}\">{name}</button>"

    upload = POST % ("file", "this.files[0].name")
    page = f"""{asking("Keep")} {asking("Drop")} <label>Photo <input type=file onchange="{upload}">
        </label><button onclick="prompt('Why?')">Explain</button>"""
    site = serve({"/": page, "*": Answer(status=204)})
    (photo := tmp_path / "me.png").write_bytes(b"picture")

    def deed():
        person.clicks("Keep").pauses(0.7).hits("Escape").clicks("Drop").pauses(0.7).hits("Return")
        person.clicks("Explain").pauses(0.7).types("because\n").pauses().clicks("css=input")
        chooser = until(lambda: xdotool("search", "--onlyvisible", "--name", "Open File"), "it")
        xdotool("mousemove", "--window", chooser.split()[-1], 400, 200)
        xdotool("windowfocus", chooser.split()[-1])
        person.pauses(0.7).types(str(photo)).pauses(0.7).hits("alt+o")
        until(lambda: "/did/file" in site.paths(), "the file")

    lines, (gap,) = recorded_steps(site, deed)
    assert lines == ['I press "Drop"', 'I press "Explain"', 'I attach "me.png" to "Photo"']
    assert "a prompt was answered" in gap


@pytest.mark.extended
def test_hovering_dragging_and_double_clicks_are_steps(person, recorded_steps, serve):
    page = f"""<style>li ul {{ display: none; position: absolute }}
        nav li:hover ul {{ display: block }}</style>
        <h1>Board</h1><nav><ul><li><a href=/>Tools</a><ul><li>
        <button onclick="{POST % ("tool", 1)}">Sweep</button></ul></ul></nav><br><br>
        <p draggable=true>Card</p><br>
        <section aria-label=Done ondragover="event.preventDefault()" ondrop="{POST % ("drop", 1)}"
        style="height: 80px"><h2>Done</h2></section>
        <p ondblclick="{POST % ("open", 1)}">Report</p>
        <p><label>Nickname <input onchange="{POST % ("name", "this.value")}"></label>
        <button>Next</button>"""
    site = serve({"/": page, "*": Answer(status=204)})

    def deed():
        person.points("Tools").clicks("Sweep").drags("Card", "Done")
        person.clicks("Report", "--repeat", 2, "--delay", 60, 1).clicks("css=input").types("Al")
        person.clicks("Next")

    assert recorded_steps(site, deed)[0] == [
        'I hover over "Tools"',
        'I press "Sweep"',
        'I drag "Card" onto "Done"',
        'I double-click "Report"',
        'I fill in "Nickname" with "Al"',
        'I press "Next"',
    ]


@pytest.mark.extended
def test_tab_opens_the_next_cell_of_a_row(person, recorded_steps, serve):
    page = """<table><thead><tr><th>Item<th>Note<th>Price<tbody><tr><td>Tea<td>None<td>Free</table>
    <button onclick="fetch('/did', {method: 'POST', body: document.querySelector('tbody').innerText})"
    >Add</button><script>
    const cells = [...document.querySelectorAll("td")];
    const edit = (cell) => {
      const field = document.createElement("input");
      field.ariaLabel = document.querySelectorAll("th")[cell.cellIndex].textContent;
      cell.replaceChildren(field);
      field.focus();
      field.onblur = () => { cell.textContent = field.value || "None" };
      field.onkeydown = (event) => {
        if (event.key === "Tab") event.preventDefault(), edit(cell.nextSibling);
      };
    };
    for (const cell of cells) cell.onclick = () => cell.firstElementChild || edit(cell);
    </script>"""  # noqa: E501
    site = serve({"/": page, "*": Answer(status=204)})

    def deed():
        person.clicks("Tea").types("Milk").hits("Tab", "Tab").types("12").clicks("Add")

    assert recorded_steps(site, deed)[0] == [
        'I click "Tea"',
        'I fill in "Item" with "Milk"',
        'I click "Free"',
        'I fill in "Price" with "12"',
        'I press "Add"',
    ]


@pytest.mark.extended
def test_a_press_that_no_step_can_name_is_told(person, recorded_steps, serve):
    listening = f"addEventListener('click', () => {POST % ('it', 1)})"
    site = serve({"/": f"<canvas></canvas><script>{listening}</script>", "*": Answer(status=204)})
    lines, (gap,) = recorded_steps(site, lambda: person.clicks("css=canvas"), is_replayed=False)
    assert (lines, gap) == ([], "On /, something was pressed that no step can name.")
