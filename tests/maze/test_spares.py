"""Controls that no rule speaks for are still offered, behind the others."""

from rlbdd.browser.actions import Locator
from rlbdd.browser.guards import Guards
from rlbdd.browser.locate import find
from rlbdd.browser.page import Element
from rlbdd.goal.evidence import Evidence
from rlbdd.goal.parser import parse
from rlbdd.goal.placement import Placement
from rlbdd.goal.task import Endpoint
from rlbdd.goal.values import Values
from rlbdd.maze.candidates import Candidates
from rlbdd.maze.scores import lead_for
from rlbdd.maze.traits import Traits
from tests.exploring import labels, maze_of
from tests.pages import SITE, button, page, select, textbox

FRUITS = (
    "apple pear plum fig lime kiwi date peach mango melon grape lemon guava olive quince papaya"
)


def offered(sentence, *elements, avoid=(), **more):
    goal, shown = parse(sentence), page(*elements, **more)
    evidence = Evidence(goal, Endpoint(), placement := Placement(goal), shown)
    return Candidates(Guards(SITE, sentence, avoid=avoid), placement, Values({}, 0, [])).on(
        shown, evidence, False
    )


def entries(candidates):
    return {
        (entry.field.name, entry.text): each.is_spare
        for each in candidates
        if each.kind != "form"
        for entry in each.entries
    }


def test_further_twins_are_spare_unless_their_row_fits_the_sentence():
    rows = [button("Edit", row=(each,), column="Change") for each in FRUITS.split()]
    found = offered("Something is wrong with papaya, see to it", *rows)
    usual = [each.element.row[0] for each in found if not each.is_spare]
    assert usual == ["apple", "pear", "plum", "papaya"]
    assert len(found) == 16
    first, *_, last = (lead_for(each, Traits(), SITE, "", "").prior for each in found)
    assert last < first


def test_a_spare_twin_is_guarded_too():
    rows = [button("Delete", row=(each,), column="Change") for each in FRUITS.split()]
    assert not offered("Something is wrong with papaya, see to it", *rows)


def test_a_value_may_replace_what_a_field_holds_but_no_password():
    fields = textbox("Phone", "tel", value="555-0100"), textbox("Password", "password", value="***")
    sentence = "Update the profile with 555-0199"
    assert list(entries(offered(sentence, *fields, path="/profile"))) == [("Phone", "555-0199")]


def test_nothing_is_typed_over_another_records_data():
    field = textbox("Email", "email", value="ada@example.com")
    assert not entries(offered('Approve the order "SO-7"', field, path="/orders/9"))


def test_a_value_with_a_sure_field_goes_nowhere_else():
    found = entries(
        offered('Set the city to "Leeds"', textbox("City"), textbox("Motto", value="Hi"))
    )
    assert [name for name, text in found if text == "Leeds"] == ["City"]
    assert "Motto" not in dict(found.keys())


def test_a_record_is_chosen_in_place_of_another_but_never_typed_over_a_name():
    fields = select("Board", "Chat", "Swap", value="Chat"), textbox("Title", value="Barrel")
    found = entries(offered("Move the thread from Chat to Swap", *fields))
    assert ("Board", "Swap") in found
    assert ("Title", "Swap") not in found


def test_a_goal_that_only_looks_replaces_nothing():
    assert not entries(offered("View the profile", textbox("Motto", value="Hi")))


def test_twins_are_cut_before_a_control_that_has_none(chrome, serve):
    rows = "".join(
        f"<tr><td>{each}" + "".join(f"<td><button>Add {it}</button>" for it in FRUITS.split())
        for each in FRUITS.split()
    )
    maze = maze_of(chrome, serve({"/": f"<table>{rows}</table><input aria-label=Note>"}).url)
    maze.reset(seed=0)
    assert len(maze.view.candidates) == 128
    assert labels(maze, "type") == {"Note"}


def test_a_click_is_not_for_the_place_to_drop_that_is_named_after_its_control():
    shown = page(Element(0, "clickable", "Sort"), Element(0, "hoverable", "Sort", receives=True))
    assert find(shown, "click", Locator("Sort")).role == "clickable"
