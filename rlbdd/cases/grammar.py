"""The verbs by which an order is told from a claim. All patterns are for sealed text."""

import re
from functools import cache

from rlbdd.cases.quoting import QUOTE

VERBS = {
    "verify": "verify|ensure|make sure|assert|expect|validate|observe|note|notice|see|look at|"
    "look for|locate|inspect|review|examine|read|remember|"
    "(?:check|confirm)(?= that| whether| if )",
    "sign_in": "(?:log|sign) ?-?(?:in|on)(?:to)?",
    "sign_out": "(?:log|sign) ?-?(?:out|off)",
    "back": "(?:go|navigate) back|return",
    "reload": "reload|refresh",
    "double-click": "double[- ]?click",
    "click": "click|left[- ]click|tap|push|follow|activate|expand|collapse|toggle|use",
    "press": "press|hit",
    "uncheck": "uncheck|untick|deselect|unselect|disable|(?:turn|switch|toggle) off",
    "check": "check|tick|enable|(?:turn|switch|toggle) on",
    "fill": "type|enter|input|write|key in|put|paste|provide|specify|fill|populate|retype|re-enter",
    "set": "set|change|update|replace|edit|modify|rename|overwrite",
    "adjust": "increase|increment|raise|decrease|decrement|reduce|lower",
    "append": "append",
    "clear": "clear|empty|erase",
    "choose": "select|choose|pick",
    "hover": "hover|mouse ?over|(?:move|point) the (?:mouse|pointer|cursor)",
    "go": "go|navigate|browse|visit|open|switch|view|launch|load|access|proceed|head",
    "search": "search|look up|find|filter",
    "sort": "sort",
    "attach": "upload|attach",
    "wait": "wait|pause",
    "scroll": "scroll ?(?:down|up)?",
    "close": "close|dismiss",
    "agree": "confirm|accept",
    "submit": "submit|save",
    "leave": "leave|keep",
    "do": "add|create|delete|remove|archive|restore|cancel|send|apply|mark|place|post|publish|"
    "continue|approve|download|drag|right[- ]click|repeat|make|pay",
}
_ACTOR = (
    r"(?:(?:and|then|now|next|first|finally|also|please|again|when|given|after that|afterwards|"
    r"try to|attempt to),? )*(?:(?:the )?(?:user|tester|admin|customer) (?=\w+s\b)|(?:i|we|you) )?"
)
CLAIM_VERB = (
    r"(?:is|are|was|were|be|has|have|should|must|shall|will|does|do|can|cannot|gets?|\w+n't|"
    r"shows?|displays?|contains?|includes?|lists|reads|says|states|holds|equals?|matches|offers|"
    r"appears?|disappears?|reappears?|vanish(?:es)?|opens|closes|loads|reloads|pops? up|expands?|"
    r"collapses|becomes?|remains?|stays?|changes|updates|turns|switches|goes|comes|rises|falls|"
    r"drops|increases?|decreases?|grows|returns|redirects|navigates|lands?|sees?|exists?|keeps|"
    r"confirms|indicates|mentions|tells|asks|reports|ends|starts|begins|adds up|works|looks|"
    r"succeeds|fails|happens|occurs?|went|rose|fell|retains|reflects|costs|defaults|moves)"
)
# Words that turn what the others say, and so may never be passed over.
DENYING = r"not|no|never|none|nothing|nobody|neither|nor|without|cannot|\w+n't"
EXCEPTING = "except|excluding|unless|if|instead|rather|but|besides|apart|avoid|skip|other than"
TURNING = (
    f"{DENYING}|{EXCEPTING}|only|all|every|each|both|either|some|most|few|half|once|twice|more|"
    "less|fewer|than|other|until|outside"
)


@cache
def pattern(source: str) -> re.Pattern[str]:
    """In any letter case, with `QUOTE` for a sealed quotation."""
    return re.compile(source.replace("QUOTE", QUOTE), re.IGNORECASE)


def fits(source: str, text: str) -> re.Match[str] | None:
    return pattern(source).fullmatch(text)


def has(source: str, text: str) -> re.Match[str] | None:
    """Whether these whole words stand in the text."""
    return pattern(rf"(?<![\w-])(?:{source})(?![\w-])").search(text)


def without(source: str, text: str) -> str:
    return " ".join(pattern(rf"(?<![\w-])(?:{source})(?![\w-])").sub(" ", text).split())


def verb_of(text: str) -> tuple[str, str, str] | None:
    """The kind of order that the text opens with, its verb, and the rest."""
    actor = pattern(_ACTOR).match(text)
    rest = text[actor.end() :] if actor else text
    if actor and has("user|tester|admin|customer", actor[0]):
        rest = re.sub(
            r"^(\w+?)(?:(?<=ss|ch|go)es|s)\b", r"\1", re.sub(r"^(\w+)ies\b", r"\1y", rest)
        )
    starts = (
        (kind, pattern(rf"(?:{verbs})(?![\w-])").match(rest)) for kind, verbs in VERBS.items()
    )
    known = [(kind, found[0]) for kind, found in starts if found]
    if not known:
        return None
    kind, verb = max(known, key=lambda each: len(each[1]))
    return kind, verb, rest[len(verb) :].strip(" :")


def is_claim(text: str) -> bool:
    """Whether it states something. Its verb is in lower case, unlike a word of a label."""
    return re.search(rf"(?<![\w-]){CLAIM_VERB}(?![\w-])", text) is not None
