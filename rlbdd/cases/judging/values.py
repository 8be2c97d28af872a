"""Claims that a field or a caption has a certain value."""

import re

from rlbdd.bdd.phrases import Check
from rlbdd.browser.actions import PASSWORD
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element
from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.identity import goes_on, is_action, record_of
from rlbdd.cases.judging.readings import ShownValue, all_readings, readings
from rlbdd.cases.judging.scene import Scene, Sight, all_of, cite, cite_all
from rlbdd.cases.listings import cells_of
from rlbdd.cases.naming import is_for_searching
from rlbdd.cases.quoting import quotes_in, unquoted, unsealed
from rlbdd.cases.terms import (
    CURRENCY,
    FIGURE,
    NUMERALS,
    figure,
    figures_in,
    is_exactly,
    is_literal,
    shows,
    terms,
)
from rlbdd.cases.view import OutlinedPage, OutlineNode
from rlbdd.ground.comparing import holds
from rlbdd.language.words import day, stems

_ENTERED = "entered|typed|new|updated|given|chosen|selected|same|edited|changed|unique|correct"
_ANY_VALUE = terms("value text input content data one option identifier number address url term")


def literal(phrase: str) -> str | None:
    """The value that the words spell out."""
    phrase = without(
        "^(?:(?:the |a |an )?(?:new |updated )?(?:value|text|amount|number)(?: of)?|"
        "exactly|equal to|(?:set |updated )?(?:to|as)|at)",
        phrase,
    )
    if fits("QUOTE", phrase):
        return unsealed(phrase)
    if phrase.lower() in NUMERALS:
        return str(NUMERALS.index(phrase.lower()))
    is_plain = not quotes_in(phrase) and not pattern(r", | (?:and|or|with) ").search(phrase)
    if figure(phrase) is not None:
        return phrase
    starts_a_count = fits(r"\d+ (?-i:[a-z]).*", phrase)
    return phrase if is_plain and phrase and is_literal(phrase) and not starts_a_count else None


def entered(phrase: str, subject: str, scene: Scene) -> str | None:
    """The value that "the updated name" or "the entered text" stands for."""
    if quotes_in(phrase) or not has(f"{_ENTERED}|what|^(?:the|its) (?:text|value)$", phrase):
        return None
    words = terms(without(f"{_ENTERED}|the|its|what|was|that|just|earlier|previously|I", phrase))
    given = [(e.element, e) for e in reversed(scene.trail.entered) if e.element]

    def is_meant(field: Element, outcome: Outcome) -> bool:
        name = terms(field.name)
        named = words - _ANY_VALUE - (terms(" ".join(outcome.before.subject)) - name)
        asked = named or (words | terms(subject)) & name
        return bool(asked & name) and asked <= name | terms(field.section)

    found = [each for each in given if is_meant(*each)] or given * (words <= _ANY_VALUE)
    text = found[0][1].action.text if found else PASSWORD
    return None if text == PASSWORD else scene.trail.session.expand(text)


def typed_as(phrase: str, scene: Scene) -> str | None:
    """What "the book's name" or "the search term" is, if the case has typed it."""
    if fits("(?:the )?(?:search(?:ed)? (?:term|text|query|word)|keyword|query|matching)", phrase):
        searches = [e for e in scene.trail.entered if e.element and is_for_searching(e.element)]
        return scene.trail.session.expand(searches[-1].action.text) if searches else None
    is_plain = terms(phrase) - _ANY_VALUE and not phrase.endswith("s")
    text = entered(f"entered {without('an?|its', phrase)}", "", scene) if is_plain else None
    owned = fits(r"(?:the )?(?:new |updated )?(\w+?)(?:'s)? (?:name|title)", phrase)
    is_made = owned and any(
        terms(owned[1]) <= stems(" ".join(e.before.subject)) for e in scene.trail.entered
    )
    return text or (scene.trail.new_name if is_made else None) or None


