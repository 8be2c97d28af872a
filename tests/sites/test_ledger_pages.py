"""The ledger in Chromium: the traps that it shares with Invoice Ninja."""

import pytest
from selenium.webdriver.common.keys import Keys

from rlbdd.sites.ledger.site import Ledger
from tests.sites.ledger_browser import User, start_chromium

pytestmark = pytest.mark.browser

CHEVRON = "//button[@data-cy='chevronDownButton']"


@pytest.fixture(scope="module")
def site():
    with Ledger() as site:
        yield site


@pytest.fixture(scope="module")
def signed_in(site):
    with start_chromium() as driver:
        user = User(driver, site.url)
        user.sign_in(site.user, site.password)
        user.see("Outstanding")
        yield user


@pytest.fixture
def user(site, signed_in):
    site.reset()
    yield signed_in
    assert signed_in.script_errors() == []


def stored(site, entity, **where):
    return site.count({"entity": entity, "where": where})


def test_text_counts_only_after_blur_and_enter_does_not_submit(site, user):
    user.open("/products/create")
    user.field("Item").send_keys("Training", Keys.ENTER)
    user.driver.execute_script("arguments[0].click()", user.find("//button[.='Save']"))
    user.find("//dl[contains(dt, 'Item')]//*[.='The item field is required.']")
    assert stored(site, "products", product_key="Training") == 0
    user.press("Save")
    user.see("Successfully created product")
    assert stored(site, "products", product_key="Training") == 1


def test_the_invoice_form_is_as_awkward_as_the_real_one(site, user):
    user.open("/invoices/create")
    assert user.all("//li[@role='option']")[0].text == "Abbey Foods"
    user.find("//li[.='Acme']").click()
    user.press("Add Item")
    user.field("Item").send_keys("Consulting")
    assert [option.get_dom_attribute("role") for option in user.all("//li")] == [None]
    assert user.find("//th[.='Unit Cost']").text == "UNIT COST"
    assert not user.all("//label[@for] | //label//input | //*[@aria-label or @aria-labelledby]")
    assert len(user.all("//a | //button | //input")) >= 40

    user.driver.switch_to.frame(user.find("//iframe"))
    user.find("//body").click()
    user.find("//body").send_keys("Thank you")
    user.driver.switch_to.default_content()
    user.press("Save")
    user.see("Edit Invoice")
    # The product was typed, not picked, so it has no price.
    line = {"product_key": "Consulting", "cost": 0}
    assert stored(site, "invoices", line_items=[line], public_notes="Thank you") == 1
    assert user.driver.current_url.endswith("/edit?table=products")
    assert user.driver.title == "Ledger: Edit Invoice"


def test_the_menu_stays_open_after_mark_sent_and_the_toast_survives_navigation(user):
    user.open("/invoices")
    user.follow("//tr[td[.='INV-102']]/td[.='$800.00']")
    user.driver.execute_script(
        """window.notices = [];
        new MutationObserver((changes) => notices.push(
            ...changes.flatMap((change) => [...change.addedNodes].map((node) => node.textContent))
        )).observe(document.body, {childList: true});
        window.setTimeout = () => 0;  // toasts stay, however slow the machine"""
    )
    assert user.find(CHEVRON).text == ""
    user.find(CHEVRON).click()
    user.press("Mark Sent")
    user.find("//dd[.='Sent']")
    menu = user.find("//*[@data-tippy-root]").text
    assert "Mark Paid" in menu
    assert "Mark Sent" not in menu
    user.find(CHEVRON).click()
    assert not user.all("//*[@data-tippy-root]")
    user.follow("//a[.='Clients']")
    message = "Successfully marked invoices sent"
    assert user.driver.execute_script("return notices") == ["Processing...", message]
    assert user.find("//*[@role='status']").text == message


def test_a_list_sorts_filters_and_acts_on_ticked_rows(site, user):
    def shows(*names):
        return user.wait(lambda: tuple(a.text for a in user.all("//tbody//a")) == names)

    user.open("/products")
    user.find("//th[.='Price']").click()
    shows("Hosting", "Support", "Consulting", "Design", "Audit")
    user.find("//input[@placeholder='Filter']").send_keys("sup")
    shows("Support")
    user.find("//th/input").click()
    user.press("Actions")
    user.press("Archive")
    user.see("No records found")
    assert stored(site, "products", state="archived") == 1


def test_the_search_opens_in_a_dialog_and_leads_to_a_record(user):
    user.open("/dashboard")
    user.see("Find invoices").click()
    user.find("//*[@role='dialog']//input").send_keys("Hosting")
    user.follow("//li[.='Products: Hosting']")
    assert user.field("Price").get_property("value") == "25"
    assert not user.all("//*[@role='dialog']")


def test_a_stale_token_signs_out_and_an_unnamed_company_is_welcomed(site, user):
    site.api.update_company({"settings": {"name": "Untitled Company"}})
    user.driver.execute_script("localStorage.setItem('X-NINJA-TOKEN', 'stale')")
    user.open("/clients")
    assert user.driver.current_url == f"{site.url}/login"
    user.sign_in(site.user, "wrong")
    user.see("These credentials do not match our records")
    user.sign_in(site.user, site.password)
    user.see("Welcome to Ledger")
    user.field("Company Name").send_keys("Tern & Co")
    user.press("Save", "//*[@role='dialog']")
    user.find("//aside//button[.='Tern & Co']")
    assert not user.all("//*[@role='dialog']")
    assert user.driver.get_cookies() == []


def test_an_unknown_record_leads_to_not_found(site, user):
    user.open("/invoices/nothing/edit")
    assert user.driver.current_url == f"{site.url}/not_found"
