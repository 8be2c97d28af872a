import pytest

from rlbdd.browser.actions import Action
from rlbdd.browser.page import Element
from rlbdd.heal.fields import fit_of
from rlbdd.heal.meaning import ALIKE, does_otherwise, likeness


def pairs(text):
    return [tuple(each.strip().split(" > ")) for each in text.split(";")]


@pytest.mark.parametrize(
    ("old", "new"),
    pairs(
        """Save > Save changes; Save > Submit; Add to basket > Add to cart; Delete > 🗑;
        New client > Add customer; Sign in > Log in; Place order > Buy now; Edit > Modify;
        Settings > Preferences; Delete > Move to trash; Send > Send message; New task > + Add"""
    ),
)
def test_a_control_may_be_renamed(old, new):
    assert likeness(old, new) >= 0.5
    assert not does_otherwise(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    pairs(
        """Send > Save draft; Save > Save as draft; Mark Sent > Mark Paid; Archive > Delete;
        New invoice > New quote; Subscribe > Unsubscribe; Add to basket > Add to wish list;
        Delete > Delete all; Save > Cancel; Approve > Reject; Plan 1 > Plan 2; Enable > Disable"""
    ),
)
def test_a_control_that_does_something_else_is_no_stand_in(old, new):
    assert does_otherwise(old, new)


def fit(old, new):
    return fit_of(old, Action("fill", text="x"), Element(1, "textbox", new))


@pytest.mark.parametrize(
    ("old", "new"),
    pairs(
        """Quantity > Qty; Surname > Last name; Zip > Postal code; PO # > Purchase order;
        Title > Subject; Phone > Mobile number; Price > Unit price (USD); Notes > Remarks;
        Name > Full name; Email > E-mail address"""
    ),
)
def test_a_field_may_be_renamed(old, new):
    assert fit(old, new) >= ALIKE


@pytest.mark.parametrize(
    ("old", "new"),
    pairs(
        """Phone > Fax; First name > Last name; Billing city > Shipping city; Email > Confirm email;
        Quantity > Max quantity; Discount > Discount code; Phone > Notes; Name > Search;
        Start date > End date; Address line 1 > Address line 2; Price > Quantity; City > Country"""
    ),
)
def test_data_goes_into_no_field_of_another_meaning(old, new):
    assert fit(old, new) is None


def test_a_name_may_be_a_companys_but_only_as_a_guess():
    assert 0 < fit("Name", "Organisation") < ALIKE
