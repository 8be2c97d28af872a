"""Which drags, right clicks, shortcuts and findings are offered."""

from rlbdd.browser.clues import Clues
from rlbdd.browser.lists import page_turner, search_fields
from rlbdd.browser.page import Element
from tests.maze.test_spares import offered
from tests.pages import button, page, textbox


def wordings(kind, candidates):
    return [each.text or each.wording for each in candidates if each.kind == kind]


def card(name):
    return Element(0, "hoverable", name, drags=True, has_menu=True)


def test_part_of_a_quoted_name_is_not_pointed_at():
    found = offered('Delete the file "Report 2024"', card("Report"), card("Report 2024"))
    assert wordings("right-click", found) == ["Report 2024"]


def test_what_is_avoided_is_not_dragged():
    board = card("Payroll"), card("Rent"), Element(0, "hoverable", "Done", receives=True)
    assert wordings("drag", offered("Tidy up", *board, avoid=["Payroll"])) == ["Rent Done"]


def test_a_shortcut_is_guarded_by_the_words_beside_it():
    lines = "Delete conversation\nCtrl+D\nWriting\nNew note\nCtrl+N"
    assert wordings("key", offered("Tidy up", clues=Clues(lines=lines))) == ["Control+N"]


def test_a_field_of_a_form_that_saves_is_no_search():
    field = textbox("Filter name", form=1)
    assert not search_fields(page(field, button("Save", form=1, submits=True)))
    assert search_fields(page(field, button("Filter", form=1, submits=True)))


def test_the_next_of_a_page_with_no_rows_turns_no_list():
    assert not page_turner(page(button("Next")))
    assert page_turner(page(button("Edit", row=("Acme",)), button("Next")))
