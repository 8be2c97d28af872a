"""Whether the thing that a phrase describes is on the page."""

import re
from dataclasses import dataclass, replace

from rlbdd.bdd.phrases import Check
from rlbdd.browser.actions import Locator
from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.grounding import CONTROL, anything, ground
from rlbdd.cases.judging import pages, rows
from rlbdd.cases.judging.claims import items_of
from rlbdd.cases.judging.notices import NOTICE, notice
from rlbdd.cases.judging.scene import Scene, Sight, all_of, cite, cite_all, unknown
from rlbdd.cases.judging.texts import text_in
from rlbdd.cases.judging.values import captioned_value, entered, literal
from rlbdd.cases.places import DIALOG, LIST, MENU, RELATION, ROW, Place, anchors, menus, scopes_of
from rlbdd.cases.quoting import as_written, quotes_in, seal, unquoted, unsealed
from rlbdd.cases.terms import ORDINAL, is_literal, shows, terms
from rlbdd.cases.view import Node, outermost, within

_WHERE = r" (in|inside|within|on|at|under|among|below|above|from|next to|beside|near) "
_HOLDING = r",? (?:with|containing|showing|listing|saying|reading|stating|including|offering|asking|titled|for|of) "
_CONTROL = "buttons?|links?|fields?|check ?box(?:es)?|options?|tabs?|icons?|input|text ?box|switch|toggle|menu items?"
_PANEL = "sections?|panels?|widget|area|block"
_TEXT = "the|a|an|text|words?|label|value|string|phrase|entry|exact"
_NEW = "new(?:ly)?|created|added|saved|updated|edited|renamed"
_OLD = "deleted|removed|archived|selected|checked|that|this"
Scopes = list[Node] | None


