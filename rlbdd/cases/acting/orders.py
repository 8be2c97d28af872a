"""From the text of a step to the orders in it."""

import re
from dataclasses import dataclass

from rlbdd.cases.grammar import DENYING, EXCEPTING, fits, has, is_claim, pattern, verb_of, without
from rlbdd.cases.quoting import quotes_in, seal, sealed, unquoted, unsealed

_JOINT = r"(\s*(?:[;,]|\.(?=\s)|\s(?=and\s|then\s))\s*(?:and\s+)?(?:then\s+)?)"
_SETTING = r"(?:from|on|in|at|under|within|inside|for|next to|back (?:on|in))\s.+?"
_PURPOSE = (
    r",? (?:in order |so as )?to (?-i:open|see|view|show|display|confirm|expand|reveal|go|return|"
    r"close|save|submit|add|create|choose|select|start|finish|complete|apply|bring|get|make|edit|"
    r"delete|remove|sort|filter|search|proceed|continue|log|sign|dismiss)(?: .*)?$"
)
_VAGUE = r"(?:an?|some|any|the|your|valid|invalid|random|new|all|required|wrong|incorrect)(?: .*)?"
_VALUE_NOUN = r"(?:the |a |an )?(?:new |specific )?(?:text|value|word|number|string|term|keyword)"
YES = "ok|okay|yes|confirm|accept|continue"
NO = "cancel|no|dismiss"
_TAKES_VALUES = ("fill", "set", "choose")


@dataclass(frozen=True)
class Instruction:
    kind: str  # a key of `grammar.VERBS`, or "" if it has no verb that is known
    verb: str
    rest: str  # sealed

    @property
    def text(self) -> str:
        return f"{self.verb} {self.rest}".strip()


def orders_in(text: str) -> list[Instruction]:
    parts = pattern(_JOINT).split(_direct(sealed(text).rstrip(".! ")))
    orders: list[Instruction] = []
    setting = ""
    for joint, part in zip(["", *parts[1::2]], parts[::2], strict=True):
        if not part:
            continue
        if lead := _leading_place(part, joint, orders):
            setting, part = f"{setting} {lead[0]}", lead[1]
            if not part:
                continue
        opening, last = verb_of(part), orders[-1] if orders else None
        is_new_sentence = "." in joint or ";" in joint or "then" in joint.lower()
        if last and last.kind == "verify" and not (opening and not is_claim(opening[2])):
            orders[-1] = Instruction("verify", last.verb, last.rest + joint + part)
        elif opening and (not last or is_new_sentence or _is_an_order(part, opening[2])):
            orders.append(_order(*opening, setting))
            setting = ""
        elif is_claim(part) and (not last or is_new_sentence):
            orders.append(Instruction("verify", "", part + setting))
        elif last and _repeats(last, part, joint):
            orders.append(Instruction(last.kind, last.verb, _in_place_of(part, last.rest)))
        elif last:
            orders[-1] = Instruction(last.kind, last.verb, (last.rest + joint + part).strip("; "))
        else:
            orders.append(Instruction("", "", part))
    return orders or [Instruction("", "", setting.strip())] * bool(text.strip())


def _direct(text: str) -> str:
    """ "Save it by clicking Done" is "click Done"."""
    means = {"clicking": "click", "pressing": "press", "selecting": "select", "choosing": "choose",
             "typing": "type", "entering": "enter", "ticking": "tick"}  # fmt: skip
    aim = rf"(^|[;.] | and | then )(?:(?! and | then )[^;.])+? by ({'|'.join(means)})\b"
    if not has(f"{DENYING}|{EXCEPTING}", text):  # which the aim may be under
        text = pattern(aim).sub(lambda found: found[1] + means[found[2].lower()], text)
    text = pattern(r"\buse (?:the )?(?:search|filter)[\w ]* to (?:find|look for)").sub(
        "search for", text
    )
    text = pattern(r",? (?:and|then) tab (?:out|away|off)[^;,.]*").sub("", text)  # typing does so
    text = pattern(r"\bsearch again\b(?! for)").sub("press Enter", text)
    text = pattern(
        r"\b(?:submit|save|confirm)(?: it)? (?:with|using|via) (?=QUOTE|(?-i:[A-Z]))"
    ).sub("click ", text)
    text = pattern(r"\bswitch (?=(?:the|it)\b[^;,.]*\bto\b)").sub("set ", text)
    text = pattern(r"\b((?:set|change) [^;,.]+?)(?: back| from (?-i:[A-Z]\w*)) to\b").sub(
        r"\1 to", text
    )
    text = pattern(r"^(\w+) or (?:type|select|enter|click|tap|choose)\b").sub(r"\1", text)
    return pattern(r" without (?:entering|filling|typing|changing|selecting)[^;,.]*").sub("", text)