def value_of(
    subject: str, scene: Scene, scopes: list[OutlineNode] | None = None
) -> list[ShownValue]:
    """With no name, as in "the field", it is the field that was used last."""
    focus = scene.trail.focus
    if fits("(?:the |this )?(?:text |input )?(?:field|box|input|value|text)|it", subject):
        own = filter(None, [scene.trail.last_field])
        return [ShownValue(e.name, e.value, scene.view.node_of(e), e) for e in own]
    found = readings(subject, scene.view, focus, scopes)
    if len({each.row for each in found}) > 1 and (acted := scene.acted_row):
        known = {each.text for each in cells_of(acted)}
        shared = {e: len(known & {c.text for c in cells_of(e.row)}) for e in found if e.row}
        best = [each for each in shared if shared[each] == max(shared.values())]
        return best if len(best) == 1 and 2 * shared[best[0]] > len(known) else found
    return found


def is_password(field: Element | None) -> bool:
    return field is not None and field.input_type == "password"


def _is_near(text: str, wanted: str) -> bool:
    """Whether a tester might take the one for the other, as a version "7.50" for 7.5."""
    return figure(text) == figure(wanted) is not None and not re.search(CURRENCY, wanted)


def _compare(reading: ShownValue, wanted: str, is_whole: bool, view: OutlinedPage) -> bool | None:
    if not wanted:
        return not reading.text
    if is_password(reading.field):
        return None if len(reading.text) == len(wanted) else False
    if is_exactly(reading.text, wanted, reading.caption):
        return True
    if not shows(reading.text, wanted):
        bare = re.sub(CURRENCY, "", wanted).strip()  # a field leaves out the currency
        is_held = (
            reading.field and not re.search(CURRENCY, reading.text) and holds(reading.field, bare)
        )
        return bool(is_held) or (None if _is_near(reading.text, wanted) else False)
    if figure(wanted) is not None:
        return len(figures_in(reading.text)) == 1 or (None if is_whole else True)
    if has("not|no|partially|partly", reading.text) and not has("not|no|partially|partly", wanted):
        return None
    if not (reading.field and not reading.field.picks) and goes_on(reading.text, wanted, view):
        return None
    return not is_whole or (False if reading.field and not reading.field.picks else None)


def has_value(found: list[ShownValue], wanted: str, is_whole: bool, scene: Scene) -> Sight:
    if figure(wanted) is not None:
        found = [each for each in found if figures_in(each.text) or each.field] or found
    wanted = scene.trail.session.as_shown(wanted) if not is_password(found[0].field) else wanted
    states = {_compare(each, wanted, is_whole, scene.view) for each in found}
    first = found[0]
    told = (
        f"{cite(first.caption)} {'holds' if first.field else 'is'} "
        f"{cite_all(e.text for e in found)}"
    )
    if states == {True}:
        text = first.text if day(wanted) and day(first.text) else wanted  # as the site writes it
        return Sight(True, told, stated(first, text, scene), nodes=(first.node,))
    is_unlike = figure(wanted) is not None and not first.field and not figures_in(first.text)
    # "Ann's order is Paid" is about the record, though "Order" is a column too.
    is_of_the_row = first.row and terms(first.caption) <= scene.view.subject
    is_unlike |= bool(is_of_the_row and first.row and shows(first.row.lines, wanted))
    is_sure = all(each.is_sure for each in found) and not is_unlike
    if states == {False} and is_sure:
        return Sight(False, f"{told}, not {cite(wanted)}", if_not=stated(first, first.text, scene))
    why = "which is meant?" if len(found) > 1 or not is_sure else f"is that {cite(wanted)}?"
    return Sight(None, f"{told}: {why}")


def stated(reading: ShownValue, text: str, scene: Scene) -> tuple[Check, ...]:
    if reading.field:
        return scene.check("field", reading.field, text)
    if reading.row:
        named = [e.text for e in cells_of(reading.row) if e.text and e is not reading.node]
        cited = " ".join(
            each.action.target.row + each.action.target.text
            for each in scene.trail.route
            if each.action.target
        )
        key = sorted(named, key=lambda each: (each not in cited, bool(figures_in(each))))[:1]
        return (Check("row", cells=(*key, text)),)
    return (Check("beside", text, caption=reading.caption),)


