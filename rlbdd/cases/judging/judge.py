"""Judges each claim of an expectation by the first rule that understands all of it."""

from collections.abc import Callable
from dataclasses import replace

from rlbdd.bdd.checks import STILL_LOADING, TOO_LARGE, unread_part
from rlbdd.cases.case import Finding, together
from rlbdd.cases.grammar import fits
from rlbdd.cases.judging import arrivals, contents, deeds, figures, presence, sorting, states
from rlbdd.cases.judging.accounting import accounted
from rlbdd.cases.judging.claims import Claim, claims_in
from rlbdd.cases.judging.refusals import despite_refusal
from rlbdd.cases.judging.scene import Scene, Sight, all_of, negated, unknown
from rlbdd.cases.judging.texts import text_in
from rlbdd.cases.quoting import as_written, quotes_in


def judge(text: str, scene: Scene) -> Finding:
    """Of a sealed expectation. It may be just the words that the page should now show."""
    if not quotes_in(text) and len(text.split()) > 1:
        verbatim = text_in(text.rstrip(". "), scene)
        if verbatim.is_there and verbatim.is_new:
            verbatim = despite_refusal(text, verbatim, scene) if scene.refusals else verbatim
            return _concluded(verbatim, scene)
    if not (claims := claims_in(text)):
        return unknown(as_written(text)).finding()
    return together(_concluded(_holds(each, scene), scene) for each in claims)


def _holds(claim: Claim, scene: Scene) -> Sight:
    sight = accounted(claim, _ruled(claim, scene), scene, lambda each: _ruled(each, scene))
    if claim.is_denied:
        sight = negated(sight)
    elif sight.is_there and not claim.is_lasting and _is_old_news(sight, scene):
        return Sight(None, f"{sight.evidence}, but in a message from before the step")
    if not sight.is_there:
        return sight
    if scene.refusals:
        return despite_refusal(claim.source, sight, scene, _held_before(claim, scene))
    has_stayed = scene.has_acted and scene.before.page.url == scene.view.page.url
    if has_stayed and claim.is_lasting and _held_before(claim, scene) is False:
        return Sight(None, f"{sight.evidence}, but that was not so before the step")
    return sight


def _ruled(claim: Claim, scene: Scene) -> Sight:
    return next(filter(None, (rule(claim, scene) for rule in _RULES)), unknown(str(claim)))


def _held_before(claim: Claim, scene: Scene) -> bool | None:
    """On any page that an action of the step met."""
    views = scene.turn.views[:-1] or scene.turn.views
    sights = (_ruled(claim, Scene(scene.trail, each, is_past=True)) for each in views)
    return all_of((negated(e) if claim.is_denied else e for e in sights), True).is_there


def _concluded(sight: Sight, scene: Scene) -> Finding:
    """Of a page that is not all there, one can tell only what it has."""
    if sight.is_there is None:
        return sight.finding()
    if sight.is_there and not sight.is_sweeping and (sight.if_there or sight.nodes):
        return replace(sight.finding(), is_final=True)
    unread = TOO_LARGE if scene.view.is_partial else unread_part(scene.view.page, "no_control")
    if unread == STILL_LOADING and sight.is_there:  # which stands only once the time-out is over
        return Finding("fail", f"{sight.evidence}, but {unread}")
    if unread not in ("", STILL_LOADING) and (sight.is_there or not sight.is_final):
        return Finding("undecided", f"{sight.evidence}, but {unread}")
    return sight.finding()


def _is_old_news(sight: Sight, scene: Scene) -> bool:
    # A link within a message is read with other spacing.
    told = {each.text.replace(" ", "") for each in scene.before.page.notices}
    boxes = ({box.text.replace(" ", "") for box in each.lineage} for each in sight.nodes)
    is_told = all(each & told for each in boxes)
    return bool(sight.nodes) and is_told and scene.has_acted and not sight.is_new


def _reported(claim: Claim, scene: Scene) -> Sight | None:
    """For "The page shows that the product is archived"."""
    said = fits("(?:shows|displays|indicates|confirms) (?:that )?(.+)", claim.predicate)
    inner = (
        claims_in(said[1]) if said and fits(presence.SOMEONE + "|website", claim.subject) else []
    )
    return _holds(inner[0], scene) if len(inner) == 1 and inner[0].verb else None


def _without_errors(claim: Claim, scene: Scene) -> Sight | None:
    if not (
        found := fits("(.*?) ?(?:without|with no) (?:any )?(?:validation )?errors?", claim.rest)
    ):
        return None
    if claim.is_denied:
        return unknown(str(claim))
    parts = (replace(claim, rest=found[1]), Claim("error", "is", "shown", True))
    return all_of(_holds(each, scene) for each in parts)


def _nothing_happens(claim: Claim, scene: Scene) -> Sight | None:
    if not fits("nothing (?:happens|changes|is changed)", f"{claim.subject} {claim.predicate}"):
        return None
    is_still = scene.is_unchanged and not scene.has_written
    return Sight(is_still, "the page is as it was" if is_still else "the step had an effect")


_RULES: tuple[Callable[[Claim, Scene], Sight | None], ...] = (
    _without_errors,
    _nothing_happens,
    _reported,
    arrivals.address,
    arrivals.title,
    arrivals.signing_in,
    arrivals.arrival,
    sorting.order,
    figures.change,
    figures.likeness,
    states.state,
    presence.emptiness,
    presence.each_row,
    presence.position,
    presence.presence,
    contents.value,
    contents.holding,
    deeds.outcome,
)
