"""Masks, fields in several parts, editors and grid cells, made by hand in the usual ways."""

import pytest

from rlbdd.bdd.feature import read_route
from rlbdd.browser.locate import find
from rlbdd.browser.session import Session


class Typist:
    def __init__(self, browser, url):
        self.session = Session(browser)
        self.session.clear()
        self.session.open(url)
        self.evaluate = browser.evaluate

    def do(self, step):
        """Why the step failed, if it did."""
        (action,) = read_route([step])
        return self.session.perform(action, strictly=True).error

    def fill(self, name, text):
        """What the field then holds."""
        (action,) = read_route([f'I fill in "{name}" with "{text}"'])
        assert not self.session.perform(action, strictly=True).error
        return find(self.session.page, "fill", action.target).value

    @property
    def fields(self):
        return [each.name for each in self.session.page.fields]


@pytest.fixture
def opened(browser, serve):
    return lambda html: Typist(browser, serve({"/": html}).url)


MASKS = r"""
<p><label>Phone <input id=phone></label><p><label>Expiry <input id=expiry></label>
<p><label>Sort code <input id=sort></label><p><label>Invoice <input id=invoice value="INV-"></label>
<p><label>Till <input id=till value="7.00"></label><p><label>Plate <input id=plate></label>
<p><label>Born <input id=born placeholder="DD.MM.YYYY"></label>
<p><label>Late <input id=late></label><p><label>Note <input id=note></label>
<script>
const laid = (form, text) => {
  const keys = [...text];
  return form.replace(/_/g, () => keys.shift() ?? "_");
};
const keeping = (field, form, allowed, kept) => (event) => {
  const key = event.key ?? event.data ?? "Backspace";
  event.preventDefault();
  kept = key === "Backspace" ? kept.slice(0, -1) : kept + (allowed.test(key) ? key : "");
  field.value = laid(form, kept);
};
phone.onkeydown = keeping(phone, "(___) ___-____", /^\d$/, "999");
sort.addEventListener("beforeinput", keeping(sort, "__-__-__", /^\d$/, ""));
const onPlate = keeping(plate, "___ _", /^\w$/, "");
document.addEventListener("keydown", (event) => event.target === plate && onPlate(event));
expiry.onkeypress = () => { if (expiry.value.length === 2) expiry.value += "/"; };
invoice.oninput = () => (invoice.value = "INV-" + invoice.value.replace(/\D/g, ""));
till.oninput = () => (till.value = (till.value.replace(/\D/g, "") / 100).toFixed(2));
born.oninput = () => {
  born.value = laid("__.__.____", born.value.replace(/\D/g, ""));
  born.selectionStart = born.selectionEnd = (born.value + "_").indexOf("_");
};
late.oninput = () => {
  late.value = late.value.replace(/ /g, "").replace(/(..)(?=.)/g, "$1 ");
  late.setSelectionRange(0, 0);
  setTimeout(() => late.setSelectionRange(99, 99), 10);
};
var commits = [], inputs = 0;
till.onblur = () => commits.push(till.value);
note.oninput = () => inputs++;
</script>"""


def test_masks_end_up_holding_the_value(opened):
    typist = opened(MASKS)
    assert typist.fill("Phone", "2025550143") == "(202) 555-0143"
    assert typist.fill("Expiry", "1231") == "12/31"
    assert typist.fill("Expiry", "11/30") == "11/30"
    assert typist.fill("Sort code", "12-34-56") == "12-34-56"
    assert typist.fill("Invoice", "0042") == "INV-0042"
    assert typist.fill("Invoice", "INV-7") == "INV-7"
    assert typist.fill("Plate", "ABC1") == "ABC 1"
    assert typist.fill("Born", "1990-03-05") == "05.03.1990"
    assert typist.fill("Late", "123456") == "12 34 56"
    assert "holds" in typist.do('I fill in "Sort code" with "1234567"')


def test_only_the_last_try_is_committed_and_prose_is_inserted_at_once(opened):
    typist = opened(MASKS)
    assert typist.fill("Till", "45") == "45.00"
    typist.fill("Note", "Call back after the holidays")
    assert typist.evaluate("[commits, inputs]") == [["45.00"], 2]


def test_a_field_is_committed_though_something_else_comes_up_meanwhile(opened):
    typist = opened("""<label>Rent <input oninput="toast.hidden = false"
        onchange="saved.push(value)"></label>
        <div id=toast hidden style="position: absolute; right: 0; top: 300px">
        <button>Update now</button></div><script>var saved = []</script>""")
    typist.fill("Rent", "900")
    assert typist.evaluate("saved") == ["900"]


BOXES = """<fieldset><legend>Code</legend><input maxlength=1 size=1 value=9 aria-label="Digit 1">
<input maxlength=1 size=1 aria-label="Digit 2"><input maxlength=1 size=1 aria-label="Digit 3">
<input maxlength=1 size=1 aria-label="Digit 4"></fieldset>
<p>Licence key <input maxlength=4 size=4>-<input maxlength=4 size=4>-<input maxlength=4 size=4>
<p><input maxlength=2 size=2 placeholder=Day><input maxlength=2 size=2 placeholder=Month>
<input maxlength=4 size=4 placeholder=Year>"""


