"""Judges each claim of an expectation by the first rule that understands all of it."""

from collections.abc import Callable
from dataclasses import replace

from rlbdd.cases.case import Finding, together
from rlbdd.cases.grammar import fits
from rlbdd.cases.judging import arrivals, contents, deeds, figures, presence, sorting, states
from rlbdd.cases.judging.claims import Claim, claims_in
from rlbdd.cases.judging.scene import Scene, Sight, all_of, negated, unknown
from rlbdd.cases.judging.texts import text_in
from rlbdd.cases.quoting import as_written, quotes_in


def judge(text: str, scene: Scene) -> Finding:
    """Of a sealed expectation. It may be just the words that the page should now show."""
    if not quotes_in(text) and len(text.split()) > 1:
        verbatim = text_in(text.rstrip(". "), scene)
        if verbatim.is_there and verbatim.is_new:
            return verbatim.finding()
    if not (claims := claims_in(text)):
        return unknown(as_written(text)).finding()
    return together(_holds(each, scene).finding() for each in claims)


def _holds(claim: Claim, scene: Scene) -> Sight:
    sight = next(filter(None, (rule(claim, scene) for rule in _RULES)), unknown(str(claim)))
    if claim.is_denied:
        return negated(sight)
    if sight.is_there and not claim.is_lasting and _is_old_news(sight, scene):
        return Sight(None, f"{sight.evidence}, but in a message from before the step")
    return sight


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
    parts = (replace(claim, rest=found[1], is_denied=False), Claim("error", "is", "shown", True))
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
