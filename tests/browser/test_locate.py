import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.browser.actions import Locator
from rlbdd.browser.locate import NotFound, click_kind, find, locator_for
from rlbdd.browser.page import Element
from tests.pages import SITE, button, link, page, seeded, textbox

# Few words, so that controls are often alike.
_WORDS = st.sampled_from(["", "Edit", "edit", "Edit (2)", "(2)", "Acme", "Acme Ltd", "保存"])
_COMMON = {
    "ref": st.just(0),
    "name": _WORDS,
    "test_id": st.sampled_from(["", "", "edit"]),
    "row": st.lists(_WORDS.filter(bool), max_size=2).map(tuple),
    "section": _WORDS,
    "beside": _WORDS,
    "shown": st.just(()) | st.tuples(_WORDS, st.just("")),
    "implied": st.booleans(),
    "behind": st.booleans(),
}
_ROLES = st.sampled_from(["button", "clickable", "tab", "textbox", "select", "checkbox"])
_LINKS = st.sampled_from([f"{SITE}/a", f"{SITE}/b", f"{SITE}/a/1", "http://other.test/a"])
ELEMENTS = st.builds(Element, role=_ROLES, checked=st.booleans(), **_COMMON) | st.builds(
    Element, role=st.just("link"), href=_LINKS, **_COMMON
)


def kind_for(element):
    return "fill" if element.takes_value else click_kind(element)


@seeded(150)
@given(st.lists(ELEMENTS, min_size=1, max_size=7))
def test_a_controls_locator_finds_it_or_a_link_to_the_same_address(elements):
    shown = page(*elements)
    for element in shown.elements:
        kind = kind_for(element)
        found = find(shown, kind, locator_for(shown, kind, element))
        assert found is element or (element.href and found.href == element.href)


@pytest.mark.parametrize(
    ("elements", "locator"),
    [
        ([link("Save", "/"), button("Save", test_id="s", row=("A",))], Locator("Save")),
        ([link("Basket (2)", "/basket")], Locator("Basket")),
        ([button("Edit", row=("A",)), button("Edit", row=("7", "B"))], Locator("Edit", row="B")),
        ([button("Edit"), button("Edit", section="Bank")], Locator("Edit", section="Bank")),
        ([link("More", "/a"), link("More", "/b")], Locator("/b", by="href")),
        ([button("Go"), button("Go", test_id="go")], Locator("go", by="test_id")),
        ([button("Save"), button("", beside="Save")], Locator("Save", by="button")),
        ([link("More", "/a/1"), link("More", "/a/2")], Locator("More", nth=2)),
    ],
)
def test_the_plainest_locator_is_chosen_and_position_last(elements, locator):
    shown = page(*elements)
    last = shown.elements[-1]
    assert locator_for(shown, kind_for(last), last) == locator


def test_a_row_is_named_by_the_sentences_value_if_it_holds_one():
    shown = page(button("Edit", row=("Draft", "INV-1")), button("Edit", row=("Sent", "INV-2")))
    assert locator_for(shown, "press", shown.elements[0], ("INV-1",)).row == "INV-1"


def test_a_row_that_is_named_exactly_beats_one_that_only_mentions_the_name():
    shown = page(button("Edit", row=("Acme Ltd",)), button("Edit", row=("Acme",)))
    assert find(shown, "press", Locator("Edit", row="Acme")).ref == 2


def test_case_spacing_and_a_running_count_do_not_matter():
    assert find(page(link("MY  BASKET (3)", "/b")), "follow", Locator("My basket")).ref == 1


def test_links_to_one_address_are_one_choice():
    assert find(page(link("Help", "/h"), link("Help", "/h")), "follow", Locator("Help")).ref == 1


@pytest.mark.parametrize(
    ("kind", "locator", "complaint"),
    [
        ("press", Locator("Edit"), "fits 2 controls"),
        ("press", Locator("Edit", nth=3), "not in that row"),
        ("press", Locator("Edit", row="Acm"), "not in that row"),
        ("press", Locator("Edit", section="Bank"), "not in that row"),
        ("press", Locator("Save"), 'nearest: "Save draft"'),
        ("press", Locator("City"), "is not on /"),
        ("fill", Locator("Save draft"), "is not on /"),
    ],
)
def test_it_never_guesses(kind, locator, complaint):
    shown = page(
        button("Edit", row=("Acme",)), button("Edit"), button("Save draft"), textbox("City")
    )
    with pytest.raises(NotFound, match=complaint):
        find(shown, kind, locator)