@dataclass
class Looking:
    scene: Scene
    is_denied: bool = False

    def at(self, phrase: str, scopes: Scopes = None) -> Sight:
        """The phrase may list several things, and say where they are."""
        phrase = phrase.strip(" ,:")
        if not quotes_in(phrase) and len(phrase.split()) > 2:
            if (verbatim := text_in(without("^the", phrase), self.scene, scopes)).is_there:
                return verbatim
        for found in reversed(list(pattern(_WHERE).finditer(phrase))):
            head, place = phrase[: found.start()], Place(found[1].lower(), phrase[found.end() :])
            if pattern(_HOLDING).search(place.phrase) and not fits(
                f"(?:the )?(?:{ROW}|{LIST}|top|bottom) .*", place.phrase
            ):
                where, joint, held = pattern(f"({_HOLDING})").split(place.phrase, maxsplit=1)
                if joint.strip(" ,") not in ("of", "for"):
                    head, place = head + joint + held, Place(place.relation, where)
            if (
                has(NOTICE, unquoted(head))
                and not quotes_in(head)
                and not has("top|bottom|page|screen", place.phrase)
            ):
                break  # its field is among its words
            return self._placed(head, place, scopes)
        held = pattern(_HOLDING).search(phrase)
        items, any_will_do = items_of(phrase[: held.start()] if held else phrase)
        if len(items) == 1 or (
            not quotes_in(phrase) and text_in(phrase, self.scene, scopes).is_there
        ):
            return self._one(phrase, scopes)
        items[-1] += phrase[held.start() :] if held else ""
        shared = has(f"{_CONTROL}|{_PANEL}|columns", unquoted(items[-1]))
        if shared and not fits(f"(?:{_CONTROL}) .*", without("the", items[-1])):
            items = [
                e
                if has(f"{_CONTROL}|{_PANEL}", unquoted(e))
                or e is items[-1]
                or not is_literal(without("the", e))
                else f"{e} {shared[0]}"
                for e in items
            ]
        # "A and B are not shown" denies each.
        return all_of((self.at(each, scopes) for each in items), any_will_do or self.is_denied)

    def _placed(self, head: str, place: Place, outer: Scopes) -> Sight:
        scene = self.scene
        if fits("(?:the )?(?:page |main )?(?:title|heading|header)", place.phrase) and (
            text := self._text_of(head)
        ):
            return heading(text, scene)
        if fits(f"(?:the |a )?(?:\\w+ )?(?:{NOTICE})", place.phrase) and (
            text := self._text_of(head)
        ):
            told = [each.text for each in (*scene.turn.notices, *scene.view.page.notices)]
            if told:
                return Sight(
                    any(shows(e, text) for e in told),
                    f"a message says {cite_all(told)}",
                    (Check("text", text),),
                )
        if place.relation in ("next to", "beside") and (text := self._text_of(head)):
            boxes = [
                e
                for a in anchors(place.bare, scene.view)
                for e in a.lineage
                if e.box[3] - e.box[1] < 120
            ]
            sight = text_in(text, scene, outermost(boxes))
            return replace(sight, if_there=(Check("beside", text, caption=unsealed(place.bare)),))
        scopes = self.box(place.phrase, outer)
        if scopes.is_there is None:
            return scopes
        if not scopes.is_there:
            is_moot = self.is_denied and not has(f"{MENU}|{DIALOG}|{LIST}", place.phrase)
            return replace(scopes, is_there=None) if is_moot else scopes
        is_whole = scopes.nodes == (scene.view.root,)
        return self.at(head, outer if is_whole else list(scopes.nodes))

    def box(self, phrase: str, outer: Scopes = None) -> Sight:
        """The part of the page that holds other things."""
        scene, outside = self.scene, unquoted(phrase)
        if fits(
            "(?:the |this )?(?:current |web |same )?(?:page|screen|site|website|system|app|application|browser|window|ui)|there|it|(?:the )?user|I|you|we|",
            phrase,
        ):
            return Sight(True, "", nodes=(scene.view.root,))
        if has(f"{DIALOG}|{MENU}", outside) and not has(
            "nav(?:igation)?|main|side|left|top", outside
        ):
            return Looking(scene).at(phrase, outer)
        if fits(f"(?:the |that |this )(?:{ROW})", phrase) and (row := rows.acted_row_now(scene)):
            return Sight(True, "", nodes=(row,))
        if has(pages.PAGE, outside) and not has(
            f"{_PANEL}|{ROW}|top|bottom|header|footer|title", outside
        ):
            return pages.page(phrase, scene)
        phrase = without("^(?:the )?(?:saved|new|created|updated|resulting)(?= \\w)", phrase)
        found = scopes_of(Place("in", phrase), scene.view)
        if found is None and has(LIST, outside) and (listing := rows.listing_meant(phrase, scene)):
            found = [listing.box]
        if found is None:
            return Sight(None, f"it is not plain where {as_written(phrase)} is on {scene.path}")
        if outer is not None:
            found = [e for e in found if e in set(within(outer))] or [
                e for e in outer if any(box.holds(e) for box in found)
            ]
        if not found:
            is_named = quotes_in(phrase) or has(f"{ROW}|{DIALOG}", outside)
            return Sight(
                False if is_named else None, f"{as_written(phrase)} is not on {scene.path}"
            )
        return Sight(True, "", nodes=tuple(found))

    def _text_of(self, phrase: str) -> str | None:
        bare = (
            without(_TEXT, phrase)
            if quotes_in(phrase)
            else without("^(?:the|an?)(?: text)?|(?-i:text)$", phrase)
        )
        return literal(bare) or entered(phrase, "", self.scene)

    def _one(self, phrase: str, scopes: Scopes) -> Sight:
        scene = self.scene
        if denial := fits("(?:no|not any) (.+)", phrase):
            return negated(Looking(scene, not self.is_denied).at(denial[1], scopes))
        phrase = without("^(?:any|some)", phrase)
        if sight := rows.counted(phrase, scene, scopes, self.at):
            return sight
        head, *tail = pattern(f"({_HOLDING})").split(phrase, maxsplit=1)
        joint, held = (tail[0].strip(" ,").lower(), tail[1]) if tail else ("", "")
        nouns = unquoted(head)
        if fits("(?:the |a )?(?:page |main )?(?:heading|header|title|headline)", nouns) and (
            text := self._text_of(held or "".join(map(seal, quotes_in(head))))
        ):
            return heading(text, scene)
        if has(DIALOG, nouns):
            return self._holding(self._dialog(head), held)
        if (
            (has(MENU, nouns)
            and not has("item|buttons?|field|nav(?:igation)?", nouns))
            or fits("(?:the |a )?(?:list of )?(?:\\w+ )?(?:options|choices)", phrase)
        ):
            return self._holding(
                self._menu(head),
                "" if joint == "of" and not quotes_in(held) and self._is_topic(held) else held,
            )
        if has(NOTICE, nouns) and not has(f"{_CONTROL}|{pages.PAGE}", nouns):
            if quotes_in(phrase) and not without(
                f"{NOTICE}|{_TEXT}|success|validation|inline|green|red|with|saying|reading|stating|containing|of|and",
                unquoted(phrase),
            ):
                return all_of(text_in(each, scene, scopes) for each in quotes_in(phrase))
            return notice(phrase, scene)
        if (
            text := self._text_of(phrase)
            if not has(f"{_CONTROL}|{pages.PAGE}|{LIST}|{ROW}|{_PANEL}", nouns)
            else None
        ):
            sight = text_in(text, scene, scopes)
            return (
                sight
                if sight.is_there or quotes_in(phrase)
                else captioned_value(phrase, scene, scopes) or sight
            )
        if has(_CONTROL, nouns) and not has(f"{pages.PAGE}|{_PANEL}", nouns):
            return self._control(phrase, scopes)
        if has(pages.PAGE, nouns) and scopes is None:
            if joint in ("for", "of", "titled") or fits("(?:the )?(?:title|heading) QUOTE", held):
                return pages.page(phrase, scene)
            return self._holding(pages.page(head, scene), held)
        if not (held and has(ROW, nouns)) and (sight := captioned_value(phrase, scene, scopes)):
            return sight
        if has(LIST, nouns) and not has(f"(?:{LIST}) (?:{ROW})|result", nouns):
            about = f"{head} of {held}" if joint == "of" else head
            sight = rows.listing(about, scene, scopes)
            sight = sight if sight.is_there or not menus(scene.view) else self._menu("")
            return self._holding(sight, "" if joint == "of" else held)
        if has(ROW, nouns) and (
            held or quotes_in(head) or is_literal(without(f"{ROW}|the|an?|{_NEW}", head))
        ):
            own = without(f"{ROW}|the|an?|{_NEW}", head)
            return rows.row_with(", ".join(filter(None, (own, held))), scene, scopes, self.at)
        return self._holding(
            self._described(head if joint not in ("of", "for") else phrase, scopes),
            "" if joint in ("of", "for") else held,
        )

    def _is_topic(self, words: str) -> bool:
        used = [each.element.name for each in self.scene.turn.outcomes if each.element]
        return terms(words) <= terms(
            " ".join([*used, "options actions choices matching available items"])
        )

    def _holding(self, sight: Sight, held: str) -> Sight:
        if not held or not sight.is_there:
            return sight
        is_whole = sight.nodes == (self.scene.view.root,)
        inner = Looking(self.scene).at(
            held, None if is_whole or not sight.nodes else list(sight.nodes)
        )
        return replace(all_of([sight, inner]), is_new=sight.is_new, nodes=sight.nodes)

    def _dialog(self, head: str) -> Sight:
        scene = self.scene
        spoken = list(scene.turn.happenings.dialogs)
        texts = [each.text for each in scene.view.dialogs] or ([] if self.is_denied else spoken)
        if not texts:
            boxes = [
                e
                for e in scene.view.new_since(scene.before)
                if e.text and e.inside("absolute", "fixed")
            ]
            is_menu = all(e.control and e.control.name for box in boxes for e in box.texts)
            if boxes and not (self.is_denied or is_menu or scene.turn.notices):
                return Sight(None, f"no dialog is marked as one, but {cite(boxes[0].text)} came up")
            return Sight(False, f"no dialog is open on {scene.path}", if_not=(Check("no_dialog"),))
        told = f"a dialog says {cite(texts[-1])}"
        name = without(f"{DIALOG}|the|an?|confirm(?:ation)?|browser", head)
        used = " ".join(each.element.name for each in scene.turn.outcomes if each.element)
        if name and not terms(name) <= terms(f"{texts[-1]} {'' if quotes_in(name) else used}") | (
            scene.view.subject if not quotes_in(name) else frozenset()
        ):
            return Sight(False if quotes_in(name) else None, f"{told}, and not {as_written(name)}")
        is_new = bool(spoken) or texts != [each.text for each in scene.before.dialogs]
        nodes = tuple(scene.view.dialogs) or (Node(0, parts=[spoken[-1]]),)
        return Sight(
            True, told, (Check("dialog"),) * bool(scene.view.dialogs), nodes=nodes, is_new=is_new
        )

    def _menu(self, head: str) -> Sight:
        scene, view = self.scene, self.scene.view
        if native := scene.turn.pointed_at:
            box = Node(0, parts=[" ".join(native.options)])
            return Sight(
                bool(native.options),
                f"{cite(native.name)} offers {cite_all(native.options)}",
                nodes=(box,),
            )
        opened = _opened(scene)
        if not opened:
            gone = [
                e.name
                for e in scene.before.page.elements
                if e.floating and e.name and e.ref not in view.by_ref
            ]
            checks = tuple(Check("no_text", each) for each in gone[-1:])
            return Sight(False, f"no menu is open on {scene.path}", if_not=checks)
        box, opener, is_new = opened
        entries = [e.control for node in box for e in node.all if e.control and e.control.name]
        told = f"a menu offers {cite_all(each.name for each in entries)}"
        name = without(f"{MENU}|the|an?|options?|actions?|list|selection|items|more", head)
        known = terms(f"{opener} {' '.join(e.text + ' ' + e.marks for e in box)}") | view.subject
        if name and not terms(name) <= known | (
            terms("product") if "item" in known else frozenset()
        ):
            return Sight(None, f"{told}: is that {as_written(head)}?")
        return Sight(
            True, told, scene.check("control", entries[0]), nodes=tuple(box), is_new=is_new
        )

    def _control(self, phrase: str, scopes: Scopes) -> Sight:
        scene, view = self.scene, self.scene.view
        inside = set(within(scopes)) if scopes is not None else None
        phrase = without("^(?:an?|new)", phrase)
        match = ground(
            phrase, view, lambda e: inside is None or view.node_of(e) in inside, scene.trail.focus
        )
        if match.controls:
            control = match.controls[0]
            about = f"{control.name} {control.section} {control.hint} {' '.join(control.row)}"
            odd = without(
                f"{CONTROL}|{RELATION}|{ORDINAL}|{_TEXT}|{ROW}|labell?ed|named|called|or",
                unquoted(phrase),
            )
            if odd and not terms(odd) <= terms(about) | view.subject:
                return unknown(f"{odd} (of {cite(control.name)})")
            earlier = ground(phrase, scene.before, anything, scene.trail.focus).controls
            is_new = (
                scene.has_moved
                or len(earlier) < len(match.controls)
                or control.ref in scene.trail.focus.fresh
            )
            return Sight(
                True,
                f"the {control.role} {cite(control.name)} is there",
                scene.check("control", control),
                is_new=is_new,
            )
        names = quotes_in(phrase) or [without(f"{_CONTROL}|the", phrase)]
        text = text_in(names[0], scene, scopes)
        if text.is_there and (has("options?", phrase) or view.dialogs):
            return text  # an option of a native list, or a control behind a dialog
        state = False if match.is_named and not (match.alike and not self.is_denied) else None
        was_there = any(
            ground(phrase, each, anything, scene.trail.focus).controls for each in scene.earlier[:3]
        )
        return Sight(
            False if was_there else state,
            f"{as_written(phrase)} is not on {scene.path}",
            if_not=(Check("no_control", target=Locator(names[0])),),
        )

    def _described(self, phrase: str, scopes: Scopes) -> Sight:
        """A panel, a record that the case has dealt with, or words that the page has."""
        scene = self.scene
        if quotes_in(phrase):
            rest = without(
                f"{_TEXT}|{_NEW}|{_OLD}|{_PANEL}|{ROW}|columns?|named|called|name|number|title|product|badge|tag",
                unquoted(phrase),
            )
            known = terms(
                f"{scene.view.page.text} {scene.view.page.url} {' '.join(scene.before.page.subject)}"
            )
            if rest and (len(rest.split()) > 2 or not terms(rest) <= known):
                return unknown(as_written(phrase))
            return all_of(text_in(each, scene, scopes) for each in quotes_in(phrase))
        bare = without(f"the|an?|its|{_PANEL}|columns?", phrase)
        if cited := fits(r"(?-i:([a-z]+) ([A-Z\d#].*))", without(f"{_NEW}|{_OLD}", bare)):
            return self._described(f"{cited[1]} {seal(cited[2])}", scopes)
        noun = without(f"{_NEW}|{_OLD}", bare)
        is_record = len(noun.split()) == 1 and (
            has(f"{ROW}|product|it", noun)
            or terms(noun) <= scene.view.subject | scene.before.subject | terms(scene.view.page.url)
        )
        if is_record and not has(_PANEL, phrase) and not noun.endswith("s"):
            if name := rows.record_meant(
                scene, is_new=bool(has(_NEW, bare)) or not (self.is_denied or has(_OLD, bare))
            ):
                return text_in(name, scene, scopes)
        if is_record and noun.endswith("s") and (sight := rows.any_rows(noun, scene, scopes)):
            return sight
        named = [
            e
            for e in within(scopes or [scene.view.root])
            if e.is_text and not e.is_chrome and bare and terms(e.text) == terms(bare)
        ]
        if named:
            return replace(
                text_in(named[0].text, scene, scopes),
                nodes=tuple(scopes_of(Place("in", seal(named[0].text)), scene.view) or ()),
            )
        was_there = any(
            terms(e.text) == terms(bare) and not e.is_chrome for e in scene.before.root.texts
        )
        if bare and ((is_literal(bare) and has(_PANEL, phrase)) or (was_there and self.is_denied)):
            return text_in(bare, scene, scopes)
        return Sight(
            None,
            f"nothing on {scene.path} is plainly {as_written(phrase)}: quote the text that shows it",
        )


