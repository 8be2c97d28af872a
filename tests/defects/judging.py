"""Asks all oracles about a few steps on a site."""

from rlbdd.bdd.feature import read_route
from rlbdd.browser.session import Session
from rlbdd.defects.oracles import BUILT_IN
from rlbdd.defects.oracles.accessibility import Accessibility
from rlbdd.defects.panel import Panel

HOME = '<nav><a href="/">Home</a></nav>'


def symptoms(browser, site, *steps):
    panel = Panel(kind() for kind in BUILT_IN if kind is not Accessibility)
    session = Session(browser)
    session.clear()
    session.open(site.url)
    route = [session.arrival("/")]
    seen = panel.watch(route)
    for action in read_route(steps) if steps else ():
        route.append(outcome := session.perform(action))
        assert (
            not outcome.error or "did not load" in outcome.error or "redirecting" in outcome.error
        )
        seen += panel.watch(route)
    return list(dict.fromkeys(seen + panel.inspect(session)))


def kinds(browser, site, *steps):
    """Those of the symptoms that would be reported as defects."""
    return {each.kind for each in symptoms(browser, site, *steps) if not each.doubt}
