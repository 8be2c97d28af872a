from behave import when
from rlbdd.bdd.steps import browser_of


@when("I add {count:d} lines")
def add_lines(context, count):
    for _ in range(count):
        browser_of(context).do('I press "Add Item"')
