"""Takes a noun phrase apart into things, their places and their contents, and looks for them."""

from dataclasses import dataclass, replace

from rlbdd.bdd.phrases import Check
from rlbdd.cases.grammar import TURNING, fits, has, pattern, without
from rlbdd.cases.identity import goes_on, names_in
from rlbdd.cases.judging import described, pages, popups, rows
from rlbdd.cases.judging.claims import items_of
from rlbdd.cases.judging.described import NEW, PANEL, TEXT, heading
from rlbdd.cases.judging.notices import NEAR, NOTICE, notice, of_that_kind
from rlbdd.cases.judging.pages import PAGE
from rlbdd.cases.judging.readings import FIELD
from rlbdd.cases.judging.scene import Scene, Sight, all_of, cite_all, negated
from rlbdd.cases.judging.sorting import listing_meant
from rlbdd.cases.judging.strangeness import strange_words
from rlbdd.cases.judging.texts import name_in, text_in
from rlbdd.cases.judging.values import captioned_value, entered, literal, typed_as, value_of
from rlbdd.cases.listings import is_row, row_of
from rlbdd.cases.places import Place, anchors, scopes_of
from rlbdd.cases.quoting import as_written, quotes_in, seal, unquoted, unsealed
from rlbdd.cases.regions import CORNER, DIALOG, LIST, MENU, ROW, menus, region
from rlbdd.cases.terms import is_literal, shows, terms
from rlbdd.cases.view import OutlineNode, outermost, within

WHERE = "in|inside|within|on|at|under|among|below|above|from|next to|beside|near"
WITH = "with|containing|showing|listing|saying|reading|stating|including|offering|asking"
_HOLDING = rf",? ({WITH}|titled|for|of) "
_CONTROL = (
    "buttons?|links?|fields?|check ?box(?:es)?|options?|tabs?|icons?|input|text ?box|switch|"
    "toggle|menu items?"
)
_HEADING = "(?:the |a )?(?:page |main )?(?:heading|header|title|headline)"
_EVERYWHERE = (
    "(?:the |this )?(?:current |web |same )?(?:page|screen|site|website|system|app|application|"
    "browser|window|ui|user)|there|it|I|you|we|"
)
_OF_ANY_NOTICE = f"{NOTICE}|{TEXT}|{WITH}|success|validation|inline|of|and"
_LINE_HEIGHT = 120  # of a box whose parts stand next to each other
Scopes = list[OutlineNode] | None  # None is the whole page


@dataclass(frozen=True)
class _Phrase:
    """`a row` `with` `"Acme"`."""

    text: str
    head: str
    joint: str = ""
    held: str = ""

    def is_a(self, kinds: str, but: str = "(?!)") -> bool:
        nouns = unquoted(self.head)
        return bool(has(kinds, nouns)) and not has(but, nouns)


def _parsed(text: str) -> _Phrase:
    return _Phrase(text, *pattern(_HOLDING).split(text, maxsplit=1))


