"""Saving, then reloading."""

from html import escape

import pytest

from tests.defects.judging import HOME, kinds
from tests.servers import redirect

NAME = "Baker's Café Nord"
STEPS = (f'I fill in "Shop" with "{NAME}"', 'I press "Save"', "I reload the page")


def settings(store):
    stored = {"shop": "Corner"}

    def page(asked):
        if asked.method == "POST":
            stored["shop"] = store(asked.form["shop"])
            return redirect("/?saved=1")
        told = '<p role="status">Saved</p>' * bool(asked.query)
        field = f'<label>Shop <input name="shop" value="{escape(stored["shop"])}"></label>'
        return (
            f'{HOME}<h1>Settings</h1>{told}<form method="post">{field}<button>Save</button></form>'
        )

    return {"/": page}


@pytest.mark.parametrize(
    "store",
    [
        lambda _: "Corner",
        lambda text: text[:9],
        lambda text: text.replace("'", ""),
        lambda text: text.encode("ascii", "replace").decode(),
    ],
    ids=["ignored", "cut", "no apostrophe", "no accents"],
)
def test_a_value_that_comes_back_changed_is_lost(recorded, serve, store):
    assert kinds(recorded, serve(settings(store)), *STEPS) == {"lost_write"}


@pytest.mark.parametrize("store", [str, str.upper], ids=["kept", "other case"])
def test_one_that_is_kept_is_not(recorded, serve, store):
    assert not kinds(recorded, serve(settings(store)), *STEPS)


def listing(notice, shows):
    script = f"fetch('/api', {{method: 'POST'}}); said.textContent = '{notice}';"
    script += "shops.append(shop.value); shop.value = ''" * shows
    home = f"""{HOME}<p role="status" id="said"></p><p id="shops"></p>
    <label>Topic <input value="General"></label><label>Shop <input id="shop"></label>
    <button onclick="{script}">Save</button>"""
    return {"/": home, "/api": "ok"}


def test_a_record_that_is_shown_until_the_reload_is_lost(recorded, serve):
    assert kinds(recorded, serve(listing("Shop created", shows=True)), *STEPS) == {"lost_write"}


def test_a_form_that_is_blank_again_for_the_next_one_has_lost_nothing(recorded, serve):
    assert not kinds(recorded, serve(listing("Ticket created", shows=False)), *STEPS)


def test_a_record_that_a_dialog_made_for_an_unsaved_form_is_not_lost(recorded, serve):
    made = "said.textContent = 'Shop created'; shown.textContent = line.value = shop.value"
    home = f"""{HOME}<p role="status" id="said"></p><label>Line <input id="line"></label>
    <p id="shown"></p><button onclick="asking.showModal()">New shop</button>
    <dialog id="asking"><label>Shop <input id="shop"></label>
    <button onclick="fetch('/api', {{method: 'POST'}}); {made}; asking.close()">Save</button>"""
    assert not kinds(recorded, serve({"/": home, "/api": "ok"}), 'I press "New shop"', *STEPS)


def test_one_editor_under_several_tabs_has_lost_nothing(recorded, serve):
    save = "fetch('/api', {method: 'POST'}); said.textContent = 'Saved'"
    home = f"""{HOME}<h1>Settings</h1><p role="status" id="said"></p>
    <button onclick="this.className = 'active'">Footer</button>
    <textarea aria-label="Shop"></textarea><button onclick="{save}">Save</button>"""
    site = serve({"/": home, "/api": "ok"})
    assert kinds(recorded, site, *STEPS) == {"lost_write"}
    assert not kinds(recorded, site, 'I press "Footer"', *STEPS)
