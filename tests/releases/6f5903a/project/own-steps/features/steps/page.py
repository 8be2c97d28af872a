from behave import then
from rlbdd.bdd.steps import browser_of


@then("the new invoice is open")
def is_open(context):
    browser = browser_of(context)
    assert browser.url.endswith("/invoices/create")
    assert "Add Item" in browser.text
    assert browser.evaluate("Promise.resolve([location.pathname])") == ["/invoices/create"]
