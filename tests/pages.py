"""Builds pages, and what happens on them, as plain data: no browser is needed."""

from dataclasses import replace

from hypothesis import HealthCheck, settings

from rlbdd.browser.actions import Action, Locator
from rlbdd.browser.locate import click_kind
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page
from rlbdd.goal.parser import parse
from rlbdd.maze.view import View

SITE = "http://site.test"


def seeded(examples=100):
    """Settings for a property test that tries the same cases on every run and machine."""
    return settings(
        derandomize=True,
        deadline=None,
        database=None,
        max_examples=examples,
        suppress_health_check=[HealthCheck.too_slow],
    )


def link(name, path, **more):
    return Element(0, "link", name, href=SITE + path, **more)


def button(name, **more):
    return Element(0, "button", name, **more)


def textbox(name, input_type="text", **more):
    return Element(0, "textbox", name, input_type=input_type, **more)


def combobox(name, **more):
    return Element(0, "combobox", name, input_type="text", **more)


def select(name, *options, **more):
    return Element(0, "select", name, options=options, **more)


def page(*elements, path="/", **more):
    """Its elements are given refs from 1."""
    numbered = tuple(replace(each, ref=ref) for ref, each in enumerate(elements, 1))
    return Page(SITE + path, elements=numbered, **more)


def named(shown, name):
    (element,) = (each for each in shown.elements if each.name == name)
    return element


def changed(shown, name, **changes):
    """The page, with the control of this name altered."""
    element = named(shown, name)
    elements = (replace(each, **changes) if each is element else each for each in shown.elements)
    return replace(shown, elements=tuple(elements))


def click(before, name, after=None, **more):
    element = named(before, name)
    action = Action(click_kind(element), Locator(name))
    return Outcome(action, before, after or before, element, **more)


def enter(before, name, text, kind="fill", error=""):
    after = before if error else changed(before, name, value=text)
    action = Action(kind, Locator(name), text)
    return Outcome(action, before, after, named(before, name), error=error)


def view(node="start", shown=None, **changes):
    """A moment of an episode in which nothing has been done, unless `changes` say so."""
    blank = View(
        screen=None,
        page=shown or page(),
        goal=parse("Create an invoice").parts[0],
        state=node,
        node=node,
        statuses=(),
        progress=0.0,
        deeds=0,
        edited=False,
        candidates=(),
        traits=(),
    )
    return replace(blank, **changes)