def captioned_value(phrase: str, scene: Scene, scopes: list[OutlineNode] | None) -> Sight | None:
    """For "a total of $5" and "status Paid"; None if the words are no caption and value."""
    words = without("^(?:a|an|the)", phrase)
    pairs = [
        fits(rf"(.+?)(?::| of| as| is| at| set to| =)? (QUOTE|{FIGURE})", words),
        fits(r"(?-i:([a-z][a-z ]*?)(?: of)? ([A-Z\d].*))", words),
        fits(r"([\w ]+): (.+)", words),
    ]
    ways = [(each[1], each[2]) for each in pairs if each]
    if turned := fits(
        rf"(QUOTE|{FIGURE}|\S+(?= status$| as )) (?:as (?:the |its )?)?((?-i:[a-z][a-z ]*))", words
    ):
        ways.append((turned[2], turned[1]))
    for caption, value in ways:
        found = value_of(caption, scene, scopes)
        found = [e for e in found if not (e.row and terms(e.caption) <= scene.view.subject)]
        if not figures_in(unsealed(value)):  # "1 comment" says nothing of the comment "Hello"
            found = [each for each in found if figure(each.text) is None]
        if found and (sight := has_value(found, unsealed(value), True, scene)).is_there is not None:
            return sight
        if found and not quotes_in(value):
            return sight
        if has("status|state", caption) and not terms(unquoted(caption)) - terms(
            "status state badge"
        ):
            return status(unsealed(value), scene, scopes)
    return None


def status(word: str, scene: Scene, scopes: list[OutlineNode] | None) -> Sight:
    """A status with no caption is a text that stands alone, and is no button."""

    def badges(boxes: list[OutlineNode]) -> list[OutlineNode]:
        texts = [node for box in boxes for node in box.texts if is_exactly(node.text, word)]
        return [
            node
            for node in texts
            if not node.is_chrome
            and not node.inside("head")
            and not any(e.control and e.control.role != "clickable" for e in node.lineage[:3])
        ]

    found, earlier = badges(scopes or [scene.view.root]), badges([scene.before.root])
    cells = [e for e in all_readings(scene.view) if scopes and e.row and e.row in scopes]
    if own := [each for each in cells if has("status|state", each.caption)]:
        known = (e for e in all_readings(scene.view) if e.caption == own[0].caption)
        if not found or any(is_exactly(each.text, word) for each in known):
            sight = has_value(own, word, True, scene)  # no other column speaks for it
            if sight.is_there is not False or found or not _mentioned(word, scopes, scene):
                return sight
    if not found:
        is_absent = not _mentioned(word, scopes, scene)
        told = f"no status {cite(word)} is shown on {scene.path}"
        return Sight(False if is_absent else None, told)
    is_new = scene.has_moved or len(found) > len(earlier)
    if scopes is None and found[0].inside("row") and not (is_new and not scene.has_moved):
        return Sight(None, f"{cite(word)} is in a row of a table: name the row that is meant")
    record = record_of(found[0], scene.view) if scopes else None
    key = [each.text for each in record.texts if each is not found[0]][:1] if record else []
    check = Check("row", cells=(*key, word)) if key else Check("text", word)
    return Sight(True, f"the status {cite(word)} is shown", (check,), is_new=is_new)


def _mentioned(word: str, scopes: list[OutlineNode] | None, scene: Scene) -> bool:
    """Whether a record has the word among others, as in "Admin, Editor"."""
    texts = (each for box in scopes or () for each in box.texts if shows(each.text, word))
    return any(not is_action(each, scene.view) for each in texts)


def equals_any(
    found: list[ShownValue], phrase: str, subject: str, is_whole: bool, scene: Scene
) -> Sight | None:
    """None if the phrase gives no value."""
    options = [literal(each) for each in pattern(" or ").split(phrase)]
    if None in options:
        options = [entered(phrase, subject, scene) or typed_as(phrase, scene)]
    if None in options:
        return _kept_value(found[0], phrase, scene) if len(found) == 1 else None
    return all_of((has_value(found, each or "", is_whole, scene) for each in options), True)


def _kept_value(reading: ShownValue, phrase: str, scene: Scene) -> Sight | None:
    """For a form that opens with "the current name"."""
    said = fits("(?:the |its )?(?:current|existing) (.+)", phrase)
    if not said or not terms(said[1]) <= terms(reading.caption) | _ANY_VALUE | scene.view.subject:
        return None
    was_shown = any(shows(each.page.text, reading.text) for each in scene.earlier)
    told = f"{cite(reading.caption)} holds {cite(reading.text)}"
    return Sight(bool(reading.text) and (was_shown or None), told)