def negated(sight: Sight) -> Sight:
    state = None if sight.is_there is None else not sight.is_there
    return replace(sight, is_there=state, if_there=sight.if_not, if_not=sight.if_there, is_new=True)


def heading(text: str, scene: Scene) -> Sight:
    page = scene.view.page
    shown = [each.text for each in scene.view.of_kind("heading") if each.text]
    if found := [each for each in shown if shows(each, text)]:
        is_new = scene.has_moved or not any(
            shows(e.text, text) for e in scene.before.of_kind("heading")
        )
        return Sight(
            True, f"a heading says {cite(found[0])}", (Check("text", text),), is_new=is_new
        )
    if shows(page.title, text):
        return Sight(True, f"the title is {cite(page.title)}", (Check("title", text),))
    at_top = text_in(text, scene, scopes_of(Place("in", "header"), scene.view))
    return (
        at_top
        if at_top.is_there
        else Sight(False, f"the headings are {cite_all(shown or [page.title])}")
    )


def _opened(scene: Scene) -> tuple[list[Node], str, bool] | None:
    """The menu that the latest of the actions on this page brought out, and the opener's name."""
    view = scene.view
    for turn in reversed(scene.trail.turns):
        for outcome, before in reversed(list(zip(turn.outcomes, turn.views, strict=False))):
            if before.document != view.document or outcome.moved:
                return None
            known = {each.ref for each in outcome.before.elements}
            brought = {each.ref for each in outcome.after.elements if each.name} - known
            if outcome.action.kind == "fill" or (outcome.element and outcome.element.picks):
                brought |= {e.ref for e in view.page.elements if e.role == "option"}
            nodes = [
                view.node_of(e)
                for e in view.page.elements
                if e.ref in brought and not e.takes_value
            ]
            lists = [box for box in menus(view) if any(map(box.holds, nodes))]
            is_unfolded = outcome.element and "open" in view.node_of(outcome.element).kinds
            in_menus = [e for e in nodes if (e.is_chrome or is_unfolded) and not e.inside("dialog")]
            if lists or in_menus:
                opener = outcome.element
                words = (
                    f"{opener.name} {opener.hint} {' '.join(opener.row)} {view.node_of(opener).marks}"
                    if opener
                    else ""
                )
                return lists or in_menus, re.sub(r"\s+", " ", words), turn is scene.turn
    return None