def _leading_place(part: str, joint: str, orders: list[Instruction]) -> tuple[str, str] | None:
    """Takes "In the row of Acme" off the front of an order."""
    if not fits(_SETTING, part) or (orders and joint.strip() == ","):
        return None
    words = part.split()
    for at in range(2, len(words)):
        follows_a_name = words[at - 1].lower() not in ("the", "a", "of", "to")
        is_order = words[at].islower() and len(words) > at + 1 and verb_of(" ".join(words[at:]))
        if follows_a_name and is_order:
            return " ".join(words[:at]), " ".join(words[at:])
    return None if is_claim(part) else (part, "")


def _is_an_order(part: str, rest: str) -> bool:
    """In "Click Save and Close", the last word is part of the name."""
    return part[0].islower() or bool(quotes_in(rest))


def _order(kind: str, verb: str, rest: str, setting: str) -> Instruction:
    if kind == "verify" or (kind in ("check", "agree") and is_claim(rest)):
        return Instruction("verify", verb, rest + setting)
    if kind not in _TAKES_VALUES or has("QUOTE.* to (?:choose|select|add|filter|search)", rest):
        aim = pattern(_PURPOSE).search(rest)
        is_label = aim and not quotes_in(rest) and len(aim[0].split()) < 3
        is_field = kind in _TAKES_VALUES and aim and has("choose|select", aim[0])
        if aim and has(f"{DENYING}|{EXCEPTING}", aim[0].partition(" that ")[0]):
            pass  # more than an aim
        elif aim and is_field:
            rest = f"{rest[: aim.start()]} in {aim[0].split(maxsplit=2)[-1]}"
        elif aim and not is_label and kind not in ("go", "back", "scroll", "wait"):
            rest = rest[: aim.start()]
    rest = re.sub(r"\s*\((?![^)]*\ue002)(?:the|it|this|no need|e\.g)[^)]*\)", "", rest)
    # "From the dashboard" says where the tester is, and not where the control is.
    if fits(r" (?:from|back \w+) .*| on the .*(?:page|screen|dashboard)", setting):
        setting = ""
    first, *further = path_in(rest)
    if further and kind in ("click", "choose") and not has("from|in", rest):
        return Instruction("click", verb, " > ".join([first + setting, *further]))  # a row's menu
    return Instruction(kind, verb, rest + setting)


def _repeats(last: Instruction, part: str, joint: str) -> bool:
    """Whether the part is a further object of the last verb."""
    if last.kind in _TAKES_VALUES:
        if fits(r".*(?:form|following|fields|details)(?: with| values)?:?|", last.rest):
            return False
        pair = r"(?:.* )?(?:in|into|as|to|for|from|with) .*|.*[:=].*|\D+ \S*[\d@]\S*"
        return all(fits(pair, each) for each in (part, last.rest)) or all(
            map(quotes_in, (part, last.rest))
        )
    both_quoted = quotes_in(part) and quotes_in(last.rest) and last.kind != "sign_in"
    return bool(both_quoted and not fits(_SETTING, part)) or "then" in joint.lower()


def _in_place_of(part: str, earlier: str) -> str:
    """In `the boxes for "A" and "B"`, the last name stands for the whole phrase."""
    frame = fits("(.+ )QUOTE", earlier)
    return frame[1] + part if frame and fits("QUOTE", part) else part


def labels(order: Instruction) -> list[str]:
    """The ways in which an order may name a control, as "Add Teapot to the basket" does."""
    rest = pattern(
        r" (?:from|via|using|through|with|in) (?:its|the) (?:\w+ ){0,2}(?:menu|dropdown|button)"
        r"(?: (?:on|in|of) (?:its|the|that) row)?$"
    ).sub("", order.rest)
    thing, *more = pattern(" (to|as|from) ").split(rest, maxsplit=1)
    names = (
        [f"{order.verb} {more[0]} {unsealed(more[1])}", f"{order.verb} {unsealed(more[1])}"]
        if more
        else []
    )
    verbs = ["Delete", "Remove"] if fits("delete|remove", order.verb) else [order.verb]
    names += [seal(each) for each in verbs if not more or more[0] == "from"]
    is_this = not thing or fits("it|this", thing)
    named = [name if is_this else f"{name} for {thing}" for name in names]
    return [f"{order.verb} {unsealed(rest)}".strip(), *named]


