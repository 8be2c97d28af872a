"""Lets a rule's answer stand only if every word of the claim had a part in it.

No rule is trusted to say what it read. Each word is swapped for another, or left out, and the
claim is judged again: if the same answer comes back on the same evidence, the word was passed over.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from rlbdd.cases.grammar import CLAIM_VERB, TURNING, fits, has, without
from rlbdd.cases.grounding import LOOKS
from rlbdd.cases.identity import is_action, is_cited, names_in, record_of
from rlbdd.cases.judging.claims import Claim
from rlbdd.cases.judging.described import NEW, OLD, TEXT
from rlbdd.cases.judging.figures import PAST
from rlbdd.cases.judging.notices import GOOD, NOTICE, covers
from rlbdd.cases.judging.pages import KIND
from rlbdd.cases.judging.scene import Scene, Sight, cite
from rlbdd.cases.judging.strangeness import DECOY
from rlbdd.cases.listings import listing_of, listings
from rlbdd.cases.naming import CONTROL
from rlbdd.cases.places import PART
from rlbdd.cases.quoting import as_written, seal, unsealed
from rlbdd.cases.regions import DIALOG, LIST, MENU, ROW, WHOLE
from rlbdd.cases.terms import COUNT, CURRENCY, ORDINAL, is_literal, terms

Rule = Callable[[Claim], Sight]
_NONSENSE = "xqzvk"  # unlike the decoy, it is taken to be nowhere on the page
# These say what sort of thing is meant, and nothing about it.
_SORTS = f"{TEXT}|its|{ROW}|{LIST}|{WHOLE}"
_SEEN = "shown|displayed|listed|visible|present|found"
_PLAIN = "|".join([
    _SORTS, CONTROL, PART, NOTICE, DIALOG, MENU, KIND, CLAIM_VERB, GOOD, NEW, _SEEN,
    "and|of|in|on|for|with|as|to|by|that|this|my|your|user|count|number|name|product|corresponding",
])  # fmt: skip
# The rules know these, and skip them where they have no way to tell.
_NARROWING = f"{OLD}|{LOOKS}|{ORDINAL}|{PAST}|previous|original|old|empty|blank|correct|unique"


def accounted(claim: Claim, sight: Sight, scene: Scene, rule: Rule) -> Sight:
    """`sight` is what the rule makes of the claim, its denial aside."""
    if sight.is_there is None:
        return sight
    if word := next(_passed_over(claim, sight, scene, rule), ""):
        told = f"{sight.evidence}, but that does not account for {cite(unsealed(word))}"
        return Sight(None, told, is_final=True)
    if claim.is_denied and not sight.is_there and (row := _witness(claim, scene)):
        return Sight(None, f"{sight.evidence}, but a row is {cite(row)}")
    return sight


def _passed_over(claim: Claim, sight: Sight, scene: Scene, rule: Rule) -> Iterator[str]:
    parts = {"subject": claim.subject.split(), "rest": claim.rest.split()}
    may_pass = sight.is_there != claim.is_denied
    # One of several may decide it: "A or B is shown", "A and B are not shown".
    has_choice = has("n?or", claim.source) or (claim.is_denied and not may_pass)
    known = _borne_out(claim, sight, scene)

    def is_same_with(other: str, part: str, at: int) -> bool:
        words = [*parts[part][:at], *other.split(), *parts[part][at + 1 :]]
        text = {part: " ".join(words)}
        again = rule(replace(claim, **text))  # type: ignore[arg-type]
        return (again.is_there, again.evidence) == (sight.is_there, sight.evidence)

    for part, words in parts.items():
        for at, whole in enumerate(words):
            word = whole.strip(",:;.()")
            if fits(f"{TURNING}|[!=≠<>~]+", word):
                counts = fits("only|all", word) and fits(COUNT, "".join(words[at + 1 : at + 2]))
                if not counts and is_same_with("", part, at):
                    yield word
            elif not word or fits(_PLAIN, word) or (has_choice and is_literal(word)):
                continue
            elif not may_pass and fits(ORDINAL, word):
                continue  # it is false of any of them
            elif fits("QUOTE", word):
                if sight.is_there and is_same_with(whole.replace(word, seal(DECOY)), part, at):
                    yield word
            elif _is_of_another_currency(word, sight):
                yield word
            elif is_same_with(whole.replace(word, _like(word, DECOY)), part, at):
                # Where a thing is not there at all, what more is said of it cannot matter.
                is_moot = not sight.is_there and is_same_with(_like(word, _NONSENSE), part, at)
                if not is_moot and not terms(word) <= known:
                    yield word
            elif fits(_NARROWING, word) and not covers(sight.evidence, terms(word) - known):
                yield from [word] * (may_pass and is_same_with("", part, at))


def _like(word: str, other: str) -> str:
    """With a capital if the word has one, since the rules take that for a name."""
    return other.title() if is_literal(word) else other


def _is_of_another_currency(word: str, sight: Sight) -> bool:
    shown = set(re.findall(CURRENCY, sight.evidence))
    return bool(shown) and not set(re.findall(CURRENCY, word)) <= shown


def _borne_out(claim: Claim, sight: Sight, scene: Scene) -> frozenset[str]:
    """The words for what the step is about, and those that the thing found has about it."""
    view, said = scene.view, f"{claim.subject} {claim.rest}"
    used = [each.element.name for each in scene.trail.route if each.element]
    words = [*view.page.subject, *scene.before.page.subject, view.page.url, *used]
    for node in sight.nodes:
        words += [node.marks, node.control.section if node.control else ""]
        if record := record_of(node, view):
            words += [each for each in names_in(record) if is_cited(each, said, view)]
            if listing := listing_of(record, view):
                words += [*listing.headings, *listing.words]
    return terms(" ".join(words))


def _witness(claim: Claim, scene: Scene) -> str:
    """A row that has all the words of what is denied, though the rule did not find it so."""
    view = scene.view
    said = without(
        f"{_SORTS}|{_SEEN}|there|is|in|on|of|for|with|and|as|has", f"{claim.subject} {claim.rest}"
    )
    words = terms(as_written(said))
    for listing in listings(view) if words - view.subject else ():
        for row in listing.rows:
            texts = [e.text for e in row.texts if terms(e.text) <= words and not is_action(e, view)]
            own = terms(" ".join(texts))
            captions = terms(" ".join(listing.headings))
            if own - view.subject and words <= own | captions | view.subject:
                return row.text
    return ""