def test_boxes_that_pass_nothing_on_are_one_field(opened):
    typist = opened(BOXES)
    assert typist.fields == ["Code", "Licence key", "Day", "Month", "Year"]
    assert typist.fill("Code", "4938") == "4938"
    assert typist.fill("Licence key", "AB12-CD34-EF56") == "AB12CD34EF56"
    assert "takes 4 characters" in typist.do('I fill in "Code" with "49381"')


def test_a_step_can_still_name_one_box(opened):
    typist = opened(BOXES)
    assert [typist.fill("Digit 1", "7"), typist.fill("Digit 2", "5")] == ["7", "5"]
    assert typist.session.page.fields[0].value == "75"


SEGMENTS = r"""<span id=caption>Start</span><div role=group aria-labelledby=caption id=start></div>
<script>
const LIMITS = { month: 12, day: 31, year: 9999, hour: 12, minute: 59, "AM/PM": NaN };
for (const [unit, most] of Object.entries(LIMITS)) {
  const part = start.appendChild(document.createElement("span"));
  start.append(" ");
  Object.assign(part, { role: "spinbutton", contentEditable: true, ariaLabel: unit });
  part.textContent = "––";
  let keys = "";
  part.onfocus = () => (keys = "");
  part.onbeforeinput = (event) => {
    event.preventDefault();
    keys += event.data;
    part.textContent = most ? Number(keys) : keys.toUpperCase() + "M";
    if (keys * 10 > most) part.nextElementSibling.focus();
  };
}
</script>"""


def test_segments_are_one_field_for_a_date_and_time(opened):
    typist = opened(SEGMENTS)
    assert typist.fields == ["Start"]
    assert typist.fill("Start", "2031-03-05T14:30") == "2031-03-05T14:30"
    assert typist.fill("Start", "12/1/2030 12:05 am") == "2030-12-01T00:05"
    assert "does not fit" in typist.do('I fill in "Start" with "soon"')


EDITOR = r"""<h2>Query</h2><div id=box style="position: relative; border: 1px solid">
<textarea id=sink style="position: absolute; opacity: 0; width: 1px; height: 1px"></textarea>
<pre id=view style="min-height: 60px">old</pre></div>
<script>
let isAll = false;
const put = (text) => { view.textContent = (isAll ? "" : view.textContent) + text; isAll = false; };
box.onclick = () => sink.focus();
sink.oninput = () => { put(sink.value); sink.value = ""; };
sink.onkeydown = (event) => {
  if (event.ctrlKey && event.key === "a") isAll = true;
  else if (event.ctrlKey && event.key === "Enter") done();
  else if (event.key === "Enter") put("\n  ");
  else if (event.key === "(") put("()");
  else if (event.key === "Delete") put("");
  else return;
  event.preventDefault();
};
</script>"""


def test_an_editor_with_a_hidden_textarea_takes_text_exactly(opened):
    typist = opened(EDITOR)
    assert typist.fields == ["Query"]
    assert typist.fill("Query", r"select\n    count(") == "select count("
    assert typist.evaluate("view.textContent") == "select\n    count("
    assert not typist.do('I hit "Control+Enter" in "Query"')
    assert typist.session.page.shows("Done!")
    assert typist.fill("Query", "") == ""


GRID = """<div id=grid style="display: grid; grid-template-columns: repeat(3, 120px)">
<div>Product</div><div>Stock</div><div>Price</div><div>Kettle</div><div>7</div><div>9</div>
<div>Mug</div><div>2</div><div></div></div>
<script>
var saved = [];
grid.ondblclick = ({ target: cell }) => {
  if (cell.textContent === "7") return;
  cell.innerHTML = "<input size=5>";
  cell.firstChild.focus();
  cell.firstChild.onblur = ({ target }) =>
    saved.push((cell.textContent = target.value.slice(0, 4)));
};
</script>"""


def test_a_cell_is_opened_and_committed_once_or_the_step_fails(opened):
    typist = opened(GRID)
    assert not typist.do('I fill in "Price" in the row "Mug" with "12"')
    assert typist.evaluate("saved") == ["12"]
    assert "does not open" in typist.do('I fill in "Stock" in the row "Kettle" with "3"')
    assert 'holds "1234"' in typist.do('I fill in "Price" in the row "Kettle" with "12345"')
    assert not typist.do('I fill in "Product" in the row "Mug" with "Cup"')


def test_a_cell_opens_on_enter(opened):
    typist = opened("""<table role=grid onkeydown="edit(event)"><tr><th>Product<th>Price
        <tr><td>Kettle<td tabindex=-1 id=cell>9</table><script>
        function edit({ key, target }) {
          if (key !== "Enter") return;
          cell.innerHTML = target === cell ? "<input>" : target.value;
          cell.firstElementChild?.focus();
        }</script>""")
    assert not typist.do('I fill in "Price" in the row "Kettle" with "12"')
    assert typist.evaluate("cell.innerHTML") == "12"