@dataclass
class Looking:
    scene: Scene
    is_denied: bool = False

    def at(self, text: str, scopes: Scopes = None) -> Sight:
        """The text may list several things, and say where they are."""
        text = text.strip(" ,:")
        if not quotes_in(text) and len(text.split()) > 2:
            verbatim = text_in(without("^the", text), self.scene, scopes)
            if verbatim.is_there:
                return verbatim
        if len(path := pattern(" [>›»] ").split(text)) > 1 and all(map(is_literal, path)):
            return all_of(text_in(unsealed(each), self.scene, scopes) for each in path)
        if placed := _place_of(text):
            return self._placed(*placed, scopes)
        phrase = _parsed(text)
        items, any_will_do = items_of(phrase.head)
        if len(items) == 1:
            return self._one(phrase, scopes)
        # The "Save" and "Cancel" buttons.
        if noun := fits(f".+ ({_CONTROL}|{PANEL}|columns)", items[-1]):
            items = [f"{e} {noun[1]}" if is_literal(without("the", e)) else e for e in items]
        elif noun := fits("(?:the )?(fields|buttons|links|tabs):? (.+)", items[0]):
            items = [f"{each} {noun[1]}" for each in (noun[2], *items[1:])]
        items[-1] += text.removeprefix(phrase.head)
        # "A and B are not shown" denies each.
        return all_of((self.at(each, scopes) for each in items), any_will_do or self.is_denied)

    def _placed(self, head: str, place: Place, outer: Scopes) -> Sight:
        scene, text = self.scene, self._text_of(head)
        told = [each.text for each in (*scene.notices, *scene.view.page.notices)]
        if fits(_HEADING, place.phrase) and (sight := self._in_heading(head, outer)):
            return sight
        if fits(CORNER, place.bare):
            return self._in_corner(head, place, outer)
        if text and told and fits(rf"(?:the |a )?(?:\w+ )?(?:{NOTICE})", place.phrase):
            is_told = any(shows(each, text) for each in told)
            return Sight(is_told, f"a message says {cite_all(told)}", (Check("text", text),))
        is_near = fits(NEAR, place.relation) and has(FIELD, unquoted(place.phrase))
        if is_near and (fields := [e.field for e in value_of(place.phrase, scene) if e.field]):
            return self.at(head, [scene.view.around(each) for each in fields])
        if text and place.relation in ("next to", "beside"):
            around = [box for each in anchors(place.bare, scene.view) for box in each.lineage]
            lines = [each for each in around if each.box[3] - each.box[1] < _LINE_HEIGHT]
            lines = [each for each in lines if sum(map(is_row, each.all)) < 2]
            beside = Check("beside", text, caption=unsealed(place.bare))
            return replace(text_in(text, scene, outermost(lines)), if_there=(beside,))
        box = self.box(place.phrase, outer)
        if not box.is_there:
            is_moot = self.is_denied and not has(f"{MENU}|{DIALOG}|{LIST}", place.phrase)
            return replace(box, is_there=None) if is_moot else box
        is_titled = box.nodes and any("heading" in each.kinds for each in box.nodes[0].all[:3])
        if box.nodes and fits("above" if is_titled else "above|below|under", place.relation):
            return self._beyond(head, place, box, outer)
        return self.at(head, self.scopes_in(box) or outer)

    def _beyond(self, head: str, place: Place, box: Sight, outer: Scopes) -> Sight:
        """What is above or below a thing is not in it."""
        sight = self.at(head, outer)
        top, bottom = box.nodes[0].box[1], box.nodes[0].box[3]
        is_up = place.relation == "above"
        there = [e for e in sight.nodes if (e.box[3] <= top if is_up else e.box[1] >= bottom)]
        if sight.is_there and not there:
            return Sight(
                None, f"{sight.evidence}, but not {place.relation} {as_written(place.phrase)}"
            )
        return sight

    def _in_heading(self, head: str, outer: Scopes) -> Sight | None:
        phrase = _parsed(head)
        if fits("only .+", head):
            return self.at(head, outer)
        if fits(WITH, phrase.joint) and (inner := self._in_heading(phrase.held, outer)):
            return all_of([self.at(phrase.head, outer), inner])
        if not (text := self._text_of(head) or self._named(head)):
            return None
        is_in_row = outer and all(map(row_of, outer))  # whose title is no heading of the page
        return text_in(text, self.scene, outer) if is_in_row else heading(text, self.scene)

    def _in_corner(self, head: str, place: Place, outer: Scopes) -> Sight:
        """Where a thing is depends on the window, so being elsewhere fails nothing."""
        sight, test = self.at(head, outer), region(place.bare, self.scene.view)
        if sight.is_there and test and sight.nodes and not any(map(test, sight.nodes)):
            return Sight(None, f"{sight.evidence}, but not {place.relation} {place.phrase}")
        return sight

    def scopes_in(self, sight: Sight) -> Scopes:
        return None if sight.nodes in ((), (self.scene.view.root,)) else list(sight.nodes)

    def box(self, text: str, outer: Scopes = None) -> Sight:
        """The part of the page that holds other things."""
        scene, nouns = self.scene, unquoted(text)
        if fits(f"{_EVERYWHERE}|(?:both|all|the) fields", text):
            return Sight(True, "", nodes=(scene.view.root,))
        if has(f"{DIALOG}|{MENU}", nouns) and not has("nav(?:igation)?|main|side|left|top", nouns):
            return Looking(scene).at(text, outer)
        if fits(f"(?:the|that|this) (?:{ROW})", text) and (row := rows.acted_row_now(scene)):
            return Sight(True, "", nodes=(row,))
        is_one_of_many = fits(r"(?:this|that) \w+", text) and rows.listing_in(text, scene, None)
        if (is_one_of_many and not has(f"{LIST}|{PAGE}", text)) or fits(
            "the (?:button|link)", text
        ):
            return Sight(None, f"it is not plain which one {text} is: name it")
        if has(FIELD, nouns) and len(fields := value_of(text, scene)) == 1:
            return Sight(True, "", nodes=tuple(each.node for each in fields))
        if has(PAGE, nouns) and not has(f"{PANEL}|{ROW}|top|bottom|header|footer|title", nouns):
            return pages.page(text, scene)
        text = without(r"^(?:the )?(?:saved|new|created|updated|resulting)(?= \w)", text)
        found = scopes_of(Place("in", text), scene.view)
        if found is None and has(LIST, nouns) and (listing := listing_meant(text, scene)):
            found = [listing.box]
        if found is None or (found and strange_words(text, scene.view)):
            return Sight(None, f"it is not plain where {as_written(text)} is on {scene.path}")
        if outer is not None:
            inside, around = set(within(outer)), set(within(found))
            found = [e for e in found if e in inside] or [e for e in outer if e in around]
        if not found:
            is_named = quotes_in(text) or has(f"{ROW}|{DIALOG}", nouns)
            return Sight(False if is_named else None, f"{as_written(text)} is not on {scene.path}")
        return Sight(True, "", nodes=tuple(found))

    def _text_of(self, words: str) -> str | None:
        spare = TEXT if quotes_in(words) else "^(?:the|an?)(?: text)?|(?-i:text)$"
        return literal(without(spare, words)) or entered(words, "", self.scene)

    def _named(self, words: str) -> str | None:
        """The text of `the book name "Emma"`, or of "the book name" if the case has typed it."""
        rest = without(f"the|{NEW}|correct", unquoted(words))
        if len(quotes_in(words)) != 1:
            return typed_as(words, self.scene)
        is_plain = fits(r"(?:\w+ )?(?:name|title)", rest) and not strange_words(
            rest, self.scene.view
        )
        return quotes_in(words)[0] if is_plain else None

    def _one(self, phrase: _Phrase, scopes: Scopes) -> Sight:
        scene = self.scene
        if denial := fits("(?:no|not any) (.+)", phrase.text):
            return negated(Looking(scene, not self.is_denied).at(denial[1], scopes))
        phrase = _parsed(without("^(?:any|some)", phrase.text))
        is_search = fits("only .+ (?:with|containing|matching) .+", phrase.text)
        look = Looking(replace(scene, in_part=True)).at if is_search else self.at
        if sight := rows.judge_count(phrase.text, scene, scopes, look):
            return replace(sight, is_sweeping=True)
        for rule in (self._popup, self._message, self._text, self._widget, self._records):
            if sight := rule(phrase, scopes):
                return sight
        is_one = phrase.joint in ("of", "for")
        name = phrase.text if is_one else phrase.head
        sight = described.otherwise(name, scene, scopes, self.is_denied)
        rows_around = tuple(row_of(each) or each for each in sight.nodes if len(each.texts) == 1)
        sight = (
            replace(sight, nodes=rows_around or sight.nodes)
            if phrase.held and not phrase.is_a(PANEL)
            else sight
        )
        return sight if is_one else self._holding(sight, phrase.held)

    def _holding(self, sight: Sight, held: str) -> Sight:
        if not held or not sight.is_there:
            return sight
        inner = Looking(self.scene).at(held, self.scopes_in(sight))
        return replace(all_of([sight, inner]), is_new=sight.is_new, nodes=sight.nodes)

    def _popup(self, phrase: _Phrase, scopes: Scopes) -> Sight | None:
        if phrase.is_a(DIALOG):
            dialog = popups.dialog(phrase.head, self.scene, self.is_denied)
            return self._holding(dialog, phrase.held)
        is_offer = fits(r"(?:the |a )?(?:list of )?(?:\w+ )?(?:options|choices)", phrase.text)
        if not is_offer and not phrase.is_a(MENU, but="item|buttons?|field|nav(?:igation)?"):
            return None
        if phrase.joint == "of" and not quotes_in(phrase.held):
            return popups.menu(phrase.text, self.scene, self.is_denied)
        return self._holding(popups.menu(phrase.head, self.scene, self.is_denied), phrase.held)

    def _message(self, phrase: _Phrase, scopes: Scopes) -> Sight | None:
        thing = _parsed(pattern(f" (?:{WHERE}) ").split(phrase.text)[0])
        if not thing.is_a(NOTICE, but=f"{_CONTROL}|{PAGE}"):
            return None
        quoted = quotes_in(phrase.text)
        if quoted and not without(_OF_ANY_NOTICE, unquoted(phrase.text)):
            sight = all_of(text_in(each, self.scene, scopes) for each in quoted)
            return of_that_kind(unquoted(phrase.text), quoted, sight, self.scene)
        return notice(phrase.text, self.scene)

    def _text(self, phrase: _Phrase, scopes: Scopes) -> Sight | None:
        scene = self.scene
        if fits(_HEADING, unquoted(phrase.head)):
            text = self._text_of(phrase.held or "".join(map(seal, quotes_in(phrase.head))))
            return heading(text, scene) if text else None
        if titled := fits(r"(?:the |an? )?([\w ]+?) (?:heading|headline)", phrase.text):
            sight = heading(titled[1], scene)
            return sight if sight.is_there or is_literal(titled[1]) else None
        if phrase.is_a("logo|images?|pictures?|photos?|avatar|thumbnail") and not phrase.held:
            return described.picture(phrase.text, scene, scopes)
        if phrase.is_a(f"{_CONTROL}|{PAGE}|{LIST}|{ROW}|{PANEL}"):
            return None
        if not (text := self._text_of(phrase.text)):
            return None
        sight = name_in(text, scene, scopes)
        if quotes_in(phrase.text):
            return sight
        shown = ("\n".join(names_in(each)) for each in sight.nodes)
        if sight.nodes and all(goes_on(each, text, scene.view) for each in shown):
            return replace(sight, is_there=sight.is_there and None)
        if sight.is_there:
            return sight
        if captioned := captioned_value(phrase.text, scene, scopes):
            return captioned
        if pair := fits("(.+) (?-i:for|from) (.+)", phrase.text):  # "QUO-202 for Globex"
            return rows.row_with(f"{pair[1]}, {pair[2]}", scene, scopes, self.at)
        return self._loosely_missed(text, sight, scopes)

    def _loosely_missed(self, text: str, sight: Sight, scopes: Scopes) -> Sight:
        """Words with capitals need not be one name: "Order #18", "Cancelled Orders"."""
        scene, (sort, _, name) = self.scene, text.partition(" ")
        if not name or sight.is_there is None:
            return sight
        if terms(sort) <= scene.view.subject and (named := name_in(name, scene, scopes)).is_there:
            return named
        is_known = any(each.page.shows(text) for each in (scene.view, *scene.earlier))
        is_known |= any(shows(each.action.text, text) for each in scene.trail.route)
        if not is_known and (has(TURNING, text) or terms(text) & scene.view.subject):
            return Sight(None, f"{sight.evidence}: quote it, if that is the text")
        return sight

    def _widget(self, phrase: _Phrase, scopes: Scopes) -> Sight | None:
        if phrase.is_a(_CONTROL, but=f"{PAGE}|{PANEL}"):
            return described.control(phrase.text, self.scene, scopes, self.is_denied)
        if phrase.is_a(PANEL) and (unfolded := popups.section(phrase.head, self.scene)):
            return self._holding(unfolded, phrase.held)
        is_details = phrase.is_a("details$") and phrase.joint in ("", "of")
        if is_details and scopes is None and (page := pages.page(phrase.text, self.scene)).is_there:
            return page
        if not phrase.is_a(PAGE) or scopes is not None:
            return None
        if phrase.joint in ("for", "of", "titled") or fits(f"{_HEADING} QUOTE", phrase.held):
            return pages.page(phrase.text, self.scene)
        return self._holding(pages.page(phrase.head, self.scene), phrase.held)

    def _records(self, phrase: _Phrase, scopes: Scopes) -> Sight | None:
        scene, of_rows = self.scene, phrase.is_a(ROW)
        is_holder = phrase.held and (of_rows or quotes_in(phrase.head))
        if not is_holder and (sight := captioned_value(phrase.text, scene, scopes)):
            return sight
        if phrase.is_a(LIST, but=f"(?:{LIST}) (?:{ROW})|result"):
            name, held = (phrase.text, "") if phrase.joint == "of" else (phrase.head, phrase.held)
            sight = rows.listing(name, scene, scopes)
            if not sight.is_there and menus(scene.view):
                sight = popups.menu(name, scene)
            return self._holding(sight, held)
        own = without(f"{ROW}|the|an?|{NEW}", phrase.head)
        if of_rows and (phrase.held or quotes_in(own) or is_literal(own)):
            held = ", ".join(filter(None, (own, phrase.held)))
            return rows.row_with(held, scene, scopes, Looking(scene).at)
        return None


def _place_of(text: str) -> tuple[str, Place] | None:
    """The text without its last place, and that place."""
    # "A Sign In link" has no place.
    found = list(pattern(f" ({WHERE}) (?!(?:{_CONTROL}|{PAGE})$)").finditer(text))
    if not found:
        return None
    head, relation, where = text[: found[-1].start()], found[-1][1].lower(), text[found[-1].end() :]
    if has(NOTICE, head) and not quotes_in(head) and not has("top|bottom|page|screen", where):
        return None  # the field that a message is about is among its words
    inner = _parsed(where)
    if fits(WITH, inner.joint) and not inner.is_a(ROW):  # shown on the page with "Acme"
        head, where = f"{head} {inner.joint} {inner.held}", inner.head
    return head, Place(relation, where)