def entries(order: Instruction, data: str = "") -> list[tuple[str, str | None]]:
    """Each way to read it as the words for a field and a value. None: it gives no value."""
    rest = pattern(
        r"^(?:in|out)\s+(?:the (?:form|following|fields|details)[\w ]*?(?::|with)\s*)?"
    ).sub("", order.rest)
    rest = pattern(r"^(?:the )?(?:form|following)[\w ]*?(?::|;|with)[;\s]*").sub("", rest)
    rest = without(r"e\.g\.?,?|for example,?|such as|from (?:default|QUOTE|[\d.,]+)(?= to )", rest)
    readings: list[tuple[str, str]] = []

    def cut(words: str) -> list[tuple[str, str]]:
        found = pattern(rf"\s(?:{words})\s").finditer(rest)
        return [(rest[: each.start()], rest[each.end() :]) for each in found]

    if fits("rename", order.verb) and (renamed := fits("it to (.+)", rest)):
        readings += [("name", renamed[1]), ("title", renamed[1])]
    if order.kind == "set":
        readings += cut("to|with|as|=")
    readings += cut("with(?: the)?(?: value| text)?") if has("fill|populate", order.verb) else []
    for value, field in cut("in|into|in to|to|for|as|on|from|under")[::-1]:
        readings.append((field, pattern(rf"^{_VALUE_NOUN} (?=\S)").sub("", value)))
        if named := fits(r"(.+) (QUOTE)", value):  # the title "Good" in the form
            readings += [(field, named[2]), (named[1], named[2])]
    readings += cut("as|of|to|=")
    if named := fits(r"(.+?)\s*[:=]\s*(.+)", rest):
        readings.append((named[1], named[2]))
    if named := fits(r"(.+?),? (QUOTE|\S*[\d@]\S*)((?: (?:in|for|on) .*)?)", rest):
        readings.append((named[1] + named[3], named[2]))
    bare = "" if has("field|box", rest) else without("^the", rest)
    if named := fits(r"(?-i:([a-z][a-z ]*) ([A-Z].*))", bare):
        readings.append((named[1], named[2]))
    if order.kind == "choose" and (named := fits(r"(?-i:(QUOTE|[A-Z].*?) ([a-z ]+))", bare)):
        readings.append((named[2], named[1]))  # the Draft status
    readings.append(("", pattern(rf"^{_VALUE_NOUN} (?=\S)").sub("", rest)))
    usable = [(field, _value(value)) for field, value in readings]
    if quotes_in(rest):  # the quotation is the value, unless it can only be the field
        cited = {(field, _value(value)) for field, value in readings if fits("QUOTE", value)}
        usable.sort(key=lambda each: each not in cited)
    given: list[tuple[str, str | None]] = [each for each in usable if each[1] is not None]
    places = [field for field, value in usable if value is None and field]
    unvalued = [(field, _datum(field, data)) for field in (*places, rest)]
    if data and not quotes_in(rest):
        return [*unvalued[::-1], *(each for each in given if each[0])]
    return list(dict.fromkeys([*given, *unvalued]))


def _value(text: str) -> str | None:
    if fits("QUOTE", text):
        return unsealed(text)
    is_described = quotes_in(text) or (fits(_VAGUE, text) and text[0].islower())
    return None if is_described or not text else text


def _pairs(data: str) -> list[re.Match[str] | None]:
    return [
        fits(r"([\w ]+?)\s*[:=](?!//)\s*(.+)", each) for each in re.split("[;,] ", sealed(data))
    ]


def _datum(field: str, data: str) -> str | None:
    """The test data for this field: all of it, or its part of "Name: Ada; City: Leeds"."""
    pairs = _pairs(data)
    if not data or not all(pairs):
        text = sealed(data)
        return (unsealed(text) if fits("QUOTE", text) else data) or None
    own = [each[2] for each in pairs if each and has(re.escape(each[1]), unsealed(field))]
    return unsealed(own[0]) if len(own) == 1 else None


def spread(order: Instruction, data: str) -> list[Instruction]:
    """An order for each "Name: Ada" of the test data, if the step itself gives no value."""
    pairs = _pairs(data)
    if order.kind != "fill" or len(pairs) < 2 or not all(pairs) or quotes_in(order.rest):
        return [order]
    if not has("form|details|fields|data|credentials|and", unquoted(order.rest)):
        return [order]
    return [
        Instruction("set", "set", f"{each[1]} to {seal(unsealed(each[2]))}")
        for each in pairs
        if each
    ]


def path_in(words: str) -> list[str]:
    """The parts of "Settings > Users"."""
    return pattern(r"\s*(?:-+>|→|>|»| / )\s*").split(words)


def credentials(words: str) -> tuple[str | None, str | None]:
    """The user and the password that an order to sign in gives."""
    value = r"(QUOTE|[^\s,;]+)"
    secret = pattern(rf"(?:password(?: is|:|=)? ?|\s/ ?){value}").search(words)
    before = words[: secret.start()] if secret else words
    ways = (
        r"(QUOTE|[^\s,;]+@[^\s,;]+)",
        rf"(?:user ?name:?|user:|\bas(?: user)?) (?!(?:an?|and|the|with)\b){value}",
    )
    user = next(filter(None, (pattern(each).search(before) for each in ways)), None)
    quoted = quotes_in(words)
    password = unsealed(secret[1]) if secret else quoted[1] if len(quoted) == 2 else None
    return unsealed(user[1]) if user else None, None if password == "{password}" else password
