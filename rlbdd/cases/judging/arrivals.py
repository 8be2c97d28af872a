"""Claims about where the browser is: its address, its title, and the page that it came to."""

from rlbdd.bdd.phrases import Check
from rlbdd.browser.signin_form import asks_to_sign_in
from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.identity import record_of
from rlbdd.cases.judging import pages
from rlbdd.cases.judging.claims import Claim
from rlbdd.cases.judging.described import heading
from rlbdd.cases.judging.popups import tab
from rlbdd.cases.judging.presence import HOLDS, SOMEONE
from rlbdd.cases.judging.scene import Scene, Sight, all_of, cite
from rlbdd.cases.judging.things import Looking
from rlbdd.cases.judging.values import entered, literal, value_of
from rlbdd.cases.quoting import unquoted, unsealed
from rlbdd.cases.regions import DIALOG, MENU
from rlbdd.cases.terms import shows, terms

_ADDRESS = "(?:the )?(?:page |browser |current )?(?:url|address bar|path)(?: in the address bar)?"
_EQUALS = "is|equals|matches|reads|(?:changes|is changed) to"
_TAB_TITLE = "(?:the )?(?:browser |tab |window |document )+title"
_HEADING = "(?:the )?(?:page |main )?(?:heading|header|headline|title)"
_MOVES = (
    "(?:is (?:redirected|taken|sent|returned|brought|navigated|forwarded|directed|led)|redirects|"
    "navigates|goes|returns|switches|changes)(?: back)? to|(?:lands|is|remains|stays)(?: back)? "
    "(?:on|at)|opens|loads"
)


def address(claim: Claim, scene: Scene) -> Sight | None:
    if not fits(_ADDRESS, claim.subject):
        return None
    if found := fits("changes|is changed|is (unchanged|the same)", claim.predicate):
        return Sight(scene.has_moved != bool(found[1]), f"the address is {scene.path}")
    found = fits(rf"(?:({_EQUALS})|(ends (?:with|in))|{HOLDS}) (\S+)", claim.predicate)
    if not found:
        return None
    wanted = unsealed(found[3])
    return pages.address(wanted, bool(found[1]) and "/" in wanted[:8], scene, bool(found[2]))


def title(claim: Claim, scene: Scene) -> Sight | None:
    said = fits(rf"(?:{_EQUALS}|{HOLDS}) (.+)", claim.predicate)
    if not (text := said and (literal(said[1]) or entered(said[1], "", scene))):
        return None
    if fits(_TAB_TITLE, claim.subject):
        shown = scene.view.page.title
        return Sight(shows(shown, text), f"the title is {cite(shown)}", (Check("title", text),))
    is_field = fits("(?:the )?title", claim.subject) and value_of("title", scene)
    if is_field or not fits(_HEADING, claim.subject):
        return None
    is_whole = bool(fits(f"(?:{_EQUALS}) .+", claim.predicate))
    return heading(text, scene, is_whole, or_title=bool(has("title", claim.subject)))


def signing_in(claim: Claim, scene: Scene) -> Sight | None:
    if fits("(?:the )?(?:log ?-?in|sign ?-?in|authentication)", claim.subject):
        found = fits("succeeds|is successful|(fails|is (?:unsuccessful|rejected))", claim.predicate)
    elif fits(SOMEONE, claim.subject):
        found = fits("is (?:(?:logged|signed) (?:in|(out))|authenticated)", claim.predicate)
    else:
        return None
    if not found:
        return None
    page = scene.view.page
    ways = [each for each in page.elements if not record_of(scene.view.node_of(each), scene.view)]
    offers = terms(" ".join(each.name for each in ways if len(each.name) < 30))
    is_out = asks_to_sign_in(page) or terms("login") <= offers
    had_form = any(asks_to_sign_in(each.page) for each in scene.earlier)
    is_known = is_out or had_form or terms("logout") <= offers
    told = pages.trouble(scene) or f"{scene.path} {'asks' if is_out else 'does not ask'} to sign in"
    return Sight(is_out == bool(found[1]) if is_known and not pages.trouble(scene) else None, told)


def arrival(claim: Claim, scene: Scene) -> Sight | None:
    if not fits(SOMEONE, claim.subject):
        return None
    if fits("reloads|is (?:reloaded|refreshed)", claim.predicate):
        is_new = scene.view.document != scene.before.document
        return Sight(is_new or None, f"{scene.path} was {'' if is_new else 'not '}loaded anew")
    if not (found := fits(f"(?:{_MOVES}) (.+)", claim.predicate)):
        return None
    if has(f"{DIALOG}|{MENU}", unquoted(found[1])):
        return Looking(scene).at(found[1])
    head, *held = pattern(",? (?:with|showing|listing) ").split(found[1], maxsplit=1)
    sight = tab(head, scene) or pages.page(without("tab$", head), scene)
    return all_of([sight, Looking(scene).at(held[0])]) if held and sight.is_there else sight
